//! The public tree of one hand, made by playing the real rules. Seat 0 leads.
//!
//! Decisions that differ only in their past share a node. A [`Place`] tells them apart, by where their rows are.
//! Round one is the *opening*. Each way that it can go starts an *ending*, which has rows of its own.

use std::collections::HashMap;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use manilha_ai::cfr::LANES;
use manilha_core::{Seat, Unheard};
use manilha_truco::{Rounds, Stake, Verdict, opponent};

use super::chances::{Finish, Score};
use super::hands::{STRENGTHS, WIDTH, cards_of};
use super::variant::Variant;
use crate::{Action, Card, Hand, Phase, Public, RUNGS, State, TARGET, rules};

/// Playing a card face down, which is a node's first call. In a cut tree it is the lower card.
pub const HIDE: Action = Action::Hide(Card::DECK[0]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub node: usize,
    /// The first row of the decision and all that follows it, in the opening or in its ending.
    pub row: usize,
    /// The ending that this is in, or the first that can follow.
    pub ending: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Node(u16),
    /// The first node of an ending.
    Ending(u16),
    Finish(Finish),
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub target: Target,
    /// What comes before it under the same node.
    pub skip: Extent,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub rows: u32,
    pub endings: u32,
}

impl Place {
    /// Where an edge leads, or how it finishes the hand.
    #[inline(always)]
    pub fn after(self, edge: Edge) -> Result<Self, Finish> {
        let ending = self.ending + edge.skip.endings as usize;
        match edge.target {
            Target::Node(node) => {
                Ok(Self { node: node.into(), row: self.row + edge.skip.rows as usize, ending })
            }
            Target::Ending(node) => Ok(Self { node: node.into(), row: 0, ending }),
            Target::Finish(finish) => Err(finish),
        }
    }
}

/// What follows the fifth card. Whoever holds the sixth knows the result, so raises unless it has lost; all that is
/// left to learn is how often it bluffs and how often it is believed, and both are kept by the fifth card.
#[derive(Clone, Copy, Debug)]
pub struct Showdown {
    /// The rows to skip to those of accepting and folding. Those of playing and bluffing follow.
    pub skip: u32,
    /// Who wins the hand if the cards tie.
    pub tie: Option<u8>,
    pub may_raise: bool,
}

pub enum Plays {
    /// The actor must answer.
    None,
    /// By the strength played.
    Each(Box<[Edge; STRENGTHS]>),
    Last(Showdown),
}

/// A decision. Its actions are the actor's cards, from the weakest, and then its calls.
pub struct Node {
    pub actor: Seat,
    /// The cards in each seat's hand. In a cut tree, one that is face down still counts.
    pub held: [usize; 2],
    /// The cards to choose among.
    pub cards: usize,
    pub plays: Plays,
    pub calls: ArrayVec<(Action, Edge), 3>,
    /// The rung of the last raise.
    pub rung: usize,
    /// Whether round one was tied.
    pub follows_a_tie: bool,
    /// Where the rows start, in a tree that keeps them by node.
    pub home: usize,
    pub extent: Extent,
}

impl Node {
    #[inline(always)]
    pub fn actions(&self) -> usize {
        self.cards + self.calls.len()
    }

    pub fn call(&self, action: Action) -> Option<usize> {
        self.calls.iter().position(|&(listed, _)| listed == action)
    }

    /// The first of the rows that hold this hand's actions, from the node's own first.
    pub fn row_of(&self, hand: usize) -> usize {
        self.home + hand / LANES * self.actions()
    }
}

pub struct Tree {
    pub nodes: Vec<Node>,
    pub root: Place,
    /// The rows of the opening; in an uncut tree, all of them.
    pub rows: usize,
}

impl Tree {
    /// The tree that is solved, with rows for every history. Five cuts leave its values as they are: no fold on one's
    /// own turn, no raise once the stake wins the raiser the match, no raise straight after accepting (it is the
    /// same as raising back), no hidden card that loses the hand or is the higher of two, and the [`Showdown`].
    pub fn cut(variant: Variant, score: Score) -> &'static Self {
        const BY_RULES: usize = RUNGS * RUNGS;
        static SHAPES: [OnceLock<Tree>; 8 * BY_RULES] = [const { OnceLock::new() }; _];
        let useful_raises =
            |points: u8| variant.ladder().iter().filter(|&&stake| points + stake < TARGET).count();
        let rules = [variant.vira, variant.hides[0], variant.hides[1]];
        let rules = rules.into_iter().fold(0, |bits, rule| 2 * bits + usize::from(rule));
        let vira = variant.vira.then_some(Card::DECK[0]);
        SHAPES[rules * BY_RULES + useful_raises(score[0]) * RUNGS + useful_raises(score[1])]
            .get_or_init(|| Builder::build(variant, score, vira, true).0)
    }

    /// Every legal line, with rows for each node alone, and one public state of each node.
    pub fn uncut(variant: Variant, score: Score, vira: Option<Card>) -> (Self, Vec<Public>) {
        Builder::build(variant, score, vira, false)
    }

    pub fn ending_count(&self) -> usize {
        self.nodes[self.root.node].extent.endings as usize
    }

    /// The first node of each ending.
    pub fn endings(&self) -> Vec<usize> {
        let mut firsts = Vec::new();
        self.list_endings(self.root.node, &mut firsts);
        firsts
    }

    fn list_endings(&self, node: usize, firsts: &mut Vec<usize>) {
        let node = &self.nodes[node];
        let plays = if let Plays::Each(edges) = &node.plays { &edges[..] } else { &[] };
        for edge in plays.iter().chain(node.calls.iter().map(|(_, edge)| edge)) {
            match edge.target {
                Target::Node(next) => self.list_endings(next.into(), firsts),
                Target::Ending(first) => firsts.push(first.into()),
                Target::Finish(_) => {}
            }
        }
    }
}

/// The public state after the actor takes `action`, with whatever card that needs.
pub fn after(public: &Public, action: Action) -> Public {
    let mut state = State { public: *public, ..State::default() };
    if let Action::Play(card) | Action::Hide(card) = action {
        state.private[public.actor()].hand = Hand::new(&[card], public.ranking());
    }
    rules::apply(&mut state, action, &mut Unheard);
    state.public
}

/// Who wins the hand if this round ties.
pub fn winner_of_a_tie(mut rounds: Rounds) -> Option<Seat> {
    rounds.finish([0, 0]);
    if let Verdict::Won(seat) = rounds.verdict() { Some(seat) } else { None }
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    rounds: Rounds,
    stake: Stake,
    table: [Option<u8>; 2],
    held: [usize; 2],
    seats: [u8; 2],
    must_answer: bool,
    may_raise: bool,
}

#[derive(Default)]
struct Builder {
    is_cut: bool,
    hides: [bool; 2],
    nodes: Vec<Node>,
    publics: Vec<Public>,
    known: HashMap<Key, u16>,
    rows_by_node: usize,
}

impl Builder {
    fn build(
        variant: Variant,
        score: Score,
        vira: Option<Card>,
        is_cut: bool,
    ) -> (Tree, Vec<Public>) {
        let mut state = State::at_score(score, 0);
        variant.game().deal_cards(&mut state, &[[Card::default(); 3]; 2], vira, &mut Unheard);
        let mut builder = Self { is_cut, hides: variant.hides, ..Self::default() };
        let node = usize::from(builder.node(&state.public, false));
        let rows =
            if is_cut { builder.nodes[node].extent.rows as usize } else { builder.rows_by_node };
        (
            Tree { nodes: builder.nodes, root: Place { node, ..Place::default() }, rows },
            builder.publics,
        )
    }

    fn may_raise(&self, public: &Public, seat: Seat) -> bool {
        let is_needless = public.scores[seat] + public.points_called() >= TARGET;
        public.may_raise(seat) && !(self.is_cut && is_needless)
    }

    /// A hidden card loses its round, so only the winner of round one can afford it, as it leads round two.
    fn may_hide(&self, public: &Public) -> bool {
        let (seat, round) = (public.actor(), public.rounds.finished());
        let can_afford = round == 1 && winner_of_a_tie(public.rounds) == Some(seat);
        self.hides[seat] && if self.is_cut { can_afford } else { round > 0 }
    }

    fn node(&mut self, public: &Public, just_accepted: bool) -> u16 {
        let (actor, must_answer) = (public.actor(), public.phase != Phase::Play);
        let may_raise = self.may_raise(public, actor) && !(self.is_cut && just_accepted);
        let is_gone = |card: &&Option<Card>| card.is_some() || !self.is_cut;
        let held = [0, 1].map(|seat| 3 - public.played(seat).iter().filter(is_gone).count());
        let key = Key {
            held,
            rounds: public.rounds,
            stake: public.stake,
            table: [0, 1].map(|seat| public.on_table(seat)),
            seats: [public.actor, public.card_player],
            must_answer,
            may_raise,
        };
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let cards = if must_answer { 0 } else { held[actor] };
        let offered = [
            (HIDE, !must_answer && self.may_hide(public)),
            (Action::Accept, must_answer),
            (Action::Fold, must_answer || !self.is_cut),
            (Action::Raise, may_raise),
        ];
        let offered: ArrayVec<Action, 3> = offered
            .into_iter()
            .filter_map(|(call, is_offered)| is_offered.then_some(call))
            .collect();
        let actions = cards + offered.len();
        let rows = if actions > 1 { WIDTH[held[actor]] / LANES * actions } else { 0 };
        let (mut extent, mut home) = (Extent::default(), 0);
        if self.is_cut {
            extent.rows = rows as u32;
        } else {
            home = self.rows_by_node;
            self.rows_by_node += rows;
        }
        let plays = match cards {
            0 => Plays::None,
            1 if self.is_cut => {
                let may_raise = self.may_raise(public, opponent(actor));
                let tie = winner_of_a_tie(public.rounds).map(|seat| seat as u8);
                let showdown = Showdown { skip: extent.rows, tie, may_raise };
                extent.rows += 4 * u32::from(may_raise);
                Plays::Last(showdown)
            }
            _ => Plays::Each(Box::new(std::array::from_fn(|strength| {
                match cards_of(&[strength as u8], public.vira) {
                    Some(cards) => self.edge(public, Action::Play(cards[0]), &mut extent),
                    // With a vira there is one strength fewer.
                    None => Edge { target: Target::Finish(Finish::new(None, 0)), skip: extent },
                }
            }))),
        };
        let calls =
            offered.into_iter().map(|call| (call, self.edge(public, call, &mut extent))).collect();
        let id = self.nodes.len() as u16;
        self.nodes.push(Node {
            actor,
            held,
            cards,
            plays,
            calls,
            rung: public.stake.called(),
            follows_a_tie: winner_of_a_tie(public.rounds).is_none(),
            home,
            extent,
        });
        self.publics.push(*public);
        self.known.insert(key, id);
        id
    }

    fn edge(&mut self, from: &Public, action: Action, extent: &mut Extent) -> Edge {
        let (to, skip) = (after(from, action), *extent);
        if let Some(ending) = to.ending() {
            return Edge {
                target: Target::Finish(Finish::new(ending.winner, to.stake.accepted())),
                skip,
            };
        }
        let node = self.node(&to, action == Action::Accept);
        if self.is_cut && [from.rounds.finished(), to.rounds.finished()] == [0, 1] {
            extent.endings += 1;
            return Edge { target: Target::Ending(node), skip };
        }
        let below = self.nodes[usize::from(node)].extent;
        extent.rows += below.rows;
        extent.endings += below.endings;
        Edge { target: Target::Node(node), skip }
    }
}
