//! A match that has ended, a hand at a time, with the remarks on its moves.

use manilha_arena::TournamentRun;
use manilha_core::{Locale, Seat, Text, t};
use manilha_table::{Frame, Spectator};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Site;
use crate::menu::Pairs;
use crate::reply::{Refusal, Reply, answer};
use crate::shown::{self, Ending, Reader, Reason};

pub struct Replay {
    pub game: &'static str,
    pub rules: Pairs,
    pub frames: Vec<Frame>,
    pub ending: Option<Ending>,
    pub judge: Judge,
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
    /// Of a match of `run`, with the game's own remarks.
    pub fn of_run(run: &TournamentRun, frames: Vec<Frame>) -> Self {
        Self {
            game: run.info().name,
            rules: run.rules().iter().cloned().collect(),
            ending: frames.last().map(|last| Ending::new(&*last.position, &[])),
            frames,
            judge: Judge::Game,
        }
    }

    /// The frames of each hand, from its deal.
    fn hands(&self) -> impl Iterator<Item = &[Frame]> {
        self.frames.chunk_by(|_, next| next.mover.is_some())
    }

    /// A remark may tell a card, so only those on seats in sight are given.
    fn review(&self, reader: &Reader<'_>) -> Vec<Remark> {
        let mut review = Vec::new();
        for (hand, frames) in (1..).zip(self.hands()) {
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
        let frames = hand.checked_sub(1).and_then(|index| self.hands().nth(index));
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
            hands: self.hands().count(),
            ending: self.ending.as_ref(),
            frames: frames.iter().map(show).collect(),
            review: self.review(&reader),
            judge: self.judge,
        })
    }

    pub fn reason(&self, frame: usize, names: &[String], locale: Locale) -> Reply {
        let missing = || Refusal::missing(t!("no-move"));
        let frame = self.frames.get(frame).ok_or_else(missing)?;
        let mut reason = Reason::of(frame.made().ok_or_else(missing)?.clone(), names, locale)?;
        reason.recomputed = frame.recomputed;
        answer(reason)
    }
}
