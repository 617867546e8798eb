//! What the arena costs, measured on Truco Mineiro.

use manilha_core::Game;
use manilha_truco_mineiro::{Phase, TrucoMineiro};

use crate::harness::{Bench, Result};

const MATCHES: u64 = 2_000_000;

fn random_matches(matches: u64, flags: &str) -> String {
    format!("tournament truco-mineiro a=random b=random --seed 1 --matches {matches} {flags}")
}

pub fn measure(bench: &Bench) -> Result {
    let game = TrucoMineiro::with_rules(&[] as &[(&str, &str)])?;
    let measured = bench.arena_beside_bare_loop(&game, MATCHES / 2, 1.0, |view, legal, rng| {
        // As `random` does: the fold is listed last, and is left out on its own turn.
        rng.pick(&legal[..legal.len() - usize::from(view.public.phase == Phase::Play)])
    })?;
    bench.row("Random Truco Mineiro matches, one core", measured);

    let half = || bench.manilha(&random_matches(MATCHES, "--no-save --jobs 1"));
    let (first, second) = std::thread::scope(|scope| {
        let other = scope.spawn(half);
        (half(), other.join())
    });
    let apart = first?.seconds.max(second.map_err(|_| "a timer crashed")??.seconds);
    let unsaved = bench.manilha(&random_matches(2 * MATCHES, "--no-save --jobs 2"))?;
    bench.row(
        "`--jobs 2` against two processes",
        format!("{:.0}%", 100.0 * apart / unsaved.seconds),
    );

    let saved = bench.manilha(&random_matches(2 * MATCHES, "--out run.sqlite --jobs 2"))?;
    let bytes = std::fs::metadata(bench.path("run.sqlite"))?.len() / (2 * MATCHES);
    let measured =
        format!("{:.2} times `--no-save`; {bytes} bytes a match", saved.seconds / unsaved.seconds);
    bench.row("Saving every match", measured);

    let tenth = bench.manilha(&random_matches(MATCHES / 5, "--jobs 2"))?;
    let measured = format!("{:.0} MB and {:.0} MB", tenth.megabytes, saved.megabytes);
    bench.row("Memory at 400,000 and at 4 million matches, saved", measured);
    Ok(())
}

pub fn measure_truco(bench: &Bench) -> Result {
    for players in ["example2 example1", "example2 random", "expert example2"] {
        let results = bench.manilha(&format!(
            "tournament truco-mineiro {players} --matches 1000000 --seed 1 --no-save --json"
        ))?;
        let duel = &results.json()?["duels"][0];
        let [score, low, high] = [&duel["score"], &duel["ci95"][0], &duel["ci95"][1]]
            .map(|share| 100.0 * share.as_f64().unwrap_or(f64::NAN));
        bench.row(
            &format!("`{}`, a million matches", players.replace(' ', "` against `")),
            format!("{score:.2}% [{low:.2}, {high:.2}]"),
        );
    }
    Ok(())
}
