//! The flags by which `stats` chooses its hands.

use std::ops::RangeInclusive;

use manilha_core::{Error, Result, Text, t};
use manilha_holdem::history::{Currency, Date};
use manilha_holdem::rules::MAX_SEATS;

use super::bad_input;
use crate::tracker::Filter;

#[derive(clap::Args)]
pub(super) struct FilterFlags {
    /// Count only hands of this day or later, such as 2025-03-04
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Count only hands of this day or earlier
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// Count only hands with this big blind, as in 0.50/1 or 1; may be repeated
    #[arg(long, value_name = "BLINDS")]
    stakes: Vec<String>,
    /// Count only hands for this money, such as USD
    #[arg(long, value_name = "CODE")]
    currency: Option<String>,
    /// Count only tables with this many seats, such as 6 or 7-10
    #[arg(long, value_name = "N")]
    table_size: Option<String>,
    /// Count a player only when known to hold these cards, such as TT+,AQs+
    #[arg(long, value_name = "RANGE")]
    cards: Option<String>,
}

impl FilterFlags {
    pub fn read(&self) -> Result<Filter> {
        let date = |flag: &str, given: &Option<String>| {
            let form = || t!("filter-date");
            given.as_deref().map(|given| read(flag, given, Date::parse, form)).transpose()
        };
        let stakes = |given: &String| read("--stakes", given, big_blind, || t!("filter-stakes"));
        let currency = |given: &str| {
            let code = |given: &str| Currency::of_code(&given.to_uppercase());
            read("--currency", given, code, || t!("filter-currency"))
        };
        let size = |given: &str| read("--table-size", given, sizes, || t!("filter-size"));
        let cards = |given: &str| given.parse().map_err(|error| bad_input(error).at("--cards"));
        Ok(Filter {
            since: date("--since", &self.since)?,
            until: date("--until", &self.until)?,
            big_blinds: self.stakes.iter().map(stakes).collect::<Result<_>>()?,
            currency: self.currency.as_deref().map(currency).transpose()?,
            table_size: self.table_size.as_deref().map(size).transpose()?,
            cards: self.cards.as_deref().map(cards).transpose()?,
        })
    }
}

/// For the fuzzer: whether any of the flags takes `given`.
pub fn is_filter(given: &str) -> bool {
    let currency = Currency::of_code(&given.to_uppercase());
    Date::parse(given).is_some()
        | big_blind(given).is_some()
        | sizes(given).is_some()
        | currency.is_some()
}

fn read<T>(
    flag: &str,
    given: &str,
    parse: impl Fn(&str) -> Option<T>,
    form: impl Fn() -> Text,
) -> Result<T> {
    parse(given.trim()).ok_or_else(|| Error::input(t!("filter-form", flag, form = form(), given)))
}

/// The amounts are written as a site would.
fn big_blind(stakes: &str) -> Option<f64> {
    let amounts: Option<Vec<f64>> =
        stakes.split('/').map(manilha_holdem::history::leading_amount).collect();
    match amounts?[..] {
        [big] | [_, big] if big > 0.0 => Some(big),
        _ => None,
    }
}

fn sizes(text: &str) -> Option<RangeInclusive<usize>> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let (least, most) = (least.parse().ok()?, most.parse().ok()?);
    (2 <= least && least <= most && most <= MAX_SEATS).then_some(least..=most)
}
