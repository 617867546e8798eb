//! `docs/tutorial.md` stays true: its code is the example's, and its commands work.

#[path = "../../examples/kuhn.rs"]
#[expect(dead_code, reason = "its `main` runs as a program of its own")]
mod kuhn;

use std::path::Path;

use crate::bots::lacks;
use crate::support::{Sandbox, standing};

const PAGE: &str = include_str!("../../../../docs/tutorial.md");

fn lines_in(language: &str) -> Vec<&'static str> {
    let blocks =
        PAGE.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    blocks.flat_map(str::lines).collect()
}

#[test]
fn the_page_quotes_the_example() {
    let (quoted, example) = (lines_in("rust"), include_str!("../../examples/kuhn.rs"));
    assert!(!quoted.is_empty());
    quoted.iter().for_each(|line| assert!(example.contains(line), "{line}"));
}

#[test]
fn the_pages_commands_work_and_find_the_value_of_the_game() {
    if lacks("python3") {
        return;
    }
    let name = format!("examples/kuhn{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_BIN_EXE_manilha")).with_file_name(name);
    assert!(program.exists(), "build it first: cargo build --example kuhn");
    let sandbox = Sandbox::running(program);
    let run = |line: &str| sandbox.sh(line.strip_prefix("kuhn ").unwrap()).stdout().to_owned();
    let printed: Vec<String> = lines_in("sh").into_iter().map(run).collect();
    for said in ["Your card", "is ready", "It bets here with chance"] {
        assert!(printed.iter().any(|text| text.contains(said)), "{said}");
    }
    assert!(sandbox.read("kuhn.html").contains("<svg"));

    let mixed = sandbox.sh("report kuhn.sqlite --json").json();
    let score = |player| standing(&mixed, player)["score"].as_f64().unwrap();
    assert!(score("search:rollouts=100") > score("random"), "{mixed}");
    assert_eq!(standing(&mixed, "my-bot")["faults"], 0);

    let mirror = serde_json::from_str(printed.last().unwrap()).unwrap();
    let [low, high] = [0, 1].map(|end| standing(&mirror, "first")["ci95"][end].as_f64().unwrap());
    assert!((low..high).contains(&(-100.0 / 18.0)) && high - low < 1.5, "{low} to {high}");
}
