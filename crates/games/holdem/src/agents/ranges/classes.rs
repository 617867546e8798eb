//! Classes of holdings that a player is taken to play alike. They change with each street.

use std::cell::RefCell;
use std::sync::LazyLock;

use crate::agents::draws::Draws;
use crate::agents::starters::{ACE, percentile};
use crate::cards::{Board, Holding};
use crate::odds::{Starter, strengths};

pub(super) const CLASSES: usize = 24;

/// A number for each class.
pub(super) type ByClass = [f32; CLASSES];

/// The class of each holding, by [`Holding::index`].
pub(super) type Classes = [u8; Holding::COUNT];

/// The strengths that part the classes of made hands; finer at the top, where the big pots are.
const TIERS: [f32; 15] =
    [0.15, 0.3, 0.42, 0.52, 0.6, 0.67, 0.73, 0.78, 0.83, 0.87, 0.905, 0.935, 0.96, 0.978, 0.992];
/// The strength that each class of draw plays like: two of gutshots, then three of better draws.
const DRAWS: [f32; 5] = [0.55, 0.68, 0.76, 0.81, 0.88];

fn tier(edges: &[f32], value: f32) -> usize {
    edges.iter().filter(|&&edge| value >= edge).count()
}

pub(super) fn starter_class(starter: Starter) -> usize {
    let (place, high, low) = (percentile(starter), starter.high_rank(), starter.low_rank());
    if starter.is_pair() {
        [3, 6, 9, 11].iter().filter(|&&rank| high < rank).count()
    } else if starter.is_suited() && high - low == 1 && high < ACE - 3 {
        5
    } else if starter.is_suited() {
        6 + tier(&[0.035, 0.08, 0.14, 0.22, 0.35, 0.5], place)
    } else {
        13 + tier(&[0.05, 0.11, 0.17, 0.25, 0.34, 0.46, 0.6, 0.75], place)
    }
}

/// How good each class is, on a scale where each step up leaves about a third of the hands.
pub(super) fn merits(preflop: bool) -> &'static ByClass {
    static MERITS: LazyLock<[ByClass; 2]> = LazyLock::new(|| {
        let after_flop = std::array::from_fn(|class| {
            let edge = |place: usize| {
                place.checked_sub(1).map_or(0.0, |edge| *TIERS.get(edge).unwrap_or(&1.0))
            };
            let strength = match class.checked_sub(TIERS.len() + 1) {
                None => (edge(class) + edge(class + 1)) / 2.0,
                Some(draw) => *DRAWS.get(draw).unwrap_or(&0.5),
            };
            libm::logf(strength / (1.0 - strength))
        });
        let before_flop = std::array::from_fn(|class| {
            let members = Starter::all().filter(|&starter| starter_class(starter) == class);
            // Small pairs and suited connectors are played more than their equity says.
            let places: Vec<f32> = members.map(percentile).collect();
            let mean = if places.is_empty() {
                1.0
            } else {
                places.iter().sum::<f32>() / places.len() as f32
            };
            -libm::logf(if class <= 5 { mean.min(0.1 + mean / 4.0) } else { mean })
        });
        [after_flop, before_flop]
    });
    &MERITS[usize::from(preflop)]
}

/// The classes on `board`. Every agent at a table asks about the same few boards, so the last
/// answer for each street is kept.
pub(super) fn classes(board: &Board) -> Classes {
    thread_local! {
        static KEPT: RefCell<[Option<(Board, Classes)>; 6]> = const { RefCell::new([None; 6]) };
    }
    KEPT.with_borrow_mut(|kept| match &mut kept[board.len()] {
        Some((known, classes)) if known == board => *classes,
        slot => slot.insert((*board, classify(board))).1,
    })
}

fn classify(board: &Board) -> Classes {
    if board.is_empty() {
        return Holding::ALL.map(|holding| starter_class(Starter::of(holding)) as u8);
    }
    let (strengths, draws) = (strengths(board), Draws::on(board));
    std::array::from_fn(|index| {
        let (strength, first_draw) = (strengths[index], TIERS.len() + 1);
        (match draws.as_ref().map_or(0, |draws| draws.outs(Holding::ALL[index])) {
            8.. if strength < 0.87 => first_draw + 2 + tier(&[0.45, 0.7], strength),
            4.. if strength < 0.67 => first_draw + tier(&[0.45], strength),
            _ => tier(&TIERS, strength),
        }) as u8
    })
}
