//! A bully made for players who fold too much and never bluff.

use manilha_core::{Agent, Decision, Fault};

use super::redux::{is_premium, playable_strength};
use super::situation::{Situation, raise_by, raise_or_shove};
use super::starters::percentile;
use crate::Holdem;
use crate::odds::Starter;
use crate::rules::{Action, Position, Street};

pub(super) struct AntiRedux;

impl Agent<Holdem> for AntiRedux {
    fn act(&mut self, decision: &mut Decision<'_, Holdem>) -> Result<Action, Fault> {
        let now = Situation::of(decision);
        if now.is_preflop() {
            let (action, rule) = before_flop(now);
            decision.explain(|| now.because(rule, None));
            return Ok(action);
        }
        let (strength, outlook) = playable_strength(now);
        let (action, rule) = after_flop(now, strength, outlook.ppot);
        decision.explain(|| now.because(rule, Some(strength)));
        Ok(action)
    }
}

fn before_flop(now: Situation<'_>) -> (Action, &'static str) {
    let (betting, starter, setup) = (now.betting, Starter::of(now.holding), now.table.setup());
    let place = percentile(starter);
    let mut entered = now.table.moves().iter().filter(|played| played.paid > 0);
    let lone_late_raiser = entered.next().is_some_and(|first| {
        setup.position(first.seat()) >= Position::Cutoff && entered.next().is_none()
    });
    let steals = if betting.yet_to_act().len() <= 4 { 1.0 } else { 0.45 };
    match betting.raises() {
        0 if place <= steals => (raise_by(betting, 0.45), "Steals the blinds"),
        _ if place <= 0.01 => (raise_or_shove(betting, 0.9), "Raises aces and kings for value"),
        1 if lone_late_raiser || is_premium(starter) => {
            (raise_by(betting, 0.65), "Re-raises an opener who will seldom go on")
        }
        1 if starter.is_pair() && now.in_blinds(betting.to_call()) <= 5.0 => {
            (betting.check_or_call(), "Calls with a pair")
        }
        2 if is_premium(starter) => (betting.check_or_call(), "Calls with a premium hand"),
        _ => (betting.check_or_fold(), "Keeps out of the way"),
    }
}

fn after_flop(now: Situation<'_>, strength: f64, draw: f64) -> (Action, &'static str) {
    let betting = now.betting;
    let resisted = now.table.moves().iter().any(|played| {
        played.street != Street::Preflop && played.paid > 0 && now.rivals().contains(played.seat())
    });
    match betting.to_call() {
        0 if strength >= 0.88 => (raise_or_shove(betting, 0.9), "Bets for value"),
        0 if !resisted => (raise_by(betting, 0.4), "Bets at a pot that nobody has claimed"),
        0 if draw >= 0.17 => (raise_by(betting, 0.4), "Semi-bluffs a draw"),
        0 => (Action::Check, "Stops bluffing a player who has paid"),
        _ if strength >= 0.97 => (raise_or_shove(betting, 0.9), "Raises for value"),
        _ if strength >= if betting.raises() > 1 { 0.94 } else { 0.8 } => {
            (Action::Call, "Calls with a strong hand")
        }
        _ if draw > now.pot_odds() => (Action::Call, "Has the odds to draw"),
        _ => (Action::Fold, "Believes the bet"),
    }
}
