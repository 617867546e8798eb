//! Takes over the blocks of an earlier run whose players have not changed.

use std::collections::HashMap;
use std::path::Path;

use manilha_core::{Error, Result};

use crate::block::Block;
use crate::entry::Rulebook;
use crate::schedule::Batch;
use crate::store::{Part, Store};
use crate::{Games, PlayerKind, Request, Settings, TournamentRun};

pub struct Earlier {
    run: TournamentRun,
    /// For a seating of the new run, the earlier run's pairing and seating with the same players.
    seatings: HashMap<Vec<usize>, (usize, usize)>,
    last_batch: Option<u64>,
}

impl Earlier {
    pub fn open(run: TournamentRun) -> Result<Self> {
        let last_batch = run.store()?.last_batch()?;
        Ok(Self { run, seatings: HashMap::new(), last_batch })
    }

    pub fn settings(&self) -> &Settings {
        self.run.settings()
    }

    fn store(&self) -> Result<&Store> {
        self.run.store()
    }

    /// Gives `request` the earlier run's settings where it has none, and refuses those that rule out any reuse.
    pub fn complete(&self, request: &mut Request, games: &Games, path: &Path) -> Result<()> {
        let earlier = self.settings();
        let refuse =
            |what: String| Err(Error::input(format!("--reuse: {} has {what}", path.display())));
        let entry = games.find(&request.game)?;
        if entry.info().name != earlier.game {
            return refuse(format!("another game, {}", earlier.game));
        }
        if request.rules.is_empty() {
            request.rules.clone_from(&earlier.rules);
        }
        let rules = |rulebook: &dyn Rulebook| rulebook.rules().json().clone();
        if rules(&*entry.with_rules(&request.rules)?) != rules(&*entry.with_rules(&earlier.rules)?)
        {
            return refuse("other rules".to_owned());
        }
        if *request.seed.get_or_insert(earlier.seed) != earlier.seed {
            return refuse(format!("another seed, {}", earlier.seed));
        }
        request
            .matches
            .get_or_insert(earlier.schedule.sets * earlier.schedule.pairings[0].len() as u64);
        request.fixed_seats |= earlier.fixed_seats;
        request.explain |= earlier.explain;
        Ok(())
    }

    /// Finds the seatings that `settings` shares with the earlier run.
    pub fn match_up(&mut self, settings: &Settings) {
        let earlier = self.run.settings();
        let unchanged = |before: &crate::Player| {
            let comparable = match before.kind {
                PlayerKind::Bot => earlier.limits == settings.limits,
                // Nothing tells whether it has changed.
                PlayerKind::Function => false,
                _ => earlier.version == settings.version,
            };
            let same =
                |now: &crate::Player| now.name == before.name && now.change_since(before).is_none();
            settings.players.iter().position(same).filter(|_| comparable)
        };
        let renumbered: Vec<Option<usize>> = earlier.players.iter().map(unchanged).collect();
        for (pairing, seatings) in earlier.schedule.pairings.iter().enumerate() {
            for (seating, players) in seatings.iter().enumerate() {
                if let Some(players) = players.iter().map(|&player| renumbered[player]).collect() {
                    self.seatings.insert(players, (pairing, seating));
                }
            }
        }
    }

    /// The earlier batch and seating that played this very block.
    pub fn find(&self, batch: &Batch<'_>, seating: usize) -> Option<(u64, usize)> {
        let earlier = self.settings();
        let &(pairing, seating) = self.seatings.get(&batch.seatings[seating])?;
        let index =
            earlier.schedule.batch_index(batch.sets.start / earlier.schedule.block, pairing);
        let saved = Some(index) <= self.last_batch
            && earlier.shard.is_none_or(|shard| index % shard.count == shard.number - 1)
            && earlier.schedule.batch(index).sets == batch.sets;
        saved.then_some((index, seating))
    }

    pub fn load(&self, (batch, seating): (u64, usize)) -> Result<Block> {
        crate::run::load_block(self.store()?, self.settings(), batch, seating, Part::Whole)
    }
}
