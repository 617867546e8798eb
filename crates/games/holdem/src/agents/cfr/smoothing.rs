//! From what self-play counted to the play that is kept.
//!
//! Between actions of nearly equal value, a bucket's choice is mostly the luck of its deals. So
//! similar buckets vote with it, and the majority then counts for more than its share.

use super::buckets::{self, Neighbours};
use super::spot::{CALL, FOLD, SLOTS};
use crate::rules::Street;

/// A number for each slot.
pub(super) type Counts = [f32; SLOTS];

/// The most visits that a bucket's present regrets count as.
const REGRET_VISITS: f32 = 20.0;
/// A neighbour counts as no more visits than the bucket's own, and these.
const LENT_VISITS: f32 = 3.0;
/// After the flop, the neighbours count for half at a spot with this many visits to a bucket.
const AMPLE_VISITS: f32 = 10_000.0;
/// The odds of a fold are raised to this power, and then those of a call against a raise.
const POWERS: [(usize, f32); 2] = [(FOLD, 3.0), (CALL, 2.5)];

pub(super) struct Smoother {
    street: Street,
    neighbours: Vec<Neighbours>,
}

impl Smoother {
    pub fn of(street: Street) -> Smoother {
        let neighbours = (0..buckets::count(street)).map(|it| buckets::neighbours(street, it));
        Smoother { street, neighbours: neighbours.collect() }
    }

    /// `rows` has each bucket's regrets and how often it played each slot, and `visits` is their mean.
    pub fn play(&self, rows: &[(Counts, Counts)], visits: f32) -> Vec<Counts> {
        // A bucket that never comes here by its own play has no average, and follows its regrets.
        let regret_visits = (0.5 + visits / 20.0).min(REGRET_VISITS);
        let own = |&(regrets, played): &(Counts, Counts)| {
            with(played, regrets.map(|regret| regret.max(0.0)), regret_visits)
        };
        let own: Vec<Counts> = rows.iter().map(own).collect();
        let trust = match self.street {
            Street::Preflop => 1.0,
            _ => AMPLE_VISITS / (AMPLE_VISITS + visits),
        };
        let voted = |(counts, near): (&Counts, &Neighbours)| {
            let most = total(counts) + LENT_VISITS;
            let lend = |sum, &(other, weight): &(usize, f32)| {
                with(sum, own[other], trust * weight * total(&own[other]).min(most))
            };
            sharpened(near.iter().fold(*counts, lend))
        };
        own.iter().zip(&self.neighbours).map(voted).collect()
    }
}

fn total(counts: &[f32]) -> f32 {
    counts.iter().sum()
}

/// `sum`, with `more` counted as this many visits.
fn with(sum: Counts, more: Counts, visits: f32) -> Counts {
    let scale = visits / total(&more).max(1e-20);
    std::array::from_fn(|slot| sum[slot] + scale * more[slot])
}

fn sharpened(mut counts: Counts) -> Counts {
    let mut left = 1.0;
    for (slot, power) in POWERS {
        let share = counts[slot] / total(&counts[slot..]).max(1e-20);
        let [taken, other] = [share, 1.0 - share].map(|it| libm::powf(it.max(0.0), power));
        counts[slot] = left * taken / (taken + other);
        left -= counts[slot];
    }
    let scale = left.max(0.0) / total(&counts[CALL + 1..]).max(1e-20);
    counts[CALL + 1..].iter_mut().for_each(|count| *count *= scale);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Starter;

    #[test]
    fn neighbours_outvote_a_stray_bucket_and_leave_a_threshold_where_it_is() {
        let index = |cards: &str| Starter::of(cards.parse().unwrap()).index();
        let (folds, raises) = ([100.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 100.0, 0.0, 0.0]);
        let mut rows = vec![([0.0; SLOTS], folds); Starter::COUNT];
        Starter::all().filter(|it| it.low_rank() >= 6).for_each(|it| rows[it.index()].1 = raises);
        rows[index("Ks4s")].1 = raises;
        let play = Smoother::of(Street::Preflop).play(&rows, 100.0);
        let [stray, below, above] = ["Ks4s", "Ks7s", "Ks8s"].map(|it| play[index(it)][FOLD]);
        assert!(stray > 0.95 && below > 0.7 && above < 0.3, "{stray} {below} {above}");
        assert!(play.iter().all(|shares| (total(shares) - 1.0).abs() < 1e-5));
    }
}
