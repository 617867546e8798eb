//! What happens, as data and as sentences.

use manilha_core::Seat;
use schemars::JsonSchema;
use serde::Serialize;

use crate::card::{Card, Cards, Colour};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A seat got its seven cards. Only that seat is told.
    Dealt {
        seat: Seat,
        #[schemars(with = "Vec<String>")]
        cards: Cards,
    },
    /// The first card of a deal was turned.
    Turned {
        #[schemars(with = "String")]
        card: Card,
    },
    /// A seat named the colour of a wild that was turned first.
    Named { seat: Seat, colour: Colour },
    /// A seat played a card.
    Played {
        seat: Seat,
        #[schemars(with = "String")]
        card: Card,
        /// The colour now in force, if any.
        colour: Option<Colour>,
        /// How many cards the seat still holds.
        cards_left: u8,
    },
    /// A seat drew cards.
    Drew {
        seat: Seat,
        count: u8,
        /// The cards, for the seat that drew them; null for the others.
        #[schemars(with = "Option<Vec<String>>")]
        cards: Option<Cards>,
        /// Whether a draw card or a challenge made it draw.
        penalty: bool,
    },
    /// A seat ended its turn without playing.
    Passed { seat: Seat },
    /// The discards under the top card became the pile.
    Reshuffled,
    /// A seat challenged a wild draw four.
    Challenged {
        seat: Seat,
        accused: Seat,
        /// Whether the accused held a card of the colour in force.
        caught: bool,
    },
    /// A seat left the match through a fault. Its cards went into the pile.
    Left { seat: Seat },
    /// A deal ended.
    #[serde(rename = "end")]
    DealOver {
        /// Null for a draw.
        winner: Option<Seat>,
        /// What the cards in the other hands were worth.
        points: u32,
        /// The winner's points in the match so far.
        score: u32,
    },
}

pub fn list(cards: Cards) -> String {
    cards.sorted().iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

pub fn counted(count: u8) -> String {
    if count == 1 { "1 card".to_owned() } else { format!("{count} cards") }
}

impl Event {
    pub fn narrate(&self, names: &[String]) -> String {
        match *self {
            Self::Dealt { seat, cards } => format!("{} is dealt {}", names[seat], list(cards)),
            Self::Turned { card } => format!("The first card is {card}"),
            Self::Named { seat, colour } => format!("{} names {colour}", names[seat]),
            Self::Played { seat, card, colour, cards_left } => {
                let named = colour.filter(|_| card.face().is_wild());
                let naming = named.map(|colour| format!(" and names {colour}")).unwrap_or_default();
                let call = if cards_left == 1 { ". Uno!" } else { "" };
                format!("{} plays {card}{naming}{call}", names[seat])
            }
            Self::Drew { seat, count, cards, penalty } => {
                let verb = if penalty { "has to draw" } else { "draws" };
                format!("{} {verb} {}", names[seat], cards.map_or_else(|| counted(count), list))
            }
            Self::Passed { seat } => format!("{} passes", names[seat]),
            Self::Reshuffled => "The discards are shuffled into a new pile".to_owned(),
            Self::Challenged { seat, accused, caught } => {
                let verdict = if caught { "was bluffing" } else { "was not bluffing" };
                format!("{} challenges {}, who {verdict}", names[seat], names[accused])
            }
            Self::Left { seat } => format!("{} is out of the match", names[seat]),
            Self::DealOver { winner: None, .. } => "The deal is drawn".to_owned(),
            Self::DealOver { winner: Some(seat), points, score } => {
                let total = if score > points { format!(", for {score}") } else { String::new() };
                format!("{} goes out and scores {points}{total}", names[seat])
            }
        }
    }
}
