//! The chances at a stage's scores, from what one hand at each is worth.
//!
//! Three ties lead from a score to its mirror, so the two are settled together.

use manilha_core::{Result, Seat};
use manilha_truco::opponent;
use rayon::prelude::*;

use super::chances::{Chances, Payoffs, Score};
use super::hands::chance_of_equal_hands;
use super::variant::Shoe;
use crate::Stakes;

type Worth<'a, H> = &'a (dyn Fn(&H, Seat, &Payoffs) -> Result<f64> + Sync);

/// One way to play the hands `H`.
pub struct Measure<'a, H> {
    /// Known for the later scores.
    pub chances: &'a mut Chances,
    pub worth: Worth<'a, H>,
    /// Whether each seat responds to the other, so that a chance is a bound; if not, the two seats' chances sum to 1.
    pub is_response: bool,
    /// Ties are first taken to win the match, so every sweep leaves a chance that errs upwards; and they come once in
    /// 400 deals at most, so each cuts the error by that much.
    pub sweeps: usize,
}

/// By a score's place in its pair, and by seat.
type Found = [[f64; 2]; 2];

/// Sets each measure's chances at the scores of `stage`, on every core. `load` gives the hand of a score and a shoe.
pub fn settle<H>(
    stakes: Stakes,
    shoes: &[Shoe],
    stage: &[Score],
    load: impl Fn(Score, usize) -> Result<H> + Sync,
    measures: &mut [Measure<'_, H>],
) -> Result<()> {
    let pairs = stage.par_iter().with_max_len(1).filter(|score| score[0] <= score[1]);
    let settled = pairs.map(|&[leader, follower]| {
        let mut scores = vec![[leader, follower], [follower, leader]];
        scores.dedup();
        let found = Pair { stakes, scores: &scores }.settle(shoes, &load, measures)?;
        Ok((scores, found))
    });
    for (scores, found) in settled.collect::<Result<Vec<_>>>()? {
        for (measure, found) in measures.iter_mut().zip(found) {
            for (&score, by_seat) in scores.iter().zip(found) {
                (0..2).for_each(|seat| measure.chances.set((score, seat, by_seat[seat])));
            }
        }
    }
    Ok(())
}

/// A score and its mirror, or one score that is its own.
struct Pair<'a> {
    stakes: Stakes,
    scores: &'a [Score],
}

impl Pair<'_> {
    /// The middle shoe is settled as if it were the only one. The others are loaded once, and take ties to be worth
    /// what it found.
    fn settle<H>(
        &self,
        shoes: &[Shoe],
        load: impl Fn(Score, usize) -> Result<H>,
        measures: &[Measure<'_, H>],
    ) -> Result<Vec<Found>> {
        let middle = shoes.len() / 2;
        let hands =
            self.scores.iter().map(|&score| load(score, middle)).collect::<Result<Vec<H>>>()?;
        let alone = |measure: &Measure<'_, H>| {
            self.sweep(measure.sweeps, |at, seat, tie| {
                self.worth(measure, &hands[at], at, seat, tie)
            })
        };
        let guesses = measures.iter().map(alone).collect::<Result<Vec<Found>>>()?;
        drop(hands);
        if shoes.len() == 1 {
            return Ok(guesses);
        }
        let mut means: Vec<Found> = guesses
            .iter()
            .map(|guess| guess.map(|by_seat| by_seat.map(|it| it * shoes[middle].chance)))
            .collect();
        for shoe in (0..shoes.len()).filter(|&shoe| shoe != middle) {
            for (at, &score) in self.scores.iter().enumerate() {
                let hand = load(score, shoe)?;
                for ((measure, guess), mean) in measures.iter().zip(&guesses).zip(&mut means) {
                    let worth = |seat| {
                        self.worth(measure, &hand, at, seat, self.after_ties(guess, at, seat))
                    };
                    let leading = worth(0)?;
                    let following = if measure.is_response { worth(1)? } else { 1.0 - leading };
                    mean[at][0] += leading * shoes[shoe].chance;
                    mean[at][1] += following * shoes[shoe].chance;
                }
            }
        }
        // A bound must hold if ties are worth more than was guessed.
        let most_ties: f64 =
            shoes.iter().map(|shoe| shoe.chance * chance_of_equal_hands(&shoe.deck)).sum();
        let corrected = measures.iter().zip(guesses).zip(means).map(|((measure, guess), mean)| {
            let ties = if measure.is_response { most_ties } else { 0.0 };
            self.sweep(2 * measure.sweeps, |at, seat, tie| {
                Ok(mean[at][seat] + ties * (tie - self.after_ties(&guess, at, seat)).max(0.0))
            })
        });
        corrected.collect()
    }

    fn worth<H>(
        &self,
        measure: &Measure<'_, H>,
        hand: &H,
        at: usize,
        seat: Seat,
        tie: f64,
    ) -> Result<f64> {
        (measure.worth)(
            hand,
            seat,
            &measure.chances.payoffs_given(self.stakes, self.scores[at], seat, tie),
        )
    }

    fn mirror(&self, at: usize) -> usize {
        self.scores.len() - 1 - at
    }

    fn after_ties(&self, found: &Found, at: usize, seat: Seat) -> f64 {
        found[self.mirror(at)][opponent(seat)]
    }

    /// `worth` takes a score's place, a seat, and what ties are worth to it.
    fn sweep(
        &self,
        sweeps: usize,
        worth: impl Fn(usize, Seat, f64) -> Result<f64>,
    ) -> Result<Found> {
        let mut found = [[1.0; 2]; 2];
        for led in 0..self.scores.len() {
            for seat in (0..sweeps).map(|sweep| sweep % 2) {
                let at = [led, self.mirror(led)][seat];
                found[at][seat] = worth(at, seat, self.after_ties(&found, at, seat))?;
            }
        }
        Ok(found)
    }
}
