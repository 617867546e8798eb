//! No-limit Texas Hold'em: its rules, odds, hand histories, tracker, agents and tools.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

mod agents;
pub mod cards;
pub mod game;
pub mod history;
pub mod odds;
pub mod rules;
mod study;
mod tools;
pub mod tracker;

pub use game::Holdem;
