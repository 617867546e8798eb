//! The solution of the match for two, under each [`Variant`] of the rules.
//!
//! [`tree`] lays out a hand, [`walk`] goes through it with every holding at once, and [`one_hand`] learns on it
//! with the [`learner`].
//! [`whole_match`] does so at every score and [`store`]s the result. A [`Book`] opens that or the embedded strategy,
//! and gives a [`Plan`] for each score, from which [`advice`] answers real decisions.

mod advice;
mod book;
mod chances;
mod ending;
pub mod exploit;
mod export;
pub mod fuzzing;
mod hands;
pub mod hiding;
mod kept;
mod last_round;
mod learner;
mod one_hand;
mod opening;
mod plan;
mod reading;
mod replies;
mod settle;
mod spot;
mod store;
#[cfg(test)]
mod tests;
mod thrown;
mod tree;
mod variant;
mod viewpoint;
mod walk;
mod whole_match;

pub use advice::Priced;
pub use book::{Book, Source};
pub use chances::{Chances, Payoffs, Score};
pub use kept::KeptEndings;
pub use one_hand::memory_needed;
pub use plan::Plan;
pub use reading::{Habits, HandSoFar};
pub use store::{Proved, ScoreFile, folder};
pub use variant::{Subgame, Variant};
pub use whole_match::MatchSolver;
