//! A stored match, with every seat's view.

use std::sync::Mutex;

use axum::Extension;
use axum::extract::{Path, State};
use manilha_arena::{PlayerKind, RunMatches};
use manilha_core::{Locale, Seat};
use manilha_table::Spectator;

use crate::replay::{Place, Replay, Viewer};
use crate::reply::{Reply, aside};
use crate::{Language, Shared, Site, lock, names};

struct StoredReplay {
    run: String,
    number: u64,
    names: Vec<String>,
    people: Vec<Seat>,
    replay: Replay,
}

/// The match last asked for. Its reasons took the agents' time, so it is kept while it is stepped through.
#[derive(Default)]
pub struct Replays(Mutex<Option<StoredReplay>>);

impl StoredReplay {
    fn read(run: &RunMatches, name: &str, number: u64, place: Place) -> Reply<Self> {
        let (players, seated) = (&run.settings().players, run.header(number)?.players);
        let is_person = |&seat: &Seat| {
            players.iter().any(|it| it.name == seated[seat] && it.kind == PlayerKind::Person)
        };
        let people = (0..seated.len()).filter(is_person).collect();
        let replay = Replay::of_run(run, number, place, |frame| frame)?;
        let names = names::numbered(&names::short(seated, players));
        Ok(Self { run: name.to_owned(), number, names, people, replay })
    }

    fn hand(&self, site: &Site, hand: usize, locale: Locale) -> Reply {
        let Self { names, people, replay, .. } = self;
        replay.hand(site, hand, &Viewer { names, own: people, spectator: Spectator::All, locale })
    }
}

fn with_replay(
    site: &Site,
    run: &str,
    number: u64,
    place: Place,
    work: impl FnOnce(&StoredReplay) -> Reply,
) -> Reply {
    let mut kept = lock(&site.replays.0);
    let will_do =
        |it: &StoredReplay| it.run == run && it.number == number && !it.replay.lacks(place);
    let replay = match kept.take().filter(will_do) {
        Some(replay) => replay,
        None => StoredReplay::read(&super::open_matches(site, run)?, run, number, place)?,
    };
    work(kept.insert(replay))
}

pub async fn hand(
    State(site): Shared,
    Extension(locale): Language,
    Path((run, number, hand)): Path<(String, u64, usize)>,
) -> Reply {
    let show = move |site: &Site, stored: &StoredReplay| stored.hand(site, hand, locale);
    aside(move || with_replay(&site, &run, number, Place::Hand(hand), |it| show(&site, it))).await
}

/// The first hand, to look at while the match is being reviewed.
pub async fn preview(
    State(site): Shared,
    Extension(locale): Language,
    Path((run, number)): Path<(String, u64)>,
) -> Reply {
    aside(move || {
        let matches = super::open_matches(&site, &run)?.bare();
        StoredReplay::read(&matches, &run, number, Place::Hand(1))?.hand(&site, 1, locale)
    })
    .await
}

pub async fn reason(
    State(site): Shared,
    Extension(locale): Language,
    Path((run, number, frame)): Path<(String, u64, usize)>,
) -> Reply {
    let reason = move |stored: &StoredReplay| stored.replay.reason(frame, &stored.names, locale);
    aside(move || with_replay(&site, &run, number, Place::Frame(frame), reason)).await
}
