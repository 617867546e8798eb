//! Truco Mineiro for two, as in L. A. Digiampietri's class tournament, and its agents.
//!
//! This crate is internal to Manilha.

mod action;
mod agents;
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
pub use card::Card;
use card::Ranking;
pub use event::Event;
pub use game::TrucoMineiro;
pub use solution::fuzzing;
use state::{Hand, LADDER, Move, Private, State, TARGET};
pub use state::{Phase, Public};
use view::ViewJson;

/// All that one seat may know of a match.
pub type View<'a> = manilha_core::View<'a, TrucoMineiro>;
