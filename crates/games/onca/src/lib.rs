//! Jogo da Onça, or adugo, a game of the Bororo, Manchineri and Guarani peoples.
//!
//! This crate is internal to Manilha.

mod agents;
pub mod board;
pub mod diagram;
mod encoding;
mod game;
mod moves;
pub mod network;
mod perft;
mod position;
mod progress;
mod solution;
mod study;
mod tally;
mod view;

pub use game::Onca;
pub use moves::{Captures, Move};
pub use position::{CAPTURES_TO_WIN, DOGS, Position, Side};
pub use progress::{Ending, Progress};
pub use solution::{Value, check_proof, exact_values, read_games};
pub use view::{Event, OncaView};
