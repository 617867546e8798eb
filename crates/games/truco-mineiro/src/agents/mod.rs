//! The built-in agents. All but `search`, `nash` and `adaptive` are also [`Policy`] functions, whose probabilities can be read.

mod adaptive;
mod examples;
mod expert;
mod nash;
mod partner;
mod search;
mod situation;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use manilha_ai::monte_carlo::rollouts_option;
use manilha_core::{
    Agent, AgentKind, Alternative, Blueprint, Decision, Explanation, Fault, Rng, Text, Uniform,
};

use examples::{example1, example2};
pub use examples::{legal, random};
use expert::expert;
pub use nash::{NASH, nash_book};

use crate::rules::MAX_ACTIONS;
use crate::{Action, TrucoMineiro, View};

/// An agent as a pure function of the view of the seat to act.
///
/// Its best response is worked out on the understanding that it ignores suits, remembers nothing of earlier rounds
/// but their winners and the stake, and hides cards only if no move of its own depends on what they are.
pub type Policy = fn(View<'_>) -> Choice;

/// What a policy would do, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The rule that fired.
    pub rule: &'static str,
    /// Distinct legal actions, with probabilities that sum to 1.
    pub actions: ArrayVec<(Action, f64), MAX_ACTIONS>,
}

impl Choice {
    pub fn mixed(rule: &'static str, actions: impl IntoIterator<Item = (Action, f64)>) -> Self {
        Self { rule, actions: actions.into_iter().collect() }
    }

    pub fn sure(rule: &'static str, action: Action) -> Self {
        Self::mixed(rule, [(action, 1.0)])
    }

    fn evenly(rule: &'static str, actions: impl ExactSizeIterator<Item = Action>) -> Self {
        let share = 1.0 / actions.len() as f64;
        Self::mixed(rule, actions.map(|action| (action, share)))
    }

    pub fn probability(&self, action: Action) -> f64 {
        self.actions.iter().find(|(listed, _)| *listed == action).map_or(0.0, |&(_, share)| share)
    }

    pub fn draw(&self, rng: &mut Rng) -> Action {
        if let [(action, _)] = self.actions[..] {
            return action;
        }
        let shares: ArrayVec<f64, MAX_ACTIONS> =
            self.actions.iter().map(|&(_, share)| share).collect();
        self.actions[rng.weighted(&shares)].0
    }

    fn explanation(&self) -> Explanation {
        let mixed = self.actions.iter().filter(|_| self.actions.len() > 1);
        Explanation::new(Text::phrase(self.rule))
            .with_alternatives(mixed.map(|&(action, share)| Alternative::likely(action, share)))
    }
}

/// The policy of the built-in agent with this name.
pub fn policy(name: &str) -> Option<Policy> {
    match name {
        "random" => Some(random),
        "example1" => Some(example1),
        "example2" => Some(example2),
        "expert" => Some(expert),
        _ => None,
    }
}

struct Following(Policy);

impl Agent<TrucoMineiro> for Following {
    fn act(&mut self, decision: &mut Decision<'_, TrucoMineiro>) -> Result<Action, Fault> {
        let choice = self.0(decision.view);
        decision.explain(|| choice.explanation());
        Ok(choice.draw(decision.rng))
    }
}

pub fn all() -> Vec<AgentKind<TrucoMineiro>> {
    vec![
        AgentKind {
            name: "random",
            summary: "Any legal action, but it folds only to a raise or at mão de onze",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| examples::Random)),
        },
        AgentKind {
            name: "example1",
            summary: "The slides' JogadorExemplo1: any legal action, even folding on its own turn",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| Uniform)),
        },
        AgentKind {
            name: "example2",
            summary: "The slides' JogadorExemplo2: calls truco on good cards, wins rounds cheaply, answers at random",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| Following(example2))),
        },
        AgentKind {
            name: "expert",
            summary: "A rule-based expert system, which names the rule that fired",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| Following(expert))),
        },
        AgentKind {
            name: "search",
            summary: "Monte Carlo search: guesses the opponent's cards from their play, and plays each action out as the expert would",
            options: const { &[rollouts_option("1000")] },
            build: |_, options, _| {
                let rollouts = options.integer("rollouts");
                Ok(Blueprint::new(move || search::new(rollouts)))
            },
        },
        NASH,
        adaptive::ADAPTIVE,
    ]
}
