//! Statistics of how each player plays, for reports and for agents alike.

mod all_in;
mod counts;
mod ledger;
mod run;
pub mod tables;
#[cfg(test)]
mod tests;

pub use all_in::all_in_equity;
pub use counts::{Counts, Profile, Rate, count_hand};
pub use ledger::{Account, Ledger, Statistics, Winnings};
pub use run::RunTracker;
pub(crate) use run::follow_chips;

use crate::game::Event;
use crate::rules::{MAX_SEATS, Table};

/// Follows a table from its events, and keeps a profile of each seat.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    /// The hand in play; after [`Event::End`], the finished hand with the cards that were shown.
    pub table: Table,
    /// By seat, over the finished hands.
    pub profiles: [Profile; MAX_SEATS],
}

impl Tracker {
    pub fn observe(&mut self, event: &Event) {
        self.table.follow(event);
        if matches!(event, Event::End { .. }) {
            for (seat, counts) in count_hand(&self.table).iter().enumerate() {
                self.profiles[seat].add(self.table.setup().position(seat), counts);
            }
        }
    }
}
