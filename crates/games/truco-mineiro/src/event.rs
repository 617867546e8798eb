use manilha_core::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Card;
use crate::view::Held;

/// Something that happened. Seats are 0 and 1, and scores are listed by seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    /// A hand begins.
    Hand {
        /// From 1.
        number: u32,
        /// Who leads its first round.
        leader: Seat,
        scores: [u8; 2],
        /// The turned card under `manilhas=vira`, and otherwise null.
        #[schemars(with = "Option<String>")]
        vira: Option<Card>,
    },
    /// Your cards, from the weakest.
    Dealt { seat: Seat, cards: Vec<Held> },
    /// A card is played face up.
    Play {
        seat: Seat,
        #[schemars(with = "String")]
        card: Card,
        strength: u8,
    },
    /// A card is played face down.
    Hide {
        seat: Seat,
        /// Null unless it is yours.
        #[schemars(with = "Option<String>")]
        card: Option<Card>,
    },
    /// A player asks to raise the stake to 3, 6, 9 or 12, which accepts any raise before it.
    Raise { seat: Seat, stake: u8 },
    /// A player accepts a raise or a mão de onze, and the hand is now worth `stake`.
    Accept { seat: Seat, stake: u8 },
    /// A player gives up the hand.
    Fold { seat: Seat },
    /// A round ends.
    Round {
        /// From 1 to 3.
        number: usize,
        /// Null for a tie.
        winner: Option<Seat>,
    },
    /// A hand ends.
    Score {
        /// Null after three ties.
        winner: Option<Seat>,
        points: u8,
        cause: Cause,
        scores: [u8; 2],
    },
    /// The match ends.
    Match {
        winner: Seat,
        scores: [u8; 2],
        /// Whether the loser lost by a fault.
        forfeit: bool,
    },
}

/// What ended a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Rounds,
    Fold,
}
