//! The commands under `manilha truco-gauderio`.

mod cases;
mod strength;
mod teach;

use manilha_core::Rng;
use manilha_core::lab::Tool;

pub(crate) fn all() -> Vec<Tool> {
    vec![Tool::of::<strength::Strength>(), Tool::of::<cases::Cases>()]
}

/// The seed that the user gave, or else one from the clock.
fn seed_or_any(seed: Option<u64>) -> u64 {
    let now = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
    seed.unwrap_or_else(|| Rng::new(now()).next_u64() >> 32)
}
