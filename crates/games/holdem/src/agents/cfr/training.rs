//! Self-play that learns a blueprint, and can stop and go on.

use manilha_ai::sampled_cfr::{Sampling, Solver};
use manilha_core::{Error, Result, Rng, t};
use manilha_store::Envelope;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::buckets;
use super::game::{Dealt, Spots};
use super::smoothing::Smoother;
use super::spot::{SLOTS, Spot};
use super::strategy::{Origin, Strategy, damaged, unpack};
use crate::rules::Street;

const CHECKPOINT: Envelope = Envelope { kind: "holdem-checkpoint", version: 1 };
const BOARDS: u64 = 8;
/// Without the tremble, nothing would teach the answer to an all-in that self-play has given up.
const SAMPLING: Sampling = Sampling { deals: 400, tremble: 0.005, retry: 0.3 };

/// A spot with fewer visits than this for each bucket is left to the nearest one that has more.
const FEWEST_VISITS: f32 = 1.5;

pub struct Training {
    origin: Origin,
    spots: Spots,
    solver: Solver<SLOTS>,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    origin: Origin,
    spots: Vec<Spot>,
    rows: Vec<(usize, [f32; SLOTS], [f64; SLOTS])>,
}

impl Training {
    /// The training that made the built-in blueprint.
    pub const BUILT_IN: Origin = Origin { seed: 1, batches: 160_000 };
    pub const DEALS_A_BATCH: u64 = SAMPLING.deals;
    /// More than any training comes to, since the features allow only so many spots.
    const MOST_ROWS: usize = 12_000_000;
    pub const CHECKPOINT_BYTES: u64 = 500_000_000;
    /// The tables, and two copies while a checkpoint is written.
    pub const MEMORY: u64 = 3 * Training::CHECKPOINT_BYTES;

    pub fn begin(seed: u64) -> Training {
        Training {
            origin: Origin { seed, batches: 0 },
            spots: Spots::default(),
            solver: Solver::new(0),
        }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Learns from one more batch of deals, on the threads of the current pool.
    pub fn batch(&mut self) {
        self.origin.batches += 1;
        let luck = Rng::named(self.origin.seed, "holdem-training").fork(self.origin.batches.into());
        let boards: Vec<Dealt> =
            (1..=BOARDS).into_par_iter().map(|board| Dealt::new(luck.fork(board))).collect();
        let deal = |luck: &mut Rng| boards[luck.below(boards.len())].deal(luck);
        self.solver.learn(&self.spots, deal, SAMPLING, self.origin.batches, &luck.fork(0));
        self.spots.admit_new();
        self.solver.grow(self.spots.rows);
    }

    pub fn checkpoint(&self) -> Result<Vec<u8>> {
        let (spots, rows) = (self.spots.known.clone(), self.solver.reached().collect());
        let bytes = postcard::to_stdvec(&Checkpoint { origin: self.origin, spots, rows });
        let packed = zstd::bulk::compress(&bytes.map_err(failed)?, 1);
        Ok(CHECKPOINT.seal(packed.map_err(failed)?))
    }

    pub fn resume(file: &[u8]) -> Result<Training> {
        let name = || t!("cfr-the-checkpoint");
        let packed = CHECKPOINT.open(file).map_err(|refusal| refusal.of(name()))?;
        let Checkpoint { origin, spots, rows } =
            unpack(packed, 2 * Training::CHECKPOINT_BYTES).ok_or_else(|| damaged(name()))?;
        let mut training = Training { origin, ..Training::begin(0) };
        if spots.iter().map(|it| buckets::count(it.street())).sum::<usize>() > Training::MOST_ROWS {
            return Err(damaged(name()));
        }
        spots.into_iter().for_each(|spot| training.spots.add(spot));
        training.solver.grow(training.spots.rows);
        for (row, regrets, played) in rows {
            let mut numbers = regrets.into_iter().map(f64::from).chain(played);
            if row >= training.spots.rows || !numbers.all(f64::is_finite) {
                return Err(damaged(name()));
            }
            training.solver.restore(row, regrets, played);
        }
        Ok(training)
    }

    /// The average play so far, at the spots that were met often enough.
    pub fn strategy(&self) -> Strategy {
        let smoothers = Street::ALL.map(Smoother::of);
        let (mut first, mut learnt) = (0, Vec::new());
        for &spot in &self.spots.known {
            let rows = first..first + buckets::count(spot.street());
            first = rows.end;
            let rows: Vec<_> = rows.map(|row| self.solver.row(row, self.origin.batches)).collect();
            let visits = rows.iter().flat_map(|row| row.1).sum::<f32>() / rows.len() as f32;
            if visits >= FEWEST_VISITS {
                learnt.push((spot, smoothers[spot.street() as usize].play(&rows, visits)));
            }
        }
        Strategy::new(self.origin, learnt)
    }
}

pub(super) fn failed(error: impl ToString) -> Error {
    Error::failed(error.to_string())
}
