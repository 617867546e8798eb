//! Measures the speed figures of `docs/performance.md`, and prints them as its table. Each part
//! also writes its rows into the page that `MANILHA_BENCH_PAGE` names.

mod arena;
mod bots;
mod gauderio;
mod harness;
mod holdem;
mod holdem_agents;
mod nash;
mod onca;
mod onca_solution;
mod page;
mod python;
mod site;
mod uno;

use std::path::PathBuf;

use harness::{Bench, Result};
use manilha_core::files;

type Part = (&'static str, fn(&Bench) -> Result);

const PARTS: &[Part] = &[
    ("arena", arena::measure),
    ("truco-mineiro", arena::measure_truco),
    ("nash", nash::measure),
    ("coach", nash::measure_coach),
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
    ("onca-probe", onca_solution::measure_probe),
];

/// Its figures are win rates, which stand in the game's own page.
const UNLISTED: &str = "truco-mineiro";

fn main() -> Result {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = PARTS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("unknown part '{unknown}'; choose from: {}", names.join(", ")).into());
    }
    print!("{}", page::HEADER);
    let path = std::env::var_os("MANILHA_BENCH_PAGE").map(PathBuf::from);
    for (name, measure) in
        PARTS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|one| one == name))
    {
        let bench = Bench::new(name)?;
        measure(&bench)?;
        let rows = bench.into_rows();
        // A part that lacks its data measures nothing, and its old rows stay.
        if let Some(path) = path.as_ref().filter(|_| !rows.is_empty() && *name != UNLISTED) {
            let page = page::with_rows(&std::fs::read_to_string(path)?, &names, name, &rows)
                .ok_or_else(|| format!("{} has no table of figures", path.display()))?;
            files::write_atomically(path, page.as_bytes())?;
        }
    }
    Ok(())
}
