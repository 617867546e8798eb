//! Self-play, one hand at a time, with the chance of winning the match as the prize.

use std::io;

use manilha_ai::sampled_cfr::{Sampling, Solver, Tree, Visit};
use manilha_core::{Game, Result, Rng, Turn, Unheard};

use super::stored::{self, CHECKPOINT, Origin, next};
use super::{Move, ROWS, SLOTS, Strategy, Topic, question};
use crate::{State, TrucoGauderio};

const SAMPLING: Sampling = Sampling { deals: 64, tremble: 0.01, retry: 0.25 };
/// How far a score's worth moves towards what one sweep finds.
const STEP: f64 = 0.125;
/// A row with less behind it than this many visits in the last sweep is left to rules of thumb.
const FEWEST_VISITS: f64 = 1.0;

/// The hands of a match, each ending in what the next score is worth.
struct Hands {
    game: TrucoGauderio,
    /// How often mão wins the match, by its points and then pé's.
    worths: Vec<f64>,
}

/// Seat 0 is mão.
#[derive(Clone)]
struct Node {
    state: State,
    passed: Option<Topic>,
}

impl Hands {
    #[inline]
    fn place(&self, [mao, pe]: [u8; 2]) -> usize {
        usize::from(mao) * usize::from(self.game.target()) + usize::from(pe)
    }

    fn deal(&self, scores: [u8; 2], luck: &mut Rng) -> Node {
        let mut state = self.game.start();
        state.public.scores = scores;
        self.game.deal_hands(&mut state, TrucoGauderio::shuffle::<2>(luck), &mut Unheard);
        Node { state, passed: None }
    }
}

impl Tree<SLOTS> for Hands {
    type Node = Node;
    type Move = Move;

    #[inline]
    fn visit(&self, Node { state, passed }: &Node, walker: usize) -> Visit<Move, SLOTS> {
        let end = |worth: f32| Visit::End(if walker == 0 { worth } else { -worth });
        let [mao, pe] = state.public.scores;
        match state.public.turn {
            Turn::Seat(seat) => Visit::Choice(question(self.game.view(state, seat), *passed)),
            Turn::Deal => end((1.0 - self.worths[self.place([pe, mao])]) as f32),
            Turn::Over => end((state.public.winner == Some(0)).into()),
        }
    }

    #[inline]
    fn apply(&self, node: &mut Node, chosen: Move) {
        node.passed = match chosen {
            Move::Pass(topic) => Some(topic),
            Move::Act(action) => {
                self.game.take(&mut node.state, action, &mut Unheard);
                None
            }
        };
    }
}

pub struct Training {
    origin: Origin,
    hands: Hands,
    solver: Solver<SLOTS>,
}

impl Training {
    pub const TABLE_BYTES: u64 = (ROWS * Solver::<SLOTS>::BYTES_A_ROW) as u64;
    /// Under a quarter of the rows can be reached.
    pub const CHECKPOINT_BYTES: u64 = Self::TABLE_BYTES / 4;

    pub fn begin(game: &TrucoGauderio, seed: u64) -> Self {
        let worths = scores(game).map(|scores| game.prospects(scores, 0)).collect();
        Self {
            origin: Origin { rules: game.rules_text(), seed, sweeps: 0 },
            hands: Hands { game: *game, worths },
            solver: Solver::new(ROWS),
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn deals_a_sweep(game: &TrucoGauderio) -> u64 {
        scores(game).map(|scores| batches(game, scores) * SAMPLING.deals).sum()
    }

    /// Plays hands at every score, from the last to the first, so that each rests on fresh worths.
    pub fn sweep(&mut self) {
        let Self { origin, hands, solver } = self;
        origin.sweeps += 1;
        let luck = Rng::named(origin.seed, "training").fork(origin.sweeps.into());
        let mut order: Vec<[u8; 2]> = scores(&hands.game).collect();
        order.sort_by_key(|&[mao, pe]| std::cmp::Reverse(mao + pe));
        for scores in order {
            let (place, batches) = (hands.place(scores), batches(&hands.game, scores));
            let learn = |batch| {
                let (deal, luck) =
                    (|luck: &mut Rng| hands.deal(scores, luck), luck.fork(place as u64));
                solver.learn(&*hands, deal, SAMPLING, origin.sweeps, &luck.fork(batch))
            };
            let found = (0..batches).map(learn).sum::<f64>() / batches as f64;
            hands.worths[place] += STEP * (found - hands.worths[place]);
        }
    }

    pub fn strategy(&self) -> Strategy {
        let policy = |row| self.solver.policy(row, FEWEST_VISITS, self.origin.sweeps);
        Strategy::new(self.origin.clone(), policy)
    }

    /// The number of scores and their worths, and then each row that was reached after its number.
    pub fn checkpoint(&self) -> Result<Vec<u8>> {
        stored::pack(CHECKPOINT, &self.origin, 1, |writer| {
            writer.write_all(&(self.hands.worths.len() as u16).to_le_bytes())?;
            self.hands
                .worths
                .iter()
                .try_for_each(|worth| writer.write_all(&worth.to_le_bytes()))?;
            for (row, regrets, played) in self.solver.reached() {
                writer.write_all(&(row as u32).to_le_bytes())?;
                writer.write_all(regrets.map(f32::to_le_bytes).as_flattened())?;
                writer.write_all(played.map(f64::to_le_bytes).as_flattened())?;
            }
            writer.write_all(&(ROWS as u32).to_le_bytes())
        })
    }

    pub fn resume(game: &TrucoGauderio, checkpoint: &[u8]) -> Result<Self> {
        let within = |number: f64, most: f64| match (0.0..=most).contains(&number) {
            true => Ok(number),
            false => Err(io::Error::from(io::ErrorKind::InvalidData)),
        };
        let training = stored::unpack(CHECKPOINT, checkpoint, |origin, reader| {
            let worths = (0..u16::from_le_bytes(next(reader)?))
                .map(|_| within(f64::from_le_bytes(next(reader)?), 1.001))
                .collect::<io::Result<_>>()?;
            let (mut solver, mut least) = (Solver::new(ROWS), 0);
            loop {
                let row = u32::from_le_bytes(next(reader)?) as usize;
                if !(least..ROWS).contains(&row) {
                    break;
                }
                let (mut regrets, mut played) = ([0.0; SLOTS], [0.0; SLOTS]);
                for regret in &mut regrets {
                    *regret = f32::from_le_bytes(next(reader)?);
                    within(regret.abs().into(), 1e30)?;
                }
                for sum in &mut played {
                    *sum = within(f64::from_le_bytes(next(reader)?), 1e30)?;
                }
                solver.restore(row, regrets, played);
                least = row + 1;
            }
            Ok(Self { origin, hands: Hands { game: *game, worths }, solver })
        })?;
        training.origin.check_rules(&game.rules_text())?;
        match training.hands.worths.len() == scores(game).count() {
            true => Ok(training),
            false => Err(stored::damaged(CHECKPOINT)),
        }
    }
}

/// Mão's points and pé's, in the order of their worths.
fn scores(game: &TrucoGauderio) -> impl Iterator<Item = [u8; 2]> + use<> {
    let target = game.target();
    (0..target).flat_map(move |mao| (0..target).map(move |pe| [mao, pe]))
}

/// The last scores have rows to themselves and so get more deals; lopsided ones matter least.
fn batches(game: &TrucoGauderio, scores: [u8; 2]) -> u64 {
    match scores.map(|score| game.target() - score <= 4) {
        [true, true] => 16,
        _ if scores[0].abs_diff(scores[1]) > 8 => 1,
        [false, false] => 4,
        _ => 6,
    }
}
