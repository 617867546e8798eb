//! What a game's tools and its study can ask of the rest of Manilha.

mod run;
mod tool;

use std::any::Any;
use std::path::Path;

use serde::Serialize;

pub use self::run::{Results, RoleStanding, Run, Standing, Trial};
pub use self::tool::{RuleFlags, Tool, ToolArguments};
use crate::figure::{Figure, Page};
use crate::{Blueprint, Context, Error, Game, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Terminal,
    /// The page's first table.
    Csv,
    /// One self-contained page.
    Html,
}

pub trait Lab: Sync {
    fn context(&self) -> &Context;

    /// Plays a tournament on every core, with progress. In a study it is saved, and is not played twice.
    fn tournament(&self, trial: &Trial) -> Result<Box<dyn Run>>;

    fn open_run(&self, path: &Path) -> Result<Box<dyn Run>>;

    /// What [`blueprint`](#method.blueprint) gives, with its type erased.
    fn player(&self, game: &str, rules: &[(String, String)], spec: &str) -> Result<Box<dyn Any>>;

    /// A progress bar on standard error, gone when it is dropped.
    fn progress(&self, label: &str, total: u64) -> Box<dyn Progress>;

    /// A line on standard error about work that goes on.
    fn note(&self, message: &str);

    /// A warning on standard error.
    fn warn(&self, message: &str);

    /// Whether `--json` was given.
    fn wants_json(&self) -> bool;

    /// Writes `text` and a newline to standard output.
    fn print(&self, text: &str) -> Result<()>;

    /// A line that the user types, trimmed; nothing once the input has ended.
    fn read_line(&self) -> Result<Option<String>>;

    fn render(&self, page: &Page, format: Format) -> Result<String>;
}

impl dyn Lab + '_ {
    /// The built-in agent or the one outside bot that `spec` names, for a tool to seat as it likes.
    pub fn blueprint<G: Game>(
        &self,
        rules: &[(String, String)],
        spec: &str,
    ) -> Result<Blueprint<G>> {
        let player = self.player(G::INFO.name, rules, spec)?.downcast();
        let replaced =
            || Error::failed(format!("another game has taken the name {}", G::INFO.name));
        player.map(|blueprint| *blueprint).map_err(|_| replaced())
    }

    /// A line of a dialogue with the user. With `--json`, standard output is kept for the result.
    pub fn say(&self, text: &str) -> Result<()> {
        if self.wants_json() {
            self.note(text);
            return Ok(());
        }
        self.print(text)
    }

    /// Prints one line of JSON.
    pub fn print_json(&self, value: &impl Serialize) -> Result<()> {
        self.print(&serde_json::to_string(value).map_err(|error| Error::failed(error.to_string()))?)
    }

    /// Prints a result: `json` with `--json`, and otherwise `figures`.
    pub fn show(&self, json: &impl Serialize, figures: impl FnOnce() -> Vec<Figure>) -> Result<()> {
        if self.wants_json() {
            return self.print_json(json);
        }
        let mut page = Page::default();
        page.add("", figures());
        self.print(self.render(&page, Format::Terminal)?.trim_end())
    }
}

pub trait Progress: Send + Sync {
    fn advance(&self, steps: u64);
    fn say(&self, message: &str);
}
