//! Takes over the blocks of an earlier run whose players have not changed.

use std::collections::HashMap;
use std::path::Path;

use manilha_bots::{LimitFlags, Limits};
use manilha_core::{Error, Info, Result, Text, random_seed, t};

use crate::block::Block;
use crate::entry::Rulebook;
use crate::matches::{load_block, open_checked};
use crate::pairing::players_of;
use crate::roster::spec_of;
use crate::schedule::Batch;
use crate::store::{Part, Store};
use crate::{Games, Player, PlayerKind, Request, Settings, grants};

pub struct Earlier {
    pub settings: Settings,
    store: Store,
    last_batch: Option<u64>,
    /// For each player of the new run that has not changed, its index in the earlier one.
    unchanged: Vec<Option<usize>>,
    /// The earlier pairings, by their first and last players.
    pairings: HashMap<[u16; 2], u32>,
}

fn key(players: &[usize]) -> [u16; 2] {
    [players.iter().min(), players.iter().max()].map(|player| *player.unwrap_or(&0) as u16)
}

impl Earlier {
    pub fn open(games: &Games, path: &Path) -> Result<Self> {
        let (store, settings, _) = open_checked(games, path)?;
        let pairings = settings.schedule.pairings.iter().map(|one| key(&players_of(&one)));
        let (pairings, last_batch) = (pairings.zip(0..).collect(), store.last_batch()?);
        Ok(Self { settings, store, last_batch, unchanged: Vec::new(), pairings })
    }

    /// Gives `request` the earlier run's settings where it has none, and refuses those that rule out any reuse.
    pub fn complete(&self, request: &mut Request, games: &Games) -> Result<()> {
        let (earlier, path) = (&self.settings, self.store.path());
        let refuse = |what: Text| Err(Error::input(t!("cannot-reuse", path, what)));
        let entry = games.find(&request.game)?;
        if entry.info().name != earlier.game {
            return refuse(t!("another-game", game = earlier.game));
        }
        if request.rules.is_empty() {
            request.rules.clone_from(&earlier.rules);
        }
        let rules = |rulebook: &dyn Rulebook| rulebook.rules().json().clone();
        if rules(&*entry.with_rules(&request.rules)?) != rules(&*entry.with_rules(&earlier.rules)?)
        {
            return refuse(t!("other-rules"));
        }
        if request.seed.is_some_and(|seed| seed != earlier.seed) {
            return refuse(t!("another-seed", seed = earlier.seed));
        }
        if request.against.is_empty() && earlier.has_references() {
            request.against = earlier.specs.iter().take(earlier.reference_specs).cloned().collect();
            // A results file may come from anybody, so it cannot name a program to run.
            let is_agent = |spec: &String| {
                let is_named = |spec: &str| {
                    entry.agents().iter().any(|it| Some(it.name) == spec.split(':').next())
                };
                spec_of(spec).is_ok_and(is_named)
            };
            if !request.against.iter().all(is_agent) {
                return refuse(t!("references-again", specs = request.against.join(", ")));
            }
        }
        request.fixed_seats |= earlier.fixed_seats;
        request.explain |= earlier.explain;
        Ok(())
    }

    /// The earlier clocks and caps, unless others are asked for. Rights never carry over.
    pub fn limits(&self, asked: Limits, info: &Info) -> Result<Limits> {
        let with_rights = |limits: Limits| Limits {
            sandbox: asked.sandbox,
            allow_read: asked.allow_read.clone(),
            ..limits
        };
        let is_default = asked == with_rights(LimitFlags::default().resolve(info)?);
        // Bots that played without the simulator are not compared with one that has it.
        let simulator = asked.simulator && self.settings.limits.simulator;
        Ok(if is_default {
            with_rights(self.settings.limits.clone())
        } else {
            Limits { simulator, ..asked }
        })
    }

    /// Finds the players that `settings` shares with the earlier run, and gives it the seeds of their deals.
    /// The others get `fresh_deals` if asked, since the earlier ones may have been published.
    pub fn match_up(&mut self, settings: &mut Settings, fresh_deals: bool) {
        let earlier = &self.settings;
        let bots_compare = earlier.limits == settings.limits
            && earlier.grants.len() == settings.grants.len()
            && grants::changed(&settings.grants, &earlier.grants).is_none();
        let find = |now: &Player| {
            let compares = match now.kind {
                PlayerKind::Bot => bots_compare,
                // Nothing tells whether it has changed.
                PlayerKind::Function => false,
                _ => earlier.version == settings.version,
            };
            let same = |old: &Player| now.name == old.name && now.change_since(old).is_none();
            earlier.players.iter().position(same).filter(|_| compares)
        };
        self.unchanged = settings.players.iter().map(find).collect();
        (settings.seed, settings.later_seeds) = (earlier.seed, earlier.later_seeds.clone());
        let mut newest = 0;
        if fresh_deals && self.unchanged.contains(&None) {
            settings.later_seeds.push(random_seed());
            newest = settings.later_seeds.len();
        }
        for (player, before) in settings.players.iter_mut().zip(&self.unchanged) {
            player.generation = before.map_or(newest, |before| earlier.players[before].generation);
        }
    }

    /// The earlier batch and seating that played this very block of the run with `settings`.
    pub fn find(&self, settings: &Settings, batch: &Batch, seating: usize) -> Option<(u64, usize)> {
        let (earlier, now) = (&self.settings, &batch.seatings[seating]);
        let players: Vec<usize> =
            now.iter().map(|&player| self.unchanged[player]).collect::<Option<_>>()?;
        let pairing = *self.pairings.get(&key(&players))? as usize;
        let index =
            earlier.schedule.batch_index(batch.sets.start / earlier.schedule.block, pairing);
        let is_saved = earlier.is_saved(index, self.last_batch)
            && earlier.seed_of(&players) == settings.seed_of(now);
        let before = is_saved.then(|| earlier.schedule.batch(index))?;
        let seating = before.seatings.iter().position(|seating| *seating == players)?;
        (before.sets == batch.sets).then_some((index, seating))
    }

    pub fn load(&self, (batch, seating): (u64, usize)) -> Result<Block> {
        load_block(&self.store, &self.settings, batch, seating, Part::Whole)
    }
}
