//! Opening a table: the host's order, checked and seated.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use manilha_core::{Error, MAX_SEATS, Seat, t};
use manilha_league::secret;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::journal::{self, Pass, TableConfig};
use super::play::Play;
use crate::guard::Visitor;
use crate::menu::{Choice, Pairs, checked_name};
use crate::reply::{Reply, answer, aside, read};
use crate::{Shared, Site, runs};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    game: String,
    /// By seat.
    players: Vec<Choice>,
    #[serde(default)]
    rules: Pairs,
    #[serde(default)]
    hints: bool,
    browser: Option<String>,
}

/// The secret that gives a browser its place at a table.
#[derive(Serialize, JsonSchema)]
pub struct Token {
    pub token: String,
}

/// A browser's secret opens its seats, so it must be as hard to guess as a token.
pub fn checked_browser(browser: Option<String>) -> Reply<Option<String>> {
    match browser {
        Some(secret) if !(32..=64).contains(&secret.len()) => {
            Err(Error::input(t!("bad-browser")).into())
        }
        browser => Ok(browser),
    }
}

pub fn configure(site: &Site, order: Order) -> Reply<TableConfig> {
    let Order { game, mut players, rules, hints, browser } = order;
    let info = site.menu.games.find(&game)?.info();
    if !(1..=MAX_SEATS).contains(&players.len()) {
        return Err(Error::input(t!("table-size", most = MAX_SEATS)).into());
    }
    let mut seats: Vec<Seat> = Vec::new();
    for (seat, choice) in players.iter_mut().enumerate() {
        if let Choice::Person { name } = choice {
            *name = checked_name(name)?;
            seats.push(seat);
        }
    }
    if seats.len() > 1 && info.has_luck {
        return Err(Error::input(t!("invite-by-link")).into());
    }
    if seats.is_empty() {
        // A watcher sees every card, which must never be a person's.
        if players.contains(&Choice::Guest) {
            return Err(Error::input(t!("sit-to-invite")).into());
        }
        seats = (0..players.len()).collect();
    }
    Ok(TableConfig {
        format: journal::FORMAT,
        game: info.name.to_owned(),
        rules,
        players,
        seed: secret::bits()? as u64,
        invitation: secret::token()?,
        passes: vec![Pass {
            token: secret::token()?,
            seats,
            browser: checked_browser(browser)?,
            ..Pass::default()
        }],
        hints,
        resigned: Vec::new(),
        resigned_at: 0,
        changes: 0,
        run: runs::new_name(info.name)?,
    })
}

pub fn admit_opening(site: &Site, visitor: Visitor) -> Reply<()> {
    if visitor.is_owner { Ok(()) } else { site.tables.openings.admit(visitor.address) }
}

pub fn set_table(site: &Site, config: TableConfig) -> Reply<()> {
    let (play, is_waiting) = (Play::new(site, config.clone())?, config.is_waiting());
    let session = site.tables.add(config)?;
    if is_waiting { Ok(()) } else { session.seat(site, play) }
}

pub async fn open(
    State(site): Shared,
    Extension(visitor): Extension<Visitor>,
    body: Bytes,
) -> Reply {
    admit_opening(&site, visitor)?;
    let config = configure(&site, read(&body)?)?;
    let token = config.passes[0].token.clone();
    aside(move || set_table(&site, config)).await?;
    answer(Token { token })
}
