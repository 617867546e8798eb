//! A stored match as frames, a hand at a time, with every seat's view.

use std::sync::Mutex;

use axum::extract::{Path, State};
use manilha_arena::{Played, ReplayLine, TournamentRun};
use manilha_core::{Fault, FaultKind, Seat, Turn};
use serde_json::{Value, json};

use crate::frame::{self, Frame};
use crate::reply::{Refusal, Reply, answer, aside};
use crate::{Shared, Site, assets, lock};

struct Move {
    seat: Seat,
    played: Played,
    recomputed: bool,
    marks: Vec<String>,
}

struct Script {
    name: String,
    number: u64,
    run: TournamentRun,
    /// One for each frame; a deal has no move.
    frames: Vec<Option<Move>>,
}

/// The match last asked for. Its reasons took the agents' time, so it is kept while it is stepped through.
#[derive(Default)]
pub struct Replays(Mutex<Option<Script>>);

impl Script {
    fn read(site: &Site, name: &str, number: u64) -> Reply<Self> {
        let run = super::open(site, name)?;
        let mut frames = vec![None];
        run.replay(number, |line| {
            match line {
                ReplayLine::Event(_) => {}
                ReplayLine::HandOver { .. } => frames.push(None),
                ReplayLine::Move(made) => {
                    let fault = made.fault.unwrap_or_else(|| Fault::new(FaultKind::Forfeit, ""));
                    let played = Played { action: made.action.ok_or(fault), why: made.why };
                    frames.push(Some(Move {
                        seat: made.seat,
                        played,
                        recomputed: made.recomputed,
                        marks: made.marks,
                    }));
                }
            }
            Ok(())
        })?;
        // No deal follows the last hand.
        frames.pop();
        Ok(Self { name: name.to_owned(), number, run, frames })
    }

    /// The game's remarks on the whole match, each with the position that its move was made from.
    fn review(&self) -> Vec<Value> {
        let (mut hand, mut position, mut review) = (0, 0, Vec::new());
        for made in &self.frames {
            let Some(Move { seat, marks, .. }) = made else {
                (hand, position) = (hand + 1, 0);
                continue;
            };
            let remark =
                |text| json!({"hand": hand, "position": position, "seat": seat, "text": text});
            review.extend(marks.iter().map(remark));
            position += 1;
        }
        review
    }

    fn hand(&self, wanted: usize) -> Reply<Value> {
        let (mut table, names) = self.run.empty_table(self.number)?;
        let (game, everybody) = (self.run.info().name, Vec::from_iter(0..names.len()));
        let (mut hand, mut frames, as_text) = (0, Vec::new(), !assets::has_table(game));
        for (number, made) in self.frames.iter().enumerate() {
            match made {
                Some(made) => table.repeat(&made.played)?,
                None if hand == wanted => break,
                None => {
                    table.deal();
                    hand += 1;
                }
            }
            let events = table.take_events();
            if hand == wanted {
                let mover = made.as_ref().map(|made| (made.seat, &made.played));
                let frame = Frame {
                    number,
                    table: &*table,
                    seats: names.len(),
                    events: &events,
                    mover,
                    as_text,
                };
                let mut frame = frame.seen_by(&everybody);
                frame["marks"] = json!(made.as_ref().map_or(&[][..], |made| &made.marks));
                frames.push(frame);
            }
        }
        if frames.is_empty() {
            return Err(Refusal::missing("the match has no such hand"));
        }
        Ok(json!({
            "game": game,
            "names": names,
            "hands": self.frames.iter().filter(|made| made.is_none()).count(),
            "outcomes": (table.turn() == Turn::Over).then(|| table.outcomes()),
            "frames": frames,
            "review": self.review(),
        }))
    }
}

fn with_script(
    site: &Site,
    run: &str,
    number: u64,
    work: impl FnOnce(&Script) -> Reply<Value>,
) -> Reply {
    let mut kept = lock(&site.replays.0);
    let script = match kept.take().filter(|script| script.name == run && script.number == number) {
        Some(script) => script,
        None => Script::read(site, run, number)?,
    };
    answer(work(kept.insert(script))?)
}

pub async fn hand(
    State(site): Shared,
    Path((run, number, hand)): Path<(String, u64, usize)>,
) -> Reply {
    aside(move || with_script(&site, &run, number, |script| script.hand(hand))).await
}

pub async fn reason(
    State(site): Shared,
    Path((run, number, frame)): Path<(String, u64, usize)>,
) -> Reply {
    let reason = move |script: &Script| {
        let made = script.frames.get(frame).and_then(Option::as_ref);
        let made = made.ok_or_else(|| Refusal::missing("the match has no such move"))?;
        let mut reason = frame::reason(&made.played)?;
        reason["recomputed"] = json!(made.recomputed);
        Ok(reason)
    };
    aside(move || with_script(&site, &run, number, reason)).await
}
