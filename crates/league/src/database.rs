//! `league.sqlite`. A change is on the disk when its transaction ends, and readers never wait for a writer.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use manilha_core::{Error, Result, t};
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::seal;

pub const FILE: &str = "league.sqlite";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MNLG");
const FORMAT: i32 = 2;
/// The format without a [`seal`], which it gets with its next change.
const UNSEALED: i32 = 1;
/// An anchor is a player without a link, and has one version. Times are seconds since 1970.
const SCHEMA: &str = "
    CREATE TABLE league (
        settings TEXT NOT NULL, teacher_token TEXT NOT NULL, created INTEGER NOT NULL, deadline INTEGER,
        is_closed INTEGER NOT NULL DEFAULT 0, final_standings TEXT, revision INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE players (
        id INTEGER PRIMARY KEY, player TEXT NOT NULL UNIQUE, student TEXT, token TEXT UNIQUE);
    CREATE TABLE versions (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL,
        spec TEXT NOT NULL, hash TEXT NOT NULL, bytes INTEGER NOT NULL, status TEXT NOT NULL,
        seconds_a_match REAL NOT NULL DEFAULT 0, verdict TEXT, UNIQUE (player, number));
    CREATE INDEX versions_by_status ON versions (status, player);
    CREATE VIEW current AS
        SELECT player, max(id) AS version FROM versions WHERE status IN ('ready', 'faulty') GROUP BY player;
    CREATE TABLE rounds (
        id INTEGER PRIMARY KEY, time INTEGER NOT NULL, file TEXT UNIQUE,
        first INTEGER NOT NULL, second INTEGER NOT NULL,
        wins INTEGER NOT NULL, draws INTEGER NOT NULL, losses INTEGER NOT NULL,
        score REAL NOT NULL, weight REAL NOT NULL, fingerprint TEXT);
    CREATE INDEX rounds_by_first ON rounds (first);
    CREATE INDEX rounds_by_second ON rounds (second);
    CREATE TABLE faults (round INTEGER NOT NULL, version INTEGER NOT NULL, fault TEXT NOT NULL);
    CREATE INDEX faults_by_version ON faults (version);
    CREATE TABLE ratings (
        version INTEGER NOT NULL, hour INTEGER NOT NULL, time INTEGER NOT NULL,
        rating REAL NOT NULL, low REAL NOT NULL, high REAL NOT NULL, PRIMARY KEY (version, hour));";
const MAX_IDLE_CONNECTIONS: usize = 16;

pub struct Database {
    path: PathBuf,
    idle: Mutex<Vec<Connection>>,
    /// This process's writers queue here; SQLite would have them sleep and try again.
    writer: Mutex<()>,
}

/// A transaction.
pub struct Sql<'a> {
    connection: &'a Connection,
    path: &'a Path,
}

impl Database {
    fn at(folder: &Path) -> Result<Self> {
        let path = std::path::absolute(folder.join(FILE)).map_err(Error::unreadable(folder))?;
        Ok(Self { path, idle: Mutex::default(), writer: Mutex::default() })
    }

    pub fn create(folder: &Path) -> Result<Self> {
        let database = Self::at(folder)?;
        let header = format!(
            "PRAGMA journal_mode = WAL; BEGIN; PRAGMA application_id = {APPLICATION_ID};
             PRAGMA user_version = {UNSEALED}; {SCHEMA} COMMIT;"
        );
        let made = Connection::open(&database.path).and_then(|new| new.execute_batch(&header));
        made.map_err(|error| explain(&database.path, error))?;
        Ok(database)
    }

    pub fn open(folder: &Path) -> Result<Self> {
        let database = Self::at(folder)?;
        database.read(|sql| {
            let (query, path) =
                ("SELECT * FROM pragma_application_id, pragma_user_version", sql.path);
            match sql.row(query, [], |row| row.try_into())? {
                (APPLICATION_ID, format @ (UNSEALED | FORMAT)) => sql.check(format),
                (APPLICATION_ID, found) if found > FORMAT => {
                    Err(Error::input(t!("newer-format", path, found, newest = FORMAT)))
                }
                _ => Err(Error::input(t!("not-a-league", folder))),
            }
        })?;
        Ok(database)
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.busy_timeout(Duration::from_secs(30))?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        seal::equip(&connection)?;
        Ok(connection)
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Sql<'_>) -> Result<T>,
    ) -> Result<T> {
        let failed = |error| explain(&self.path, error);
        let idle = lock(&self.idle).pop();
        let mut connection = idle.map_or_else(|| self.connect(), Ok).map_err(failed)?;
        let transaction = connection.transaction_with_behavior(behavior).map_err(failed)?;
        let result = work(&Sql { connection: &transaction, path: &self.path })
            .and_then(|value| transaction.commit().map(|()| value).map_err(failed));
        let mut idle = lock(&self.idle);
        if idle.len() < MAX_IDLE_CONNECTIONS {
            idle.push(connection);
        }
        result
    }

    /// `work` sees the league as it was at one moment.
    pub fn read<T>(&self, work: impl FnOnce(&Sql<'_>) -> Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Makes all of `work`'s changes or none, and raises the revision.
    pub fn write<T>(&self, work: impl FnOnce(&Sql<'_>) -> Result<T>) -> Result<T> {
        let _turn = lock(&self.writer);
        self.transact(TransactionBehavior::Immediate, |sql| {
            sql.upgrade().map_err(|error| explain(sql.path, error))?;
            sql.execute("UPDATE league SET revision = revision + 1", [])?;
            work(sql)
        })
    }

    /// Grows with every change, by this process or another.
    pub fn revision(&self) -> Result<i64> {
        self.read(|sql| sql.row("SELECT revision FROM league", [], |row| row.get(0)))
    }
}

impl Sql<'_> {
    /// Refuses a file whose pages, indexes or rows have been harmed.
    fn check(&self, format: i32) -> Result<()> {
        let is_sealed = || seal::holds(self.connection).map_err(|error| explain(self.path, error));
        let verdict: String = self.row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        match verdict == "ok" && (format == UNSEALED || is_sealed()?) {
            true => Ok(()),
            false => Err(Error::input(t!("damaged", path = self.path, error = t!("fails-checks")))),
        }
    }

    fn upgrade(&self) -> rusqlite::Result<()> {
        let format: i32 =
            self.connection.pragma_query_value(None, "user_version", |it| it.get(0))?;
        if format == UNSEALED {
            seal::add(self.connection)?;
            self.connection.pragma_update(None, "user_version", FORMAT)?;
        }
        Ok(())
    }

    pub fn execute(&self, statement: &str, values: impl Params) -> Result<()> {
        let done = self.connection.prepare_cached(statement).and_then(|mut it| it.execute(values));
        done.map(drop).map_err(|error| explain(self.path, error))
    }

    /// Gives the new row's id.
    pub fn insert(&self, statement: &str, values: impl Params) -> Result<i64> {
        self.execute(statement, values).map(|()| self.connection.last_insert_rowid())
    }

    pub fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let statement = self.connection.prepare_cached(query);
        let rows = statement.and_then(|mut it| it.query_map(values, read)?.collect());
        rows.map_err(|error| explain(self.path, error))
    }

    /// The row that a sound file must have.
    pub fn row<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let missing = || explain(self.path, rusqlite::Error::QueryReturnedNoRows);
        self.rows(query, values, read)?.pop().ok_or_else(missing)
    }
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::failed(error.to_string()))
}

/// A column of JSON, where SQL's null is JSON's.
pub fn json_at<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str_or_null()?.unwrap_or("null")).map_err(
        |error| {
            rusqlite::Error::FromSqlConversionFailure(
                column,
                rusqlite::types::Type::Text,
                error.into(),
            )
        },
    )
}

fn explain(path: &Path, error: rusqlite::Error) -> Error {
    match error.sqlite_error_code() {
        None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
            Error::input(t!("damaged", path, error))
        }
        _ => Error::failed(t!("cannot-use", path, error)),
    }
}

/// One thread's panic must not stop the league.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
