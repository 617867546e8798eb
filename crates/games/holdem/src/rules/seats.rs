//! Sets of seats, and the names of the positions round the table.

use std::{fmt, ops};

/// A set of seats.
// With 16 bits, the compiler reads two neighbouring sets at once, which stalls just after one is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u32);

impl Seats {
    pub const NONE: Seats = Seats(0);

    /// Every seat of a table of `count`.
    #[inline]
    pub const fn all(count: usize) -> Seats {
        Seats((1 << count) - 1)
    }

    #[inline]
    pub const fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub const fn with(self, seat: usize) -> Seats {
        Seats(self.0 | 1 << seat)
    }

    #[inline]
    pub const fn without(self, seat: usize) -> Seats {
        Seats(self.0 & !(1 << seat))
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds two seats or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The first of these seats to the left of `seat`, which itself comes last.
    #[inline]
    pub fn next_after(self, seat: usize) -> Option<usize> {
        let later = self.0 & (!1 << seat);
        let pool = if later != 0 { later } else { self.0 };
        (pool != 0).then(|| pool.trailing_zeros() as usize)
    }

    /// From the lowest seat.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            lowest
        })
    }

    /// Round the table from the left of `seat`.
    #[inline]
    pub fn iter_after(mut self, seat: usize) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let next = self.next_after(seat)?;
            self = self.without(next);
            Some(next)
        })
    }

    /// Those of these seats that pass the test.
    #[inline]
    pub fn filter(self, mut keep: impl FnMut(usize) -> bool) -> Seats {
        self.iter().fold(Seats::NONE, |kept, seat| Seats(kept.0 | u32::from(keep(seat)) << seat))
    }
}

impl ops::BitAnd for Seats {
    type Output = Seats;

    #[inline]
    fn bitand(self, other: Seats) -> Seats {
        Seats(self.0 & other.0)
    }
}

/// Where a seat stands in the order of play. With six seats there is one of each; smaller tables
/// lose `Early` first, and larger ones have several `Early` and `Middle` seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Position {
    Early,
    Middle,
    Cutoff,
    /// Heads-up, this is also the small blind.
    Button,
    SmallBlind,
    BigBlind,
}

impl Position {
    pub const ALL: [Position; 6] = [
        Position::Early,
        Position::Middle,
        Position::Cutoff,
        Position::Button,
        Position::SmallBlind,
        Position::BigBlind,
    ];

    /// The position of a seat that posts no blind, `distance` seats to the right of the button.
    pub(super) fn before_button(distance: usize, seats: usize) -> Position {
        match distance {
            0 => Position::Button,
            1 => Position::Cutoff,
            2 => Position::Middle,
            3 if seats > 7 => Position::Middle,
            _ => Position::Early,
        }
    }

    pub fn abbreviation(self) -> &'static str {
        ["EP", "MP", "CO", "BTN", "SB", "BB"][self as usize]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names = ["early", "middle", "cutoff", "button", "small blind", "big blind"];
        out.write_str(names[*self as usize])
    }
}
