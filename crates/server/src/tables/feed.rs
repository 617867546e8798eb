//! What a table has to tell. It can be read while an agent thinks.

use std::collections::VecDeque;

use manilha_arena::Played;
use manilha_core::{Outcome, Seat};
use serde_json::{Value, json};

use super::journal::Charter;
use crate::menu::Choice;
use crate::reply::{Refusal, Reply};

/// How far back a browser can look during play; the replay has the whole match.
const FRAMES_KEPT: usize = 120;

struct Kept {
    /// The frame's JSON for each pass.
    seen: Vec<String>,
    played: Option<Played>,
}

#[derive(Default)]
pub struct Feed {
    pub names: Vec<String>,
    frames: VecDeque<Kept>,
    /// How many frames there have been.
    pub count: usize,
    /// The reasons of the frames before this one give nothing away any more.
    pub revealed: usize,
    /// The seat to act, and its actions.
    pub asked: Option<(Seat, Vec<String>)>,
    pub outcomes: Option<Vec<Outcome>>,
    /// Why the match or a move could not be saved.
    pub trouble: Option<String>,
}

impl Feed {
    pub fn push(&mut self, seen: Vec<String>, played: Option<Played>) {
        if self.frames.len() == FRAMES_KEPT {
            self.frames.pop_front();
        }
        self.frames.push_back(Kept { seen, played });
        self.count += 1;
    }

    fn first(&self) -> usize {
        self.count - self.frames.len()
    }

    /// Grows with each guest and each frame, and is the same after a restart.
    pub fn version(&self, charter: &Charter) -> usize {
        charter.passes.len() + self.count
    }

    pub fn reason(&self, frame: usize) -> Reply<Played> {
        if frame >= self.revealed {
            return Err(Refusal::forbidden("that reason waits until the hand is over"));
        }
        let kept = frame.checked_sub(self.first()).and_then(|index| self.frames.get(index));
        // A person's move has no reason, and its action may name a card that was never shown.
        kept.and_then(|kept| kept.played.clone().filter(|played| played.why.is_some())).ok_or_else(
            || Refusal::missing("no reason is kept for that move; the replay may have it"),
        )
    }

    /// The table for one pass, with the frames that came after the version that it knows.
    pub fn state(&self, charter: &Charter, pass: usize, known: usize, site_url: &str) -> String {
        let seats = &charter.passes[pass].seats;
        let own_turn = self
            .asked
            .as_ref()
            .filter(|(seat, _)| seats.contains(seat) && charter.is_person(*seat));
        let name = |(seat, choice): (usize, &Choice)| match choice {
            Choice::Guest => None,
            Choice::Person { name } if charter.is_waiting() => Some(name.clone()),
            _ => self.names.get(seat).cloned(),
        };
        let table: Value = json!({
            "version": self.version(charter),
            "game": charter.game,
            "rules": charter.rules,
            "players": charter.players,
            "names": charter.players.iter().enumerate().map(name).collect::<Vec<_>>(),
            "seats": if charter.has_people() { &seats[..] } else { &[] },
            "invitation": charter.is_waiting().then(|| format!("{site_url}/join/{}", charter.invitation)),
            "legal": own_turn.map_or(&[][..], |(_, legal)| legal),
            "revealed": self.revealed,
            "outcomes": self.outcomes,
            "run": self.outcomes.as_ref().map(|_| &charter.run),
            "trouble": self.trouble,
        });
        let next = if known > self.version(charter) {
            0
        } else {
            known.saturating_sub(charter.passes.len())
        };
        let frames = self.frames.iter().skip(next.saturating_sub(self.first()));
        let frames: Vec<&str> = frames.map(|kept| kept.seen[pass].as_str()).collect();
        format!(r#"{{"table":{table},"frames":[{}]}}"#, frames.join(","))
    }
}
