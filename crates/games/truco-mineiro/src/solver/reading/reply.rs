//! The best reply of one hand to a model, over every hand that the opponent may hold.

use arrayvec::ArrayVec;
use manilha_core::Seat;
use manilha_truco::opponent;

use super::features::Layout;
use super::habits::{Habits, Occasion};
use crate::solver::chances::{Payoffs, Score};
use crate::solver::hands::{self, STRENGTHS, holdings};
use crate::solver::tree::{Edge, Node, Place, Plays};
use crate::{Action, Card, Stakes, TARGET};

/// A line that is less likely than this is counted as a tie, which moves a chance in its third decimal.
const NEGLIGIBLE: f32 = 2e-6;

pub struct Search<'a> {
    pub layout: &'a Layout,
    pub score: Score,
    pub seat: Seat,
    pub habits: &'a Habits,
    pub payoffs: &'a Payoffs,
}

impl Search<'_> {
    /// The gain of each useful action at the seat's own node. `range` sums to 1.
    pub fn gains(&self, at: usize, cards: &[Card], range: &[f32]) -> ArrayVec<(Action, f32), 5> {
        let (node, mut gains) = (&self.layout.tree.nodes[at], ArrayVec::new());
        if let Plays::Each(edges) = &node.plays {
            for (place, &card) in cards.iter().enumerate() {
                let mut rest: ArrayVec<Card, 3> = cards.iter().copied().collect();
                rest.remove(place);
                gains.push((
                    Action::Play(card),
                    self.follow(edges[hands::strength(card, None)], &rest, range),
                ));
            }
        }
        for &(call, edge) in node.calls.iter().filter(|(call, _)| self.is_useful(node, *call)) {
            gains.push((call, self.follow(edge, cards, range)));
        }
        gains
    }

    fn is_useful(&self, node: &Node, call: Action) -> bool {
        match call {
            Action::Fold => node.cards == 0,
            Action::Raise => self.score[self.seat] + Stakes::Usual.ladder()[node.rung] < TARGET,
            _ => true,
        }
    }

    /// The gain after an edge, times the weight of `range`.
    fn follow(&self, edge: Edge, cards: &[Card], range: &[f32]) -> f32 {
        let weight: f32 = range.iter().sum();
        let at = match Place::default().after(edge) {
            Err(finish) => return weight * self.payoffs.gain(finish),
            Ok(_) if weight < NEGLIGIBLE => return 0.0,
            Ok(next) => next.node,
        };
        let node = &self.layout.tree.nodes[at];
        match node.held[opponent(self.seat)] {
            _ if node.actor == self.seat => {
                self.gains(at, cards, range).iter().fold(f32::MIN, |best, it| best.max(it.1))
            }
            3 => self.wait::<560, 105>(at, cards, range),
            2 => self.wait::<105, STRENGTHS>(at, cards, range),
            1 => self.wait::<STRENGTHS, 1>(at, cards, range),
            _ => self.wait::<1, 1>(at, cards, range),
        }
    }

    /// The opponent's decision, with this many hands that it may hold, and this many after a card.
    fn wait<const HANDS: usize, const RESTS: usize>(
        &self,
        at: usize,
        cards: &[Card],
        range: &[f32],
    ) -> f32 {
        let (node, features) = (&self.layout.tree.nodes[at], &self.layout.features[at]);
        let occasion = Occasion::of(&self.layout.publics[at], self.score);
        let (mut by_card, mut by_call) = ([[0.0; RESTS]; STRENGTHS], [[0.0; HANDS]; 3]);
        for (hand, holding) in holdings(node.held[node.actor]).iter().enumerate() {
            if range[hand] == 0.0 {
                continue;
            }
            let shares = self.habits.shares(node, occasion, features[hand]);
            for (place, share) in shares[..node.cards].iter().enumerate() {
                let (card, rest) = (holding.cards[place], holding.rests[place]);
                by_card[usize::from(card)][usize::from(rest)] += range[hand] * share;
            }
            for (called, share) in by_call.iter_mut().zip(&shares[node.cards..node.actions()]) {
                called[hand] = range[hand] * share;
            }
        }
        let plays = if let Plays::Each(edges) = &node.plays { &edges[..] } else { &[] };
        let plays =
            plays.iter().zip(&by_card).map(|(&edge, range)| self.follow(edge, cards, range));
        let calls = node.calls.iter().zip(&by_call);
        plays.chain(calls.map(|(&(_, edge), range)| self.follow(edge, cards, range))).sum()
    }
}
