//! The steps of an ending, and where their rows are.

use manilha_ai::cfr::LANES;
use manilha_core::Seat;
use manilha_truco::opponent;

use crate::solver::chances::Finish;
use crate::solver::hands::{Deck, WIDTH, pairs_below};
use crate::solver::tree::{Edge, HIDE, Place, Plays, Tree};

/// How the two ranges lie in vectors.
#[derive(Clone, Copy)]
pub enum Shape {
    /// Both hold two cards, and the lanes are their hands.
    Packed,
    /// The lanes are the card that was shown last. This seat has a vector for each pair, the other for each card.
    Spread(Seat),
    /// The lanes are the two cards of round two, in some blocks. Both have those blocks for each card.
    Third,
}

pub enum Step {
    Finish(Finish),
    /// Playing a card, if the actor may, and then its calls.
    Bet {
        actor: Seat,
        row: usize,
        actions: Vec<Step>,
    },
    /// The actor keeps its lower card or its higher, and shows the other; or it hides the lower.
    Show {
        actor: Seat,
        row: usize,
        open: Box<Step>,
        hidden: Option<Box<Step>>,
    },
    Reply(Box<Reply>),
    Fifth(Fifth),
}

/// The second card of round two, against an open one.
///
/// The actor plays its higher card, unless the lower leads to round three. Then it chooses, or where no bet is left
/// plays the lower.
pub struct Reply {
    pub actor: Seat,
    pub row: Option<usize>,
    /// By whether the card is below the first, level or above. Nothing where round three follows.
    pub finishes: [Option<Finish>; 3],
    pub third: Step,
}

/// The fifth card and what follows it.
///
/// The sixth card knows the result, so the best answer to its raise is one of three: to fold, to accept just so
/// often that a bluff breaks even, or, where the cards can tie, to accept. The actor chooses among those as it
/// plays. How often the other bluffs follows from its range, and is not learnt.
#[derive(Clone, Copy)]
pub struct Fifth {
    pub actor: Seat,
    pub row: usize,
    pub rung: usize,
    /// Who wins the hand if the cards tie.
    pub tie: Option<Seat>,
    /// Of the three; 1 where there is no raise.
    pub answers: usize,
}

impl Fifth {
    /// The rows of a card's answers. They are by block first, as they are walked.
    #[inline(always)]
    pub fn row(&self, sizes: Sizes, block: usize, card: usize) -> usize {
        self.row + (block * sizes.strengths + card) * self.answers
    }
}

pub struct Layout {
    pub root: Step,
    pub rows: usize,
    pub sizes: Sizes,
    /// By strength, how many such cards each lane of [`Shape::Third`] has seen in round two.
    pub shown: Vec<Vec<f32>>,
}

#[derive(Clone, Copy)]
pub struct Sizes {
    pub strengths: usize,
    /// After a tied round one, only another tie leads to round three.
    pub is_tied: bool,
}

impl Sizes {
    /// Whether these cards of round two lead to round three.
    #[inline(always)]
    pub fn goes_on(self, first: usize, second: usize) -> bool {
        if self.is_tied { first == second } else { first < second }
    }

    /// The lane of [`Shape::Third`] for the lowest first card of round two, with this second card.
    #[inline(always)]
    pub fn first_lane(self, second: usize) -> usize {
        if self.is_tied { 0 } else { pairs_below(second) - second }
    }

    #[inline(always)]
    pub fn blocks(self) -> usize {
        if self.is_tied { 1 } else { self.first_lane(self.strengths).div_ceil(LANES) }
    }

    /// The vectors of a seat's range.
    #[inline(always)]
    pub fn width(self, shape: Shape, seat: Seat) -> usize {
        match shape {
            Shape::Packed => WIDTH[2] / LANES,
            Shape::Spread(holder) if holder == seat => pairs_below(self.strengths),
            Shape::Spread(_) => self.strengths,
            Shape::Third => self.strengths * self.blocks(),
        }
    }
}

impl Layout {
    /// For the endings that start at this node, with no stronger cards than `deck` has.
    pub fn new(tree: &Tree, node: usize, deck: &Deck) -> Self {
        let strengths = deck.iter().rposition(|&left| left > 0.0).unwrap_or(0).max(1) + 1;
        let sizes = Sizes { strengths, is_tied: tree.nodes[node].follows_a_tie };
        let mut builder = Builder { tree, sizes, rows: 0 };
        let root = builder.bet(node, Shape::Packed);
        let mut shown = vec![vec![0.0; sizes.blocks() * LANES]; strengths];
        for second in 0..strengths {
            for first in (0..strengths).filter(|&first| sizes.goes_on(first, second)) {
                shown[first][sizes.first_lane(second) + first] += 1.0;
                shown[second][sizes.first_lane(second) + first] += 1.0;
            }
        }
        Self { root, rows: builder.rows, sizes, shown }
    }
}

struct Builder<'a> {
    tree: &'a Tree,
    sizes: Sizes,
    rows: usize,
}

impl Builder<'_> {
    fn take(&mut self, rows: usize) -> usize {
        self.rows += rows;
        self.rows - rows
    }

    fn follow(&mut self, edge: Edge, shape: Shape) -> Step {
        Place::default().after(edge).map_or_else(Step::Finish, |next| self.bet(next.node, shape))
    }

    fn bet(&mut self, at: usize, shape: Shape) -> Step {
        let node = &self.tree.nodes[at];
        let calls = || node.calls.iter().filter(|&&(call, _)| call != HIDE);
        if calls().count() == 0 {
            return self.card(at, shape);
        }
        let row =
            self.take(self.sizes.width(shape, node.actor) * (node.cards.min(1) + calls().count()));
        let mut actions = Vec::from_iter((node.cards > 0).then(|| self.card(at, shape)));
        actions.extend(calls().map(|&(_, edge)| self.follow(edge, shape)));
        Step::Bet { actor: node.actor, row, actions }
    }

    /// Only the order of two cards shapes the tree, so the first of round two is always the second weakest.
    fn card(&mut self, at: usize, shape: Shape) -> Step {
        let node = &self.tree.nodes[at];
        let (actor, width) = (node.actor, self.sizes.width(shape, node.actor));
        match (&node.plays, shape) {
            (Plays::Each(edges), Shape::Packed) => {
                let hide = node.call(HIDE).map(|call| node.calls[call].1);
                let row = self.take(width * (2 + usize::from(hide.is_some())));
                let open = Box::new(self.follow(edges[1], Shape::Spread(opponent(actor))));
                Step::Show {
                    actor,
                    row,
                    open,
                    hidden: hide.map(|edge| Box::new(self.follow(edge, shape))),
                }
            }
            (Plays::Each(edges), _) => {
                let third = edges[if self.sizes.is_tied { 1 } else { 2 }];
                let has_bets = Place::default()
                    .after(third)
                    .is_ok_and(|next| self.tree.nodes[next.node].extent.rows > 0);
                let row = (has_bets || self.sizes.is_tied)
                    .then(|| self.take(2 * (width - self.sizes.strengths)));
                let finishes = [0, 1, 2].map(|card| Place::default().after(edges[card]).err());
                Step::Reply(Box::new(Reply {
                    actor,
                    row,
                    finishes,
                    third: self.follow(third, Shape::Third),
                }))
            }
            (Plays::Last(showdown), _) => {
                let answers =
                    if showdown.may_raise { 2 + usize::from(showdown.tie.is_none()) } else { 1 };
                let row = self.take(if answers > 1 { width * answers } else { 0 });
                Step::Fifth(Fifth {
                    actor,
                    row,
                    rung: node.rung,
                    tie: showdown.tie.map(Seat::from),
                    answers,
                })
            }
            (Plays::None, _) => unreachable!("an answer has calls"),
        }
    }
}
