//! The built-in players.

use manilha_core::{AgentKind, Blueprint, Uniform};

use crate::Onca;

pub const DIFFICULTIES: &[&str] = &["random"];

pub fn all() -> Vec<AgentKind<Onca>> {
    vec![
        AgentKind {
            name: "random",
            summary: "Any legal move",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| Uniform)),
        },
        crate::solution::perfect::KIND,
    ]
}
