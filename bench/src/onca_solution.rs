//! Checking the proof of Jogo da Onça, and reading its tables if `MANILHA_HOME` holds them.

use std::path::PathBuf;
use std::process::Command;

use crate::harness::{Bench, Result};

pub fn measure(bench: &Bench) -> Result {
    let verify = bench.manilha("onca verify")?;
    let cost = format!("{:.2} s, {:.0} MB", verify.seconds, verify.megabytes);
    bench.row("`verify` with no tables", cost);
    Ok(())
}

pub fn measure_probe(bench: &Bench) -> Result {
    let home = std::env::var_os("MANILHA_HOME").map(PathBuf::from);
    if home.is_some_and(|home| home.join("onca/single/summary.json").exists()) {
        let mut command = Command::new(std::env::current_exe()?.with_file_name("manilha"));
        let probe =
            bench.time(command.args(["onca", "probe", "ccccccccccccocc................ o"]))?;
        let cost = format!("{:.0} ms, {:.0} MB", 1000.0 * probe.seconds, probe.megabytes);
        bench.row("`probe` of the start, in a new process", cost);
    }
    Ok(())
}
