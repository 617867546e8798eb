//! Statistics of how each player plays.

mod all_in;
mod board_sample;
mod counts;
mod filter;
mod ledger;
mod run;
pub(crate) mod tables;
#[cfg(test)]
mod tests;

pub(crate) use all_in::all_in_equity;
pub(crate) use counts::{Counts, Stat, count_hand};
pub(crate) use filter::Filter;
pub use ledger::Ledger;
pub(crate) use ledger::{Account, Statistics, Winnings};
pub(crate) use run::{RunTracker, follow_chips};
