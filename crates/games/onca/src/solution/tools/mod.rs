//! The commands under `manilha onca` that make, read and check the solution.

mod probe;
mod prove;
mod solve;
mod verify;

use manilha_core::Result;
use manilha_core::lab::{Lab, RuleFlags, Tool};

use crate::Onca;

pub fn all() -> [Tool; 4] {
    [
        Tool::of::<solve::Solve>(),
        Tool::of::<probe::Probe>(),
        Tool::of::<verify::Verify>(),
        Tool::of::<prove::Prove>(),
    ]
}

/// The game under `rules`, with a warning if they hold a draw that exact values leave out.
fn solved_game(rules: &RuleFlags, lab: &dyn Lab) -> Result<Onca> {
    let (game, usual): (Onca, Onca) = (rules.game()?, RuleFlags::default().game()?);
    if game.repetition || game.max_turns < usual.max_turns {
        lab.warn("exact values take no account of the rules 'repetition' and 'max-turns'");
    }
    Ok(game)
}
