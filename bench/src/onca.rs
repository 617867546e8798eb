//! The speed of Jogo da Onça's searches.

use manilha_core::testing::blueprint;
use manilha_core::{Decision, Game, Rng};
use manilha_onca::{Onca, Progress};

use crate::harness::{Bench, Result, rate, rounded};

pub fn measure(bench: &Bench) -> Result {
    let game = Onca::with_rules(&[("captures", "single")])?;
    let (progress, legal) = (Progress::at(game.start), game.start.moves(game.captures));
    let nodes_a_second = |spec: &str, searches: u64| {
        let (mut agent, mut nodes) = (blueprint(&game, spec).make(), 0);
        let searches_a_second = rate(searches, |seed| {
            let mut rng = Rng::new(seed);
            let mut decision = Decision::new(game.view(&progress, 0), &legal, &mut rng, true);
            let played = agent.act(&mut decision);
            nodes = decision.into_reason().and_then(|reason| reason.nodes).unwrap_or(0);
            played
        });
        rounded(searches_a_second * nodes as f64)
    };
    let unpruned = nodes_a_second("minimax:eval=fo1,depth=8,pruning=false", 10);
    bench.row("Unpruned `minimax` with `fo1`, nodes a second", unpruned);
    bench.row("`engine`, nodes a second", nodes_a_second("engine:nodes=2000000", 10));
    let timed = bench.manilha(
        "tournament onca minimax:eval=fo2,depth=5 engine:time=100ms --fixed-seats --matches 2 --jobs 1 --no-save",
    )?;
    bench.row("A run with `engine:time=100ms`, peak memory", format!("{:.0} MB", timed.megabytes));
    Ok(())
}
