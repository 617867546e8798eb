//! The routes of a table. A browser posts its moves, and asks for what follows the version that it has;
//! that request waits until there is news, so a dropped connection loses nothing.

mod feed;
pub mod fuzzing;
mod hall;
mod journal;
mod play;
mod room;
mod space;

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Extension, Router};
use manilha_core::{Error, MAX_SEATS, Seat};
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, timeout_at};

pub use self::hall::Hall;
use self::journal::{Charter, Pass};
use self::play::Play;
use crate::guard::{self, Visitor};
use crate::menu::{Choice, Pairs, checked_name};
use crate::reply::{Reply, answer, aside, json_text, read};
use crate::{Shared, Site, frame, lock, runs};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/tables", post(open))
        .route("/api/invitations/{invitation}", get(invitation).post(join))
        .route("/api/seats/{token}/after/{version}", get(state))
        .route("/api/seats/{token}/reasons/{frame}", get(reason))
        .route("/api/seats/{token}/action", post(act))
        .route("/api/seats/{token}/step", post(step))
        .route("/api/seats/{token}/hint", post(hint))
}

pub async fn keep_tidy(site: Arc<Site>) {
    loop {
        let site = site.clone();
        _ = tokio::task::spawn_blocking(move || site.hall.tidy()).await;
        tokio::time::sleep(Duration::from_secs(60)).await;
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    game: String,
    /// By seat.
    players: Vec<Choice>,
    #[serde(default)]
    rules: Pairs,
}

fn charter(site: &Site, order: Order) -> Reply<Charter> {
    let Order { game, mut players, rules } = order;
    let info = site.menu.games.find(&game)?.info();
    if !(1..=MAX_SEATS).contains(&players.len()) {
        return Err(
            Error::input(format!("a table takes up to {MAX_SEATS} players, and not none")).into()
        );
    }
    let mut seats: Vec<Seat> = Vec::new();
    for (seat, choice) in players.iter_mut().enumerate() {
        if let Choice::Person { name } = choice {
            *name = checked_name(name)?;
            seats.push(seat);
        }
    }
    if seats.len() > 1 && info.has_luck {
        return Err(
            Error::input("cards are hidden in this game, so invite the others by a link").into()
        );
    }
    if seats.is_empty() {
        // A watcher sees every card, which must never be a person's.
        if players.contains(&Choice::Guest) {
            return Err(Error::input("take a seat yourself to invite others").into());
        }
        seats = (0..players.len()).collect();
    }
    Ok(Charter {
        format: journal::FORMAT,
        game: info.name.to_owned(),
        rules,
        players,
        seed: guard::secret()? as u64,
        invitation: guard::token()?,
        passes: vec![Pass { token: guard::token()?, seats }],
        run: runs::new_name(info.name)?,
    })
}

async fn open(State(site): Shared, Extension(visitor): Extension<Visitor>, body: Bytes) -> Reply {
    if !visitor.is_owner {
        site.hall.openings.admit(visitor.address)?;
    }
    let charter = charter(&site, read(&body)?)?;
    aside(move || {
        let (token, is_waiting) = (charter.passes[0].token.clone(), charter.is_waiting());
        let play = Play::new(&site, charter.clone())?;
        let room = site.hall.add(charter)?;
        if !is_waiting {
            room.seat(&site, play)?;
        }
        answer(json!({"token": token}))
    })
    .await
}

async fn invitation(State(site): Shared, Path(invitation): Path<String>) -> Reply {
    let room = site.hall.invited(&invitation)?;
    let charter = lock(&room.charter);
    answer(json!({"game": charter.game, "players": charter.players, "rules": charter.rules}))
}

async fn join(State(site): Shared, Path(invitation): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Guest {
        name: String,
    }
    let (room, name) =
        (site.hall.invited(&invitation)?, checked_name(&read::<Guest>(&body)?.name)?);
    let token = aside(move || room.admit(name)).await?;
    site.hall.honour(&token, &invitation);
    answer(json!({"token": token}))
}

async fn state(State(site): Shared, Path((token, known)): Path<(String, usize)>) -> Reply {
    let (room, pass) = site.hall.seated(&token)?;
    let (mut news, deadline) = (room.listen(), Instant::now() + LONGEST_WAIT);
    loop {
        let is_waiting = lock(&room.charter).is_waiting();
        let has_begun = room.is_in_memory() && lock(&room.feed).count > 0;
        if !is_waiting && !has_begun {
            // The table is shown as soon as it has a frame, even if an agent then takes its time.
            let starting = tokio::spawn(room.clone().with_play(site.clone(), |_, _, _| Ok(())));
            tokio::select! {
                started = starting => started.map_err(|error| Error::failed(error.to_string()))??,
                _ = news.changed() => {}
            }
        }
        {
            let (charter, feed) = (lock(&room.charter), lock(&room.feed));
            let is_settled = charter.is_waiting() || feed.count > 0;
            if (is_settled && feed.version(&charter) != known) || Instant::now() >= deadline {
                return Ok(json_text(feed.state(&charter, pass, known, site.guard.url())));
            }
        }
        _ = timeout_at(deadline, news.changed()).await;
    }
}

async fn reason(State(site): Shared, Path((token, frame)): Path<(String, usize)>) -> Reply {
    let (room, _) = site.hall.seated(&token)?;
    if !room.is_in_memory() {
        room.clone().with_play(site, |_, _, _| Ok(())).await?;
    }
    let played = lock(&room.feed).reason(frame)?;
    aside(move || answer(frame::reason(&played)?)).await
}

/// Answers once the agents have replied; each of their moves is told as it is made.
async fn act(State(site): Shared, Path(token): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Move {
        frame: usize,
        action: String,
    }
    let (room, pass) = site.hall.seated(&token)?;
    site.hall.moves.admit(token)?;
    let Move { frame, action } = read(&body)?;
    room.with_play(site, move |play, site, room| play.act(site, room, pass, frame, action)).await?;
    answer(json!({}))
}

async fn step(State(site): Shared, Path(token): Path<String>) -> Reply {
    let (room, _) = site.hall.seated(&token)?;
    site.hall.moves.admit(token)?;
    room.with_play(site, Play::step_for_watcher).await?;
    answer(json!({}))
}

async fn hint(State(site): Shared, Path(token): Path<String>) -> Reply {
    let (room, pass) = site.hall.seated(&token)?;
    site.hall.moves.admit(token)?;
    answer(room.with_play(site, move |play, site, _| play.hint(site, pass)).await?)
}
