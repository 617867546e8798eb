//! What every command has at hand, and what a game's tools and its study see of it.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use manilha_arena::{Control, Games, Reporter, Tournament, TournamentRun};
use manilha_core::figure::Page;
use manilha_core::lab::{Format, Lab, Progress, Run, Trial};
use manilha_core::{Context, Error, Result, files};
use tempfile::TempDir;

use crate::console::Console;
use crate::interrupt;

pub struct Bench<'a> {
    pub games: &'a Games,
    pub context: &'a Context,
    pub console: &'a Console,
    pub json: bool,
    pub jobs: Option<usize>,
    /// Where a study keeps its runs.
    study: Option<PathBuf>,
    /// The folders of runs that are not kept, which go when the command ends.
    scratch: Mutex<Vec<TempDir>>,
}

impl<'a> Bench<'a> {
    pub fn new(games: &'a Games, context: &'a Context, console: &'a Console, json: bool) -> Self {
        Self { games, context, console, json, jobs: None, study: None, scratch: Mutex::default() }
    }

    pub fn for_study(&self, folder: &Path, jobs: Option<usize>) -> Self {
        Self {
            study: Some(folder.to_owned()),
            jobs,
            ..Self::new(self.games, self.context, self.console, self.json)
        }
    }

    pub fn as_lab(&self) -> &(dyn Lab + 'a) {
        self
    }

    pub fn open(&self, path: &Path) -> Result<TournamentRun> {
        TournamentRun::open(self.games, path, self.context)
    }

    /// Runs `play` until it ends or the user interrupts it.
    pub fn controlled<T>(&self, jobs: Option<usize>, play: impl FnOnce(Control<'_>) -> T) -> T {
        interrupt::watch(|interrupt| play(Control { jobs, interrupt, reporter: self.console }))
    }

    fn prepare(&self, trial: &Trial, out: Option<&Path>) -> Result<Tournament> {
        Tournament::prepare(self.games, trial.into(), out, self.context, self.console)
    }

    fn file_for(&self, trial: &Trial) -> Result<PathBuf> {
        let Some(study) = &self.study else {
            let folder =
                TempDir::new().map_err(Error::io("create a folder in", &std::env::temp_dir()))?;
            let path = folder.path().join("run.sqlite");
            self.scratch.lock().unwrap_or_else(std::sync::PoisonError::into_inner).push(folder);
            return Ok(path);
        };
        // The players' data is part of the name, so that a run is never taken for one with other data.
        let identity = format!("{trial:?} {:?}", self.prepare(trial, None)?.settings().players);
        Ok(study.join(format!("{}.sqlite", &files::hash_bytes(identity.as_bytes())[..16])))
    }
}

impl Lab for Bench<'_> {
    fn context(&self) -> &Context {
        self.context
    }

    fn tournament(&self, trial: &Trial) -> Result<Box<dyn Run>> {
        let path = self.file_for(trial)?;
        let run = self.controlled(self.jobs, |control| {
            if path.exists() {
                Tournament::resume(self.games, &path, self.context, control)
            } else {
                self.prepare(trial, Some(&path))?.play(control)
            }
        });
        Ok(Box::new(run?))
    }

    fn open_run(&self, path: &Path) -> Result<Box<dyn Run>> {
        Ok(Box::new(self.open(path)?))
    }

    fn progress(&self, label: &str, total: u64) -> Box<dyn Progress> {
        self.console.bar(label, total)
    }

    fn note(&self, message: &str) {
        self.console.note(message);
    }

    fn warn(&self, message: &str) {
        self.console.warn(message);
    }

    fn wants_json(&self) -> bool {
        self.json
    }

    fn print(&self, text: &str) -> Result<()> {
        self.console.print(text)
    }

    fn render(&self, page: &Page, format: Format) -> Result<String> {
        manilha_report::render(page, format)
    }
}
