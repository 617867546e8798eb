//! Kuhn poker, whose solution is known: the first player loses 1/18 of a chip.

use fearless_simd::{Level, dispatch};

use super::*;

const ROWS: usize = 8;
const JACK: usize = 0;
const QUEEN: usize = 1;
const KING: usize = 2;

/// The first of a decision's two rows: to pass and to bet.
fn row(history: &str) -> usize {
    2 * ["", "p", "b", "pb"].iter().position(|&known| known == history).unwrap()
}

fn walk<S: Simd>(pass: &mut Pass<'_>, seat: usize, history: &str, reach: Lanes<S>) -> Lanes<S> {
    let to_act = history.len() % 2;
    let pay = |chips: &dyn Fn(usize, usize) -> f32| {
        Lanes::from_fn(reach.simd, |own| {
            (0..3).filter(|&other| other != own).map(|other| reach[other] * chips(own, other)).sum()
        })
    };
    match history {
        "bp" | "pbp" => return pay(&|_, _| if to_act == seat { 1.0 } else { -1.0 }),
        "pp" => return pay(&|own, other| if own > other { 1.0 } else { -1.0 }),
        "bb" | "pbb" => return pay(&|own, other| if own > other { 2.0 } else { -2.0 }),
        _ => {}
    }
    let mut reaches = [reach; 2];
    if to_act != seat {
        pass.split(row(history), reach, &mut reaches);
    }
    let values = [0, 1]
        .map(|bets| walk(pass, seat, &format!("{history}{}", ["p", "b"][bets]), reaches[bets]));
    if to_act == seat { pass.combine(row(history), &values) } else { values[0] + values[1] }
}

fn value(level: Level, mut pass: Pass<'_>, seat: usize) -> f32 {
    dispatch!(level, simd => {
        let dealt = Lanes::from_fn(simd, |card| f32::from(card < 3));
        (walk(&mut pass, seat, "", dealt) * dealt).reduce_sum() / 6.0
    })
}

fn solve(level: Level) -> (Regrets, [Bytes; ROWS]) {
    let (mut learnt, mut iteration) = (Regrets::new(ROWS), Iteration::FIRST);
    while iteration.number < 2000 {
        for seat in 0..2 {
            value(level, learnt.learn(iteration), seat);
        }
        iteration = iteration.next();
    }
    let mut stored = [[0; LANES]; ROWS];
    for seat in 0..2 {
        value(level, Pass::Store(&learnt, iteration, &mut stored), seat);
    }
    (learnt, stored)
}

#[test]
fn a_restart_goes_on_from_the_average() {
    let (level, (mut learnt, _)) = (Level::new(), solve(Level::new()));
    let mut iteration = (1..2000).fold(Iteration::FIRST, |iteration, _| iteration.next());
    for seat in 0..2 {
        value(level, Pass::Restart(&mut learnt, iteration), seat);
    }
    learnt.forget_average();
    iteration = iteration.restarted();
    let mut fresh = Regrets::new(ROWS);
    for seat in 0..2 {
        value(level, learnt.learn(iteration), seat);
        value(level, fresh.learn(Iteration::FIRST), seat);
    }
    let gap = |learnt: &Regrets| {
        (0..2).map(|seat| value(level, Pass::Respond(learnt.average()), seat)).sum::<f32>()
    };
    assert!(gap(&learnt) < 0.01 && gap(&fresh) > 0.1, "{} {}", gap(&learnt), gap(&fresh));
}

#[test]
fn best_responses_close_in_on_the_value_of_kuhn_poker() {
    let (level, (learnt, stored)) = (Level::new(), solve(Level::new()));
    for (strategy, slack) in [(learnt.average(), 2e-4), (Strategy::Stored(&stored), 2e-3)] {
        let high = value(level, Pass::Respond(strategy), 0);
        let low = -value(level, Pass::Respond(strategy), 1);
        let played = value(level, Pass::Follow(strategy), 0);
        assert!(low <= -1.0 / 18.0 + 1e-6 && -1.0 / 18.0 - 1e-6 <= high, "{low} to {high}");
        assert!(high - low < slack && low <= played && played <= high, "{low} {played} {high}");
    }
}

#[test]
fn the_second_player_finds_its_only_equilibrium() {
    let stored = solve(Level::new()).1;
    let bets = |history, card| Strategy::Stored(&stored).probabilities(row(history), 2, card)[1];
    assert!((bets("p", JACK) - 1.0 / 3.0).abs() < 0.01, "bluffs a third of its jacks");
    assert!((bets("b", QUEEN) - 1.0 / 3.0).abs() < 0.01, "calls with a third of its queens");
    assert_eq!([bets("b", JACK), bets("p", QUEEN), bets("b", KING)], [0.0, 0.0, 1.0]);
}

#[test]
fn even_play_is_exploited_by_its_known_amount() {
    let even = Strategy::Stored(&[[0; LANES]; ROWS]);
    let gains = [0, 1].map(|seat| value(Level::new(), Pass::Respond(even), seat));
    assert!((gains[0] - 0.5).abs() < 1e-6 && (gains[1] - 5.0 / 12.0).abs() < 1e-6, "{gains:?}");
}

#[test]
fn every_instruction_set_learns_the_same_bits() {
    let bits = |level| {
        solve(level).0.average.iter().flat_map(|row| row.0.map(f32::to_bits)).collect::<Vec<_>>()
    };
    assert_eq!(bits(Level::new()), bits(Level::baseline()));
}
