//! The routes of a table. A browser posts its moves, and asks for what follows the version that it has;
//! that request waits until there is news, so a dropped connection loses nothing.

mod company;
mod feed;
pub mod fuzzing;
mod journal;
mod opening;
mod play;
mod quota;
mod registry;
mod review;
mod session;

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Extension, Router};
use manilha_core::{Error, Locale, t};
use manilha_table::Move;
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};

pub use self::company::Invitation;
pub use self::feed::News;
pub use self::opening::Token;
use self::play::Play;
pub use self::registry::Registry;
use self::session::Session;
use crate::reply::{Refusal, Reply, answer, aside, read};
use crate::shown::Reason;
use crate::{Language, Shared, Site, lock};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/tables", post(opening::open))
        .route("/api/invitations/{invitation}", get(company::invitation).post(company::join))
        .route("/api/invitations/{invitation}/seat", post(company::invitation))
        .route("/api/seats/{token}/after/{version}", get(state))
        .route("/api/seats/{token}/reasons/{frame}", get(reason))
        .route("/api/seats/{token}/action", post(act))
        .route("/api/seats/{token}/step", post(step))
        .route("/api/seats/{token}/hint", post(hint))
        .route("/api/seats/{token}/resign", post(resign))
        .route("/api/seats/{token}/free", post(company::free))
        .route("/api/seats/{token}/rematch", post(company::rematch))
        .route("/api/seats/{token}/review/{hand}", get(review::hand))
}

pub async fn keep_tidy(site: Arc<Site>) {
    loop {
        let site = site.clone();
        _ = tokio::task::spawn_blocking(move || site.tables.tidy()).await;
        tokio::time::sleep(Duration::from_secs(60)).await;
    }
}

async fn state(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, known)): Path<(String, usize)>,
) -> Reply {
    let (session, _) = site.tables.seated(&token)?;
    let (mut news, deadline) = (session.listen(), Instant::now() + LONGEST_WAIT);
    loop {
        let is_waiting = lock(&session.config).is_waiting();
        let has_begun = session.is_in_memory() && lock(&session.feed).count > 0;
        if !is_waiting && !has_begun {
            // The table is shown as soon as it has a frame, even if an agent then takes its time.
            let starting = tokio::spawn(session.clone().with_play(site.clone(), |_, _, _| Ok(())));
            tokio::select! {
                started = starting => started.map_err(|error| Error::failed(error.to_string()))??,
                _ = news.changed() => {}
            }
        }
        {
            let (config, feed) = (lock(&session.config), lock(&session.feed));
            let is_settled = config.is_waiting() || feed.count > 0;
            if (is_settled && feed.version(&config) != known) || Instant::now() >= deadline {
                return answer(feed.news(&site, &config, config.pass(&token)?, known, locale));
            }
        }
        _ = timeout_at(deadline, news.changed()).await;
    }
}

async fn reason(
    State(site): Shared,
    Extension(locale): Language,
    Path((token, frame)): Path<(String, usize)>,
) -> Reply {
    let (session, _) = site.tables.seated(&token)?;
    if !session.is_in_memory() {
        session.clone().with_play(site.clone(), |_, _, _| Ok(())).await?;
    }
    let mut made = lock(&session.feed).made(frame)?;
    if made.is_none() {
        site.tables.moves.admit(token)?;
        let find =
            move |play: &mut Play, _: &Site, session: &Session| Ok(play.made(session, frame)?);
        made = session.clone().with_play(site.clone(), find).await?;
    }
    // A person's move has no reason, and its action may name a card that was never shown.
    let made = made.filter(|made| made.why.is_some());
    let made = made.ok_or_else(|| Refusal::missing(t!("no-reason")))?;
    aside(move || explain(&site, &session, made, locale)).await
}

fn explain(site: &Site, session: &Session, made: Move, locale: Locale) -> Reply {
    let config = lock(&session.config).clone();
    let names = lock(&session.feed).names(site, &config, locale);
    answer(Reason::of(made, &names, locale)?)
}

/// Answers once the agents have replied; each of their moves is told as it is made.
async fn act(State(site): Shared, Path(token): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        frame: usize,
        action: String,
    }
    let (session, pass) = site.tables.seated(&token)?;
    site.tables.moves.admit(token)?;
    let Order { frame, action } = read(&body)?;
    session
        .with_play(site, move |play, site, session| play.act(site, session, &pass, frame, action))
        .await?;
    answer(())
}

async fn step(State(site): Shared, Path(token): Path<String>) -> Reply {
    let (session, _) = site.tables.seated(&token)?;
    site.tables.moves.admit(token)?;
    session.with_play(site, Play::step_for_watcher).await?;
    answer(())
}

async fn hint(
    State(site): Shared,
    Extension(locale): Language,
    Path(token): Path<String>,
) -> Reply {
    let (session, pass) = site.tables.seated(&token)?;
    site.tables.moves.admit(token)?;
    let hint =
        move |play: &mut Play, site: &Site, session: &Session| play.hint(site, session, &pass);
    let hint = session.clone().with_play(site.clone(), hint).await?;
    aside(move || explain(&site, &session, hint, locale)).await
}

async fn resign(State(site): Shared, Path(token): Path<String>) -> Reply {
    let (session, pass) = site.tables.seated(&token)?;
    session.with_play(site, move |play, site, session| play.resign(site, session, &pass)).await?;
    answer(())
}
