//! Hold'em's `advise`, `review`, `exploitability` and `train`, and its study.

use crate::support::Sandbox;

pub const TO_RIVER: &str = "'p3 cbr 1.5', 'p1 f', 'p2 cc', 'd db Ks8d3c', 'p2 cc', 'p3 cc', 'd db 2h', \
    'p2 cc', 'p3 cc', 'd db Jd', 'p2 cc'";

pub fn hand(cards: &str, actions: &str) -> String {
    format!(
        "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [0.25, 0.5, 0]\nmin_bet = 0.5\n\
        starting_stacks = [50, 50, 50]\nplayers = ['Ana', 'Bia', 'Caio']\n\
        actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 {cards}', {actions}]\n"
    )
}

#[test]
fn advice_comes_in_the_names_and_amounts_of_the_history() {
    let sandbox = Sandbox::new();
    sandbox.write("spot.phh", hand("KhJh", TO_RIVER));
    let advice = sandbox.sh("holdem advise spot.phh --json").json();
    assert_eq!(advice["agent"], "cfr");
    let total = advice["action"].as_str().unwrap().strip_prefix("raise ").unwrap();
    assert!((0.5..=48.5).contains(&total.parse::<f64>().unwrap()), "{advice}");
    let printed = sandbox.sh("holdem advise spot.phh --agent essential");
    for text in ["Caio holds Kh Jh", "two pair", "Bia (BB)", "Hands seen"] {
        assert!(printed.stdout().contains(text), "{}", printed.stdout());
    }
}

#[test]
fn past_hands_change_the_advice() {
    let sandbox = Sandbox::new();
    sandbox.write("spot.phh", hand("7c4d", TO_RIVER));
    let past = |answer: &str| {
        let bet = |number: usize| format!("{TO_RIVER}, 'p3 cbr {}', {answer}", 1 + number % 6);
        (1..=90)
            .map(|number| format!("[{number}]\n{}", hand("5c4c", &bet(number))))
            .collect::<String>()
    };
    sandbox.write("folds.phhs", past("'p2 f'"));
    sandbox.write("calls.phhs", past("'p2 cc', 'p3 sm -', 'p2 sm 9h7h'"));
    let advice =
        |past: &str| sandbox.sh(&format!("holdem advise spot.phh --json --history {past}")).json();
    assert!(advice("folds.phhs")["action"].as_str().unwrap().starts_with("raise"));
    let against_caller = advice("calls.phhs");
    assert_eq!(against_caller["action"], "check");
    assert_eq!(against_caller["past_hands"], 90);
}

#[test]
fn a_hand_without_a_decision_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    for (text, cause) in [
        (hand("KhJh", "'p3 f', 'p1 f'"), "the hand is finished"),
        (hand("KhJh", "'p3 cbr 0.6'"), "the history is broken"),
        (hand("KhJh", "'p3 cc'"), "lacks the cards of \"Ana\""),
        (hand("KhJh", "'p3 cc', 'p1 f', 'p2 cc'"), "stops before the flop"),
    ] {
        sandbox.write("spot.phh", text);
        sandbox.sh("holdem advise spot.phh").refused(cause);
    }
    sandbox.write("spot.phh", hand("KhJh", TO_RIVER));
    sandbox.write("notes.txt", "no hands here");
    sandbox.sh("holdem advise spot.phh --history notes.txt").refused("no finished hand");
    sandbox.sh("tournament holdem essential:history=spot.phh call").refused("no finished hand");
}

#[test]
fn a_review_puts_the_costliest_decision_first_and_marks_the_estimates() {
    let sandbox = Sandbox::new();
    let nuts = TO_RIVER
        .replace("2h", "Kc")
        .replace("'d db Jd', 'p2 cc'", "'d db Jd', 'p2 cbr 48.5', 'p3 f'");
    let hands =
        [hand("AhAd", "'p3 f', 'p1 f'"), hand("KhKd", &nuts), hand("7h2d", "'p3 f', 'p1 f'")];
    sandbox.write(
        "hands.phhs",
        (1..).zip(hands).map(|(at, it)| format!("[{at}]\n{it}")).collect::<String>(),
    );
    let review = sandbox.sh("holdem review hands.phhs --json").json();
    let decisions = review["decisions"].as_array().unwrap();
    assert_eq!((review["player"].as_str(), decisions.len()), (Some("Caio"), 6));
    assert!((decisions[0]["loss"]["value"].as_f64().unwrap() - 103.5).abs() < 0.05, "{review}");
    assert!(decisions[0]["solved"] == true && decisions[1]["solved"] == false, "{review}");
    assert!(sandbox.sh("holdem review hands.phhs").stdout().contains("estimate ±"));
    sandbox.sh("holdem review hands.phhs --player Bia").refused("the cards of 'Bia'");
    sandbox.write("spot.phh", hand("KhJh", TO_RIVER));
    sandbox.sh("holdem review spot.phh").refused("no finished hand");

    sandbox.sh("tournament holdem flock call --rule hands=2 --rule seats=2 --matches 2 --seed 1 --out run").stdout();
    sandbox.sh("holdem review run").refused("--player");
    assert_eq!(
        sandbox.sh("holdem review run --player call --hands 1 --json").json()["earlier_hands"],
        3
    );
}

#[test]
fn a_caller_is_shown_to_be_exploitable_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let measure = |jobs: u8| {
        sandbox.sh(&format!("holdem exploitability call --hands 120 --jobs {jobs} --json")).json()
    };
    let measured = measure(1);
    assert!(measured["bb_per_100"]["ci95"][0].as_f64().unwrap() > 0.0, "{measured}");
    assert_eq!(measured, measure(2));
    sandbox.sh("holdem exploitability call --sizes 50").refused("--sizes: `50` is not a size");
    sandbox.sh("holdem exploitability call --rule seats=3").refused("2 seats");
}

#[test]
fn a_training_goes_on_from_its_checkpoint_and_its_blueprint_plays() {
    let sandbox = Sandbox::new();
    let train = |flags: &str| sandbox.sh(&format!("holdem train --json {flags}"));
    train("--out a --batches 3").json();
    assert_eq!(
        train("--out a --batches 6").json()["hash"],
        train("--out b --batches 6").json()["hash"]
    );
    train("--out a --batches 7 --seed 2").refused("--seed 1 --batches 6");
    sandbox
        .sh("tournament holdem cfr:blueprint=a,solve=false call --rule hands=5 --matches 6")
        .stdout();
    sandbox.sh("tournament holdem cfr:blueprint=a.checkpoint call").refused("a.checkpoint");
}

#[test]
fn the_study_sets_the_thesis_beside_our_findings() {
    let small =
        ["mixed_tables", "duels", "call", "ablation", "ranges", "ranges_loose", "strangers"];
    let sizes = small.map(|experiment| format!("--set deals.{experiment}=10")).join(" ");
    let study = Sandbox::new().sh(&format!("study holdem --quick --json {sizes}")).json();
    let claims = study["claims"].as_array().unwrap();
    let reported: Vec<_> =
        claims.iter().map(|claim| claim["paper"]["value"].as_f64().unwrap()).collect();
    assert_eq!(reported, [18.41, 135.26, 1.1, 3.0, 0.496, 0.161]);
    assert!(study["sections"].to_string().contains("texture"));
}
