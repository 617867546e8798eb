//! Five classes of board, by how well its cards work together.

use crate::cards::Card;

pub(super) const TEXTURES: [&str; 5] = ["dry", "fairly dry", "mixed", "wet", "very wet"];

/// The board's place in [`TEXTURES`]. A flush and a straight each add one class if a holding can
/// draw to it, and two if a holding can have it. On the river, where nothing is left to draw to,
/// they add one if two hole cards make it, and two if one does.
pub(super) fn texture(board: &[Card]) -> usize {
    let of_suit = |suit| board.iter().filter(|card| card.suit() == suit).count();
    let suited = (0..4).map(of_suit).max().unwrap_or(0);
    // The ace also counts below the two.
    let ranks = board.iter().fold(0_u32, |ranks, card| ranks | 2 << card.rank());
    let ranks = ranks | ranks >> 13;
    let within = |span: u32| {
        let counts = (0..=14 - span).map(|low| (ranks >> low & ((1 << span) - 1)).count_ones());
        counts.max().unwrap_or(0) as usize
    };
    match board.len() {
        5 => suited.clamp(2, 4) - 2 + within(5).clamp(2, 4) - 2,
        _ => suited.clamp(1, 3) - 1 + if within(5) >= 3 { 2 } else { usize::from(within(4) >= 2) },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Board;

    #[test]
    fn boards_run_from_dry_to_very_wet() {
        let classes = ["Ks7d2h", "Ks7s2h", "Ks9s8h", "Ts9s8h", "Ts9s8s", "As2d4h", "Ks7d2h2cJc"];
        let classes = classes.map(|board| texture(&board.parse::<Board>().unwrap()));
        assert_eq!(classes, [0, 1, 2, 3, 4, 2, 0]);
    }
}
