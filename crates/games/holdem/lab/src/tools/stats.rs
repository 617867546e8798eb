use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::File;
use std::hash::BuildHasher;
use std::io::Read;
use std::path::{Path, PathBuf};

use manilha_core::figure::{Figure, Page};
use manilha_core::{Error, Measure, Result, Text, ToText, t};
use manilha_holdem::history::Summary;
use manilha_lab::{Lab, ToolArguments};
use manilha_report::Format;
use manilha_store::files;

use super::filters::FilterFlags;
use super::{Output, conclude, read_histories, to_json};
use crate::tracker::tables::{self, Layout};
use crate::tracker::{Account, Ledger, RunTracker};

/// Track each player's statistics, in all and by position
#[derive(clap::Parser)]
#[command(name = "stats")]
pub(super) struct Stats {
    /// Hand histories, folders of them, or results files of Hold'em runs; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Show only this player; may be repeated
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
    #[command(flatten)]
    filters: FilterFlags,
    /// Leave out players with fewer hands
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_hands: u64,
    /// The tables show this many players, those with the most hands; JSON and CSV have all
    #[arg(long, value_name = "N", default_value_t = 100)]
    top: usize,
    /// Show each percentage's interval in the tables; JSON and CSV always have them
    #[arg(long)]
    intervals: bool,
    /// Print CSV: a row for each player and position
    #[arg(long)]
    csv: bool,
    /// Also write the tables as a web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

impl ToolArguments for Stats {
    fn run(self, lab: &Lab) -> Result<()> {
        if self.csv && lab.json {
            return Err(Error::input(t!("stats-two-formats")));
        }
        let (ledger, summary) = self.count(lab)?;
        conclude(summary, lab)?;
        let accounts = self.choose(&ledger, summary)?;
        let notes = Self::notes(&ledger, &accounts);
        if lab.json || self.csv {
            notes.iter().for_each(|note| lab.note(note));
        }
        if let Some(path) = &self.html {
            let page = lab.render(&self.page(&accounts, summary, &notes), Format::Html)?;
            files::write_atomically(path, page.as_bytes())?;
            lab.note(t!("stats-wrote", path));
        }
        match (lab.json, self.csv) {
            (true, _) => print_json(&accounts, summary, ledger.filtered, lab),
            (_, true) => print_csv(&accounts, lab),
            _ => lab.print(
                lab.render(&self.page(&accounts, summary, &notes), Format::Terminal)?.trim_end(),
            ),
        }
    }
}

/// One object, printed a player at a time: a large collection has too many to hold as text.
fn print_json(accounts: &[&Account], summary: Summary, filtered: u64, lab: &Lab) -> Result<()> {
    let Summary { hands, unfinished, skipped, duplicates } = summary;
    let mut output = Output::new(lab);
    output.line(&format!(
        r#"{{"hands":{hands},"unfinished":{unfinished},"skipped":{skipped},"duplicates":{duplicates},"filtered":{filtered},"players":["#
    ))?;
    for (place, account) in accounts.iter().enumerate() {
        output.line(&(to_json(account)? + if place + 1 < accounts.len() { "," } else { "" }))?;
    }
    output.line("]}")?;
    output.flush()
}

fn print_csv(accounts: &[&Account], lab: &Lab) -> Result<()> {
    let sheet = |accounts: &[&Account]| {
        let mut page = Page::default();
        page.add("", vec![tables::for_spreadsheets(accounts).into()]);
        lab.render(&page, Format::Csv)
    };
    let header = sheet(&[])?;
    lab.print(header.trim_end_matches('\n'))?;
    accounts
        .chunks(500)
        .try_for_each(|some| lab.print(sheet(some)?[header.len()..].trim_end_matches('\n')))
}

impl Stats {
    fn count(&self, lab: &Lab) -> Result<(Ledger, Summary)> {
        let (runs, histories): (Vec<_>, Vec<_>) =
            self.files.iter().cloned().partition(|path| is_results_file(path));
        let mut ledger = Ledger::new(self.filters.read()?, &self.players);
        let mut summary = read_histories(&histories, lab, |_, hand| {
            ledger.add(hand);
            Ok(())
        })?;
        count_runs(&runs, &mut ledger, &mut summary, lab)?;
        Ok((ledger, summary))
    }

    /// The accounts asked for, those with the most hands first.
    fn choose<'a>(&self, ledger: &'a Ledger, summary: Summary) -> Result<Vec<&'a Account>> {
        if ledger.filtered > 0 && ledger.filtered == summary.hands {
            return Err(Error::input(t!("stats-all-filtered")));
        }
        let is_absent = |name: &&String| {
            let name = name.to_lowercase();
            !ledger.accounts().iter().any(|account| account.name.to_lowercase() == name)
        };
        if let Some(name) = self.players.iter().find(is_absent) {
            return Err(Error::input(
                match ledger.filtered > 0 || ledger.filter().cards.is_some() {
                    true => t!("stats-player-filtered", name),
                    false => t!("stats-no-player", name),
                },
            ));
        }
        let mut accounts: Vec<_> =
            ledger.accounts().iter().filter(|account| account.hands() >= self.min_hands).collect();
        accounts.sort_by_key(|account| (Reverse(account.hands()), &account.name));
        Ok(accounts)
    }

    fn notes(ledger: &Ledger, accounts: &[&Account]) -> Vec<Text> {
        let filtered = (ledger.filtered > 0).then(|| t!("stats-filtered", count = ledger.filtered));
        let cards = ledger.filter().cards.is_some().then(|| t!("stats-known-cards"));
        let intervals = accounts
            .iter()
            .any(|account| account.lacks_intervals())
            .then(|| t!("stats-no-intervals"));
        [filtered, cards, intervals].into_iter().flatten().collect()
    }

    fn page(&self, accounts: &[&Account], summary: Summary, notes: &[Text]) -> Page {
        let (accounts, others) = accounts.split_at(self.top.min(accounts.len()));
        let left_out = (!others.is_empty()).then(|| t!("stats-not-shown", count = others.len()));
        let legend = t!("stats-legend", wsd = "W$SD");
        let figures = |positions| {
            let layout = Layout { positions, intervals: self.intervals };
            tables::for_reading(accounts, layout).into_iter().map(Figure::from)
        };
        let texts = left_out.iter().chain(notes).chain([&legend]).map(Figure::text);
        let mut page = Page::new(t!("stats-title"), summary.to_text());
        page.add(t!("stats-players"), figures(false).chain(texts).collect());
        page.add(t!("stats-positions"), figures(true).collect());
        page
    }
}

/// A match that two results files hold counts once.
fn count_runs(
    paths: &[PathBuf],
    ledger: &mut Ledger,
    summary: &mut Summary,
    lab: &Lab,
) -> Result<()> {
    let (mut matches, mut seeds) = (HashSet::new(), HashSet::new());
    for path in paths {
        let run = lab.open(path)?;
        let mut tracker =
            RunTracker::of_run(&run, ledger.filter()).map_err(|error| error.at(path.display()))?;
        let seed = run.settings().seed;
        // The same deals in two runs are not independent observations.
        if run.players().iter().any(|name| seeds.contains(&(seed, name.clone()))) {
            tracker.drop_intervals();
        }
        seeds.extend(run.players().iter().map(|name| (seed, name.clone())));
        run.records(&mut |record| {
            let names: Vec<_> =
                record.players.iter().map(|&player| &run.players()[player]).collect();
            let played = (seed, run.rules(), record.number, names, record.moves);
            if paths.len() == 1 || matches.insert(matches.hasher().hash_one(played)) {
                return tracker.add(record);
            }
            summary.duplicates += tracker.hands_a_match();
            Ok(())
        })?;
        summary.hands += tracker.enter_in(ledger);
    }
    Ok(())
}

/// Runs are SQLite databases. A pipe is left unread, since looking would consume it.
pub(super) fn is_results_file(path: &Path) -> bool {
    let mut start = [0; 15];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == b"SQLite format 3"
}
