//! Looking at a saved run, each time at two sizes.

use crate::harness::{Bench, Result};

pub fn measure(bench: &Bench) -> Result {
    let hands = |matches| format!("holdem a=random b=random --matches {matches}");
    let what = "`report` on 60,000 and on 600,000 random Hold'em hands";
    row(bench, what, [hands(60), hands(600)], "report run")?;

    let long = |hands| format!("holdem a=random b=random --fixed-seats --rule hands={hands}");
    let what = "`replay` of a Hold'em match of 10,000 and of 100,000 hands";
    row(bench, what, [long(10_000), long(100_000)], "replay run")?;

    let field = |players| {
        let players: Vec<String> = (0..players).map(|at| format!("p{at}=random")).collect();
        format!("uno {} --matches 10", players.join(" "))
    };
    let what = "`replay` of one Uno match among 40 and among 400 players";
    row(bench, what, [field(40), field(400)], "replay run 100")?;

    let duel = |matches| format!("truco-mineiro a=random b=random --matches {matches}");
    let what = "`coach --matches 4` on 40,000 and on 4 million matches";
    row(bench, what, [duel(40_000), duel(4_000_000)], "truco-mineiro coach run --matches 4")
}

/// Plays each tournament into the file `run`, and times `command`.
fn row(bench: &Bench, what: &str, tournaments: [String; 2], command: &str) -> Result {
    let [small, large] = tournaments.map(|tournament| -> Result<_> {
        bench.manilha_unread(&format!("tournament {tournament} --seed 1 --out run"))?;
        let usage = bench.manilha_unread(command)?;
        std::fs::remove_file(bench.path("run"))?;
        Ok(usage)
    });
    let (small, large) = (small?, large?);
    let measured = format!(
        "{:.2} s and {:.2} s of CPU; {:.0} MB and {:.0} MB",
        small.cpu_seconds, large.cpu_seconds, small.megabytes, large.megabytes
    );
    bench.row(what, measured);
    Ok(())
}
