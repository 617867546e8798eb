//! Whole matches: the conformance suite, properties of every move, and known rates.

use manilha_core::encoding::{Encoded, Offer};
use manilha_core::testing::{blueprint, duel};
use manilha_core::{
    Agent, Deals, Decision, Fault, FaultKind, Game, Match, Referee, Rng, Unheard, conformance,
};

use crate::Uno;
use crate::action::Action;
use crate::agents::Strategy;
use crate::card::{COLOURED, each};
use crate::rules::tests::{assert_whole_deck, dealt, game};
use crate::sampler::Sampler;
use crate::state::Phase;

const VARIANTS: [&str; 6] = [
    "",
    "seats=10",
    "seats=3 preset=paper",
    "seats=4 stacking=true challenge=true",
    "seats=3 draw-until-playable=true must-play-drawn=true challenge=true",
    "seats=3 target=100 stacking=true must-play-drawn=true",
];

#[test]
fn the_rules_conform() {
    for rules in VARIANTS {
        conformance::check_rules(&game(rules).unwrap(), 4, |state, seat| {
            let public = &state.public;
            let seen = state.private[seat].hand.once | public.discards.once;
            each(COLOURED & !seen).map(|card| card.to_string()).collect()
        });
    }
}

#[test]
fn every_agent_conforms_under_every_variant() {
    for rules in VARIANTS {
        for kind in Uno::agents() {
            let budget = if kind.name == "search" { ":rollouts=12" } else { "" };
            conformance::check_agent(&game(rules).unwrap(), &format!("{}{budget}", kind.name), 30);
        }
    }
}

#[test]
fn the_numbers_offered_are_the_legal_actions() {
    let (mut rng, mut legal) = (Rng::new(1), Vec::new());
    for (set, rules) in (0..600).zip(VARIANTS.iter().cycle()) {
        let mut played = Match::new(&game(rules).unwrap(), Deals::new(1, set));
        while let Some(seat) = played.advance(&mut Unheard) {
            let (view, mut words) = (played.view(seat), [0; 2]);
            Uno::offer(view, &mut Vec::new(), Offer(&mut words));
            let offered = (0..128).filter(|number| words[number / 64] >> (number % 64) & 1 == 1);
            played.legal(seat, &mut legal);
            legal.sort_by_key(|action| action.0);
            assert_eq!(
                offered.map(|number| Uno::numbered(view, number)).collect::<Vec<_>>(),
                legal
            );
            played.apply(rng.pick(&legal), &mut Unheard);
        }
    }
}

#[test]
fn an_agent_that_reads_no_list_is_still_held_to_the_rules() {
    struct Stubborn;
    impl Agent<Uno> for Stubborn {
        fn act(&mut self, decision: &mut Decision<'_, Uno>) -> Result<Action, Fault> {
            assert!(decision.legal.is_empty());
            Ok(Action::CHALLENGE)
        }

        fn reads_legal(&self) -> bool {
            false
        }
    }
    let mut referee =
        Referee::new(&game("").unwrap(), vec![Box::new(Stubborn), Box::new(Stubborn)]);
    referee.play(Deals::new(1, 0), |_| Rng::new(1));
    let faults = referee.transcript().faults.iter().map(|(step, _, fault)| (*step, fault.kind));
    assert_eq!(faults.collect::<Vec<_>>(), [(0, FaultKind::Illegal)]);
}

#[test]
fn every_move_keeps_the_108_cards_and_both_tests_of_legality_agree() {
    let (mut rng, mut legal) = (Rng::new(4), Vec::new());
    for (set, rules) in (0..120).zip(VARIANTS.iter().cycle()) {
        let mut played = Match::new(&game(rules).unwrap(), Deals::new(4, set));
        while let Some(seat) = played.advance(&mut Unheard) {
            played.legal(seat, &mut legal);
            for action in Action::all() {
                assert_eq!(played.view(seat).allows(&legal, action), legal.contains(&action));
                assert!(!played.view(seat).allows(&[], action) || legal.contains(&action));
            }
            if rng.chance(0.002) {
                played.forfeit(&mut Unheard);
            } else {
                played.apply(rng.pick(&legal), &mut Unheard);
            }
            assert_whole_deck(played.state());
            assert_whole_deck(&Sampler::new(played.view(seat), true).sample(&mut rng));
        }
    }
}

#[test]
fn the_evidence_is_true_of_players_who_draw_only_when_they_must() {
    let (mut rng, mut informative) = (Rng::new(5), 0);
    for set in 0..300 {
        let mut played = Match::new(&game("seats=3").unwrap(), Deals::new(5, set));
        while let Some(seat) = played.advance(&mut Unheard) {
            let (view, evidence) = (played.view(seat), played.public().evidence[seat]);
            let cards = view.public.cards[seat];
            for age in (0..cards).filter(|_| view.public.phase != Phase::Drawn) {
                assert!(view.private.hand.count(evidence.possible(age)) >= u32::from(cards - age));
                informative += u32::from(evidence.possible(age) != evidence.possible(0));
            }
            played.apply(Strategy::Defensive.choose(view, &mut rng), &mut Unheard);
        }
    }
    assert!(informative > 5000, "{informative}");
}

fn score(rules: &str, player: &str, opponent: &str, sets: u64) -> f64 {
    let game = game(rules).unwrap();
    100.0 * duel(&game, &blueprint(&game, player), &blueprint(&game, opponent), sets, 77).value
}

/// The rates come from an independent simulator of the classic rules.
#[test]
fn the_baselines_win_at_their_known_rates() {
    let known = [
        ("offensive", "random", 56.9),
        ("by-colour", "random", 62.7),
        ("by-colour", "offensive", 55.4),
    ];
    for (player, opponent, rate) in known {
        let ours = score("", player, opponent, 30_000);
        assert!((ours - rate).abs() < 1.5, "{player} against {opponent}: {ours}");
    }
}

#[test]
fn a_random_game_lasts_the_known_number_of_turns() {
    let game = game("").unwrap();
    let random = blueprint(&game, "random");
    let mut referee = Referee::new(&game, vec![random.make(), random.make()]);
    let deals = Deals::of_run(6);
    let turns = |set| {
        let end = referee.play(deals(set), |seat| Rng::new(set).fork(seat as u64));
        f64::from(end.public().turns)
    };
    let mean = (0..20_000).map(turns).sum::<f64>() / 20_000.0;
    assert!((mean - 46.8).abs() < 1.0, "{mean}");
}

#[test]
fn the_papers_learners_do_no_better_than_offensive() {
    for learner in ["q-learning", "sarsa"] {
        let ours = score("", learner, "offensive", 15_000);
        assert!((ours - 50.6).abs() < 1.5, "{learner}: {ours}");
    }
}

#[test]
fn the_strong_agents_are_strong() {
    assert!(score("", "heuristic", "offensive", 5000) > 60.0);
    assert!(score("", "learned", "offensive", 5000) > 66.0);
    assert!(score("", "search:rollouts=100,prior=0", "offensive", 300) > 54.0);
    for agent in ["heuristic", "learned"] {
        assert!(score("seats=6", agent, "offensive", 2000) > 54.0, "{agent}");
    }
}

#[test]
fn sampled_hands_agree_with_a_draw_only_when_inferring() {
    let position = dealt("", &["blue-1 blue-2 green-3", "red-3 red-4"], "red-5");
    let (mut state, mut rng) = (position.state.clone(), Rng::new(8));
    state.public.evidence[0].drew_on(state.public.top);
    for (infers, fitting) in [(true, 0..1), (false, 120..160)] {
        let sampler = Sampler::new(position.game.view(&state, 1), infers);
        let fits = |_: &u32| sampler.sample(&mut rng).private[0].hand.has(state.public.matching);
        assert!(fitting.contains(&(0..200).filter(fits).count()));
    }
}
