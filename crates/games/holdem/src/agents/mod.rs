//! The built-in players.

mod anti_redux;
mod briefing;
mod call;
pub mod cfr;
mod chump;
mod draws;
mod essential;
mod flock;
pub mod lbr;
mod line;
mod past;
mod portrait;
mod ranges;
mod redux;
mod scenarios;
mod search;
mod simple;
mod situation;
mod starters;
#[cfg(test)]
mod tests;

use manilha_core::{Agent, AgentKind, Blueprint, Context, Options, Result, Spec, Uniform};

pub use essential::Model as EssentialModel;
pub use past::{Learner, Past};

use crate::Holdem;
use crate::history::Summary;

pub fn all() -> Vec<AgentKind<Holdem>> {
    let plain = |name, summary, build| AgentKind { name, summary, options: &[], build };
    vec![
        plain(
            "random",
            "Picks any listed action: fold, check or call, the smallest raise, or all-in",
            |_, _, _| Ok(Blueprint::new(|| Uniform)),
        ),
        plain("call", "Always checks or calls", |_, _, _| Ok(Blueprint::new(|| call::Caller))),
        plain("flock", "Calls until the river, and goes on there with a strong hand", |_, _, _| {
            Ok(Blueprint::new(|| flock::Flock))
        }),
        plain("chump", "Loose and erratic; its bets follow its strength", |_, _, _| {
            Ok(Blueprint::new(chump::Chump::default))
        }),
        plain("simple", "Fixed starting hands, then strength, potential and chance", |_, _, _| {
            Ok(Blueprint::new(|| simple::Simple))
        }),
        plain("renegado", "redux with one rule for every street after the flop", |_, _, _| {
            Ok(Blueprint::new(|| redux::Redux::RENEGADO))
        }),
        plain("redux", "The thesis's rule-based agent: tight, and never bluffs", |_, _, _| {
            Ok(Blueprint::new(|| redux::Redux::REDUX))
        }),
        plain("anti-redux", "Bullies players who fold too much, as redux does", |_, _, _| {
            Ok(Blueprint::new(|| anti_redux::AntiRedux))
        }),
        AgentKind {
            name: "essential",
            summary: "The thesis's learner: searches a tree of each opponent's habits",
            options: essential::OPTIONS,
            build: |_, options, _| essential::blueprint(options),
        },
        plain(
            "ranges",
            "Learns each opponent, follows its range through the hand, and sizes its bets by value",
            |_, _, _| Ok(Blueprint::new(|| ranges::Ranges::new(Vec::new())).learning(true)),
        ),
        cfr::KIND,
    ]
}

/// The agent that `spec` names, knowing its opponents from `past`. An agent that does not learn
/// reads nothing, and comes with no summary.
pub fn acquainted(
    game: &Holdem,
    spec: &str,
    context: &Context,
    past: &Past<'_>,
) -> Result<(Box<dyn Agent<Holdem>>, Option<Summary>)> {
    let blueprint = Blueprint::from_spec(game, spec, context)?;
    let Spec { name, options } = Spec::parse(spec)?;
    Ok(match &*name.to_ascii_lowercase() {
        "cfr" => {
            let options = Options::parse("option", cfr::KIND.options, &options)?;
            (Box::new(cfr::Settings::read(&options)?.adviser()), None)
        }
        _ if past.paths.is_empty() => {
            blueprint.warnings().iter().for_each(|warning| (past.warn)(warning));
            (blueprint.make(), None)
        }
        "essential" => {
            let options = Options::parse("option", essential::OPTIONS, &options)?;
            let (agent, summary) = essential::acquainted(&options, past)?;
            (Box::new(agent), Some(summary))
        }
        "ranges" => {
            let recalled = past.recall(0)?;
            (Box::new(ranges::Ranges::new(recalled.seated)), Some(recalled.summary))
        }
        _ => (blueprint.make(), None),
    })
}
