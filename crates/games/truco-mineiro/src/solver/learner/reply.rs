//! The second card of round two, where the ranges go from [`Shape::Spread`] to [`Shape::Third`].
//!
//! The lanes that go on after a card run together from [`Sizes::first_lane`], so they move as one vector. What that
//! vector holds past them is covered by the next card's.

use fearless_simd::prelude::*;
use manilha_ai::cfr::{LANES, Lanes};

use super::layout::{Reply, Shape, Sizes};
use super::sweep::Sweep;
use super::vectors::{PairSums, Vector, dot, take, with_high, zeros};
use crate::solver::hands::{self, STRENGTHS, Singles, pairs_below};

/// For each second card, 1 in the lanes of the first cards that it beats.
static BEATEN: [Singles; STRENGTHS] = {
    let (mut beaten, mut cell) = ([[0.0; LANES]; STRENGTHS], 0);
    while cell < STRENGTHS * LANES {
        beaten[cell / LANES][cell % LANES] = (cell % LANES < cell / LANES) as u8 as f32;
        cell += 1;
    }
    beaten
};

/// What a second card does, by the first.
#[derive(Clone, Copy)]
struct Outcome<S: Simd> {
    /// 1 where round three follows.
    goes_on: Lanes<S>,
    /// Elsewhere.
    gain: Lanes<S>,
}

impl Sizes {
    /// Writes the reach of keeping a card after playing `second`. For each kept card, `second` must rise.
    #[inline(always)]
    fn pack<S: Simd>(self, third: &mut [f32], kept: usize, second: usize, reach: Lanes<S>) {
        let length = self.blocks() * LANES;
        let lanes = &mut third[kept * length..][self.first_lane(second)..length];
        match lanes.first_chunk_mut::<LANES>() {
            Some(lanes) if self.is_tied => lanes[second % LANES] = reach[second % LANES],
            Some(lanes) => lanes.set(reach),
            None => lanes.copy_from_slice(&reach.as_slice()[..lanes.len()]),
        }
    }

    /// The value of keeping a card after playing `second`, in the lanes that go on.
    #[inline(always)]
    fn unpack<S: Simd>(self, simd: S, third: &[f32], kept: usize, second: usize) -> Lanes<S> {
        Lanes::from_slice(
            simd,
            &third[kept * self.blocks() * LANES + self.first_lane(second)..][..LANES],
        )
    }
}

impl<S: Simd> Sweep<'_, S> {
    #[inline(always)]
    fn outcomes(&self, reply: &Reply) -> [Outcome<S>; STRENGTHS] {
        let [below, level, above] =
            reply.finishes.map(|finish| finish.map_or(0.0, |it| self.payoffs.gain(it)));
        let zero = Lanes::splat(self.simd, 0.0);
        let mut outcomes = [Outcome { goes_on: zero, gain: zero }; STRENGTHS];
        for (second, outcome) in outcomes.iter_mut().enumerate() {
            let (beaten, tied) = (
                BEATEN[second].get(self.simd),
                Lanes::from_slice(self.simd, hands::copies(1, second)),
            );
            outcome.goes_on = if self.sizes.is_tied { tied } else { beaten };
            outcome.gain = (-beaten - tied + 1.0) * below + tied * level + beaten * above;
        }
        outcomes
    }

    /// Room for the opponent's range in round three, and for the seat's values with a vector to spare.
    #[inline(always)]
    fn room<'a>(&self, scratch: &mut &'a mut [Singles]) -> (&'a mut [Singles], &'a mut [Singles]) {
        let width = self.sizes.width(Shape::Third, self.seat);
        let range = take(scratch, width);
        // Packing does not reach every lane of the last block.
        range
            .iter_mut()
            .skip(self.sizes.blocks() - 1)
            .step_by(self.sizes.blocks())
            .for_each(|it| *it = [0.0; LANES]);
        (range, zeros(scratch, width + 1))
    }

    /// The seat has the pair.
    #[inline(always)]
    pub(super) fn replies(
        &mut self,
        reply: &Reply,
        reach: &[Singles],
        values: &mut [Singles],
        mut scratch: &mut [Singles],
    ) {
        let (simd, sizes, (range, third)) = (self.simd, self.sizes, self.room(&mut scratch));
        for (kept, reach) in reach.iter().enumerate() {
            for second in 0..sizes.strengths {
                sizes.pack(range.as_flattened_mut(), kept, second, reach.get(simd));
            }
        }
        self.step(&reply.third, Shape::Third, range, &mut third[..range.len()], scratch);
        let (outcomes, third, all) =
            (self.outcomes(reply), third.as_flattened(), dot(simd, reach, self.spread_deck));
        for high in 0..sizes.strengths {
            let (Outcome { goes_on, gain }, rest) = (outcomes[high], all - reach[high].get(simd));
            for (low, value) in values[with_high(high)].iter_mut().enumerate() {
                let higher = sizes.unpack(simd, third, low, high) * goes_on
                    + (rest - reach[low].get(simd)) * gain;
                let lower = higher
                    + (sizes.unpack(simd, third, high, low) - higher) * outcomes[low].goes_on;
                value.add(match reply.row {
                    Some(row) if low < high => {
                        self.pass.combine(choice(row, low, high), &[lower, higher])
                    }
                    _ => lower,
                });
            }
        }
    }

    /// The opponent has the pair.
    #[inline(always)]
    pub(super) fn is_replied_to(
        &mut self,
        reply: &Reply,
        reach: &[Singles],
        values: &mut [Singles],
        mut scratch: &mut [Singles],
    ) {
        let (simd, sizes, deck, (range, third)) =
            (self.simd, self.sizes, self.spread_deck, self.room(&mut scratch));
        let (outcomes, mut finished) = (self.outcomes(reply), PairSums::new());
        for high in 0..sizes.strengths {
            let (reach, range) = (&reach[with_high(high)], range.as_flattened_mut());
            finished.count(
                simd,
                deck,
                high,
                #[inline(always)]
                |low| {
                    let mut higher = reach[low].get(simd);
                    if low < high {
                        let mut shares = [higher * outcomes[low].goes_on; 2];
                        if let Some(row) = reply.row {
                            self.pass.split(choice(row, low, high), shares[0], &mut shares);
                        }
                        sizes.pack(range, high, low, shares[0]);
                        higher = (higher - shares[0]).max(0.0);
                    }
                    sizes.pack(range, low, high, higher);
                    higher * outcomes[high].gain
                },
            );
        }
        finished.add_to(simd, deck, 1.0, values);
        self.step(&reply.third, Shape::Third, range, &mut third[..range.len()], scratch);
        let weights = take(&mut scratch, sizes.strengths);
        for ((weight, left), outcome) in weights.iter_mut().zip(deck).zip(&outcomes) {
            weight.set(left.get(simd) * outcome.goes_on);
        }
        for (kept, value) in values.iter_mut().enumerate() {
            let mut sum =
                -sizes.unpack(simd, third.as_flattened(), kept, kept) * outcomes[kept].goes_on;
            for (second, weight) in weights.iter().enumerate() {
                sum += sizes.unpack(simd, third.as_flattened(), kept, second) * weight.get(simd);
            }
            value.add(sum);
        }
    }
}

/// The rows of playing the lower card of two that differ, and the higher.
#[inline(always)]
pub fn choice(first_row: usize, low: usize, high: usize) -> usize {
    first_row + 2 * (pairs_below(high) - high + low)
}
