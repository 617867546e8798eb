use manilha_core::{Game, Rng, Turn, Unheard};
use manilha_truco_mineiro::testing::Scene;
use manilha_truco_mineiro::{State, agents};

use super::*;

fn verdict(scene: &Scene, action: &str) -> Verdict {
    let view = scene.view();
    let action = view.read_action(&scene.legal(), action).unwrap();
    let made =
        Move { step: 0, seat: view.seat, public: *view.public, private: *view.private, action };
    judge(&Book::embedded(Variant::of(view.game).unwrap()).unwrap(), &[made], &|| {})
        .unwrap()
        .remove(0)
}

#[test]
fn conceding_a_mao_de_onze_that_cannot_be_lost_costs_the_rest_of_the_match() {
    let scene = Scene::new(&[], [11, 10]).deal("4c 7h As", "4d 5d 6d");
    let conceded = verdict(&scene, "fold");
    // It leaves 11–11, where the follower wins 1 − 0.445727.
    assert!((conceded.loss() - 0.445727).abs() < 3e-4, "{}", conceded.loss());
    assert_eq!((conceded.kind, conceded.best.action), (Kind::Eleven, Action::Accept));
    assert_eq!(verdict(&scene, "accept").loss(), 0.0);
}

#[test]
fn a_price_does_not_depend_on_the_cards_that_the_opponent_holds() {
    let answer = |theirs| {
        verdict(&Scene::new(&[], [9, 9]).deal(theirs, "5s 2c 3c").then("Kd, 2c, 3c, truco"), "fold")
    };
    let [lucky, unlucky] = ["Kd 4d 5d", "Kd 4c 7h"].map(answer);
    assert_eq!(lucky.played.chance.to_bits(), unlucky.played.chance.to_bits());
    assert_eq!(lucky.loss().to_bits(), unlucky.loss().to_bits());
    assert_eq!(lucky.kind, Kind::Answer);
}

#[test]
fn each_mistake_has_its_kind() {
    let thrown =
        verdict(&Scene::new(&[], [11, 11]).deal("3d Qd 5d", "4d 4c 3s").then("3d, 4d, Qd"), "fold");
    assert!(thrown.kind == Kind::Card && thrown.loss() > 0.5, "{}", thrown.loss());
    // A line that `nash` itself plays, so that its answer to a raise is a settled mixture.
    let sure = Scene::new(&[], [6, 9]).deal("3d Qd 4c", "4d 2s 3s").then("3d, 4d, Qd, 2s, 3s");
    let timid = verdict(&sure, "4c");
    assert!(timid.kind == Kind::Raise && timid.loss() > 0.05 && timid.best.action == Action::Raise);
}

#[test]
fn a_raise_that_the_solve_cut_is_never_the_better_action() {
    let scene = Scene::new(&[], [0, 9])
        .deal("3d Qd 4c", "4d 2s 5s")
        .then("raise, raise, accept, 3d, 4d, Qd, 2s, 5s");
    assert!(scene.legal().contains(&Action::Raise));
    assert_eq!(verdict(&scene, "4c").loss(), 0.0);
}

#[test]
fn nash_is_not_blamed_for_its_answers_to_moves_that_it_never_makes() {
    let (game, book, mut moves) =
        (TrucoMineiro::default(), Book::embedded(Variant::MINEIRO).unwrap(), Vec::new());
    let (plan, rng) = (
        book.plan(Subgame { variant: Variant::MINEIRO, score: [9, 9], shoe: 0 }).unwrap(),
        &mut Rng::new(1),
    );
    for hand in 0..60 {
        let mut state = State::at_score([9, 9], 0);
        game.deal(&mut state, rng.fork(hand), &mut Unheard);
        while let Turn::Seat(seat) = game.turn(&state.public) {
            let (view, is_nash) = (game.view(&state, seat), seat == hand as usize % 2);
            let action =
                if is_nash { plan.choice(view).unwrap() } else { agents::random(view) }.draw(rng);
            moves.extend(is_nash.then_some(Move {
                step: 0,
                seat,
                public: state.public,
                private: state.private[seat],
                action,
            }));
            game.apply(&mut state, action, &mut Unheard);
        }
    }
    let loss: f64 = judge(&book, &moves, &|| {}).unwrap().iter().map(Verdict::loss).sum();
    assert!(moves.len() > 100 && loss / 60.0 < 0.003, "{loss} over {} moves", moves.len());
}
