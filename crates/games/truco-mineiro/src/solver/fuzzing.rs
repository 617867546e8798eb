//! What the fuzz targets reach of a stored solve.

use std::path::Path;

use manilha_ai::cfr::Pass;

use super::hands::FULL_DECK;
use super::plan::Plan;
use super::store::{Proved, ScoreFile};
use super::variant::{Subgame, Variant};

/// Reads every part of the files for 11 to 11, and gives a best response's chance there.
pub fn read_last_score(folder: &Path) -> Option<f64> {
    let subgame = Subgame { variant: Variant::MINEIRO, score: [11, 11], shoe: 0 };
    let proved = Proved::find(subgame.variant, folder).ok()??;
    proved.widest_bounds();
    let payoffs = proved.payoffs(subgame.score, 0);
    let file = ScoreFile::open(folder, subgame, proved.tolerance).ok()?;
    Plan::stored(file, FULL_DECK, payoffs).ok()?.chance(Pass::Respond, 0, &payoffs).ok()
}
