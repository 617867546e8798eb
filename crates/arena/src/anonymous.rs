//! A copy of a run that names nobody.
//!
//! Whatever a bot or its author chose is left out: names, paths, reasons, and the words of faults. Players and
//! matches are put in the order of the pseudonyms, since the run's own order is that of the class's names.

use std::path::Path;

use manilha_bots::Notice;
use manilha_core::{Error, Fault, Result, t};

use crate::block::Block;
use crate::matches::load_block;
use crate::pairing::{Pairing, Pairings, players_of};
use crate::store::{Part, Store};
use crate::{Player, PlayerKind, Settings, TournamentRun};

/// Whether it is a built-in agent under its own name, which tells of no person and no file.
fn is_impersonal(player: &Player) -> bool {
    player.kind == PlayerKind::Builtin
        && player.name == player.source
        && (player.data.is_empty() || !player.source.contains(':'))
}

impl TournamentRun {
    /// Writes the copy to `out`, with the name that `pseudonym` gives each player and each entry left out.
    /// The file is for making pages from, and not for publishing: it has the seed and the names behind it.
    pub fn write_anonymous(
        &self,
        out: &Path,
        pseudonym: &mut dyn FnMut(&str) -> String,
    ) -> Result<()> {
        let (store, before) = (self.store()?, self.settings());
        if !self.summary().complete || before.shard.is_some() {
            return Err(Error::input(t!("anonymous-unfinished")));
        }
        let (mut settings, index_of) = renamed(before, pseudonym);
        let moves = reordered(&before.schedule.pairings, &index_of);
        settings.schedule.pairings = Pairings::of(moves.iter().map(|moved| &moved.pairing));
        // A sequential test stops early, and has one pairing.
        let batches = store.last_batch()?.map_or(0, |last| last + 1).min(before.schedule.batches());
        Store::create(out, &settings, |copy| {
            for (index, moved) in (0..batches).zip(moves.iter().cycle()) {
                let from = before.schedule.batch_index(index / moves.len() as u64, moved.from);
                let load =
                    |&seating| load_block(store, before, from, seating, Part::Whole).map(silenced);
                copy.save(index, &moved.seatings.iter().map(load).collect::<Result<Vec<_>>>()?)?;
            }
            for (player, seconds, moves) in store.timings()? {
                if let Some(&player) = index_of.get(player) {
                    copy.add_timing(player, seconds, moves)?;
                }
            }
            Ok(())
        })
    }
}

/// The settings under the new names, and each player's new index.
fn renamed(before: &Settings, pseudonym: &mut dyn FnMut(&str) -> String) -> (Settings, Vec<usize>) {
    let mut players: Vec<(usize, Player)> = before.players.iter().cloned().enumerate().collect();
    for (_, player) in players.iter_mut().filter(|(_, player)| !is_impersonal(player)) {
        let name = pseudonym(&player.name);
        player.dealt_as = Some(std::mem::replace(&mut player.name, name));
        (player.source, player.bot_name, player.data) = (String::new(), None, Vec::new());
    }
    players.sort_by(|(_, one), (_, other)| one.name.cmp(&other.name));
    let mut index_of = vec![0; players.len()];
    for (now, (earlier, _)) in players.iter().enumerate() {
        index_of[*earlier] = now;
    }
    let notice =
        |notice: &Notice| Notice { entry: pseudonym(&notice.entry), reason: t!("withheld") };
    let mut rejected: Vec<Notice> = before.rejected.iter().map(notice).collect();
    rejected.sort_by(|one, other| one.entry.cmp(&other.entry));
    let settings = Settings {
        players: players.into_iter().map(|(_, player)| player).collect(),
        rejected,
        ignored: Vec::new(),
        warnings: Vec::new(),
        specs: Vec::new(),
        explain: false,
        ..before.clone()
    };
    (settings, index_of)
}

/// A pairing of the copy, with the pairing and the seatings that it comes from.
struct Moved {
    pairing: Pairing,
    from: usize,
    seatings: Vec<usize>,
}

fn reordered(pairings: &Pairings, index_of: &[usize]) -> Vec<Moved> {
    let moved = |(from, pairing): (usize, Pairing)| {
        let renumber =
            |seating: Vec<usize>| seating.into_iter().map(|player| index_of[player]).collect();
        let mut seatings: Vec<(Vec<usize>, usize)> =
            pairing.into_iter().map(renumber).zip(0..).collect();
        seatings.sort();
        let (pairing, seatings) = seatings.into_iter().unzip();
        Moved { pairing, from, seatings }
    };
    let mut moves: Vec<Moved> = pairings.iter().enumerate().map(moved).collect();
    moves.sort_by_cached_key(|moved| players_of(&moved.pairing));
    moves
}

fn silenced(mut block: Block) -> Block {
    block.records.reasons.clear();
    for seated in &mut block.scores.faults {
        seated.fault = Fault::new(seated.fault.kind, t!("withheld"));
    }
    block
}
