//! A student's own matches, in a round or in the final. Their opponents' reasons and output never leave here.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::extract::{Path, State};
use manilha_arena::RunMatches;
use manilha_core::figure::Page;
use manilha_core::{Error, Fault, Seat, t};
use manilha_league::Member;
use manilha_report::Format;
use manilha_table::{Frame, Spectator};
use schemars::JsonSchema;
use serde::Serialize;
use tokio::sync::Semaphore;

use super::{Hosted, hosted, member_of, with_league};
use crate::replay::{Place, Replay, Viewer};
use crate::reply::{Refusal, Reply, answer};
use crate::runs::Html;
use crate::{Language, Shared, Site, lock, names};

const MATCHES_A_PAGE: usize = 20;
/// Beyond this many students' replays in memory, those that nobody is reading are dropped.
const KEPT: usize = 40;

/// Replays and the coach take a processor's time, so a few are made at once, and each student waits for one at a time.
pub struct Viewings {
    making: Semaphore,
    coaching: Semaphore,
    by_student: Mutex<HashMap<i64, Arc<tokio::sync::Mutex<Kept>>>>,
}

impl Default for Viewings {
    fn default() -> Self {
        Self {
            making: Semaphore::new(2),
            coaching: Semaphore::new(1),
            by_student: Mutex::default(),
        }
    }
}

enum Gate {
    Making,
    Coaching,
}

/// What a student last asked for, under its run's name.
#[derive(Default)]
struct Kept {
    replay: Option<((String, u64), OwnReplay)>,
    coach: Option<(String, Page)>,
}

struct OwnReplay {
    names: Vec<String>,
    seats: Vec<Seat>,
    replay: Replay,
}

/// One page of a student's matches in a run.
#[derive(Serialize, JsonSchema)]
pub struct OwnMatches {
    matches: Vec<OwnMatch>,
    pages: usize,
    has_coach: bool,
}

#[derive(Serialize, JsonSchema)]
struct OwnMatch {
    number: u64,
    opponents: Vec<String>,
    /// Null for a draw.
    won: Option<bool>,
}

/// Does `work` once the student's earlier request has ended, and `gate` has room.
async fn in_turn(
    site: Arc<Site>,
    token: String,
    gate: impl FnOnce(&Kept) -> Option<Gate>,
    work: impl FnOnce(&Site, &Hosted, &Member, &mut Kept) -> Reply + Send + 'static,
) -> Reply {
    let (member, league) = (member_of(&site, token).await?, hosted(&site)?.clone());
    let own = {
        let mut all = lock(&league.viewings.by_student);
        if all.len() >= KEPT && !all.contains_key(&member.id) {
            all.retain(|_, kept| Arc::strong_count(kept) > 1);
        }
        all.entry(member.id).or_default().clone()
    };
    let mut kept = own.lock_owned().await;
    let gate = gate(&kept);
    // On a task of its own, so that a request that is dropped keeps its place until its work has ended.
    let task = tokio::spawn(async move {
        let _place = match gate {
            Some(Gate::Making) => league.viewings.making.acquire().await.ok(),
            Some(Gate::Coaching) => league.viewings.coaching.acquire().await.ok(),
            None => None,
        };
        with_league(site, move |site, hosted| work(site, hosted, &member, &mut kept)).await
    });
    task.await.map_err(|error| Error::failed(error.to_string()))?
}

/// `run` is the number of one of their rounds, or `final`.
fn open(site: &Site, hosted: &Hosted, member: &Member, run: &str) -> Reply<RunMatches> {
    let file = match run.parse() {
        Ok(round) => hosted.league.round_file(member, round)?,
        Err(_) => hosted.league.final_run().filter(|_| run == "final"),
    };
    let run = file.and_then(|file| RunMatches::open(&site.menu.games, &file, &site.context).ok());
    run.filter(|run| run.players().contains(&member.player))
        .ok_or_else(|| Refusal::missing(t!("league-no-round")))
}

pub async fn list(
    State(site): Shared,
    Path((token, run, page)): Path<(String, String, usize)>,
) -> Reply {
    let work = move |site: &Site, hosted: &Hosted, member: &Member, _: &mut Kept| {
        let (run, mut all) = (open(site, hosted, member, &run)?, Vec::new());
        run.headers(|header| {
            if header.players.contains(&member.player) {
                let mut opponents = header.players;
                opponents.retain(|player| *player != member.player);
                opponents.sort();
                opponents.dedup();
                let won =
                    (!header.winners.is_empty()).then(|| header.winners.contains(&member.player));
                all.push(OwnMatch { number: header.number, opponents, won });
            }
            Ok(())
        })?;
        answer(OwnMatches {
            pages: all.len().div_ceil(MATCHES_A_PAGE),
            matches: all
                .into_iter()
                .skip(page.saturating_mul(MATCHES_A_PAGE))
                .take(MATCHES_A_PAGE)
                .collect(),
            has_coach: site.webs.get(run.game()).is_some_and(|web| web.coach.is_some()),
        })
    };
    in_turn(site, token, |_| Some(Gate::Making), work).await
}

pub async fn coach(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, name)): Path<(String, String)>,
) -> Reply {
    let wanted = name.clone();
    let is_kept = move |kept: &Kept| kept.coach.as_ref().is_some_and(|(run, _)| *run == wanted);
    let work = move |site: &Site, hosted: &Hosted, member: &Member, kept: &mut Kept| {
        let page = match kept.coach.take().filter(|(run, _)| *run == name) {
            Some((_, page)) => page,
            None => {
                let run = open(site, hosted, member, &name)?;
                let coach = site.webs.get(run.game()).and_then(|web| web.coach);
                let coach = coach.ok_or_else(|| Refusal::missing(t!("league-no-coach")))?;
                coach(&run, &member.player, &site.context)?
            }
        };
        let (_, page) = kept.coach.insert((name, page));
        answer(Html { html: manilha_report::render(page, Format::Html, locale)? })
    };
    in_turn(site, token, |kept| (!is_kept(kept)).then_some(Gate::Coaching), work).await
}

impl OwnReplay {
    fn read(run: &RunMatches, member: &Member, number: u64, place: Place) -> Reply<Self> {
        let seated = run.header(number).map(|header| header.players).unwrap_or_default();
        let seats = Vec::from_iter((0..seated.len()).filter(|&seat| seated[seat] == member.player));
        if seats.is_empty() {
            return Err(Refusal::missing(t!("league-no-match")));
        }
        let replay =
            Replay::of_run(run, number, place, |frame| without_others_words(frame, &seats))?;
        Ok(Self { names: names::numbered(&seated), seats, replay })
    }
}

/// Of another bot's move only the action stays, and of its fault only the kind.
fn without_others_words(mut frame: Frame, own: &[Seat]) -> Frame {
    if let Some((_, made)) = frame.mover.as_mut().filter(|(seat, _)| !own.contains(seat)) {
        made.why = None;
        if let Err(fault) = &mut made.action {
            *fault = Fault::new(fault.kind, t!("league-others-fault"));
        }
    }
    frame
}

async fn with_replay(
    site: Arc<Site>,
    token: String,
    wanted: (String, u64),
    place: Place,
    show: impl FnOnce(&Site, &OwnReplay) -> Reply + Send + 'static,
) -> Reply {
    let asked = wanted.clone();
    let will_do = move |(which, own): &(_, OwnReplay)| *which == asked && !own.replay.lacks(place);
    let is_wanted = will_do.clone();
    let is_kept = move |kept: &Kept| kept.replay.as_ref().is_some_and(&is_wanted);
    let work = move |site: &Site, hosted: &Hosted, member: &Member, kept: &mut Kept| {
        let replay = match kept.replay.take().filter(will_do) {
            Some((_, replay)) => replay,
            None => {
                OwnReplay::read(&open(site, hosted, member, &wanted.0)?, member, wanted.1, place)?
            }
        };
        show(site, &kept.replay.insert((wanted, replay)).1)
    };
    in_turn(site, token, |kept| (!is_kept(kept)).then_some(Gate::Making), work).await
}

pub async fn hand(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, run, number, hand)): Path<(String, String, u64, usize)>,
) -> Reply {
    with_replay(
        site,
        token,
        (run, number),
        Place::Hand(hand),
        move |site, OwnReplay { names, seats, replay }| {
            replay.hand(
                site,
                hand,
                &Viewer { names, own: seats, spectator: Spectator::All, locale },
            )
        },
    )
    .await
}

pub async fn reason(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, run, number, frame)): Path<(String, String, u64, usize)>,
) -> Reply {
    with_replay(site, token, (run, number), Place::Frame(frame), move |_, own| {
        own.replay.reason(frame, &own.names, locale)
    })
    .await
}
