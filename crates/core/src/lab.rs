//! What a game's tools and its study can ask of the rest of Manilha.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use crate::figure::{Figure, Page};
use crate::stats::Estimate;
use crate::{Context, Error, FaultKind, Game, Record, Result};

/// A command under `manilha GAME`. `--json` is defined for all of them already.
pub struct Tool {
    pub command: fn() -> clap::Command,
    pub run: fn(&clap::ArgMatches, &dyn Lab) -> Result<()>,
}

/// A tool's arguments, whose doc comments and `#[command(name = …)]` are its help.
pub trait ToolArguments: clap::Parser {
    fn run(self, lab: &dyn Lab) -> Result<()>;
}

impl Tool {
    pub fn of<A: ToolArguments>() -> Self {
        Self {
            command: A::command,
            run: |matches, lab| {
                A::from_arg_matches(matches)
                    .map_err(|error| Error::input(error.to_string()))?
                    .run(lab)
            },
        }
    }
}

/// The `--rule` flag, for a tool to flatten into its arguments.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct RuleFlags {
    /// Change a rule; `manilha games GAME` lists them
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    pub rules: Vec<String>,
}

impl RuleFlags {
    pub fn pairs(&self) -> Result<Vec<(String, String)>> {
        let pairs = self
            .rules
            .iter()
            .map(|pair| crate::split_pair(pair).map_err(|error| error.at("--rule")));
        pairs.map(|pair| pair.map(|(key, value)| (key.to_owned(), value.to_owned()))).collect()
    }

    pub fn game<G: Game>(&self) -> Result<G> {
        G::with_rules(&self.pairs()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Terminal,
    /// The page's first table.
    Csv,
    /// One self-contained page.
    Html,
}

pub trait Lab: Sync {
    fn context(&self) -> &Context;

    /// Plays a tournament on every core, with progress. In a study it is saved, and is not played twice.
    fn tournament(&self, trial: &Trial) -> Result<Box<dyn Run>>;

    fn open_run(&self, path: &Path) -> Result<Box<dyn Run>>;

    /// A progress bar on standard error, gone when it is dropped.
    fn progress(&self, label: &str, total: u64) -> Box<dyn Progress>;

    /// A line on standard error about work that goes on.
    fn note(&self, message: &str);

    /// A warning on standard error.
    fn warn(&self, message: &str);

    /// Whether `--json` was given.
    fn wants_json(&self) -> bool;

    /// Writes `text` and a newline to standard output.
    fn print(&self, text: &str) -> Result<()>;

    fn render(&self, page: &Page, format: Format) -> Result<String>;
}

impl dyn Lab + '_ {
    /// Prints one line of JSON.
    pub fn print_json(&self, value: &impl Serialize) -> Result<()> {
        self.print(&serde_json::to_string(value).map_err(|error| Error::failed(error.to_string()))?)
    }

    /// Prints a result: `json` with `--json`, and otherwise `figures`.
    pub fn show(&self, json: &impl Serialize, figures: impl FnOnce() -> Vec<Figure>) -> Result<()> {
        if self.wants_json() {
            return self.print_json(json);
        }
        let mut page = Page::default();
        page.add("", figures());
        self.print(self.render(&page, Format::Terminal)?.trim_end())
    }
}

pub trait Progress: Send + Sync {
    fn advance(&self, steps: u64);
    fn say(&self, message: &str);
}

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
