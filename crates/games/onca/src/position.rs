//! Where the pieces stand, and whose turn it is.

use std::fmt::{self, Display};
use std::str::FromStr;

use manilha_core::{Error, Result, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{self, ALL, POINTS, Point, only, points};
use crate::{Captures, Move};

pub const DOGS: u32 = 14;
pub const CAPTURES_TO_WIN: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Jaguar,
    Dogs,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Jaguar, Self::Dogs];

    #[inline]
    pub fn of_seat(seat: Seat) -> Self {
        if seat == 0 { Self::Jaguar } else { Self::Dogs }
    }

    #[inline]
    pub fn seat(self) -> Seat {
        self as Seat
    }

    #[inline]
    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Jaguar { Self::Dogs } else { Self::Jaguar }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Jaguar { "jaguar" } else { "dogs" }
    }
}

/// One jaguar and 9 to 14 dogs, each on a point of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    dogs: u32,
    jaguar: Point,
    /// Follows from `dogs`; kept because searches ask at every node.
    captured: u8,
    to_move: Side,
}

impl Position {
    pub const START: Self =
        Self { dogs: 0x7fff & !only(12), jaguar: 12, captured: 0, to_move: Side::Jaguar };

    /// `dogs` is a set of points.
    pub fn new(dogs: u32, jaguar: Point, to_move: Side) -> Result<Self> {
        let (count, fewest) = (dogs.count_ones(), DOGS - CAPTURES_TO_WIN);
        if usize::from(jaguar) >= POINTS || dogs & !ALL != 0 || dogs & only(jaguar) != 0 {
            return Err(Error::input("each piece needs a point of its own, from 0 to 30"));
        }
        if count > DOGS {
            return Err(Error::input(format!("it has {count} dogs, and the game has only {DOGS}")));
        }
        if count < fewest {
            return Err(Error::input(format!(
                "it has {count} dogs, and the game ends as soon as {fewest} are left"
            )));
        }
        Ok(Self { dogs, jaguar, captured: (DOGS - count) as u8, to_move })
    }

    /// The set of the dogs' points.
    #[inline(always)]
    pub fn dogs(self) -> u32 {
        self.dogs
    }

    #[inline(always)]
    pub fn jaguar(self) -> Point {
        self.jaguar
    }

    #[inline(always)]
    pub fn to_move(self) -> Side {
        self.to_move
    }

    /// How many dogs the jaguar has taken.
    #[inline(always)]
    pub fn captured(self) -> u32 {
        self.captured.into()
    }

    /// The set of empty points.
    #[inline(always)]
    pub fn empty(self) -> u32 {
        ALL & !(self.dogs | only(self.jaguar))
    }

    /// The points that the jaguar can step to.
    #[inline(always)]
    pub fn steps(self) -> u32 {
        board::neighbours(self.jaguar) & !self.dogs
    }

    /// The points that the jaguar can reach with one jump.
    #[inline(always)]
    pub fn landings(self) -> u32 {
        let hurdles = points(board::hurdles(self.jaguar) & self.dogs);
        hurdles.fold(0, |behind, dog| behind | board::beyond(self.jaguar, dog)) & !self.dogs
    }

    /// The side that has won here, if any. The dogs always have a move.
    #[inline(always)]
    pub fn winner(self) -> Option<Side> {
        if self.captured() >= CAPTURES_TO_WIN {
            Some(Side::Jaguar)
        } else if self.to_move == Side::Jaguar && self.steps() == 0 && self.landings() == 0 {
            Some(Side::Dogs)
        } else {
            None
        }
    }

    /// The position after a legal move.
    #[inline]
    #[must_use]
    pub fn after(self, played: Move) -> Self {
        match self.to_move {
            Side::Dogs => self.after_dog_step(played.from(), played.first_stop()),
            Side::Jaguar if played.is_jump() => played.path().skip(1).fold(self, Self::after_jump),
            Side::Jaguar => self.after_jaguar_step(played.first_stop()),
        }
    }

    #[inline(always)]
    pub(crate) fn after_dog_step(self, from: Point, to: Point) -> Self {
        Self { dogs: self.dogs ^ only(from) ^ only(to), to_move: Side::Jaguar, ..self }
    }

    #[inline(always)]
    pub(crate) fn after_jaguar_step(self, to: Point) -> Self {
        Self { jaguar: to, to_move: Side::Dogs, ..self }
    }

    #[inline(always)]
    pub(crate) fn after_jump(self, to: Point) -> Self {
        let dogs = self.dogs ^ board::between(self.jaguar, to);
        Self { dogs, jaguar: to, captured: self.captured + 1, to_move: Side::Dogs }
    }

    /// The legal moves, in the order of [`Position::each_move`].
    pub fn moves(self, captures: Captures) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(captures, |legal, _| moves.push(legal));
        moves
    }

    #[must_use]
    pub fn mirrored(self) -> Self {
        let dogs = points(self.dogs).map(board::mirror).map(only).sum();
        Self { dogs, jaguar: board::mirror(self.jaguar), ..self }
    }

    /// A number of 38 bits that no other position has.
    #[inline(always)]
    pub fn key(self) -> u64 {
        u64::from(self.dogs) | u64::from(self.jaguar) << 32 | (self.to_move as u64) << 37
    }

    /// `c`, `o` or `.`.
    pub fn letter(self, point: Point) -> char {
        match point {
            _ if point == self.jaguar => 'o',
            _ if self.dogs & only(point) != 0 => 'c',
            _ => '.',
        }
    }

    fn read(text: &str) -> Result<Self> {
        let words: Vec<&str> = text.split_whitespace().take(3).collect();
        let [letters, side] = words[..] else {
            return Err(Error::input(format!(
                "write {POINTS} letters, a space and the side to move, as in '{}'",
                Self::START
            )));
        };
        let length = letters.chars().count();
        if length != POINTS {
            return Err(Error::input(format!(
                "it has {length} points, and the board has {POINTS}"
            )));
        }
        let (mut dogs, mut jaguars) = (0, 0_u32);
        for (point, letter) in (0..).zip(letters.chars()) {
            match letter {
                'c' | 'C' => dogs |= only(point),
                'o' | 'O' => jaguars |= only(point),
                '.' => {}
                _ => {
                    return Err(Error::input(format!(
                        "point {point} is {letter:?}, not c (a dog), o (the jaguar) or . (empty)"
                    )));
                }
            }
        }
        if jaguars.count_ones() != 1 {
            return Err(Error::input(format!("it has {} jaguars, not one", jaguars.count_ones())));
        }
        let to_move = match side {
            "o" | "O" => Side::Jaguar,
            "c" | "C" => Side::Dogs,
            _ => return Err(Error::input("the side to move must be o (jaguar) or c (dogs)")),
        };
        Self::new(dogs, jaguars.trailing_zeros() as Point, to_move)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text).map_err(|error| {
            let shown: String = text.trim().chars().take(2 * POINTS).collect();
            error.at(format!("position '{}'", shown.escape_debug()))
        })
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        points(ALL).try_for_each(|point| write!(out, "{}", self.letter(point)))?;
        out.write_str(if self.to_move == Side::Jaguar { " o" } else { " c" })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_start_is_read_and_written() {
        let text = "ccccccccccccocc................ o";
        assert_eq!(Position::START.to_string(), text);
        assert_eq!(format!(" {}\r\n", text.to_uppercase()).parse().ok(), Some(Position::START));
    }

    #[test]
    fn a_bad_position_is_refused_with_its_cause() {
        for (text, cause) in [
            ("ccccccccccccocc................", "the side to move"),
            ("ccccccccccccocc............... o", "30 points"),
            ("ccccccccccccocc...é............ o", "point 18 is 'é'"),
            ("cccccccccccc.cc................ o", "0 jaguars"),
            ("ccccccccccccocco............... o", "2 jaguars"),
            ("ccccccccccccoccc............... o", "15 dogs"),
            ("cccccccc....o.................. o", "8 dogs"),
            ("ccccccccccccocc................ x", "o (jaguar) or c (dogs)"),
        ] {
            let message = text.parse::<Position>().unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
