//! Measures the speed figures of `docs/performance.md`, and prints them as its table. Each part
//! also writes its rows into the page that `MANILHA_BENCH_PAGE` names.

mod arena;
mod bots;
mod gauderio;
mod harness;
mod holdem;
mod holdem_agents;
mod holdem_cfr;
mod holdem_solver;
mod nash;
mod onca;
mod onca_solution;
mod page;
mod python;
mod results;
mod site;
mod uno;

use std::path::PathBuf;
use std::process::Command;

use manilha_store::files;

use harness::{Bench, Result};

type Part = (&'static str, fn(&Bench) -> Result);

const PARTS: &[Part] = &[
    ("arena", arena::measure),
    ("results", results::measure),
    ("truco-mineiro", arena::measure_truco),
    ("nash", nash::measure),
    ("coach", nash::measure_coach),
    ("truco-gauderio", gauderio::measure),
    ("sandbox", bots::measure_sandbox),
    ("forty-bots", bots::measure_class),
    ("simulator", bots::measure_simulator),
    ("holdem", holdem::measure),
    ("holdem-agents", holdem_agents::measure),
    ("holdem-solver", holdem_solver::measure),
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

/// Asks for one part in this process, without the table's header.
const ALONE: &str = "--alone";

fn main() -> Result {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, name] = asked.as_slice()
        && flag == ALONE
    {
        return measure(part(name)?);
    }
    for name in &asked {
        part(name)?;
    }
    print!("{}", page::HEADER);
    // A command's peak memory starts at what its parent holds, so no part may inherit another's heap.
    for name in
        names().into_iter().filter(|name| asked.is_empty() || asked.iter().any(|one| one == name))
    {
        if !Command::new(std::env::current_exe()?).args([ALONE, name]).status()?.success() {
            return Err(format!("the part '{name}' failed").into());
        }
    }
    Ok(())
}

fn names() -> Vec<&'static str> {
    PARTS.iter().map(|(name, _)| *name).collect()
}

fn part(name: &str) -> Result<Part> {
    let found = PARTS.iter().find(|(known, _)| *known == name).copied();
    found
        .ok_or_else(|| format!("unknown part '{name}'; choose from: {}", names().join(", ")).into())
}

fn measure((name, work): Part) -> Result {
    let bench = Bench::new(name)?;
    work(&bench)?;
    let rows = bench.into_rows();
    let path = std::env::var_os("MANILHA_BENCH_PAGE").map(PathBuf::from);
    // A part that lacks its data measures nothing, and its old rows stay.
    if let Some(path) = path.filter(|_| !rows.is_empty() && name != UNLISTED) {
        let page = page::with_rows(&std::fs::read_to_string(&path)?, &names(), name, &rows)
            .ok_or_else(|| format!("{} has no table of figures", path.display()))?;
        files::write_atomically(&path, page.as_bytes())?;
    }
    Ok(())
}
