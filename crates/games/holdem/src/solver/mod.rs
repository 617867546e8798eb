//! An exact solver of heads-up spots from the flop on, over weighted ranges.
//!
//! ```
//! use manilha_holdem::solver::{self, Goal};
//!
//! let spot = r#"
//!     board = "Ks9h5d2cJh"
//!     pot = 100
//!     stack = 100
//!     oop = "AA,43s"
//!     ip = "QQ"
//!     river = { bets = ["all-in"] }
//! "#;
//! let solution = solver::solve(spot, &Goal::default())?;
//! assert!(solution.summary().exploitability <= 0.1);
//! // Six pairs of aces bet, and three of the four bluffs with them.
//! assert!((solution.summary().ev[0] - 90.0).abs() < 0.2);
//! assert!((solution.decision(&[])?.shares()[1] - 0.9).abs() < 0.02);
//! # Ok::<(), manilha_core::Error>(())
//! ```
//!
//! To solve a hand in play, fill a [`Spot`] with the state at the start of the street and put the street's actions
//! in its `line`. Then ask for the [`Solution::decision`] after them.

mod boards;
mod decisions;
mod deck;
mod endings;
mod engine;
mod file;
mod line;
mod matrix;
mod solution;
mod spot;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

use std::ops::ControlFlow;

use manilha_core::{Error, Result, Text, t};

use deck::HoldemDeck;
use engine::Engine;
pub use file::MAX_SPOT_BYTES;
pub use line::Step;
pub use solution::{BoardPlay, Decision, HoldingPlay, Solution, Summary};
pub use spot::{PLAYERS, Size, Sizes, Spot};
pub use tree::{Next, Node, Round, Tree};

use crate::cards::{Card, Holding};
use crate::rules::Chips;

/// When a solve stops, and what it may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The exploitability to reach, as a share of the pot.
    pub target: f64,
    /// It stops after this many, short of the target.
    pub iterations: u32,
    /// Threads, or one for each core. With one, all runs on the caller's thread. The result is the same.
    pub jobs: Option<usize>,
    /// A spot that needs more bytes than this is refused.
    pub memory: u64,
}

impl Default for Goal {
    fn default() -> Goal {
        Goal { target: 0.001, iterations: 10_000, jobs: None, memory: 4_000_000_000 }
    }
}

impl Goal {
    /// Below this, the rounding of 32-bit floats would show.
    pub const FINEST_TARGET: f64 = 1e-5;
    pub const MAX_ITERATIONS: u32 = 1_000_000;
    pub const MAX_JOBS: usize = 1024;

    pub fn check(&self) -> Result<()> {
        if !(Goal::FINEST_TARGET..=1.0).contains(&self.target) {
            let finest = Text::percent(Goal::FINEST_TARGET, 3);
            return Err(Error::input(t!("solver-bad-target", finest)));
        }
        if !(1..=Goal::MAX_ITERATIONS).contains(&self.iterations) {
            let most = Text::count(Goal::MAX_ITERATIONS.into());
            return Err(Error::input(t!("solver-bad-iterations", most)));
        }
        if !(1..=Goal::MAX_JOBS).contains(&self.threads()) {
            return Err(Error::input(t!("solver-bad-jobs", most = Goal::MAX_JOBS)));
        }
        Ok(())
    }

    fn threads(&self) -> usize {
        self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub iterations: u32,
    /// In chips, as last measured.
    pub exploitability: Option<f64>,
    /// A guess at the iterations in all.
    pub expected: u32,
}

/// Solves the spot in a TOML text.
pub fn solve(toml: &str, goal: &Goal) -> Result<Solution> {
    Solver::new(toml.parse()?)?.solve(goal, |_| ControlFlow::Continue(()))
}

/// A spot that has been checked and laid out, but has not yet asked for its memory.
pub struct Solver {
    spot: Spot,
    deck: HoldemDeck,
    engine: Engine,
}

impl Solver {
    pub fn new(spot: Spot) -> Result<Solver> {
        spot.check()?;
        let deck = HoldemDeck::new(&spot)?;
        let engine = Engine::new(spot.tree()?, &deck);
        Ok(Solver { spot, deck, engine })
    }

    /// A spot of a hand in play. The first `settled` actions of its line are past, and its ranges are those
    /// after them. In place of the spot's sizes, `totals` gives the bets at a node of a round.
    pub(crate) fn in_play(
        spot: Spot,
        settled: usize,
        totals: &dyn Fn(usize, &Node) -> Vec<Chips>,
    ) -> Result<Solver> {
        spot.check()?;
        let (deck, rounds) = (HoldemDeck::new(&spot)?, spot.streets().count());
        let tree = Tree::after(spot.pot, spot.stack, rounds, &spot.line, settled, totals)?;
        Ok(Solver { engine: Engine::new(tree, &deck), spot, deck })
    }

    pub fn spot(&self) -> &Spot {
        &self.spot
    }

    pub fn tree(&self) -> &Tree {
        &self.engine.tree
    }

    /// The holdings of a player's range that are off the board.
    pub fn holdings(&self, player: usize) -> impl Iterator<Item = Holding> {
        self.deck.ranges[player].iter().map(|&(holding, _)| holding)
    }

    /// The changes of suits that leave the board and both ranges as they are. Each gives the new suit of each suit.
    pub fn symmetries(&self) -> &[[u8; 4]] {
        &self.deck.symmetries
    }

    /// Every way to deal `cards` more cards. Of those that are alike by a symmetry, it has the one that sorts first.
    pub fn run_outs(&self, cards: usize) -> Vec<Vec<Card>> {
        let boards = self.engine.first.later(cards).into_iter().flat_map(|batch| &batch.boards);
        boards.map(|board| board.dealt.iter().copied().map(deck::card).collect()).collect()
    }

    /// The bytes that the solve needs.
    pub fn memory(&self, goal: &Goal) -> u64 {
        self.engine.memory(goal.threads())
    }

    /// `watch` is called after each iteration, and may end the solve there.
    pub fn solve(
        self,
        goal: &Goal,
        watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution> {
        goal.check()?;
        if self.memory(goal) > goal.memory {
            let [needed, allowed] = [self.memory(goal), goal.memory]
                .map(|bytes| Text::count(bytes.div_ceil(1_000_000)));
            return Err(Error::input(t!("solver-too-much-memory", needed, allowed)));
        }
        let start = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = (goal.threads() > 1 && self.tree().rounds.len() > 1)
            .then(|| start(goal.threads()))
            .transpose()
            .map_err(|error| Error::failed(t!("solver-no-threads", error)))?;
        let (engine, pot) = (&self.engine, self.spot.pot as f64);
        let reached = engine.train(goal.target * pot, goal.iterations, pool.as_ref(), watch);
        let ev = pot / 2.0 + engine.value(pool.as_ref());
        let equity = engine.equity(pool.as_ref());
        let summary = Summary {
            ev: [ev, pot - ev],
            exploitability: reached.exploitability(),
            best_response: reached.best.map(|value| pot / 2.0 + value),
            equity: [equity, 1.0 - equity],
            iterations: reached.iterations,
        };
        Ok(Solution::new(self, summary))
    }
}
