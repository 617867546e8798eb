//! Where a real hand stands in the cut tree, and how it got there.

use arrayvec::ArrayVec;
use manilha_core::Seat;

use super::hands::{self, Deck, STRENGTHS};
use super::tree::{Edge, HIDE, Node, Place, Plays, Target, Tree};
use crate::{Action, Move, Public};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Made {
    /// A card of this strength.
    Card(usize),
    /// The node's call with this index.
    Call(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub place: Place,
    pub in_ending: bool,
    pub made: Made,
}

#[derive(Clone)]
pub struct Spot {
    pub tree: &'static Tree,
    pub place: Place,
    pub in_ending: bool,
    pub deck: Deck,
    pub steps: ArrayVec<Step, 16>,
    /// The strength of the fifth card, once it is played. `place` and `deck` stay as they were before it.
    pub fifth_card: Option<usize>,
    /// The raises since the fifth card.
    pub last_raises: usize,
    /// Whether a raise that the tree lacks waits for its answer.
    pub needless_raise: bool,
    /// Whether a card was hidden where that throws the hand away. The tree has nothing of what follows.
    pub is_thrown: bool,
}

impl Spot {
    pub fn start(tree: &'static Tree, deck: Deck) -> Self {
        let (place, steps) = (tree.root, ArrayVec::new());
        Self {
            tree,
            place,
            in_ending: false,
            deck,
            steps,
            fifth_card: None,
            last_raises: 0,
            needless_raise: false,
            is_thrown: false,
        }
    }

    /// The spot of an unfinished hand.
    ///
    /// A raise straight after accepting is read as raising back. A needless raise is left out with its answer: the
    /// raiser's win ends the match at either stake, so whoever accepts and plays on as before can only gain.
    pub fn of(tree: &'static Tree, deck: Deck, public: &Public) -> Self {
        let (mut spot, mut moves) = (Self::start(tree, deck), public.moves().peekable());
        while let Some((seat, made)) = moves.next() {
            let node = spot.node();
            match made {
                Move::Raise if spot.fifth_card.is_some() => spot.last_raises += 1,
                _ if spot.fifth_card.is_some() || spot.is_thrown => {}
                Move::Play(card) => spot.make(Made::Card(hands::strength(card, public.vira))),
                Move::Accept if spot.needless_raise => spot.needless_raise = false,
                Move::Accept
                    if node.call(Action::Raise).is_some()
                        && moves.peek() == Some(&(seat, Move::Raise)) => {}
                Move::Accept => spot.call(Action::Accept),
                Move::Raise if node.call(Action::Raise).is_some() => spot.call(Action::Raise),
                Move::Raise => {
                    spot.call(Action::Accept);
                    spot.needless_raise = true;
                }
                Move::FaceDown if node.call(HIDE).is_some() => spot.call(HIDE),
                Move::FaceDown => spot.is_thrown = true,
                Move::Fold => {}
            }
        }
        spot
    }

    /// The start of the ending with this index.
    pub fn of_ending(tree: &'static Tree, deck: Deck, ending: usize) -> Self {
        let mut spot = Self::start(tree, deck);
        while !spot.in_ending {
            let leads_there = |&made: &Made| {
                let next = spot.edge(made).and_then(|edge| spot.place.after(edge).ok());
                next.is_some_and(|next| next.ending <= ending)
            };
            let made =
                spot.moves().filter(leads_there).last().expect("the opening leads to every ending");
            spot.make(made);
        }
        spot
    }

    pub fn node(&self) -> &'static Node {
        &self.tree.nodes[self.place.node]
    }

    /// Every move here, whether or not the deck allows it.
    pub fn moves(&self) -> impl Iterator<Item = Made> + use<> {
        let cards = if self.node().cards > 0 { STRENGTHS } else { 0 };
        (0..cards).map(Made::Card).chain((0..self.node().calls.len()).map(Made::Call))
    }

    pub fn edge(&self, made: Made) -> Option<Edge> {
        match (made, &self.node().plays) {
            (Made::Call(call), _) => Some(self.node().calls[call].1),
            (Made::Card(strength), Plays::Each(edges)) => Some(edges[strength]),
            (Made::Card(_), _) => None,
        }
    }

    /// The strength of the first card that `seat` has played.
    pub fn first_card(&self, seat: Seat) -> Option<usize> {
        self.steps.iter().find_map(|step| match step.made {
            Made::Card(strength) if self.tree.nodes[step.place.node].actor == seat => {
                Some(strength)
            }
            _ => None,
        })
    }

    fn call(&mut self, action: Action) {
        if let Some(call) = self.node().call(action) {
            self.make(Made::Call(call));
        }
    }

    /// Makes a move that does not finish the hand.
    pub fn make(&mut self, made: Made) {
        self.steps.push(Step { place: self.place, in_ending: self.in_ending, made });
        match (self.edge(made), made) {
            (None, Made::Card(strength)) => return self.fifth_card = Some(strength),
            (Some(edge), _) => {
                self.place = self.place.after(edge).unwrap_or(self.place);
                self.in_ending |= matches!(edge.target, Target::Ending(_));
            }
            (None, Made::Call(_)) => {}
        }
        if let Made::Card(strength) = made {
            self.deck = hands::without(self.deck, strength);
        }
    }
}
