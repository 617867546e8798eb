//! A passive player who always sees the river, after the Open Meerkat Testbed's FlockBot.

use manilha_core::{Agent, Decision, Fault};

use super::situation::{Situation, raise_by};
use crate::Holdem;
use crate::odds::{Range, strength};
use crate::rules::{Action, Street};

pub(super) struct Flock;

impl Agent<Holdem> for Flock {
    fn act(&mut self, decision: &mut Decision<'_, Holdem>) -> Result<Action, Fault> {
        let now = Situation::of(decision);
        let betting = now.betting;
        if betting.street() != Street::River {
            decision.explain(|| now.because("Calls until the river", None));
            return Ok(betting.check_or_call());
        }
        let rivals = now.rivals().len() as f64;
        let strength = libm::pow(strength(now.holding, now.table.board(), Range::ALL), rivals);
        let (action, rule) = match (strength > 1.0 - 1.0 / (rivals + 1.0), betting.to_call()) {
            (true, 0) => (raise_by(betting, 0.5), "Bets a strong hand on the river"),
            (true, _) => (Action::Call, "Calls with a strong hand on the river"),
            (false, _) => (betting.check_or_fold(), "Gives up a weak hand on the river"),
        };
        decision.explain(|| now.because(rule, Some(strength)));
        Ok(action)
    }
}
