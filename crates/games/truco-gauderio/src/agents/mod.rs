//! The built-in agents.

mod expert;
mod habits;
mod search;

use manilha_core::{Agent, AgentKind, Blueprint, Explanation, Fault};

use crate::{Action, Decision, TrucoGauderio};

pub(crate) fn all() -> Vec<AgentKind<TrucoGauderio>> {
    let random = AgentKind {
        name: "random",
        summary: "Any legal action, except that it never folds on its own turn",
        options: &[],
        build: |_, _, _| Ok(Blueprint::new(|| Random)),
    };
    vec![random, expert::KIND, search::KIND]
}

struct Random;

impl Agent<TrucoGauderio> for Random {
    #[inline]
    fn act(&mut self, decision: &mut Decision<'_>) -> Result<Action, Fault> {
        let choices = decision.legal.strip_suffix(&[Action::Fold]).unwrap_or(decision.legal);
        decision.explain(|| Explanation::new(format!("Drawn from {} actions", choices.len())));
        Ok(decision.rng.pick(choices))
    }
}

#[cfg(test)]
mod tests {
    use manilha_core::Game;
    use manilha_core::conformance::check_agent;
    use manilha_core::testing::{blueprint, duel};

    use super::*;

    fn game(preset: &[(&str, &str)]) -> TrucoGauderio {
        TrucoGauderio::with_rules(preset).unwrap()
    }

    #[test]
    fn every_agent_conforms_under_every_preset() {
        for rules in [&[][..], &[("preset", "ufsm")], &[("preset", "argentino")]] {
            for spec in ["random", "expert", "search:rollouts=20"] {
                check_agent(&game(rules), spec, 30);
            }
        }
    }

    #[test]
    fn every_agent_beats_random() {
        let game = game(&[]);
        for spec in ["expert", "search:rollouts=100"] {
            let score = duel(&game, &blueprint(&game, spec), &blueprint(&game, "random"), 100, 1);
            assert!(score.ci95[0] > 0.55, "{spec}: {score:?}");
        }
    }
}
