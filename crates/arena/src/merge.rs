//! Joins the shards of a run into the file that the whole run would have made.

use std::path::{Path, PathBuf};

use manilha_core::{Context, Error, Result, Text, t};

use crate::disk::refuse_existing;
use crate::matches::load_block;
use crate::store::{Part, Store};
use crate::{Games, Settings, Shard, TournamentRun, grants};

pub fn merge(
    games: &Games,
    out: &Path,
    inputs: &[PathBuf],
    context: &Context,
) -> Result<TournamentRun> {
    refuse_existing(out)?;
    let mut shards: Vec<(Shard, TournamentRun, &PathBuf)> = Vec::new();
    for path in inputs {
        let run = TournamentRun::open(games, path, context)?;
        let refuse = |cause: Text| Error::input(Text::from(path.display()) + " " + cause);
        let shard = run.settings().shard.ok_or_else(|| refuse(t!("not-a-shard")))?;
        if let Some((_, first, first_path)) = shards.first()
            && let Some(what) = difference(first.settings(), run.settings())
        {
            return Err(refuse(t!("other-run", first = first_path, what)));
        }
        if let Some((_, _, twin)) = shards.iter().find(|(other, ..)| *other == shard) {
            return Err(refuse(t!("same-shard", shard = String::from(shard), twin)));
        }
        if !run.summary().complete {
            return Err(refuse(t!("shard-unfinished")));
        }
        shards.push((shard, run, path));
    }
    shards.sort_by_key(|(shard, ..)| shard.number);
    let (Shard { count, .. }, first, _) =
        shards.first().ok_or_else(|| Error::input(t!("no-shards")))?;
    let absent = |number: &u64| shards.iter().all(|(shard, ..)| shard.number != *number);
    let missing: Vec<String> =
        (1..=*count).filter(absent).map(|number| format!("{number}/{count}")).collect();
    if !missing.is_empty() {
        return Err(Error::input(t!("missing-shards", shards = missing.join(", "))));
    }
    let settings = Settings { shard: None, ..first.settings().clone() };
    Store::create(out, &settings, |merged| {
        for index in settings.batches() {
            let store = shards[(index % count) as usize].1.store()?;
            let seatings = 0..settings.schedule.batch(index).seatings.len();
            let blocks =
                seatings.map(|seating| load_block(store, &settings, index, seating, Part::Whole));
            merged.save(index, &blocks.collect::<Result<Vec<_>>>()?)?;
        }
        for (_, run, _) in &shards {
            for (player, seconds, moves) in run.store()?.timings()? {
                merged.add_timing(player, seconds, moves)?;
            }
        }
        Ok(())
    })?;
    TournamentRun::open(games, out, context)
}

/// What keeps two shards from being of one run. Paths may differ, since machines do.
fn difference(first: &Settings, second: &Settings) -> Option<Text> {
    let same_players = first.names() == second.names()
        && first.players.iter().zip(&second.players).all(|(a, b)| a.change_since(b).is_none());
    let count = |settings: &Settings| settings.shard.map(|shard| shard.count);
    let sorted_rules = |settings: &Settings| {
        settings.rules.iter().cloned().collect::<std::collections::BTreeSet<_>>()
    };
    let checks = [
        (first.game == second.game, t!("differ-in-game")),
        (sorted_rules(first) == sorted_rules(second), t!("differ-in-rules")),
        (
            first.seed == second.seed && first.later_seeds == second.later_seeds,
            t!("differ-in-seed"),
        ),
        (same_players, t!("differ-in-players")),
        (
            first.schedule == second.schedule && first.has_references() == second.has_references(),
            t!("differ-in-schedule"),
        ),
        (count(first) == count(second), t!("differ-in-shards")),
        (first.limits == second.limits && first.explain == second.explain, t!("differ-in-flags")),
        (grants::changed(&first.grants, &second.grants).is_none(), t!("differ-in-grants")),
        (first.version == second.version, t!("differ-in-version")),
    ];
    checks.into_iter().find(|(same, _)| !same).map(|(_, what)| what)
}
