//! What nobody must guess: the tokens in links, and the seeds of matches in play.

use manilha_core::{Error, Result, t};

/// 128 bits from the system's random source.
pub fn bits() -> Result<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Error::failed(t!("no-random-bytes", error)))?;
    Ok(u128::from_le_bytes(bytes))
}

pub fn token() -> Result<String> {
    bits().map(|bits| format!("{bits:032x}"))
}
