//! One match, every seat of which Python plays.

use std::sync::{Mutex, PoisonError};

use manilha_core::encoding::{Choice, Encoded};
use manilha_core::{Deals, Error, Match, Result, Seat, Unheard};
use pyo3::prelude::*;

use crate::arrays::{Array, Rows, Shape, chosen};
use crate::error::{guarded, json};
use crate::game::{Game, earnings};

/// The seat to act, unless the match is over, and every seat's reward, unless all are 0.
type Step = (Option<Seat>, Option<Vec<f64>>);

pub trait Stepper: Send {
    fn reset(&mut self, deals: Deals) -> Step;
    fn take_number(&mut self, number: i64) -> Result<Step>;
    fn take_text(&mut self, text: &str) -> Result<Step>;
    fn observe(&self, seat: Seat, row: Rows<'_>);
    fn legal(&self) -> Vec<usize>;
    fn view(&self, seat: Seat) -> String;
    fn draw(&self, seat: Seat, names: &[String]) -> String;
}

pub struct OneMatch<G: Encoded> {
    played: Match<G>,
    turn: Option<Seat>,
    legal: Vec<G::Action>,
    choices: Vec<Choice<G>>,
    earned: Vec<f64>,
}

impl<G: Encoded> OneMatch<G> {
    pub fn new(game: &G) -> Self {
        let (played, earned) = (Match::new(game, Deals::new(0, 0)), vec![0.0; game.seats()]);
        Self { played, turn: None, legal: Vec::new(), choices: Vec::new(), earned }
    }

    fn take(&mut self, action: G::Action) -> Step {
        self.played.apply(action, &mut Unheard);
        self.advance()
    }

    fn advance(&mut self) -> Step {
        self.turn = self.played.advance(&mut Unheard);
        self.choices.clear();
        if let Some(seat) = self.turn {
            self.played.legal(seat, &mut self.legal);
            G::choices(self.played.view(seat), &self.legal, &mut self.choices);
        }
        let now = (0..self.earned.len()).map(|seat| earnings(&self.played, seat));
        let has_changed = !now.clone().eq(self.earned.iter().copied());
        let reward = |(now, before): (f64, &mut f64)| now - std::mem::replace(before, now);
        (self.turn, has_changed.then(|| now.zip(&mut self.earned).map(reward).collect()))
    }
}

impl<G: Encoded> Stepper for OneMatch<G> {
    fn reset(&mut self, deals: Deals) -> Step {
        self.played = Match::new(self.played.game(), deals);
        self.earned.fill(0.0);
        self.advance()
    }

    fn take_number(&mut self, number: i64) -> Result<Step> {
        chosen::<G>(&self.choices, number).map(|action| self.take(action)).map_err(Error::input)
    }

    fn take_text(&mut self, text: &str) -> Result<Step> {
        let view = self.played.view(self.turn.ok_or_else(|| Error::input("the match is over"))?);
        let action = view.read_action(&self.legal, text);
        let action =
            action.ok_or_else(|| Error::unknown("or illegal action", text, &self.legal))?;
        Ok(self.take(action))
    }

    fn observe(&self, seat: Seat, row: Rows<'_>) {
        let choices = if self.turn == Some(seat) { &self.choices[..] } else { &[] };
        row.write(self.played.view(seat), choices);
    }

    fn legal(&self) -> Vec<usize> {
        self.choices.iter().map(|&(number, _)| number).collect()
    }

    fn view(&self, seat: Seat) -> String {
        json(&G::view_json(self.played.view(seat)))
    }

    fn draw(&self, seat: Seat, names: &[String]) -> String {
        G::draw(self.played.view(seat), names)
    }
}

#[pyclass(module = "manilha._native")]
pub struct Table {
    /// The lock only makes it `Sync`; PyO3 already refuses a second borrower.
    stepper: Mutex<Box<dyn Stepper>>,
    shape: Shape,
}

impl Table {
    fn stepper(&mut self) -> &mut dyn Stepper {
        &mut **self.stepper.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Table {
    #[new]
    fn new(game: &Game) -> Self {
        Self { stepper: Mutex::new(game.ruled.stepper()), shape: game.shape }
    }

    fn reset(&mut self, seed: u64, deal: u64) -> PyResult<Step> {
        guarded(|| Ok(self.stepper().reset(Deals::new(seed, deal))))
    }

    fn take_number(&mut self, number: i64) -> PyResult<Step> {
        guarded(|| self.stepper().take_number(number))
    }

    fn take_text(&mut self, text: &str) -> PyResult<Step> {
        guarded(|| self.stepper().take_text(text))
    }

    fn observe<'py>(&mut self, py: Python<'py>, seat: Seat) -> PyResult<(Array<'py>, Array<'py>)> {
        let (observation, mask, ()) = self.shape.arrays(py, 1, |row| {
            guarded(|| {
                self.stepper().observe(seat, row);
                Ok(())
            })
        })?;
        Ok((observation, mask))
    }

    fn legal(&mut self) -> Vec<usize> {
        self.stepper().legal()
    }

    fn view(&mut self, seat: Seat) -> PyResult<String> {
        guarded(|| Ok(self.stepper().view(seat)))
    }

    fn draw(&mut self, seat: Seat, names: Vec<String>) -> PyResult<String> {
        guarded(|| Ok(self.stepper().draw(seat, &names)))
    }
}
