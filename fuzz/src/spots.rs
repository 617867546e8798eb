//! The spots of Hold'em's solver.

use std::ops::ControlFlow;

use manilha_holdem::solver::{Goal, Solver, Step};

use crate::{Target, sample, seeds, text};

pub const HOLDEM: Target = Target {
    name: "holdem-spot",
    read: |input| {
        let solver = Solver::new(text(input)?.parse().ok()?).ok()?;
        let pot = solver.spot().pot as f64;
        let goal = Goal { iterations: 2, jobs: Some(1), memory: 2_000_000, ..Goal::default() };
        let solution = solver.solve(&goal, |_| ControlFlow::Continue(())).ok()?;
        let summary = solution.summary();
        assert!((-1e-3..=1.001).contains(&summary.equity[0]), "{summary:?}");
        for player in 0..2 {
            assert!(summary.best_response[player] >= summary.ev[player] - pot / 2.0, "{summary:?}");
        }
        for decision in solution.board(&[]).unwrap().decisions() {
            for play in &decision.holdings {
                assert!((play.shares.iter().sum::<f32>() - 1.0).abs() < 1e-3, "{play:?}");
                assert!(play.values.iter().all(|value| value.is_finite()), "{play:?}");
            }
        }
        Some(())
    },
    seeds: || {
        let small = "board = 'Ks9s5s2h'\npot = 50\nstack = 120\noop = 'AA,4s3s:0.5'\nip = 'QQ'\n\
            turn = { bets = ['50%'], raises = ['2x'] }\nriver = { bets = ['all-in'] }";
        vec![sample("crates/games/holdem/spots/river.toml"), small.into()]
    },
};

/// The steps down a spot's tree, with commas between them.
pub const LINE: Target = Target {
    name: "holdem-line",
    read: |input| {
        static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(|| {
            let spot = sample("crates/games/holdem/spots/turn.toml");
            Solver::new(text(&spot).unwrap().parse().unwrap()).unwrap()
        });
        let steps = text(input)?.split(',').map(|step| step.parse().ok());
        SOLVER.node(&steps.collect::<Option<Vec<Step>>>()?).ok().map(drop)
    },
    seeds: || seeds(&["check", "check,check,3d"]),
};
