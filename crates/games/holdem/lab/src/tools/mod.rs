//! The commands under `manilha holdem`.

mod advise;
mod equity;
mod exploitability;
mod export;
pub(crate) mod filters;
mod replay;
mod review;
mod solve;
mod stats;
mod strength;
mod train;

use std::path::PathBuf;

use manilha_core::{Error, Result, ToText, t};
use manilha_holdem::cards::{Board, Card, CardError, CardSet};
use manilha_holdem::history::{self, Found, Recorded, Summary};
use manilha_lab::{Lab, Tool};

pub(crate) fn all() -> Vec<Tool> {
    vec![
        Tool::of::<replay::Replay>(),
        Tool::of::<stats::Stats>(),
        Tool::of::<export::Export>(),
        Tool::of::<strength::Strength>(),
        Tool::of::<equity::Equity>(),
        Tool::of::<advise::Advise>(),
        Tool::of::<solve::Solve>(),
        Tool::of::<review::Review>(),
        Tool::of::<exploitability::Exploitability>(),
        Tool::of::<train::Train>(),
    ]
}

#[derive(clap::Args)]
struct Jobs {
    /// How many threads to use, which changes nothing in the result [default: one a core]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    fn pool(&self) -> Result<rayon::ThreadPool> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        threads.build().map_err(|error| Error::failed(error.to_string()))
    }
}

/// Gives `each` the hands that load, and warns of the others.
fn read_histories(
    paths: &[PathBuf],
    lab: &Lab,
    mut each: impl FnMut(&Found<'_>, &Recorded) -> Result<()>,
) -> Result<Summary> {
    history::read(paths, |found| {
        found.complaint().inspect(|complaint| lab.warn(complaint));
        found.hand.as_ref().map_or(Ok(()), |hand| each(&found, hand))
    })
}

/// Says how many hands loaded. With none, the command has failed.
fn conclude(summary: Summary, lab: &Lab) -> Result<()> {
    match summary {
        Summary { hands: 0, unfinished: 0, skipped: 0, .. } => Err(Error::input(t!("no-history"))),
        Summary { hands: 0, unfinished: 0, .. } => Err(Error::input(summary.to_text())),
        _ => {
            lab.note(summary.to_text());
            Ok(())
        }
    }
}

fn bad_input(error: impl ToText) -> Error {
    Error::input(error.to_text())
}

fn read_board(text: &str) -> Result<Board> {
    text.parse().map_err(|error: CardError| bad_input(error).at("--board"))
}

/// The cards as a set. One that is named twice is refused.
fn distinct(cards: impl IntoIterator<Item = Card>) -> Result<CardSet> {
    let mut seen = CardSet::EMPTY;
    cards.into_iter().try_for_each(|card| seen.add_new(card)).map_err(bad_input)?;
    Ok(seen)
}

fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::failed(error.to_string()))
}

/// Standard output in large pieces: a write for each hand would cost more than the hand.
struct Output<'a> {
    lab: &'a Lab<'a>,
    pending: String,
}

impl<'a> Output<'a> {
    fn new(lab: &'a Lab<'a>) -> Output<'a> {
        Output { lab, pending: String::new() }
    }

    fn line(&mut self, text: &str) -> Result<()> {
        self.pending.extend([text, "\n"]);
        if self.pending.len() < 1 << 15 { Ok(()) } else { self.flush() }
    }

    fn flush(&mut self) -> Result<()> {
        let printed = self.pending.strip_suffix('\n').map_or(Ok(()), |text| self.lab.print(text));
        self.pending.clear();
        printed
    }
}
