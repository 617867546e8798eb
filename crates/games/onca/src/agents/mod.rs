//! The built-in players.

mod engine;
mod functions;
mod minimax;
#[cfg(test)]
pub(crate) mod testing;

use manilha_core::{AgentKind, Blueprint, Uniform};

use crate::Onca;

pub const DIFFICULTIES: &[&str] =
    &["random", "minimax:eval=fo2,depth=3", "engine:nodes=100", "engine:nodes=1000000", "perfect"];

const RANDOM: AgentKind<Onca> = AgentKind {
    name: "random",
    summary: "Any legal move",
    options: &[],
    build: |_, _, _| Ok(Blueprint::new(|| Uniform)),
};

pub fn all() -> Vec<AgentKind<Onca>> {
    vec![RANDOM, minimax::KIND, engine::KIND, crate::solution::perfect::KIND]
}
