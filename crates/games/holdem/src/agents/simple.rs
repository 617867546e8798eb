//! Fixed starting hands, then strength and potential, after the Open Meerkat Testbed's SimpleBot.

use manilha_core::{Agent, Decision, Fault, Rng};

use super::situation::{Situation, raise_by};
use super::starters::{ACE, TEN};
use crate::Holdem;
use crate::odds::{Range, outlook};
use crate::rules::Action;

pub(super) struct Simple;

impl Agent<Holdem> for Simple {
    fn act(&mut self, decision: &mut Decision<'_, Holdem>) -> Result<Action, Fault> {
        let now = Situation::of(decision);
        if now.is_preflop() {
            let (action, rule) = before_flop(now, decision.rng);
            decision.explain(|| now.because(rule, None));
            return Ok(action);
        }
        let outlook = outlook(now.holding, now.table.board(), Range::ALL);
        let strength = libm::pow(outlook.strength, now.rivals().len() as f64);
        let (action, rule) = after_flop(now, strength, outlook.ppot, decision.rng);
        decision.explain(|| now.because(rule, Some(strength)));
        Ok(action)
    }
}

fn before_flop(now: Situation<'_>, rng: &mut Rng) -> (Action, &'static str) {
    let (betting, holding) = (now.betting, now.holding);
    let (high, low) = (holding.high().rank(), holding.low().rank());
    let (pair, suited, big) = (holding.is_pair(), holding.is_suited(), low >= TEN);
    if betting.raises() == 0 && ((pair && (big || high == 0)) || (suited && big)) {
        (betting.raise_near(0), "Raises big pairs, twos and big suited cards")
    } else if betting.raises() <= 1 && (pair || big) {
        (betting.check_or_call(), "Plays pairs and big cards for one raise")
    } else if suited && (high - low == 1 || high == ACE) {
        (betting.check_or_call(), "Plays suited connectors and suited aces at any price")
    } else if now.in_blinds(betting.to_call()) <= 1.0 && rng.chance(0.05) {
        (betting.check_or_call(), "Plays any hand now and then, if it is cheap")
    } else {
        (betting.check_or_fold(), "Does not play this hand")
    }
}

fn after_flop(
    now: Situation<'_>,
    strength: f64,
    potential: f64,
    rng: &mut Rng,
) -> (Action, &'static str) {
    let (betting, bet) = (now.betting, raise_by(now.betting, 2.0 / 3.0));
    if betting.to_call() == 0 {
        if rng.chance(strength * strength) {
            (bet, "Bets on its strength")
        } else if rng.chance(potential) {
            (bet, "Bets on its potential")
        } else {
            (Action::Check, "Checks")
        }
    } else if rng.chance(libm::pow(strength, 1.0 + betting.raises() as f64)) {
        (bet, "Raises on its strength")
    } else if strength * strength * now.pot() as f64 > betting.to_call() as f64 {
        (Action::Call, "Calls on its strength")
    } else if potential > now.pot_odds() {
        (Action::Call, "Calls on its potential")
    } else {
        (Action::Fold, "Has neither the strength nor the potential")
    }
}
