//! What the tests of the rules and the agents share.

use manilha_core::testing::blueprint;
use manilha_core::{Agent, Decision, Explanation, Game, Rng};

use crate::{Captures, Move, Onca, Position, Progress};

pub fn game(rules: &[(&str, &str)]) -> Onca {
    Onca::with_rules(rules).unwrap()
}

/// An unfinished position, some random moves into a game.
pub fn wander(seed: u64) -> Position {
    let mut rng = Rng::new(seed);
    (0..rng.below(80)).fold(Position::START, |position, _| {
        let next = position.after(rng.pick(&position.moves(Captures::Single)));
        if next.winner().is_none() { next } else { position }
    })
}

pub fn decide(game: &Onca, spec: &str, position: Position, seed: u64) -> (Move, Explanation) {
    decide_in(game, spec, &Progress::at(position), seed)
}

pub fn decide_in(game: &Onca, spec: &str, progress: &Progress, seed: u64) -> (Move, Explanation) {
    ask(&mut *blueprint(game, spec).make(), game, progress, seed)
}

pub fn ask(
    agent: &mut dyn Agent<Onca>,
    game: &Onca,
    progress: &Progress,
    seed: u64,
) -> (Move, Explanation) {
    let (legal, mut rng) = (progress.position.moves(game.captures), Rng::new(seed));
    let view = game.view(progress, progress.position.to_move().seat());
    let mut decision = Decision::new(view, &legal, &mut rng, true);
    let played = agent.act(&mut decision).unwrap();
    (played, decision.into_reason().unwrap())
}
