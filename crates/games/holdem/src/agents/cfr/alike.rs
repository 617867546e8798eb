//! Holdings that differ only by suits that can make no flush. A few of each kind stand for the rest,
//! which makes a wide range several times quicker to solve.

use crate::cards::{Board, Card, Holding};
use crate::odds::Range;

/// A card is its rank, with its suit or none.
const CARDS: usize = 13 * 5;

/// Tells the kinds of holding apart on one board.
#[derive(Clone, Copy)]
pub(super) struct Alike {
    /// For each suit, how many hole cards of it make it matter.
    needed: [usize; 4],
}

impl Alike {
    pub fn on(board: &Board) -> Alike {
        let needed =
            |suit: usize| match board.iter().filter(|it| usize::from(it.suit()) == suit).count() {
                // One card blocks a flush, if it makes none.
                3.. => 1,
                count => board.len() - count,
            };
        Alike { needed: std::array::from_fn(needed) }
    }

    pub fn kind(self, holding: Holding) -> usize {
        let held = 1 + usize::from(holding.is_suited());
        let [one, other] = holding.cards().map(|card: Card| {
            let suit = usize::from(card.suit());
            5 * usize::from(card.rank()) + if held >= self.needed[suit] { 1 + suit } else { 0 }
        });
        CARDS * one.max(other) + one.min(other)
    }
}

/// About `count` holdings that stand for `range`, and at least one of each kind in it. Each kind
/// keeps its weight, and each card as nearly as may be, so that blockers stay fair.
pub(super) fn merged(range: &Range, board: &Board, count: usize) -> Range {
    let alike = Alike::on(board);
    let mut held: Vec<_> =
        range.without(board.set()).map(|(it, weight)| (alike.kind(it), it, weight)).collect();
    if held.len() <= count {
        return range.clone();
    }
    held.sort_by_key(|&(kind, ..)| kind);
    let step = held.iter().map(|&(.., weight)| weight).sum::<f32>() / count as f32;
    let (mut few, mut owed) = (Range::EMPTY.clone(), [0.0_f32; 52]);
    for members in held.chunk_by(|one, other| one.0 == other.0) {
        let mut all = 0.0;
        for &(_, holding, weight) in members {
            holding.cards().iter().for_each(|card| owed[card.index()] += weight);
            all += weight;
        }
        let copies = ((all / step).round() as usize).clamp(1, members.len());
        for _ in 0..copies {
            let due =
                |holding: &Holding| owed[holding.high().index()] + owed[holding.low().index()];
            let free = members.iter().map(|it| it.1).filter(|it| few.weights[it.index()] == 0.0);
            let Some(chosen) = free.max_by(|one, other| due(one).total_cmp(&due(other))) else {
                break;
            };
            few.weights[chosen.index()] = all / copies as f32;
            chosen.cards().iter().for_each(|card| owed[card.index()] -= all / copies as f32);
        }
    }
    few
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use manilha_core::Rng;

    use super::*;
    use crate::cards::CardSet;
    use crate::odds::Hand;

    fn board(text: &str) -> Board {
        text.parse().unwrap()
    }

    #[test]
    fn holdings_of_a_kind_make_the_same_hands_on_the_river() {
        // 91 pairs of ranks; 55 suited in each suit of two; 45 flushes, and 10 blockers beside 13 ranks.
        for (text, kinds) in
            [("Ks9h5d2c", 91), ("Td9d6hQc", 146), ("Td9d6hQh", 201), ("Td9d6dQc", 266)]
        {
            let (board, mut firsts) = (board(text), BTreeMap::new());
            for (holding, _) in Range::ALL.without(board.set()) {
                let first: Holding =
                    *firsts.entry(Alike::on(&board).kind(holding)).or_insert(holding);
                for river in (CardSet::DECK - board.set() - holding.set() - first.set()).iter() {
                    let value = |holding: Holding| (Hand::of(&board) + river + holding).value();
                    assert_eq!(value(holding), value(first), "{holding} and {first} on {text}");
                }
            }
            assert_eq!(firsts.len(), kinds, "{text}");
        }
    }

    #[test]
    fn a_merged_range_keeps_the_weight_of_every_kind_and_nearly_of_every_card() {
        let (board, mut rng) = (board("Td9d6hQc"), Rng::new(1));
        for power in [0, 1, 6] {
            let range = Range::from_weights(|_| (rng.unit() as f32).powi(power));
            let few = merged(&range, &board, 150);
            assert!((146..300).contains(&few.without(CardSet::EMPTY).count()), "{power}");
            let apart = |is_in: &dyn Fn(Holding) -> bool| {
                let weight = |of: &Range| -> f32 {
                    of.without(board.set()).filter(|it| is_in(it.0)).map(|it| it.1).sum()
                };
                (weight(&few) - weight(&range)).abs() / range.combinations() as f32
            };
            let kind = |holding| Alike::on(&board).kind(holding);
            let kinds: BTreeSet<usize> = Holding::ALL.iter().copied().map(kind).collect();
            assert!(kinds.iter().all(|&one| apart(&|it| kind(it) == one) < 1e-6));
            assert!(Card::DECK.iter().all(|&card| apart(&|it| it.set().contains(card)) < 0.015));
        }
    }
}
