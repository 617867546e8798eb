//! The endings that a player has solved.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use manilha_core::Result;

use super::chances::Score;
use super::one_hand::Weights;
use super::spot::Spot;
use super::store::{pack_ending, unpack_ending};
use super::variant::Subgame;

const KEPT_BYTES: usize = 64 << 20;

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
            ([0, 0], 20, 2587627582),
            ([0, 1], 20, 1118783243),
            ([4, 7], 150, 873017476),
            ([11, 3], 105, 331429267),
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
