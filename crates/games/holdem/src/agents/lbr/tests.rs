use manilha_core::stats::{Estimate, Sample};
use manilha_core::testing::empty_context;

use super::*;
use crate::agents::tests::game;

fn responder(spec: &str, sizes: &[Size], from: Street) -> Responder {
    Responder::new(game(&[("seats", "2")]), spec, &empty_context(), sizes.to_vec(), from).unwrap()
}

fn mean(count: u64, mut of: impl FnMut(Rng) -> f64) -> Estimate {
    let mut sample = Sample::default();
    (0..count).for_each(|number| sample.add(of(Rng::new(1).fork(number)), 1.0));
    sample.mean()
}

/// Within three standard errors.
fn is_near(estimate: Estimate, known: f64) -> bool {
    (estimate.value - known).abs() <= 0.77 * (estimate.ci95[1] - estimate.ci95[0])
}

/// Its equity p on the river is about uniform, so moving in from a half up wins 99 × E max(2p − 1, 0).
#[test]
fn moving_in_on_the_river_takes_a_quarter_of_a_callers_stack() {
    let responder = responder("call", &[Size::AllIn], Street::River);
    let won = mean(250, |luck| responder.pair(&luck).unwrap() / 2.0);
    assert!(is_near(won, 99.0 / 4.0) && won.ci95[0] > 10.0, "{won:?}");
}

#[test]
fn the_luck_that_is_taken_out_has_a_mean_of_zero_and_lessens_the_variance() {
    let responder = responder("cfr:solve=false", &[Size::Pot(1.0)], Street::Turn);
    let play = |number: u64| responder.hand(number as usize % 2, Rng::new(2).fork(number)).unwrap();
    let hands: Vec<(f64, f64)> = (0..120).map(play).collect();
    let of = |part: fn(&(f64, f64)) -> f64| {
        let mut parts = hands.iter().map(part);
        mean(120, |_| parts.next().unwrap())
    };
    let width = |estimate: Estimate| estimate.ci95[1] - estimate.ci95[0];
    assert!(is_near(of(|it| it.1), 0.0), "{:?}", of(|it| it.1));
    assert!(width(of(|it| it.0 - it.1)) < width(of(|it| it.0)));
}

#[test]
fn a_bad_table_or_size_is_refused() {
    let refusal = |seats: &str, size: Size| {
        let made = Responder::new(
            game(&[("seats", seats)]),
            "cfr",
            &empty_context(),
            vec![size],
            Street::Turn,
        );
        made.err().unwrap().to_string()
    };
    assert!(refusal("3", Size::AllIn).contains("2 seats"));
    assert!(refusal("2", Size::Pot(-1.0)).contains("--sizes"));
}
