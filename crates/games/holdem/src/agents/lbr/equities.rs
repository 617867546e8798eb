//! One holding's equity against each of the agent's.

use manilha_core::Rng;

use super::subject::Subject;
use crate::cards::{Board, Card, CardSet, Holding};
use crate::odds::{Hand, Range};

/// Before the flop this many boards are sampled. After it, every run-out is counted.
const BOARDS: usize = 500;

/// By [`Holding::index`].
pub(super) struct Equities(Vec<f32>);

impl Equities {
    pub fn new(own: Holding, board: &Board, subject: &Subject<'_>, luck: &mut Rng) -> Equities {
        let is_live = |it: &&Holding| {
            subject.truth.weights[it.index()] + subject.belief.weights[it.index()] > 0.0
        };
        let mut live: Vec<(Holding, CardSet, u32, u32)> =
            Holding::ALL.iter().filter(is_live).map(|&it| (it, it.set(), 0, 0)).collect();
        let mut count = |more: &[Card]| {
            let full = more.iter().fold(Hand::of(board), |hand, &card| hand + card);
            let (mine, dealt) = ((full + own).value(), more.iter().copied().collect::<CardSet>());
            for (theirs, _, won, met) in live.iter_mut().filter(|it| !it.1.overlaps(dealt)) {
                let theirs = (full + *theirs).value();
                *won += u32::from(mine > theirs) + u32::from(mine >= theirs);
                *met += 2;
            }
        };
        let mut deck: Vec<Card> = (CardSet::DECK - own.set() - board.set()).iter().collect();
        match board.len() {
            0 => (0..BOARDS).for_each(|_| count(luck.draw(&mut deck, 5))),
            3 => (1..deck.len())
                .for_each(|it| deck[..it].iter().for_each(|&card| count(&[card, deck[it]]))),
            4 => deck.chunks(1).for_each(count),
            _ => count(&[]),
        }
        let mut equities = vec![0.0; Holding::COUNT];
        for (theirs, _, won, met) in live {
            equities[theirs.index()] = won as f32 / met.max(1) as f32;
        }
        Equities(equities)
    }

    pub fn against(&self, range: &Range) -> f64 {
        let won = self.0.iter().zip(&range.weights).map(|(&a, &b)| f64::from(a) * f64::from(b));
        won.sum::<f64>() / range.combinations().max(f64::MIN_POSITIVE)
    }
}
