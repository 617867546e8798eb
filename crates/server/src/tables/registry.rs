//! Every table that the site knows, and how long it keeps them.

use std::collections::HashMap;
use std::fs;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use manilha_core::{Error, Result, Text, t};
use manilha_league::secret;

use super::journal::{Pass, TableConfig};
use super::quota::{Quota, Reservation};
use super::session::Session;
use crate::lock;
use crate::rate::Rate;
use crate::reply::{Refusal, Reply};

const MAX_STORED: usize = 5000;
/// An open page asks more often than this, so a table idle for this long has nobody at it.
const DESERTED: Duration = Duration::from_secs(60);
const KEPT_IN_MEMORY: Duration = Duration::from_secs(600);
const KEPT_ON_DISK: Duration = Duration::from_secs(7 * 24 * 3600);

pub struct Registry {
    folder: PathBuf,
    /// By invitation, of which every table has one.
    sessions: Mutex<HashMap<String, Arc<Session>>>,
    /// By token, the table's invitation.
    tokens: Mutex<HashMap<String, String>>,
    quota: Quota,
    pub openings: Rate<IpAddr>,
    pub moves: Rate<String>,
}

impl Registry {
    /// Finds the tables of earlier days, and says which of them cannot be read.
    pub fn open(folder: PathBuf) -> Result<(Self, Vec<Text>)> {
        fs::create_dir_all(&folder).map_err(Error::io("create", &folder))?;
        // The files hold tokens and seeds, which the computer's other users must not read.
        #[cfg(unix)]
        fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(Error::io("protect", &folder))?;
        let entries = fs::read_dir(&folder).map_err(Error::io("read", &folder))?;
        let registry = Self {
            folder,
            sessions: Mutex::default(),
            tokens: Mutex::default(),
            quota: Quota::default(),
            openings: Rate::new(t!("rate-tables"), 1, 60),
            moves: Rate::new(t!("rate-moves"), 50, 200),
        };
        let mut warnings = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            if path.extension().is_none_or(|extension| extension != "jsonl") {
                continue;
            }
            let visited = path.metadata().and_then(|file| file.modified());
            match TableConfig::read(&path) {
                Ok(config) => {
                    _ = registry.enter(path, config, visited.unwrap_or(SystemTime::now()))
                }
                Err(error) => warnings.push(t!("table-left-out", error)),
            }
        }
        Ok((registry, warnings))
    }

    fn enter(&self, path: PathBuf, config: TableConfig, visited: SystemTime) -> Arc<Session> {
        let invitation = config.invitation.clone();
        config.passes.iter().for_each(|pass| self.add_token(&pass.token, &invitation));
        let session = Arc::new(Session::new(path, config, visited));
        lock(&self.sessions).insert(invitation, session.clone());
        session
    }

    pub fn add(&self, config: TableConfig) -> Reply<Arc<Session>> {
        if lock(&self.sessions).len() >= MAX_STORED {
            let longest_idle = self.all().into_iter().max_by_key(|session| session.idle());
            let deserted = longest_idle.filter(|session| session.idle() > KEPT_IN_MEMORY);
            let full = || Refusal::too_many(t!("full-of-tables", most = MAX_STORED));
            self.forget(&*deserted.ok_or_else(full)?);
        }
        let path = self.folder.join(format!("{}.jsonl", secret::token()?));
        config.write(&path)?;
        Ok(self.enter(path, config, SystemTime::now()))
    }

    pub fn add_token(&self, token: &str, invitation: &str) {
        lock(&self.tokens).insert(token.to_owned(), invitation.to_owned());
    }

    pub fn remove_token(&self, token: &str) {
        lock(&self.tokens).remove(token);
    }

    pub fn invited(&self, invitation: &str) -> Reply<Arc<Session>> {
        let session = lock(&self.sessions).get(invitation).cloned();
        session.inspect(|session| session.visit()).ok_or_else(unknown)
    }

    pub fn seated(&self, token: &str) -> Reply<(Arc<Session>, Pass)> {
        let invitation = lock(&self.tokens).get(token).cloned();
        let session = self.invited(&invitation.ok_or_else(unknown)?)?;
        let pass = lock(&session.config).pass(token)?.clone();
        Ok((session, pass))
    }

    pub(super) fn all(&self) -> Vec<Arc<Session>> {
        lock(&self.sessions).values().cloned().collect()
    }

    /// A place for one more match in memory, at the cost of any that are over or deserted.
    pub fn reserve(&self, memory: u64) -> Reply<Reservation> {
        self.quota.take(memory).or_else(|_| {
            let can_go = |session: &&Arc<Session>| {
                session.idle() > DESERTED || lock(&session.feed).ending.is_some()
            };
            self.all().iter().filter(can_go).for_each(|session| session.unload());
            self.quota.take(memory)
        })
    }

    pub fn tidy(&self) {
        for session in self.all() {
            match session.idle() {
                idle if idle > KEPT_ON_DISK => self.forget(&session),
                idle if idle > KEPT_IN_MEMORY => session.unload(),
                _ => {}
            }
        }
    }

    fn forget(&self, session: &Session) {
        let config = lock(&session.config).clone();
        lock(&self.sessions).remove(&config.invitation);
        config.passes.iter().for_each(|pass| self.remove_token(&pass.token));
        // A file that stays is found, and tried again, at the next start.
        _ = fs::remove_file(&session.path);
    }
}

fn unknown() -> Refusal {
    Refusal::missing(t!("no-table"))
}
