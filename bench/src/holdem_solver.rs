//! The Hold'em solver, on the spots of `docs/holdem-solver.md`.

use crate::harness::{Bench, Result};

const SPOTS: [(&str, &str); 2] = [
    ("turn", include_str!("../../crates/games/holdem/spots/turn.toml")),
    ("flop", include_str!("../../crates/games/holdem/spots/flop.toml")),
];

pub fn measure(bench: &Bench) -> Result {
    for (name, spot) in SPOTS {
        std::fs::write(bench.path("spot.toml"), spot)?;
        let usage = bench.manilha("holdem solve spot.toml --jobs 1 --json")?;
        let solved = usage.json()?;
        let memory = solved["memory"].as_f64().ok_or("the solver gave no memory")?;
        let measured = format!(
            "{:.1} s of CPU, {} iterations, {:.1} MiB for the tree",
            usage.cpu_seconds,
            solved["iterations"],
            memory / f64::from(1 << 20)
        );
        bench.row(&format!("The {name} spot to 0.1% of the pot, one core"), measured);
    }
    Ok(())
}
