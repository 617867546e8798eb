//! A match that has ended, a hand at a time, with the remarks on its moves.

use manilha_arena::RunMatches;
use manilha_core::{Locale, Result, Seat, Text, Turn, t};
use manilha_table::{Frame, Spectator};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Site;
use crate::menu::Pairs;
use crate::reply::{Refusal, Reply, answer};
use crate::shown::{self, Ending, Reader, Reason};

/// The hands of a stored match that are held at once. A longer one is replayed for each such part.
const HANDS_KEPT: usize = 1000;

pub struct Replay {
    pub game: &'static str,
    pub rules: Pairs,
    pub frames: Vec<Frame>,
    pub ending: Option<Ending>,
    pub judge: Judge,
    /// How many hands come before those of `frames`, and how many after.
    pub left_out: [usize; 2],
}

/// What a request asks for.
#[derive(Clone, Copy)]
pub enum Place {
    /// From 1.
    Hand(usize),
    Frame(usize),
}

/// Where a replay's mistakes come from.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Judge {
    /// The game's own review.
    Game,
    /// They are the moves with which the hardest level most disagrees.
    Level,
    /// The same, but time ran out before the last moves.
    LevelInPart,
    /// They are the moves on which the game puts a price.
    Price,
    /// The same, but time ran out before the last moves.
    PriceInPart,
}

/// Who reads a replay.
pub struct Viewer<'a> {
    pub names: &'a [String],
    /// The seats that they played.
    pub own: &'a [Seat],
    pub spectator: Spectator<'a>,
    pub locale: Locale,
}

#[derive(Serialize, JsonSchema)]
pub struct ReplayHand<'a> {
    game: &'a str,
    rules: &'a Pairs,
    names: &'a [String],
    /// The seats that the reader played.
    seats: &'a [Seat],
    /// How many the match has.
    hands: usize,
    ending: Option<&'a Ending>,
    frames: Vec<shown::Frame>,
    /// The remarks on the whole match.
    review: Vec<Remark>,
    judge: Judge,
}

#[derive(Serialize, JsonSchema)]
struct Remark {
    /// From 1.
    hand: usize,
    /// Among that hand's frames, the one that the move was made from.
    position: usize,
    seat: Seat,
    text: String,
    /// Empty unless the move was a mistake; the best first.
    better: Vec<String>,
    cost: f64,
}

impl Replay {
    /// The part of a match of `run` that has `place`, with the game's own remarks.
    pub fn of_run(
        run: &RunMatches,
        number: u64,
        place: Place,
        edit: impl Fn(Frame) -> Frame,
    ) -> Result<Self> {
        let (mut frames, mut ending, mut left_out, mut dealt) = (Vec::new(), None, [0, 0], 0);
        run.replay(number, |_, frame| {
            if frame.position.turn() == Turn::Over {
                ending = Some(Ending::new(&*frame.position, &[]));
            }
            if frame.mover.is_none() {
                let has_passed = match place {
                    Place::Hand(hand) => hand <= dealt,
                    Place::Frame(wanted) => wanted < frame.number,
                };
                match dealt - left_out[0] >= HANDS_KEPT {
                    true if has_passed => left_out[1] += 1,
                    true => (frames, left_out[0]) = (Vec::new(), dealt),
                    false => {}
                }
                dealt += 1;
            }
            if left_out[1] == 0 {
                frames.push(edit(frame));
            }
            Ok(())
        })?;
        let (game, rules) = (run.info().name, run.rules().iter().cloned().collect());
        Ok(Self { game, rules, frames, ending, judge: Judge::Game, left_out })
    }

    /// Whether `place` is in a part of the match that was left out.
    pub fn lacks(&self, place: Place) -> bool {
        let [before, after] = self.left_out;
        let (wanted, first, count) = match place {
            Place::Hand(hand) => (hand, before + 1, self.hands().count()),
            Place::Frame(frame) => (frame, self.first_frame(), self.frames.len()),
        };
        before > 0 && wanted < first || after > 0 && wanted >= first + count
    }

    fn first_frame(&self) -> usize {
        self.frames.first().map_or(0, |frame| frame.number)
    }

    /// The frames of each hand, from its deal.
    fn hands(&self) -> impl Iterator<Item = &[Frame]> {
        self.frames.chunk_by(|_, next| next.mover.is_some())
    }

    /// A remark may tell a card, so only those on seats in sight are given.
    fn review(&self, reader: &Reader<'_>) -> Vec<Remark> {
        let mut review = Vec::new();
        for (hand, frames) in (self.left_out[0] + 1..).zip(self.hands()) {
            for (position, frame) in frames[1..].iter().enumerate() {
                let mover = frame.mover.as_ref().map(|(seat, _)| *seat);
                let Some(seat) = mover.filter(|&seat| reader.spectator.sees(seat)) else {
                    continue;
                };
                let mut mistake = frame.mistake.clone();
                let remark = |text: &Text| {
                    let (better, cost) =
                        mistake.take().map(|it| (it.better, it.cost)).unwrap_or_default();
                    Remark { hand, position, seat, text: reader.say(text.clone()), better, cost }
                };
                review.extend(frame.marks.iter().map(remark));
            }
        }
        review
    }

    /// The hand numbered `hand`, from 1.
    pub fn hand(&self, site: &Site, hand: usize, viewer: &Viewer<'_>) -> Reply {
        let frames =
            hand.checked_sub(self.left_out[0] + 1).and_then(|index| self.hands().nth(index));
        let frames = frames.ok_or_else(|| Refusal::missing(t!("no-hand")))?;
        let Viewer { names, own, spectator, locale } = *viewer;
        let reader =
            Reader { spectator, own_seat: None, locale, names, web: site.webs.get(self.game) };
        let show = |frame: &Frame| {
            let mut shown = reader.frame(frame);
            if frame.position.turn().seat().is_some_and(|seat| spectator.sees(seat)) {
                shown.legal = frame.position.legal();
            }
            shown
        };
        answer(ReplayHand {
            game: self.game,
            rules: &self.rules,
            names,
            seats: own,
            hands: self.left_out[0] + self.hands().count() + self.left_out[1],
            ending: self.ending.as_ref(),
            frames: frames.iter().map(show).collect(),
            review: self.review(&reader),
            judge: self.judge,
        })
    }

    pub fn reason(&self, frame: usize, names: &[String], locale: Locale) -> Reply {
        let missing = || Refusal::missing(t!("no-move"));
        let index = frame.checked_sub(self.first_frame());
        let frame = index.and_then(|index| self.frames.get(index)).ok_or_else(missing)?;
        let mut reason = Reason::of(frame.made().ok_or_else(missing)?.clone(), names, locale)?;
        reason.recomputed = frame.recomputed;
        answer(reason)
    }
}
