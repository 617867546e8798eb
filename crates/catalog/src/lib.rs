//! The only place that lists the built-in games.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

use manilha_arena::{Entry, Games};

pub fn builtin() -> Games {
    let mut games = Games::default();
    games.add(Entry::<manilha_truco_mineiro::TrucoMineiro>::default());
    games.add(Entry::<manilha_truco_gauderio::TrucoGauderio>::default());
    games.add(Entry::<manilha_onca::Onca>::default());
    games.add(Entry::<manilha_holdem::Holdem>::default());
    games.add(Entry::<manilha_uno::Uno>::default());
    games
}
