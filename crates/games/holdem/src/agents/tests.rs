use manilha_core::conformance::check_agent;
use manilha_core::testing::{blueprint, duel, empty_context};
use manilha_core::{Agent, Decision, Explanation, Game, Rng, View};

use super::scenarios::{Prospects, expected};
use super::starters::Matchups;
use super::{EssentialModel, Learner, Past, acquainted};
use crate::Holdem;
use crate::cards::Holding;
use crate::history::{Recorded, read_text};
use crate::odds::Starter;
use crate::rules::Action;
use crate::state::Public;

pub(super) fn game(rules: &[(&str, &str)]) -> Holdem {
    Holdem::with_rules(rules).unwrap()
}

/// A hand of three at 50/100, in which p1 is the small blind and p3 the button.
fn hand(actions: &str) -> Recorded {
    let actions: Vec<_> = actions.split(", ").collect();
    let text = format!(
        "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [50, 100, 0]\nmin_bet = 100\n\
        starting_stacks = [10000, 10000, 10000]\nactions = {actions:?}"
    );
    read_text(text).remove(0).unwrap()
}

pub(super) fn dealt(button: &str, big_blind: &str, actions: &str) -> Recorded {
    hand(
        format!("d dh p1 ????, d dh p2 {big_blind}, d dh p3 {button}, {actions}")
            .trim_end_matches(", "),
    )
}

pub(super) fn ask(agent: &mut dyn Agent<Holdem>, hand: &Recorded) -> (Action, Explanation) {
    let (game, seat) =
        (Holdem::of_one_hand(hand.table.setup()), hand.table.betting().turn().unwrap());
    let public = Public { table: hand.table.clone(), hands: 1, ..Public::default() };
    let view = View { game: &game, seat, public: &public, private: &hand.holdings[seat].unwrap() };
    let (mut legal, mut rng) = (Vec::new(), Rng::new(1));
    Holdem::legal(view, &mut legal);
    let mut decision = Decision::new(view, &legal, &mut rng, true);
    (agent.act(&mut decision).unwrap(), decision.into_reason().unwrap())
}

pub(super) fn fresh(spec: &str) -> Box<dyn Agent<Holdem>> {
    blueprint(&game(&[]), spec).make()
}

/// The agent on the button, once it has watched these hands a hundred times.
fn taught(spec: &str, hands: &[Recorded]) -> Box<dyn Agent<Holdem>> {
    let mut agent = fresh(spec);
    agent.start(2);
    for hand in hands.iter().cycle().take(100) {
        hand.events(Some(2)).iter().for_each(|event| agent.observe(event));
    }
    agent
}

/// The agent after so many uneventful hands that it goes by its own model alone.
fn seasoned(spec: &str) -> Box<dyn Agent<Holdem>> {
    let (mut agent, walk) = (fresh(spec), dealt("7c2d", "????", "p3 f, p1 f").events(Some(2)));
    agent.start(2);
    (0..5000).flat_map(|_| &walk).for_each(|event| agent.observe(event));
    agent
}

pub(super) const TO_RIVER: &str =
    "p3 cbr 300, p1 f, p2 cc, d db Ks8d3c, p2 cc, p3 cc, d db 2h, p2 cc, p3 cc, d db Jd";

#[test]
fn every_agent_conforms_at_every_kind_of_table() {
    for rules in [
        &[("hands", "20")][..],
        &[("hands", "20"), ("seats", "2"), ("stack", "130/750")],
        &[("hands", "10"), ("seats", "10"), ("ante", "10"), ("straddle", "true")],
        &[("hands", "20"), ("blinds", "1/2"), ("ante", "2"), ("stack", "19/200/1/16")],
        &[("hands", "10"), ("blinds", "1/1"), ("seats", "3"), ("stack", "1000000000")],
    ] {
        Holdem::agents().iter().for_each(|kind| check_agent(&game(rules), kind.name, 2));
    }
}

#[test]
fn each_part_of_essential_changes_its_play() {
    let game = game(&[("hands", "150")]);
    let score =
        |spec: &str| duel(&game, &blueprint(&game, spec), &blueprint(&game, "chump"), 1, 5).value;
    let whole = score("essential");
    for part in
        ["ranking", "statistics", "categories", "tree", "histograms", "points", "texture", "sizing"]
    {
        assert_ne!(score(&format!("essential:{part}=false")), whole, "{part}");
    }
}

#[test]
fn the_rule_based_agents_follow_their_rules() {
    let river = |actions: &str| format!("{TO_RIVER}, {actions}");
    for (agent, cards, actions, expected) in [
        ("flock", "7c2d", String::new(), Action::Call),
        ("flock", "KdQd", river("p2 cc"), Action::Raise(325)),
        ("flock", "7c4d", river("p2 cbr 100"), Action::Fold),
        ("simple", "2c2d", String::new(), Action::Raise(200)),
        ("simple", "9c9d", String::new(), Action::Call),
        ("simple", "7c6c", "p3 cc, p1 cbr 400, p2 cbr 9000".to_owned(), Action::Call),
        ("chump", "QcQd", String::new(), Action::Raise(1100)),
        ("chump", "4cKd", String::new(), Action::Fold),
        ("chump", "Kd4c", String::new(), Action::Raise(350)),
        ("redux", "7c2d", String::new(), Action::Fold),
        ("redux", "7c4d", river("p2 cc"), Action::Check),
        ("anti-redux", "7c4d", river("p2 cc"), Action::Raise(260)),
    ] {
        let (action, _) = ask(&mut *fresh(agent), &dealt(cards, "????", &actions));
        assert_eq!(action, expected, "{agent} with {cards} after {actions}");
    }
}

#[test]
fn only_redux_follows_up_its_own_raise() {
    let flop = dealt("AhQd", "????", "p3 cbr 300, p1 f, p2 cc, d db Ks8d3c, p2 cc");
    assert!(matches!(ask(&mut *fresh("redux"), &flop).0, Action::Raise(_)));
    assert_eq!(ask(&mut *fresh("renegado"), &flop).0, Action::Check);
}

#[test]
fn learners_bluff_a_folder_and_not_a_caller() {
    let spot = dealt("7c4d", "????", &format!("{TO_RIVER}, p2 cc"));
    let past = |answer: &str| {
        let bet =
            |size| dealt("5c4c", "9h7h", &format!("{TO_RIVER}, p2 cc, p3 cbr {size}, {answer}"));
        [200, 350, 500, 750, 1300].map(bet)
    };
    for spec in ["essential", "ranges"] {
        assert!(
            matches!(ask(&mut *taught(spec, &past("p2 f")), &spot).0, Action::Raise(_)),
            "{spec}"
        );
        assert_eq!(
            ask(&mut *taught(spec, &past("p2 cc, p3 sm -, p2 sm -")), &spot).0,
            Action::Check,
            "{spec}"
        );
    }
}

#[test]
fn learners_call_a_bluffer_and_believe_an_honest_bettor() {
    let bet = format!("{TO_RIVER}, p2 cbr 650");
    let (spot, shown) = (dealt("8c7c", "????", &bet), format!("{bet}, p3 cc, p2 sm -, p3 sm -"));
    for spec in ["essential", "ranges"] {
        let answer = |cards| ask(&mut *taught(spec, &[dealt("8h6h", cards, &shown)]), &spot).0;
        assert_ne!(answer("5s4s"), Action::Fold, "{spec}");
        assert_ne!(answer("KhJh"), Action::Call, "{spec}");
    }
}

#[test]
fn ranges_remembers_the_raises_before_the_flop_and_essential_does_not() {
    let equity = |spec: &str, preflop: &str| {
        let spot = dealt("8c7c", "????", &format!("{preflop}, d db Ks8d3h, p2 cc"));
        let summary = ask(&mut *seasoned(spec), &spot).1.summary;
        let before = summary.split_once("% equity").unwrap().0;
        before.rsplit(' ').next().unwrap().parse::<i32>().unwrap()
    };
    let [limped, reraised] = ["p3 cc, p1 f, p2 cc", "p3 cbr 300, p1 f, p2 cbr 1000, p3 cc"];
    assert!(equity("ranges", limped) > equity("ranges", reraised) + 10);
    assert_eq!(equity("essential", limped), equity("essential", reraised));
}

#[test]
fn a_call_of_an_all_in_is_worth_its_equity_less_its_price() {
    let spot = dealt(
        "KhKd",
        "????",
        "p3 cbr 300, p1 f, p2 cc, d db KsKc3c, p2 cc, p3 cc, d db 2h, p2 cc, p3 cc, d db 9d, p2 cbr 9700",
    );
    let (action, reason) = ask(&mut *fresh("ranges"), &spot);
    assert_eq!(action, Action::Call);
    assert!((reason.alternatives[1].value.unwrap() - 103.5).abs() < 0.01, "{reason:?}");
}

#[test]
fn a_short_stack_counts_only_the_pot_that_it_can_win() {
    let text = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [50, 100]\nmin_bet = 100\n\
        starting_stacks = [10000, 1000]\n\
        actions = ['d dh p2 7s4s', 'p2 cc', 'p1 cc', 'd db Ks8s3c', 'p1 cbr 9900']";
    let spot = read_text(text).remove(0).unwrap();
    let summary = ask(&mut *seasoned("ranges"), &spot).1.summary;
    assert!(summary.contains("pot of 11.0 BB, where the pot odds ask for 45%"), "{summary}");
    for spec in ["redux", "anti-redux"] {
        assert_eq!(ask(&mut *fresh(spec), &spot).0, Action::Fold, "{spec}");
    }
}

#[test]
fn ranges_says_why_wherever_its_action_is_not_what_its_figures_point_to() {
    let mut agent = seasoned("ranges");
    let (mut calls, mut folds) = (0, 0);
    let on_flop = "p3 cbr 300, p1 f, p2 cc, d db Ks8s3c, p2 cbr 650";
    for holding in Holding::ALL.iter().step_by(7).map(Holding::to_string) {
        if ["Ks", "8s", "3c"].iter().any(|card| holding.contains(card)) {
            continue;
        }
        let (action, reason) = ask(&mut *agent, &dealt(&holding, "????", on_flop));
        let Some((before, after)) = reason.summary.split_once("% equity") else { continue };
        let equity: i32 = before.rsplit(' ').next().unwrap().parse().unwrap();
        let is_short = action == Action::Call && equity < 33;
        let is_ahead = action == Action::Fold && equity > 34;
        assert!(!(is_short || is_ahead) || after.contains("still to come"), "{}", reason.summary);
        (calls, folds) =
            (calls + u32::from(action == Action::Call), folds + u32::from(action == Action::Fold));
    }
    assert!(calls > 0 && folds > 0);
}

#[test]
fn a_stranger_borrows_the_model_of_the_player_it_resembles() {
    let folded =
        dealt("5c4c", "9h7h", "p3 cbr 300, p1 f, p2 cc, d db Ks8d3c, p2 cc, p3 cbr 400, p2 f");
    let text: String =
        (1..=200).map(|number| crate::history::write_phh(&folded, number) + "\n").collect();
    let path = std::env::temp_dir().join(format!("manilha-past-{}.phhs", std::process::id()));
    std::fs::write(&path, text + "[201]\nvariant = 'FT'\n").unwrap();
    let loaded = blueprint(&game(&[]), &format!("essential:history={}", path.display()));
    let warning = loaded.warnings().concat();
    assert!(warning.contains("200 hands read, 1 skipped") && warning.contains("'FT'"), "{warning}");
    let borrows = |options: &str| {
        let mut agent = fresh(&format!("essential:history={}{options}", path.display()));
        agent.start(2);
        (0..5).flat_map(|_| folded.events(Some(2))).for_each(|event| agent.observe(&event));
        let (_, reason) =
            ask(&mut *agent, &dealt("7c4d", "????", "p3 cbr 300, p1 f, p2 cc, d db Ks8d3c, p2 cc"));
        (format!("{reason:?}").contains("borrows"), reason.alternatives[1].value.unwrap())
    };
    let (with, without) = (borrows(""), borrows(",borrow=false"));
    let seated = ["p2", "nobody", "p2"].map(String::from);
    let past = Past { paths: std::slice::from_ref(&path), seated: &seated, warn: &|_| {} };
    let (_, summary) = acquainted(&game(&[]), "ranges", &empty_context(), &past).unwrap();
    let recalled = past.recall::<EssentialModel>(0).unwrap().seated;
    std::fs::remove_file(&path).unwrap();
    assert!(with.0 && !without.0 && with.1 > without.1, "{with:?} {without:?}");
    assert_eq!(summary.unwrap().hands, 200);
    assert_eq!(recalled.iter().map(Learner::hands).collect::<Vec<_>>(), [200, 0, 200]);
}

#[test]
fn the_sampled_odds_are_close_to_the_exact_ones() {
    let holding = |text: &str| text.parse::<Holding>().unwrap();
    for (mine, theirs, exact) in
        [("AsAd", "KsKd", 0.82), ("AsKd", "QsQd", 0.43), ("7s6s", "AsKd", 0.40)]
    {
        let equity =
            Matchups::of(Starter::of(holding(mine))).equity[Starter::of(holding(theirs)).index()];
        assert!((equity - exact).abs() < 0.025, "{mine} against {theirs}: {equity}");
    }
    for (mine, board, exact) in
        [("KhQs", "Ad6sKs", 0.819), ("8c8s", "6h3c6d", 0.734), ("AcJc", "3d6d7c", 0.483)]
    {
        let prospects = Prospects::new(holding(mine), &board.parse().unwrap());
        let equity = expected(&prospects.chances, &prospects.strengths);
        assert!((equity - exact).abs() < 0.04, "{mine} on {board}: {equity}");
    }
}

#[test]
fn the_stronger_agent_wins() {
    for (winner, loser, hands) in
        [("anti-redux", "redux", "600"), ("essential", "call", "100"), ("ranges", "flock", "100")]
    {
        let game = game(&[("hands", hands)]);
        let score = duel(&game, &blueprint(&game, winner), &blueprint(&game, loser), 6, 7);
        assert!(score.ci95[0] > 0.0, "{winner} against {loser}: {score:?}");
    }
}
