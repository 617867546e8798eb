//! Which matches a run has, and in what order.
//!
//! A *round* gives every pairing one batch of the same deals. Rounds come in order, so a run that
//! stops early has treated all players alike.

use std::ops::Range;

use manilha_core::{Error, Result, Scoring};
use serde::{Deserialize, Serialize};

use crate::Request;
use crate::pairing::Pairing;
use crate::roster::MAX_PLAYERS;

const MAX_MATCHES: u64 = 1_000_000_000_000;
/// A block is held in memory until its batch is saved.
const MAX_BLOCK: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// All have the same number of seatings.
    pub pairings: Vec<Pairing>,
    /// The duplicate sets of each pairing.
    pub sets: u64,
    /// The sets of a batch, which are the matches of a block.
    pub block: u64,
}

/// What the defaults of a schedule depend on.
#[derive(Clone, Copy)]
pub struct Field {
    pub scoring: Scoring,
    pub has_bots: bool,
    pub has_learners: bool,
}

pub struct Batch<'a> {
    pub round: u64,
    pub pairing: usize,
    pub seatings: &'a [Vec<usize>],
    pub sets: Range<u64>,
    /// The number of its first match, from 1.
    first_match: u64,
}

impl Batch<'_> {
    /// The matches of each of its blocks.
    pub fn length(&self) -> u64 {
        self.sets.end - self.sets.start
    }

    pub fn matches(&self) -> u64 {
        self.length() * self.seatings.len() as u64
    }

    pub fn match_number(&self, seating: usize, index: usize) -> u64 {
        self.first_match + seating as u64 * self.length() + index as u64
    }
}

impl Schedule {
    pub fn new(pairings: Vec<Pairing>, request: &Request, field: Field) -> Result<Self> {
        let seatings = pairings[0].len() as u64;
        let in_chips = field.scoring != Scoring::Wins;
        let matches = request.matches.unwrap_or(match (in_chips, request.sprt) {
            (true, true) => 200 * seatings,
            (true, false) => seatings,
            (false, true) => 20_000,
            (false, false) if field.has_bots => 100,
            (false, false) => 1000,
        });
        if !(1..=MAX_MATCHES).contains(&matches) {
            return Err(Error::input(format!(
                "--matches must be from 1 to {MAX_MATCHES}, not {matches}"
            )));
        }
        let sets = matches.div_ceil(seatings);
        // Short blocks lose little to a kill, and long ones spread the cost of starting agents.
        let quick = if request.sprt { 25 } else { (sets / 50).clamp(10, 1000) };
        let block = request.block.unwrap_or(match field {
            _ if in_chips => 1,
            Field { has_learners: true, .. } if request.sprt => 1000,
            Field { has_learners: true, .. } => sets.min(MAX_BLOCK),
            Field { has_bots: true, .. } => quick.max(100),
            _ => quick,
        });
        if !(1..=MAX_BLOCK).contains(&block) {
            return Err(Error::input(format!(
                "--block must be from 1 to {MAX_BLOCK}, not {block}"
            )));
        }
        Ok(Self { pairings, sets, block })
    }

    /// Whether a schedule read from a file can be followed with these players and seats.
    pub fn fits(&self, players: usize, seats: usize) -> bool {
        let seatings = self.pairings.first().map_or(0, Vec::len);
        let fits = |seating: &Vec<usize>| {
            seating.len() == seats && seating.iter().all(|&player| player < players)
        };
        seatings > 0
            && players <= MAX_PLAYERS
            && (1..=MAX_MATCHES).contains(&self.sets)
            && (1..=MAX_BLOCK).contains(&self.block)
            && self
                .pairings
                .iter()
                .all(|pairing| pairing.len() == seatings && pairing.iter().all(fits))
    }

    pub fn rounds(&self) -> u64 {
        self.sets.div_ceil(self.block)
    }

    pub fn batches(&self) -> u64 {
        self.rounds() * self.pairings.len() as u64
    }

    pub fn matches(&self) -> u64 {
        self.sets * self.matches_a_set()
    }

    /// The matches that one deal gives, over all pairings.
    fn matches_a_set(&self) -> u64 {
        (self.pairings.len() * self.pairings[0].len()) as u64
    }

    pub fn batch_index(&self, round: u64, pairing: usize) -> u64 {
        round * self.pairings.len() as u64 + pairing as u64
    }

    pub fn batch(&self, index: u64) -> Batch<'_> {
        let pairings = self.pairings.len() as u64;
        let (round, pairing) = (index / pairings, index % pairings);
        let sets = round * self.block..self.sets.min((round + 1) * self.block);
        let seatings = &self.pairings[pairing as usize];
        let earlier = sets.start * self.matches_a_set()
            + pairing * (sets.end - sets.start) * seatings.len() as u64;
        Batch { round, pairing: pairing as usize, seatings, sets, first_match: earlier + 1 }
    }

    /// The batch, the seating and the place in its block of the match with this number.
    pub fn locate(&self, number: u64) -> Option<(u64, usize, usize)> {
        let earlier = number.checked_sub(1).filter(|&earlier| earlier < self.matches())?;
        let round = earlier / (self.block * self.matches_a_set());
        let first = self.batch(self.batch_index(round, 0));
        let in_round = number - first.first_match;
        let (pairing, in_batch) = (in_round / first.matches(), in_round % first.matches());
        let (seating, index) = (in_batch / first.length(), in_batch % first.length());
        Some((self.batch_index(round, pairing as usize), seating as usize, index as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_are_numbered_in_order_and_found_again_when_the_last_batch_is_short() {
        let schedule =
            Schedule { pairings: vec![vec![vec![0, 1], vec![1, 0]]; 3], sets: 7, block: 3 };
        let mut number = 0;
        for index in 0..schedule.batches() {
            let batch = schedule.batch(index);
            for (seating, place) in
                (0..2).flat_map(|seating| (0..batch.length()).map(move |at| (seating, at as usize)))
            {
                number += 1;
                assert_eq!(batch.match_number(seating, place), number);
                assert_eq!(schedule.locate(number), Some((index, seating, place)));
            }
        }
        assert_eq!(
            (number, schedule.matches(), schedule.locate(0), schedule.locate(43)),
            (42, 42, None, None)
        );
    }
}
