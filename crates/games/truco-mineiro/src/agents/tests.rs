use manilha_core::testing::{blueprint, duel};
use manilha_core::{Deals, Decision, Game, Match, Rng, Unheard, conformance};

use super::policy;
use crate::TrucoMineiro;
use crate::testing::{Scene, every_variant};

const POLICIES: [&str; 3] = ["random", "example1", "example2"];

fn rate(player: &str, opponent: &str, sets: u64) -> f64 {
    let game = TrucoMineiro::default();
    duel(&game, &blueprint(&game, player), &blueprint(&game, opponent), sets, 1).value
}

#[test]
fn every_agent_conforms_under_every_rule() {
    for game in every_variant() {
        for kind in TrucoMineiro::agents() {
            conformance::check_agent(&game, kind.name, if kind.name == "search" { 4 } else { 200 });
        }
    }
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
