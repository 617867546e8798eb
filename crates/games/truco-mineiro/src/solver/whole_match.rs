//! Solves the match, score by score from the last hand down, and proves bounds on what it stores.

use std::path::Path;

use manilha_ai::cfr::Pass;
use manilha_core::{Result, Seat};
use manilha_store::files::WriterLock;
use rayon::prelude::*;

use super::chances::{Payoffs, Score};
use super::one_hand::HandSolver;
use super::plan::Plan;
use super::settle::{Measure, settle};
use super::store::{Proved, ScoreFile, other_tolerance};
use super::variant::{Shoe, Subgame, Variant};

/// Enough for eight decimals.
const SWEEPS: usize = 4;
/// Hands with no raises cost next to nothing, and every match that is close passes through them.
const FINER_ON_THE_BRINK: f64 = 20.0;

pub struct MatchSolver<'a> {
    folder: &'a Path,
    shoes: Vec<Shoe>,
    proved: Proved,
    /// The scores that lack a sound file.
    pub left: Vec<Score>,
    _lock: WriterLock,
}

impl<'a> MatchSolver<'a> {
    /// Takes the folder from other writers, and checks every file in it.
    pub fn open(
        folder: &'a Path,
        variant: Variant,
        shoes: Vec<Shoe>,
        tolerance: f64,
    ) -> Result<Self> {
        let lock = WriterLock::take(&Proved::path(folder))?;
        let proved = Proved::find(variant, folder)?.unwrap_or_else(|| Proved {
            variant,
            tolerance,
            ..Proved::default()
        });
        if proved.tolerance != tolerance {
            return Err(other_tolerance(&Proved::path(folder), proved.tolerance));
        }
        let mut left = Vec::new();
        for subgame in variant.scores().flat_map(|score| variant.subgames(score)) {
            if ScoreFile::find(folder, subgame, tolerance)?.is_none() {
                left.push(subgame.score);
            }
        }
        left.dedup();
        Ok(Self { folder, shoes, proved, left, _lock: lock })
    }

    /// Solves what is left of the first `wanted` stages. `done` is told of each score that it solves.
    pub fn run(mut self, wanted: usize, done: &(dyn Fn(Score) + Sync)) -> Result<Proved> {
        for (number, stage) in self.proved.variant.stages().enumerate().take(wanted) {
            let left = stage.par_iter().with_max_len(1).filter(|score| self.left.contains(score));
            left.try_for_each(|&score| self.solve(score).map(|()| done(score)))?;
            if number >= self.proved.stages {
                self.prove(&stage)?;
                self.proved.write(self.folder)?;
            }
        }
        Ok(self.proved)
    }

    fn solve(&self, score: Score) -> Result<()> {
        let Proved { variant, tolerance, ref values, .. } = self.proved;
        let finer = if score.contains(&variant.stakes.brink()) { FINER_ON_THE_BRINK } else { 1.0 };
        let mut solver = HandSolver::new(variant, score, &self.shoes[0].deck, values);
        for (subgame, Shoe { deck, .. }) in variant.subgames(score).zip(&self.shoes) {
            solver.learn(deck, tolerance / finer);
            let plan = Plan::solved(subgame, *deck, solver.solved(deck));
            ScoreFile::write(
                self.folder,
                subgame,
                tolerance,
                &plan.valued_opening()?,
                plan.endings(),
            )?;
        }
        Ok(())
    }

    /// Reads the strategy back, so that the bounds hold for the very bytes that will be played.
    fn prove(&mut self, stage: &[Score]) -> Result<()> {
        let known = self.proved.clone();
        let Proved { variant, tolerance, ref mut stages, ref mut values, ref mut best } =
            self.proved;
        let load = |score, shoe| {
            let file = ScoreFile::open(self.folder, Subgame { variant, score, shoe }, tolerance)?;
            Plan::stored(file, self.shoes[shoe].deck, known.payoffs(score, 0))
        };
        let follow = |plan: &Plan, seat: Seat, at: &Payoffs| plan.chance(Pass::Follow, seat, at);
        let respond = |plan: &Plan, seat: Seat, at: &Payoffs| plan.chance(Pass::Respond, seat, at);
        let measures = &mut [
            Measure { chances: values, worth: &follow, is_response: false, sweeps: SWEEPS },
            Measure { chances: best, worth: &respond, is_response: true, sweeps: SWEEPS },
        ];
        settle(variant.stakes, &self.shoes, stage, load, measures)?;
        *stages += 1;
        Ok(())
    }
}
