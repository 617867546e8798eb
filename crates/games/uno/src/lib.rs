//! Uno: its rules, its agents, their training, and the study of Harmendani and Zanetti's Q-learner.
//!
//! This crate is internal to Manilha: depend on `manilha`.

mod action;
mod agents;
mod card;
mod encoding;
mod event;
mod evidence;
mod game;
mod rules;
mod sampler;
mod seatings;
mod state;
mod study;
#[cfg(test)]
mod tests;
mod training;
mod view;

pub use rules::Uno;
pub use training::model::Model;
