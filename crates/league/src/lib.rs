//! A term's ladder: the roster, the students' submissions, and their ratings. It names no game.
//!
//! This crate is internal to Manilha.

mod anchors;
mod database;
mod final_run;
mod ladder;
mod league;
mod members;
pub mod rating;
pub mod roster;
mod rounds;
mod schedule;
mod seal;
pub mod secret;
mod standings;
pub mod time;
pub mod upload;
mod verdict;
mod versions;

pub use final_run::FinalStanding;
pub use ladder::Ladder;
pub use league::{League, Setup, Term, is_league};
pub use members::Member;
pub use rounds::{OwnFault, OwnRound};
pub use standings::{Rated, Standings, Unrated};
pub use verdict::Status;
pub use versions::Version;

manilha_core::messages!();
