//! `cfr`: a blueprint learned by self-play, and exact solves of the later streets of heads-up pots.

mod alike;
mod buckets;
mod game;
mod policy;
mod price;
mod reader;
mod reason;
mod resolve;
mod rollout;
mod smoothing;
mod spot;
mod strategy;
#[cfg(test)]
mod tests;
mod training;

use std::path::Path;
use std::sync::Arc;

use manilha_core::{
    Agent, AgentKind, Blueprint, Decision, Explanation, Fault, Kind, Options, Result, Rng, Setting,
};

use super::situation::Situation;
use crate::Holdem;
use crate::rules::Action;
pub(super) use policy::{Policy, draw};
pub use price::{Appraiser, Price};
pub(super) use reader::Reader;
pub use strategy::{Origin, Strategy};
pub use training::Training;

/// The deals behind the values of a reason in play, and of one piece of advice.
const QUICK_SAMPLES: usize = 1500;
const ADVICE_SAMPLES: usize = 40_000;
/// What a copy's solves may come to hold.
const MEMORY: u64 = 30_000_000;

pub(super) const KIND: AgentKind<Holdem> = AgentKind {
    name: "cfr",
    summary: "Near equilibrium: a blueprint from self-play, and the turn and the river solved in heads-up pots",
    options: &[
        Setting::new(
            "solve",
            Kind::Flag,
            "true",
            "Solve the turn and the river of heads-up pots; false plays the blueprint alone",
        ),
        Setting::optional(
            "blueprint",
            Kind::File,
            "A file that `holdem train` wrote; without it, the built-in blueprint",
        ),
    ],
    build: |_, options, _| {
        let settings = Settings::read(options)?;
        let made = Blueprint::new(move || settings.agent()).memory_estimate(MEMORY);
        match options.is_set("blueprint") {
            true => made.loaded_from(Path::new(options.text("blueprint"))),
            false => Ok(made),
        }
    },
};

pub(super) struct Settings {
    strategy: Arc<Strategy>,
    solves: bool,
}

impl Settings {
    pub fn read(options: &Options) -> Result<Settings> {
        let strategy = match options.is_set("blueprint") {
            true => Arc::new(Strategy::read(Path::new(options.text("blueprint")))?),
            false => Strategy::embedded(),
        };
        Ok(Settings { strategy, solves: options.flag("solve") })
    }

    pub fn reader(&self) -> Reader {
        Reader::new(Arc::clone(&self.strategy), self.solves)
    }

    fn agent(&self) -> Cfr {
        Cfr { reader: self.reader(), advises: false }
    }

    /// It names its likeliest action, and takes longer over the values.
    pub fn adviser(&self) -> Cfr {
        Cfr { advises: true, ..self.agent() }
    }
}

pub(super) struct Cfr {
    reader: Reader,
    advises: bool,
}

impl Cfr {
    /// The built-in blueprint, with no solves.
    pub fn blueprint_alone() -> Cfr {
        Settings { strategy: Strategy::embedded(), solves: false }.agent()
    }

    pub fn choose(&mut self, now: Situation<'_>, rng: &mut Rng) -> Action {
        let (actions, shares) = if self.reader.solves(now.table) {
            let policy = self.reader.read_for(now.table, now.seat, now.holding, None).policy;
            (policy.actions, policy.shares[now.holding.index()])
        } else {
            self.reader.blueprint(now.table, now.seat, now.holding)
        };
        let likeliest =
            |best: usize, place: usize| if shares[place] > shares[best] { place } else { best };
        actions[if self.advises {
            (0..actions.len()).fold(0, likeliest)
        } else {
            draw(&shares, rng.unit())
        }]
    }

    pub fn explain(&mut self, now: Situation<'_>, chosen: Action) -> Explanation {
        let reading = self.reader.read_for(now.table, now.seat, now.holding, None);
        let luck = Rng::named(0, "holdem-reason");
        let samples = if self.advises { ADVICE_SAMPLES } else { QUICK_SAMPLES };
        reason::explain(&self.reader.strategy, now, &reading, chosen, samples, luck)
    }
}

impl Agent<Holdem> for Cfr {
    fn act(&mut self, decision: &mut Decision<'_, Holdem>) -> Result<Action, Fault> {
        let now = Situation::of(decision);
        let action = self.choose(now, decision.rng);
        decision.explain(|| self.explain(now, action));
        Ok(action)
    }

    fn reads_legal(&self) -> bool {
        false
    }
}
