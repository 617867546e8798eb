//! A stored match played again, once, into the frames that every reader filters.

use std::collections::HashMap;

use manilha_core::{
    Agent, Explanation, Fault, FaultKind, Game, Mark, Move, Record, Referee, Result, Rng, Seat,
    Turn,
};

use crate::live::Refereed;
use crate::{Frame, Position};

/// What is known of a finished match. The maps go by step.
pub struct StoredMatch<'a> {
    pub record: &'a Record<'a>,
    /// The matches that the same agents played before it, if any of them learns.
    pub earlier: &'a [Record<'a>],
    /// The stored reason for a step. A long match has too many to unpack at once.
    pub reason: &'a dyn Fn(usize) -> Option<Explanation>,
    pub faults: HashMap<usize, Fault>,
    pub marks: HashMap<usize, Vec<Mark>>,
}

/// Gives each frame of the match to `each`, with the position that it follows.
///
/// The `agents` that are there go through the match beside the record, drawing from
/// `stream(seat, set)`, and give their reasons for the moves that they repeat.
pub fn replay<G: Game>(
    game: &G,
    mut stored: StoredMatch<'_>,
    agents: impl IntoIterator<Item = Option<Box<dyn Agent<G>>>>,
    stream: impl Fn(Seat, u64) -> Rng,
    each: &mut dyn FnMut(&dyn Position, Frame) -> Result<()>,
) -> Result<()> {
    let unknown_fault = || Fault::new(FaultKind::Forfeit, "as recorded");
    let mut referee = Referee::with_outside_seats(game, agents);
    for record in stored.earlier {
        let mut played = referee.begin(record.deals.clone(), |seat| stream(seat, record.set));
        let mut moves = record.reader();
        loop {
            match played.turn() {
                Turn::Over => break,
                Turn::Deal => referee.deal(&mut played),
                Turn::Seat(seat) => {
                    let action = moves.read(&played, seat)?.ok_or_else(unknown_fault);
                    referee.decide(&played, seat);
                    referee.make(&mut played, seat, Move { action, why: None });
                }
            }
        }
    }
    let record = stored.record;
    let played = referee.begin(record.deals.clone(), |seat| stream(seat, record.set));
    let (mut live, mut moves) = (Refereed::new(referee, played), record.reader());
    loop {
        let before = live.played.clone();
        let frame = match live.played.turn() {
            Turn::Over => return moves.finish(),
            Turn::Deal => live.deal(),
            Turn::Seat(seat) => {
                let step = live.referee.steps();
                let fault = || stored.faults.remove(&step).unwrap_or_else(unknown_fault);
                let action = moves.read(&live.played, seat)?.ok_or_else(fault);
                let again = live.referee.decide(&live.played, seat);
                let again = again.filter(|again| again.action == action).and_then(|it| it.why);
                let why = (stored.reason)(step);
                let recomputed = why.is_none() && again.is_some();
                let frame = live.make(seat, Move { action, why: why.or(again) });
                let marks = stored.marks.remove(&step).unwrap_or_default();
                let mistake = marks.iter().find_map(|mark| mark.mistake.clone());
                let marks = marks.into_iter().map(|mark| mark.text).collect();
                Frame { recomputed, marks, mistake, ..frame }
            }
        };
        live.forget();
        each(&before, frame)?;
    }
}
