//! What a tournament plays, and how it ranks.

use serde_json::{Value, json};

use crate::support::{Sandbox, standing};

const THREE: &str = "tournament truco-mineiro example1 expert example2 --seed 7";

fn duel<'a>(results: &'a Value, player: &str, opponent: &str) -> &'a Value {
    let duels = results["duels"].as_array().unwrap();
    duels.iter().find(|duel| duel["player"] == player && duel["opponent"] == opponent).unwrap()
}

#[test]
fn players_rank_by_duels_over_whole_duplicate_sets() {
    let results = Sandbox::new().sh(&format!("{THREE} --matches 301 --json")).json();
    assert_eq!((&results["seed"], &results["matches"]), (&json!("7"), &json!(906)));
    for (place, player) in ["expert", "example2", "example1"].into_iter().enumerate() {
        let line = &results["standings"][place];
        assert_eq!(
            (&line["player"], &line["duels"], &line["matches"]),
            (&json!(player), &json!(2 - place), &json!(604))
        );
        let [low, score, high] =
            [&line["ci95"][0], &line["score"], &line["ci95"][1]].map(|x| x.as_f64().unwrap());
        assert!(low < score && score < high && high - low < 0.1, "{line}");
        assert_eq!(score, line["wins"].as_f64().unwrap() / 604.0);
        assert_eq!(line["level_with_next"], false);
    }
}

#[test]
fn the_result_depends_on_neither_jobs_nor_saving_nor_the_other_entrants() {
    let sandbox = Sandbox::new();
    let alone = sandbox.sh(&format!("{THREE} --jobs 1 --no-save --json")).json();
    assert_eq!(
        sandbox.sh(&format!("{THREE} --jobs 5 --out run.sqlite --explain --json")).json(),
        alone
    );
    assert_eq!(sandbox.sh("report run.sqlite --json").json(), alone);
    assert_eq!(sandbox.sh("resume run.sqlite --json").json(), alone);
    let pair =
        sandbox.sh("tournament truco-mineiro example2 expert --seed 7 --block 37 --json").json();
    assert_eq!(
        duel(&pair, "expert", "example2")["wins"],
        duel(&alone, "expert", "example2")["wins"]
    );
    let reseeded = sandbox.sh("tournament truco-mineiro example1 expert example2 --json").json();
    assert_ne!(reseeded["standings"], alone["standings"]);
}

#[test]
fn equal_players_cannot_be_told_apart() {
    let sandbox = Sandbox::new();
    let report = sandbox.sh("tournament truco-mineiro a=expert b=expert example1 --seed 1");
    let sentence =
        report.stdout().lines().find(|line| line.contains("cannot be told apart")).unwrap();
    assert!(sentence.ends_with("a and b.") || sentence.ends_with("b and a."), "{sentence}");
}

#[test]
fn the_sequential_test_stops_early_and_reaches_each_verdict() {
    let sandbox = Sandbox::new();
    let uneven = sandbox
        .sh("tournament truco-mineiro example1 expert --sprt --seed 1 --out run.sqlite --json")
        .json();
    assert_eq!(
        (&uneven["sprt"]["stronger"], &uneven["complete"]),
        (&json!("expert"), &json!(true))
    );
    assert!(uneven["matches"].as_u64().unwrap() <= 200);
    assert_eq!(sandbox.sh("resume run.sqlite --json").json(), uneven);
    let verdict = |flags| {
        let line =
            format!("tournament truco-mineiro a=random b=random --sprt --seed 1 --json {flags}");
        sandbox.sh(&line).json()["sprt"]["verdict"].clone()
    };
    assert_eq!([verdict(""), verdict("--matches 20")], ["level", "undecided"]);
}

#[test]
fn a_config_gives_the_same_run_as_its_flags_which_override_it() {
    let sandbox = Sandbox::new();
    let config = "\u{feff}game = 'truco-mineiro'\r\nplayers = ['João=expert', 'random']\r\nmatches = 40\r\nseed = 3\r\n\
        fixed_seats = true\r\nout = 'run.sqlite'\r\n[rules]\r\nface-down = true\r\n";
    sandbox.write("class/night.toml", config);
    let flags = "tournament truco-mineiro João=expert random --matches 40 --fixed-seats --rule face-down=true --json";
    let configured = sandbox.sh("tournament --config class/night.toml --json").json();
    assert_eq!(configured, sandbox.sh(&format!("{flags} --seed 3")).json());
    assert!(sandbox.path("class/run.sqlite").exists());
    let overridden =
        sandbox.sh("tournament --config class/night.toml --seed 4 --no-save --json").json();
    assert_eq!(overridden, sandbox.sh(&format!("{flags} --seed 4")).json());
}

#[test]
fn names_stay_text_in_every_output() {
    let sandbox = Sandbox::new();
    let players =
        ["<script>alert(1)</script>=random", "@SUM(A1)=example1", "red\u{1b}[31m=example2"];
    let arguments = [
        &["tournament", "truco-mineiro", "--out", "run.sqlite", "--html", "run.html"],
        &players[..],
    ]
    .concat();
    assert!(!sandbox.run(&arguments).stdout().contains('\u{1b}'));
    assert!(!sandbox.sh("replay run.sqlite 3000 --full").stdout().contains('\u{1b}'));
    let page = sandbox.read("run.html");
    assert!(page.contains("alert(1)") && !page.contains("<script"));
    let sheet = sandbox.sh("report run.sqlite --csv");
    assert!(
        sheet
            .stdout()
            .starts_with("rank,player,matches,wins,draws,losses,duels,score,ci95_low,ci95_high")
    );
    assert!(sheet.stdout().contains(",'@SUM(A1),2000,"), "{}", sheet.stdout);
}

#[test]
fn a_table_of_several_counts_each_match_once_for_each_player() {
    let sandbox = Sandbox::new();
    let results = sandbox
        .sh("tournament uno 'random*3' by-colour --rule seats=4 --matches 400 --seed 1 --json")
        .json();
    let (crowd, single) = (standing(&results, "random"), standing(&results, "by-colour"));
    assert_eq!((&crowd["matches"], &crowd["wins"]), (&json!(400), &single["losses"]));
    assert_eq!((&crowd["duels"], &single["duels"]), (&json!(1), &json!(0)));
}

#[test]
fn duplicate_deals_cancel_all_luck_between_equal_callers() {
    let results = Sandbox::new()
        .sh("tournament holdem a=call b=call --rule hands=200 --seed 1 --json")
        .json();
    let line = standing(&results, "a");
    assert_eq!(
        (&results["matches"], &line["score"], &line["duels"]),
        (&json!(6), &json!(0.0), &json!(0.5))
    );
    assert_eq!(line["ci95"], json!([0.0, 0.0]));
}

#[test]
fn fixed_seats_keep_the_first_player_in_the_first_role() {
    let results = Sandbox::new()
        .sh("tournament onca a=random b=random --fixed-seats --matches 31 --json")
        .json();
    let roles = standing(&results, "a")["roles"].as_array().unwrap();
    assert_eq!(
        (roles.len(), &roles[0]["role"], &roles[0]["matches"]),
        (1, &json!("jaguar"), &json!(31))
    );
    assert_eq!(results["distinct_matches"], 31);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.sh(&format!("{THREE} --out run.sqlite")).stdout();
    let mut child = sandbox.command(&["replay", "run.sqlite", "--list"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn more_seats_are_never_taken_for_more_strength() {
    let sandbox = Sandbox::new();
    let uneven = "tournament uno one=random three=random*3 --rule seats=4 --matches 8";
    sandbox.sh(&format!("{uneven} --sprt")).refused("both need as many seats");
    assert!(sandbox.sh(uneven).stdout().contains("shared unequally"));
    let even = sandbox.sh("tournament uno a=random b=random --rule seats=4 --matches 8 --sprt");
    assert!(!even.stdout().contains("shared unequally"));
}
