//! A run's matches, each read from its file when it is asked for.

use std::path::Path;
use std::sync::Arc;

use manilha_core::{Context, Deals, Error, Game, Info, Outcome, Record, Result, Rng, t};
use manilha_table::{Frame, Position};
use schemars::JsonSchema;
use serde::Serialize;

use crate::block::Block;
use crate::contender::Contender;
use crate::entry::Rulebook;
use crate::replay::ReplayOrder;
use crate::roster::seated;
use crate::schedule::Batch;
use crate::store::{Part, Store};
use crate::{Games, IntervalUnit, PlayerKind, Settings};

/// A run without its standings, so that opening it takes no longer for having more matches.
pub struct RunMatches {
    pub(crate) settings: Settings,
    pub(crate) rulebook: Arc<dyn Rulebook>,
    pub(crate) names: Vec<String>,
    pub(crate) store: Option<Store>,
    context: Context,
    is_bare: bool,
}

/// Who played a match, and how it ended. The lists go by seat.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MatchHeader {
    #[serde(rename = "match")]
    pub number: u64,
    pub players: Vec<String>,
    pub outcomes: Vec<Outcome>,
    /// The players for whom the standings count it as a win, each once.
    pub winners: Vec<String>,
    /// Those of them that rank first. In a game of chips, the others are only in profit.
    #[serde(skip)]
    pub first: Vec<String>,
    pub faults: usize,
}

/// A block that the file must have, checked against the schedule so that nothing later can index out of it.
pub fn load_block(
    store: &Store,
    settings: &Settings,
    index: u64,
    seating: usize,
    part: Part,
) -> Result<Block> {
    let block = store.load(index, seating, part)?;
    let batch = settings.schedule.batch(index);
    let (seats, matches) = (batch.seatings[seating].len(), batch.length() as usize);
    let fits = block.scores.outcomes.len() == seats * matches
        && block.scores.faults.iter().all(|fault| fault.seat < seats && fault.index < matches)
        && (part != Part::Whole || block.records.matches().count() == matches);
    if fits { Ok(block) } else { Err(store.damaged(t!("batch-misfit", index))) }
}

/// A results file, with settings that its game can follow.
pub fn open_checked(games: &Games, path: &Path) -> Result<(Store, Settings, Arc<dyn Rulebook>)> {
    let (store, settings) = Store::open(path)?;
    let rulebook = games.find(&settings.game).and_then(|entry| entry.with_rules(&settings.rules));
    let rulebook = rulebook.map_err(|error| error.at(path.display()))?;
    if !settings.schedule.fits(settings.players.len(), rulebook.seats()) {
        return Err(store.damaged(t!("schedule-misfit")));
    }
    Ok((store, settings, rulebook))
}

/// Every saved batch, in order, with its index.
pub fn each_batch(
    store: &Store,
    settings: &Settings,
    part: Part,
    mut each: impl FnMut(u64, &Batch, &[Block]) -> Result<()>,
) -> Result<()> {
    let last = store.last_batch()?;
    for index in settings.batches().take_while(|&index| Some(index) <= last) {
        let batch = settings.schedule.batch(index);
        let blocks = (0..batch.seatings.len())
            .map(|seating| load_block(store, settings, index, seating, part));
        each(index, &batch, &blocks.collect::<Result<Vec<_>>>()?)?;
    }
    Ok(())
}

pub fn unsaved() -> Error {
    Error::input(t!("unsaved"))
}

impl RunMatches {
    pub(crate) fn new(
        settings: Settings,
        rulebook: Arc<dyn Rulebook>,
        store: Option<Store>,
        context: Context,
    ) -> Self {
        Self { names: settings.names(), settings, rulebook, store, context, is_bare: false }
    }

    /// Reads the settings of a results file, finished or not.
    pub fn open(games: &Games, path: &Path, context: &Context) -> Result<Self> {
        let (store, settings, rulebook) = open_checked(games, path)?;
        Ok(Self::new(settings, rulebook, Some(store), context.clone()))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn info(&self) -> Info {
        self.rulebook.info()
    }

    pub fn path(&self) -> Option<&Path> {
        self.store.as_ref().map(Store::path)
    }

    pub(crate) fn store(&self) -> Result<&Store> {
        self.store.as_ref().ok_or_else(unsaved)
    }

    /// The game as this run played it. A run of another game is refused.
    pub fn played<G: Game>(&self) -> Result<G> {
        let (played, wanted) = (self.game(), G::INFO.name);
        if played != wanted {
            return Err(Error::input(t!("run-of-another-game", played, wanted)));
        }
        G::with_rules(self.rules())
    }

    pub fn game(&self) -> &str {
        &self.settings.game
    }

    /// The rules that were given.
    pub fn rules(&self) -> &[(String, String)] {
        &self.settings.rules
    }

    pub fn players(&self) -> &[String] {
        &self.names
    }

    pub fn interval_unit(&self) -> IntervalUnit {
        IntervalUnit::of(&self.settings, self.rulebook.scoring())
    }

    fn header_in(&self, batch: &Batch, seating: usize, block: &Block, index: usize) -> MatchHeader {
        let players = &batch.seatings[seating];
        let winners = block.scores.winners(players, index);
        let name = |&(player, _): &(usize, f64)| self.names[player].clone();
        let is_first = |(_, won): &&(usize, f64)| winners.iter().all(|(_, other)| other <= won);
        MatchHeader {
            winners: winners.iter().map(name).collect(),
            first: winners.iter().filter(is_first).map(name).collect(),
            number: batch.match_number(seating, index),
            players: players.iter().map(|&player| self.names[player].clone()).collect(),
            outcomes: block.scores.outcomes[index * players.len()..][..players.len()].to_vec(),
            faults: block.scores.faults.iter().filter(|fault| fault.index == index).count(),
        }
    }

    /// Every saved match, in order.
    pub fn headers(&self, mut each: impl FnMut(MatchHeader) -> Result<()>) -> Result<()> {
        each_batch(self.store()?, &self.settings, Part::Scores, |_, batch, blocks| {
            let mut places = blocks
                .iter()
                .enumerate()
                .flat_map(|block| (0..batch.length()).map(move |at| (block, at)));
            places.try_for_each(|((seating, block), at)| {
                each(self.header_in(batch, seating, block, at as usize))
            })
        })
    }

    /// The number of the first match of this run or shard.
    pub fn first_match(&self) -> u64 {
        self.settings
            .batches()
            .next()
            .map_or(1, |index| self.settings.schedule.batch(index).match_number(0, 0))
    }

    /// How many matches the file holds.
    pub fn saved(&self) -> Result<u64> {
        Ok(self.settings.matches_up_to(self.store()?.last_batch()?))
    }

    /// A match's batch, seating and block, and its place in the block.
    fn find(&self, number: u64, part: Part) -> Result<(Batch, usize, Block, usize)> {
        let (store, schedule) = (self.store()?, &self.settings.schedule);
        let last = store.last_batch()?;
        let is_saved = |&(batch, ..): &(u64, usize, usize)| self.settings.is_saved(batch, last);
        let Some((batch, seating, index)) = schedule.locate(number).filter(is_saved) else {
            let (path, matches) = (store.path().display(), self.saved()?);
            return Err(Error::input(t!("no-such-match", path, number, matches)));
        };
        let block = load_block(store, &self.settings, batch, seating, part)?;
        Ok((schedule.batch(batch), seating, block, index))
    }

    pub fn header(&self, number: u64) -> Result<MatchHeader> {
        self.find(number, Part::Scores)
            .map(|(batch, seating, block, index)| self.header_in(&batch, seating, &block, index))
    }

    /// The same run, whose replays are quick: they have no remarks, and no reasons but those that were stored.
    #[must_use]
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// One match, frame by frame, each after the position that it follows.
    /// Built-in agents' reasons are recomputed where the run did not store them.
    pub fn replay(
        &self,
        number: u64,
        mut each: impl FnMut(&dyn Position, Frame) -> Result<()>,
    ) -> Result<()> {
        let (batch, seating, block, index) = self.find(number, Part::Whole)?;
        let players = &batch.seatings[seating];
        let contenders: Vec<Contender> = (0..self.names.len())
            .map(|player| self.rebuild(player, players).unwrap_or(Contender::Absent))
            .collect();
        let order = ReplayOrder {
            seed: self.settings.seed_of(players),
            records: &self.records_in(&batch, seating, &block).take(index + 1).collect::<Vec<_>>(),
            block: &block,
            seats: &seated(&self.settings.players, &contenders, players),
            is_reviewed: !self.is_bare,
            context: &self.context,
        };
        self.rulebook.replay(&order, &mut each)
    }

    /// A built-in player of `seating` as it was, if its reasons are needed and its data is still there.
    fn rebuild(&self, player: usize, seating: &[usize]) -> Option<Contender> {
        let recorded = &self.settings.players[player];
        if recorded.kind != PlayerKind::Builtin
            || self.settings.explain
            || self.is_bare
            || !seating.contains(&player)
        {
            return None;
        }
        let contender =
            self.rulebook.builtin(&recorded.source, &self.settings.base, &self.context).ok()?;
        let Contender::Builtin { data, .. } = &contender else { return None };
        data.iter()
            .map(|file| &file.hash)
            .eq(recorded.data.iter().map(|file| &file.hash))
            .then_some(contender)
    }

    fn records_in<'a>(
        &self,
        batch: &'a Batch,
        seating: usize,
        block: &'a Block,
    ) -> impl Iterator<Item = Record<'a>> {
        let deals = Deals::of_run(self.settings.seed_of(&batch.seatings[seating]));
        block.records.matches().zip(batch.sets.clone()).enumerate().map(
            move |(index, (moves, set))| Record {
                number: batch.match_number(seating, index),
                set,
                batch: batch.round,
                players: &batch.seatings[seating],
                deals: deals(set),
                moves,
            },
        )
    }

    /// Every match, batch by batch and then seating by seating.
    pub fn records(&self, each: &mut dyn FnMut(&Record<'_>) -> Result<()>) -> Result<()> {
        each_batch(self.store()?, &self.settings, Part::Whole, |_, batch, blocks| {
            let mut records =
                blocks.iter().enumerate().flat_map(|(at, block)| self.records_in(batch, at, block));
            records.try_for_each(|record| each(&record))
        })
    }

    /// The matches with these numbers. A block is read once for neighbours that it holds.
    pub fn records_of(
        &self,
        numbers: impl IntoIterator<Item = u64>,
        each: &mut dyn FnMut(&Record<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut numbers = numbers.into_iter().peekable();
        while let Some(&number) = numbers.peek() {
            let (batch, seating, block, _) = self.find(number, Part::Whole)?;
            for record in self.records_in(&batch, seating, &block) {
                if numbers.next_if_eq(&record.number).is_some() {
                    each(&record)?;
                }
            }
        }
        Ok(())
    }

    /// Every fault, as its match's number and its player.
    pub fn faults(&self, mut each: impl FnMut(u64, usize)) -> Result<()> {
        if !self.store()?.may_have_faults()? {
            return Ok(());
        }
        each_batch(self.store()?, &self.settings, Part::Scores, |_, batch, blocks| {
            for (seating, block) in blocks.iter().enumerate() {
                for fault in &block.scores.faults {
                    each(
                        batch.match_number(seating, fault.index),
                        batch.seatings[seating][fault.seat],
                    );
                }
            }
            Ok(())
        })
    }

    /// The numbers of the saved matches of `player`, deal by deal in a random order, so that any
    /// first few are an even sample. A deal's seatings come together.
    pub fn shuffled(&self, player: usize, rng: Rng) -> Result<impl Iterator<Item = u64>> {
        let (schedule, last) = (&self.settings.schedule, self.store()?.last_batch()?);
        let pairings = schedule.pairings.with(player);
        let rounds = last.map_or(0, |last| last / schedule.pairings.count() as u64 + 1);
        let sets = rounds.saturating_mul(schedule.block).min(schedule.sets);
        let deals = shuffled(sets * pairings.len() as u64, rng).filter_map(move |deal| {
            let (pairing, set) = (pairings[(deal / sets) as usize], deal % sets);
            let index = schedule.batch_index(set / schedule.block, pairing);
            let batch = self.settings.is_saved(index, last).then(|| schedule.batch(index))?;
            let place = (set - batch.sets.start) as usize;
            Some((0..batch.seatings.len()).map(move |seating| batch.match_number(seating, place)))
        });
        Ok(deals.flatten())
    }
}

/// The numbers below `count`, by a Fisher-Yates shuffle that remembers only what it has moved.
fn shuffled(count: u64, mut rng: Rng) -> impl Iterator<Item = u64> {
    let mut moved = std::collections::HashMap::new();
    (0..count).map(move |next| {
        let drawn = next + rng.below((count - next) as usize) as u64;
        let displaced = moved.remove(&next).unwrap_or(next);
        if drawn == next { displaced } else { moved.insert(drawn, displaced).unwrap_or(drawn) }
    })
}
