//! The Python package: its environments beside RLCard's, its states beside OpenSpiel's, and Ray beside threads.

use std::process::Command;

use crate::harness::{Bench, Result, Usage, rounded};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers/python_speed.py");

pub fn measure(bench: &Bench) -> Result {
    for (game, title) in [("uno", "Uno"), ("holdem", "Hold'em")] {
        let [peer, single, batched, self_play] = figures(bench, &["steps", game])?;
        let beside = |ours: f64| {
            let times = ours / peer;
            format!("{} a second, {times:.0} times RLCard's {}", rounded(ours), rounded(peer))
        };
        bench.row(&format!("Random steps of `env`, {title} for two"), beside(single));
        let what = format!("The learner's random steps in a `batch_env` of 1,024, {title} for two");
        bench.row(&what, beside(batched));
        let what = format!("Random steps of self-play in a `batch_env` of 1,024, {title} for two");
        bench.row(&what, beside(self_play));
    }
    let [peer, ours] = figures(bench, &["states", "holdem"])?;
    let measured = format!(
        "{} a second, {:.1} times OpenSpiel's {}",
        rounded(ours),
        ours / peer,
        rounded(peer)
    );
    bench.row("`State.child` of each `legal` action, heads-up Hold'em", measured);
    let megabytes = |size| run(bench, &["self-play", size]).map(|usage| usage.megabytes);
    let base = megabytes("1")?;
    let (small, large) = (megabytes("10000")? - base, megabytes("100000")? - base);
    let what = "Memory of an Uno self-play batch of 10,000 and of 100,000, beyond a batch of one";
    bench.row(what, format!("{small:.0} MB and {large:.0} MB"));
    Ok(())
}

pub fn measure_ray(bench: &Bench) -> Result {
    let [local, ray] = figures(bench, &["ray", "60"])?;
    let measured = format!("{:+.0}%: {ray:.0} s against {local:.0} s", 100.0 * (ray / local - 1.0));
    bench.row("Two Ray workers against two jobs, by the clock, start-up aside", measured);
    Ok(())
}

fn run(bench: &Bench, arguments: &[&str]) -> Result<Usage> {
    let python = std::env::var_os("MANILHA_BENCH_PYTHON").unwrap_or_else(|| "python3".into());
    bench.time(Command::new(python).arg(SCRIPT).args(arguments))
}

/// The script's last line; Ray may print before it.
fn figures<const N: usize>(bench: &Bench, arguments: &[&str]) -> Result<[f64; N]> {
    let printed = run(bench, arguments)?.stdout;
    let figures: Vec<f64> = serde_json::from_str(printed.lines().last().unwrap_or_default())?;
    Ok(figures.as_slice().try_into()?)
}
