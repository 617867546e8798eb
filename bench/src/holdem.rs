//! Hold'em: the table, the evaluator, strength, and the replay and tracking of histories.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use manilha_core::Rng;
use manilha_holdem::cards::{Board, Card, Holding};
use manilha_holdem::history;
use manilha_holdem::odds::{self, Hand, Range};

use crate::harness::{Bench, Result, Usage, beside, in_turns, rate, rounded};

pub fn measure(bench: &Bench) -> Result {
    table(bench)?;
    evaluator(bench);
    strength(bench);
    histories(bench)
}

fn table(bench: &Bench) -> Result {
    let [ours, rs_poker, open_spiel] = in_turns([
        &|| Ok(1000.0 * bench.arena_rate("holdem a=call b=call --matches 3000")?),
        &|| rs_poker_rate(bench),
        &|| bench.python_rate("openspiel_holdem.py", "20000"),
    ])?;
    bench.row(
        "Call-only six-seat hands through the arena, one core",
        beside(ours, &[("rs_poker", rs_poker), ("OpenSpiel", open_spiel)]),
    );
    Ok(())
}

fn rs_poker_rate(bench: &Bench) -> Result<f64> {
    let peer = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/rs-poker/Cargo.toml");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--locked", "--release", "--manifest-path", peer]);
    cargo.arg("--target-dir").arg(std::env::current_exe()?.with_file_name("peers"));
    Ok(bench.time(&mut cargo)?.stdout.trim().parse()?)
}

/// Random seven-card hands, few enough to stay in the cache.
fn sevens() -> Vec<[Card; 7]> {
    let (mut rng, mut deck) = (Rng::new(1), Card::DECK);
    let seven = |_| {
        let drawn = rng.draw(&mut deck, 7);
        std::array::from_fn(|place| drawn[place])
    };
    (0..1 << 14).map(seven).collect()
}

/// The best of three tries at evaluating every hand many times.
fn evaluations(hands: &[[Card; 7]], value: impl Fn(&[Card; 7]) -> u16) -> f64 {
    let pass =
        |_| std::hint::black_box(hands).iter().map(|cards| u64::from(value(cards))).sum::<u64>();
    (0..3).map(|_| rate(2000, pass) * hands.len() as f64).fold(0.0, f64::max)
}

fn evaluator(bench: &Bench) {
    let hands = sevens();
    let ours = evaluations(&hands, |cards| Hand::of(cards).value().number());
    let add = |hand, card: &Card| hand + pokers::CARDS[card.index()];
    let theirs =
        evaluations(&hands, |cards| cards.iter().fold(pokers::Hand::default(), add).evaluate());
    let measured = format!("{} a second; `pokers` 0.10 alone, {}", rounded(ours), rounded(theirs));
    bench.row("Random seven-card evaluations, which `pokers` does for us", measured);
}

fn strength(bench: &Bench) {
    let spot = |cards: &[Card; 7]| {
        (Holding::new(cards[0], cards[1]), cards[2..5].iter().copied().collect())
    };
    let spots: Vec<(Holding, Board)> = sevens().iter().map(spot).collect();
    let calls = rate(spots.len() as u64, |call| {
        let (holding, flop) = &spots[call as usize];
        odds::outlook(*holding, flop, Range::ALL)
    });
    let measured = format!("{:.1} µs, with no cache", 1e6 / calls);
    bench.row("Strength and one-card potential on a flop", measured);
}

/// 10,000 hands with their name, and a file of some of them: Pluribus's if they are at hand.
fn corpus(bench: &Bench) -> Result<(&'static str, PathBuf, PathBuf)> {
    if let Some(data) = std::env::var_os("MANILHA_TEST_DATA") {
        let folder = std::fs::canonicalize(data)?.join("holdem/phh/pluribus");
        return Ok(("Pluribus", folder.clone(), folder.join("99.phhs")));
    }
    for (name, hands) in [("all", 5000), ("some", 100)] {
        bench.manilha(&format!(
            "tournament holdem a=call b=call --rule seats=2 --rule hands={hands} --out {name}"
        ))?;
        std::fs::write(
            bench.path(&format!("{name}.phhs")),
            bench.manilha(&format!("holdem export {name}"))?.stdout,
        )?;
    }
    Ok(("call-only", bench.path("all.phhs"), bench.path("some.phhs")))
}

/// Tracks the corpus `times` over. Each time its hands get other numbers, so that none is a duplicate.
fn stats(bench: &Bench, corpus: &Path, times: u64) -> Result<Usage> {
    let mut hands = Vec::new();
    history::read(&[corpus.to_owned()], |found| {
        hands.extend(found.hand);
        Ok(())
    })?;
    let (path, total) = (bench.path("many.phhs"), times * hands.len() as u64);
    let mut file = BufWriter::new(File::create(&path)?);
    for (number, place) in (1..=total).zip((0..hands.len()).cycle()) {
        hands[place].number = Some(number);
        writeln!(file, "{}", history::write_phh(&hands[place], number))?;
    }
    file.flush()?;
    let usage = bench.manilha("holdem stats --json many.phhs")?;
    std::fs::remove_file(path)?;
    match usage.stdout.starts_with(&format!(r#"{{"hands":{total},"#)) {
        true => Ok(usage),
        false => Err(format!("`stats` did not count {total} distinct hands").into()),
    }
}

fn histories(bench: &Bench) -> Result {
    let (name, all, some) = corpus(bench)?;
    let replay = || {
        let all = shlex::try_quote(&all.to_string_lossy())?.into_owned();
        let usage = bench.manilha(&format!("holdem replay --json {all}"))?;
        Ok(usage.stdout.lines().count() as f64 / usage.cpu_seconds)
    };
    let [ours, theirs] =
        in_turns([&replay, &|| bench.python_rate("pokerkit_replay.py", &some.to_string_lossy())])?;
    let measured = beside(ours, &[("PokerKit", theirs)]);
    bench.row(&format!("`replay` of 10,000 {name} hands"), measured);

    let (tenth, whole) = (stats(bench, &all, 10)?, stats(bench, &all, 100)?);
    let measured = format!(
        "{:.1} s and {:.1} s; {:.0} MB and {:.0} MB",
        tenth.cpu_seconds, whole.cpu_seconds, tenth.megabytes, whole.megabytes
    );
    bench.row("`stats` on 100,000 and on a million distinct hands", measured);
    Ok(())
}
