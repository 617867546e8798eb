//! The tools that train learners and tune `heuristic`.

pub mod model;
pub mod schedule;
#[cfg(test)]
mod tests;
mod train;
mod tune;

use manilha_core::lab::Tool;

pub fn tools() -> Vec<Tool> {
    vec![Tool::of::<train::Train>(), Tool::of::<train::Show>(), Tool::of::<tune::Tune>()]
}
