//! Random hands, written as PHH and replayed by PokerKit: every decision and stack must agree.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

use manilha_core::testing::skip;
use manilha_core::{Deals, Game, Match, Rng, Unheard};
use manilha_holdem::Holdem;
use manilha_holdem::history::{Recorded, write_phh};
use manilha_holdem::rules::{Action, Betting, Chips, Street};

/// Every amount is a multiple of this, so that any split is even: PokerKit differs on odd chips.
const UNIT: Chips = 2520;

/// Who is to act, the price of a call, and the smallest and largest raise.
type Decision = (usize, Chips, Option<Chips>, Option<Chips>);

fn random_game(rng: &mut Rng) -> Holdem {
    let (seats, ante) = (2 + rng.below(9), rng.pick(&[0, 0, 1, 2]));
    let straddle = if seats > 2 { rng.pick(&[0, 0, 0, 4]) } else { 0 };
    // PokerKit also differs on a blind that is all-in for less.
    let least = |place| if place < 3 { 5 + ante } else { 1 };
    let stacks =
        (0..seats).map(|place| (UNIT * (least(place) + rng.below(60) as Chips)).to_string());
    let rules = [
        ("stack", stacks.collect::<Vec<_>>().join("/")),
        ("blinds", format!("{UNIT}/{}", 2 * UNIT)),
        ("ante", (ante * UNIT).to_string()),
        ("straddle", (straddle * UNIT).to_string()),
    ];
    Holdem::with_rules(&rules).unwrap()
}

fn random_hand(number: u64) -> Recorded {
    let mut rng = Rng::new(number);
    let game = random_game(&mut rng);
    let mut played = Match::new(&game, Deals::new(1, number));
    played.deal(&mut Unheard);
    while played.public().table.betting().turn().is_some() {
        let betting = played.public().table.betting();
        let (call, raise) =
            (betting.check_or_call(), betting.raise_near(UNIT * rng.below(25) as Chips));
        played.apply(rng.pick(&[betting.check_or_fold(), call, call, call, raise]), &mut Unheard);
    }
    Recorded::of_state(
        played.state(),
        (0..game.seats()).map(|seat| seat.to_string()).collect(),
        number,
    )
}

/// Our decisions in PokerKit's terms, each with whether its raises are comparable.
fn decisions(hand: &Recorded) -> Vec<(Decision, bool)> {
    let setup = hand.table.setup();
    let (mut betting, mut opened_short) = (Betting::new(setup), false);
    let straddled = setup.blinds.iter().any(|&blind| blind > setup.big_blind);
    let mut decisions = Vec::new();
    for played in hand.table.moves() {
        while betting.turn().is_none() {
            betting.next_street();
            opened_short = false;
        }
        let (least, most) = betting.raise_bounds().unzip();
        let player = setup.seats_from_button().position(|seat| seat == played.seat()).unwrap();
        // It differs on a straddle's minimum, and after a first all-in below the big blind.
        let comparable = !(opened_short || (straddled && played.street == Street::Preflop));
        decisions.push(((player, played.to_call, least, most), comparable));
        if let (Action::Raise(total), 0) = (played.action, played.raises) {
            opened_short = total - betting.price() < setup.big_blind;
        }
        betting.act(played.action);
    }
    decisions
}

fn replay_in_pokerkit(python: &OsStr, histories: &str) -> Vec<(Vec<Decision>, Vec<Chips>)> {
    let mut python = Command::new(python);
    python
        .args(["-c", include_str!("pokerkit_decisions.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = python.spawn().unwrap();
    child.stdin.take().unwrap().write_all(histories.as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn trial_pokerkit_agrees_on_random_hands() {
    let Some(python) = std::env::var_os("MANILHA_TEST_PYTHON") else {
        return skip(
            "a Python with pokerkit in MANILHA_TEST_PYTHON, as `cargo xtask test` gives it",
        );
    };
    let count = if std::env::var_os("MANILHA_FULL_TRIALS").is_some() { 3000 } else { 300 };
    let hands: Vec<Recorded> = (1..=count).map(random_hand).collect();
    let histories: Vec<String> =
        hands.iter().zip(1..).map(|(hand, number)| write_phh(hand, number)).collect();
    let replayed = replay_in_pokerkit(&python, &histories.join("\n"));
    assert_eq!(replayed.len(), hands.len());
    let (mut compared, mut disagreements) = (0, Vec::new());
    for ((hand, text), (theirs, their_stacks)) in hands.iter().zip(&histories).zip(replayed) {
        let stacks: Vec<Chips> =
            hand.table.setup().seats_from_button().map(|seat| hand.table.stack(seat)).collect();
        let ours = decisions(hand);
        let differing =
            ours.iter().zip(&theirs).enumerate().find(|(_, ((ours, comparable), theirs))| {
                (ours.0, ours.1) != (theirs.0, theirs.1) || (*comparable && ours != *theirs)
            });
        if differing.is_some() || stacks != their_stacks || ours.len() != theirs.len() {
            disagreements.push(format!("{text}PokerKit: {their_stacks:?}, at {differing:?}"));
        }
        compared += ours.len();
    }
    assert!(
        disagreements.is_empty(),
        "{} hands differ, such as:\n{}",
        disagreements.len(),
        disagreements[..disagreements.len().min(9)].join("\n\n")
    );
    println!("{count} hands and {compared} decisions agree");
}
