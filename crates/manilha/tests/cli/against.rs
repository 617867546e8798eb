//! `tournament --against`.

use serde_json::Value;

use crate::support::{Sandbox, standing};

fn result(results: &Value, player: &str) -> [Value; 4] {
    ["matches", "wins", "score", "ci95"].map(|field| standing(results, player)[field].clone())
}

#[test]
fn an_entrys_result_is_the_same_in_any_class_in_every_game() {
    let sandbox = Sandbox::new();
    let class: String = (0..11).map(|number| format!(" p{number}=random")).collect();
    for (game, against) in [
        ("truco-mineiro", "--against example1 --against random"),
        ("truco-gauderio", "--against random"),
        ("onca --rule max-turns=30", "--against random"),
        ("uno --rule seats=3", "--against random"),
        ("uno --rule seats=4", "--against random*3"),
        ("holdem --rule hands=5", "--against call"),
        ("holdem --rule hands=5", "--against call*5 --against random*5"),
    ] {
        let play = |class: &str| {
            sandbox.sh(&format!("tournament {game} {class} me=random {against} --matches 12 --seed 5 --no-save --json")).json()
        };
        let (alone, among) = (play(""), play(&class));
        assert_eq!(result(&alone, "me"), result(&among, "me"), "{game}");
        let is_reference =
            |name: &Value| standing(&among, name.as_str().unwrap())["is_reference"] == true;
        for duel in among["duels"].as_array().unwrap() {
            assert_ne!(is_reference(&duel["player"]), is_reference(&duel["opponent"]));
        }
        let standings = among["standings"].as_array().unwrap();
        assert!(
            standings[..12]
                .is_sorted_by(|one, other| one["score"].as_f64() >= other["score"].as_f64())
        );
        assert!(standings[0]["rank"] == 1 && standings[12]["rank"].is_null());
    }
}

#[test]
fn a_learners_blocks_and_deals_do_not_depend_on_the_size_of_the_class() {
    let sandbox = Sandbox::new();
    let play = |class: String| {
        let line = "--against random --rule seats=2 --matches 20 --seed 1 --no-save --json";
        result(&sandbox.sh(&format!("tournament uno me=q-learning {class} {line}")).json(), "me")
    };
    let alone = play(String::new());
    assert!(alone[3][0].is_f64());
    assert_eq!(alone, play((0..11).map(|number| format!(" p{number}=random")).collect()));
}

#[test]
fn shards_reuse_and_a_config_give_the_same_results() {
    let sandbox = Sandbox::new();
    let line = "tournament truco-mineiro example2 a=random --against example1 --against random --matches 60 --seed 2";
    let whole = sandbox.sh(&format!("{line} --out whole --json --html page.html")).json();
    assert!(sandbox.read("page.html").contains("example1 (reference)"));
    for shard in 1..=3 {
        sandbox.sh(&format!("{line} --shard {shard}/3 --out s{shard}")).stdout();
    }
    assert_eq!(sandbox.sh("merge merged s1 s2 s3 --json").json(), whole);

    let late =
        sandbox.sh("tournament truco-mineiro late=random example2 a=random --reuse whole --json");
    assert!(late.stderr.contains("Reusing 240 matches, and playing 120"), "{}", late.stderr);
    assert_eq!(result(&late.json(), "a"), result(&whole, "a"));

    let config = "game = 'truco-mineiro'\nplayers = ['example2', 'a=random']\nagainst = ['example1', 'random']\nmatches = 60\nseed = 2";
    sandbox.write("term/marks.toml", config);
    assert_eq!(sandbox.sh("tournament --config term/marks.toml --json").json(), whole);
}

#[test]
fn an_interrupted_run_resumes_against_its_references() {
    let sandbox = Sandbox::new();
    let line =
        "tournament truco-mineiro example2 random --against example1 --matches 60 --out run --json";
    let whole = sandbox.sh(line).json();
    let file = rusqlite::Connection::open(sandbox.path("run")).unwrap();
    // Without its seal, a run that has lost its last blocks is one that was interrupted.
    file.execute_batch("DROP TABLE seal; PRAGMA user_version = 2").unwrap();
    assert!(file.execute("DELETE FROM blocks WHERE batch > 2", []).unwrap() > 0);
    sandbox.sh("marks run").refused("finished run");
    assert_eq!(sandbox.sh("resume run --json").json(), whole);
}

#[test]
fn a_reference_that_cannot_play_stops_the_run() {
    let sandbox = Sandbox::new();
    sandbox.write("broken.py", "def choose(:");
    sandbox
        .sh("tournament uno random --against random --against broken.py")
        .refused("'broken.py' cannot play");
    sandbox.sh("tournament uno --against random").refused("needs a player");
}
