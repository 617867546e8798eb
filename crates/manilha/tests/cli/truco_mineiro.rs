//! The solution of Truco Mineiro, as far as it goes with the embedded strategy.

use crate::bots::lacks;
use crate::support::Sandbox;

fn refuses(sandbox: &Sandbox, line: &str, cause: &str) {
    let failed = sandbox.sh(line);
    assert!(failed.code == Some(2) && failed.stderr.contains(cause), "{failed:?}");
}

#[test]
fn values_need_no_set_up() {
    let values = Sandbox::new().sh("truco-mineiro values --json").json();
    let last = &values[143];
    assert!(
        values.as_array().unwrap().len() == 144 && last["leader"] == 11 && last["follower"] == 11
    );
    assert!((last["value"].as_f64().unwrap() - 0.445727).abs() < 3e-6, "{last}");
}

#[test]
fn the_coach_ranks_players_and_writes_a_page_for_each() {
    let sandbox = Sandbox::new();
    sandbox.sh(
        "tournament truco-mineiro <b>ana=example1 bia=expert --matches 4 --seed 2 --out run.sqlite",
    );
    let report =
        sandbox.sh("truco-mineiro coach run.sqlite --matches 2 --pages pages --json").json();
    let [best, worst] = [0, 1].map(|place| &report["players"][place]);
    assert!(best["player"] == "bia" && worst["matches"] == 2, "{report}");
    let by_kind =
        worst["by_kind"].as_array().unwrap().iter().map(|kind| kind["loss"].as_f64().unwrap());
    assert!((by_kind.sum::<f64>() - worst["loss"].as_f64().unwrap()).abs() < 1e-9);

    let read = |name: &str| sandbox.read(&format!("pages/{name}"));
    assert!(read("index.html").contains("href=\"b-ana-1.html\""));
    let page = read("b-ana-1.html");
    assert!(
        page.contains("href=\"#section-3\"")
            && page.contains("id=\"section-3\"")
            && page.contains('►')
    );
    assert!(!page.contains("<b>ana"));

    let costliest = &worst["costliest"][0];
    let replay = sandbox.sh(&format!("replay run.sqlite {} --json", costliest["match"])).json();
    let made = replay["steps"]
        .as_array()
        .unwrap()
        .iter()
        .find(|step| step["number"] == costliest["move"])
        .unwrap();
    let cost = format!("Cost {:.1}%", 100.0 * costliest["loss"].as_f64().unwrap());
    assert!(made["marks"][0].as_str().unwrap().starts_with(&cost), "{made}");
    refuses(&sandbox, "truco-mineiro coach run.sqlite --player caio", "unknown player 'caio'");
    refuses(&sandbox, "truco-mineiro coach run.sqlite --html run.sqlite", "is not a web page");
}

#[test]
fn a_bot_that_always_crashes_comes_last_and_costs_the_others_nothing() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("cheat.py", "while True: input(); print('{\"action\": \"win\"}')");
    sandbox.sh(
        "tournament truco-mineiro cheat.py expert example1 --matches 2 --seed 2 --out run.sqlite",
    );
    let report = sandbox.sh("truco-mineiro coach run.sqlite --pages pages --json").json();
    let [first, last] = [0, 2].map(|place| &report["players"][place]);
    assert!(first["matches"] == 2 && last["forfeits"] == 4 && last["loss"].is_null(), "{report}");
    assert!(sandbox.read("pages/cheat-py-1.html").contains("lost 4 matches by a fault"));
}

#[test]
fn paulista_and_the_stakes_of_minas_need_no_set_up() {
    let sandbox = Sandbox::new();
    for (rule, scores) in [("preset=paulista", 144), ("stakes=minas", 36)] {
        let values = sandbox.sh(&format!("truco-mineiro values --rule {rule} --json")).json();
        assert_eq!(values.as_array().unwrap().len(), scores);
        let run = format!("{scores}.sqlite");
        sandbox.sh(&format!(
            "tournament truco-mineiro nash random --matches 2 --seed 1 --rule {rule} --out {run}"
        ));
        let report = sandbox.sh(&format!("truco-mineiro coach {run} --json")).json();
        let [best, worst] = [0, 1].map(|place| &report["players"][place]);
        assert!(best["player"] == "nash" && worst["loss"].as_f64().unwrap() > 0.1, "{report}");
    }
}

#[test]
fn a_solve_for_other_rules_is_never_played() {
    let sandbox = Sandbox::new();
    let mineiro =
        include_bytes!("../../../games/truco-mineiro/fixtures/solution-format-2/values.bin");
    sandbox.write("home/truco-mineiro/solution-paulista/values.bin", mineiro);
    refuses(
        &sandbox,
        "tournament truco-mineiro nash random --rule preset=paulista",
        "solved for other rules",
    );
}

#[test]
fn what_has_no_solution_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.sh(
        "tournament truco-mineiro random expert --matches 2 --rule manilhas=vira --out vira.sqlite",
    );
    refuses(&sandbox, "truco-mineiro coach vira.sqlite", "solve --rule manilhas=vira` makes one");
    refuses(&sandbox, "truco-mineiro hiding", "no cards face down");
    refuses(&sandbox, "truco-mineiro solve --rule ferro=blind", "not solved under ferro=blind");
    refuses(&sandbox, "truco-mineiro solve --tolerance NaN", "--tolerance must be");
    refuses(&sandbox, "truco-mineiro exploitability search", "truco-mineiro coach");
    refuses(&sandbox, "truco-mineiro exploitability bot.py", "truco-mineiro coach");
    refuses(&sandbox, "tournament truco-mineiro nash:strategy=full random", "no finished solve");
}

#[test]
fn a_damaged_solve_is_named_and_never_played() {
    let sandbox = Sandbox::new();
    sandbox.write("home/truco-mineiro/solution/values.bin", "manilha");
    refuses(&sandbox, "tournament truco-mineiro nash random --matches 2", "values.bin is damaged");
}
