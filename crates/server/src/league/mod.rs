//! A league on the site. A student's routes take the token of their link, and the teacher is the site's owner.

mod final_job;
mod matches;
pub mod offers;
mod student;
mod teacher;
mod uploads;

use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
use manilha_core::{Error, Locale, Result, Text, t};
use manilha_league::{FinalStanding, Ladder, League, Member, Rated, Status, Version, time};
use schemars::JsonSchema;
use serde::Serialize;

pub use self::matches::OwnMatches;
pub use self::student::{StudentPage, VersionText};
pub use self::teacher::TeacherPage;
use crate::Site;
use crate::menu::Pairs;
use crate::reply::{Refusal, Reply, aside};

/// The final's name among the owner's runs.
const FINAL_RUN: &str = "league-final";

pub fn student_routes() -> Router<Arc<Site>> {
    let own = Router::new()
        .route("/", get(student::page))
        .route("/starters/{language}", get(student::starter))
        .route("/uploads/{name}", post(uploads::version))
        .route("/versions/{number}", get(student::text))
        .route("/versions/{number}/file", get(student::download))
        .route("/runs/{run}/pages/{page}", get(matches::list))
        .route("/runs/{run}/coach", get(matches::coach))
        .route("/runs/{run}/matches/{number}/hands/{hand}", get(matches::hand))
        .route("/runs/{run}/matches/{number}/reasons/{frame}", get(matches::reason));
    Router::new().nest("/api/league/{token}", own)
}

pub fn teacher_routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/class", get(teacher::page))
        .route("/api/class/links", get(teacher::links))
        .route("/api/class/revoke/{student}", post(teacher::revoke))
        .route("/api/class/deadline", post(teacher::deadline))
        .route("/api/class/final", post(teacher::start_final))
        .route("/api/class/roster", post(uploads::roster))
        .route("/api/class/rank/{name}", post(uploads::class))
}

/// A league that is being served.
pub struct Hosted {
    league: Arc<League>,
    ladder: Arc<Ladder>,
    senders: uploads::Senders,
    viewings: matches::Viewings,
    final_job: final_job::FinalJob,
}

impl Hosted {
    /// Strangers' programs run here with nobody watching, so there is no way to serve them unconfined.
    pub fn open(league: Arc<League>, no_sandbox: bool) -> Result<Arc<Self>> {
        let confinement =
            if no_sandbox { Err("--no-sandbox".into()) } else { manilha_bots::confinement() };
        confinement.map_err(|cause| Error::input(t!("league-needs-sandbox", cause)))?;
        let ladder = Arc::new(Ladder::open(league.clone())?);
        let (senders, viewings, final_job) = Default::default();
        Ok(Arc::new(Self { league, ladder, senders, viewings, final_job }))
    }

    /// Plays as submissions come, and goes on with a final that was cut short.
    pub fn start(&self) -> Result<()> {
        self.ladder.keep_playing();
        if self.league.term()?.is_closed && self.league.final_standings()?.is_none() {
            self.final_job.start(&self.league);
        }
        Ok(())
    }

    /// The file of the owner's run with this name, if it is the league's.
    pub fn run_file(&self, run: &str) -> Option<PathBuf> {
        self.league.final_run().filter(|_| run == FINAL_RUN)
    }

    fn member(&self, token: &str) -> Reply<Member> {
        self.league.member_with_token(token)?.ok_or_else(|| Refusal::missing(t!("league-no-link")))
    }

    fn overview(&self, locale: Locale) -> Result<LeagueOverview> {
        let (term, info) = (self.league.term()?, self.league.info());
        Ok(LeagueOverview {
            game: info.name,
            rules: self.league.rules().iter().cloned().collect(),
            sides: self.league.sides(),
            in_chips: self.league.in_chips(),
            deadline: term.deadline.map(time::standard),
            frozen: term.require_open(time::now()).err().map(|why| locale.say(&why.into())),
            is_closed: term.is_closed,
            ladder: self.ladder.standings().standings.clone(),
            final_standings: self.league.final_standings()?,
        })
    }
}

/// What everybody in a league may see.
#[derive(Serialize, JsonSchema)]
struct LeagueOverview {
    game: &'static str,
    rules: Pairs,
    /// The side of each seat.
    sides: Vec<usize>,
    in_chips: bool,
    deadline: Option<String>,
    /// Why no version is taken any more.
    frozen: Option<String>,
    /// Whether the final has begun.
    is_closed: bool,
    ladder: Vec<Rated>,
    final_standings: Option<Vec<FinalStanding>>,
}

#[derive(Serialize, JsonSchema)]
struct ListedVersion {
    number: u32,
    name: String,
    time: String,
    status: Status,
    verdict: Option<String>,
}

impl ListedVersion {
    fn new(version: &Version, verdict: Option<&Text>, locale: Locale) -> Self {
        Self {
            number: version.number,
            name: version.name().to_owned(),
            time: time::standard(version.time),
            status: version.status,
            verdict: verdict.map(|verdict| locale.say(verdict).trim_end().to_owned()),
        }
    }
}

/// Does `work` aside, on the site's league.
async fn with_league<T: Send + 'static>(
    site: Arc<Site>,
    work: impl FnOnce(&Site, &Arc<Hosted>) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    aside(move || work(&site, hosted(&site)?)).await
}

fn hosted(site: &Site) -> Reply<&Arc<Hosted>> {
    site.league.as_ref().ok_or_else(|| Refusal::missing(t!("league-none")))
}

async fn member_of(site: &Arc<Site>, token: String) -> Reply<Member> {
    with_league(site.clone(), move |_, hosted| hosted.member(&token)).await
}
