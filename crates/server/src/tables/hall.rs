//! Every table that the site knows, and how long it keeps them.

use std::collections::HashMap;
use std::fs;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use manilha_core::{Error, Result};

use super::journal::Charter;
use super::room::Room;
use super::space::{Place, Space};
use crate::rate::Rate;
use crate::reply::{Refusal, Reply};
use crate::{guard, lock};

const MAX_STORED: usize = 5000;
/// An open page asks more often than this, so a table idle for this long has nobody at it.
const DESERTED: Duration = Duration::from_secs(60);
const KEPT_IN_MEMORY: Duration = Duration::from_secs(600);
const KEPT_ON_DISK: Duration = Duration::from_secs(7 * 24 * 3600);

pub struct Hall {
    folder: PathBuf,
    /// By invitation, of which every table has one.
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    /// By token, the table's invitation.
    tokens: Mutex<HashMap<String, String>>,
    space: Space,
    pub openings: Rate<IpAddr>,
    pub moves: Rate<String>,
}

impl Hall {
    /// Finds the tables of earlier days, and says which of them cannot be read.
    pub fn open(folder: PathBuf) -> Result<(Self, Vec<String>)> {
        fs::create_dir_all(&folder).map_err(Error::io("create", &folder))?;
        // The files hold tokens and seeds, which the computer's other users must not read.
        #[cfg(unix)]
        fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .map_err(Error::io("protect", &folder))?;
        let entries = fs::read_dir(&folder).map_err(Error::io("read", &folder))?;
        let hall = Self {
            folder,
            rooms: Mutex::default(),
            tokens: Mutex::default(),
            space: Space::default(),
            openings: Rate::new("new tables", 1, 60),
            moves: Rate::new("moves", 50, 200),
        };
        let mut warnings = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            if path.extension().is_none_or(|extension| extension != "jsonl") {
                continue;
            }
            let visited = path.metadata().and_then(|file| file.modified());
            match Charter::read(&path) {
                Ok(charter) => _ = hall.enter(path, charter, visited.unwrap_or(SystemTime::now())),
                Err(error) => warnings.push(format!("{error}, so that table is left out")),
            }
        }
        Ok((hall, warnings))
    }

    fn enter(&self, path: PathBuf, charter: Charter, visited: SystemTime) -> Arc<Room> {
        let invitation = charter.invitation.clone();
        charter.passes.iter().for_each(|pass| self.honour(&pass.token, &invitation));
        let room = Arc::new(Room::new(path, charter, visited));
        lock(&self.rooms).insert(invitation, room.clone());
        room
    }

    pub fn add(&self, charter: Charter) -> Reply<Arc<Room>> {
        if lock(&self.rooms).len() >= MAX_STORED {
            let longest_idle = self.all().into_iter().max_by_key(|room| room.idle());
            let deserted = longest_idle.filter(|room| room.idle() > KEPT_IN_MEMORY);
            let full = || Refusal::too_many(&format!("the site is full, with {MAX_STORED} tables"));
            self.forget(&*deserted.ok_or_else(full)?);
        }
        let path = self.folder.join(format!("{}.jsonl", guard::token()?));
        charter.write(&path)?;
        Ok(self.enter(path, charter, SystemTime::now()))
    }

    pub fn honour(&self, token: &str, invitation: &str) {
        lock(&self.tokens).insert(token.to_owned(), invitation.to_owned());
    }

    pub fn invited(&self, invitation: &str) -> Reply<Arc<Room>> {
        let room = lock(&self.rooms).get(invitation).cloned();
        room.inspect(|room| room.visit()).ok_or_else(unknown)
    }

    /// A token's table, and which of its passes the token is.
    pub fn seated(&self, token: &str) -> Reply<(Arc<Room>, usize)> {
        let invitation = lock(&self.tokens).get(token).cloned();
        let room = self.invited(&invitation.ok_or_else(unknown)?)?;
        let pass = lock(&room.charter).passes.iter().position(|pass| pass.token == token);
        Ok((room, pass.ok_or_else(unknown)?))
    }

    pub(super) fn all(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).values().cloned().collect()
    }

    /// A place for one more match in memory, at the cost of any that are over or deserted.
    pub fn make_room(&self, memory: u64) -> Reply<Place> {
        self.space.take(memory).or_else(|_| {
            let can_go =
                |room: &&Arc<Room>| room.idle() > DESERTED || lock(&room.feed).outcomes.is_some();
            self.all().iter().filter(can_go).for_each(|room| room.put_away());
            self.space.take(memory)
        })
    }

    pub fn tidy(&self) {
        for room in self.all() {
            match room.idle() {
                idle if idle > KEPT_ON_DISK => self.forget(&room),
                idle if idle > KEPT_IN_MEMORY => room.put_away(),
                _ => {}
            }
        }
    }

    fn forget(&self, room: &Room) {
        let charter = lock(&room.charter).clone();
        lock(&self.rooms).remove(&charter.invitation);
        charter.passes.iter().for_each(|pass| _ = lock(&self.tokens).remove(&pass.token));
        // A file that stays is found, and tried again, at the next start.
        _ = fs::remove_file(&room.path);
    }
}

fn unknown() -> Refusal {
    Refusal::missing("there is no such table; one that nobody visits is kept for a week")
}
