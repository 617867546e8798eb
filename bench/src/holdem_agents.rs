//! Hold'em's agents, each filling all six seats.

use manilha_core::Text;

use crate::harness::{Bench, Result, rounded};
use crate::holdem_cfr::{agreement, decision_times};

pub fn measure(bench: &Bench) -> Result {
    for (agent, deals) in
        [("redux", 10_000), ("essential", 2000), ("ranges", 1000), ("cfr:solve=false", 10_000)]
    {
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
    let ([mean, longest], [_, heads_up]) =
        (decision_times("cfr", "6", "400")?, decision_times("cfr", "2", "100")?);
    let [mean, longest] = [mean, longest.max(heads_up)].map(|seconds| 1000.0 * seconds);
    let measured =
        format!("{mean:.1} ms on average at six seats; the longest at six or two, {longest:.0} ms");
    bench.row("A decision of `cfr`, one core", measured);
    if let Some(hands) = manilha_core::testing::real_data("holdem/phh/pluribus") {
        let [first_in, facing] = agreement("cfr", &hands)?.map(|[all, same]| {
            format!(
                "{:.1}% of {}",
                100.0 * f64::from(same) / f64::from(all),
                Text::count(all.into())
            )
        });
        let measured = format!("{first_in} first in; {facing} facing a bet after the flop");
        bench.row("Decisions of Pluribus at which `cfr` draws the same kind of action", measured);
    }
    Ok(())
}
