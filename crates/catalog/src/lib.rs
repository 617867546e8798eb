//! The only place that lists the built-in games.
//!
//! This crate is internal to Manilha: depend on `manilha`, which re-exports the stable part.

mod school;

use manilha_arena::{Entry, Games};
use manilha_core::encoding::Encoded;
use manilha_server::School;

/// Something to do with each game's own type.
pub trait Visitor {
    fn visit<G: Encoded>(&mut self);
}

pub fn each_game(visitor: &mut impl Visitor) {
    visitor.visit::<manilha_truco_mineiro::TrucoMineiro>();
    visitor.visit::<manilha_truco_gauderio::TrucoGauderio>();
    visitor.visit::<manilha_onca::Onca>();
    visitor.visit::<manilha_holdem::Holdem>();
    visitor.visit::<manilha_uno::Uno>();
}

impl Visitor for Games {
    fn visit<G: Encoded>(&mut self) {
        self.add(Entry::<G>::default());
    }
}

pub fn builtin() -> Games {
    let mut games = Games::default();
    each_game(&mut games);
    games
}

/// The games that can be taught in the browser.
pub fn schools() -> Vec<Box<dyn School>> {
    vec![Box::new(school::Gauderio)]
}
