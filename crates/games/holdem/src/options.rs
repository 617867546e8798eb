//! What the game says about itself, and how its rules become a table.

use std::time::Duration;

use manilha_core::{Error, Info, Kind, Options, Result, Setting, t};

use crate::rules::{Chips, MAX_SEATS, Setup};

/// Small enough that a run's totals cannot overflow.
const MAX_STACK: Chips = 1_000_000_000;

const RULES: &[Setting] = &[
    Setting::new("seats", Kind::Integer(2, MAX_SEATS as u64), "6", "Seats at the table"),
    Setting::new("hands", Kind::Integer(1, 1_000_000), "1000", "Hands in a match")
        .served_up_to(10_000.0),
    Setting::new("blinds", Kind::Text, "50/100", "The small and the big blind, in chips"),
    Setting::new(
        "stack",
        Kind::Text,
        "100bb",
        "What each seat starts every hand with: chips (10000), big blinds (100bb), or one amount \
         for each seat from the small blind (1900/20000/1600)",
    ),
    Setting::new("ante", Kind::Text, "0", "What every seat pays before the deal, in chips or bb"),
    Setting::new(
        "straddle",
        Kind::Text,
        "0",
        "A third blind, posted left of the big blind, in chips or bb; true means 2bb",
    ),
];

pub(super) const INFO: Info = Info {
    summary: "No-limit Texas Hold'em for 2 to 10 seats, scored in big blinds per 100 hands",
    how_to_play: "Each player gets two hidden cards, and the two left of the button post the \
        blinds. There are four rounds of betting: before the flop, on the flop (three common \
        cards), on the turn (a fourth) and on the river (a fifth). The last player left takes the \
        pot; if several remain, all show, and the best five cards win.\n\n\
        A bet is at least the big blind, and a raise adds at least the last full bet or raise; a \
        player may always go all-in for less. One who has acted in a round may raise again only \
        when facing a full raise. An all-in player contends only for what they matched, and the \
        rest makes side pots. Odd chips go one each from the button's left.\n\n\
        Heads-up, the button posts the small blind, and acts first before the flop and last after \
        it. After each hand the stacks are reset and the button moves on. A match is won by ending \
        it with more chips.",
    credit: "Texas Hold'em is a traditional poker game. The agents follow the thesis on ReduxBot \
        and EssentialBot, and its opponents from the Open Meerkat Testbed.",
    rules: RULES,
    actions: &[
        ("fold", "Give up the hand"),
        ("check", "Pass, when there is nothing to call"),
        ("call", "Match the bet, or go all-in for less"),
        (
            "raise TOTAL",
            "Bet or raise to this total for the round. `legal` lists the smallest and the largest, \
             and any whole total between them is accepted",
        ),
    ],
    difficulties: &["flock", "simple", "redux", "ranges", "cfr"],
    match_time: Duration::from_secs(120),
    java_plug_ins: Some(crate::kit::MEERKAT),
    strategies: manilha_core::kit_files!["holdem.py", "holdem.js", "holdem.java", "holdem.c"],
    ..Info::new("holdem", "No-limit Texas Hold'em")
};

/// The start of a hand for each place of the button. Seat 0 posts the first small blind.
pub(super) fn setups(rules: &Options) -> Result<impl Iterator<Item = Setup>> {
    let [small_blind, big_blind] = read_blinds(rules.text("blinds"))?;
    let stacks = read_stacks(rules, big_blind)?;
    let ante = read_amount("ante", rules.text("ante"), big_blind)?;
    let straddle = match &*rules.text("straddle").to_ascii_lowercase() {
        "true" => 2 * big_blind,
        "false" => 0,
        amount => read_amount("straddle", amount, big_blind)?,
    };
    let seats = stacks.len();
    if straddle > 0 && seats < 3 {
        return Err(Error::input(t!("rule-straddle-needs-least")));
    }
    if straddle > 0 && straddle < 2 * big_blind {
        let least = 2 * big_blind;
        return Err(Error::input(t!("rule-straddle-must-0", least, straddle)));
    }
    Ok((0..seats).map(move |first| {
        let button = if seats == 2 { first } else { (first + seats - 1) % seats };
        let mut by_seat = stacks.clone();
        by_seat.rotate_right(first);
        let mut setup = Setup::new(&by_seat, button, small_blind, big_blind);
        setup.antes[..seats].fill(ante);
        if straddle > 0 {
            setup.blinds[setup.seat_from_small_blind(2)] = straddle;
        }
        setup
    }))
}

fn read_blinds(text: &str) -> Result<[Chips; 2]> {
    let read = |amount: &str| amount.trim().parse::<Chips>().ok();
    match text.split_once('/').and_then(|(small, big)| read(small).zip(read(big))) {
        Some((small, big)) if 0 < small && small <= big && big <= MAX_STACK => Ok([small, big]),
        _ => Err(Error::input(t!("rule-blinds-must-small", text))),
    }
}

/// One stack for each seat, from the small blind. A list sets the number of seats.
fn read_stacks(rules: &Options, big_blind: Chips) -> Result<Vec<Chips>> {
    let amounts = rules.text("stack").split('/').map(|text| read_amount("stack", text, big_blind));
    let stacks: Vec<Chips> = amounts.collect::<Result<_>>()?;
    let seats = rules.integer("seats") as usize;
    match stacks.len() {
        _ if stacks.contains(&0) => Err(Error::input(t!("rule-stack-must-above"))),
        1 => Ok(vec![stacks[0]; seats]),
        count if count == seats || (count <= MAX_SEATS && !rules.is_given("seats")) => Ok(stacks),
        count => Err(Error::input(t!("rule-stack-lists-stacks", count, seats))),
    }
}

fn read_amount(rule: &str, text: &str, big_blind: Chips) -> Result<Chips> {
    let lower = text.trim().to_ascii_lowercase();
    let chips = match lower.strip_suffix("bb") {
        Some(blinds) => {
            blinds.trim().parse::<f64>().ok().map(|blinds| (blinds * big_blind as f64).round())
        }
        None => lower.parse::<u64>().ok().map(|chips| chips as f64),
    };
    chips
        .filter(|chips| (0.0..=MAX_STACK as f64).contains(chips))
        .map(|chips| chips as Chips)
        .ok_or_else(|| Error::input(t!("rule-must-whole-chips", rule, max_stack = MAX_STACK, text)))
}
