//! This crate is internal to Manilha.
