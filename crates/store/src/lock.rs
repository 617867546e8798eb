//! One writer at a time for a file, with or without the file system's locks.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use manilha_core::{Error, Result, t};

use crate::files::make_folder_of;

/// How often a writer that has no lock shows that it is alive.
const BEAT: Duration = Duration::from_millis(100);
/// A writer that misses this many beats is taken to be dead.
const MISSED_BEATS: u32 = 20;
/// How many beats to wait for a lock that is held.
const PATIENT_BEATS: u32 = 5;

/// Keeps a second writer from a file while it lives.
///
/// It is a file of its own, since the other may be replaced or have a database's locks.
pub struct WriterLock {
    path: PathBuf,
    _held: File,
    heartbeat: Option<(Sender<()>, JoinHandle<()>)>,
}

impl WriterLock {
    /// `file` need not exist yet.
    pub fn take(file: &Path) -> Result<Self> {
        Self::take_with(file, File::try_lock)
    }

    fn take_with(file: &Path, try_lock: fn(&File) -> Result<(), TryLockError>) -> Result<Self> {
        let mut path = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned()).into_os_string();
        path.push("-lock");
        let path = PathBuf::from(path);
        let create = || make_folder_of(file).and_then(|_| File::create_new(&path));
        let (held, is_new) = match create() {
            Ok(held) => (Ok(held), true),
            Err(_) => (File::options().create(true).append(true).open(&path), false),
        };
        let held = held.map_err(Error::io("write", file))?;
        let heartbeat = match lock_soon(&held, try_lock) {
            Ok(()) => None,
            Err(TryLockError::Error(_)) if is_new || !is_beating(&path) => Some(beat(path.clone())),
            Err(_) => {
                return Err(Error::failed(t!("being-written", file)));
            }
        };
        Ok(Self { path, _held: held, heartbeat })
    }
}

/// A killed writer's lock outlives it for a moment in any program that it was just starting.
fn lock_soon(
    file: &File,
    try_lock: fn(&File) -> Result<(), TryLockError>,
) -> Result<(), TryLockError> {
    for _ in 0..PATIENT_BEATS {
        match try_lock(file) {
            Err(TryLockError::WouldBlock) => thread::sleep(BEAT),
            settled => return settled,
        }
    }
    try_lock(file)
}

/// Keeps changing the file until the sender is dropped. A killed writer's file stands still.
fn beat(path: PathBuf) -> (Sender<()>, JoinHandle<()>) {
    let (alive, dropped) = channel();
    let thread = thread::spawn(move || {
        for count in 0_u64.. {
            let _ = fs::write(&path, format!("{} {count}", std::process::id()));
            if dropped.recv_timeout(BEAT) != Err(RecvTimeoutError::Timeout) {
                break;
            }
        }
    });
    (alive, thread)
}

fn is_beating(path: &Path) -> bool {
    let first = fs::read(path).ok();
    (0..MISSED_BEATS).any(|_| {
        thread::sleep(BEAT);
        fs::read(path).ok() != first
    })
}

impl Drop for WriterLock {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.heartbeat.take() {
            drop(alive);
            let _ = thread.join();
        }
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::files::write_atomically;

    fn no_locks(_: &File) -> Result<(), TryLockError> {
        Err(TryLockError::Error(std::io::ErrorKind::Unsupported.into()))
    }

    #[test]
    fn a_lock_that_is_about_to_be_let_go_is_waited_for() {
        static TRIES: AtomicU32 = AtomicU32::new(0);
        let busy_at_first = |file: &File| match TRIES.fetch_add(1, Ordering::Relaxed) {
            0 => Err(TryLockError::WouldBlock),
            _ => file.try_lock(),
        };
        let folder = tempfile::tempdir().unwrap();
        assert!(WriterLock::take_with(&folder.path().join("run"), busy_at_first).is_ok());
    }

    #[test]
    fn a_file_has_one_writer_at_a_time_even_where_there_are_no_locks() {
        for try_lock in [File::try_lock, no_locks] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("new/model.json");
            let take = || WriterLock::take_with(&path, try_lock);
            let first = take().unwrap();
            write_atomically(&path, b"{}").unwrap();
            assert!(take().is_err_and(|error| error.to_string().contains("another")));
            drop(first);
            fs::write(folder.path().join("new/model.json-lock"), "left by a kill").unwrap();
            drop(take().unwrap());
            assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
        }
    }
}
