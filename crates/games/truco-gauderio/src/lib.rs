//! Truco Gaudério: the rules, hand strength, deception, and agents that play from remembered cases.
//!
//! This crate is internal to Manilha.

mod action;
mod agents;
mod card;
pub mod cases;
mod cfr;
mod deception;
mod encoding;
mod event;
mod game;
mod info;
mod odds;
mod rules;
mod study;
pub mod teach;
mod text;
mod tools;
mod view;

pub use action::{Action, Bet, Phase};
pub use card::{Card, Hand};
pub use cfr::fuzzing;
pub use event::Event;
pub use rules::{Claim, Deed, Private, Public, State, Step, TrucoGauderio};
pub use view::ViewJson;

pub type View<'a> = manilha_core::View<'a, TrucoGauderio>;
type Decision<'a> = manilha_core::Decision<'a, TrucoGauderio>;
