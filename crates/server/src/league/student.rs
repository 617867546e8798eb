//! A student's page, and their own versions. Nothing here reads a classmate's.

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use manilha_arena::Results;
use manilha_bots::starter_files;
use manilha_core::figure::{Line, Series, Unit};
use manilha_core::{Locale, Result, Text, t};
use manilha_league::upload::MAX_BYTES;
use manilha_league::{League, Member, OwnFault, OwnRound, Version, time};
use manilha_store::files;
use schemars::JsonSchema;
use serde::Serialize;

use super::offers::offer_of;
use super::{Hosted, LeagueOverview, ListedVersion, with_league};
use crate::reply::{Refusal, Reply, answer};
use crate::{Language, Shared};

const VERSIONS_SHOWN: u32 = 50;
const LONGEST_EDITED: u64 = 512 << 10;

#[derive(Serialize, JsonSchema)]
pub struct StudentPage {
    league: LeagueOverview,
    player: String,
    /// The newest first, which alone comes with its verdict.
    versions: Vec<ListedVersion>,
    /// The number of the version that plays.
    current: Option<u32>,
    /// The name under which a table offers it.
    offer: Option<String>,
    /// The rating over time, as HTML from the renderer of reports.
    chart: Option<String>,
    rounds: Vec<ListedRound>,
    faults: Vec<ListedFault>,
    max_bytes: u64,
    max_a_minute: u32,
    move_seconds: f64,
}

#[derive(Serialize, JsonSchema)]
struct ListedRound {
    round: i64,
    time: String,
    version: u32,
    opponent: String,
    /// Wins, draws and losses.
    results: [u64; 3],
}

#[derive(Serialize, JsonSchema)]
struct ListedFault {
    round: i64,
    first_match: u64,
    count: u64,
    detail: String,
    /// The last that the bot printed.
    output: String,
}

/// A version or a starter, for the page's editor.
#[derive(Serialize, JsonSchema)]
pub struct VersionText {
    name: String,
    /// Null unless it is one short file of text.
    text: Option<String>,
    verdict: Option<String>,
}

pub async fn page(
    State(site): Shared,
    Extension(locale): Language,
    Path(token): Path<String>,
) -> Reply {
    with_league(site, move |_, hosted| {
        let (league, member) = (&hosted.league, hosted.member(&token)?);
        let (versions, current) =
            (league.versions(&member, VERSIONS_SHOWN)?, league.current_version(&member)?);
        let list = |(at, version): (usize, &Version)| {
            ListedVersion::new(version, version.verdict.as_ref().filter(|_| at == 0), locale)
        };
        let round = |OwnRound { round, time, version, opponent, results }| {
            let Results { wins, draws, losses } = results;
            ListedRound {
                round,
                time: time::standard(time),
                version,
                opponent,
                results: [wins, draws, losses],
            }
        };
        let fault = |OwnFault { round, count, first_match, fault }| ListedFault {
            round,
            first_match,
            count,
            detail: locale.say(&fault.detail),
            output: fault.stderr,
        };
        let faults = current.as_ref().map(|version| league.faults(version)).transpose()?;
        answer(StudentPage {
            league: hosted.overview(locale)?,
            versions: versions.iter().enumerate().map(list).collect(),
            current: current.as_ref().map(|version| version.number),
            offer: current.as_ref().map(|version| offer_of(&member, version)),
            chart: chart(league, &member, locale)?,
            rounds: league.rounds(&member)?.into_iter().map(round).collect(),
            faults: faults.into_iter().flatten().map(fault).collect(),
            max_bytes: MAX_BYTES,
            max_a_minute: Version::MAX_A_MINUTE,
            move_seconds: league.limits()?.move_time.as_secs_f64(),
            player: member.player,
        })
    })
    .await
}

fn chart(league: &League, member: &Member, locale: Locale) -> Result<Option<String>> {
    const MOST_POINTS: usize = 120;
    let history = league.history(member)?;
    let Some((&(first, _), &(last, _))) = history.first().zip(history.last()) else {
        return Ok(None);
    };
    let (x_label, seconds) = match last - first {
        ..7200 => (t!("league-minutes"), 60.0),
        7200..172_800 => (t!("league-hours"), 3600.0),
        _ => (t!("league-days"), 86_400.0),
    };
    let shown = history.iter().rev().step_by(history.len().div_ceil(MOST_POINTS)).rev();
    let points = shown.map(|&(time, rating)| ((time - first) as f64 / seconds, rating));
    let series = Series {
        x_label,
        y_label: t!("league-rating"),
        x_unit: Unit::Decimals(1),
        y_unit: Unit::Decimals(0),
        lines: vec![Line::estimated(Text::from(&member.player), points)],
        ..Series::default()
    };
    manilha_report::html_figure(&series.into(), locale).map(Some)
}

pub async fn starter(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, language)): Path<(String, String)>,
) -> Reply {
    with_league(site, move |_, hosted| {
        hosted.member(&token)?;
        let language = match &*language {
            "python" => manilha_bots::Language::Python,
            "javascript" => manilha_bots::Language::Javascript,
            _ => return Err(Refusal::missing(t!("no-file"))),
        };
        let (name, text) = starter_files(&hosted.league.info(), language, locale).swap_remove(0);
        answer(VersionText { name, text: Some(text), verdict: None })
    })
    .await
}

fn own_version(hosted: &Hosted, token: &str, number: u32) -> Reply<Version> {
    let version = hosted.league.version(&hosted.member(token)?, number)?;
    version.ok_or_else(|| Refusal::missing(t!("league-no-version")))
}

pub async fn text(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, number)): Path<(String, u32)>,
) -> Reply {
    with_league(site, move |_, hosted| {
        let version = own_version(hosted, &token, number)?;
        let text = files::read_text(&hosted.league.path_of(&version), LONGEST_EDITED).ok();
        let ListedVersion { name, verdict, .. } =
            ListedVersion::new(&version, version.verdict.as_ref(), locale);
        answer(VersionText { name, text: text.filter(|text| !text.contains('\0')), verdict })
    })
    .await
}

pub async fn download(State(site): Shared, Path((token, number)): Path<(String, u32)>) -> Reply {
    with_league(site, move |_, hosted| {
        let path = hosted.league.path_of(&own_version(hosted, &token, number)?);
        let bytes = files::read_bytes(&path, MAX_BYTES)
            .map_err(|_| Refusal::missing(t!("league-no-download")))?;
        let about = [
            (header::CONTENT_TYPE, "application/octet-stream"),
            (header::CONTENT_DISPOSITION, "attachment"),
        ];
        Ok((about, bytes).into_response())
    })
    .await
}
