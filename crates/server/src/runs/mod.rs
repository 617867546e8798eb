//! The runs and studies in the data folder. A request picks among those listed, and never gives a path.

mod lists;
mod replay;
mod tournament;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use axum::Extension;
use axum::Router;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use manilha_arena::{RunMatches, TournamentRun};
use manilha_core::{Context, Result, t};
use manilha_league::secret;
use manilha_report::Format;
use manilha_store::files;
use schemars::JsonSchema;
use serde::Serialize;

pub use self::lists::{MatchList, RunHistory};
pub use self::replay::Replays;
pub use self::tournament::{NewRun, Tournaments};
use crate::reply::{Refusal, Reply, answer, aside};
use crate::{Language, Shared, Site};

const MAX_STUDY_BYTES: u64 = 64 << 20;

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/history/{page}", get(lists::history).post(lists::history))
        .route("/api/studies/{game}/{study}", get(study))
        .route("/api/runs", post(tournament::start))
        .route("/api/runs/{run}", get(standings))
        .route("/api/runs/{run}/stop", post(tournament::stop))
        .route("/api/runs/{run}/resume", post(tournament::resume))
        .route("/api/runs/{run}/report", get(report))
        .route("/api/runs/{run}/pages/{page}", get(lists::matches).post(lists::matches))
        .route("/api/runs/{run}/matches/{number}/hands/{hand}", get(replay::hand))
        .route("/api/runs/{run}/matches/{number}/preview", get(replay::preview))
        .route("/api/runs/{run}/matches/{number}/reasons/{frame}", get(replay::reason))
}

/// The time sorts runs, and the random end keeps those that start together apart.
pub fn new_name(game: &str) -> Result<String> {
    let now = timestamp(SystemTime::now()).replace([':', 'Z'], "");
    Ok(format!("{game}-{now}-{}", &secret::token()?[..8]))
}

pub fn path(context: &Context, run: &str) -> PathBuf {
    context.runs().join(format!("{run}.sqlite"))
}

fn timestamp(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}

/// A file in the data folder.
pub struct Stored {
    name: String,
    pub path: PathBuf,
    changed: SystemTime,
}

/// What `pick` finds among a folder's entries, the newest first.
fn listed(folder: &FilePath, pick: impl Fn(&str) -> Option<(String, PathBuf)>) -> Vec<Stored> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let stored = entries.filter_map(|entry| {
        let (name, path) = pick(entry.file_name().to_str()?)?;
        Some(Stored { name, changed: path.metadata().ok()?.modified().ok()?, path })
    });
    let mut stored: Vec<Stored> = stored.collect();
    stored.sort_by_key(|file| Reverse(file.changed));
    stored
}

pub fn all(context: &Context) -> Vec<Stored> {
    listed(&context.runs(), |file| {
        file.strip_suffix(".sqlite").map(|run| (run.to_owned(), path(context, run)))
    })
}

fn studies(context: &Context, game: &str) -> Vec<Stored> {
    let folder = context.studies(game);
    listed(&folder, |study| Some((study.to_owned(), folder.join(study).join("study.html"))))
}

fn find(site: &Site, run: &str) -> Reply<PathBuf> {
    let found = all(&site.context).into_iter().find(|file| file.name == run).map(|file| file.path);
    let found = found.or_else(|| site.league.as_ref()?.run_file(run));
    found.ok_or_else(|| Refusal::missing(t!("no-run")))
}

fn open(site: &Site, run: &str) -> Reply<TournamentRun> {
    Ok(TournamentRun::open(&site.menu.games, &find(site, run)?, &site.context)?)
}

fn open_matches(site: &Site, run: &str) -> Reply<RunMatches> {
    Ok(RunMatches::open(&site.menu.games, &find(site, run)?, &site.context)?)
}

/// A whole page from the renderer of reports.
#[derive(Serialize, JsonSchema)]
pub struct Html {
    pub html: String,
}

#[derive(Serialize, JsonSchema)]
pub struct RunState {
    game: String,
    players: Vec<String>,
    played: u64,
    planned: u64,
    is_complete: bool,
    is_running: bool,
    failure: Option<String>,
    /// The first table of its report, as HTML.
    standings: Option<String>,
}

async fn study(State(site): Shared, Path((game, study)): Path<(String, String)>) -> Reply {
    aside(move || {
        let studies = studies(&site.context, site.menu.games.find(&game)?.info().name);
        let found = studies.iter().find(|file| file.name == study);
        let file = found.ok_or_else(|| Refusal::missing(t!("no-study")))?;
        answer(Html { html: files::read_text(&file.path, MAX_STUDY_BYTES)? })
    })
    .await
}

async fn standings(
    State(site): Shared,
    Extension(locale): Language,
    Path(name): Path<String>,
) -> Reply {
    aside(move || {
        // Asked first, so that a run said to have stopped has all of its matches counted.
        let (is_running, failure) = site.tournaments.status(&name);
        let run = open(&site, &name)?;
        let (players, run) = (run.players().to_vec(), run.published());
        let page = manilha_report::run_page(&run, &[], Format::Terminal);
        let first = page.sections.first().and_then(|section| section.figures.first());
        answer(RunState {
            game: run.game().to_owned(),
            players,
            played: run.summary().matches,
            planned: run.settings().planned_matches(),
            is_complete: run.summary().complete,
            is_running,
            failure: failure.map(|failure| locale.say(&failure)),
            standings: first.map(|table| manilha_report::html_figure(table, locale)).transpose()?,
        })
    })
    .await
}

async fn report(
    State(site): Shared,
    Extension(locale): Language,
    Path(run): Path<String>,
) -> Reply {
    aside(move || {
        let run = open(&site, &run)?.published();
        let page = manilha_report::run_page(&run, &run.game_measures()?, Format::Html);
        answer(Html { html: manilha_report::render(&page, Format::Html, locale)? })
    })
    .await
}
