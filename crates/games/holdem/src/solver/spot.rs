//! A spot: the board, the chips, the two ranges and the sizes of the bets.

use std::str::FromStr;

use manilha_core::{Error, Result, Text, t};

use super::tree::{Node, Tree};
use crate::cards::Board;
use crate::odds::Range;
use crate::rules::{Action, Chips, Street};

/// The players' names, in the order in which they act on every street.
pub const PLAYERS: [&str; 2] = ["oop", "ip"];

pub(super) const MAX_AMOUNT: Chips = 1_000_000_000;
/// With deeper stacks, rounding in the largest pots would drown the first one.
const MAX_POTS_BEHIND: Chips = 1000;
const MAX_SIZES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub board: Board,
    /// Before any bet of this street.
    pub pot: Chips,
    /// What each player has behind, before any bet of this street.
    pub stack: Chips,
    /// In the order of [`PLAYERS`].
    pub ranges: [Range; 2],
    /// For the flop, the turn and the river. Both players check a street that has none.
    pub sizes: [Option<Sizes>; 3],
    /// The actions really taken on this street. A bet or a raise among them joins the tree, whatever the sizes.
    pub line: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sizes {
    pub bets: Vec<Size>,
    pub raises: Vec<Size>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    /// A share of the pot, on top of a call and with the call in the pot.
    Pot(f64),
    /// For a raise: this many times the opponent's total on the street.
    Times(f64),
    AllIn,
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size> {
        let plain = text.trim().to_ascii_lowercase().replace(',', ".");
        let before = |unit: char| plain.strip_suffix(unit)?.trim_end().parse::<f64>().ok();
        let size = match &*plain {
            "all-in" | "allin" | "all in" => Some(Size::AllIn),
            _ => before('%').map(|part| Size::Pot(part / 100.0)).or(before('x').map(Size::Times)),
        };
        size.ok_or_else(|| Error::input(t!("solver-bad-size", text)))
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Size::Pot(share) => write!(out, "{}%", (share * 100.0) as f32),
            Size::Times(times) => write!(out, "{times}x"),
            Size::AllIn => out.write_str("all-in"),
        }
    }
}

impl Size {
    pub(crate) fn check(self, is_raise: bool) -> Result<()> {
        let size = self.to_string();
        Err(Error::input(match self {
            Size::Pot(part) | Size::Times(part) if !part.is_finite() || part <= 0.0 => {
                t!("solver-bad-size", text = size)
            }
            Size::Times(_) if !is_raise => t!("solver-bet-in-times", size),
            Size::Times(..2.0) => t!("solver-small-raise", size),
            _ => return Ok(()),
        }))
    }

    /// The player's total on the street, before the tree makes it legal.
    fn total(self, node: &Node) -> Chips {
        let facing = node.bets[1 - node.player];
        let total = match self {
            Size::Pot(share) => facing as f64 + share * (node.pot + node.to_call()) as f64,
            Size::Times(times) => times * facing as f64,
            Size::AllIn => f64::INFINITY,
        };
        // A half rounds up, even where 0.35 × 90 falls just short of it in binary.
        (total + 1e-6).round() as Chips
    }
}

impl Spot {
    /// The streets still to be played, with their sizes.
    pub fn streets(&self) -> impl Iterator<Item = (Street, Option<&Sizes>)> {
        let all = Street::ALL[1..].iter().copied().zip(self.sizes.iter().map(Option::as_ref));
        all.filter(|(street, _)| street.board_cards() >= self.board.len())
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.board.len() < 3 || self.board.set().len() < self.board.len() {
            return Err(Error::input(t!("solver-no-board")).at("board"));
        }
        for (key, chips) in [("pot", self.pot), ("stack", self.stack)] {
            if !(1..=MAX_AMOUNT).contains(&chips) {
                return Err(bad_chips(&chips.to_string()).at(key));
            }
        }
        if self.stack > MAX_POTS_BEHIND * self.pot {
            let most = Text::count(MAX_POTS_BEHIND as u64);
            return Err(Error::input(t!("solver-deep-stack", most)).at("stack"));
        }
        for (street, sizes) in self.streets() {
            let Some(Sizes { bets, raises }) = sizes else { continue };
            for (key, sizes, is_raise) in [("bets", bets, false), ("raises", raises, true)] {
                let checked = match sizes.len() {
                    0..=MAX_SIZES => sizes.iter().try_for_each(|size| size.check(is_raise)),
                    _ => Err(Error::input(t!("solver-many-sizes", most = MAX_SIZES))),
                };
                checked.map_err(|error| error.at(format!("{street}.{key}")))?;
            }
        }
        Ok(())
    }

    pub(super) fn tree(&self) -> Result<Tree> {
        let streets: Vec<Option<&Sizes>> = self.streets().map(|(_, sizes)| sizes).collect();
        let totals = |round: usize, node: &Node| {
            let sizes = streets[round].iter();
            let sizes = sizes.flat_map(|it| if node.raises == 0 { &it.bets } else { &it.raises });
            sizes.map(|size| size.total(node)).collect()
        };
        Tree::new(self.pot, self.stack, streets.len(), &self.line, &totals)
    }
}

pub(super) fn bad_chips(given: &str) -> Error {
    Error::input(t!("solver-bad-chips", given, most = Text::count(MAX_AMOUNT as u64)))
}
