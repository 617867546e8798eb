//! The table in the browser, whose files are in `web/`.

use manilha_arena::{Games, RunMatches};
use manilha_core::figure::Page;
use manilha_core::{Context, Error, Result};
use manilha_lab::web::Web;
use manilha_lab::{Console, Lab};
use manilha_truco_mineiro::solver::{Book, Variant};
use rust_embed::Embed;

use crate::coach::{Assessment, pages};

/// A student waits for the page, so it prices no more matches than these.
const COACHED_MATCHES: usize = 20;

#[derive(Embed)]
#[folder = "web"]
struct Files;

pub fn web() -> Web {
    Web::embedded::<Files>().sharing::<manilha_truco_lab::Files>().with_coach(coach)
}

fn coach(run: &RunMatches, player: &str, context: &Context) -> Result<Page> {
    let game = run.played()?;
    let book = Book::embedded(Variant::of(&game)?)?;
    let coached: Vec<bool> = run.players().iter().map(|name| name == player).collect();
    let (games, console) = (Games::default(), Console::default());
    let lab = Lab::new(&games, context, &console, false);
    let assessment = Assessment::of(&game, run, &coached, COACHED_MATCHES, &book, &lab)?;
    let own = assessment.players.first().map(|own| pages::of_player(own, ""));
    own.ok_or_else(|| Error::unknown("player", player, run.players()))
}
