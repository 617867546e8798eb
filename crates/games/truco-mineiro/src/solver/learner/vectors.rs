//! Card removal, where each lane has a deck of its own. See [`hands::weigh`] for the sums.

use fearless_simd::prelude::*;
use manilha_ai::cfr::{LANES, Lanes};

use crate::solver::hands::{self, STRENGTHS, Singles};

pub trait Vector {
    fn get<S: Simd>(&self, simd: S) -> Lanes<S>;
    fn set<S: Simd>(&mut self, lanes: Lanes<S>);

    #[inline(always)]
    fn add<S: Simd>(&mut self, lanes: Lanes<S>) {
        self.set(self.get(lanes.simd) + lanes);
    }
}

impl Vector for Singles {
    #[inline(always)]
    fn get<S: Simd>(&self, simd: S) -> Lanes<S> {
        Lanes::load_array_ref(simd, self)
    }

    #[inline(always)]
    fn set<S: Simd>(&mut self, lanes: Lanes<S>) {
        lanes.store_array(self);
    }
}

/// Takes `count` vectors of zeros from the scratch.
#[inline(always)]
pub fn zeros<'a>(scratch: &mut &'a mut [Singles], count: usize) -> &'a mut [Singles] {
    let taken = take(scratch, count);
    taken.fill([0.0; LANES]);
    taken
}

/// Takes `count` vectors that hold anything.
#[inline(always)]
pub fn take<'a>(scratch: &mut &'a mut [Singles], count: usize) -> &'a mut [Singles] {
    scratch.split_off_mut(..count).expect("the scratch holds the deepest line")
}

/// The pairs with this higher card, by their lower.
#[inline(always)]
pub fn with_high(high: usize) -> std::ops::Range<usize> {
    hands::pairs_below(high)..hands::pairs_below(high + 1)
}

/// The weight of a range of pairs that is met by each own card, as it is gathered.
pub struct PairSums([Singles; STRENGTHS]);

impl PairSums {
    #[inline(always)]
    pub fn new() -> Self {
        Self([[0.0; LANES]; STRENGTHS])
    }

    /// Counts the pairs with this higher card. `reach` gives each by its lower, and is called in order.
    #[inline(always)]
    pub fn count<S: Simd>(
        &mut self,
        simd: S,
        deck: &[Singles],
        high: usize,
        mut reach: impl FnMut(usize) -> Lanes<S>,
    ) {
        let (left, mut with_high) = (deck[high].get(simd), Lanes::splat(simd, 0.0));
        for (low, (with, deck)) in self.0[..high].iter_mut().zip(deck).enumerate() {
            let reach = reach(low);
            with.add(reach * left);
            with_high += reach * deck.get(simd);
        }
        self.0[high].add(with_high + reach(high) * (left - 1.0) * 2.0);
    }

    #[inline(always)]
    pub fn add_to<S: Simd>(&self, simd: S, deck: &[Singles], gain: f32, values: &mut [Singles]) {
        let all = dot(simd, &self.0, deck) * 0.5;
        for (value, with) in values.iter_mut().zip(&self.0) {
            value.add((all - with.get(simd)) * gain);
        }
    }
}

#[inline(always)]
pub fn dot<S: Simd>(simd: S, one: &[Singles], other: &[Singles]) -> Lanes<S> {
    let mut sum = Lanes::splat(simd, 0.0);
    for (one, other) in one.iter().zip(other) {
        sum += one.get(simd) * other.get(simd);
    }
    sum
}

/// Adds `gain` times the weight of a range of pairs to the value of each card.
#[inline(always)]
pub fn finish_against_pairs<S: Simd>(
    simd: S,
    deck: &[Singles],
    reach: &[Singles],
    gain: f32,
    values: &mut [Singles],
) {
    let mut sums = PairSums::new();
    for high in 0..deck.len() {
        let reach = &reach[with_high(high)];
        sums.count(
            simd,
            deck,
            high,
            #[inline(always)]
            |low| reach[low].get(simd),
        );
    }
    sums.add_to(simd, deck, gain, values);
}

/// Adds `gain` times the weight of a range of cards to the value of each pair.
#[inline(always)]
pub fn finish_of_pairs<S: Simd>(
    simd: S,
    deck: &[Singles],
    reach: &[Singles],
    gain: f32,
    values: &mut [Singles],
) {
    let all = dot(simd, reach, deck);
    for high in 0..deck.len() {
        let rest = all - reach[high].get(simd);
        for (value, low) in values[with_high(high)].iter_mut().zip(reach) {
            value.add((rest - low.get(simd)) * gain);
        }
    }
}

/// The same where each holds one card, in `blocks` vectors.
#[inline(always)]
pub fn finish_of_cards<S: Simd>(
    simd: S,
    deck: &[Singles],
    blocks: usize,
    reach: &[Singles],
    gain: f32,
    values: &mut [Singles],
) {
    let (reach, values) = (&reach[..deck.len()], &mut values[..deck.len()]);
    for block in 0..blocks {
        let mut all = Lanes::splat(simd, 0.0);
        for at in (block..deck.len()).step_by(blocks) {
            all += reach[at].get(simd) * deck[at].get(simd);
        }
        for at in (block..deck.len()).step_by(blocks) {
            values[at].add((all - reach[at].get(simd)) * gain);
        }
    }
}
