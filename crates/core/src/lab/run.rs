//! A tournament as a game asks for it, and as it reads the results.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::figure::Figure;
use crate::stats::Estimate;
use crate::{Error, FaultKind, Game, Record, Result};

/// A tournament that a tool or a study asks for; the fields are the command line's flags.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Trial {
    pub game: String,
    /// Each `[NAME=]SPEC[*N]`.
    pub players: Vec<String>,
    pub rules: Vec<(String, String)>,
    pub matches: u64,
    pub seed: u64,
    pub block: Option<u64>,
    pub fixed_seats: bool,
}

impl Trial {
    pub fn new<G: Game>(
        players: impl IntoIterator<Item = impl Into<String>>,
        matches: u64,
        seed: u64,
    ) -> Self {
        let players = players.into_iter().map(Into::into).collect();
        Self { game: G::INFO.name.to_owned(), players, matches, seed, ..Self::default() }
    }

    #[must_use]
    pub fn rule(mut self, key: &str, value: impl ToString) -> Self {
        self.rules.push((key.to_owned(), value.to_string()));
        self
    }
}

/// A tournament's results. A player's index is its place on the command line.
pub trait Run {
    fn game(&self) -> &str;

    /// The rules that were given.
    fn rules(&self) -> &[(String, String)];

    fn players(&self) -> &[String];

    fn standing(&self, player: usize) -> &Standing;

    /// The score of `player` against `opponent`, if the two met as a pair.
    fn duel(&self, player: usize, opponent: usize) -> Option<Estimate>;

    /// How far the score of `player` is above that of `other`, paired by deal.
    fn lead(&self, player: usize, other: usize) -> Estimate;

    /// Every match, batch by batch and then seating by seating.
    fn records(&self, each: &mut dyn FnMut(&Record<'_>) -> Result<()>) -> Result<()>;

    /// In a game of chips, the chart of winnings over time; then the game's own measures.
    fn measures(&self) -> Result<Vec<Figure>>;
}

impl dyn Run + '_ {
    /// The game as this run played it. A run of another game is refused.
    pub fn played<G: Game>(&self) -> Result<G> {
        if self.game() != G::INFO.name {
            return Err(Error::input(format!(
                "this is a run of {}, not of {}",
                self.game(),
                G::INFO.name
            )));
        }
        G::with_rules(self.rules())
    }
}

/// Matches by their outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Results {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Results {
    pub fn matches(self) -> u64 {
        self.wins + self.draws + self.losses
    }
}

/// One player's line in the ranking.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub player: String,
    pub matches: u64,
    #[serde(flatten)]
    pub results: Results,
    /// Opponents outscored, a tie counting half.
    #[serde(serialize_with = "whole_if_possible")]
    pub duels: f64,
    /// The share of matches won, a draw counting half; in a game of chips, big blinds per 100 hands.
    pub score: f64,
    pub ci95: [f64; 2],
    pub faults: u64,
    pub faults_by_kind: BTreeMap<FaultKind, u64>,
    /// The spec or the file that it came from.
    pub source: String,
    /// The name that an outside bot gave itself.
    pub bot_name: Option<String>,
    /// Whether the run cannot tell its score from the next player's.
    pub level_with_next: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub roles: Vec<RoleStanding>,
}

impl Standing {
    pub fn estimate(&self) -> Estimate {
        Estimate { value: self.score, ci95: self.ci95 }
    }
}

/// A player's results in one role.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoleStanding {
    pub role: &'static str,
    pub matches: u64,
    #[serde(flatten)]
    pub results: Results,
    pub score: f64,
    pub ci95: [f64; 2],
}

fn whole_if_possible<S: serde::Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if value.fract() == 0.0 {
        serializer.serialize_u64(*value as u64)
    } else {
        serializer.serialize_f64(*value)
    }
}
