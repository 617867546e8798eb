//! Hands as multisets of strengths, and vectors with a number for each.
//!
//! The solver counts strengths from 0. A deal is as likely as the ways to draw its cards one by one, so a player's
//! first reach is the number of orders of its hand, and [`weigh`] brings in the cards that are left to draw.

use arrayvec::ArrayVec;
use manilha_ai::cfr::LANES;

use crate::{Card, Ranking};

pub const STRENGTHS: usize = 14;

/// How many cards of each strength nobody has played, and then zeros.
pub type Deck = [f32; LANES];

pub const FULL_DECK: Deck = [3., 4., 4., 2., 4., 4., 4., 3., 4., 4., 1., 1., 1., 1., 0., 0.];

/// The ranks that are no manilhas, under a vira.
pub const PLAIN_RANKS: usize = 9;

/// Under a vira, the rank of the manilhas leaves no gap among the others.
pub fn strength(card: Card, vira: Option<Card>) -> usize {
    let strength = usize::from(Ranking::under(vira).strength(card)) - 1;
    strength - usize::from(vira.is_some_and(|vira| strength > (vira.index() / 4 + 1) % 10))
}

pub fn strengths(cards: &[Card], vira: Option<Card>) -> ArrayVec<u8, 3> {
    cards.iter().map(|&card| strength(card, vira) as u8).collect()
}

/// Different cards of these strengths, if the deck has them.
pub fn cards_of(strengths: &[u8], vira: Option<Card>) -> Option<ArrayVec<Card, 3>> {
    let mut cards = ArrayVec::new();
    for &wanted in strengths {
        let is_left = |card: &Card| Some(*card) != vira && !cards.contains(card);
        let fits = |card: &Card| strength(*card, vira) == usize::from(wanted) && is_left(card);
        cards.push(Card::DECK.into_iter().find(fits)?);
    }
    Some(cards)
}

pub fn without(mut deck: Deck, strength: usize) -> Deck {
    deck[strength] -= 1.0;
    deck
}

/// A number for each hand of one size, padded to whole lanes.
pub trait Range: Copy + AsRef<[f32]> + AsMut<[f32]> {
    const HELD: usize;
    const EMPTY: Self;
    /// The same hands after a card is played.
    type Rest: Range;

    #[inline(always)]
    fn of(numbers: &[f32]) -> Self {
        let mut range = Self::EMPTY;
        range.as_mut().copy_from_slice(numbers);
        range
    }

    /// From the reach of playing each hand's first, second or third card, that of each strength and what it leaves.
    #[inline(always)]
    fn by_strength(by_place: &[Self]) -> [Self::Rest; LANES] {
        let mut by_strength = [Self::Rest::EMPTY; LANES];
        each_play(Self::HELD, |place, hand, strength, rest| {
            by_strength[strength].as_mut()[rest] += by_place[place].as_ref()[hand];
        });
        by_strength
    }

    /// The other way round, for values.
    #[inline(always)]
    fn by_place(by_strength: &[Self::Rest; LANES], by_place: &mut [Self]) {
        each_play(Self::HELD, |place, hand, strength, rest| {
            by_place[place].as_mut()[hand] = by_strength[strength].as_ref()[rest];
        });
    }
}

pub type Singles = [f32; WIDTH[1]];
pub type Pairs = [f32; WIDTH[2]];
pub type Triples = [f32; WIDTH[3]];

/// The hands of each size, counting those that the deck cannot deal.
const COUNT: [usize; 4] = [1, 14, 105, 560];
pub const WIDTH: [usize; 4] = [16, 16, 112, 560];

impl Range for Singles {
    const HELD: usize = 1;
    const EMPTY: Self = [0.0; WIDTH[1]];
    type Rest = Self;
}

/// Pairs are most of the work. Those with the same higher card stand together, and so move as one vector.
impl Range for Pairs {
    const HELD: usize = 2;
    const EMPTY: Self = [0.0; WIDTH[2]];
    type Rest = Singles;

    #[inline(always)]
    fn by_strength(by_place: &[Self]) -> [Singles; LANES] {
        square(&by_place[0], &by_place[1])
    }

    #[inline(always)]
    fn by_place(by_strength: &[Singles; LANES], by_place: &mut [Self]) {
        for (value, &cell) in by_place[0].iter_mut().zip(&CELLS) {
            *value = by_strength.as_flattened()[usize::from(cell)];
        }
        fill_pairs(&mut by_place[1], |high| by_strength[high]);
    }
}

impl Range for Triples {
    const HELD: usize = 3;
    const EMPTY: Self = [0.0; WIDTH[3]];
    type Rest = Pairs;
}

#[derive(Clone, Copy)]
pub struct Holding {
    /// From the weakest.
    pub cards: [u8; 3],
    /// The index of the hand that is left without each card.
    pub rests: [u8; 3],
}

/// What a card adds to the index of a hand in which it has this place.
const fn rank(place: usize, strength: usize) -> usize {
    match place {
        0 => strength,
        1 => strength * (strength + 1) / 2,
        _ => strength * (strength + 1) * (strength + 2) / 6,
    }
}

/// The index of a hand whose cards run from the weakest.
pub fn index(cards: &[u8]) -> usize {
    cards.iter().enumerate().map(|(place, &card)| rank(place, card.into())).sum()
}

/// How many pairs have only weaker cards than this.
#[inline(always)]
pub const fn pairs_below(strength: usize) -> usize {
    rank(1, strength)
}

const fn all_holdings() -> [[Holding; COUNT[3]]; 4] {
    let mut all = [[Holding { cards: [0; 3], rests: [0; 3] }; COUNT[3]]; 4];
    let mut drawn = 0;
    while drawn < STRENGTHS.pow(3) {
        let (low, middle, high) = (drawn % 14, drawn / 14 % 14, drawn / 196);
        if low <= middle && middle <= high {
            let cards = [low as u8, middle as u8, high as u8];
            let rests = [middle + rank(1, high), low + rank(1, high), low + rank(1, middle)];
            all[1][low] = Holding { cards, rests: [0; 3] };
            all[2][rests[2]] = Holding { cards, rests: [middle as u8, low as u8, 0] };
            all[3][rests[2] + rank(2, high)] =
                Holding { cards, rests: [rests[0] as u8, rests[1] as u8, rests[2] as u8] };
        }
        drawn += 1;
    }
    all
}

#[inline(always)]
pub fn holdings(held: usize) -> &'static [Holding] {
    static ALL: [[Holding; COUNT[3]]; 4] = all_holdings();
    &ALL[held][..COUNT[held]]
}

/// How many cards of this strength each hand has.
#[inline(always)]
pub fn copies(held: usize, strength: usize) -> &'static [f32] {
    static ALL: [[[f32; WIDTH[3]]; STRENGTHS]; 3] = {
        let (holdings, mut all) = (all_holdings(), [[[0.0; WIDTH[3]]; STRENGTHS]; 3]);
        let mut cell = 0;
        while cell < 9 * COUNT[3] {
            let (held, place, hand) = (cell % 3 + 1, cell / 3 % 3, cell / 9);
            if place < held && hand < COUNT[held] {
                all[held - 1][holdings[held][hand].cards[place] as usize][hand] += 1.0;
            }
            cell += 1;
        }
        all
    };
    &ALL[held - 1][strength][..WIDTH[held]]
}

/// Every card of every hand: its place, the hand, its strength, and the hand that it leaves.
#[inline(always)]
fn each_play(held: usize, mut visit: impl FnMut(usize, usize, usize, usize)) {
    for place in 0..held {
        for (hand, holding) in holdings(held).iter().enumerate() {
            visit(place, hand, holding.cards[place].into(), holding.rests[place].into());
        }
    }
}

/// Each pair's cell in a square by its lower card and then its higher.
const CELLS: [u8; COUNT[2]] = {
    let (pairs, mut cells, mut pair) = (all_holdings()[2], [0; COUNT[2]], 0);
    while pair < COUNT[2] {
        cells[pair] = pairs[pair].cards[0] * LANES as u8 + pairs[pair].cards[1];
        pair += 1;
    }
    cells
};

/// By one card of a pair and then the other: `lower` where the first is the lower, `higher` where it is the higher,
/// and their sum where they are equal.
#[inline(always)]
fn square(lower: &[f32], higher: &[f32]) -> [Singles; LANES] {
    let mut square = [Singles::EMPTY; LANES];
    for (high, row) in square.iter_mut().enumerate().take(STRENGTHS) {
        let run = Singles::of(&higher[rank(1, high)..][..LANES]);
        for low in 0..LANES {
            row[low] = if low <= high { run[low] } else { 0.0 };
        }
    }
    for (&cell, reach) in CELLS.iter().zip(lower) {
        square.as_flattened_mut()[usize::from(cell)] += reach;
    }
    square
}

/// Sets every pair from a vector for each higher card, by the lower. Each vector covers the excess of the last.
#[inline(always)]
fn fill_pairs(pairs: &mut [f32], by_low: impl Fn(usize) -> Singles) {
    for high in 0..STRENGTHS {
        pairs[rank(1, high)..][..LANES].copy_from_slice(&by_low(high));
    }
    pairs[COUNT[2]..].fill(0.0);
}

/// The ways to draw these cards from the deck, in this order.
pub fn draws(cards: &[u8], deck: &Deck) -> f32 {
    let left = |place: usize| {
        let taken = cards[..place].iter().filter(|&&earlier| earlier == cards[place]).count();
        (deck[usize::from(cards[place])] - taken as f32).max(0.0)
    };
    (0..cards.len()).map(left).product()
}

/// Zeroes the hands that the deck no longer has.
pub fn keep_possible(range: &mut [f32], held: usize, deck: &Deck) {
    for strength in (0..STRENGTHS).filter(|&strength| deck[strength] < held as f32) {
        for (reach, &copies) in range.iter_mut().zip(copies(held, strength)) {
            *reach = if copies > deck[strength] { 0.0 } else { *reach };
        }
    }
}

/// The reach of a player who has just been dealt to.
pub fn dealt(deck: &Deck) -> Triples {
    let mut range = Triples::EMPTY;
    for (reach, Holding { cards: [low, middle, high], .. }) in range.iter_mut().zip(holdings(3)) {
        *reach = [6.0, 3.0, 1.0][usize::from(low == middle) + usize::from(middle == high)];
    }
    keep_possible(&mut range, 3, deck);
    range
}

/// The ways to deal two hands, card by card.
pub fn deals(deck: &Deck) -> f64 {
    let cards = f64::from(deck.iter().sum::<f32>());
    (0..6).map(|drawn| cards - f64::from(drawn)).product()
}

/// The chance that both are dealt the same strengths, without which three open rounds cannot tie.
pub fn chance_of_equal_hands(deck: &Deck) -> f64 {
    let ways = holdings(3).iter().zip(dealt(deck)).map(|(hand, orders)| {
        f64::from(orders * orders * draws([hand.cards; 2].as_flattened(), deck))
    });
    ways.sum::<f64>() / deals(deck)
}

/// For each own hand, the opponent's reach summed over the ways to draw their hands from the other cards.
#[inline(always)]
pub fn weigh<Own: Range, Other: Range>(reach: &Other, deck: &Deck) -> Own {
    match Other::HELD {
        1 => weigh_singles(reach.as_ref(), deck),
        2 => weigh_pairs(reach.as_ref(), deck),
        _ => weigh_triples(reach.as_ref(), deck),
    }
}

#[inline(always)]
fn for_each_hand<Own: Range>(weight: impl Fn(&[u8]) -> f32) -> Own {
    let mut weights = Own::EMPTY;
    for (slot, holding) in weights.as_mut().iter_mut().zip(holdings(Own::HELD)) {
        *slot = weight(&holding.cards[..Own::HELD]);
    }
    weights
}

fn weigh_singles<Own: Range>(reach: &[f32], deck: &Deck) -> Own {
    let reach = Singles::of(reach);
    let all: f32 = reach.iter().zip(deck).map(|(reach, left)| reach * left).sum();
    if Own::HELD == 2 {
        let (mut weights, less_low) = (Own::EMPTY, reach.map(|low| all - low));
        fill_pairs(weights.as_mut(), |high| less_low.map(|sum| sum - reach[high]));
        return weights;
    }
    for_each_hand(|own| own.iter().fold(all, |sum, &card| sum - reach[usize::from(card) % LANES]))
}

/// The sum is a quadratic in the deck, so taking own cards out of it is two terms of its expansion.
fn weigh_pairs<Own: Range>(reach: &[f32], deck: &Deck) -> Own {
    let both = square(reach, reach);
    let mut with: [f32; LANES] = std::array::from_fn(|card| -both[card][card]);
    for (row, left) in both.iter().zip(deck).take(STRENGTHS) {
        with = std::array::from_fn(|card| with[card] + row[card] * left);
    }
    let all = with.iter().zip(deck).map(|(with, left)| with * left).sum::<f32>() / 2.0;
    if Own::HELD == 2 {
        let (mut weights, less_low) = (Own::EMPTY, with.map(|low| all - low));
        let by_low =
            |high: usize| std::array::from_fn(|low| less_low[low] - with[high] + both[high][low]);
        fill_pairs(weights.as_mut(), by_low);
        return weights;
    }
    for_each_hand(|own| {
        let mut sum = all;
        for (place, &card) in own.iter().enumerate() {
            let card = usize::from(card) % LANES;
            sum -= with[card];
            for &earlier in &own[..place] {
                sum += both[card][usize::from(earlier) % LANES];
            }
        }
        sum
    })
}

/// As if the opponent showed their weakest card.
fn weigh_triples<Own: Range>(reach: &[f32], deck: &Deck) -> Own {
    let mut rests = [Pairs::EMPTY; STRENGTHS];
    for (&reach, holding) in reach.iter().zip(holdings(3)) {
        rests[usize::from(holding.cards[0])][usize::from(holding.rests[0])] = reach;
    }
    let mut weights = Own::EMPTY;
    for (weakest, rest) in rests.iter().enumerate().filter(|&(weakest, _)| deck[weakest] > 0.0) {
        add_shown(
            &mut weights,
            &weigh_pairs(rest, &without(*deck, weakest)),
            weakest,
            deck[weakest],
        );
    }
    weights
}

/// Adds the values that follow the opponent's showing a card, of which `left` were unplayed.
#[inline(always)]
pub fn add_shown<Own: Range>(sum: &mut Own, values: &Own, strength: usize, left: f32) {
    let values = values.as_ref().iter().zip(copies(Own::HELD, strength));
    for (sum, (value, own)) in sum.as_mut().iter_mut().zip(values) {
        *sum += value * (left - own);
    }
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;

    use super::*;

    #[test]
    fn the_deck_deals_503_hands() {
        for (wanted, &count) in FULL_DECK.iter().enumerate() {
            assert_eq!(
                Card::DECK.iter().filter(|&&card| strength(card, None) == wanted).count(),
                count as usize
            );
        }
        assert_eq!(dealt(&FULL_DECK).iter().filter(|&&reach| reach > 0.0).count(), 503);
    }

    fn check<Own: Range, Other: Range>(rng: &mut Rng) {
        let deck = without(without(FULL_DECK, rng.below(10)), 10 + rng.below(4));
        let mut reach = Other::EMPTY;
        reach.as_mut()[..COUNT[Other::HELD]].fill_with(|| rng.unit() as f32);
        let weights: Own = weigh(&reach, &deck);
        for (own, &weight) in holdings(Own::HELD).iter().zip(weights.as_ref()) {
            let own = &own.cards[..Own::HELD];
            let left = own.iter().fold(deck, |deck, &card| without(deck, card.into()));
            let others = holdings(Other::HELD).iter().zip(reach.as_ref());
            let plain: f32 = others
                .map(|(other, reach)| reach * draws(&other.cards[..Other::HELD], &left))
                .sum();
            assert!(draws(own, &deck) == 0.0 || (weight / plain - 1.0).abs() < 1e-4, "{own:?}");
        }
    }

    #[test]
    fn card_removal_agrees_with_counting_every_pair_of_hands() {
        let rng = &mut Rng::new(1);
        check::<Triples, Triples>(rng);
        check::<Triples, Pairs>(rng);
        check::<Pairs, Triples>(rng);
        check::<Pairs, Pairs>(rng);
        check::<Pairs, Singles>(rng);
        check::<Singles, Pairs>(rng);
    }
}
