//! A player's statistics before the flop, and the ranges that they stand for.

use manilha_core::Seat;

use super::Parts;
use crate::agents::line::{Line, Response, Tally};
use crate::agents::starters::{ACE, ByStarter, TEN, by_high_card};
use crate::cards::Holding;
use crate::odds::{Starter, ranking};
use crate::rules::{Position, Setup};

/// A kind of decision before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Unraised(Position),
    /// A first decision against one raise.
    Raised {
        in_blinds: bool,
    },
    /// A first decision against several.
    Reraised,
    /// A raise after the player's own call.
    AfterCall,
    /// A re-raise after the player's own raise.
    AfterRaise,
    /// A third or later raise, after the player's own.
    AfterReraise,
}

impl Entry {
    pub const COUNT: usize = 12;

    #[inline]
    pub fn of(line: &Line, seat: Seat, position: Position) -> Entry {
        match line.betting.raises() {
            0 => Entry::Unraised(position),
            3.. if line.raisers.contains(seat) => Entry::AfterReraise,
            _ if line.raisers.contains(seat) => Entry::AfterRaise,
            _ if line.callers.contains(seat) => Entry::AfterCall,
            1 => Entry::Raised { in_blinds: position >= Position::SmallBlind },
            _ => Entry::Reraised,
        }
    }

    pub fn index(self) -> usize {
        match self {
            Entry::Unraised(position) => position as usize,
            Entry::Raised { in_blinds } => 6 + usize::from(in_blinds),
            Entry::Reraised => 8,
            Entry::AfterCall => 9,
            Entry::AfterRaise => 10,
            Entry::AfterReraise => 11,
        }
    }

    /// How often an ordinary player folds, calls and raises.
    fn usual(self) -> [f32; 3] {
        match self {
            Entry::Unraised(Position::BigBlind) => [0.0, 0.85, 0.15],
            Entry::Unraised(Position::Early | Position::Middle) => [0.76, 0.09, 0.15],
            Entry::Unraised(_) => [0.6, 0.15, 0.25],
            Entry::Raised { in_blinds: false } => [0.8, 0.15, 0.05],
            Entry::Raised { in_blinds: true } => [0.7, 0.24, 0.06],
            Entry::Reraised => [0.92, 0.06, 0.02],
            Entry::AfterCall => [0.35, 0.6, 0.05],
            Entry::AfterRaise => [0.45, 0.43, 0.12],
            Entry::AfterReraise => [0.25, 0.45, 0.3],
        }
    }
}

/// Pairs, two big cards, other aces, connected suited cards, other suited cards, and the rest.
const CATEGORIES: usize = 6;

fn category(starter: Starter) -> usize {
    let (high, low) = (starter.high_rank(), starter.low_rank());
    match starter.is_suited() {
        _ if high == low => 0,
        _ if low >= TEN => 1,
        _ if high == ACE => 2,
        true if high - low <= 2 => 3,
        true => 4,
        false => 5,
    }
}

#[derive(Default)]
pub(super) struct Entries {
    tallies: [Tally; Entry::COUNT],
    /// The hands shown after a call, by category.
    called_with: [u64; CATEGORIES],
}

impl Entries {
    pub fn add(&mut self, setup: &Setup, line: &Line, seat: Seat, response: Response) {
        self.tallies[Entry::of(line, seat, setup.position(seat)).index()].add(response);
    }

    pub fn add_call(&mut self, shown: Holding) {
        self.called_with[category(Starter::of(shown))] += 1;
    }

    pub fn seen(&self, entry: Entry) -> u64 {
        self.tallies[entry.index()].seen()
    }

    pub fn frequencies(&self, entry: Entry, parts: Parts) -> [f32; 3] {
        match parts.statistics {
            true => self.tallies[entry.index()].smoothed(entry.usual(), 6.0),
            false => entry.usual(),
        }
    }

    /// How many holdings of each starter the player answers `entry` with. A raise is the top of
    /// the ranking; a call is the best of the rest in each category that it likes.
    pub fn range(&self, entry: Entry, response: Response, parts: Parts) -> ByStarter {
        let share = |entry, response: Response| self.frequencies(entry, parts)[response as usize];
        let reached = match entry {
            Entry::AfterCall => share(Entry::Unraised(Position::Cutoff), Response::Call)
                .max(share(Entry::Raised { in_blinds: false }, Response::Call)),
            Entry::AfterRaise => share(Entry::Unraised(Position::Cutoff), Response::Raise),
            Entry::AfterReraise => share(Entry::Raised { in_blinds: false }, Response::Raise),
            _ => 1.0,
        };
        let holdings = |response| reached * share(entry, response) * Holding::COUNT as f32;
        let order = if parts.ranking { ranking() } else { by_high_card() };
        let none = [0.0; Starter::COUNT];
        let mut raises = none;
        if response == Response::Raise {
            take_best(order, holdings(Response::Raise).max(12.0), &none, &mut raises);
            return raises;
        }
        take_best(order, holdings(Response::Raise), &none, &mut raises);
        let (mut calls, mut wanted) = (none, holdings(Response::Call).max(12.0));
        if parts.categories {
            let shown = self.called_with.map(|count| count as f32 + 2.0);
            let scale = wanted / shown.iter().sum::<f32>();
            let mut quotas = shown.map(|count| count * scale);
            for &starter in order {
                let (quota, index) = (&mut quotas[category(starter)], starter.index());
                calls[index] = quota.min(starter.combinations() as f32 - raises[index]);
                *quota -= calls[index];
            }
            wanted = quotas.iter().sum();
        }
        take_best(order, wanted, &raises, &mut calls);
        if calls == none { raises } else { calls }
    }
}

/// Adds to `range` the best `wanted` holdings that are neither in it nor `taken`.
fn take_best(order: &[Starter], mut wanted: f32, taken: &ByStarter, range: &mut ByStarter) {
    for starter in order {
        if wanted <= 0.0 {
            return;
        }
        let index = starter.index();
        let more = wanted.min(starter.combinations() as f32 - taken[index] - range[index]).max(0.0);
        range[index] += more;
        wanted -= more;
    }
}
