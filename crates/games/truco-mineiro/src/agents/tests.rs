use manilha_core::testing::{blueprint, duel};
use manilha_core::{
    Blueprint, Context, Deals, Decision, Game, Match, Outcome, Referee, Rng, Unheard, conformance,
};

use super::policy;
use crate::solver::Variant;
use crate::testing::{Scene, every_variant};
use crate::{Stakes, TrucoMineiro};

const POLICIES: [&str; 4] = ["random", "example1", "example2", "expert"];

fn rate(player: &str, opponent: &str, sets: u64) -> f64 {
    let game = TrucoMineiro::default();
    duel(&game, &blueprint(&game, player), &blueprint(&game, opponent), sets, 1).value
}

#[test]
fn every_agent_conforms_under_every_rule() {
    for game in every_variant() {
        for kind in
            TrucoMineiro::agents().iter().filter(|kind| !matches!(kind.name, "nash" | "adaptive"))
        {
            conformance::check_agent(&game, kind.name, if kind.name == "search" { 4 } else { 200 });
        }
    }
}

#[test]
fn nash_conforms_under_the_rules_that_are_embedded_and_refuses_the_others() {
    let solved = [Variant::MINEIRO, Variant::PAULISTA, Variant::MINAS];
    solved.iter().for_each(|variant| conformance::check_agent(&variant.game(), "nash", 3));
    let refusal = |game, spec| {
        Blueprint::from_spec(&game, spec, &Context::new("nowhere")).err().unwrap().to_string()
    };
    for (game, reason) in [
        (TrucoMineiro { vira: true, ..TrucoMineiro::default() }, "solve --rule manilhas=vira`"),
        (
            TrucoMineiro { stakes: Stakes::Minas, ..Variant::PAULISTA.game() },
            "solve --rule preset=paulista --rule stakes=minas`",
        ),
        (
            TrucoMineiro { blind_ferro: true, ..TrucoMineiro::default() },
            "not solved under ferro=blind",
        ),
        (
            TrucoMineiro { seats: manilha_truco::Seats::Four, ..TrucoMineiro::default() },
            "not solved under seats=4",
        ),
    ] {
        assert!(refusal(game, "nash").contains(reason), "{}", refusal(game, "nash"));
    }
    assert!(refusal(Variant::PAULISTA.game(), "adaptive").contains("default rules alone"));
}

#[test]
fn nash_beats_a_player_that_makes_every_move_that_the_solve_cut() {
    assert!(rate("nash", "example1", 20) > 0.8);
}

#[test]
fn example2_wins_at_the_rates_of_an_independent_simulator() {
    for (opponent, known) in [("example1", 0.8818), ("random", 0.5516)] {
        let measured = rate("example2", opponent, 200_000);
        assert!((measured - known).abs() < 0.003, "against {opponent}: {measured}");
    }
}

#[test]
fn policies_share_all_their_probability_among_legal_actions() {
    for (game, set) in every_variant().flat_map(|game| (0..500).map(move |set| (game, set))) {
        let (mut played, mut rng) = (Match::new(&game, Deals::new(3, set)), Rng::new(set));
        let mut legal = Vec::new();
        while let Some(seat) = played.advance(&mut Unheard) {
            played.legal(seat, &mut legal);
            for name in POLICIES {
                let choice = policy(name).unwrap()(played.view(seat));
                let total: f64 = legal.iter().map(|&action| choice.probability(action)).sum();
                assert!((total - 1.0).abs() < 1e-9, "{name}: {choice:?} of {legal:?}");
            }
            played.apply(rng.pick(&legal), &mut Unheard);
        }
    }
}

#[test]
fn agents_act_as_often_as_their_policies_say() {
    let dealt = || Scene::dealt("5c 6c 3d", "4d Kh 2s");
    for (scene, name) in
        POLICIES.iter().flat_map(|name| [(dealt(), name), (dealt().then("raise"), name)])
    {
        let (mut agent, mut rng) = (blueprint(&scene.game, name).make(), Rng::new(1));
        let (view, legal) = (scene.view(), scene.legal());
        let mut act = || agent.act(&mut Decision::new(view, &legal, &mut rng, false)).unwrap();
        let taken: Vec<_> = (0..10_000).map(|_| act()).collect();
        for &action in &legal {
            let share = taken.iter().filter(|&&taken| taken == action).count() as f64 / 10_000.0;
            let expected = policy(name).unwrap()(view).probability(action);
            assert!((share - expected).abs() < 0.02, "{name}, {action}: {share}");
        }
    }
}

#[test]
fn the_expert_wins_three_matches_in_four_against_example2() {
    assert!(rate("expert", "example2", 10_000) > 0.75);
}

#[test]
fn search_beats_the_expert() {
    assert!(rate("search:rollouts=100", "expert", 100) > 0.6);
}

#[test]
fn the_expert_names_the_rule_that_fired() {
    let at = |scores, first| Scene::new(&[], scores).deal(first, "5d Kd 3d");
    for (scene, action, rule) in [
        (at([11, 3], "4d 5c 6c"), "fold", "Concedes a mão de onze"),
        (at([11, 3], "Kc 3c 4c"), "accept", "Plays a mão de onze"),
        (at([0, 0], "5c Kc 2c"), "play Kc", "Opens with its middle card"),
        (at([0, 0], "3c 7h 4c"), "raise", "Raises when the hand is nearly won"),
        (at([11, 11], "5c Qc 2c").then("Qc"), "play Kd", "Plays its lowest card that wins"),
        (at([11, 11], "Qc Kc 4c").then("4c"), "play 5d", "Throws its lowest card"),
        (at([11, 11], "5c 6c Kc").then("6c, 3d, 5d, Kc, 5c"), "play Kd", "Plays its lowest"),
        (at([11, 11], "5c Kc 2c").then("2c, 5d, 5c, 3d, Kd"), "play Kc", "Ties after winning"),
        (at([0, 0], "4d 5c 6c").then("4d, raise"), "fold", "Folds when"),
        (at([0, 10], "Qc Kc Ac").then("Kc, raise"), "raise", "Raises back when losing"),
    ] {
        let choice = super::expert(scene.view());
        assert_eq!(choice.actions[0].0.to_string(), action, "{choice:?}");
        assert!(choice.rule.starts_with(rule), "{choice:?}");
    }
}

#[test]
fn partners_sign_truly_and_never_overtake_a_card_that_has_won() {
    let hands = ["5c Kc 2c", "6d Kd 3d", "6c Qh 4c", "5d 2d 7h"];
    let dealt = Scene::new(&[("seats", "4"), ("signals", "true")], [11, 11]).deal_all(None, &hands);
    let last = dealt.clone().then("sign none, sign three, sign zap, sign copas, 5c, Kd, Qh");
    for spec in ["expert", "search:rollouts=50"] {
        let act = |scene: &Scene| {
            let (legal, mut rng) = (scene.legal(), Rng::new(1));
            let mut decision = Decision::new(scene.view(), &legal, &mut rng, false);
            blueprint(&scene.game, spec).make().act(&mut decision).unwrap().to_string()
        };
        assert_eq!(act(&dealt.clone().then("sign none, sign none")), "sign zap", "{spec}");
        assert_eq!(act(&last), "play 5d", "{spec}");
    }
}

#[test]
fn the_expert_reads_its_partners_sign() {
    let hands = ["4d 5c 3c", "6d Kd 3d", "6c Qh 4c", "5d 2d 7h"];
    let lead = |sign: &str| {
        let scene = Scene::new(&[("seats", "4"), ("signals", "true")], [11, 11]);
        let scene = scene.deal_all(None, &hands).then("sign none, sign none").then(sign);
        super::expert(scene.then("sign none").view()).actions[0].0.to_string()
    };
    assert_eq!([lead("sign zap"), lead("sign none")], ["play 4d", "play 3c"]);
}

#[test]
fn in_pairs_the_expert_wins_four_matches_in_five_against_random() {
    let game = TrucoMineiro::with_rules(&[("seats", "4")]).unwrap();
    let score = duel(&game, &blueprint(&game, "expert"), &blueprint(&game, "random"), 5000, 1);
    assert!(score.value > 0.8, "{score:?}");
}

/// The reasons that were given in the last of `adaptive`'s matches against `opponent`, and its wins.
fn adapting(opponent: &str, matches: u64) -> (Vec<String>, u64) {
    let game = TrucoMineiro::default();
    let agents = ["adaptive", opponent].map(|spec| blueprint(&game, spec).make());
    let (mut referee, mut wins) = (Referee::new(&game, agents.into()), 0);
    for set in 0..matches {
        referee.ask_why(set + 1 == matches);
        let end = referee.play(Deals::new(1, set), |seat| Rng::new(set).fork(seat as u64));
        wins += u64::from(end.outcomes().next() == Some(Outcome::Win));
    }
    let reasons = referee.transcript().reasons.iter();
    (reasons.map(|(_, why)| why.summary.to_string()).collect(), wins)
}

#[test]
fn adaptive_notices_an_opponents_habits_and_says_so() {
    let (reasons, wins) = adapting("example2", 20);
    // It folds to 45% of the raises.
    let noticed = |why: &String| {
        ["raise 4 times in 10", "raise 5 times in 10"].iter().any(|it| why.contains(it))
    };
    assert!(reasons.iter().any(noticed) && wins >= 14, "{wins}: {reasons:?}");
}
