//! Solves one ending when a hand reaches it, from the ranges that round one leaves.
//!
//! Solved against those ranges alone, it would be open to an opponent who comes with other cards. So each range gets a
//! share of all hands, large at first and small at the end. The constants were chosen by the exact best response.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use manilha_ai::cfr::{Iteration, Regrets};
use manilha_core::Result;

use super::chances::{Payoffs, Score};
use super::hands::{self, Deck, Pairs, Range, holdings};
use super::learner::{Ending, Layout, Scratch};
use super::one_hand::Weights;
use super::spot::Spot;
use super::store::{pack_ending, unpack_ending};
use super::tree::Tree;
use super::variant::Subgame;
use super::viewpoint::Viewpoint;

/// The iterations of an ending, times the cube root of its rows. The error falls with the square of the iterations,
/// so this spends the least time for the same error in all.
const EFFORT: f32 = 2900.0;
const MOST_ITERATIONS: f32 = 300.0;
/// The weight of all hands beside the range, at first and once it has settled, times the iterations.
const FIRST_DOUBT: f32 = 24.0;
const LAST_DOUBT: f32 = 0.36;
/// The share of the iterations in which it settles.
const SETTLING: f32 = 0.8;
/// The share of them that would weigh next to nothing in the average.
const UNAVERAGED: f32 = 0.4;
/// Gives a range to moves that round one never makes.
const TREMBLE: f32 = 3e-4;
/// The memory for [`KeptEndings`].
const KEPT_BYTES: usize = 64 << 20;

/// A seat's range, and its hands before any move, with the same weight in all.
pub struct Belief {
    read: Pairs,
    dealt: Pairs,
}

impl Belief {
    /// `range` gives the reach of each hand, when each move is weighed by that function of its probability.
    pub fn new(deck: &Deck, range: impl Fn(fn(f32) -> f32) -> Result<Vec<f32>>) -> Result<Self> {
        let read = Pairs::of(&range(|share| share + TREMBLE)?);
        let dealt = Pairs::of(&range(|_| 1.0)?);
        let weight = |range: &Pairs| -> f32 {
            let hands = holdings(2).iter().zip(range);
            hands.map(|(hand, reach)| reach * hands::draws(&hand.cards[..2], deck)).sum()
        };
        let scale = weight(&read) / weight(&dealt);
        Ok(Self { read, dealt: dealt.map(|reach| reach * scale) })
    }

    fn at(&self, iteration: Iteration, iterations: f32) -> Pairs {
        let early = (1.0 - (iteration.number - 1) as f32 / (SETTLING * iterations)).max(0.0);
        let doubt = (LAST_DOUBT + (FIRST_DOUBT - LAST_DOUBT) * early * early * early) / iterations;
        std::array::from_fn(|hand| self.read[hand] + doubt * self.dealt[hand])
    }
}

pub fn solve_ending(
    tree: &Tree,
    spot: &Spot,
    beliefs: [Belief; 2],
    payoffs: [Payoffs; 2],
) -> Weights {
    let rows = spot.node().extent.rows as f32;
    let iterations = (EFFORT / libm::cbrtf(rows)).min(MOST_ITERATIONS).floor();
    let (layout, scratch) =
        (&Layout::new(tree, spot.place.node, &spot.deck), &mut Scratch::default());
    let ending = Ending { layout, place: spot.place, deck: &spot.deck };
    let (mut learnt, mut iteration) = (Regrets::new(layout.rows), Iteration::FIRST);
    while iteration.number <= iterations as u32 {
        let is_early = iteration.number as f32 <= UNAVERAGED * iterations;
        for (seat, payoffs) in payoffs.iter().enumerate() {
            let pass = learnt.learn(if is_early { iteration.unaveraged() } else { iteration });
            let reach = beliefs[1 - seat].at(iteration, iterations);
            ending.values(Viewpoint { tree, seat, payoffs }, pass, &reach, scratch);
        }
        iteration = iteration.next();
    }
    let reaches = beliefs.map(|belief| belief.at(iteration, iterations));
    ending.weights(tree, &payoffs, (&learnt, iteration), &reaches, scratch)
}

/// Solved endings, packed, for a player that will meet them again. An ending always has the same solution, so they
/// change nothing but the time.
#[derive(Default)]
pub struct KeptEndings(Mutex<Shelf>);

/// The points scored so far, the score, the shoe and the ending. Every match starts at 0–0, so the first come again most often.
type Key = (u8, Score, usize, usize);

#[derive(Default)]
struct Shelf {
    packed: BTreeMap<Key, Arc<[u8]>>,
    bytes: usize,
}

impl Shelf {
    fn keep(&mut self, key: Key, packed: Arc<[u8]>, room: usize) {
        self.bytes += packed.len();
        self.bytes -= self.packed.insert(key, packed).map_or(0, |twin| twin.len());
        while self.bytes > room
            && let Some((_, rarest)) = self.packed.pop_last()
        {
            self.bytes -= rarest.len();
        }
    }
}

impl KeptEndings {
    pub fn recall_or_solve(
        &self,
        Subgame { score, shoe, .. }: Subgame,
        spot: &Spot,
        solve: impl FnOnce() -> Result<Weights>,
    ) -> Result<Weights> {
        let key = (score[0] + score[1], score, shoe, spot.place.ending);
        let shelf = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = shelf().packed.get(&key).cloned();
        if let Some(weights) = known.and_then(|packed| unpack_ending(&packed, spot)) {
            return Ok(weights);
        }
        let weights = solve()?;
        let packed = pack_ending(&weights)?.into();
        shelf().keep(key, packed, KEPT_BYTES);
        Ok(weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Book, Variant};

    /// Any change to these is a change to how `nash` plays.
    #[test]
    fn an_ending_has_the_same_bits_whether_it_is_solved_or_recalled() {
        let (book, kept) = (Book::embedded(Variant::MINEIRO).unwrap(), KeptEndings::default());
        let known = [
            ([0, 0], 20, 4192742339),
            ([0, 1], 20, 1651752941),
            ([4, 7], 150, 1400176438),
            ([11, 3], 105, 3921551224),
        ];
        let found = known.map(|(score, ending, _)| {
            let plan = book.plan(Subgame { variant: Variant::MINEIRO, score, shoe: 0 }).unwrap();
            let spot = Spot::of_ending(plan.tree, plan.deck, ending);
            let [solved, recalled] = [(); 2].map(|()| {
                kept.recall_or_solve(plan.subgame, &spot, || plan.solve_ending(&spot)).unwrap()
            });
            assert!(solved == recalled);
            (score, ending, crc32fast::hash(solved.as_flattened()))
        });
        assert_eq!(found, known);
    }

    #[test]
    fn the_latest_scores_make_room() {
        let mut shelf = Shelf::default();
        for points in [3, 0, 0, 9, 1] {
            shelf.keep((points, [points, 0], 0, 0), [0; 10].into(), 25);
        }
        assert!(shelf.bytes == 20 && shelf.packed.keys().map(|key| key.0).eq([0, 1]));
    }
}
