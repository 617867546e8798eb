//! Who sits at a table: invitations, freeing a seat before play, and rematches.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, State};
use manilha_core::{Seat, t};
use manilha_league::secret;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::journal::{Pass, TableConfig};
use super::opening::{Token, admit_opening, checked_browser, set_table};
use super::play::Play;
use super::session::Session;
use crate::guard::Visitor;
use crate::menu::{Choice, Pairs, checked_name};
use crate::reply::{Refusal, Reply, answer, aside, read};
use crate::{Language, Shared, Site, lock, runs};

/// What a guest is shown before sitting down.
#[derive(Serialize, JsonSchema)]
pub struct Invitation<'a> {
    game: &'a str,
    players: &'a [Choice],
    names: Vec<String>,
    rules: &'a Pairs,
    hints: bool,
    /// The token of the seat that this browser has already.
    token: Option<String>,
}

fn token_of(config: &TableConfig, browser: &Option<String>) -> Option<String> {
    let own = config.passes.iter().find(|pass| browser.is_some() && pass.browser == *browser);
    own.map(|pass| pass.token.clone())
}

pub async fn invitation(
    State(site): Shared,
    Extension(locale): Language,
    Path(invitation): Path<String>,
    body: Bytes,
) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        browser: Option<String>,
    }
    let browser = if body.is_empty() { None } else { read::<Order>(&body)?.browser };
    let session = site.tables.invited(&invitation)?;
    let config = lock(&session.config);
    answer(Invitation {
        game: &config.game,
        players: &config.players,
        names: lock(&session.feed).names(&site, &config, locale),
        rules: &config.rules,
        hints: config.allows_hints(),
        token: token_of(&config, &browser),
    })
}

/// Gives a guest the seat that they have, or else the first free one, under a token that the host never sees.
pub async fn join(State(site): Shared, Path(invitation): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        name: String,
        browser: Option<String>,
    }
    let (session, order) = (site.tables.invited(&invitation)?, read::<Order>(&body)?);
    let (name, browser) = (checked_name(&order.name)?, checked_browser(order.browser)?);
    aside(move || {
        let taken = session.change(|config| {
            let seat = config.players.iter().position(|choice| *choice == Choice::Guest);
            let seat = seat.filter(|_| token_of(config, &browser).is_none());
            let seat = seat.ok_or_else(|| Refusal::untimely(t!("table-full")))?;
            let pass = Pass {
                token: secret::token()?,
                seats: vec![seat],
                browser: browser.clone(),
                ..Pass::default()
            };
            config.players[seat] = Choice::Person { name };
            config.passes.push(pass.clone());
            Ok(pass.token)
        });
        let token =
            taken.or_else(|refusal| token_of(&lock(&session.config), &browser).ok_or(refusal))?;
        site.tables.add_token(&token, &invitation);
        session.announce();
        answer(Token { token })
    })
    .await
}

/// Before play, a guest may leave, and the host may send one away.
pub async fn free(State(site): Shared, Path(token): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        seat: Seat,
    }
    let ((session, _), Order { seat }) = (site.tables.seated(&token)?, read(&body)?);
    aside(move || {
        let gone = session.change(|config| {
            if !config.is_waiting() {
                return Err(Refusal::untimely(t!("table-begun")));
            }
            let is_host = config.passes[0].token == token;
            let may_go = |pass: &Pass| pass.seats == [seat] && (is_host || pass.token == token);
            let guest = config.passes[1..].iter().position(may_go);
            let guest = guest.ok_or_else(|| Refusal::forbidden(t!("not-yours-to-free")))?;
            config.players[seat] = Choice::Guest;
            Ok(config.passes.remove(1 + guest))
        })?;
        site.tables.remove_token(&gone.token);
        session.announce();
        answer(())
    })
    .await
}

/// Offers or accepts a rematch, or declines it for all. It begins once every browser wants it.
pub async fn rematch(
    State(site): Shared,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    body: Bytes,
) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        wanted: bool,
    }
    let ((session, _), Order { wanted }) = (site.tables.seated(&token)?, read(&body)?);
    admit_opening(&site, visitor)?;
    let work = move |play: &mut Play, site: &Site, session: &Session| {
        play.ending().ok_or_else(|| Refusal::untimely(t!("rematch-waits")))?;
        // Only this changes a table that has ended, and it holds the table's turn.
        let mut config = lock(&session.config).clone();
        if config.pass(&token)?.rematch.is_some() {
            return answer(());
        }
        for pass in &mut config.passes {
            pass.wants_rematch = wanted && (pass.wants_rematch || pass.token == token);
        }
        if config.passes.iter().all(|pass| pass.wants_rematch) {
            let next = next_table(site, &config)?;
            for (pass, next) in config.passes.iter_mut().zip(&next.passes) {
                pass.rematch = Some(next.token.clone());
            }
            set_table(site, next)?;
        }
        session.change(|stored| {
            stored.passes = config.passes;
            Ok(())
        })?;
        session.announce();
        answer(())
    };
    session.with_play(site, work).await
}

/// The same people with new cards. Where the two sides differ, they swap.
fn next_table(site: &Site, config: &TableConfig) -> Reply<TableConfig> {
    let swaps =
        site.menu.games.find(&config.game)?.info().roles.len() == 2 && config.players.len() == 2;
    let mut next = TableConfig {
        seed: secret::bits()? as u64,
        invitation: secret::token()?,
        run: runs::new_name(&config.game)?,
        resigned: Vec::new(),
        resigned_at: 0,
        ..config.clone()
    };
    next.players.rotate_left(usize::from(swaps));
    for pass in &mut next.passes {
        let seats = pass.seats.iter().map(|seat| seat ^ usize::from(swaps)).collect();
        *pass = Pass {
            token: secret::token()?,
            seats,
            browser: pass.browser.take(),
            ..Pass::default()
        };
    }
    Ok(next)
}
