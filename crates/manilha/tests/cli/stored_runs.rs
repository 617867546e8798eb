//! Results files: resuming, reusing, merging, replaying, and what happens when they are harmed.

use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::Duration;

use manilha_core::Rng;
use serde_json::{Value, json};

use crate::bots::lacks;
use crate::support::Sandbox;

const LONG_RUN: &[&str] = &[
    "tournament",
    "truco-mineiro",
    "expert",
    "example2",
    "random",
    "--seed",
    "5",
    "--matches=80000",
    "--block=500",
    "--json",
];

/// Starts the long run, or goes on with it.
fn carry_on(sandbox: &Sandbox) -> Child {
    let fresh = [LONG_RUN, &["--out", "run.sqlite", "--jobs", "1"]].concat();
    let arguments = if sandbox.path("run.sqlite").exists() {
        &["resume", "run.sqlite", "--json"]
    } else {
        &fresh[..]
    };
    sandbox.command(arguments).spawn().unwrap()
}

/// `MANILHA_FULL_TRIALS` raises the kills from 5 to 100.
#[test]
fn trial_a_run_killed_at_random_moments_resumes_to_the_unbroken_result() {
    let sandbox = Sandbox::new();
    let unbroken = sandbox.run(LONG_RUN).json();
    let (mut rng, mut kills) = (Rng::new(1), 0);
    while kills < if std::env::var_os("MANILHA_FULL_TRIALS").is_some() { 100 } else { 5 } {
        let mut child = carry_on(&sandbox);
        std::thread::sleep(Duration::from_millis(rng.below(500) as u64));
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        if output.status.code().is_none() {
            kills += 1;
            continue;
        }
        assert_eq!(
            serde_json::from_slice::<Value>(&output.stdout).ok().as_ref(),
            Some(&unbroken),
            "{output:?}"
        );
        std::fs::remove_file(sandbox.path("run.sqlite")).unwrap();
    }
    let output = carry_on(&sandbox).wait_with_output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).ok(), Some(unbroken), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_live_run_can_be_read_but_not_written_and_ctrl_c_says_how_to_go_on() {
    let sandbox = Sandbox::new();
    let endless = [
        "tournament",
        "truco-mineiro",
        "search",
        "expert",
        "--matches=99999999",
        "--block=1",
        "--out=run.sqlite",
    ];
    let child = sandbox.command(&endless).spawn().unwrap();
    while !sandbox.path("run.sqlite").exists()
        || sandbox.sh("report run.sqlite --json").json()["matches"] == 0
    {
        std::thread::sleep(Duration::from_millis(100));
    }
    let second = sandbox.sh("resume run.sqlite");
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        second.code == Some(1) && second.stderr.contains("being written by another"),
        "{second:?}"
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("manilha resume run.sqlite"),
        "{output:?}"
    );
    assert!(sandbox.sh("report run.sqlite").stdout().contains("unfinished"));
}

#[test]
fn resume_names_the_bot_or_the_data_file_that_has_changed() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.sh("bot new uno ana").stdout();
    sandbox.sh("uno train --games 10 --out q.json").stdout();
    let endless =
        "tournament uno ana q=q-learning:model=q.json --matches 99999999 --out run.sqlite";
    let mut child = sandbox.command(&endless.split(' ').collect::<Vec<_>>()).spawn().unwrap();
    while !sandbox.path("run.sqlite").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let source = sandbox.read("ana/bot.py");
    for (edit, cause) in [
        ("# better", "the bot ana (ana) has changed"),
        ("(", "the bot ana (ana) is gone or no longer starts"),
    ] {
        sandbox.write("ana/bot.py", format!("{source}{edit}"));
        sandbox.sh("resume run.sqlite").refused(cause);
    }
    sandbox.write("ana/bot.py", source);
    sandbox.sh("uno train --games 20 --out q.json").stdout();
    sandbox.sh("resume run.sqlite").refused("q.json, which q loads, has changed");
    std::fs::remove_file(sandbox.path("q.json")).unwrap();
    sandbox.sh("resume run.sqlite").refused("cannot read q.json");
}

#[test]
fn reuse_plays_only_what_changed_and_equals_a_fresh_run() {
    let sandbox = Sandbox::new();
    sandbox.sh("tournament truco-mineiro a=expert b=example2 c=random --matches 90 --seed 9 --out first.sqlite").stdout();
    let players = "tournament truco-mineiro late=random c=example1 b=example2 a=expert --json";
    let again = sandbox.sh(&format!("{players} --reuse first.sqlite --seed 9"));
    assert!(again.stderr.contains("Reusing 90 matches, and playing 450."), "{}", again.stderr);
    assert_eq!(again.json(), sandbox.sh(&format!("{players} --matches 90 --seed 9")).json());
    sandbox.sh(&format!("{players} --reuse first.sqlite --seed 1")).refused("another seed, 9");
    sandbox
        .sh(&format!("{players} --reuse first.sqlite --rule ferro=blind"))
        .refused("other rules");
}

#[test]
fn merged_shards_are_the_whole_run() {
    let sandbox = Sandbox::new();
    let run = "tournament truco-mineiro expert example2 random --matches 250";
    for shard in 1..=4 {
        sandbox.sh(&format!("{run} --seed 2 --shard {shard}/4 --out {shard}.sqlite")).stdout();
    }
    sandbox.sh(&format!("{run} --seed 3 --shard 4/4 --out other.sqlite")).stdout();
    sandbox.sh("merge all.sqlite 1.sqlite 3.sqlite").refused("missing shards: 2/4, 4/4");
    sandbox.sh("merge all.sqlite 1.sqlite 1.sqlite").refused("is shard 1/4, and so is");
    sandbox.sh("merge all.sqlite 1.sqlite other.sqlite").refused("differ in the seed");
    let before = std::fs::read(sandbox.path("2.sqlite")).unwrap();
    let merged = sandbox.sh("merge all.sqlite 4.sqlite 2.sqlite 1.sqlite 3.sqlite --json").json();
    assert_eq!(merged, sandbox.sh(&format!("{run} --seed 2 --out whole.sqlite --json")).json());
    assert_eq!(
        sandbox.sh("replay all.sqlite 700").stdout(),
        sandbox.sh("replay whole.sqlite 700").stdout()
    );
    assert_eq!(std::fs::read(sandbox.path("2.sqlite")).unwrap(), before);
}

#[test]
fn a_replay_recomputes_the_very_reasons_that_explain_stores() {
    let sandbox = Sandbox::new();
    let moves = |flags: &str, file: &str| {
        sandbox.sh(&format!("tournament truco-mineiro expert example2 --matches 30 --seed 4 --out {file} {flags}")).stdout();
        let steps = sandbox.sh(&format!("replay {file} 27 --json")).json()["steps"]
            .as_array()
            .unwrap()
            .clone();
        steps.into_iter().filter(|step| step["type"] == "move").collect::<Vec<_>>()
    };
    let (stored, recomputed) = (moves("--explain", "stored.sqlite"), moves("", "plain.sqlite"));
    assert!(stored.len() > 5 && stored.len() == recomputed.len());
    for (stored, again) in stored.iter().zip(&recomputed) {
        assert!(stored["why"]["summary"].is_string());
        assert_eq!(
            (&stored["why"], &stored["recomputed"], &again["recomputed"]),
            (&again["why"], &json!(false), &json!(true))
        );
    }
    sandbox.sh("replay plain.sqlite 31").refused("has no match 31");
}

#[test]
fn a_cut_foreign_or_newer_file_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.sh("tournament truco-mineiro expert random --seed 1 --out run.sqlite").stdout();
    let bytes = std::fs::read(sandbox.path("run.sqlite")).unwrap();
    sandbox.write("cut.sqlite", &bytes[..bytes.len() / 2]);
    sandbox.sh("report cut.sqlite").refused("cut.sqlite is damaged");
    sandbox.write("text.sqlite", "standings");
    sandbox.sh("resume text.sqlite").refused("is not a Manilha results file");
    // SQLite keeps the user's format version in bytes 60 to 63 of its header.
    sandbox.write("newer.sqlite", [&bytes[..63], &[99], &bytes[64..]].concat());
    sandbox.sh("report newer.sqlite").refused("format 99, from a newer Manilha");
}

/// The fixtures are never regenerated: each is a run that a release wrote, beside what it held then.
#[test]
fn runs_of_every_released_format_still_open_and_replay() {
    for format in ["run-format-1", "run-format-2", "run-format-3"] {
        opens_and_replays(&fixtures(format));
    }
}

fn fixtures(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Three players of Hold'em at one table, whom format 2 would seat otherwise.
#[test]
fn a_stopped_shard_of_format_1_resumes_and_merges_on_its_own_schedule() {
    let (sandbox, folder) = (Sandbox::new(), fixtures("run-format-1/shards"));
    for file in ["stopped.sqlite", "finished.sqlite", "whole.json"] {
        sandbox.write(file, std::fs::read(folder.join(file)).unwrap());
    }
    assert_eq!(sandbox.sh("report stopped.sqlite --json").json()["complete"], false);
    sandbox.sh("resume stopped.sqlite").stdout();
    let merged = sandbox.sh("merge all.sqlite stopped.sqlite finished.sqlite --json").json();
    let standings = merged["standings"].as_array().unwrap().iter();
    let scores: Vec<_> =
        standings.map(|it| json!([it["player"], it["matches"], it["score"]])).collect();
    assert_eq!(scores, serde_json::from_str::<Vec<Value>>(&sandbox.read("whole.json")).unwrap());
}

fn opens_and_replays(folder: &Path) {
    let sandbox = Sandbox::new();
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (game, expected) in expected.as_object().unwrap() {
        sandbox.write(game, std::fs::read(folder.join(format!("{game}.sqlite"))).unwrap());
        let (report, replay) = (
            sandbox.sh(&format!("report {game} --json")),
            sandbox.sh(&format!("replay {game} 2 --json")),
        );
        let (report, replay) = (report.json(), replay.json());
        let scores = report["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| json!([line["player"], line["score"], line["faults"]]));
        let actions =
            replay["steps"].as_array().unwrap().iter().filter_map(|step| step["action"].as_str());
        let held = json!({"scores": scores.collect::<Vec<_>>(), "actions": actions.collect::<Vec<_>>().join(", ")});
        assert_eq!(&held, expected, "{game}");
    }
}
