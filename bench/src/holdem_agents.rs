//! Hold'em's agents, each filling all six seats.

use crate::harness::{Bench, Result, rounded};

pub fn measure(bench: &Bench) -> Result {
    for (agent, deals) in [("redux", 10_000), ("essential", 2000), ("ranges", 1000)] {
        let play = |deals: u32| {
            bench.manilha(&format!(
                "tournament holdem a={agent} b={agent} --rule hands={deals} --matches 6 --seed 1 --jobs 1 --no-save"
            ))
        };
        let (tenth, whole) = (play(deals / 10)?, play(deals)?);
        let measured = format!(
            "{} a second over {} hands, in {:.0} MB; a tenth as many take {:.0} MB",
            rounded(f64::from(6 * deals) / whole.cpu_seconds),
            rounded(f64::from(6 * deals)),
            whole.megabytes,
            tenth.megabytes
        );
        bench.row(&format!("Hands among six of `{agent}`, one core"), measured);
    }
    Ok(())
}
