//! One seat's walk through the bets of an ending and the first card of round two.
//!
//! Each step adds to the values that it is given.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use manilha_ai::cfr::{LANES, Lanes, Pass};
use manilha_core::Seat;

use super::Ending;
use super::layout::{Shape, Sizes, Step};
use super::vectors::{self, Vector, take, with_high, zeros};
use crate::solver::chances::Payoffs;
use crate::solver::hands::{self, Deck, Pairs, Range, Singles};
use crate::solver::viewpoint::Viewpoint;

pub struct Sweep<'a, S> {
    pub simd: S,
    pub seat: Seat,
    pub payoffs: &'a Payoffs,
    pub sizes: Sizes,
    pub deck: &'a Deck,
    /// The cards left of each strength, in the lanes of [`Shape::Spread`] and of [`Shape::Third`].
    pub spread_deck: &'a [Singles],
    pub third_deck: &'a [Singles],
    pub pass: Pass<'a>,
    /// Unless it is empty, takes the opponent's bluffs with the sixth card, in the rows of the fifth.
    pub bluffs: &'a mut [Singles],
}

pub fn values<'a>(
    ending: Ending<'a>,
    viewpoint: Viewpoint<'a>,
    pass: Pass<'a>,
    bluffs: &'a mut [Singles],
    reach: &Pairs,
    mut scratch: &'a mut [Singles],
) -> Pairs {
    let (Ending { layout, deck, .. }, Viewpoint { seat, payoffs, .. }) = (ending, viewpoint);
    let (sizes, mut values) = (layout.sizes, Pairs::EMPTY);
    let spread_deck = take(&mut scratch, sizes.strengths);
    let third_deck = take(&mut scratch, sizes.width(Shape::Third, seat));
    for (strength, left) in spread_deck.iter_mut().enumerate() {
        *left = [deck[strength]; LANES];
        left[strength] -= 1.0;
        let third = &mut third_deck[strength * sizes.blocks()..][..sizes.blocks()];
        for (left, shown) in third.as_flattened_mut().iter_mut().zip(&layout.shown[strength]) {
            *left = deck[strength] - shown;
        }
    }
    let (spread_deck, third_deck) = (&*spread_deck, &*third_deck);
    dispatch!(Level::new(), simd => {
        let mut sweep = Sweep { simd, seat, payoffs, sizes, deck, spread_deck, third_deck, pass, bluffs };
        sweep.step(&layout.root, Shape::Packed, reach.as_chunks().0, values.as_chunks_mut().0, scratch);
    });
    values
}

impl<S: Simd> Sweep<'_, S> {
    /// Runs `work` in a function of its own, with the vector instructions.
    #[inline(always)]
    pub fn apart(&mut self, work: impl FnOnce(&mut Self)) {
        #[inline(never)]
        fn call<S: Simd>(simd: S, work: impl FnOnce()) {
            simd.vectorize(work);
        }
        call(
            self.simd,
            #[inline(always)]
            || work(self),
        );
    }

    #[inline(never)]
    pub fn step(
        &mut self,
        step: &Step,
        shape: Shape,
        reach: &[Singles],
        values: &mut [Singles],
        mut scratch: &mut [Singles],
    ) {
        match step {
            Step::Finish(finish) => {
                let gain = self.payoffs.gain(*finish);
                self.apart(
                    #[inline(always)]
                    |it| it.finish(shape, reach, gain, values),
                );
            }
            Step::Bet { actor, row, actions } => {
                if *actor == self.seat {
                    let after = zeros(&mut scratch, values.len() * actions.len());
                    for (action, after) in actions.iter().zip(after.chunks_exact_mut(values.len()))
                    {
                        self.step(action, shape, reach, after, scratch);
                    }
                    return self.combine(*row, after, values);
                }
                let shares = take(&mut scratch, reach.len() * actions.len());
                self.split(*row, reach, shares);
                for (action, share) in actions.iter().zip(shares.chunks_exact(reach.len())) {
                    self.step(action, shape, share, values, scratch);
                }
            }
            Step::Show { actor, row, open, hidden } if *actor == self.seat => {
                self.apart(
                    #[inline(always)]
                    |it| it.shows(*row, open, hidden.as_deref(), reach, values, scratch),
                );
            }
            Step::Show { row, open, hidden, .. } => {
                self.apart(
                    #[inline(always)]
                    |it| it.is_shown(*row, open, hidden.as_deref(), reach, values, scratch),
                );
            }
            Step::Reply(reply) if reply.actor == self.seat => {
                self.apart(
                    #[inline(always)]
                    |it| it.replies(reply, reach, values, scratch),
                );
            }
            Step::Reply(reply) => self.apart(
                #[inline(always)]
                |it| it.is_replied_to(reply, reach, values, scratch),
            ),
            Step::Fifth(fifth) => self.fifth(fifth, shape, reach, values, scratch),
        }
    }

    /// `shares` has the range of each action in turn.
    fn split(&mut self, row: usize, reach: &[Singles], shares: &mut [Singles]) {
        #[inline(always)]
        fn split<S: Simd, const ACTIONS: usize>(
            it: &mut Sweep<'_, S>,
            row: usize,
            reach: &[Singles],
            mut shares: &mut [Singles],
        ) {
            let shares = [(); ACTIONS].map(|()| take(&mut shares, reach.len()));
            for (hand, reach) in reach.iter().enumerate() {
                let mut actions = [reach.get(it.simd); ACTIONS];
                it.pass.split(row + hand * ACTIONS, actions[0], &mut actions);
                for action in 0..ACTIONS {
                    shares[action][hand].set(actions[action]);
                }
            }
        }
        match shares.len() / reach.len() {
            2 => self.apart(
                #[inline(always)]
                |it| split::<S, 2>(it, row, reach, shares),
            ),
            _ => self.apart(
                #[inline(always)]
                |it| split::<S, 3>(it, row, reach, shares),
            ),
        }
    }

    /// `after` has the values of each action in turn.
    fn combine(&mut self, row: usize, after: &[Singles], values: &mut [Singles]) {
        #[inline(always)]
        fn combine<S: Simd, const ACTIONS: usize>(
            it: &mut Sweep<'_, S>,
            row: usize,
            after: &[Singles],
            values: &mut [Singles],
        ) {
            let after: [&[Singles]; ACTIONS] =
                std::array::from_fn(|action| &after[action * values.len()..][..values.len()]);
            for (hand, value) in values.iter_mut().enumerate() {
                let mut actions = [Lanes::splat(it.simd, 0.0); ACTIONS];
                for action in 0..ACTIONS {
                    actions[action] = after[action][hand].get(it.simd);
                }
                value.add(it.pass.combine(row + hand * ACTIONS, &actions));
            }
        }
        match after.len() / values.len() {
            2 => self.apart(
                #[inline(always)]
                |it| combine::<S, 2>(it, row, after, values),
            ),
            _ => self.apart(
                #[inline(always)]
                |it| combine::<S, 3>(it, row, after, values),
            ),
        }
    }

    #[inline(always)]
    fn finish(&self, shape: Shape, reach: &[Singles], gain: f32, values: &mut [Singles]) {
        let (simd, deck) = (self.simd, self.spread_deck);
        match shape {
            Shape::Packed => {
                let weights: Pairs = hands::weigh(&Pairs::of(reach.as_flattened()), self.deck);
                for (value, weight) in values.iter_mut().zip(weights.as_chunks::<LANES>().0) {
                    value.add(weight.get(simd) * gain);
                }
            }
            Shape::Spread(holder) if holder == self.seat => {
                vectors::finish_of_pairs(simd, deck, reach, gain, values)
            }
            Shape::Spread(_) => vectors::finish_against_pairs(simd, deck, reach, gain, values),
            Shape::Third => vectors::finish_of_cards(
                simd,
                self.third_deck,
                self.sizes.blocks(),
                reach,
                gain,
                values,
            ),
        }
    }

    /// The seat shows a card of its pair.
    #[inline(always)]
    fn shows(
        &mut self,
        row: usize,
        open: &Step,
        hidden: Option<&Step>,
        reach: &[Singles],
        values: &mut [Singles],
        mut scratch: &mut [Singles],
    ) {
        let (shape, strengths) = (Shape::Spread(1 - self.seat), self.sizes.strengths);
        let spread = take(&mut scratch, hands::pairs_below(strengths));
        for (spread, &reach) in spread.iter_mut().zip(reach.as_flattened()) {
            spread.set(Lanes::splat(self.simd, reach));
        }
        let (mut by_kept, mut after) = ([Singles::EMPTY; LANES], [Pairs::EMPTY; 3]);
        self.step(open, shape, spread, &mut by_kept[..strengths], scratch);
        Pairs::by_place(&by_kept, &mut after);
        if let Some(hidden) = hidden {
            self.step(hidden, Shape::Packed, reach, after[2].as_chunks_mut().0, scratch);
        }
        let after = after[..2 + usize::from(hidden.is_some())].as_flattened();
        self.combine(row, after.as_chunks().0, values);
    }

    /// The opponent shows a card of its pair.
    #[inline(always)]
    fn is_shown(
        &mut self,
        row: usize,
        open: &Step,
        hidden: Option<&Step>,
        reach: &[Singles],
        values: &mut [Singles],
        mut scratch: &mut [Singles],
    ) {
        let (simd, strengths, mut shares) = (self.simd, self.sizes.strengths, [Pairs::EMPTY; 3]);
        let actions = 2 + usize::from(hidden.is_some());
        self.split(row, reach, shares[..actions].as_flattened_mut().as_chunks_mut().0);
        let (by_kept, after) =
            (Pairs::by_strength(&shares), zeros(&mut scratch, hands::pairs_below(strengths)));
        self.step(open, Shape::Spread(self.seat), &by_kept[..strengths], after, scratch);
        let (deck, summed) = (self.deck.get(simd), values.as_flattened_mut());
        for high in 0..strengths {
            let pairs = summed[with_high(high)].iter_mut().zip(&after[with_high(high)]);
            for (low, (value, after)) in pairs.enumerate() {
                *value += (after.get(simd) * deck).reduce_sum()
                    - after[low % LANES]
                    - after[high % LANES];
            }
        }
        if let Some(hidden) = hidden {
            self.step(hidden, Shape::Packed, shares[2].as_chunks().0, values, scratch);
        }
    }
}
