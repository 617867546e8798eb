//! Schedules, plays, stores and ranks tournaments. It names no game.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

mod anonymous;
mod block;
mod check;
mod contender;
mod curve;
mod disk;
mod entry;
mod grants;
mod interval;
mod matches;
mod merge;
mod pairing;
mod progress;
mod publish;
mod queue;
mod remote;
mod replay;
mod request;
mod reuse;
mod roster;
mod run;
mod runner;
mod schedule;
mod settings;
mod single;
mod sprt;
mod standing;
mod store;
mod summary;
mod tally;
mod tournament;

pub use block::BlockOrder;
pub use check::{CheckOrder, Tracer, check_bots};
pub use contender::{Contender, Seated};
pub use disk::refuse_existing;
pub use entry::{AgentInfo, Analysis, Entry, GameEntry, Games, Rulebook};
pub use interval::{IntervalUnit, drop_intervals, fewest_batches};
pub use manilha_bots::LimitFlags;
pub use matches::{MatchHeader, RunMatches};
pub use merge::merge;
pub use progress::Progress;
pub use remote::{Copies, Remote, RemoteWorker, players_files};
pub use request::{Request, Shard};
pub use roster::{HostedAgent, blueprint, seats_asked, spec_of};
pub use run::TournamentRun;
pub use runner::{Control, Quiet, Reporter};
pub use settings::{Player, PlayerKind, Settings};
pub use single::SingleMatch;
pub use sprt::{Sprt, SprtVerdict};
pub use standing::{Results, RoleStanding, Standing};
pub use store::is_results_file;
pub use summary::{Duel, FaultSummary, Overview, Summary, Timing};
pub use tournament::Tournament;

manilha_core::messages!();
