//! What the commands, the games' tools and their studies share.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

pub mod capacity;
mod console;
mod interrupt;
mod lab;
mod pseudonyms;
mod registry;
mod study;
mod tool;
pub mod web;

pub use console::{Console, Stream, safe};
pub use interrupt::say_if_cut_short;
pub use lab::Lab;
pub use pseudonyms::{Anonymous, Pseudonyms};
pub use registry::{GameLab, Registry};
pub use study::{Study, StudyRun};
pub use tool::{RuleFlags, Tool, ToolArguments};

manilha_core::messages!();
