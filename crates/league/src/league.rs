//! A league's folder: making it, opening it, and its term.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use manilha_arena::{Control, Games, Request, Rulebook, spec_of};
use manilha_bots::{LimitFlags, Limits};
use manilha_core::{Context, Error, Info, Result, Scoring, t};
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::database::{self, Database, Sql, json_at, to_json};
use crate::roster::Student;
use crate::secret::token;
use crate::time::{self, Time};
use crate::{anchors, upload};

/// What `league new` is given.
pub struct Setup {
    pub game: String,
    pub rules: Vec<(String, String)>,
    pub limits: LimitFlags,
    pub students: Vec<Student>,
    /// Each `[NAME=]SPEC`.
    pub anchors: Vec<String>,
    pub deadline: Option<Time>,
}

/// What never changes in a league.
#[derive(Serialize, Deserialize)]
struct Settings {
    game: String,
    rules: Vec<(String, String)>,
    limits: LimitFlags,
}

pub struct League {
    pub(crate) folder: PathBuf,
    pub(crate) database: Database,
    pub(crate) games: Games,
    pub(crate) context: Context,
    pub(crate) rulebook: Arc<dyn Rulebook>,
    settings: Settings,
}

#[derive(Clone, Copy)]
pub struct Term {
    pub created: Time,
    pub deadline: Option<Time>,
    /// Whether the final has begun, after which nothing changes.
    pub is_closed: bool,
}

impl Term {
    pub(crate) fn read(sql: &Sql<'_>) -> Result<Self> {
        sql.row("SELECT created, deadline, is_closed FROM league", [], |row| {
            Ok(Self { created: row.get(0)?, deadline: row.get(1)?, is_closed: row.get(2)? })
        })
    }

    /// Fails if the versions are frozen at `time`.
    pub fn require_open(self, time: Time) -> Result<()> {
        self.require_no_final()?;
        match self.deadline.filter(|&deadline| time >= deadline) {
            Some(passed) => Err(Error::input(t!("deadline-passed", deadline = time::show(passed)))),
            None => Ok(()),
        }
    }

    pub(crate) fn require_no_final(self) -> Result<()> {
        if self.is_closed { Err(Error::input(t!("closed"))) } else { Ok(()) }
    }
}

/// No league is ever given a `cmd:`, so one that has it was made elsewhere, and would choose a program to start.
fn refuse_commands(sql: &Sql<'_>) -> Result<()> {
    let query = "SELECT p.player, v.spec FROM versions v JOIN players p ON p.id = v.player";
    for (player, spec) in sql.rows(query, [], |row| <(String, String)>::try_from(row))? {
        let is_command = |spec: &str| spec.starts_with("cmd:");
        if is_command(&spec) || spec_of(&format!("{player}={spec}")).is_ok_and(is_command) {
            return Err(Error::input(t!("holds-a-command", player)));
        }
    }
    Ok(())
}

pub fn is_league(folder: &Path) -> bool {
    folder.join(database::FILE).is_file()
}

impl League {
    /// Makes a league in a new or empty folder, and rates its anchors. The league appears whole or not at all.
    pub fn create(
        folder: &Path,
        setup: Setup,
        games: &Games,
        context: &Context,
        control: Control<'_>,
    ) -> Result<Self> {
        const DRAFT: &str = ".draft-";
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        if entries.any(|entry| !entry.file_name().to_string_lossy().starts_with(DRAFT)) {
            return Err(Error::input(t!("folder-in-use", folder)));
        }
        let is_new = !folder.exists();
        fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
        let build = || {
            // It holds the links and the students' code, which the computer's other users must not read.
            #[cfg(unix)]
            fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
                .map_err(Error::io("write", folder))?;
            let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(folder);
            let draft = draft.map_err(Error::io("write", folder))?;
            Self::fill(draft.path(), setup, games, context, control)?;
            for part in [anchors::FOLDER, database::FILE] {
                if draft.path().join(part).exists() {
                    upload::move_in(&draft.path().join(part), &folder.join(part))?;
                }
            }
            Self::open(folder, games, context)
        };
        build().inspect_err(|_| drop(is_new.then(|| fs::remove_dir(folder))))
    }

    fn fill(
        folder: &Path,
        setup: Setup,
        games: &Games,
        context: &Context,
        control: Control<'_>,
    ) -> Result<()> {
        let Setup { game, rules, mut limits, students, anchors, deadline } = setup;
        let info = games.find(&game)?.info();
        limits.allow_read = limits.resolve(&info)?.allow_read;
        let no_sandbox = std::mem::take(&mut limits.no_sandbox);
        let settings = to_json(&Settings { game: info.name.to_owned(), rules, limits })?;
        Database::create(folder)?.write(|sql| {
            sql.execute(
                "INSERT INTO league (settings, teacher_token, created, deadline) VALUES (?, ?, ?, ?)",
                params![settings, token()?, time::now(), deadline],
            )
        })?;
        let league = Self::open(folder, games, context)?.unconfined_if(no_sandbox);
        league.fix_anchors(&anchors, control)?;
        league.enrol(&students).map(drop)
    }

    pub fn open(folder: &Path, games: &Games, context: &Context) -> Result<Self> {
        if !is_league(folder) {
            return Err(Error::input(t!("not-a-league", folder)));
        }
        let database = Database::open(folder)?;
        let query = "SELECT settings FROM league";
        let mut settings: Settings =
            database.read(|sql| sql.row(query, [], |it| json_at(it, 0)))?;
        // A file alone cannot ask for that.
        settings.limits.no_sandbox = false;
        database.read(refuse_commands)?;
        let rulebook = games.find(&settings.game)?.with_rules(&settings.rules)?;
        let folder = folder.canonicalize().map_err(Error::unreadable(folder))?;
        let overlaps = |path: &&PathBuf| folder.starts_with(path) || path.starts_with(&folder);
        if let Some(path) = settings.limits.allow_read.iter().find(overlaps) {
            return Err(Error::input(t!("grant-exposes-league", path)));
        }
        let (games, context) = (games.clone(), context.clone());
        Ok(Self { folder, database, games, context, rulebook, settings })
    }

    /// With `no_sandbox`, this process runs the league's bots unconfined.
    #[must_use]
    pub fn unconfined_if(mut self, no_sandbox: bool) -> Self {
        self.settings.limits.no_sandbox = no_sandbox;
        self
    }

    /// Nobody has read the students' programs, so they run unconfined only if the user says so.
    pub(crate) fn require_confinement(&self) -> Result<()> {
        match manilha_bots::confinement() {
            Err(cause) if !self.settings.limits.no_sandbox => {
                Err(Error::input(t!("cannot-confine", cause)))
            }
            _ => Ok(()),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn info(&self) -> Info {
        self.rulebook.info()
    }

    /// The rules that were given.
    pub fn rules(&self) -> &[(String, String)] {
        &self.settings.rules
    }

    /// The side of each seat.
    pub fn sides(&self) -> Vec<usize> {
        self.rulebook.sides()
    }

    /// Whether a score is chips won, and not matches.
    pub fn in_chips(&self) -> bool {
        self.rulebook.scoring() != Scoring::Wins
    }

    pub fn limits(&self) -> Result<Limits> {
        self.settings.limits.resolve(&self.info())
    }

    /// The arena's request for the league's game, rules and clocks, without players.
    pub fn request(&self) -> Request {
        let Settings { game, rules, limits } = &self.settings;
        Request {
            game: game.clone(),
            rules: rules.clone(),
            limits: limits.clone(),
            base: self.folder.clone(),
            in_pairs: true,
            ..Request::default()
        }
    }

    pub fn term(&self) -> Result<Term> {
        self.database.read(Term::read)
    }

    pub fn set_deadline(&self, deadline: Option<Time>) -> Result<()> {
        self.database.write(|sql| {
            Term::read(sql)?.require_no_final()?;
            sql.execute("UPDATE league SET deadline = ?", [deadline])
        })
    }

    pub fn teacher_token(&self) -> Result<String> {
        self.database.read(|sql| sql.row("SELECT teacher_token FROM league", [], |row| row.get(0)))
    }

    /// Replaces the teacher's token. A server takes the new one when it starts.
    pub fn revoke_teacher(&self) -> Result<()> {
        self.database.write(|sql| sql.execute("UPDATE league SET teacher_token = ?", [token()?]))
    }
}
