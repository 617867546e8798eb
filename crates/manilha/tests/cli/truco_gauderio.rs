use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::Sandbox;

fn cases(sandbox: &Sandbox, line: &str) -> Value {
    sandbox.sh(&format!("truco-gauderio cases {line} --json")).json()
}

#[test]
fn strength_gives_the_dissertations_example_and_refuses_what_is_no_hand() {
    let strength =
        |cards: &str| Sandbox::new().sh(&format!("truco-gauderio strength {cards} --json"));
    let expected = json!({
        "strength": 10.1111, "truco_wins": {"mao": 5133, "pe": 5106},
        "envido": 26, "envido_wins": {"mao": 5833, "pe": 5330},
    });
    assert_eq!(strength("3e 12O 6o").json(), expected);
    strength("3e 8o 6o").refused("'8o' is no card");
    strength("3e 3e 6o").refused("3e is given twice");
    strength("3e 6o").refused("3 cards, not 2");
}

#[test]
fn a_collected_base_survives_export_import_and_a_failed_import() {
    let sandbox = Sandbox::new();
    let collected = cases(&sandbox, "collect expert random --name club --matches 20 --seed 1");
    assert_eq!((&collected["matches"], &collected["by_people"]), (&json!(20), &json!(0)));
    cases(&sandbox, "export club --out club.csv");
    assert_eq!(cases(&sandbox, "import club.csv --name copy")["hash"], collected["hash"]);

    sandbox.write("grades.csv", "name,grade\nAna,9\n");
    sandbox.sh("truco-gauderio cases import grades.csv --name copy").refused("no case base");
    assert_eq!(cases(&sandbox, "info copy")["hash"], collected["hash"]);

    sandbox.write("edited.csv", sandbox.read("club.csv").replacen("agent", "robot", 1));
    let edited = sandbox.sh("truco-gauderio cases import edited.csv --name copy --json");
    assert!(edited.stderr.contains("line 2 (row 1): made_by is 'robot'"), "{edited:?}");
    assert_eq!(edited.json()["revision"], 2);
    for line in [
        "truco-gauderio cases export edited.csv",
        "tournament truco-gauderio cbr:base=edited.csv random --matches 2",
    ] {
        assert!(sandbox.sh(line).stderr.contains("edited.csv: dropped 1 of"), "{line}");
    }
    assert_eq!(cases(&sandbox, "info copy@1")["hash"], collected["hash"]);

    sandbox
        .sh("tournament truco-gauderio cbr:base=club+copy cbr:base=club.csv --matches 4")
        .stdout();
    sandbox
        .sh("tournament truco-gauderio cbr:base=clube random")
        .refused("choose from: agents, club");
}

#[test]
fn a_run_reports_behaviour_marks_bluffs_and_gives_cases() {
    let sandbox = Sandbox::new();
    sandbox
        .sh("tournament truco-gauderio expert random --matches 20 --seed 1 --out run.sqlite")
        .stdout();
    let report = sandbox.sh("report run.sqlite");
    assert!(
        ["loose-aggressive", "truco slow play"].iter().all(|text| report.stdout().contains(text))
    );
    assert!(sandbox.sh("replay run.sqlite 1").stdout().contains("bluff at odds of"));
    let count = |flags| {
        cases(&sandbox, &format!("collect --from run.sqlite --name seen {flags}"))["cases"].as_u64()
    };
    assert_eq!(count(""), count("--player expert").map(|cases| 2 * cases));
}

#[test]
fn a_person_teaches_and_neither_quitting_nor_a_kill_loses_an_answer() {
    let sandbox = Sandbox::new();
    let teach = ["truco-gauderio", "cases", "teach", "--name", "mine", "--seed", "1"];
    let session = sandbox.run_typing(&teach, "why\nnonsense\nkeep\nquit\n");
    for shown in
        ["Your cards:", "envido bluff", "Odds:", "suggests:", "Similarity", "unknown action"]
    {
        assert!(session.stdout().contains(shown), "no '{shown}' in {session:?}");
    }
    let quit = cases(&sandbox, "info mine");
    assert_eq!((&quit["by_people"], &quit["incomplete"]), (&json!(1), &json!(0)));

    let mut child = sandbox.command(&teach).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"keep\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Saved as a case."));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(cases(&sandbox, "info mine")["by_people"], 2);

    assert_eq!(cases(&sandbox, "teach --name mine --expert expert --cases 30")["stop"], "cases");
    sandbox.sh("tournament truco-gauderio cbr:base=agents+mine random --matches 4").stdout();
}

#[test]
fn the_study_says_what_stood_in_for_the_people() {
    let sizes = "--set matches=4 --set imitation=3400 --set active=3230";
    let study = Sandbox::new().sh(&format!("study truco-gauderio --quick {sizes} --json")).json();
    assert_eq!(study["claims"].as_array().unwrap().len(), 4);
    let page = study["sections"].to_string();
    for said in [
        "not the dissertation's human base",
        "The expert was the agent",
        "Experiment 7",
        "Control",
        "How often each bluffs",
        "no hands by people",
    ] {
        assert!(page.contains(said), "no '{said}'");
    }
}

#[test]
fn training_survives_a_kill_and_a_second_writer_and_replaces_nothing_unasked() {
    let sandbox = Sandbox::new();
    let train = |flags: &str| sandbox.sh(&format!("truco-gauderio train --rule target=1 {flags}"));
    let endless = "truco-gauderio train --rule target=1 --out cut --sweeps 9999 --save-every 0";
    let mut child = sandbox.command(&endless.split(' ').collect::<Vec<_>>()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Saved sweep 1 ")));
    let second = train("--out cut");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(second.stderr.contains("being written by another manilha"), "{second:?}");

    let resumed = train("--out cut --sweeps 60 --jobs 2 --json");
    assert!(!resumed.stderr.starts_with("0 of"), "{resumed:?}");
    assert_eq!(
        resumed.json()["hash"],
        train("--out whole --sweeps 60 --jobs 1 --json").json()["hash"]
    );

    train("--out whole --seed 2").refused("trained with seed 1, not 2");
    train("--out whole --sweeps 5").refused("60 sweeps already");
    sandbox.write("thesis.txt", "mine");
    train("--out thesis.txt").refused("thesis.txt: it is not a strategy");
    sandbox.write("cut.checkpoint", "manilha truco-gauderio checkpoint 1\n");
    train("--out cut").refused("cut.checkpoint: the checkpoint is damaged");

    let play = "tournament truco-gauderio cfr:strategy=whole random --matches 4";
    sandbox.sh(&format!("{play} --rule target=1")).stdout();
    sandbox.sh(play).refused("whole: it was trained for other rules: target=1, not target=24");
}
