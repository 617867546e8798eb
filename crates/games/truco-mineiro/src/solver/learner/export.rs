//! Writes what was learnt in the rows of the stored tree.

use manilha_ai::cfr::{Bytes, LANES, MAX_ACTIONS, Row};

use super::Ending;
use super::fifth::Gains;
use super::layout::{Fifth, Sizes, Step};
use super::reply::choice;
use crate::solver::chances::Payoffs;
use crate::solver::hands::{self, Deck, Singles, holdings};
use crate::solver::one_hand::Weights;
use crate::solver::tree::{Edge, HIDE, Node, Place, Plays, Tree};

pub fn weights(
    ending: Ending<'_>,
    tree: &Tree,
    payoffs: &[Payoffs; 2],
    shares: &[Row],
    bluffs: &[Singles],
) -> Weights {
    let weights = vec![Bytes::default(); tree.nodes[ending.place.node].extent.rows as usize];
    let mut export =
        Export { tree, payoffs: &payoffs[0], sizes: ending.layout.sizes, shares, bluffs, weights };
    export.decision(&ending.layout.root, ending.place, Lane::Hands, ending.deck);
    export.weights
}

/// Which of the learner's lanes a stored decision has.
#[derive(Clone, Copy)]
enum Lane {
    /// All, one for each hand.
    Hands,
    /// That of the card that was shown last.
    Shown(usize),
    /// That of the two cards of round two, counted through the blocks.
    Third(usize),
}

struct Export<'a> {
    tree: &'a Tree,
    /// The leader's.
    payoffs: &'a Payoffs,
    sizes: Sizes,
    shares: &'a [Row],
    bluffs: &'a [Singles],
    weights: Weights,
}

impl Export<'_> {
    /// The probabilities of a hand at the decision with these rows.
    #[inline(always)]
    fn shares(&self, row: usize, actions: usize, lane: Lane, hand: usize) -> impl Fn(usize) -> f32 {
        let (vector, lane) = match lane {
            Lane::Hands => (hand / LANES, hand % LANES),
            Lane::Shown(card) => (hand, card % LANES),
            Lane::Third(lane) => (hand * self.sizes.blocks() + lane / LANES, lane % LANES),
        };
        move |action| self.shares[row + vector * actions + action].0[lane]
    }

    /// The likeliest action gets the largest byte, so that a decision of two packs as one number.
    #[inline(always)]
    fn write(&mut self, row: usize, hand: usize, shares: &[f32]) {
        let scale = 255.0
            / shares.iter().fold(f32::MIN_POSITIVE, |most, &it| if it > most { it } else { most });
        for (row, share) in self.weights[row..][..shares.len()].iter_mut().zip(shares) {
            row[hand % LANES] = (share * scale + 0.5) as u8;
        }
    }

    fn follow(&mut self, step: &Step, from: Place, edge: Edge, lane: Lane, deck: &Deck) {
        if let Ok(place) = from.after(edge)
            && self.tree.nodes[place.node].extent.rows > 0
        {
            self.decision(step, place, lane, deck);
        }
    }

    fn decision(&mut self, step: &Step, place: Place, lane: Lane, deck: &Deck) {
        let node = &self.tree.nodes[place.node];
        let (row, actions) = match step {
            Step::Bet { row, actions, .. } => (Some(*row), &actions[..]),
            _ => (None, std::slice::from_ref(step)),
        };
        if node.actions() > 1 {
            self.own_rows(node, place, (row, actions), lane, deck);
        }
        let calls = node.calls.iter().filter(|&&(call, _)| call != HIDE);
        for (step, &(_, edge)) in actions[node.cards.min(1)..].iter().zip(calls) {
            self.follow(step, place, edge, lane, deck);
        }
        let strengths = self.sizes.strengths;
        let cards = || (0..strengths).filter(|&card| deck[card] > 0.0);
        match (&actions[0], &node.plays, lane) {
            (Step::Show { open, hidden, .. }, Plays::Each(edges), _) => {
                for card in cards() {
                    self.follow(
                        open,
                        place,
                        edges[card],
                        Lane::Shown(card),
                        &hands::without(*deck, card),
                    );
                }
                if let (Some(hidden), Some(call)) = (hidden, node.call(HIDE)) {
                    self.follow(hidden, place, node.calls[call].1, lane, deck);
                }
            }
            (Step::Reply(reply), Plays::Each(edges), Lane::Shown(first)) => {
                for second in cards() {
                    let lane = Lane::Third(self.sizes.first_lane(second) + first);
                    self.follow(
                        &reply.third,
                        place,
                        edges[second],
                        lane,
                        &hands::without(*deck, second),
                    );
                }
            }
            (Step::Fifth(fifth), Plays::Last(showdown), Lane::Shown(lane) | Lane::Third(lane))
                if showdown.may_raise =>
            {
                for card in cards() {
                    self.showdown(fifth, place.row + showdown.skip as usize, lane, card);
                }
            }
            _ => {}
        }
    }

    /// The stored tree takes the bet and the card as one decision.
    fn own_rows(
        &mut self,
        node: &Node,
        place: Place,
        (row, actions): (Option<usize>, &[Step]),
        lane: Lane,
        deck: &Deck,
    ) {
        let (held, count) = (node.held[node.actor], node.actions());
        for (hand, holding) in holdings(held).iter().enumerate() {
            let [low, high] = [0, held - 1].map(|place| usize::from(holding.cards[place]) % LANES);
            if deck[low] < 1.0 || deck[high] < 1.0 + f32::from(held == 2 && low == high) {
                continue;
            }
            let mut shares = [0.0; MAX_ACTIONS];
            shares[0] = 1.0;
            if let Some(row) = row {
                let bet = self.shares(row, actions.len(), lane, hand);
                shares[0] = bet(0);
                // Hiding is the first call, so the others are always the last actions.
                (1..actions.len())
                    .for_each(|action| shares[count - actions.len() + action] = bet(action));
            }
            let (higher, hides) = match (&actions[0], lane) {
                _ if node.cards < 2 => (0.0, 0.0),
                (Step::Show { row, hidden, .. }, _) => {
                    let kept = self.shares(*row, 2 + usize::from(hidden.is_some()), lane, hand);
                    (
                        if low < high { kept(0) } else { 0.0 },
                        if hidden.is_some() { kept(2) } else { 0.0 },
                    )
                }
                (Step::Reply(reply), Lane::Shown(first)) => match reply.row {
                    _ if low == high => (0.0, 0.0),
                    _ if !self.sizes.goes_on(first, low) => (1.0, 0.0),
                    Some(row) => (self.shares[choice(row, low, high) + 1].0[first % LANES], 0.0),
                    None => (0.0, 0.0),
                },
                _ => (0.0, 0.0),
            };
            let plays = shares[0];
            shares[0] = plays * (1.0 - higher - hides).max(0.0);
            shares[1] += plays * higher;
            shares[2] += plays * hides;
            self.write(place.row + node.row_of(hand), hand, &shares[..count]);
        }
    }

    fn showdown(&mut self, fifth: &Fifth, stored: usize, lane: usize, card: usize) {
        let row = fifth.row(self.sizes, lane / LANES, card);
        let share = |answer: usize| {
            if answer < fifth.answers { self.shares[row + answer].0[lane % LANES] } else { 0.0 }
        };
        let accepts = share(1) * Gains::new(fifth, 0, self.payoffs).even_acceptance() + share(2);
        let bluffs = self.bluffs[row][lane % LANES];
        self.write(stored, card, &[accepts, (1.0 - accepts).max(0.0)]);
        self.write(stored + 2, card, &[1.0 - bluffs, bluffs]);
    }
}
