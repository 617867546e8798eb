//! The lab of Hold'em: its tracker, tools and study.
//!
//! This crate is internal to Manilha.

mod prices;
mod study;
mod tools;
pub mod tracker;
mod web;

use manilha_arena::Analysis;
use manilha_holdem::Holdem;
use manilha_lab::GameLab;

#[doc(hidden)]
pub use tools::filters::is_filter;

manilha_core::messages!();

pub fn lab() -> GameLab<Holdem> {
    GameLab {
        tools: tools::all(),
        study: Some(study::STUDY),
        web: Some(web::web()),
        analysis: Analysis {
            measure: |game, players| Some(Box::new(tracker::RunTracker::new(game, players))),
            ..Analysis::default()
        },
    }
}
