//! Draws to straights and flushes.

use crate::cards::{Card, Holding};

/// The draws that a board offers.
pub(super) struct Draws {
    suited: [u8; 4],
    /// By a holding's two ranks, how many ranks would give it a straight that the board lacks.
    straight_ranks: [[u8; 13]; 13],
}

impl Draws {
    /// None on the river.
    pub fn on(board: &[Card]) -> Option<Draws> {
        if board.len() == 5 {
            return None;
        }
        let mut suited = [0; 4];
        board.iter().for_each(|card| suited[usize::from(card.suit())] += 1);
        let ranks = board.iter().fold(0, |ranks, card| ranks | 1 << card.rank());
        let common = completing_ranks(ranks);
        let straight_ranks = std::array::from_fn(|high| {
            std::array::from_fn(|low| {
                (completing_ranks(ranks | 1 << high | 1 << low) & !common).count_ones() as u8
            })
        });
        Some(Draws { suited, straight_ranks })
    }

    /// How many ranks would make a straight.
    #[inline]
    pub fn straight(&self, holding: Holding) -> u8 {
        let [first, second] = holding.cards().map(|card| usize::from(card.rank()));
        self.straight_ranks[first][second]
    }

    /// The holding's best card of a suit that is this many cards short of a flush.
    #[inline]
    pub fn flush(&self, holding: Holding, short: u8) -> Option<Card> {
        let held = 1 + u8::from(holding.is_suited());
        let draws = |card: &Card| self.suited[usize::from(card.suit())] + held + short == 5;
        [holding.high(), holding.low()].into_iter().find(draws)
    }

    pub fn outs(&self, holding: Holding) -> u8 {
        4 * self.straight(holding) + 9 * u8::from(self.flush(holding, 1).is_some())
    }
}

/// The ranks that would complete a straight, as bits from the two up.
pub(super) fn completing_ranks(ranks: u16) -> u16 {
    let straights = (0..9).map(|low| 0x1F << low).chain([0x100F]);
    let missing = straights.map(|straight: u16| straight & !ranks);
    missing.filter(|missing| missing.is_power_of_two()).fold(0, |all, rank| all | rank)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Board;

    #[test]
    fn outs_count_flush_and_straight_draws_that_use_a_hole_card() {
        let outs = |board: &str, holding: &str| {
            Draws::on(&board.parse::<Board>().unwrap()).unwrap().outs(holding.parse().unwrap())
        };
        let on_flop =
            ["AsKs", "Th7c", "Jh7c", "AhKd", "Ts7s"].map(|holding| outs("9s8s2d", holding));
        assert_eq!(on_flop, [9, 8, 4, 0, 17]);
        assert_eq!([outs("9s8d7c6h", "2c2d"), outs("4s3d9c", "Ah2h")], [0, 4]);
    }
}
