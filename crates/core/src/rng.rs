//! Random numbers that never change between releases, since stored matches replay from their seed.

use std::hash::{BuildHasher, RandomState};

use sha2::{Digest, Sha256};

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seed for a user who gave none.
pub fn random_seed() -> u64 {
    // The standard library's hash keys come from the system's random source.
    RandomState::new().hash_one(0)
}

/// A stream of random numbers (SplitMix64). Every hand and every seat starts one, so starting is free.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rng(u64);

#[inline]
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Rng {
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The stream of `seed` for one purpose. It is one-way: the stream reveals neither the seed nor other streams.
    pub fn named(seed: u64, purpose: &str) -> Self {
        let digest =
            Sha256::new().chain_update(seed.to_le_bytes()).chain_update(purpose).finalize();
        Self(u64::from_le_bytes(std::array::from_fn(|index| digest[index])))
    }

    /// An independent stream for each `index`, leaving this one where it is.
    #[inline]
    #[must_use]
    pub const fn fork(&self, index: u64) -> Self {
        Self(mix(mix(self.0) ^ index.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA)))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        mix(self.0)
    }

    /// Uniform in `0..bound` (0 if `bound` is 0). The bias, at most `bound / 2^64`, is beyond measuring.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Uniform in `[0, 1)`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// A standard normal draw.
    pub fn normal(&mut self) -> f64 {
        let radius = libm::sqrt(-2.0 * libm::log(1.0 - self.unit()));
        radius * libm::cos(std::f64::consts::TAU * self.unit())
    }

    /// One of `items`, which must not be empty.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// An index drawn in proportion to `weights`; uniform if they are all zero.
    pub fn weighted(&mut self, weights: &[f64]) -> usize {
        let Some(last) = weights.iter().rposition(|&weight| weight > 0.0) else {
            return self.below(weights.len());
        };
        let mut left = self.unit() * weights.iter().sum::<f64>();
        let reached = |weight: &f64| {
            left -= weight;
            left < 0.0
        };
        weights[..last].iter().position(reached).unwrap_or(last)
    }

    /// Moves `count` random items, in random order, to the front and returns them.
    #[inline]
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a mut [T] {
        for next in 0..count {
            let rest = &mut items[next..];
            rest.swap(0, self.below(rest.len()));
        }
        &mut items[..count]
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len().saturating_sub(1));
    }
}

/// The luck of one match. Every seating of a duplicate set gets the same one.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Deals(Rng);

impl Deals {
    /// The deals of one set of the run with this seed.
    pub fn new(seed: u64, set: u64) -> Self {
        Self::of_run(seed)(set)
    }

    /// [`Deals::new`] for many sets, hashing the seed once.
    pub fn of_run(seed: u64) -> impl Fn(u64) -> Self + Clone + Send + Sync {
        let run = Rng::named(seed, "deals");
        move |set| Self(run.fork(set))
    }

    /// What shuffles the hand numbered `hand`, from 0.
    #[inline]
    pub fn hand(&self, hand: u64) -> Rng {
        self.0.fork(hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_the_published_splitmix64_values() {
        let mut rng = Rng::new(1_234_567);
        assert_eq!(
            [rng.next_u64(), rng.next_u64()],
            [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]
        );
    }

    #[test]
    fn deals_are_pinned() {
        let mut cards: [u8; 10] = std::array::from_fn(|card| card as u8);
        Deals::new(7, 3).hand(2).shuffle(&mut cards);
        assert_eq!(cards, [8, 7, 6, 2, 9, 0, 3, 5, 4, 1]);
    }

    #[test]
    fn every_order_is_equally_likely_across_sets() {
        let mut counts = std::collections::HashMap::new();
        for deals in (0..24_000).map(Deals::of_run(1)) {
            let mut cards = [0, 1, 2, 3];
            deals.hand(0).shuffle(&mut cards);
            *counts.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn weighted_draws_follow_their_weights() {
        let mut rng = Rng::new(5);
        let mut counts = [0; 4];
        (0..10_000).for_each(|_| counts[rng.weighted(&[0.0, 3.0, 1.0, 0.0])] += 1);
        assert_eq!((counts[0], counts[3]), (0, 0));
        assert!((7350..7650).contains(&counts[1]), "{counts:?}");
    }
}
