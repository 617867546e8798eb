//! The Poker Hand History format (`uoftcprg/phh-std`): a hand is a TOML table.

mod fields;
mod read;
mod write;

pub(super) use read::read;
pub use write::write;
