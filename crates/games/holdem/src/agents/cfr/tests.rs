use manilha_core::testing::{blueprint, duel};
use manilha_core::{Explanation, Rng};

use super::*;
use crate::agents::tests::{TO_RIVER, ask, dealt, fresh, game};
use crate::cards::{Card, Holding};
use crate::history::{Recorded, read_text};
use crate::rules::{Chips, Setup, TableState};

const BLUEPRINT: &[u8] = include_bytes!("../../../fixtures/format-1.blueprint");
const CHECKPOINT: &[u8] = include_bytes!("../../../fixtures/format-1.checkpoint");

/// A hand of six at 50/100, in which p1 is the small blind.
fn six(stacks: [Chips; 6], actions: &str) -> Recorded {
    let actions: Vec<_> = actions.split(", ").collect();
    let text = format!(
        "variant = 'NT'\nantes = [0, 0, 0, 0, 0, 0]\nblinds_or_straddles = [50, 100, 0, 0, 0, 0]\n\
        min_bet = 100\nstarting_stacks = {stacks:?}\nactions = {actions:?}"
    );
    read_text(text).remove(0).unwrap()
}

fn chance(reason: &Explanation, action: &str) -> f64 {
    let taken = reason.alternatives.iter().filter(|it| it.action.starts_with(action));
    taken.map(|it| it.probability.unwrap()).sum()
}

const TO_BLINDS: &str = "p3 f, p4 f, p5 f, p6 f";

#[test]
fn it_plays_the_spots_that_every_player_knows() {
    let bluff_catch = "d dh p2 KsQd, p3 f, p4 f, p5 f, p6 cbr 250, p1 f, p2 cc, d db Kh9h4c, p2 cc, \
        p6 cbr 300, p2 cc, d db 2s, p2 cc, p6 cbr 700, p2 cc, d db 2d, p2 cc, p6 cbr 1300";
    for (stack, actions, expected) in [
        (10_000, "d dh p3 AsAh", "raise"),
        (10_000, "d dh p3 Ks4h", "fold"),
        (10_000, "d dh p4 AsAh, p3 cbr 10000", "call"),
        (10_000, "d dh p4 7s2h, p3 cbr 10000", "fold"),
        (1000, &format!("d dh p1 As5h, {TO_BLINDS}"), "raise 1000"),
        (1000, &format!("d dh p2 Ks9h, {TO_BLINDS}, p1 cbr 1000"), "call"),
        (10_000, bluff_catch, "call"),
    ] {
        let hand = six([stack; 6], actions);
        let reason = ask(&mut *fresh("cfr"), &hand).1;
        assert!(chance(&reason, expected) > 0.85, "{actions}: {:?}", reason.alternatives);
        assert!(reason.alternatives.iter().all(|it| it.value.is_some()), "{actions}");
    }
}

#[test]
fn ranges_starts_from_the_blueprint_and_values_each_pot() {
    for (cards, expected) in [("AsAh", Action::Raise(225)), ("Ks4h", Action::Fold)] {
        let hand = six([10_000; 6], &format!("d dh p3 {cards}"));
        assert_eq!(ask(&mut *fresh("ranges"), &hand).0, expected);
    }
    let side_pot = six(
        [10_000, 10_000, 200, 10_000, 10_000, 10_000],
        "d dh p2 QsQd, p3 cbr 200, p4 f, p5 f, p6 cbr 2000, p1 f, p2 cc, d db 8h5d2c, p2 cc, p6 cbr 8000",
    );
    let (action, reason) = ask(&mut *fresh("ranges"), &side_pot);
    assert_eq!(action, Action::Call);
    assert!(format!("{reason:?}").contains("Side pot 1"), "{reason:?}");
}

#[test]
fn the_big_blind_calls_an_all_in_about_as_widely_as_theory_says() {
    let mut table = TableState::new(&Setup::new(&[1000, 1000], 0, 50, 100));
    table.act(Action::Raise(1000));
    let policy = Reader::new(Strategy::embedded(), false).read(&table, 1).policy;
    let calls = policy.shares.iter().map(|shares| shares[1]).sum::<f32>() / Holding::COUNT as f32;
    // 37.4% where the small blind may only move in or fold. Here its best hands may also limp.
    assert!((0.33..0.47).contains(&calls), "{calls}");
}

#[test]
fn a_bet_of_any_size_is_solved_as_it_was_made() {
    let spot = dealt("KhKd", "????", &format!("{}, p2 cbr 437", TO_RIVER.replace("2h", "Kc")));
    let reason = ask(&mut *fresh("cfr"), &spot).1;
    assert_eq!(chance(&reason, "fold"), 0.0);
    assert!((reason.alternatives[1].value.unwrap() - 10.87).abs() < 0.01, "{reason:?}");
}

#[test]
fn folding_the_nuts_costs_the_pot_and_sound_play_costs_nothing() {
    let price = |cards: &str, actions: &str, action| {
        let table = dealt(cards, "????", actions).table;
        Appraiser::new(2000).price(&table, cards.parse().unwrap(), action)
    };
    let all_in = format!("{}, p2 cbr 9700", TO_RIVER.replace("2h", "Kc"));
    let folded = price("KhKd", &all_in, Action::Fold).unwrap();
    assert!(
        folded.is_solved && folded.is_clear && (folded.loss.value - 103.5).abs() < 0.05,
        "{folded:?}"
    );
    assert!(!price("KhKd", &all_in, Action::Call).unwrap().is_clear);
    // It would never have come here with these cards.
    assert!(price("4c2d", &all_in, Action::Call).unwrap().loss.value > 90.0);
    let aces = price("AhAd", "", Action::Fold).unwrap();
    assert!(!aces.is_solved && aces.is_clear && (4.0..20.0).contains(&aces.loss.value), "{aces:?}");
    assert_eq!(price("7h2d", "", Action::Fold).unwrap().loss.value, 0.0);
    assert_eq!(price("7h2d", "", Action::Check), None);
}

#[test]
fn every_holding_has_a_legal_mix_after_any_betting() {
    let mut rng = Rng::new(5);
    for round in 0..150 {
        let seats = 2 + round % 9;
        let stack = |_| rng.pick(&[1, 130, 700, 2500, 10_000, 20_000, 1_000_000_000]);
        let mut setup = Setup::new(&Vec::from_iter((0..seats).map(stack)), round % seats, 50, 100);
        setup.antes[..seats].fill(rng.pick(&[0, 0, 15]));
        let (mut table, mut deck) = (TableState::new(&setup), Card::DECK);
        let cards = rng.draw(&mut deck, 5).to_vec();
        let mut reader = Reader::new(Strategy::embedded(), round % 18 == 0);
        while !table.betting().is_closed() {
            let betting = *table.betting();
            let Some(seat) = betting.turn() else {
                table.deal(&cards[table.board().len()..betting.street().next().board_cards()]);
                continue;
            };
            let policy = reader.read(&table, seat).policy;
            assert!(policy.actions.iter().all(|&it| betting.allows(it).is_ok()), "{table:?}");
            let total =
                |shares: &policy::Shares| shares[..policy.actions.len()].iter().sum::<f32>();
            assert!(policy.shares.iter().all(|it| (total(it) - 1.0).abs() < 1e-4), "{table:?}");
            let raise = betting
                .raise_near(betting.price() + rng.below(2 * betting.pot() as usize) as Chips);
            let call = betting.check_or_call();
            table.act(rng.pick(&[betting.check_or_fold(), call, call, call, raise]));
        }
    }
}

#[test]
fn the_blueprint_beats_loose_players_at_any_table() {
    for (loser, seats) in [("call", "6"), ("flock", "2"), ("random", "10")] {
        let game = game(&[("hands", "100"), ("seats", seats)]);
        let score =
            duel(&game, &blueprint(&game, "cfr:solve=false"), &blueprint(&game, loser), 20, 7);
        assert!(score.ci95[0] > 0.0, "{loser}: {score:?}");
    }
}

#[test]
fn a_training_is_the_same_after_a_stop_and_on_any_threads() {
    let train = |mut training: Training, batches: u32, threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| (0..batches).for_each(|_| training.batch()));
        training.checkpoint().unwrap()
    };
    let stopped = Training::resume(&train(Training::begin(3), 3, 2)).unwrap();
    let whole = train(Training::begin(3), 5, 1);
    assert!(train(stopped, 2, 3) == whole && train(Training::begin(4), 5, 1) != whole);
}

#[test]
fn the_built_in_blueprint_is_that_of_the_default_training() {
    assert_eq!(Strategy::embedded().origin, Training::BUILT_IN);
}

#[test]
fn files_of_format_1_open_and_damaged_ones_are_refused() {
    let (strategy, training) =
        (Strategy::from_bytes(BLUEPRINT).unwrap(), Training::resume(CHECKPOINT).unwrap());
    assert_eq!([strategy.origin, training.origin()], [Origin { seed: 1, batches: 2 }; 2]);
    assert_eq!(training.strategy().spots(), strategy.spots());
    for place in [0, BLUEPRINT.len() / 2, BLUEPRINT.len() - 1] {
        let mut changed = BLUEPRINT.to_vec();
        changed[place] ^= 1;
        assert!(
            Strategy::from_bytes(&changed).is_err()
                && Strategy::from_bytes(&BLUEPRINT[..place]).is_err()
        );
    }
    assert!(Strategy::from_bytes(CHECKPOINT).is_err() && Training::resume(BLUEPRINT).is_err());
}
