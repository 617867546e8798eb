//! Solves the match, score by score from 11–11 down, and proves bounds on what it stores.

use std::path::Path;
use std::sync::Arc;

use manilha_core::Result;
use manilha_core::files::WriterLock;
use rayon::prelude::*;

use super::chances::{Score, for_mirrored, stages};
use super::hands::Deck;
use super::plan::Plan;
use super::solver::solve_hand;
use super::store::{Proved, ScoreFile, other_tolerance};
use crate::TARGET;

/// Enough for eight decimals; see [`super::chances::Chances::settle`].
const SWEEPS: usize = 4;
/// Hands with no raises cost next to nothing, and every match that is close passes through them.
const FINER_AT_ELEVEN: f64 = 20.0;

pub struct MatchSolver<'a> {
    pub folder: &'a Path,
    pub deck: Deck,
    pub tolerance: f64,
}

impl MatchSolver<'_> {
    /// Solves the first `wanted` stages, keeping every sound file that is there. `done` is told of each score.
    pub fn run(&self, wanted: usize, done: &(dyn Fn(Score) + Sync)) -> Result<Proved> {
        let _lock = WriterLock::take(&Proved::path(self.folder))?;
        let mut proved = Proved::find(self.folder)?
            .unwrap_or_else(|| Proved { tolerance: self.tolerance, ..Proved::default() });
        if proved.tolerance != self.tolerance {
            return Err(other_tolerance(&Proved::path(self.folder), proved.tolerance));
        }
        for (number, stage) in stages().enumerate().take(wanted) {
            stage
                .par_iter()
                .with_max_len(1)
                .try_for_each(|&score| self.solve(score, &proved).map(|()| done(score)))?;
            if number >= proved.stages {
                self.prove(&stage, &mut proved)?;
                proved.write(self.folder)?;
            }
        }
        Ok(proved)
    }

    fn solve(&self, score: Score, proved: &Proved) -> Result<()> {
        if ScoreFile::find(self.folder, score, self.tolerance)?.is_some() {
            return Ok(());
        }
        let finer = if score.contains(&(TARGET - 1)) { FINER_AT_ELEVEN } else { 1.0 };
        let solved = solve_hand(score, &self.deck, &proved.values, self.tolerance / finer);
        ScoreFile::write(
            self.folder,
            score,
            self.tolerance,
            &Plan::solved(score, self.deck, solved),
        )
    }

    /// Reads the strategy back, so that the bounds hold for the very bytes that will be played.
    fn prove(&self, stage: &[Score], proved: &mut Proved) -> Result<()> {
        let load = |score| {
            let file = ScoreFile::open(self.folder, score, self.tolerance)?;
            let (opening, payoffs) = (Arc::new(file.opening()?), proved.values.payoffs(score, 0));
            Ok(Plan::new(score, self.deck, payoffs, opening, Some(Arc::new(file))))
        };
        let settled = for_mirrored(stage, load, |hands| {
            Ok((
                proved.values.settle(hands, SWEEPS, Plan::follow)?,
                proved.best.settle(hands, SWEEPS, Plan::respond)?,
            ))
        })?;
        for (values, best) in settled {
            values.into_iter().for_each(|chance| proved.values.set(chance));
            best.into_iter().for_each(|chance| proved.best.set(chance));
        }
        proved.stages += 1;
        Ok(())
    }
}
