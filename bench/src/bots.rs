//! What outside bots cost: the sandbox, the simulator, and a whole class.

use std::fs;

use crate::harness::{Bench, Result, Usage};

/// Writes the starter `count` times, each in a folder of its own under `class`.
fn enrol(bench: &Bench, language: &str, count: usize) -> Result {
    for student in 0..count {
        bench.manilha(&format!(
            "bot new truco-mineiro --lang {language} class/{language}-{student}"
        ))?;
    }
    Ok(())
}

fn tournament(bench: &Bench, flags: &str) -> Result<Usage> {
    let usage = bench.manilha(&format!(
        "tournament truco-mineiro class --matches 100 --seed 1 --jobs 2 --json {flags}"
    ))?;
    let results = usage.json()?;
    let sound =
        results["standings"].as_array().into_iter().flatten().filter(|line| line["faults"] == 0);
    if sound.count() != fs::read_dir(bench.path("class"))?.count() {
        return Err("a starter faulted or was not entered".into());
    }
    Ok(usage)
}

pub fn measure_sandbox(bench: &Bench) -> Result {
    enrol(bench, "python", 4)?;
    // The first run reads Python from the disk.
    tournament(bench, "--no-save")?;
    let (mut confined, mut unconfined) = (0.0, 0.0);
    for _ in 0..5 {
        confined += tournament(bench, "--no-save")?.cpu_seconds;
        unconfined += tournament(bench, "--no-save --no-sandbox")?.cpu_seconds;
    }
    let measured = format!("{:+.1}% of CPU time", 100.0 * (confined / unconfined - 1.0));
    bench.row("The sandbox, on a tournament of Python bots", measured);
    Ok(())
}

pub fn measure_class(bench: &Bench) -> Result {
    enrol(bench, "python", 20)?;
    enrol(bench, "java", 20)?;
    let usage = tournament(bench, "")?;
    let measured =
        format!("{:.1} minutes ({:.1} of CPU)", usage.seconds / 60.0, usage.cpu_seconds / 60.0);
    bench.row(
        "Forty starters, half Java and half Python, 100 matches a pairing, two cores",
        measured,
    );
    Ok(())
}

/// Walks to the end of hand after hand on its first turn, until it has been given `STATES` states.
const WALKER: &str = r#"import random
seen = 0

def choose(legal):
    global seen
    state = {"values": []}
    while seen < STATES:
        if "values" in state:
            states = [simulator.sample()]
        elif QUESTION == "step":
            states = [simulator.step(state, random.choice(state["legal"]))]
        else:
            states = simulator.children(state)
        seen += len(states)
        state = random.choice(states)
    return legal[0]
"#;

pub fn measure_simulator(bench: &Bench) -> Result {
    const STATES: u32 = 200_000;
    for (game, rule) in [
        ("truco-mineiro", ""),
        ("truco-gauderio", ""),
        ("uno", ""),
        ("holdem", "--rule hands=2"),
        ("onca", ""),
    ] {
        let rate = |question: &str| -> Result<f64> {
            let source = format!("STATES, QUESTION = {STATES}, {question:?}\n{WALKER}");
            fs::write(bench.path("walker.py"), source)?;
            let check = format!("bot check {game} walker.py --matches 1 --move-time 5m {rule}");
            Ok(f64::from(STATES) / bench.manilha(&check)?.seconds / 1000.0)
        };
        let (children, step) = (rate("children")?, rate("step")?);
        bench.row(
            &format!("The simulator from Python, with views, in {game}"),
            format!(
                "{children:.0} thousand states a second by `children`, {step:.0} thousand by `step`"
            ),
        );
    }
    Ok(())
}
