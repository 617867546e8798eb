//! Counterfactual regret minimisation by sampling, for games too large to walk whole.
//!
//! It is external sampling (Lanctot, Waugh, Zinkevich and Bowling, "Monte Carlo Sampling for Regret
//! Minimization in Extensive Games") with later rounds weighing more (Brown and Sandholm, "Solving
//! Imperfect-Information Games via Discounted Regret Minimization"). The deals of a batch are walked
//! against the same regrets and counted in order, so the result does not depend on the threads.
//! Only a zero-sum game of two is sure to near an equilibrium.

#[cfg(test)]
mod tests;
mod walk;

use manilha_core::{Rng, Seat};
use rayon::prelude::*;

use walk::{Findings, Walk};

/// The deals that one thread takes at a time.
const SHARE: u64 = 4;

/// A game after its deal, with at most `N` moves to choose from.
pub trait Tree<const N: usize>: Sync {
    type Node: Clone;
    type Move: Copy;

    fn seats(&self, _root: &Self::Node) -> usize {
        2
    }

    /// `walker` is the seat whose moves are being compared. The game may end as soon as its result is known.
    fn visit(&self, node: &Self::Node, walker: Seat) -> Visit<Self::Move, N>;

    fn apply(&self, node: &mut Self::Node, chosen: Self::Move);
}

pub enum Visit<M, const N: usize> {
    /// What the walker gets.
    End(f32),
    Choice(Choice<M, N>),
}

pub struct Choice<M, const N: usize> {
    pub seat: Seat,
    /// Choices that their seat cannot tell apart, or need not, share a row of the tables.
    pub row: usize,
    /// Choices at the same stage of one deal share their luck, which then cancels when moves are
    /// compared. No line of play may pass through a stage twice.
    pub stage: u64,
    /// At least one. A slot means the same throughout a row.
    pub moves: [Option<M>; N],
}

impl<M: Copy, const N: usize> Choice<M, N> {
    /// The move, if there is no other.
    #[inline]
    pub fn forced(&self) -> Option<M> {
        let mut moves = self.moves.iter().flatten();
        moves.next().copied().filter(|_| moves.next().is_none())
    }
}

/// How a batch is sampled.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    /// How many deals, each walked once for each seat.
    pub deals: u64,
    /// How often the opponent moves at random, so that mistakes get an answer too.
    pub tremble: f32,
    /// How often a move that is out of use is tried again. Its regret is not scaled up to match:
    /// that suits a small game, but in a large one the added noise costs more than it gains.
    pub retry: f32,
}

/// What has been learned, row by row.
pub struct Solver<const N: usize> {
    regrets: Vec<[f32; N]>,
    /// Weighted sums of the policies. A busy row adds millions, too many for an `f32`.
    played: Vec<[f64; N]>,
    findings: Vec<Findings<N>>,
}

impl<const N: usize> Solver<N> {
    pub const BYTES_A_ROW: usize = size_of::<[f32; N]>() + size_of::<[f64; N]>();

    pub fn new(rows: usize) -> Self {
        Self { regrets: vec![[0.0; N]; rows], played: vec![[0.0; N]; rows], findings: Vec::new() }
    }

    /// Adds blank rows, up to this many in all.
    pub fn grow(&mut self, rows: usize) {
        self.regrets.resize(rows, [0.0; N]);
        self.played.resize(rows, [0.0; N]);
    }

    /// Learns from one batch of the given round, from 1. In a zero-sum game of two, it returns what a
    /// deal was worth to seat 0.
    pub fn learn<T: Tree<N>>(
        &mut self,
        tree: &T,
        deal: impl Fn(&mut Rng) -> T::Node + Sync,
        sampling: Sampling,
        round: u32,
        luck: &Rng,
    ) -> f64 {
        self.findings.resize_with(sampling.deals.div_ceil(SHARE) as usize, Findings::default);
        let regrets = &self.regrets[..];
        self.findings.par_iter_mut().enumerate().for_each(|(share, findings)| {
            findings.clear();
            for number in (share as u64 * SHARE..sampling.deals).take(SHARE as usize) {
                let mut luck = luck.fork(number);
                let root = deal(&mut luck);
                for seat in 0..tree.seats(&root) {
                    let luck = luck.fork(seat as u64);
                    Walk { tree, regrets, sampling, seat, luck, findings }.from(root.clone());
                }
            }
        });
        let (mut total, weight) = (0.0, policy_weight(round));
        for findings in &self.findings {
            for (row, regrets) in &findings.regrets {
                let sums = self.regrets[*row as usize].iter_mut().zip(regrets);
                sums.for_each(|(sum, regret)| *sum += round as f32 * regret);
            }
            for (row, policy) in &findings.policies {
                let sums = self.played[*row as usize].iter_mut().zip(policy);
                sums.for_each(|(sum, &share)| *sum += weight * f64::from(share));
            }
            total += findings.worth;
        }
        total / (2 * sampling.deals) as f64
    }

    /// The average policy of a row, which is what nears equilibrium. Nothing if the row has less
    /// behind it than this many visits in the given round.
    pub fn policy(&self, row: usize, visits: f64, round: u32) -> Option<[f64; N]> {
        let total: f64 = self.played[row].iter().sum();
        (total > visits * policy_weight(round)).then(|| self.played[row].map(|sum| sum / total))
    }

    /// A row's regrets, and how often each move was played, counted in visits of the given round.
    pub fn row(&self, row: usize, round: u32) -> ([f32; N], [f32; N]) {
        (self.regrets[row], self.played[row].map(|sum| (sum / policy_weight(round)) as f32))
    }

    /// The rows that were ever reached, for a checkpoint.
    pub fn reached(&self) -> impl Iterator<Item = (usize, [f32; N], [f64; N])> {
        let rows = self.regrets.iter().zip(&self.played).enumerate();
        rows.filter(|(_, (regrets, played))| **regrets != [0.0; N] || **played != [0.0; N])
            .map(|(row, (regrets, played))| (row, *regrets, *played))
    }

    /// Puts back a row that [`Solver::reached`] gave.
    pub fn restore(&mut self, row: usize, regrets: [f32; N], played: [f64; N]) {
        (self.regrets[row], self.played[row]) = (regrets, played);
    }
}

fn policy_weight(round: u32) -> f64 {
    f64::from(round) * f64::from(round)
}
