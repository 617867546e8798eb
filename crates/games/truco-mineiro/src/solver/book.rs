//! The strategy for the whole match: the embedded one, or a full solve.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use manilha_core::{Context, Error, Result, t};
use rayon::prelude::*;

use super::opening::Opening;
use super::plan::Plan;
use super::store::{self, Proved, ScoreFile, seal, unseal};
use super::variant::{Shoe, Subgame, Variant};

static EMBEDDED: [(Variant, &[u8]); 3] = [
    (Variant::MINEIRO, include_bytes!("embedded/mineiro.bin")),
    (Variant::PAULISTA, include_bytes!("embedded/paulista.bin")),
    (Variant::MINAS, include_bytes!("embedded/minas.bin")),
];

/// Which strategy to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The full solve if the data folder has one, and otherwise the embedded strategy
    Auto,
    /// Round one as embedded, and the rest of a hand solved when it is reached
    Embedded,
    /// The full solve in the data folder
    Full,
}

impl FromStr for Source {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "auto" => Ok(Self::Auto),
            "embedded" => Ok(Self::Embedded),
            "full" => Ok(Self::Full),
            _ => Err(Error::unknown("strategy", name, ["auto", "embedded", "full"])),
        }
    }
}

enum Pages {
    /// Each score's packed opening. That of the middle shoe serves them all.
    Embedded(&'static [u8], Vec<Range<usize>>),
    /// By score, and then by shoe.
    Full(PathBuf, Vec<Arc<ScoreFile>>),
}

pub struct Book {
    pub proved: Proved,
    shoes: Vec<Shoe>,
    pages: Pages,
    openings: Vec<OnceLock<Arc<Opening>>>,
}

impl Book {
    /// A full solve is checked whole before any of it is played.
    pub fn open(variant: Variant, source: Source, context: &Context) -> Result<Arc<Self>> {
        let folder = store::folder(variant, context);
        let proved =
            if source == Source::Embedded { None } else { Proved::complete(variant, &folder)? };
        match proved {
            Some(proved) => Self::full(&folder, proved).map(Arc::new),
            None if source == Source::Full => Err(Error::input(t!(
                "there-no-finished-solve",
                folder = folder.display(),
                command = variant.command()
            ))),
            None => Self::embedded(variant),
        }
    }

    pub fn is_embedded(variant: Variant) -> bool {
        EMBEDDED.iter().any(|&(embedded, _)| embedded == variant)
    }

    pub fn embedded(variant: Variant) -> Result<Arc<Self>> {
        static BOOKS: [OnceLock<Option<Arc<Book>>>; 3] = [const { OnceLock::new() }; _];
        let Some(place) = EMBEDDED.iter().position(|&(embedded, _)| embedded == variant) else {
            let (rules, command) = (variant.changes().join(" "), variant.command());
            return Err(Error::input(t!("no-embedded-strategy", rules, command)));
        };
        let book = BOOKS[place].get_or_init(|| {
            let ((proved, parts), packed) =
                unseal(&variant.name(), EMBEDDED[place].1, Path::new("")).ok()??;
            Some(Arc::new(Self::new(Proved { variant, ..proved }, Pages::Embedded(packed, parts))))
        });
        book.clone().ok_or_else(damaged_in_program)
    }

    fn full(folder: &Path, proved: Proved) -> Result<Self> {
        let open = |subgame| ScoreFile::open(folder, subgame, proved.tolerance).map(Arc::new);
        let subgames = proved.variant.scores().flat_map(|score| proved.variant.subgames(score));
        let files = Vec::from_iter(subgames).into_par_iter().map(open).collect::<Result<_>>()?;
        Ok(Self::new(proved, Pages::Full(folder.to_owned(), files)))
    }

    fn new(proved: Proved, pages: Pages) -> Self {
        let count = match &pages {
            Pages::Embedded(_, parts) => parts.len(),
            Pages::Full(_, files) => files.len(),
        };
        Self {
            shoes: proved.variant.shoes(),
            proved,
            pages,
            openings: vec![OnceLock::new(); count],
        }
    }

    /// The file that stands for a full solve.
    pub fn file(&self) -> Option<PathBuf> {
        if let Pages::Full(folder, _) = &self.pages { Some(Proved::path(folder)) } else { None }
    }

    pub fn name(&self) -> &'static str {
        if self.file().is_some() { "full" } else { "embedded" }
    }

    pub fn plan(&self, subgame: Subgame) -> Result<Plan> {
        let at_score = self.proved.variant.index(subgame.score);
        let (opening, file) = match &self.pages {
            Pages::Embedded(packed, parts) => {
                let unpack = || {
                    Opening::unpack(&packed[parts[at_score].clone()], subgame.tree())
                        .ok_or_else(damaged_in_program)
                };
                (self.opening(at_score, unpack)?, None)
            }
            Pages::Full(_, files) => {
                let page = at_score * self.shoes.len() + subgame.shoe;
                (self.opening(page, || files[page].opening())?, Some(files[page].clone()))
            }
        };
        Ok(Plan::new(
            subgame,
            self.shoes[subgame.shoe].deck,
            self.proved.payoffs(subgame.score, 0),
            opening,
            file,
        ))
    }

    fn opening(&self, page: usize, read: impl FnOnce() -> Result<Opening>) -> Result<Arc<Opening>> {
        if let Some(opening) = self.openings[page].get() {
            return Ok(opening.clone());
        }
        let opening = Arc::new(read()?);
        Ok(self.openings[page].get_or_init(|| opening).clone())
    }

    /// The file that is embedded: the values, and round one with coarser probabilities.
    pub fn compact(&self) -> Result<Vec<u8>> {
        let (variant, shoe) = (self.proved.variant, self.shoes.len() / 2);
        let pack = |score| self.plan(Subgame { variant, score, shoe })?.coarse_opening()?.pack(19);
        let packed = Vec::from_iter(variant.scores())
            .into_par_iter()
            .map(pack)
            .collect::<Result<Vec<_>>>()?;
        let parts = packed
            .iter()
            .scan(0, |end, part| Some(std::mem::replace(end, *end + part.len())..*end));
        seal(&variant.name(), &(&self.proved, parts.collect::<Vec<_>>()), &packed.concat())
    }

    /// Refuses a path where [`Book::compact`] would replace anything but its own kind of file.
    pub fn check_replaceable(variant: Variant, path: &Path) -> Result<()> {
        let Some(bytes) = store::read_if_there(path)? else { return Ok(()) };
        match unseal::<(Proved, Vec<Range<usize>>)>(&variant.name(), &bytes, path)? {
            Some(((_, parts), rest)) if parts.last().is_some_and(|it| it.end == rest.len()) => {
                Ok(())
            }
            _ => Err(Error::input(t!("compact-exists-not-compact", path = path.display()))),
        }
    }
}

fn damaged_in_program() -> Error {
    Error::failed(t!("strategy-embedded-program-damaged"))
}
