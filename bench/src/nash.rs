//! Truco Mineiro's embedded strategy, as a player and as the coach.

use crate::harness::{Bench, Result};

const CLASS: usize = 40;

pub fn measure(bench: &Bench) -> Result {
    let played =
        bench.manilha("tournament truco-mineiro nash expert --matches 1000 --seed 1 --no-save")?;
    let measured = format!("{:.0} s of CPU, {:.0} MB", played.cpu_seconds, played.megabytes);
    bench.row("1,000 matches of the embedded `nash` against `expert`", measured);
    Ok(())
}

pub fn measure_coach(bench: &Bench) -> Result {
    let kinds = ["expert", "example2", "random", "example1"];
    let class: Vec<String> =
        (0..CLASS).map(|bot| format!("bot{bot}={}", kinds[bot % kinds.len()])).collect();
    bench.manilha(&format!(
        "tournament truco-mineiro {} --matches 100 --seed 1 --out class.sqlite",
        class.join(" ")
    ))?;
    let coached = bench.manilha("truco-mineiro coach class.sqlite --pages pages")?;
    let measured =
        format!("{:.1} minutes of CPU, {:.0} MB", coached.cpu_seconds / 60.0, coached.megabytes);
    bench.row("Coaching 40 bots on 100 matches each, by the embedded strategy", measured);
    Ok(())
}
