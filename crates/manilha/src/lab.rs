//! What every command has at hand, and what a game's tools and its study see of it.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use manilha_arena::{Control, Games, Reporter, Settings, Tournament, TournamentRun};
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

    fn file_for(&self, trial: &Trial, settings: &Settings) -> Result<PathBuf> {
        let Some(study) = &self.study else {
            let folder =
                TempDir::new().map_err(Error::io("create a folder in", &std::env::temp_dir()))?;
            let path = folder.path().join("run.sqlite");
            self.scratch.lock().unwrap_or_else(std::sync::PoisonError::into_inner).push(folder);
            return Ok(path);
        };
        // The players' data is part of the name, so that a run is never taken for one with other data.
        let identity = format!("{trial:?} {:?}", settings.players);
        Ok(study.join(format!("{}.sqlite", &files::hash_bytes(identity.as_bytes())[..16])))
    }
}

impl Lab for Bench<'_> {
    fn context(&self) -> &Context {
        self.context
    }

    fn tournament(&self, trial: &Trial) -> Result<Box<dyn Run>> {
        let ready =
            Tournament::prepare(self.games, trial.into(), None, self.context, self.console)?;
        let path = self.file_for(trial, ready.settings())?;
        Ok(Box::new(self.controlled(self.jobs, |control| ready.play_into(&path, control))?))
    }

    fn player(&self, game: &str, rules: &[(String, String)], spec: &str) -> Result<Box<dyn Any>> {
        let rulebook = self.games.find(game)?.with_rules(rules)?;
        manilha_arena::blueprint(&*rulebook, spec, self.context, self.console)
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

    fn read_line(&self) -> Result<Option<String>> {
        self.console.read_line()
    }

    fn render(&self, page: &Page, format: Format) -> Result<String> {
        manilha_report::render(page, format)
    }
}
