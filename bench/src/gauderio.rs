//! Truco Gaudério: random hands, and case retrieval beside a plain scan.

use manilha_ai::cases::Retrieval;
use manilha_core::{Context, Deals, Game, Match, Rng, Unheard};
use manilha_truco_gauderio::cases::{Case, Memory, Query, Situation, Store, THRESHOLD, Topic};
use manilha_truco_gauderio::{Action, TrucoGauderio, View};

use crate::harness::{Bench, Result, rate};

const MATCHES: u64 = 500_000;
/// The size of the dissertation's Imitation base.
const CASES: usize = 27_515;

/// As `random` does.
fn choose(_: View<'_>, legal: &[Action], rng: &mut Rng) -> Action {
    rng.pick(legal.strip_suffix(&[Action::Fold]).unwrap_or(legal))
}

pub fn measure(bench: &Bench) -> Result {
    random_hands(bench)?;
    retrieval(bench)
}

fn random_hands(bench: &Bench) -> Result {
    let game = TrucoGauderio::with_rules(&[] as &[(&str, &str)])?;
    let (deals, mut rng, mut legal, mut hands) = (Deals::of_run(1), Rng::new(1), Vec::new(), 0);
    for set in 0..MATCHES / 10 {
        let mut played = Match::new(&game, deals(set));
        while let Some(seat) = played.advance(&mut Unheard) {
            played.legal(seat, &mut legal);
            played.apply(choose(played.view(seat), &legal, &mut rng), &mut Unheard);
        }
        hands += played.hands();
    }
    let hands_a_match = hands as f64 / (MATCHES / 10) as f64;
    let measured = bench.arena_beside_bare_loop(&game, MATCHES, hands_a_match, choose)?;
    bench.row("Random Truco Gaudério hands, one core", measured);
    Ok(())
}

fn collect(bench: &Bench, cases: usize, seed: u64) -> Result<Vec<Case>> {
    let matches = cases / 15;
    bench.manilha(&format!(
        "truco-gauderio cases collect cbr:policy=nps expert --name base --matches {matches} --cases {cases} --seed {seed}"
    ))?;
    let base = Store::new(&Context::new(bench.path("home"))).find(Some("base"))?.read()?;
    if base.cases.len() < cases {
        Err("too few cases were collected".into())
    } else {
        Ok(base.cases)
    }
}

fn retrieval(bench: &Bench) -> Result {
    let mut queries: Vec<(Topic, Query)> = Vec::new();
    for case in collect(bench, 5000, 1)? {
        Situation::each_decision(&case, |topic, situation, _| {
            queries.push((topic, situation.query(topic)))
        });
    }
    let cases = collect(bench, 10 * CASES, 2)?;
    for size in [CASES, 10 * CASES] {
        let memory = Memory::new(String::new(), cases[..size].to_vec());
        let mut retrieval = Retrieval::default();
        let mut query = |call: u64| {
            let (topic, query) = &queries[call as usize];
            memory.shelf(*topic).retrieve(query, &mut retrieval);
            retrieval.found.len()
        };
        // The first pass builds the indexes.
        let found: usize = (0..queries.len() as u64).map(&mut query).sum();
        let indexed = 1e6 / rate(queries.len() as u64, query);
        let scanned = 1e6
            / rate(300, |call| {
                let (topic, query) = &queries[call as usize];
                let (shelf, metric) = (memory.shelf(*topic), memory.shelf(*topic).index().metric());
                let radius = metric.radius(THRESHOLD.start);
                shelf
                    .problems
                    .iter()
                    .filter(|problem| metric.distance(problem, query) <= radius)
                    .count()
            });
        let measured = format!(
            "{indexed:.1} µs a query, finding {} cases on average; one pass of a plain scan takes {scanned:.0} µs",
            found / queries.len()
        );
        bench.row(&format!("Retrieval from {},{:03} cases", size / 1000, size % 1000), measured);
    }
    Ok(())
}
