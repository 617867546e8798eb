//! The built-in players.

mod call;

use manilha_core::{AgentKind, Blueprint, Uniform};

use crate::Holdem;

pub(crate) fn all() -> Vec<AgentKind<Holdem>> {
    vec![
        AgentKind {
            name: "random",
            summary: "Picks any listed action: fold, check or call, the smallest raise, or all-in",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| Uniform)),
        },
        AgentKind {
            name: "call",
            summary: "Always checks or calls",
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| call::Caller)),
        },
    ]
}
