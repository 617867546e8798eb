//! Self-play that learns a blueprint, and can stop and go on.

use manilha_ai::sampled_cfr::{Sampling, Solver};
use manilha_core::{Error, Result, Rng, t};
use manilha_store::Envelope;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::buckets;
use super::game::{Dealt, Spots};
use super::spot::{SLOTS, Spot};
use super::strategy::{Origin, Strategy, damaged, unpack};

const CHECKPOINT: Envelope = Envelope { kind: "holdem-checkpoint", version: 1 };
const BOARDS: u64 = 8;
/// Without the tremble, nothing would teach the answer to an all-in that self-play has given up.
const SAMPLING: Sampling = Sampling { deals: 400, tremble: 0.005, retry: 0.3 };

/// A spot with fewer visits than this for each bucket is left to the nearest one that has more.
const FEWEST_VISITS: f32 = 1.5;
/// How many visits the play of a bucket's neighbours counts as.
const BORROWED_VISITS: f32 = 3.0;
/// The most visits that a bucket's present regrets count as.
const REGRET_VISITS: f32 = 20.0;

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
        let neighbours = crate::rules::Street::ALL.map(|street| {
            Vec::from_iter((0..buckets::count(street)).map(|it| buckets::neighbours(street, it)))
        });
        let (mut first, mut learnt) = (0, Vec::new());
        for &spot in &self.spots.known {
            let neighbours = &neighbours[spot.street() as usize];
            let rows = first..first + neighbours.len();
            first = rows.end;
            let rows: Vec<_> = rows.map(|row| self.solver.row(row, self.origin.batches)).collect();
            let visits = rows.iter().flat_map(|row| row.1).sum::<f32>() / rows.len() as f32;
            if visits >= FEWEST_VISITS {
                learnt.push((spot, smoothed(&rows, neighbours, visits)));
            }
        }
        Strategy::new(self.origin, learnt)
    }
}

type Shares = [f32; SLOTS];

/// Each bucket's average play. One that never comes here by its own play has no average, and
/// follows its regrets. One that was seldom dealt leans on its neighbours.
fn smoothed(rows: &[(Shares, Shares)], neighbours: &[Vec<usize>], visits: f32) -> Vec<Shares> {
    let with = |sum: Shares, more: Shares, weight: f32| -> Shares {
        let scale = weight / more.iter().sum::<f32>().max(1e-20);
        std::array::from_fn(|slot| sum[slot] + scale * more[slot])
    };
    let regret_visits = (0.5 + visits / 20.0).min(REGRET_VISITS);
    let own = |&(regrets, played): &(Shares, Shares)| {
        with(played, regrets.map(|regret| regret.max(0.0)), regret_visits)
    };
    let own: Vec<Shares> = rows.iter().map(own).collect();
    let leaning = |(&sum, near): (&Shares, &Vec<usize>)| {
        let lent = |all: Shares, &other: &usize| {
            with(all, own[other], own[other].iter().sum::<f32>().min(REGRET_VISITS))
        };
        with(sum, near.iter().fold([0.0; SLOTS], lent), BORROWED_VISITS)
    };
    own.iter().zip(neighbours).map(leaning).collect()
}

pub(super) fn failed(error: impl ToString) -> Error {
    Error::failed(error.to_string())
}
