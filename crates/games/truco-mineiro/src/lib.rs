//! Truco Mineiro for two, as in L. A. Digiampietri's class tournament, and its agents.
//!
//! This crate is internal to Manilha.

mod action;
pub mod agents;
mod card;
mod coach;
mod encoding;
mod event;
mod game;
mod info;
mod kit;
mod prospects;
mod rules;
mod solution;
mod state;
mod study;
#[cfg(test)]
mod testing;
mod text;
mod tools;
mod view;

pub use action::Action;
pub use card::{Card, Ranking};
pub use event::Event;
pub use game::TrucoMineiro;
pub use state::{Ending, Hand, LADDER, Move, Phase, Private, Public, State, TARGET};
pub use view::ViewJson;

/// All that one seat may know of a match.
pub type View<'a> = manilha_core::View<'a, TrucoMineiro>;
