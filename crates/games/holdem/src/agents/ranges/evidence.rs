//! What one player's actions in a hand say of its cards.

use std::sync::LazyLock;

use super::classes::{ByClass, CLASSES, Classes, classes};
use crate::cards::{Board, CardSet, Holding};
use crate::odds::Range;
use crate::rules::Street;

/// No class is ever ruled out: the model may be wrong.
const LEAST_LIKELIHOOD: f32 = 1e-5;

/// For each street, how well each class explains the player's actions in it.
#[derive(Clone, Copy)]
pub(super) struct Evidence([ByClass; 4]);

impl Default for Evidence {
    fn default() -> Evidence {
        Evidence([[1.0; CLASSES]; 4])
    }
}

pub(super) fn normalised(weights: ByClass) -> ByClass {
    let scale = 1.0 / weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| weight * scale)
}

/// The share of `range` in each class.
pub(super) fn by_class(range: &Range, classes: &Classes) -> ByClass {
    let mut weights = [0.0; CLASSES];
    classes
        .iter()
        .zip(&range.weights)
        .for_each(|(&class, weight)| weights[usize::from(class)] += weight);
    normalised(weights)
}

impl Evidence {
    pub fn add(&mut self, street: Street, likelihood: &ByClass) {
        let known = &mut self.0[street as usize];
        let product = normalised(std::array::from_fn(|class| known[class] * likelihood[class]));
        *known = product.map(|likelihood| likelihood.max(LEAST_LIKELIHOOD));
    }

    /// The player's range on `board`, which holds none of the `seen` cards.
    pub fn range(&self, board: &Board, seen: CardSet) -> Range {
        let mut range = Range::from_weights(|holding| f32::from(!holding.set().overlaps(seen)));
        for street in Street::ALL.into_iter().filter(|street| street.board_cards() <= board.len()) {
            let (classes, likelihood) =
                (classes(&board.first(street.board_cards())), &self.0[street as usize]);
            range
                .weights
                .iter_mut()
                .zip(classes)
                .for_each(|(weight, class)| *weight *= likelihood[usize::from(class)]);
        }
        range
    }

    /// Before the flop, the chance of each class, given how many holdings each has.
    pub fn starters_held(&self, holdings: &ByClass) -> ByClass {
        normalised(std::array::from_fn(|class| holdings[class] * self.0[0][class]))
    }

    /// The chance of each class in each street up to `last`, in the light of the whole hand.
    pub fn classes_held(&self, board: &Board, last: Street) -> [ByClass; 4] {
        static DEALT: LazyLock<ByClass> =
            LazyLock::new(|| by_class(Range::ALL, &classes(&Board::default())));
        let mut held = [[0.0; CLASSES]; 4];
        if last == Street::Preflop {
            held[0] = self.starters_held(&DEALT);
            return held;
        }
        let range = self.range(&board.first(last.board_cards()), board.set());
        for street in Street::ALL.into_iter().filter(|&street| street <= last) {
            held[street as usize] = by_class(&range, &classes(&board.first(street.board_cards())));
        }
        held
    }
}

/// How many holdings of each class are left before the flop by one who holds `holding`.
pub(super) fn starters_left(holding: Holding) -> &'static ByClass {
    static LEFT: LazyLock<Vec<ByClass>> = LazyLock::new(|| {
        let (blank, board) = (Evidence::default(), Board::default());
        Holding::ALL
            .iter()
            .map(|mine| by_class(&blank.range(&board, mine.set()), &classes(&board)))
            .collect()
    });
    &LEFT[holding.index()]
}
