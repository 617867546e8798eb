//! What a table has to tell. It can be read while an agent thinks.

use std::collections::VecDeque;

use manilha_core::{Locale, Seat, Text, t};
use manilha_table::{Frame, Move, Spectator};
use schemars::JsonSchema;
use serde::Serialize;

use super::journal::{Pass, TableConfig};
use crate::menu::{Choice, Pairs};
use crate::reply::{Refusal, Reply};
use crate::shown::{self, Ending, Reader};
use crate::{Site, names};

/// How many frames a reloaded table gets; the review has the whole match.
const FRAMES_KEPT: usize = 120;

#[derive(Default)]
pub struct Feed {
    /// As the run will have them.
    pub names: Vec<String>,
    frames: VecDeque<Frame>,
    /// How many frames there have been.
    pub count: usize,
    /// The reasons of the frames before this one give nothing away any more.
    revealed: usize,
    /// Why the match or a move could not be saved.
    pub trouble: Option<Text>,
    pub ending: Option<Ending>,
}

/// A table for one browser, with the frames that it has yet to see.
#[derive(Serialize, JsonSchema)]
pub struct News {
    table: TableState,
    frames: Vec<shown::Frame>,
}

#[derive(Serialize, JsonSchema)]
struct TableState {
    version: usize,
    game: String,
    rules: Pairs,
    players: Vec<Choice>,
    names: Vec<String>,
    /// The seats that this browser plays; none if it watches.
    seats: Vec<Seat>,
    invitation: Option<String>,
    legal: Vec<String>,
    /// Frames before this one may be asked for their reasons.
    revealed: usize,
    hints: bool,
    resigned: Vec<Seat>,
    ending: Option<Ending>,
    /// Whether other browsers have seats here.
    is_shared: bool,
    is_host: bool,
    /// The seats whose people want a rematch.
    rematch_wanted: Vec<Seat>,
    /// This browser's token at the rematch, once all have agreed.
    rematch: Option<String>,
    /// The name of the run that the match becomes if it is played to its end.
    run: Option<String>,
    trouble: Option<String>,
}

impl Feed {
    /// With `hides_cards`, the frame's reason waits for the end of the hand.
    pub fn push(&mut self, frame: Frame, hides_cards: bool) {
        if self.frames.len() == FRAMES_KEPT {
            self.frames.pop_front();
        }
        self.count += 1;
        if !hides_cards || frame.position.turn().seat().is_none() {
            self.revealed = self.count;
        }
        self.frames.push_back(frame);
    }

    pub fn end(&mut self, ending: Option<Ending>) {
        if ending.is_some() {
            (self.ending, self.revealed) = (ending, self.count);
        }
    }

    fn first(&self) -> usize {
        self.count - self.frames.len()
    }

    /// Grows with each change to the table and each frame, and is the same after a restart.
    pub fn version(&self, config: &TableConfig) -> usize {
        config.version().saturating_add(self.count)
    }

    /// The move of a frame whose reason may be given, unless it is too old to be kept here.
    pub fn made(&self, frame: usize) -> Reply<Option<Move>> {
        if frame >= self.revealed {
            return Err(Refusal::forbidden(t!("reason-waits")));
        }
        let kept = frame.checked_sub(self.first()).and_then(|index| self.frames.get(index));
        Ok(kept.and_then(|kept| kept.made().cloned()))
    }

    /// The names on the table, by seat. An agent that was chosen by its level is called so.
    pub fn names(&self, site: &Site, config: &TableConfig, locale: Locale) -> Vec<String> {
        let levels =
            site.menu.games.find(&config.game).map_or(0, |it| it.info().difficulties.len());
        let name = |(seat, choice): (usize, &Choice)| match choice {
            Choice::Guest => locale.say(&t!("free-seat")),
            Choice::Level { level } => locale.say(&names::level(*level, levels)),
            Choice::Person { name } => name.clone(),
            Choice::Offered { name } => crate::league::offers::label_of(name).to_owned(),
            Choice::Agent { agent, .. } => self.names.get(seat).unwrap_or(agent).clone(),
        };
        names::numbered(&Vec::from_iter(config.players.iter().enumerate().map(name)))
    }

    /// The table for one pass, with the frames that came after the version that it knows.
    /// After a change to the table itself, some of them may have been sent before.
    pub fn news(
        &self,
        site: &Site,
        config: &TableConfig,
        pass: &Pass,
        known: usize,
        locale: Locale,
    ) -> News {
        let (own, names) = (config.own_seats(pass), self.names(site, config, locale));
        let may_act = |seat| own.contains(&seat) && !config.resigned.contains(&seat);
        let position = self.frames.back().map(|frame| &*frame.position);
        let own_turn =
            position.filter(|it| self.ending.is_none() && it.turn().seat().is_some_and(may_act));
        let version = self.version(config);
        let next = if known > version { 0 } else { known.saturating_sub(config.version()) };
        let reader = Reader {
            spectator: Spectator::Seats(&pass.seats),
            own_seat: if let [seat] = *own { Some(seat) } else { None },
            locale,
            names: &names,
            web: site.webs.get(&*config.game),
        };
        let frames = self.frames.iter().skip(next.saturating_sub(self.first()));
        let frames = frames.map(|frame| reader.frame(frame)).collect();
        let invitation = || format!("{}/join/{}", site.guard.url(), config.invitation);
        let willing = config.passes.iter().filter(|pass| pass.wants_rematch);
        let table = TableState {
            version,
            game: config.game.clone(),
            rules: config.rules.clone(),
            players: config.players.clone(),
            names,
            seats: own.to_vec(),
            invitation: config.is_waiting().then(invitation),
            legal: own_turn.map(|position| position.legal()).unwrap_or_default(),
            revealed: self.revealed,
            hints: config.allows_hints(),
            resigned: config.resigned.clone(),
            ending: self.ending.clone(),
            is_shared: config.passes.len() > 1 || config.is_waiting(),
            is_host: config.passes.first().is_some_and(|host| host.token == pass.token),
            rematch_wanted: willing.flat_map(|pass| &pass.seats).copied().collect(),
            rematch: pass.rematch.clone(),
            run: position.and_then(|it| it.outcomes()).map(|_| config.run.clone()),
            trouble: self.trouble.as_ref().map(|trouble| locale.say(trouble)),
        };
        News { table, frames }
    }
}
