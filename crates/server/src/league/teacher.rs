//! The teacher's page, and what they do from it.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, State};
use manilha_arena::TournamentRun;
use manilha_core::figure::Page;
use manilha_core::{Result, t};
use manilha_league::{Member, Status, time};
use manilha_report::Format;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FINAL_RUN, LeagueOverview, ListedVersion, with_league};
use crate::reply::{Refusal, Reply, answer, read};
use crate::{Language, Shared};

#[derive(Serialize, JsonSchema)]
pub struct TeacherPage {
    league: LeagueOverview,
    students: Vec<ListedStudent>,
    /// Why some work that is still to do has failed.
    troubles: Vec<String>,
    is_playing_final: bool,
    /// The final's matches, played and in all, while it is under way.
    final_progress: Option<[u64; 2]>,
    /// Its name among the runs.
    final_run: &'static str,
    folder: String,
}

#[derive(Serialize, JsonSchema)]
struct ListedStudent {
    id: i64,
    player: String,
    /// Their e-mail or identifier.
    contact: Option<String>,
    link: String,
    /// With its verdict if something is wrong.
    latest: Option<ListedVersion>,
    /// The number of the version that plays.
    current: Option<u32>,
    /// Whether that one has had faults on the ladder.
    has_faults: bool,
}

pub async fn page(State(site): Shared, Extension(locale): Language) -> Reply {
    with_league(site, move |site, hosted| {
        let league = &hosted.league;
        let describe = |member: Member| -> Result<ListedStudent> {
            let (latest, current) =
                (league.versions(&member, 1)?.pop(), league.current_version(&member)?);
            let faults = current.as_ref().map(|version| league.faults(version)).transpose()?;
            Ok(ListedStudent {
                id: member.id,
                link: member.link(site.guard.url()),
                latest: latest.map(|version| {
                    let verdict =
                        version.verdict.as_ref().filter(|_| version.status != Status::Ready);
                    ListedVersion::new(&version, verdict, locale)
                }),
                current: current.map(|version| version.number),
                has_faults: faults.is_some_and(|faults| !faults.is_empty()),
                contact: member.student.email.or(member.student.id),
                player: member.player,
            })
        };
        let is_playing_final = hosted.final_job.is_running();
        let begun =
            is_playing_final.then(|| TournamentRun::peek_progress(&league.final_file()).ok());
        let troubles = hosted.ladder.troubles().into_iter().chain(hosted.final_job.failure());
        answer(TeacherPage {
            league: hosted.overview(locale)?,
            students: league.members()?.into_iter().map(describe).collect::<Result<_>>()?,
            troubles: troubles.map(|trouble| locale.say(&trouble)).collect(),
            is_playing_final,
            final_progress: begun
                .flatten()
                .map(|(settings, played)| [played, settings.planned_matches()]),
            final_run: FINAL_RUN,
            folder: league.folder().display().to_string(),
        })
    })
    .await
}

/// Answers with the text of a CSV file.
pub async fn links(State(site): Shared, Extension(locale): Language) -> Reply {
    with_league(site, move |site, hosted| {
        let mut page = Page::default();
        page.add("", vec![Member::links(&hosted.league.members()?, site.guard.url()).into()]);
        answer(manilha_report::render(&page, Format::Csv, locale)?)
    })
    .await
}

pub async fn revoke(State(site): Shared, Path(student): Path<i64>) -> Reply {
    with_league(site, move |_, hosted| {
        let member = hosted.league.members()?.into_iter().find(|member| member.id == student);
        hosted.league.revoke(&member.ok_or_else(|| Refusal::missing(t!("league-no-student")))?)?;
        answer(())
    })
    .await
}

pub async fn deadline(State(site): Shared, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Order {
        deadline: Option<String>,
    }
    let deadline = read::<Order>(&body)?.deadline.as_deref().map(time::parse).transpose()?;
    with_league(site, move |_, hosted| {
        hosted.league.set_deadline(deadline)?;
        answer(())
    })
    .await
}

pub async fn start_final(State(site): Shared) -> Reply {
    with_league(site, |_, hosted| {
        hosted.league.close()?;
        hosted.final_job.start(&hosted.league);
        answer(())
    })
    .await
}
