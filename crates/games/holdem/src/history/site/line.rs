//! What one line of a site's hand says that a player did.

use super::leading_amount;
use crate::history::draft::{Cards, Deed};
use crate::history::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Post {
    Ante,
    SmallBlind,
    BigBlind,
    Straddle,
    /// A returning player's big blind, with a small blind that is dead.
    BothBlinds,
    DeadSmallBlind,
    /// A newcomer's live bet.
    Late,
}

const POSTS: [(&str, Post); 13] = [
    ("posts the ante ", Post::Ante),
    ("antes ", Post::Ante),
    ("posts small blind ", Post::SmallBlind),
    ("posts the small blind of ", Post::SmallBlind),
    ("posts big blind ", Post::BigBlind),
    ("posts the big blind of ", Post::BigBlind),
    ("posts straddle ", Post::Straddle),
    ("posts a straddle of ", Post::Straddle),
    ("straddles ", Post::Straddle),
    ("posts small & big blinds ", Post::BothBlinds),
    ("posts a dead small blind of ", Post::DeadSmallBlind),
    ("posts an ante of ", Post::Ante),
    ("posts ", Post::Late),
];

pub(super) enum Said {
    Posts(Post, f64),
    Does(Deed),
    Collects(f64),
    SitsOut,
}

/// Reads what follows a player's name. None for chat, clocks and the like.
pub(super) fn read_saying(text: &str) -> Option<Result<Said, String>> {
    let amount = |text: &str| {
        leading_amount(text).ok_or_else(|| format!("`{}` is not an amount", excerpt(text)))
    };
    let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
    Some(match verb {
        "folds" => Ok(Said::Does(Deed::Fold)),
        "checks" => Ok(Said::Does(Deed::Check)),
        "calls" => amount(rest).map(|paid| Said::Does(Deed::Call(Some(paid)))),
        "bets" | "raises" => {
            let total = rest.split_once("to ").map_or(rest, |(_, total)| total);
            amount(total).map(|total| Said::Does(Deed::Raise(total)))
        }
        "shows" if rest.starts_with('[') => {
            last_cards(rest).map(|cards| Said::Does(Deed::Show(cards)))
        }
        "mucks" => Ok(Said::Does(Deed::Muck)),
        "collected" => amount(rest).map(Said::Collects),
        "wins" | "ties" if rest.contains("pot") => {
            amount(&rest[rest.find('(')?..]).map(Said::Collects)
        }
        "posts" | "antes" | "straddles" => {
            let (rest, post) =
                POSTS.iter().find_map(|&(words, post)| Some((text.strip_prefix(words)?, post)))?;
            amount(rest).map(|posted| Said::Posts(post, posted))
        }
        _ if matches!(
            text,
            "sits out" | "is sitting out" | "will be allowed to play after the button"
        ) =>
        {
            Ok(Said::SitsOut)
        }
        _ => return None,
    })
}

/// The cards in the last square brackets of `text`.
pub(super) fn last_cards(text: &str) -> Result<Cards, String> {
    let inside = text.rsplit_once('[').and_then(|(_, rest)| rest.split_once(']'));
    let (inside, _) = inside.ok_or("the line lacks its cards in square brackets")?;
    let mut cards = Cards::new();
    for card in crate::cards::read_cards(inside) {
        cards
            .try_push(Some(card.map_err(|error| error.to_string())?))
            .map_err(|_| "too many cards")?;
    }
    Ok(cards)
}

/// The number and the rest of a line such as `Seat 3: …`. The word itself may be missing.
pub(super) fn split_seat(line: &str) -> Option<(u32, &str)> {
    let (number, rest) = line.strip_prefix("Seat ").unwrap_or(line).split_once(": ")?;
    Some((number.parse().ok()?, rest))
}

/// The name, the stack and what follows it in `NAME ($12.50 in chips) is sitting out`. Names may
/// hold brackets too, so the stack is the last amount in brackets.
pub(super) fn split_stack(text: &str) -> Option<(&str, f64, &str)> {
    // Few brackets follow a stack, and trying them all would be slow on a very long line.
    text.rmatch_indices(" (")
        .take(8)
        .find_map(|(at, _)| Some((&text[..at], leading_amount(&text[at..])?, &text[at..])))
}
