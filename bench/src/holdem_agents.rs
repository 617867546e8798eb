//! Hold'em's agents, each filling all six seats.

use crate::harness::{Bench, Result, rounded};

pub fn measure(bench: &Bench) -> Result {
    for (agent, deals, target) in
        [("redux", 10_000, "10,000"), ("essential", 2000, "1,000"), ("ranges", 1000, "200")]
    {
        let usage = bench.manilha(&format!(
            "tournament holdem a={agent} b={agent} --rule hands={deals} --seed 1 --jobs 1 --no-save --json"
        ))?;
        let rate = rounded(f64::from(6 * deals) / usage.cpu_seconds);
        let measured = format!("{rate} a second, in {:.0} MB", usage.megabytes);
        bench.row(&format!("Hands among six of `{agent}`, one core"), measured, target);
    }
    Ok(())
}
