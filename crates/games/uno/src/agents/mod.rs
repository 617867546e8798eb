//! The built-in agents.

mod baseline;
mod expert;

use manilha_core::{AgentKind, Blueprint};

use crate::Uno;
use baseline::Random;
pub use baseline::Strategy;
use expert::Expert;

macro_rules! fixed {
    ($name:expr, $summary:literal, $agent:expr) => {
        AgentKind {
            name: $name,
            summary: $summary,
            options: &[],
            build: |_, _, _| Ok(Blueprint::new(|| $agent)),
        }
    };
}

pub fn all() -> Vec<AgentKind<Uno>> {
    vec![
        fixed!("random", "Any playable card, and any colour", Random),
        fixed!("offensive", "The card worth most points", Strategy::Offensive),
        fixed!("defensive", "The card worth fewest points", Strategy::Defensive),
        fixed!(
            "by-colour",
            "The colour seen most in the discards and its hand",
            Strategy::ByColour
        ),
        fixed!(
            "by-number",
            "The number seen most in the discards and its hand",
            Strategy::ByNumber
        ),
        fixed!("expert", "The paper's opponent: one of the four above, by rule", Expert),
    ]
}
