//! What a block holds of one match, handed to the replay.

use std::collections::HashMap;

use manilha_core::{Context, Explanation, Game, Localize, Mark, Record, Result, Rng};
use manilha_table::{Frame, Position, StoredMatch};

use crate::block::Block;
use crate::contender::{Contender, Seated};

/// A game's remarks on the moves of a finished match.
pub type Review<G> = fn(&G, &Record<'_>, &Context) -> Result<Vec<Mark>>;

pub struct ReplayOrder<'a> {
    pub seed: u64,
    /// The block's matches, up to the one to replay.
    pub records: &'a [Record<'a>],
    pub block: &'a Block,
    /// Those whose reasons cannot or need not be recomputed are absent.
    pub seats: &'a [Seated<'a>],
    /// Whether to ask for the game's remarks.
    pub is_reviewed: bool,
    pub context: &'a Context,
}

pub fn replay<G: Game>(
    game: &G,
    review: Review<G>,
    order: &ReplayOrder<'_>,
    each: &mut dyn FnMut(&dyn Position, Frame) -> Result<()>,
) -> Result<()> {
    let ReplayOrder { seed, records, block, seats, .. } = *order;
    let index = records.len() - 1;
    let record = &records[index];
    let learns =
        |who: &Seated<'_>| matches!(who.contender, Contender::Builtin { learns: true, .. });
    let reason = |step| {
        let reasons = &block.records.reasons;
        let place = reasons.binary_search_by_key(&(index, step), |it| (it.index, it.step)).ok()?;
        serde_json::from_str(&reasons[place].json).ok().map(Explanation::unpacked)
    };
    let faults = block.scores.faults.iter().filter(|fault| fault.index == index);
    let mut marks: HashMap<_, Vec<_>> = HashMap::new();
    let remarks = if order.is_reviewed { review(game, record, order.context)? } else { Vec::new() };
    for mark in remarks {
        marks.entry(mark.step).or_default().push(mark);
    }
    let stored = StoredMatch {
        record,
        earlier: if seats.iter().any(learns) { &records[..index] } else { &[] },
        reason: &reason,
        faults: faults.map(|fault| (fault.step, fault.fault.clone())).collect(),
        marks,
    };
    let agents = seats.iter().map(|who| who.contender.agent(Rng::new(0)));
    let stream = |seat: usize, set| seats[seat].streams(seed, seat).fork(set);
    manilha_table::replay(game, stored, agents, stream, each)
}
