//! The lists of runs and of a run's matches, a page at a time. A request's body, if any, filters them.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, State};
use manilha_arena::{MatchHeader, TournamentRun};
use manilha_core::{Error, Locale, Result, ToText};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Stored, all, open_matches, studies, timestamp};
use crate::reply::{Reply, answer, aside, read};
use crate::{Language, Shared, Site};

const RUNS_A_PAGE: usize = 50;
const MATCHES_A_PAGE: usize = 20;

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Filter {
    game: Option<String>,
    /// Among runs, a part of a name in any letter case; among a run's matches, a whole name.
    player: Option<String>,
    /// For that player; with none, for any.
    result: Option<Wanted>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wanted {
    Win,
    Draw,
    Loss,
    Fault,
}

impl Filter {
    fn read(body: &[u8]) -> Reply<Self> {
        if body.is_empty() { Ok(Self::default()) } else { read(body) }
    }

    fn keeps(&self, found: &ListedMatch, is_named: impl Fn(&str) -> bool) -> bool {
        found.players.iter().filter(|player| is_named(player)).any(|player| match self.result {
            None => true,
            Some(Wanted::Win) => found.winners.contains(player),
            Some(Wanted::Draw) => found.winners.is_empty(),
            Some(Wanted::Loss) => !found.winners.is_empty() && !found.winners.contains(player),
            Some(Wanted::Fault) => found.faults > 0,
        })
    }
}

#[derive(Serialize, JsonSchema)]
struct ListedMatch {
    number: u64,
    /// By seat.
    players: Vec<String>,
    /// None in a draw. In a game of chips, those who won the most.
    winners: Vec<String>,
    faults: usize,
}

impl From<MatchHeader> for ListedMatch {
    fn from(MatchHeader { number, players, first, faults, .. }: MatchHeader) -> Self {
        Self { number, players, winners: first, faults }
    }
}

/// One page of the runs, and all the studies.
#[derive(Serialize, JsonSchema)]
pub struct RunHistory {
    runs: Vec<ListedRun>,
    pages: usize,
    studies: Vec<ListedStudy>,
}

#[derive(Default, Serialize, JsonSchema)]
struct ListedRun {
    name: String,
    time: String,
    game: String,
    players: Vec<String>,
    played: u64,
    planned: u64,
    is_complete: bool,
    is_running: bool,
    /// The match of a run of one.
    only: Option<ListedMatch>,
    /// Why the file cannot be read, in which case only its name and time are known.
    error: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct ListedStudy {
    game: &'static str,
    name: String,
    time: String,
}

/// One page of a run's matches.
#[derive(Serialize, JsonSchema)]
pub struct MatchList {
    matches: Vec<ListedMatch>,
    pages: usize,
}

fn describe(site: &Site, file: &Stored, locale: Locale) -> ListedRun {
    let read = || -> Result<ListedRun> {
        let is_running = site.tournaments.status(&file.name).0;
        let (settings, played) = TournamentRun::peek_progress(&file.path)?;
        let open = || TournamentRun::open(&site.menu.games, &file.path, &site.context);
        let planned = settings.planned_matches();
        let only = || open().and_then(|run| run.header(run.first_match()));
        Ok(ListedRun {
            players: settings.names(),
            played,
            planned,
            // A sequential test may have decided early.
            is_complete: played == planned || (settings.sprt && open()?.summary().complete),
            is_running,
            only: (played == 1 && planned == 1).then(only).transpose()?.map(Into::into),
            game: settings.game,
            ..Default::default()
        })
    };
    let unread = |error: Error| ListedRun {
        error: Some(locale.say(&error.to_text())),
        ..Default::default()
    };
    ListedRun {
        name: file.name.clone(),
        time: timestamp(file.changed),
        ..read().unwrap_or_else(unread)
    }
}

pub async fn history(
    State(site): Shared,
    Extension(locale): Language,
    Path(page): Path<usize>,
    body: Bytes,
) -> Reply {
    let filter = Filter::read(&body)?;
    aside(move || {
        let (files, first) = (all(&site.context), page.saturating_mul(RUNS_A_PAGE));
        let describe = |file| describe(&site, file, locale);
        let part = filter.player.as_deref().unwrap_or_default().trim().to_lowercase();
        let is_named = |player: &str| player.to_lowercase().contains(&part);
        let is_wanted = |run: &ListedRun| {
            filter.game.as_ref().is_none_or(|game| *game == run.game)
                && match &run.only {
                    Some(only) => filter.keeps(only, is_named),
                    None => filter.result.is_none() && run.players.iter().any(|it| is_named(it)),
                }
        };
        let (count, runs) = if filter == Filter::default() {
            (files.len(), files.iter().skip(first).take(RUNS_A_PAGE).map(describe).collect())
        } else {
            let wanted: Vec<_> = files.iter().map(describe).filter(is_wanted).collect();
            (wanted.len(), wanted.into_iter().skip(first).take(RUNS_A_PAGE).collect())
        };
        let studies = site.menu.games.iter().map(|game| game.info().name).flat_map(|game| {
            let list = move |file: Stored| ListedStudy {
                game,
                name: file.name,
                time: timestamp(file.changed),
            };
            studies(&site.context, game).into_iter().map(list)
        });
        answer(RunHistory { runs, pages: count.div_ceil(RUNS_A_PAGE), studies: studies.collect() })
    })
    .await
}

pub async fn matches(
    State(site): Shared,
    Path((run, page)): Path<(String, usize)>,
    body: Bytes,
) -> Reply {
    let filter = Filter::read(&body)?;
    aside(move || {
        let run = open_matches(&site, &run)?;
        let is_named = |player: &str| filter.player.as_deref().is_none_or(|name| name == player);
        let (mut seen, mut matches) = (0, Vec::new());
        let read = run.headers(|header| {
            let found = header.into();
            if filter.keeps(&found, is_named) {
                if seen / MATCHES_A_PAGE == page {
                    matches.push(found);
                }
                seen += 1;
            }
            // With no filter the count is known, so the rest need not be read.
            if matches.len() == MATCHES_A_PAGE && filter == Filter::default() {
                seen = run.saved()? as usize;
                return Err(Error::Interrupted);
            }
            Ok(())
        });
        match read {
            Ok(()) | Err(Error::Interrupted) => {
                answer(MatchList { matches, pages: seen.div_ceil(MATCHES_A_PAGE) })
            }
            Err(error) => Err(error.into()),
        }
    })
    .await
}
