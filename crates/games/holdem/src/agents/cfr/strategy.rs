//! A blueprint as it is stored: how often each bucket takes each action at each spot.

use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use manilha_core::{Error, Result, Text, t};
use manilha_store::{Envelope, files};
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::buckets;
use super::spot::{SLOTS, Spot};
use super::training::failed;

const STRATEGY: Envelope = Envelope { kind: "holdem-blueprint", version: 1 };
/// A share is kept in this many parts.
const PARTS: f32 = 16.0;
/// A smaller share is mostly what the first, blind batches left in the average.
const NOISE: f32 = 0.06;

/// What fixes a training.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: u64,
    pub batches: u32,
}

pub struct Strategy {
    pub origin: Origin,
    /// Sorted, which keeps each family together.
    spots: Vec<Spot>,
    /// For each spot and slot, the parts of every bucket. Side by side, they compress well.
    parts: Vec<u8>,
    starts: FxHashMap<Spot, u32>,
    /// The starts that stand in for spots that were not learnt, as they are asked for.
    borrowed: Mutex<FxHashMap<Spot, Option<u32>>>,
}

/// The play at one spot.
#[derive(Clone, Copy)]
pub(super) struct Play<'a> {
    parts: &'a [u8],
    /// Whether it is that of the nearest spot, since this one was not learnt.
    pub is_borrowed: bool,
}

impl Play<'_> {
    /// The weight of each slot. All may be zero.
    #[inline]
    pub fn weights(self, bucket: usize) -> [f32; SLOTS] {
        let buckets = self.parts.len() / SLOTS;
        std::array::from_fn(|slot| {
            self.parts.get(slot * buckets + bucket).map_or(0.0, |&it| it.into())
        })
    }
}

fn size(spot: Spot) -> usize {
    SLOTS * buckets::count(spot.street())
}

impl Strategy {
    pub const MOST_BYTES: u64 = 64_000_000;

    pub(super) fn new(origin: Origin, mut learnt: Vec<(Spot, Vec<[f32; SLOTS]>)>) -> Strategy {
        learnt.sort_by_key(|&(spot, _)| spot);
        let mut parts = Vec::new();
        for (_, rows) in &learnt {
            let rounded: Vec<[u8; SLOTS]> = rows.iter().map(rounded).collect();
            (0..SLOTS).for_each(|slot| parts.extend(rounded.iter().map(|row| row[slot])));
        }
        Strategy::indexed(origin, learnt.into_iter().map(|(spot, _)| spot).collect(), parts)
    }

    fn indexed(origin: Origin, spots: Vec<Spot>, parts: Vec<u8>) -> Strategy {
        let start = |next: &mut usize, &spot: &Spot| {
            Some((spot, std::mem::replace(next, *next + size(spot)) as u32))
        };
        let starts = spots.iter().scan(0, start).collect();
        Strategy { origin, starts, spots, parts, borrowed: Mutex::default() }
    }

    /// The built-in blueprint.
    pub fn embedded() -> Arc<Strategy> {
        static EMBEDDED: LazyLock<Arc<Strategy>> = LazyLock::new(|| {
            let strategy = Strategy::from_bytes(include_bytes!("../../../cfr.blueprint"));
            Arc::new(strategy.expect("the built-in blueprint is whole"))
        });
        Arc::clone(&EMBEDDED)
    }

    pub fn read(path: &Path) -> Result<Strategy> {
        let bytes = files::read_bytes(path, Strategy::MOST_BYTES)?;
        Strategy::from_bytes(&bytes).map_err(|error| error.at(path.display()))
    }

    pub fn from_bytes(file: &[u8]) -> Result<Strategy> {
        let name = || t!("cfr-the-blueprint");
        let packed = STRATEGY.open(file).map_err(|refusal| refusal.of(name()))?;
        let contents = unpack::<(Origin, Vec<Spot>, Vec<u8>)>(packed, Strategy::MOST_BYTES);
        let fits = |(_, spots, parts): &(Origin, Vec<Spot>, Vec<u8>)| {
            spots.is_sorted_by_key(|spot| (spot.family(), *spot))
                && spots.iter().copied().map(size).sum::<usize>() == parts.len()
        };
        let (origin, spots, parts) = contents.filter(fits).ok_or_else(|| damaged(name()))?;
        Ok(Strategy::indexed(origin, spots, parts))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let bytes =
            postcard::to_stdvec(&(self.origin, &self.spots, &self.parts)).map_err(failed)?;
        Ok(STRATEGY.seal(zstd::bulk::compress(&bytes, 15).map_err(failed)?))
    }

    pub fn spots(&self) -> usize {
        self.spots.len()
    }

    #[inline]
    pub(super) fn play(&self, spot: Spot) -> Play<'_> {
        let known = self.starts.get(&spot).copied();
        let start = known.or_else(|| {
            let mut borrowed = self.borrowed.lock().unwrap_or_else(PoisonError::into_inner);
            *borrowed.entry(spot).or_insert_with(|| Some(self.starts[&self.nearest(spot)?]))
        });
        let parts = start.map_or(&[][..], |start| &self.parts[start as usize..][..size(spot)]);
        Play { parts, is_borrowed: known.is_none() }
    }

    fn nearest(&self, spot: Spot) -> Option<Spot> {
        let first = self.spots.partition_point(|known| known.family() < spot.family());
        let end = self.spots.partition_point(|known| known.family() <= spot.family());
        self.spots[first..end].iter().copied().min_by_key(|&known| spot.distance(known))
    }
}

fn rounded(weights: &[f32; SLOTS]) -> [u8; SLOTS] {
    let least = NOISE * weights.iter().sum::<f32>();
    let kept = weights.map(|weight| if weight >= least { weight } else { 0.0 });
    let scale = PARTS / kept.iter().sum::<f32>().max(1e-20);
    kept.map(|weight| (weight * scale + 0.5) as u8)
}

/// Compressed contents, unless they are malformed or come to over `most` bytes.
pub(super) fn unpack<T: DeserializeOwned>(packed: &[u8], most: u64) -> Option<T> {
    let mut bytes = Vec::new();
    zstd::Decoder::with_buffer(packed).ok()?.take(most).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok()
}

pub(super) fn damaged(file: Text) -> Error {
    Error::input(t!("cfr-file-malformed", file))
}
