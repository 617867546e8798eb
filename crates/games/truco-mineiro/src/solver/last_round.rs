//! The walk through round three, where a range is one vector.

use fearless_simd::prelude::*;
use manilha_ai::cfr::{LANES, Lanes};
use manilha_core::Seat;
use manilha_truco::opponent;

use super::chances::Finish;
use super::hands::{Pairs, Range, Singles, holdings};
use super::tree::{Node, Place, Plays, Showdown};
use super::walk::{Walk, weigh_last};

impl Walk<'_> {
    #[inline(always)]
    pub(super) fn last_round<S: Simd>(
        &mut self,
        place: Place,
        deck: Lanes<S>,
        reach: Lanes<S>,
    ) -> Lanes<S> {
        deck.simd.vectorize(
            #[inline(always)]
            || {
                let node = &self.viewpoint.tree.nodes[place.node];
                match node.actions() {
                    1 => self.after_action(node, 0, place, deck, reach),
                    2 => self.last_decision::<S, 2>(node, place, deck, reach),
                    _ => self.last_decision::<S, 3>(node, place, deck, reach),
                }
            },
        )
    }

    #[inline(always)]
    fn last_decision<S: Simd, const ACTIONS: usize>(
        &mut self,
        node: &Node,
        place: Place,
        deck: Lanes<S>,
        reach: Lanes<S>,
    ) -> Lanes<S> {
        let is_own = node.actor == self.viewpoint.seat;
        let mut actions = [reach; ACTIONS];
        if !is_own {
            self.pass.split(place.row, reach, &mut actions);
        }
        let mut sum = Lanes::splat(deck.simd, 0.0);
        for (action, slot) in actions.iter_mut().enumerate() {
            if is_own || slot.simd_gt(0.0).any_true() {
                *slot = self.after_action(node, action, place, deck, *slot);
                sum += *slot;
            }
        }
        if is_own { self.pass.combine(place.row, &actions) } else { sum }
    }

    #[inline(always)]
    fn after_action<S: Simd>(
        &mut self,
        node: &Node,
        action: usize,
        place: Place,
        deck: Lanes<S>,
        reach: Lanes<S>,
    ) -> Lanes<S> {
        if let (Plays::Last(showdown), 0) = (&node.plays, action) {
            let row = place.row + showdown.skip as usize;
            return if node.actor == self.viewpoint.seat {
                self.shows_first(
                    showdown,
                    node.rung,
                    row,
                    deck,
                    reach,
                    Lanes::splat(deck.simd, 0.0),
                )
            } else {
                self.shows_last(showdown, node.rung, row, deck, reach).0
            };
        }
        match place.after(node.calls[action - node.cards].1) {
            Ok(next) => self.last_round(next, deck, reach),
            Err(finish) => weigh_last(reach, deck) * self.viewpoint.payoffs.gain(finish),
        }
    }

    /// The gains of winning and of losing on this rung.
    #[inline(always)]
    fn gains(&self, rung: usize) -> (f32, f32) {
        let (seat, payoffs) = (self.viewpoint.seat, self.viewpoint.payoffs);
        (
            payoffs.gain(Finish::new(Some(seat), rung)),
            payoffs.gain(Finish::new(Some(opponent(seat)), rung)),
        )
    }

    /// The seat plays the fifth card against a range of pairs, whose lower cards are face down.
    #[inline(always)]
    pub(super) fn shows_to_a_hider<S: Simd>(
        &mut self,
        showdown: &Showdown,
        place: Place,
        deck: Lanes<S>,
        reach: &[f32],
    ) -> Lanes<S> {
        let (mut kept, mut hidden) = (Singles::EMPTY, Singles::EMPTY);
        for (pair, reach) in holdings(2).iter().zip(reach) {
            let [low, high] = [0, 1].map(|place| usize::from(pair.cards[place]) % LANES);
            kept[high] += reach * (deck[low] - f32::from(low == high));
            hidden[low] += reach * (deck[high] - f32::from(low == high));
        }
        let (kept, hidden) =
            (Lanes::load_array(deck.simd, kept), Lanes::load_array(deck.simd, hidden));
        let (rung, row) =
            (self.viewpoint.tree.nodes[place.node].rung, place.row + showdown.skip as usize);
        self.shows_first(showdown, rung, row, deck, kept, hidden)
    }

    /// The opponent plays the fifth card against the seat's pairs, whose lower cards are face down.
    #[inline(always)]
    pub(super) fn shows_after_hiding<S: Simd>(
        &mut self,
        showdown: &Showdown,
        place: Place,
        deck: Lanes<S>,
        reach: Lanes<S>,
    ) -> Pairs {
        let (rung, row) =
            (self.viewpoint.tree.nodes[place.node].rung, place.row + showdown.skip as usize);
        let ((kept, winning), mut values) =
            (self.shows_last(showdown, rung, row, deck, reach), Pairs::EMPTY);
        for (value, pair) in values.iter_mut().zip(holdings(2)) {
            *value = kept[usize::from(pair.cards[1]) % LANES]
                - winning[usize::from(pair.cards[0]) % LANES];
        }
        values
    }

    /// The seat has played the fifth card. `hidden` is the weight that each such card takes from the hands that beat
    /// it, by being one fewer for the opponent to have hidden.
    #[inline(always)]
    fn shows_first<S: Simd>(
        &mut self,
        showdown: &Showdown,
        rung: usize,
        row: usize,
        deck: Lanes<S>,
        reach: Lanes<S>,
        hidden: Lanes<S>,
    ) -> Lanes<S> {
        let (weights, zero) = (reach * deck, Lanes::splat(deck.simd, 0.0));
        let (mut weaker, mut tied) = (sums_below(weights), reach * (deck - 1.0).max(0.0));
        let mut stronger = (Lanes::splat(deck.simd, weaker[LANES - 1]) - weaker - weights).max(0.0);
        match showdown.tie.map(Seat::from) {
            Some(winner) if winner == self.viewpoint.seat => (weaker, tied) = (weaker + tied, zero),
            Some(_) => (stronger, tied) = (stronger + tied - hidden, zero),
            None => {}
        }
        let (win, lose) = self.gains(rung);
        if !showdown.may_raise {
            return weaker * win + stronger * lose;
        }
        let (win_more, lose_more) = self.gains(rung + 1);
        let mut beaten = [zero; 2];
        self.pass.split(row + 2, weaker, &mut beaten);
        let [plays, bluffs] = beaten;
        let answers = [bluffs * win_more + stronger * lose_more, (bluffs + tied + stronger) * lose];
        plays * win + self.pass.combine(row, &answers)
    }

    /// The opponent has played the fifth card. Gives the seat's values, and the gain of beating each fifth card.
    #[inline(always)]
    fn shows_last<S: Simd>(
        &mut self,
        showdown: &Showdown,
        rung: usize,
        row: usize,
        deck: Lanes<S>,
        reach: Lanes<S>,
    ) -> (Lanes<S>, Lanes<S>) {
        let (win, lose) = self.gains(rung);
        let (mut winning, mut losing, mut tying) =
            (reach * win, reach * lose, Lanes::splat(deck.simd, 0.0));
        if showdown.may_raise {
            let (win_more, lose_more) = self.gains(rung + 1);
            let mut answers = [reach; 2];
            self.pass.split(row, reach, &mut answers);
            let [accepts, folds] = answers;
            tying = folds * win;
            winning = tying + accepts * win_more;
            losing = self.pass.combine(row + 2, &[losing, tying + accepts * lose_more]);
        }
        match showdown.tie.map(Seat::from) {
            Some(winner) if winner == self.viewpoint.seat => tying = winning,
            Some(_) => tying = losing,
            None => {}
        }
        let not_level =
            sums_below((winning - losing) * deck) + (losing * deck).reduce_sum() - losing * deck;
        (not_level + tying * (deck - 1.0), winning)
    }
}

/// For each lane, the sum of those before it.
#[inline(always)]
fn sums_below<S: Simd>(lanes: Lanes<S>) -> Lanes<S> {
    let mut sums = lanes.shift_elements_right::<1>(0.0);
    sums += sums.shift_elements_right::<1>(0.0);
    sums += sums.shift_elements_right::<2>(0.0);
    sums += sums.shift_elements_right::<4>(0.0);
    sums + sums.shift_elements_right::<8>(0.0)
}
