//! Uno beside RLCard, its memory, and what a move of `search` costs.

use cpu_time::ThreadTime;
use manilha_core::{Blueprint, Context, Deals, Game, Referee, Rng};
use manilha_uno::Uno;

use crate::harness::{Bench, Result, beside, in_turns};

const GAMES: u64 = 1_000_000;
const SEARCHED_GAMES: u64 = 100;

pub fn measure(bench: &Bench) -> Result {
    let [ours, peer] = in_turns([
        &|| bench.arena_rate(&format!("uno a=random b=random --matches {GAMES}")),
        &|| bench.python_rate("rlcard_uno.py", "3000"),
    ])?;
    let measured = beside(ours, &[("RLCard", peer)]);
    bench.row("Random Uno games through the arena, one core", measured);

    for (what, command) in [
        ("saved", "tournament uno a=random b=random --seed 1 --matches"),
        ("of `uno train`", "uno train q-learning --every 10000 --restart --games"),
    ] {
        let megabytes =
            |games| bench.manilha(&format!("{command} {games}")).map(|run| run.megabytes);
        let measured = format!("{:.0} MB and {:.0} MB", megabytes(GAMES / 10)?, megabytes(GAMES)?);
        bench.row(&format!("Memory at 100,000 and at a million games {what}"), measured);
    }
    measure_search(bench)
}

fn measure_search(bench: &Bench) -> Result {
    let (game, context) =
        (Uno::with_rules(&[] as &[(&str, &str)])?, Context::new(bench.path("home")));
    let agent =
        |spec| Blueprint::from_spec(&game, spec, &context).map(|blueprint| blueprint.make());
    let mut referee = Referee::new(&game, vec![agent("search")?, agent("offensive")?]);
    referee.ask_why(true);
    let (start, mut searches) = (ThreadTime::now(), 0);
    for set in 0..SEARCHED_GAMES {
        referee.play(Deals::new(1, set), |seat| Rng::new(set).fork(seat as u64));
        let reasons = referee.transcript().reasons.iter();
        searches += reasons.filter(|(_, reason)| reason.nodes.is_some()).count();
    }
    let milliseconds = 1000.0 * start.elapsed().as_secs_f64() / searches as f64;
    bench.row("A move of Uno's `search`, forced moves aside", format!("{milliseconds:.2} ms"));
    Ok(())
}
