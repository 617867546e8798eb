//! The results file: one SQLite database with a run's settings and its blocks.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use manilha_core::{Error, Result, Text, t};
use manilha_store::files::{self, WriterLock};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, params};
use serde::de::DeserializeOwned;

use crate::Settings;
use crate::block::{Block, Records};
use crate::disk::{self, put_in_place, refuse_existing};

pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MNLH");
const FORMAT: i32 = 3;
const FIRST_SEALED_FORMAT: i32 = 3;
const SCHEMA: &str = "
    CREATE TABLE run (settings TEXT NOT NULL, checksum INTEGER NOT NULL);
    CREATE TABLE blocks (
        batch INTEGER NOT NULL, seating INTEGER NOT NULL,
        scores_checksum INTEGER NOT NULL, records_checksum INTEGER NOT NULL,
        scores BLOB NOT NULL, records BLOB NOT NULL,
        PRIMARY KEY (batch, seating));
    CREATE TABLE timings (player INTEGER PRIMARY KEY, seconds REAL NOT NULL, moves INTEGER NOT NULL);
    CREATE TABLE seal (has_faults INTEGER NOT NULL, checksum INTEGER NOT NULL);
    INSERT INTO seal VALUES (0, 0);";

/// How much of a block to load.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Scores,
    /// The scores, if the records pass their checksum too.
    Checked,
    Whole,
}

/// What the file holds besides its settings and blocks. Each commit seals it with a checksum.
#[derive(serde::Serialize)]
struct Contents {
    last_batch: Option<u64>,
    timings: Vec<(usize, f64, u64)>,
    may_have_faults: bool,
}

impl Contents {
    fn checksum(&self) -> Result<u32> {
        Ok(crc32fast::hash(&encode(self)?))
    }
}

pub struct Store {
    connection: Connection,
    path: PathBuf,
    lock: Option<WriterLock>,
    is_sealed: bool,
}

pub fn is_results_file(path: &Path) -> bool {
    Store::open(path).is_ok()
}

impl Store {
    /// Makes a new file, which appears only when `fill` has succeeded.
    pub fn create(
        path: &Path,
        settings: &Settings,
        fill: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<()> {
        refuse_existing(path)?;
        let _lock = WriterLock::take(path)?;
        let draft = files::draft_of(path)?.into_temp_path();
        let store = Self::connect(&draft, path)?;
        let json = serde_json::to_string(settings)
            .map_err(|error| Error::input(t!("bad-settings", error)))?;
        let header = format!(
            "BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {SCHEMA}"
        );
        store.sql(|db| db.execute_batch(&header))?;
        store.sql(|db| {
            db.execute(
                "INSERT INTO run VALUES (?, ?)",
                params![json, crc32fast::hash(json.as_bytes())],
            )
        })?;
        fill(&store)?;
        store.commit()?;
        drop(store);
        put_in_place(draft, path)
    }

    pub fn open(path: &Path) -> Result<(Self, Settings)> {
        if !fs::metadata(path).map_err(Error::unreadable(path))?.is_file() {
            return Err(not_a_run(path));
        }
        let mut store = Self::connect(path, path)?;
        let pragma =
            |name| store.sql(|db| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0)));
        if pragma("application_id")? != APPLICATION_ID {
            return Err(not_a_run(path));
        }
        let format = pragma("user_version")?;
        if format > FORMAT {
            return Err(Error::input(t!("newer-run", path, found = format, newest = FORMAT)));
        }
        store.is_sealed = format >= FIRST_SEALED_FORMAT;
        let (json, checksum): (String, u32) = store.sql(|db| {
            db.query_row("SELECT settings, checksum FROM run", [], |row| row.try_into())
        })?;
        if crc32fast::hash(json.as_bytes()) != checksum {
            return Err(store.damaged(t!("settings-checksum")));
        }
        let settings =
            serde_json::from_str(&json).map_err(|error| store.damaged(error.to_string()))?;
        Ok((store, settings))
    }

    fn connect(file: &Path, shown: &Path) -> Result<Self> {
        // Even a reader may have to roll back what a killed writer left half done.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // An absolute path is never taken for ":memory:" or a URI.
        let file = std::path::absolute(file).map_err(Error::unreadable(shown))?;
        let connection = disk::connect(&file, flags).map_err(|error| explain(shown, error))?;
        let store = Self { connection, path: shown.to_owned(), lock: None, is_sealed: true };
        store.sql(|db| db.busy_timeout(Duration::from_secs(30)))?;
        Ok(store)
    }

    pub fn become_writer(&mut self) -> Result<()> {
        self.lock = Some(WriterLock::take(&self.path)?);
        Ok(())
    }

    pub fn stop_writing(&mut self) {
        self.lock = None;
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn damaged(&self, cause: impl Into<Text>) -> Error {
        damaged(&self.path, cause)
    }

    fn sql<'a, T>(
        &'a self,
        query: impl FnOnce(&'a Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        query(&self.connection).map_err(|error| explain(&self.path, error))
    }

    fn begin(&self) -> Result<()> {
        if self.connection.is_autocommit() {
            self.sql(|db| db.execute_batch("BEGIN IMMEDIATE"))
        } else {
            Ok(())
        }
    }

    /// Makes everything saved so far safe.
    pub fn commit(&self) -> Result<()> {
        if self.connection.is_autocommit() {
            return Ok(());
        }
        if self.is_sealed {
            let checksum = self.read_contents()?.0.checksum()?;
            self.sql(|db| db.execute("UPDATE seal SET checksum = ?", [checksum]))?;
        }
        self.sql(|db| db.execute_batch("COMMIT"))
    }

    /// Adds a whole batch, which is safe after the next commit.
    pub fn save(&self, batch: u64, blocks: &[Block]) -> Result<()> {
        self.begin()?;
        for (seating, block) in blocks.iter().enumerate() {
            let (scores, records) = (encode(&block.scores)?, encode(&block.records)?);
            let checksums = [&scores, &records].map(|bytes| checksum(batch, seating, bytes));
            let row =
                params![batch as i64, seating as i64, checksums[0], checksums[1], scores, records];
            self.sql(|db| {
                db.prepare_cached("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)")?.execute(row)
            })?;
        }
        if self.is_sealed && blocks.iter().any(|block| !block.scores.faults.is_empty()) {
            self.sql(|db| db.prepare_cached("UPDATE seal SET has_faults = 1")?.execute([]))?;
        }
        Ok(())
    }

    /// The number of the last batch saved. Batches are saved in order, so all the run's earlier ones are there.
    pub fn last_batch(&self) -> Result<Option<u64>> {
        Ok(self.contents()?.last_batch)
    }

    /// Whether any block has a fault. Files of the first formats do not say.
    pub fn may_have_faults(&self) -> Result<bool> {
        Ok(self.contents()?.may_have_faults)
    }

    /// Each bot's index, seconds and moves.
    pub fn timings(&self) -> Result<Vec<(usize, f64, u64)>> {
        Ok(self.contents()?.timings)
    }

    fn contents(&self) -> Result<Contents> {
        // One transaction, since a writer may commit between two queries.
        let _reading = self.sql(Connection::unchecked_transaction)?;
        let (contents, seal) = self.read_contents()?;
        match seal {
            Some(seal) if seal != contents.checksum()? => Err(self.damaged(t!("seal-checksum"))),
            _ => Ok(contents),
        }
    }

    /// With the checksum of the last commit.
    fn read_contents(&self) -> Result<(Contents, Option<u32>)> {
        let last = "SELECT (SELECT max(batch) FROM blocks),
            (SELECT batch FROM blocks NOT INDEXED ORDER BY rowid DESC LIMIT 1)";
        let (by_index, by_table): (Option<i64>, Option<i64>) =
            self.sql(|db| db.query_row(last, [], |row| row.try_into()))?;
        if by_index != by_table {
            return Err(self.damaged(t!("bad-index")));
        }
        let timing = |row: &rusqlite::Row<'_>| {
            Ok((row.get::<_, u32>(0)? as usize, row.get(1)?, row.get::<_, i64>(2)? as u64))
        };
        let timings = self.sql(|db| {
            db.prepare("SELECT player, seconds, moves FROM timings")?
                .query_map([], timing)?
                .collect()
        })?;
        let seal = || {
            self.sql(|db| {
                db.query_row("SELECT has_faults, checksum FROM seal", [], |row| row.try_into())
            })
        };
        let (has_faults, seal) = self.is_sealed.then(seal).transpose()?.unzip();
        let (last_batch, may_have_faults) =
            (by_index.map(|batch| batch as u64), has_faults.unwrap_or(true));
        Ok((Contents { last_batch, timings, may_have_faults }, seal))
    }

    pub fn load(&self, batch: u64, seating: usize, part: Part) -> Result<Block> {
        let scores = self.column("scores", batch, seating, decode)?;
        let records = match part {
            Part::Scores => Records::default(),
            Part::Checked => {
                self.column("records", batch, seating, |_| Some(Records::default()))?
            }
            Part::Whole => self.column("records", batch, seating, decode)?,
        };
        Ok(Block { scores, records })
    }

    /// What `read` makes of a part of a block, once it has passed its checksum.
    fn column<T>(
        &self,
        name: &str,
        batch: u64,
        seating: usize,
        read: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<T> {
        let query =
            format!("SELECT {name}, {name}_checksum FROM blocks WHERE batch = ? AND seating = ?");
        let checked = |row: &rusqlite::Row<'_>| {
            let (bytes, stored): (_, u32) = (row.get_ref(0)?.as_blob()?, row.get(1)?);
            Ok((checksum(batch, seating, bytes) == stored).then(|| read(bytes)).flatten())
        };
        let key = [batch as i64, seating as i64];
        self.sql(|db| db.prepare_cached(&query)?.query_row(key, checked).optional())?
            .ok_or_else(|| self.damaged(t!("batch-missing", index = batch)))?
            .ok_or_else(|| self.damaged(t!("batch-checksum", batch)))
    }

    /// Adds to the time that a bot has taken over its moves.
    pub fn add_timing(&self, player: usize, seconds: f64, moves: u64) -> Result<()> {
        self.begin()?;
        let upsert = "INSERT INTO timings VALUES (?1, ?2, ?3)
            ON CONFLICT (player) DO UPDATE SET seconds = seconds + ?2, moves = moves + ?3";
        self.sql(|db| {
            db.prepare_cached(upsert)?
                .execute(params![player as i64, seconds, moves as i64])
                .map(drop)
        })
    }
}

fn encode(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    postcard::to_stdvec(value).map_err(|error| Error::failed(error.to_string()))
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// It covers the block's place too, so that a damaged index cannot pass one block off as another.
fn checksum(batch: u64, seating: usize, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for part in [&batch.to_le_bytes(), &(seating as u64).to_le_bytes(), bytes] {
        hasher.update(part);
    }
    hasher.finalize()
}

fn not_a_run(path: &Path) -> Error {
    Error::input(t!("not-a-run", path))
}

fn damaged(path: &Path, cause: impl Into<Text>) -> Error {
    Error::input(t!("damaged", path, cause = cause.into()))
}

fn explain(path: &Path, error: rusqlite::Error) -> Error {
    use ErrorCode::*;
    match error.sqlite_error_code() {
        Some(NotADatabase) => not_a_run(path),
        Some(
            DiskFull | SystemIoFailure | ReadOnly | CannotOpen | DatabaseBusy | PermissionDenied
            | ConstraintViolation,
        ) => Error::failed(t!("cannot-use", path, error)),
        _ => damaged(path, error.to_string()),
    }
}
