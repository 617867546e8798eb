//! A term from the command line.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use manilha_core::Rng;
use serde_json::{Value, json};

use crate::support::{Sandbox, standing};

const ROSTER: &str = "Nome;Sobrenome;Matrícula;E-mail\nAluna;Um;1;um@example.org\n\
    Aluno;Dois;2;dois@example.org\nAluna;Três;3;tres@example.org\n";
const FIRST: &str = "def choose(view, legal, events):\n    return legal[0]\n";
const FOLDS: &str =
    "def choose(view, legal, events):\n    return 'fold' if 'fold' in legal else legal[0]\n";

/// A league of `game` in the folder `liga`, with a bot in `first.py`.
fn league(game: &str, flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("turma.csv", ROSTER);
    sandbox.write("first.py", FIRST);
    sandbox.sh(&format!("league new liga {game} --roster turma.csv {flags}")).stdout();
    sandbox
}

fn number(sandbox: &Sandbox, query: &str) -> i64 {
    let database = rusqlite::Connection::open(sandbox.path("liga/league.sqlite")).unwrap();
    database.query_row(query, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_term_goes_from_the_roster_to_a_final_that_stands() {
    let sandbox = league("truco-mineiro", "--anchor random expert");
    let submit = |rest: &str| sandbox.sh(&format!("league submit liga {rest} --json")).json();
    sandbox.write("folder/bot.py", FOLDS);
    sandbox.write("broken.py", "def choose(view, legal, events)\n");
    assert_eq!(submit("'aluna um' first.py")["status"], "ready");
    assert_eq!(
        submit("um@example.org first.py")["version"],
        1,
        "the same files are the same version"
    );
    assert_eq!(submit("2 folder")["status"], "ready");
    let broken = submit("2 broken.py");
    assert_eq!([&broken["status"], &broken["current"]], [&json!("broken"), &json!(1)]);
    assert!(broken["verdict"].as_str().unwrap().contains("SyntaxError"), "{broken}");

    let before = sandbox.sh("league standings liga --json").json();
    let played = sandbox.sh("league play liga --json").json();
    assert_eq!([&before["complete"], &played["complete"]], [false, true]);
    assert_eq!(played["unrated"], json!([{"player": "Aluna Três", "status": null}]));
    assert_eq!(standing(&played, "random")["rating"], 1000.0);
    assert_eq!(standing(&played, "expert")["rating"], standing(&before, "expert")["rating"]);
    let rating = |player| standing(&played, player)["rating"].as_f64().unwrap();
    assert!(
        rating("expert") > rating("Aluna Um") && rating("Aluna Um") > rating("Aluno Dois"),
        "{played}"
    );
    assert_eq!(sandbox.sh("league play liga --json").json(), played, "nothing is pending");

    // The folder is the whole league, and a new version starts from nothing.
    std::fs::rename(sandbox.path("liga"), sandbox.path("cópia")).unwrap();
    sandbox.sh("league submit cópia 2 first.py").stdout();
    let waiting = sandbox.sh("league standings cópia --json").json();
    assert_eq!(waiting["unrated"][0], json!({"player": "Aluno Dois", "status": "ready"}));
    assert!(
        standing(&waiting, "Aluna Um")["matches"].as_u64()
            <= standing(&played, "Aluna Um")["matches"].as_u64()
    );

    let last = sandbox.sh("league final cópia --matches 4 --json").json();
    assert_eq!((last["standings"].as_array().unwrap().len(), &last["matches"]), (4, &json!(24)));
    assert!(standing(&last, "Aluno Dois")["source"].as_str().unwrap().ends_with("/3/first.py"));
    assert_eq!(sandbox.sh("league final cópia --json").json(), last);
    assert_eq!(sandbox.sh("report cópia/final.sqlite --json").json(), last);
    sandbox.sh("league submit cópia 3 first.py").refused("closed");
    sandbox.sh("league deadline cópia none").refused("closed");
}

#[test]
fn the_deadline_freezes_the_versions_and_holds_back_the_final() {
    let sandbox = league("uno", "--deadline '2999-06-30 23:59-03:00'");
    sandbox.sh("league submit liga 1 first.py").stdout();
    sandbox.sh("league final liga").refused("may submit until");
    sandbox.sh("league deadline liga now").stdout();
    sandbox.sh("league submit liga 2 first.py").refused("frozen");
    sandbox.sh("league submit liga 2 first.py --locale pt-BR").refused("congeladas");
    sandbox.sh("league final liga --matches 0").refused("--matches");
    assert_eq!(sandbox.sh("league deadline liga none --json").json(), json!({"deadline": null}));
    sandbox.sh("league submit liga 2 first.py").stdout();
}

#[test]
fn a_link_lasts_until_it_is_revoked_and_latecomers_join() {
    let sandbox = league("uno", "");
    let links = || sandbox.sh("league links liga --json").json()["students"].clone();
    let before = links();
    sandbox.write("nova.csv", format!("{ROSTER}Aluna;Um;4;outra@example.org\n"));
    sandbox.sh("league enrol liga nova.csv").stdout();
    sandbox.sh("league revoke liga 'Aluna Um'").refused("um@example.org or outra@example.org");
    let revoked = sandbox.sh("league revoke liga 2 --json").json();
    let after = links();
    assert!(after[0] == before[0] && after[1] != before[1] && after[1]["link"] == revoked["link"]);
    assert_eq!(after[3]["player"], "Aluna Um (2)");
}

#[test]
fn bad_input_is_refused_and_leaves_nothing() {
    let sandbox = league("uno", "");
    sandbox.write("crashes.py", "def choose(view, legal, events):\n    return 1 / 0\n");
    for (flags, cause) in [
        ("--anchor nobody", "unknown agent"),
        ("--anchor crashes.py", "without faults"),
        ("--anchor cmd:true", "cmd:"),
        ("--rule seats=99", "seats"),
        ("--deadline 30/06/2027", "year first"),
        ("--allow-read .", "league's folder"),
    ] {
        sandbox.sh(&format!("league new outra uno --roster turma.csv {flags}")).refused(cause);
        assert!(!sandbox.path("outra").exists(), "{flags}");
    }
    sandbox.sh("league new liga uno --roster turma.csv").refused("not empty");
    sandbox.sh("league standings .").refused("not a league");
    sandbox.sh("league submit liga Ninguém first.py").refused("nobody on the roster");
    sandbox.write("large.py", vec![b'#'; (8 << 20) + 1]);
    sandbox.sh("league submit liga 1 large.py").refused("8 MB");
    assert_eq!(sandbox.sh("league submit liga 1 crashes.py --json").json()["status"], "broken");
    sandbox.sh("league final liga").refused("no student has a bot");
}

#[test]
fn bots_that_repeat_their_games_gain_no_certainty_and_an_anchor_is_copied() {
    let sandbox = league("onca", "--anchor fixa=first.py");
    sandbox.sh("league submit liga 1 first.py").stdout();
    std::fs::remove_file(sandbox.path("first.py")).unwrap();
    let played = sandbox.sh("league play liga --json").json();
    let line = standing(&played, "Aluna Um");
    assert!(
        line["matches"].as_u64() >= Some(48) && line["ci95"][1].as_f64() > Some(1400.0),
        "{line}"
    );
}

#[test]
fn a_small_class_at_a_large_table_still_meets_in_pairs() {
    let sandbox = league("holdem", "--rule seats=3 --rule hands=5 --anchor flock simple");
    sandbox.sh("league submit liga 1 first.py").stdout();
    let played = sandbox.sh("league play liga --json").json();
    assert_eq!(standing(&played, "Aluna Um")["matches"], 24 * 6, "a set of six seatings a round");
    let last = sandbox.sh("league final liga --matches 6 --json").json();
    assert_eq!(last["duels"].as_array().unwrap().len(), 6);
}

#[test]
fn a_league_of_format_1_opens() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "liga/league.sqlite",
        include_bytes!("../../../league/tests/fixtures/league-1.sqlite"),
    );
    let standings = sandbox.sh("league standings liga --json").json();
    assert!(
        standings["complete"] == true
            && standing(&standings, "Aluna Um")["matches"].as_u64() > Some(0)
    );
    sandbox.sh("league deadline liga 2090-01-01").stdout();
    assert_eq!(number(&sandbox, "PRAGMA user_version"), 2, "its first change seals it");
    assert_eq!(
        sandbox.sh("league standings liga --json").json()["standings"],
        standings["standings"]
    );
    rusqlite::Connection::open(sandbox.path("liga/league.sqlite"))
        .unwrap()
        .pragma_update(None, "user_version", 3)
        .unwrap();
    sandbox.sh("league standings liga").refused("newer Manilha");
}

#[test]
fn a_league_that_was_made_to_hold_a_command_is_refused() {
    let sandbox = Sandbox::new();
    let fixture = include_bytes!("../../../league/tests/fixtures/league-1.sqlite");
    let database =
        rusqlite::Connection::open(sandbox.write("liga/league.sqlite", fixture)).unwrap();
    database.execute("UPDATE versions SET spec = 'cmd:venv/bin/python' WHERE id = 1", []).unwrap();
    sandbox.sh("league play liga").refused("is a command");
}

#[test]
fn trial_kills_lose_no_acknowledged_submission_and_count_no_match_twice() {
    let kills = if std::env::var_os("MANILHA_FULL_TRIALS").is_some() { 100 } else { 4 };
    let sandbox = league("truco-mineiro", "");
    let (mut rng, mut acknowledged) = (Rng::new(1), Vec::new());
    for kill in 0..kills {
        let (student, code) = (kill % 3 + 1, format!("{FIRST}# {kill}\n"));
        sandbox.write("bot.py", &code);
        let mut play = sandbox.command(&["league", "play", "liga"]).spawn().unwrap();
        let mut submit = sandbox
            .command(&["league", "submit", "liga", &student.to_string(), "bot.py"])
            .spawn()
            .unwrap();
        let mut said = BufReader::new(submit.stdout.take().unwrap()).lines().map_while(Result::ok);
        // Half are killed the moment that they acknowledge, and the rest at any time.
        let mut first = (kill % 2 == 0).then(|| said.next()).flatten();
        std::thread::sleep(Duration::from_millis(if first.is_some() {
            0
        } else {
            rng.next_u64() % 60
        }));
        submit.kill().and_then(|()| submit.wait()).unwrap();
        first = first.or_else(|| said.next());
        if let Some(line) = first {
            acknowledged.push((student, line.split(' ').nth(2).unwrap().to_owned(), code));
        }
        std::thread::sleep(Duration::from_millis(rng.next_u64() % 2000));
        play.kill().and_then(|()| play.wait()).unwrap();
    }
    let played = sandbox.sh("league play liga --json").json();
    assert!(played["complete"] == true && acknowledged.len() >= kills / 2);

    let database = rusqlite::Connection::open(sandbox.path("liga/league.sqlite")).unwrap();
    for (student, number, code) in &acknowledged {
        let query = "SELECT spec FROM versions v JOIN players p ON p.id = v.player
            WHERE p.student ->> 'id' = ? AND number = ? AND status != 'waiting'";
        let spec: String =
            database.query_row(query, [&student.to_string(), number], |row| row.get(0)).unwrap();
        assert_eq!(sandbox.read(&format!("liga/{spec}")), *code);
    }
    // Each counted round is a whole run on deals of its own, and no other run is left.
    let mut rounds = database
        .prepare("SELECT file, wins + draws + losses FROM rounds WHERE file NOT NULL")
        .unwrap();
    let mut seeds = BTreeSet::new();
    for round in rounds.query_map([], |row| <(String, u32)>::try_from(row)).unwrap() {
        let (file, matches) = round.unwrap();
        let run: Value = sandbox.sh(&format!("report liga/{file} --json")).json();
        assert!(
            run["complete"] == true
                && run["matches"] == matches
                && seeds.insert(run["seed"].to_string())
        );
    }
    assert_eq!(std::fs::read_dir(sandbox.path("liga/rounds")).unwrap().count(), seeds.len());
    let current = "SELECT sum(wins + draws + losses) FROM rounds
        WHERE first IN (SELECT version FROM current) AND second IN (SELECT version FROM current)";
    assert_eq!(played["matches"], number(&sandbox, current));
    let rounds = number(&sandbox, "SELECT count(*) FROM rounds");
    println!("{kills} kills: {} submissions acknowledged, {rounds} rounds", acknowledged.len());
}
