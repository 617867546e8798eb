//! Starting hands: their order, and how each fares against each.

use std::sync::LazyLock;

use manilha_core::Rng;

use super::scenarios::{SCENARIOS, Scenarios, scenario_of};
use crate::cards::{Card, CardSet, Holding};
use crate::odds::{Hand, Range, Starter, ranking};

pub(super) const TEN: u8 = 8;
pub(super) const ACE: u8 = 12;

/// A number for each starter, by [`Starter::index`].
pub(super) type ByStarter = [f32; Starter::COUNT];

/// The share of all holdings that rank with `starter` or above it in the roll-out.
pub(super) fn percentile(starter: Starter) -> f32 {
    static PERCENTILES: LazyLock<ByStarter> = LazyLock::new(|| {
        let (mut percentiles, mut taken) = ([0.0; Starter::COUNT], 0);
        for starter in ranking() {
            taken += starter.combinations();
            percentiles[starter.index()] = taken as f32 / Holding::COUNT as f32;
        }
        percentiles
    });
    PERCENTILES[starter.index()]
}

/// The order of somebody without a roll-out: by the higher card, then the lower.
pub(super) fn by_high_card() -> &'static [Starter] {
    static ORDER: LazyLock<Vec<Starter>> = LazyLock::new(|| {
        let mut order: Vec<Starter> = Starter::all().collect();
        order.sort_by_key(|each| (each.high_rank(), each.low_rank(), each.is_suited()));
        order.reverse();
        order
    });
    &ORDER
}

/// One starter's showdowns against every other, by the scenario in which it ends.
pub(super) struct Matchups {
    won: [ByStarter; SCENARIOS],
    met: [ByStarter; SCENARIOS],
    /// Its share of the pot against each starter.
    pub equity: ByStarter,
}

const BOARDS: usize = 2500;

impl Matchups {
    pub fn of(starter: Starter) -> &'static Matchups {
        static ALL: LazyLock<Vec<Matchups>> = LazyLock::new(Matchups::roll_out);
        &ALL[starter.index()]
    }

    /// How likely each scenario is.
    pub fn chances(&self) -> Scenarios {
        let met = self.met.map(|met| met.iter().sum::<f32>());
        let all: f32 = met.iter().sum();
        met.map(|met| met / all)
    }

    /// The share of the pot in each scenario against these starters.
    pub fn against(&self, starters: &[Starter]) -> Scenarios {
        let sum =
            |counts: &ByStarter| starters.iter().map(|each| counts[each.index()]).sum::<f32>();
        std::array::from_fn(|scenario| sum(&self.won[scenario]) / sum(&self.met[scenario]).max(1.0))
    }

    fn roll_out() -> Vec<Matchups> {
        let none = [[0.0; Starter::COUNT]; SCENARIOS];
        let empty = |_| Matchups { won: none, met: none, equity: none[0] };
        let mut all: Vec<Matchups> = Starter::all().map(empty).collect();
        let (mut rng, mut deck) = (Rng::named(0, "matchups"), Card::DECK);
        for _ in 0..BOARDS / 10 {
            // Ten boards from each shuffle give every card nearly the same number of boards.
            rng.shuffle(&mut deck);
            deck.chunks_exact(5).for_each(|board| count_board(&mut all, board));
        }
        for each in &mut all {
            let sum = |counts: &[ByStarter], other: usize| -> f32 {
                counts.iter().map(|counts| counts[other]).sum()
            };
            each.equity =
                std::array::from_fn(|other| sum(&each.won, other) / sum(&each.met, other));
        }
        all
    }
}

/// Counts every showdown on one board with a single sort. Two holdings that share a card count too.
fn count_board(all: &mut [Matchups], board: &[Card]) {
    let (common, seen) = (Hand::of(board), board.iter().copied().collect::<CardSet>());
    let entry = |holding: Holding| {
        u32::from((common + holding).value().number()) << 8 | Starter::of(holding).index() as u32
    };
    let mut ranked: Vec<u32> =
        Range::ALL.without(seen).map(|(holding, _)| entry(holding)).collect();
    ranked.sort_unstable();
    let starter = |entry: u32| entry as usize & 0xFF;
    let (mut live, mut beaten, mut below) = ([0.0; Starter::COUNT], [0.0; Starter::COUNT], 0);
    ranked.iter().for_each(|&entry| live[starter(entry)] += 1.0);
    for equals in ranked.chunk_by(|one, other| one >> 8 == other >> 8) {
        let scenario = scenario_of((below + equals.len() / 2) as f32 / ranked.len() as f32);
        equals.iter().for_each(|&entry| beaten[starter(entry)] += 0.5);
        for same in equals.chunk_by(|one, other| one == other) {
            let (mine, copies) = (&mut all[starter(same[0])], same.len() as f32);
            for (sums, counts) in [(&mut mine.won, &beaten), (&mut mine.met, &live)] {
                sums[scenario]
                    .iter_mut()
                    .zip(counts)
                    .for_each(|(sum, count)| *sum += copies * count);
            }
        }
        equals.iter().for_each(|&entry| beaten[starter(entry)] += 0.5);
        below += equals.len();
    }
}
