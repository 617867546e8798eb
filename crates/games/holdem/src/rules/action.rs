//! Streets, actions and their notation.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::Serialize;

use super::{Chips, MAX_CHIPS};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Street {
    #[default]
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    pub const ALL: [Street; 4] = [Street::Preflop, Street::Flop, Street::Turn, Street::River];

    /// The river is followed by itself.
    #[inline]
    pub fn next(self) -> Street {
        match self {
            Street::Preflop => Street::Flop,
            Street::Flop => Street::Turn,
            Street::Turn | Street::River => Street::River,
        }
    }

    /// How many cards the board has in this street.
    #[inline]
    pub fn board_cards(self) -> usize {
        if self == Street::Preflop { 0 } else { self as usize + 2 }
    }
}

impl fmt::Display for Street {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["preflop", "flop", "turn", "river"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Fold,
    Check,
    Call,
    /// A bet or a raise, to this total for the street.
    Raise(Chips),
}

impl manilha_core::Action for Action {
    #[inline]
    fn code(self) -> u64 {
        // Fold is 0, check 1 and call 2. A `match` would put a jump table into every move.
        let Action::Raise(total) = self else {
            return u64::from(self != Action::Fold) + u64::from(self == Action::Call);
        };
        3 + total as u64
    }

    fn from_code(code: u64) -> Option<Action> {
        match code {
            0 => Some(Action::Fold),
            1 => Some(Action::Check),
            2 => Some(Action::Call),
            _ => (code - 3 <= MAX_CHIPS as u64).then(|| Action::Raise((code - 3) as Chips)),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Fold => out.write_str("fold"),
            Action::Check => out.write_str("check"),
            Action::Call => out.write_str("call"),
            Action::Raise(total) => write!(out, "raise {total}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Action, ()> {
        let lower = text.to_ascii_lowercase();
        match *lower.split_whitespace().take(4).collect::<Vec<_>>() {
            ["fold"] => Ok(Action::Fold),
            ["check"] => Ok(Action::Check),
            ["call"] => Ok(Action::Call),
            ["raise" | "bet", total] | ["raise", "to", total] => {
                // Programs that work in floating point write a whole total as 300.0.
                total.strip_suffix(".0").unwrap_or(total).parse().map(Action::Raise).map_err(drop)
            }
            _ => Err(()),
        }
    }
}

/// An action as it was played, with what the player faced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub seat: u8,
    pub street: Street,
    pub action: Action,
    /// The chips that the action added.
    pub paid: Chips,
    /// What a call would have cost.
    pub to_call: Chips,
    /// The pot before the action, the street's bets included.
    pub pot: Chips,
    /// Bets and raises in the street before the action.
    pub raises: u8,
    pub all_in: bool,
}

impl Move {
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat.into()
    }
}
