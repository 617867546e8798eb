//! The first line of a site's hand: which site, which game, and its stakes.

use super::{Dialect, leading_amount};
use crate::history::excerpt;

pub(super) struct Header {
    pub dialect: Dialect,
    pub number: Option<u64>,
    /// The small and the big blind.
    pub stakes: Option<(f64, f64)>,
    pub cap: Option<f64>,
}

/// The dialect, the digits of the hand's number and the rest, if `line` starts a hand.
fn split(line: &[u8]) -> Option<(Dialect, &[u8], &[u8])> {
    let starts =
        |prefixes: &[&str]| prefixes.iter().any(|prefix| line.starts_with(prefix.as_bytes()));
    let dialect = match line.first()? {
        b'P' if starts(&["PokerStars "]) => Dialect::PokerStars,
        _ if starts(&[
            "Full Tilt Poker Game #",
            "FullTiltPoker Game #",
            "Poker Game #",
            "Game #",
        ]) =>
        {
            Dialect::FullTilt
        }
        _ => return None,
    };
    let (site, numbered) = line.split_at(memchr::memchr(b'#', line)?);
    let (number, rest) = numbered[1..].split_at(memchr::memchr(b':', &numbered[1..])?);
    let is_hand = [b"Hand ", b"Game "].iter().any(|word| site.ends_with(*word));
    // A player may be called `Game #1`, and then acts as `Game #1: folds`.
    let goes_on = dialect == Dialect::PokerStars || memchr::memmem::find(rest, b"Table").is_some();
    (is_hand && goes_on && number.iter().all(u8::is_ascii_digit)).then_some((
        dialect,
        number,
        &rest[1..],
    ))
}

pub(in crate::history) fn is_header(line: &[u8]) -> bool {
    split(line).is_some()
}

impl Header {
    pub fn read(line: &str) -> Result<Header, String> {
        let (dialect, number, rest) = split(line.as_bytes())
            .ok_or("the hand has no header line, such as `PokerStars Hand #1: …`")?;
        let rest = line[line.len() - rest.len()..].trim();
        if !is_no_limit_holdem(rest, line.starts_with("Game") || line.starts_with("Poker Game")) {
            let game = rest
                .split_once(", ")
                .filter(|_| rest.starts_with("Tournament"))
                .map_or(rest, |(_, game)| game);
            return Err(format!("the variant is not no-limit Hold'em: {}", excerpt(game)));
        }
        let words = || rest.rsplit([' ', '(', ')']);
        let stakes = words().find_map(|word| {
            let (small, big) = word.split_once('/')?;
            leading_amount(small).zip(leading_amount(big))
        });
        let before_cap = words().skip_while(|word| *word != "Cap").nth(1);
        let cap = before_cap.filter(|word| {
            !word.starts_with(|first: char| first.is_ascii_digit())
                || dialect == Dialect::PokerStars
        });
        let number = std::str::from_utf8(number).ok().and_then(|digits| digits.parse().ok());
        Ok(Header { dialect, number, stakes, cap: cap.and_then(leading_amount) })
    }
}

/// The test bed names no game, having only this one.
fn is_no_limit_holdem(description: &str, from_test_bed: bool) -> bool {
    let description = description.replace(['\'', '’'], "");
    let says = |names: &[&str]| names.iter().any(|name| description.contains(name));
    let named = says(&["Holdem No Limit", "No Limit Holdem", "NL Holdem"]) && !says(&["6+ Holdem"]);
    named || (from_test_bed && !says(&["Holdem", "Omaha", "Stud", "Razz", "Draw"]))
}
