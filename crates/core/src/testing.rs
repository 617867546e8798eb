//! Help for the tests of games and agents.

use std::io::Write;
use std::path::PathBuf;

use crate::stats::{Estimate, Sample};
use crate::{Blueprint, Context, Deals, Game, Outcome, Referee, Rng, Scoring};

/// Says that a test was skipped for want of something. Where `CI` is set, fails it instead.
pub fn skip(lacking: &str) {
    assert!(std::env::var_os("CI").is_none(), "this test needs {lacking}");
    say_skipped(lacking);
}

fn say_skipped(lacking: &str) {
    let thread = std::thread::current();
    // Written directly, because the test harness hides what a passing test prints.
    let _ = writeln!(
        std::io::stderr(),
        "skipped {}: it needs {lacking}",
        thread.name().unwrap_or("a test")
    );
}

/// A file or folder of the real data that `MANILHA_TEST_DATA` points to. Without that, the test is skipped.
/// A CI machine that cannot have the data says so with an empty value.
pub fn real_data(path: &str) -> Option<PathBuf> {
    const LACKING: &str = "real data in MANILHA_TEST_DATA";
    match std::env::var_os("MANILHA_TEST_DATA") {
        Some(folder) if !folder.is_empty() => return Some(PathBuf::from(folder).join(path)),
        Some(_) => say_skipped(LACKING),
        None => skip(LACKING),
    }
    None
}

/// A context with nothing stored.
pub fn empty_context() -> Context {
    Context::new(std::env::temp_dir().join("manilha-empty-home"))
}

/// The built-in agent that `spec` names.
pub fn blueprint<G: Game>(game: &G, spec: &str) -> Blueprint<G> {
    Blueprint::from_spec(game, spec, &empty_context())
        .unwrap_or_else(|error| panic!("{spec}: {error}"))
}

/// The score of `player` against `opponent`, in alternate seats, over `sets` deals played both ways, on one thread.
/// In a game of chips it is big blinds per 100 hands. Any fault fails the test.
pub fn duel<G: Game>(
    game: &G,
    player: &Blueprint<G>,
    opponent: &Blueprint<G>,
    sets: u64,
    seed: u64,
) -> Estimate {
    let sides = [player, opponent];
    let seats = 0..game.seats();
    let seated =
        |shift: usize| seats.clone().map(|seat| sides[(seat + shift) % 2].make()).collect();
    let mut referees = [0, 1].map(|shift| Referee::new(game, seated(shift)));
    let (deals, streams) = (Deals::of_run(seed), Rng::named(seed, "agents"));
    let mut sample = Sample::default();
    for set in 0..sets {
        let (mut total, mut weight) = (0.0, 0.0);
        for (shift, referee) in referees.iter_mut().enumerate() {
            let end =
                referee.play(deals(set), |seat| streams.fork(set).fork((2 * seat + shift) as u64));
            assert_eq!(referee.transcript().faults, [], "set {set}");
            let own = seats.clone().skip(shift).step_by(2);
            if let Scoring::Chips { big_blind } = game.scoring() {
                for seat in own {
                    total += 100.0 * game.chips(end.public(), seat) as f64 / big_blind as f64;
                    weight += end.hands() as f64;
                }
            } else {
                total += own
                    .map(|seat| game.outcome(end.public(), seat))
                    .map(Outcome::score)
                    .fold(0.0, f64::max);
                weight += 1.0;
            }
        }
        sample.add(total, weight);
    }
    if game.scoring() == Scoring::Wins { sample.share() } else { sample.mean() }
}
