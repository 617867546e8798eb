//! A best response to a fixed policy in round three, worked out once for all the ways to get there.

use std::collections::BTreeMap;

use fearless_simd::prelude::*;
use manilha_ai::cfr::{LANES, Lanes, Row, Strategy};

use super::hands::STRENGTHS;
use super::tree::{Edge, HIDE, Place, Plays};
use super::viewpoint::Viewpoint;

/// For each node where both hold one card, the best reply.
pub struct Replies(Vec<Option<Reply>>);

/// What the seat gains until it must choose without knowing the opponent's card, and then those choices.
#[derive(Default)]
struct Reply {
    /// By the opponent's card, then the seat's.
    gains: [Row; STRENGTHS],
    /// The gains where both cards are equal, of which the deck has one fewer.
    level: Row,
    /// By the opponent's actions that lead to each.
    choices: BTreeMap<u32, Vec<Reply>>,
}

impl Replies {
    pub fn new(viewpoint: Viewpoint<'_>, policy: Strategy<'_>) -> Self {
        let mut entered = vec![false; viewpoint.tree.nodes.len()];
        for node in viewpoint.tree.nodes.iter().filter(|node| node.held[0] + node.held[1] == 3) {
            if let Plays::Each(edges) = &node.plays {
                let hidden = node.call(HIDE).map(|call| &node.calls[call].1);
                let edges = edges.iter().chain(hidden);
                let places = edges.filter_map(|&edge| Place::default().after(edge).ok());
                places.for_each(|place| entered[place.node] = true);
            }
        }
        let reply = |node| {
            let mut reply = Reply::default();
            for cards in 0..STRENGTHS * STRENGTHS {
                let deal =
                    Deal { viewpoint, policy, own: cards % STRENGTHS, other: cards / STRENGTHS };
                deal.add(&mut reply, node, 1, 1.0);
            }
            reply
        };
        Self(
            entered
                .iter()
                .enumerate()
                .map(|(node, entered)| entered.then(|| reply(node)))
                .collect(),
        )
    }

    #[inline(always)]
    pub fn values<S: Simd>(&self, node: usize, deck: Lanes<S>, reach: Lanes<S>) -> Lanes<S> {
        let reply = self.0[node].as_ref().expect("round three is entered by a card");
        reply.values(&(reach * deck).to_array(), reach)
    }
}

impl Reply {
    #[inline(always)]
    fn values<S: Simd>(&self, weights: &[f32; LANES], reach: Lanes<S>) -> Lanes<S> {
        let simd = reach.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                let mut values = -Lanes::load_array_ref(simd, &self.level.0) * reach;
                for (gains, &weight) in self.gains.iter().zip(weights) {
                    values += Lanes::load_array_ref(simd, &gains.0) * weight;
                }
                for options in self.choices.values() {
                    let mut best = Lanes::splat(simd, f32::MIN);
                    for option in options {
                        best = best.max(option.values(weights, reach));
                    }
                    values += best;
                }
                values
            },
        )
    }

    fn add(&mut self, deal: &Deal<'_>, gain: f32) {
        self.gains[deal.other].0[deal.own] += gain;
        if deal.own == deal.other {
            self.level.0[deal.own] += gain;
        }
    }
}

/// Round three with both cards fixed.
struct Deal<'a> {
    viewpoint: Viewpoint<'a>,
    policy: Strategy<'a>,
    own: usize,
    other: usize,
}

impl Deal<'_> {
    /// Each action's edge and, at the opponent's node, its probability.
    fn actions(&self, node: usize) -> impl Iterator<Item = (Edge, f32)> {
        let node = &self.viewpoint.tree.nodes[node];
        let card = if node.actor == self.viewpoint.seat { self.own } else { self.other };
        let play = if let Plays::Each(edges) = &node.plays { Some(edges[card]) } else { None };
        let lane = if node.held[node.actor] == 0 { 0 } else { card };
        let edges = play.into_iter().chain(node.calls.iter().map(|&(_, edge)| edge));
        edges.zip(self.policy.probabilities(node.home, node.actions(), lane))
    }

    /// Adds what follows `node` to `reply`. `path` holds the opponent's actions since the seat's last choice.
    fn add(&self, reply: &mut Reply, node: usize, path: u32, probability: f32) {
        let Viewpoint { tree, seat, payoffs } = self.viewpoint;
        if tree.nodes[node].held[1 - seat] == 0 {
            return reply.add(self, probability * self.with_open_cards(node));
        }
        let follow =
            |reply: &mut Reply, edge, path, probability: f32| match Place::default().after(edge) {
                Ok(next) => self.add(reply, next.node, path, probability),
                Err(finish) => reply.add(self, probability * payoffs.gain(finish)),
            };
        if tree.nodes[node].actor == seat {
            let options = reply.choices.entry(path).or_default();
            options.resize_with(tree.nodes[node].actions(), Reply::default);
            for (option, (edge, _)) in options.iter_mut().zip(self.actions(node)) {
                follow(option, edge, 1, probability);
            }
            return;
        }
        for (action, (edge, share)) in
            (0..).zip(self.actions(node)).filter(|(_, (_, share))| *share > 0.0)
        {
            follow(reply, edge, path * 4 + action, probability * share);
        }
    }

    /// The seat's gain once it has seen the opponent's card.
    fn with_open_cards(&self, node: usize) -> f32 {
        let gain = |edge| match Place::default().after(edge) {
            Ok(next) => self.with_open_cards(next.node),
            Err(finish) => self.viewpoint.payoffs.gain(finish),
        };
        if self.viewpoint.tree.nodes[node].actor == self.viewpoint.seat {
            self.actions(node).map(|(edge, _)| gain(edge)).fold(f32::MIN, f32::max)
        } else {
            self.actions(node)
                .filter(|&(_, share)| share > 0.0)
                .map(|(edge, share)| share * gain(edge))
                .sum()
        }
    }
}
