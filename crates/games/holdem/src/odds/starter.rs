//! The 169 starting hands that differ before the flop, and their ranking by roll-out.

use std::{fmt, sync::LazyLock};

use crate::cards::{Holding, RANKS, rank_of};

/// A starting hand without its particular suits: `AKs`, `AKo`, `TT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Starter(u8);

impl Starter {
    pub const COUNT: usize = 169;

    fn new(high: u8, low: u8, suited: bool) -> Starter {
        Starter(if suited { high * 13 + low } else { low * 13 + high })
    }

    #[inline]
    pub fn of(holding: Holding) -> Starter {
        Starter::new(holding.high().rank(), holding.low().rank(), holding.is_suited())
    }

    pub fn all() -> impl Iterator<Item = Starter> {
        (0..Starter::COUNT as u8).map(Starter)
    }

    /// A number below [`Starter::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn high_rank(self) -> u8 {
        (self.0 / 13).max(self.0 % 13)
    }

    pub fn low_rank(self) -> u8 {
        (self.0 / 13).min(self.0 % 13)
    }

    pub fn is_pair(self) -> bool {
        self.0 / 13 == self.0 % 13
    }

    pub fn is_suited(self) -> bool {
        self.0 / 13 > self.0 % 13
    }

    /// How many holdings it stands for.
    pub fn combinations(self) -> usize {
        match (self.is_pair(), self.is_suited()) {
            (true, _) => 6,
            (_, true) => 4,
            _ => 12,
        }
    }
}

impl fmt::Display for Starter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [high, low] =
            [self.high_rank(), self.low_rank()].map(|rank| RANKS[rank as usize] as char);
        let suits = match (self.is_pair(), self.is_suited()) {
            (true, _) => "",
            (_, true) => "s",
            _ => "o",
        };
        write!(out, "{high}{low}{suits}")
    }
}

/// The starters from best to worst, by their equity against three random hands.
pub fn ranking() -> &'static [Starter] {
    static RANKING: LazyLock<Vec<Starter>> = LazyLock::new(|| {
        let read = |name: &str| match *name.as_bytes() {
            [high, low, ..] => {
                Some(Starter::new(rank_of(high)?, rank_of(low)?, name.ends_with('s')))
            }
            _ => None,
        };
        include_str!("ranking.txt").split_whitespace().filter_map(read).collect()
    });
    &RANKING
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;

    use super::*;
    use crate::cards::Card;
    use crate::odds::{Hand, Value, best_of};
    use crate::rules::MAX_SEATS;

    /// Each starter's mean share of the pot, by [`Starter::index`], when `players` (2 to 10) random
    /// hands all go to the showdown.
    fn roll_out(players: usize, deals: u64, rng: &mut Rng) -> [f64; Starter::COUNT] {
        let (mut won, mut dealt) = ([0.0; Starter::COUNT], [0.0_f64; Starter::COUNT]);
        let mut deck = Card::DECK;
        for _ in 0..deals {
            let (board, holes) = rng.draw(&mut deck, 5 + 2 * players).split_at(5);
            let board = Hand::of(board);
            let holding = |player: usize| Holding::new(holes[2 * player], holes[2 * player + 1]);
            let mut values = [Value::NOTHING; MAX_SEATS];
            (0..players).for_each(|player| values[player] = (board + holding(player)).value());
            let (best, winners) = best_of(&values[..players]);
            for (player, &value) in values[..players].iter().enumerate() {
                let starter = Starter::of(holding(player)).index();
                dealt[starter] += 1.0;
                won[starter] += f64::from(value == best) / winners as f64;
            }
        }
        std::array::from_fn(|starter| won[starter] / dealt[starter].max(1.0))
    }

    #[test]
    fn the_stored_ranking_agrees_with_a_fresh_roll_out() {
        assert_eq!(ranking().len(), Starter::COUNT);
        assert!(Starter::all().all(|starter| ranking().contains(&starter)));
        let equity = roll_out(4, 1_000_000, &mut Rng::new(2));
        for pair in ranking().windows(2) {
            assert!(equity[pair[0].index()] > equity[pair[1].index()] - 0.015, "{}", pair[0]);
        }
        let aces = equity[ranking()[0].index()];
        assert!((aces - 0.639).abs() < 0.01, "aces win 63.9% against three, not {aces}");
    }

    #[test]
    #[ignore = "rewrites ranking.txt"]
    fn rebuild_ranking() {
        let equity = roll_out(4, 200_000_000, &mut Rng::new(1));
        let mut starters: Vec<Starter> = Starter::all().collect();
        starters.sort_by(|one, other| equity[other.index()].total_cmp(&equity[one.index()]));
        let names: Vec<String> = starters.iter().map(Starter::to_string).collect();
        let text: String = names.chunks(13).map(|line| line.join(" ") + "\n").collect();
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/odds/ranking.txt"), text).unwrap();
    }
}
