//! A run that has been played or opened, with its standings counted.

use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use manilha_core::figure::{Figure, Line, Series, Unit};
use manilha_core::stats::Estimate;
use manilha_core::{Context, Result, Scoring, t};
use serde::Serialize;

use crate::entry::Rulebook;
use crate::interval::drop_intervals;
use crate::matches::{each_batch, unsaved};
use crate::publish::PathFilter;
use crate::store::{Part, Store};
use crate::summary::{Duels, Omitted, duel_record};
use crate::tally::Tally;
use crate::{Games, IntervalUnit, Overview, Results, RunMatches, Settings, Standing, Summary};

pub struct TournamentRun {
    matches: RunMatches,
    tally: Tally,
    summary: Overview,
    timings: Vec<(usize, f64, u64)>,
}

impl Deref for TournamentRun {
    type Target = RunMatches;

    fn deref(&self) -> &RunMatches {
        &self.matches
    }
}

/// Adds the saved batches to `tally`, and returns how many there are.
pub fn recount(store: &Store, settings: &Settings, tally: &mut Tally) -> Result<usize> {
    let mut batches = 0;
    each_batch(
        store,
        settings,
        if tally.needs_records() { Part::Whole } else { Part::Checked },
        |_, batch, blocks| {
            tally.add(batch, blocks);
            batches += 1;
            Ok(())
        },
    )?;
    Ok(batches)
}

impl TournamentRun {
    pub(crate) fn new(
        matches: RunMatches,
        mut tally: Tally,
        timings: Vec<(usize, f64, u64)>,
    ) -> Self {
        tally.close_round();
        let summary =
            Summary::new(&matches.settings, &*matches.rulebook, &tally, &timings, Omitted);
        Self { matches, tally, summary, timings }
    }

    /// Reads and checks the whole of a results file, finished or not.
    pub fn open(games: &Games, path: &Path, context: &Context) -> Result<Self> {
        let matches = RunMatches::open(games, path, context)?;
        let mut tally = Tally::new(&matches.settings, &*matches.rulebook);
        recount(matches.store()?, &matches.settings, &mut tally)?;
        let timings = matches.store()?.timings()?;
        Ok(Self::new(matches, tally, timings))
    }

    /// A results file's settings, without reading its matches.
    pub fn peek(path: &Path) -> Result<Settings> {
        Store::open(path).map(|(_, settings)| settings)
    }

    /// As [`TournamentRun::peek`], with the number of matches that the file holds.
    pub fn peek_progress(path: &Path) -> Result<(Settings, u64)> {
        let (store, settings) = Store::open(path)?;
        let played = settings.matches_up_to(store.last_batch()?);
        Ok((settings, played))
    }

    pub fn into_matches(self) -> RunMatches {
        self.matches
    }

    pub fn summary(&self) -> &Overview {
        &self.summary
    }

    fn duels(&self) -> Duels<'_> {
        Duels { settings: &self.settings, tally: &self.tally }
    }

    fn summary_with<D>(&self, duels: D) -> Summary<D> {
        Summary::new(&self.settings, &*self.rulebook, &self.tally, &self.timings, duels)
    }

    /// The summary with its duels.
    pub fn whole_summary(&self) -> Summary {
        self.summary_with(self.duels().iter().collect())
    }

    /// What `--json` prints. It holds no duel in memory.
    pub fn json(&self) -> impl Serialize {
        self.summary_with(self.duels())
    }

    pub fn has_duels(&self) -> bool {
        self.tally.has_duels()
    }

    /// The run as a page or a sheet may show it: with outside bots, it names no local folder.
    #[must_use]
    pub fn published(mut self) -> Self {
        if self.settings.has_bots() {
            let filter = PathFilter::new(&self.settings);
            filter.apply_to_settings(&mut self.matches.settings);
            for faults in self.tally.faults.values_mut() {
                faults.first.detail.edit_strings(&|text| filter.apply(text));
                filter.apply(&mut faults.first.stderr);
            }
            (self.matches.names, self.summary) =
                (self.settings.names(), self.summary_with(Omitted));
        }
        self
    }

    pub fn scoring(&self) -> Scoring {
        self.tally.scoring
    }

    pub(crate) fn into_parts(self) -> Result<(Settings, Arc<dyn Rulebook>, Store)> {
        let RunMatches { settings, rulebook, store, .. } = self.matches;
        Ok((settings, rulebook, store.ok_or_else(unsaved)?))
    }

    /// In a game of chips, each player's winnings as the hands go by.
    pub fn winnings(&self) -> Option<Series> {
        let curve = &self.tally.curve;
        let line = |(player, name)| {
            let points =
                curve.points.iter().filter(|point| point.0 < curve.last.0).chain([&curve.last]);
            Line::new(
                name,
                points.map(|(hands, won): &(u64, Vec<f64>)| (*hands as f64, won[player])),
            )
        };
        (curve.last.0 > 0).then(|| Series {
            title: t!("winnings"),
            x_label: t!("hands-dealt"),
            y_label: t!("big-blinds-won"),
            y_unit: Unit::Signed(0),
            lines: self.names.iter().enumerate().map(line).collect(),
            reference: Some(0.0),
            ..Series::default()
        })
    }

    /// The game's own statistics, computed from every record.
    pub fn game_measures(&self) -> Result<Vec<Figure>> {
        let Some(mut measure) = self.rulebook.measure(&self.names) else {
            return Ok(Vec::new());
        };
        self.records(&mut |record| measure.add(record))?;
        let mut figures = measure.figures();
        // They take deals to be independent, which a learner's are not.
        if self.tally.unit != IntervalUnit::Deal {
            figures.iter_mut().for_each(drop_intervals);
        }
        Ok(figures)
    }
}

/// A player's index is its place on the command line.
impl TournamentRun {
    pub fn standing(&self, player: usize) -> &Standing {
        let named = |standing: &&Standing| standing.player == self.names[player];
        self.summary.standings.iter().find(named).expect("every player has a standing")
    }

    /// The score of `player` against `opponent`, if the two met as a pair.
    pub fn duel(&self, player: usize, opponent: usize) -> Option<Estimate> {
        self.tally.duel(player, opponent).map(|duel| self.tally.part_estimate(duel))
    }

    /// The opponents that `player` outscored, tied with and was outscored by.
    pub fn duel_record(&self, player: usize) -> Results {
        duel_record(player, self.names.len(), &self.tally)
    }

    /// The players, in the order of the standings.
    pub fn ranking(&self) -> Vec<usize> {
        let index =
            |standing: &Standing| self.names.iter().position(|name| *name == standing.player);
        self.summary.standings.iter().filter_map(index).collect()
    }

    /// How far the score of `player` is above that of `other`, paired by deal.
    pub fn lead(&self, player: usize, other: usize) -> Estimate {
        self.tally.lead(player, other)
    }

    /// In a game of chips, the chart of winnings over time; then the game's own measures.
    pub fn measures(&self) -> Result<Vec<Figure>> {
        Ok(self.winnings().map(Figure::from).into_iter().chain(self.game_measures()?).collect())
    }
}
