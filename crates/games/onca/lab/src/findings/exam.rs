//! Positions in which some move would change the winner, and an agent's score in them.

use manilha_core::figure::{Cell, Figure, Table, Unit};
use manilha_core::stats::Estimate;
use manilha_core::{Blueprint, Decision, Error, Game, Result, Rng, t};
use manilha_onca::solver::oracle::{Oracle, Ratings};
use manilha_onca::{Onca, Position, Progress, Side};
use rayon::prelude::*;

/// The longest random game that a test position is taken from.
const LONGEST_WALK: usize = 200;

/// The end of a random game of random length, drawn again until `side` is to move there and can go wrong.
fn critical_position(
    oracle: &impl Oracle,
    side: Side,
    rng: &mut Rng,
) -> Result<(Position, Ratings)> {
    loop {
        let mut position = Position::START;
        for _ in 0..2 * rng.below(LONGEST_WALK / 2) + side.seat() {
            if position.winner().is_none() {
                position = position.after(rng.pick(&position.moves(oracle.captures())));
            }
        }
        // A side that has lost has nothing to throw away, and the value alone is cheap to read.
        if position.to_move() == side && oracle.value(position)?.winner() != Some(side.other()) {
            let ratings = oracle.rate(position)?;
            if ratings.mistakes() > 0 {
                return Ok((position, ratings));
            }
        }
    }
}

/// The positions in which the agents of one side are judged.
pub struct Exam {
    pub side: Side,
    pub positions: Vec<(Position, Ratings)>,
    streams: Rng,
    /// By spec.
    pub scores: Vec<(String, [u64; 2])>,
}

impl Exam {
    /// With no scores yet. The seed and the side fix its positions.
    pub fn draw(oracle: &impl Oracle, side: Side, size: usize, seed: u64) -> Result<Self> {
        let walks = Rng::named(seed, side.name());
        let draw = |number| critical_position(oracle, side, &mut walks.fork(number as u64));
        let positions = (0..size).into_par_iter().map(draw).collect::<Result<_>>()?;
        Ok(Self { side, positions, streams: Rng::named(seed, "agents"), scores: Vec::new() })
    }

    /// In how many of the positions the agent keeps the winner, and in how many it plays a best move.
    pub fn score(&self, game: &Onca, blueprint: &Blueprint<Onca>) -> Result<[u64; 2]> {
        let (mut agent, mut counts) = (blueprint.make(), [0; 2]);
        for (number, (position, ratings)) in (0..).zip(&self.positions) {
            let (progress, seat) = (Progress::at(*position), position.to_move().seat());
            let (legal, mut rng) = (position.moves(game.captures), self.streams.fork(number));
            agent.start(seat);
            let chosen = agent
                .act(&mut Decision::new(game.view(&progress, seat), &legal, &mut rng, false))
                .map_err(|fault| Error::failed(fault.detail))?;
            counts[0] += u64::from(ratings.holding().any(|holding| holding == chosen));
            counts[1] += u64::from(ratings.best().any(|best| best == chosen));
        }
        Ok(counts)
    }

    pub fn table(&self) -> Figure {
        let mut table = Table::new(
            t!("as-the", side = self.side.name()),
            [t!("agent"), t!("keeps-winner"), t!("plays-best-move")],
        );
        for (spec, counts) in &self.scores {
            let rate = |count| Estimate::rate(count as f64, self.positions.len() as f64);
            let [holding, best] = counts.map(|count| Cell::estimate(rate(count), Unit::Percent));
            table.row([spec.as_str().into(), holding, best]);
        }
        table.into()
    }
}
