//! The full solve on disk: a file for each score and deck, and a record of what is proved so far.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use manilha_ai::cfr::Bytes;
use manilha_core::{Context, Error, Result, Seat, t};
use manilha_store::{Envelope, Refusal, files};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::chances::{Chances, Payoffs, Score};
use super::one_hand::Weights;
use super::opening::Opening;
use super::spot::Spot;
use super::tree::Tree;
use super::variant::{Subgame, Variant};

const ENVELOPE: Envelope = Envelope { kind: "manilha-truco-mineiro-solve", version: 2 };
/// Several times the largest file, and the largest opening once unpacked.
const MAX_FILE_BYTES: u64 = 128 << 20;
const MAX_OPENING_BYTES: usize = 4 << 20;

/// `solution` for the default rules, and such as `solution-paulista` for others.
pub fn folder(variant: Variant, context: &Context) -> PathBuf {
    let mut name = vec!["solution"];
    for (rule, value) in variant.changes().into_iter().filter_map(|change| change.split_once('=')) {
        name.push(if value == "true" { rule } else { value });
    }
    context.home.join("truco-mineiro").join(name.join("-"))
}

fn damaged(variant: Variant, path: &Path) -> Error {
    let (state, path) = (if path.exists() { "damaged" } else { "missing" }, path.display());
    Error::input(t!("manilha-truco-mineiro-solve", path, state, command = variant.command()))
}

pub fn other_tolerance(path: &Path, tolerance: f64) -> Error {
    Error::input(t!(
        "was-solved-give-tolerance",
        path = path.display(),
        tolerance = format!("{:e}", tolerance)
    ))
}

fn unwritable(error: impl std::fmt::Display) -> Error {
    Error::failed(t!("cannot-pack-strategy", error))
}

/// The bytes of a file: its rules, `head` and `tail`, in the envelope.
pub fn seal(rules: &str, head: &impl Serialize, tail: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = postcard::to_stdvec(&(rules, head)).map_err(unwritable)?;
    bytes.extend(tail);
    Ok(ENVELOPE.seal(bytes))
}

/// Format 1 has the same contents, between a mark and a checksum.
fn open_format_1(file: &[u8]) -> Option<&[u8]> {
    let (body, checksum) = file.split_last_chunk()?;
    let contents = body.strip_prefix(b"manilha\x01\x01")?;
    (crc32fast::hash(body).to_le_bytes() == *checksum).then_some(contents)
}

/// The head and the tail of a sealed file, or nothing if it is damaged. One that is newer
/// or for other rules is refused, so that it is never written over.
pub fn unseal<'a, T: DeserializeOwned>(
    rules: &str,
    bytes: &'a [u8],
    path: &Path,
) -> Result<Option<(T, &'a [u8])>> {
    let contents = match open_format_1(bytes).map_or_else(|| ENVELOPE.open(bytes), Ok) {
        Ok(contents) => contents,
        Err(newer @ Refusal::Newer { .. }) => return Err(newer.of(path.display())),
        Err(_) => return Ok(None),
    };
    match postcard::take_from_bytes::<&str>(contents) {
        Ok((found, rest)) if found == rules => Ok(postcard::take_from_bytes(rest).ok()),
        Ok((rules, _)) => {
            Err(Error::input(t!("was-solved-other-rules", path = path.display(), rules)))
        }
        Err(_) => Ok(None),
    }
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    path.exists().then(|| files::read_bytes(path, MAX_FILE_BYTES)).transpose()
}

fn pack(bytes: &[u8], level: i32) -> Result<Vec<u8>> {
    let mut packer = zstd::bulk::Compressor::new(level).map_err(unwritable)?;
    packer.include_checksum(true).and_then(|()| packer.compress(bytes)).map_err(unwritable)
}

pub fn pack_ending(weights: &Weights) -> Result<Vec<u8>> {
    pack(weights.as_flattened(), 1)
}

pub fn unpack_ending(packed: &[u8], start: &Spot) -> Option<Weights> {
    let mut weights = vec![Bytes::default(); start.node().extent.rows as usize];
    let length = zstd::bulk::decompress_to_buffer(packed, weights.as_flattened_mut()).ok()?;
    (length == weights.as_flattened().len()).then_some(weights)
}

impl Opening {
    pub fn pack(&self, level: i32) -> Result<Vec<u8>> {
        pack(&postcard::to_stdvec(self).map_err(unwritable)?, level)
    }

    pub fn unpack(packed: &[u8], tree: &Tree) -> Option<Self> {
        let opening: Self =
            postcard::from_bytes(&zstd::bulk::decompress(packed, MAX_OPENING_BYTES).ok()?).ok()?;
        (opening.weights.len() == tree.rows).then_some(opening)
    }
}

/// What the solve has shown about the scores of its first stages.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Proved {
    /// A file has it before all else.
    #[serde(skip)]
    pub variant: Variant,
    pub tolerance: f64,
    pub stages: usize,
    /// Of the strategy against itself.
    pub values: Chances,
    /// Of a best response to it.
    pub best: Chances,
}

impl Proved {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join("values.bin")
    }

    pub fn is_complete(&self) -> bool {
        self.stages >= self.variant.stages().count()
    }

    /// Nothing if the file is missing or damaged.
    pub fn find(variant: Variant, folder: &Path) -> Result<Option<Self>> {
        let path = Self::path(folder);
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        Ok(unseal(&variant.name(), &bytes, &path)?.map(|(proved, _)| Self { variant, ..proved }))
    }

    /// Nothing unless a solve has finished there.
    pub fn complete(variant: Variant, folder: &Path) -> Result<Option<Self>> {
        match Self::find(variant, folder)? {
            None if Self::path(folder).exists() => Err(damaged(variant, &Self::path(folder))),
            found => Ok(found.filter(Self::is_complete)),
        }
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        files::write_atomically(&Self::path(folder), &seal(&self.variant.name(), self, &[])?)
    }

    /// What a hand is played for, by the strategy's own values.
    pub fn payoffs(&self, score: Score, seat: Seat) -> Payoffs {
        self.values.payoffs(self.variant.stakes, score, seat)
    }

    pub fn widest_bounds(&self) -> f64 {
        self.variant
            .scores()
            .map(|score| self.bounds(score))
            .map(|[low, high]| high - low)
            .fold(0.0, f64::max)
    }

    /// The leader's chance under best play lies between these.
    pub fn bounds(&self, score: Score) -> [f64; 2] {
        [1.0 - self.best.of(score, 1), self.best.of(score, 0)]
    }
}

#[derive(Serialize, Deserialize)]
struct Contents {
    score: Score,
    tolerance: f64,
    /// The packed length of the opening, and then of each ending.
    lengths: Vec<u32>,
}

/// The file of a score and a deck, whose parts are packed apart so that a hand reads only the ending that it reaches.
pub struct ScoreFile {
    path: PathBuf,
    pub subgame: Subgame,
    /// Where each part starts, and where the last ends.
    starts: Vec<u64>,
}

impl ScoreFile {
    pub fn path(folder: &Path, Subgame { variant, score, shoe }: Subgame) -> PathBuf {
        let deck = if variant.vira { format!("-{shoe}") } else { String::new() };
        folder.join(format!("{:02}-{:02}{deck}.strategy", score[0], score[1]))
    }

    fn rules(Subgame { variant, shoe, .. }: Subgame) -> String {
        if variant.vira { format!("{} deck={shoe}", variant.name()) } else { variant.name() }
    }

    pub fn write<'a>(
        folder: &Path,
        subgame: Subgame,
        tolerance: f64,
        opening: &Opening,
        endings: impl Iterator<Item = Result<&'a Weights>>,
    ) -> Result<()> {
        let mut parts = vec![opening.pack(1)?];
        for ending in endings {
            parts.push(pack_ending(ending?)?);
        }
        let contents = Contents {
            score: subgame.score,
            tolerance,
            lengths: parts.iter().map(|part| part.len() as u32).collect(),
        };
        files::write_atomically(
            &Self::path(folder, subgame),
            &seal(&Self::rules(subgame), &contents, &parts.concat())?,
        )
    }

    /// Checks the whole file. Nothing if it is missing, damaged, or another score's.
    pub fn find(folder: &Path, subgame: Subgame, tolerance: f64) -> Result<Option<Self>> {
        let path = Self::path(folder, subgame);
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        let Some((contents, parts)) = unseal::<Contents>(&Self::rules(subgame), &bytes, &path)?
        else {
            return Ok(None);
        };
        if contents.tolerance != tolerance {
            return Err(other_tolerance(&path, contents.tolerance));
        }
        let mut starts = vec![(parts.as_ptr().addr() - bytes.as_ptr().addr()) as u64];
        for &length in &contents.lengths {
            starts.push(starts[starts.len() - 1] + u64::from(length));
        }
        let fits = contents.score == subgame.score
            && contents.lengths.len() == 1 + subgame.tree().ending_count()
            && starts[starts.len() - 1] - starts[0] == parts.len() as u64;
        Ok(fits.then_some(Self { path, subgame, starts }))
    }

    pub fn open(folder: &Path, subgame: Subgame, tolerance: f64) -> Result<Self> {
        Self::find(folder, subgame, tolerance)?
            .ok_or_else(|| damaged(subgame.variant, &Self::path(folder, subgame)))
    }

    fn part(&self, index: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; (self.starts[index + 1] - self.starts[index]) as usize];
        let mut file = File::open(&self.path).map_err(Error::unreadable(&self.path))?;
        let read = file
            .seek(SeekFrom::Start(self.starts[index]))
            .and_then(|_| file.read_exact(&mut bytes));
        read.map(|()| bytes).map_err(|_| damaged(self.subgame.variant, &self.path))
    }

    pub fn opening(&self) -> Result<Opening> {
        Opening::unpack(&self.part(0)?, self.subgame.tree())
            .ok_or_else(|| damaged(self.subgame.variant, &self.path))
    }

    pub fn ending(&self, start: &Spot) -> Result<Weights> {
        unpack_ending(&self.part(1 + start.place.ending)?, start)
            .ok_or_else(|| damaged(self.subgame.variant, &self.path))
    }
}
