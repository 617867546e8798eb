//! Measures the speed figures of `docs/performance.md`, and prints them as its table.

mod arena;
mod bots;
mod gauderio;
mod harness;
mod holdem;
mod holdem_agents;
mod onca;
mod onca_solution;
mod python;
mod site;
mod uno;

use harness::{Bench, Result};

type Part = (&'static str, fn(&Bench) -> Result);

const PARTS: &[Part] = &[
    ("arena", arena::measure),
    ("truco-mineiro", arena::measure_truco),
    ("truco-gauderio", gauderio::measure),
    ("sandbox", bots::measure_sandbox),
    ("forty-bots", bots::measure_class),
    ("holdem", holdem::measure),
    ("holdem-agents", holdem_agents::measure),
    ("uno", uno::measure),
    ("onca", onca::measure),
    ("python", python::measure),
    ("ray", python::measure_ray),
    ("site", site::measure),
    ("onca-solution", onca_solution::measure),
];

fn main() -> Result {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = PARTS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("unknown part '{unknown}'; choose from: {}", names.join(", ")).into());
    }
    println!("| Part | What | Measured | Target |\n|---|---|---|---|");
    for (name, measure) in
        PARTS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|one| one == name))
    {
        measure(&Bench::new(name)?)?;
    }
    Ok(())
}
