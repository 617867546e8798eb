//! `--anonymous`, and the key that says whose each pseudonym is.

use std::path::{Path, PathBuf};

use manilha_arena::{RunMatches, TournamentRun};
use manilha_core::{Error, Result, Rng, random_seed, t};
use manilha_report::inert;
use manilha_store::files::{self, WriterLock};

use crate::Lab;

const MAX_BYTES: u64 = 1 << 20;
const HEADINGS: [&str; 2] = ["pseudonym", "player"];
const ANIMALS: [&str; 16] = [
    "arara",
    "boto",
    "capivara",
    "cutia",
    "ema",
    "jabuti",
    "jaguatirica",
    "mico",
    "paca",
    "pirarucu",
    "quati",
    "sagui",
    "seriema",
    "tatu",
    "tucano",
    "tuiuiu",
];

/// The `--anonymous` flag, for a command that shows a run to flatten into its arguments.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Anonymous {
    /// Show pseudonyms, and nothing that a bot wrote. This CSV file, which is made or extended, says who is who
    #[arg(long = "anonymous", value_name = "KEY")]
    pub key: Option<PathBuf>,
}

impl Anonymous {
    /// Refuses a file that is no key, before any work is done.
    pub fn check(&self) -> Result<()> {
        self.key.as_deref().map_or(Ok(()), |path| Pseudonyms::read(path).map(drop))
    }

    /// Refuses a folder for anonymous pages that holds anything, since earlier pages or the key would be published too.
    pub fn check_folder(&self, folder: &Path) -> Result<()> {
        let is_used = std::fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some());
        match self.key.is_some() && is_used {
            true => Err(Error::input(t!("anonymous-folder", folder))),
            false => Ok(()),
        }
    }

    /// The matches of the run in `file`. Only an anonymous copy takes reading them all.
    pub fn matches(&self, file: &Path, lab: &Lab<'_>) -> Result<RunMatches> {
        match self.key {
            Some(_) => self.apply(lab.open(file)?, lab).map(TournamentRun::into_matches),
            None => RunMatches::open(lab.games, file, lab.context),
        }
    }

    /// The run, or with the flag its anonymous copy.
    pub fn apply(&self, run: TournamentRun, lab: &Lab<'_>) -> Result<TournamentRun> {
        let Some(path) = &self.key else { return Ok(run) };
        let _lock = WriterLock::take(path)?;
        let (mut key, copy) = (Pseudonyms::read(path)?, lab.scratch_file("anonymous.sqlite")?);
        let (known, mut rng) = (key.rows.len(), Rng::new(random_seed()));
        run.write_anonymous(&copy, &mut |name| key.pseudonym(name, &mut rng))?;
        let run = lab.open(&copy)?;
        let is_shared =
            |name: &&String| run.players().iter().filter(|other| other == name).count() > 1;
        if let Some(pseudonym) = run.players().iter().find(is_shared) {
            return Err(Error::input(t!("key-twice", pseudonym)).at(path.display()));
        }
        if key.rows.len() > known {
            key.write(path)?;
            lab.note(t!("key-written", path));
        }
        Ok(run)
    }
}

/// A CSV file, which the teacher may edit: to choose a pseudonym, or to add a column.
pub struct Pseudonyms {
    headings: Vec<String>,
    /// Each begins with a pseudonym and a player.
    rows: Vec<Vec<String>>,
}

impl Pseudonyms {
    fn read(path: &Path) -> Result<Self> {
        let text =
            if path.exists() { files::read_text(path, MAX_BYTES)? } else { HEADINGS.join(",") };
        Self::parse(&text).map_err(|error| error.at(path.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let read = |delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
            let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
            let mut rows = records.map(|record| Vec::from_iter(record.iter().map(str::to_owned)));
            let is_ours =
                |row: &Vec<String>| row.iter().take(2).map(|it| it.to_lowercase()).eq(HEADINGS);
            let headings = rows.next().filter(is_ours)?;
            Some(Self {
                headings,
                rows: rows.filter(|row| row.iter().any(|it| !it.is_empty())).collect(),
            })
        };
        let key =
            b",;\t".iter().copied().find_map(read).ok_or_else(|| Error::input(t!("not-a-key")))?;
        match key.rows.iter().find(|row| row.len() < 2 || row[..2].iter().any(String::is_empty)) {
            Some(row) => Err(Error::input(t!("key-half-row", row = row.join(",")))),
            None => Ok(key),
        }
    }

    /// A new one is drawn at random, so that it tells nothing of the name.
    fn pseudonym(&mut self, name: &str, rng: &mut Rng) -> String {
        let name = inert(name.trim());
        if let Some(row) = self.rows.iter().find(|row| row[1] == name) {
            return row[0].clone();
        }
        loop {
            let number = 10 + rng.below(90 + self.rows.len());
            let drawn = format!("{}-{number}", ANIMALS[rng.below(ANIMALS.len())]);
            if self.rows.iter().all(|row| row[0] != drawn) {
                self.rows.push(vec![drawn.clone(), name]);
                return drawn;
            }
        }
    }

    fn write(&self, path: &Path) -> Result<()> {
        // The mark tells a spreadsheet that the names are in UTF-8.
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer("\u{feff}".as_bytes().to_vec());
        let failed =
            |error: &dyn std::error::Error| Error::failed(error.to_string()).at(path.display());
        for row in std::iter::once(&self.headings).chain(&self.rows) {
            writer.write_record(row).map_err(|error| failed(&error))?;
        }
        files::write_atomically(path, &writer.into_inner().map_err(|error| failed(&error))?)
    }
}
