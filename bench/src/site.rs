//! The site under load. The visitors are a Node.js script, which needs no packages.

use std::process::Command;

use crate::harness::{Bench, Result};

const VISITORS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/server/browser-tests/load.js");

pub fn measure(bench: &Bench) -> Result {
    let manilha = std::env::current_exe()?.with_file_name("manilha");
    let load =
        bench.time(Command::new("node").arg(VISITORS).env("MANILHA_BIN", manilha))?.json()?;
    let measured =
        format!("{} ms (median {} ms, {} moves)", load["p99_ms"], load["median_ms"], load["moves"]);
    bench.row("A move's answer at 200 tables, 99th percentile", measured);
    bench.row("The server's peak memory at 200 tables", format!("{} MB", load["peak_mb"]));
    Ok(())
}
