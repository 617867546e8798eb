//! The only place that lists the built-in games.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

mod school;

use manilha_arena::{Entry, Games};
use manilha_server::School;

pub fn builtin() -> Games {
    let mut games = Games::default();
    games.add(Entry::<manilha_truco_mineiro::TrucoMineiro>::default());
    games.add(Entry::<manilha_truco_gauderio::TrucoGauderio>::default());
    games.add(Entry::<manilha_onca::Onca>::default());
    games.add(Entry::<manilha_holdem::Holdem>::default());
    games.add(Entry::<manilha_uno::Uno>::default());
    games
}

/// The games that can be taught in the browser.
pub fn schools() -> Vec<Box<dyn School>> {
    vec![Box::new(school::Gauderio)]
}
