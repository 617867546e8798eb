//! Everything that fixes a run's result, as its file records it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use manilha_bots::{Limits, Notice};
use manilha_core::{Rng, StandIn, Text, t};
use manilha_store::DataFile;
use serde::{Deserialize, Serialize};

use crate::Shard;
use crate::pairing::players_of;
use crate::schedule::Schedule;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The version of Manilha that began the run.
    pub version: String,
    pub game: String,
    /// The rules that were given.
    pub rules: Vec<(String, String)>,
    pub seed: u64,
    /// The seeds of players who came later, by `--reuse`.
    #[serde(default)]
    pub later_seeds: Vec<u64>,
    pub players: Vec<Player>,
    pub schedule: Schedule,
    pub fixed_seats: bool,
    pub sprt: bool,
    pub explain: bool,
    pub shard: Option<Shard>,
    pub limits: Limits,
    /// The content of what `--allow-read` granted. Format 1 did not record it.
    #[serde(default)]
    pub grants: Vec<DataFile>,
    /// The players as they were asked for, and the folder that their paths start from, to find them again.
    pub specs: Vec<String>,
    pub base: PathBuf,
    /// How many of `specs`, from the first, are references.
    #[serde(default)]
    pub reference_specs: usize,
    /// Entries that were not bots.
    #[serde(with = "manilha_core::text::stored")]
    pub ignored: Vec<Notice>,
    /// Entries that did not compile or start.
    #[serde(with = "manilha_core::text::stored")]
    pub rejected: Vec<Notice>,
    /// What was said before any bot ran, such as that the system cannot confine them.
    #[serde(with = "manilha_core::text::stored")]
    pub warnings: Vec<Text>,
}

impl Settings {
    pub fn may_learn(&self) -> bool {
        self.players.iter().any(Player::may_learn)
    }

    pub fn has_bots(&self) -> bool {
        self.players.iter().any(|player| player.kind == PlayerKind::Bot)
    }

    pub fn has_references(&self) -> bool {
        self.reference_specs > 0
    }

    /// Whether players meet with as many seats each, so that equal players would win as often.
    pub fn shares_equally(&self) -> bool {
        self.schedule.pairings.share_equally()
    }

    /// The share of the matches that a ranked player would win among equals: its share of the seats.
    pub fn even_share(&self) -> f64 {
        let pairing = self.schedule.pairings.get(0);
        match self.has_references() {
            true => {
                let seats = pairing.concat();
                let own = seats.iter().filter(|&&player| !self.players[player].is_reference);
                own.count() as f64 / seats.len() as f64
            }
            false => 1.0 / players_of(&pairing).len() as f64,
        }
    }

    /// What fixes the deals and the agents' draws in this seating.
    pub fn seed_of(&self, seating: &[usize]) -> u64 {
        let seated = || seating.iter().map(|&player| &self.players[player]);
        let newest = seated().map(|player| player.generation).max().unwrap_or(0);
        let later = newest.checked_sub(1).and_then(|index| self.later_seeds.get(index));
        let seed = *later.unwrap_or(&self.seed);
        if !self.schedule.own_deals {
            return seed;
        }
        let names = BTreeSet::from_iter(
            seated().map(|player| player.dealt_as.as_deref().unwrap_or(&player.name)),
        );
        Rng::named(seed, &format!("pairing {}", Vec::from_iter(names).join("\0"))).next_u64()
    }

    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    /// The batches of this run or shard, in order.
    pub fn batches(&self) -> impl Iterator<Item = u64> + use<> {
        let (first, step) = self.shard.map_or((0, 1), |shard| (shard.number - 1, shard.count));
        (first..self.schedule.batches()).step_by(step as usize)
    }

    /// The matches of this run or shard.
    pub fn planned_matches(&self) -> u64 {
        match self.shard {
            Some(_) => self.batches().map(|batch| self.schedule.batch(batch).matches()).sum(),
            None => self.schedule.matches(),
        }
    }

    /// Whether a file whose last batch is `last` has `batch`.
    pub(crate) fn is_saved(&self, batch: u64, last: Option<u64>) -> bool {
        Some(batch) <= last
            && self.shard.is_none_or(|shard| batch % shard.count == shard.number - 1)
    }

    /// The matches of a file whose last batch is `last`.
    pub(crate) fn matches_up_to(&self, last: Option<u64>) -> u64 {
        if last.map(|last| last.saturating_add(1)) == Some(self.schedule.batches()) {
            return self.planned_matches();
        }
        let saved = self.batches().take_while(|&batch| Some(batch) <= last);
        saved.map(|batch| self.schedule.batch(batch).matches()).sum()
    }

    /// The players' names by seat. Those that fill several seats are told apart by a number.
    pub fn seat_names(&self, seating: &[usize]) -> Vec<String> {
        let name = |(seat, player): (usize, &usize)| {
            let copies = |seats: &[usize]| seats.iter().filter(|&other| other == player).count();
            let name = &self.players[*player].name;
            if copies(seating) > 1 {
                format!("{name} #{}", copies(&seating[..=seat]))
            } else {
                name.clone()
            }
        };
        seating.iter().enumerate().map(name).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerKind {
    Builtin,
    Bot,
    Person,
    /// A [`HostedAgent`](crate::HostedAgent).
    Function,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
    /// A built-in's spec, or where a bot came from.
    pub source: String,
    /// The hash of a bot's files.
    pub hash: Option<String>,
    pub bot_name: Option<String>,
    pub learns: bool,
    pub data: Vec<DataFile>,
    /// 0, or which of the run's later seeds it came with, from 1. A pairing has its newest player's.
    #[serde(default)]
    pub generation: usize,
    /// Who plays in its place, in seats that it takes in this run.
    #[serde(default)]
    pub stand_ins: Vec<StandIn>,
    /// Whether its entry held only the starter that `bot new` writes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_starter: bool,
    /// Whether it came by `--against`. It meets every other player that did not, and has no rank.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_reference: bool,
    /// In an anonymous copy, the name that chose its pairings' deals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt_as: Option<String>,
}

impl Player {
    /// Only a built-in agent can say that it does not.
    pub fn may_learn(&self) -> bool {
        self.learns || matches!(self.kind, PlayerKind::Bot | PlayerKind::Function)
    }

    /// What has changed since `earlier` that could change its play.
    pub fn change_since(&self, earlier: &Self) -> Option<Text> {
        let name = &earlier.name;
        if self.kind != earlier.kind || self.hash != earlier.hash {
            return Some(t!("bot-changed", source = earlier.source, name));
        }
        if self.kind == PlayerKind::Builtin
            && (self.source != earlier.source || self.data.len() != earlier.data.len())
        {
            return Some(t!("agent-changed", name));
        }
        let (now, _) =
            self.data.iter().zip(&earlier.data).find(|(now, before)| now.hash != before.hash)?;
        Some(t!("data-changed", path = now.path, name))
    }
}
