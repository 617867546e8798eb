//! The value of the best five cards among up to seven, from the `pokers` crate's tables.

use std::{fmt, ops};

use crate::cards::{Card, Holding};

/// Up to seven different cards, ready to evaluate. Adding a card costs one addition, so loops
/// build the board once and add each holding to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand(pokers::Hand);

impl Hand {
    #[inline]
    pub fn of(cards: &[Card]) -> Hand {
        cards.iter().fold(Hand::default(), |hand, &card| hand + card)
    }

    #[inline(always)]
    pub fn value(self) -> Value {
        self.check();
        Value(self.0.evaluate())
    }

    /// The value that these ranks have when they make no flush.
    #[inline(always)]
    pub(super) fn value_of_ranks(self) -> Value {
        self.check();
        Value(self.0.evaluate_without_flush())
    }

    /// The tables are read unchecked, so tests catch a caller that repeats a card.
    #[inline(always)]
    fn check(self) {
        #[cfg(test)]
        assert!(self.0.count() <= 7 && self.0.count() == self.0.get_mask().count_ones());
    }
}

impl ops::Add<Card> for Hand {
    type Output = Hand;

    #[inline(always)]
    fn add(self, card: Card) -> Hand {
        Hand(self.0 + pokers::CARDS[card.index()])
    }
}

impl ops::Add<Holding> for Hand {
    type Output = Hand;

    #[inline(always)]
    fn add(self, holding: Holding) -> Hand {
        let [first, second] = holding.cards();
        self + first + second
    }
}

/// How good a hand is at a showdown: the greater value wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u16);

impl Value {
    /// Below the value of any cards.
    pub const NOTHING: Value = Value(0);

    /// A mucked hand loses to any shown one, and beats only those mucked before it.
    #[inline]
    pub fn mucked(order: u8) -> Value {
        Value(1 + u16::from(order))
    }

    pub fn category(self) -> Category {
        Category::ALL[usize::from(self.0 >> pokers::HAND_CATEGORY_SHIFT).saturating_sub(1)]
    }

    /// A number that orders as the values do.
    pub const fn number(self) -> u16 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
}

impl Category {
    pub const ALL: [Category; 9] = [
        Category::HighCard,
        Category::Pair,
        Category::TwoPair,
        Category::ThreeOfAKind,
        Category::Straight,
        Category::Flush,
        Category::FullHouse,
        Category::FourOfAKind,
        Category::StraightFlush,
    ];
}

impl fmt::Display for Category {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Category::HighCard => "high card",
            Category::Pair => "a pair",
            Category::TwoPair => "two pair",
            Category::ThreeOfAKind => "three of a kind",
            Category::Straight => "a straight",
            Category::Flush => "a flush",
            Category::FullHouse => "a full house",
            Category::FourOfAKind => "four of a kind",
            Category::StraightFlush => "a straight flush",
        })
    }
}

/// The five of up to seven `cards` that give them their value, from the one that counts most.
pub fn best_five(cards: &[Card]) -> Vec<Card> {
    let (value, mut five) = (Hand::of(cards).value(), cards.to_vec());
    while five.len() > 5 {
        let without = |spare: usize| [&five[..spare], &five[spare + 1..]].concat();
        let mut rests = (0..five.len()).map(without);
        let Some(rest) = rests.find(|rest| Hand::of(rest).value() == value) else { break };
        five = rest;
    }
    let alike = |rank: u8| five.iter().filter(|card| card.rank() == rank).count();
    let is_straight = matches!(value.category(), Category::Straight | Category::StraightFlush);
    // In a straight with a two, an ace is the lowest card.
    let ace_is_low = is_straight && alike(0) > 0;
    let height = |card: &Card| if ace_is_low { (card.rank() + 1) % 13 } else { card.rank() };
    let mut sorted = five.clone();
    sorted.sort_by_key(|card| std::cmp::Reverse((alike(card.rank()), height(card), card.suit())));
    sorted
}

/// Visits `hand` with every choice of `count` more cards from `deck`.
pub fn each_run_out(hand: Hand, deck: &[Card], count: usize, visit: &mut impl FnMut(Hand)) {
    match count {
        0 => visit(hand),
        1 => deck.iter().for_each(|&card| visit(hand + card)),
        _ => {
            for (place, &card) in deck.iter().enumerate() {
                each_run_out(hand + card, &deck[place + 1..], count - 1, visit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_seven_card_hands_fall_in_the_known_categories() {
        let mut by_value = vec![0_u32; 1 << 16];
        each_run_out(Hand::default(), &Card::DECK, 7, &mut |hand| {
            by_value[usize::from(hand.value().0)] += 1;
        });
        let mut by_category = [0; 9];
        for (value, count) in by_value.iter().enumerate().filter(|(_, count)| **count > 0) {
            by_category[Value(value as u16).category() as usize] += count;
        }
        let known = [
            23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184,
            224_848, 41_584,
        ];
        assert_eq!(by_category, known);
        assert_eq!(by_category.iter().sum::<u32>(), 133_784_560);
        assert_eq!(by_value.iter().filter(|&&count| count > 0).count(), 4824);
    }
}
