//! Methods of search and learning that know no game. This crate is internal to Manilha.

pub mod monte_carlo;
