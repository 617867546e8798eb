//! A match in memory. All of this may take an agent's time, so it runs aside.

use manilha_arena::{Played, Quiet, Sitting};
use manilha_core::{Error, Result, Seat, Turn};
use serde_json::Value;

use super::feed::Feed;
use super::journal::{self, Charter};
use super::room::Room;
use super::space::Place;
use crate::frame::{self, Frame};
use crate::menu::Choice;
use crate::reply::{Refusal, Reply};
use crate::{Site, assets, lock, runs};

pub struct Play {
    sitting: Sitting,
    charter: Charter,
    hides_cards: bool,
    as_text: bool,
    /// The hint for the present turn, once it has been asked for.
    hint: Option<Value>,
    /// Moves that the disk has refused so far. They go with the next, so that the journal has no gap.
    unwritten: Vec<Played>,
    _place: Place,
}

impl Play {
    /// Seats the players, which checks everything in the charter.
    pub fn new(site: &Site, charter: Charter) -> Reply<Self> {
        let mut request = site.menu.request(&charter.game, &charter.players, &charter.rules)?;
        let info = site.menu.games.find(&charter.game)?.info();
        let seats = charter.players.len();
        if info.rules.iter().any(|rule| rule.name == "seats") {
            request.rules.push(("seats".to_owned(), seats.to_string()));
        }
        request.seed = Some(charter.seed);
        let people = charter.players.iter().filter_map(|choice| match choice {
            Choice::Person { name } => Some(name.clone()),
            Choice::Guest => Some("guest".to_owned()),
            _ => None,
        });
        let people: Vec<String> = people.collect();
        let mut sitting =
            Sitting::with_people(&site.menu.games, request, &people, &site.context, &Quiet)?;
        let needed = sitting.names().len();
        if needed != seats || sitting.settings().players.len() != seats {
            return Err(Error::input(format!(
                "{} takes one player for each of {needed} seats",
                info.title
            ))
            .into());
        }
        sitting.table.keep_time();
        let hides_cards = info.has_luck && charter.has_people();
        Ok(Self {
            _place: site.hall.make_room(sitting.memory())?,
            sitting,
            charter,
            hides_cards,
            as_text: !assets::has_table(info.name),
            hint: None,
            unwritten: Vec::new(),
        })
    }

    /// Brings the match to where its journal ends, and only then shows it.
    pub fn resume(&mut self, site: &Site, room: &Room) -> Result<()> {
        let mut feed = Feed::default();
        feed.names = self.sitting.names();
        for (index, played) in journal::moves(&room.path)?.into_iter().enumerate() {
            while self.sitting.table.turn() == Turn::Deal {
                self.sitting.table.deal();
                self.tell(&mut feed, None);
            }
            let seat = self.seat_to_act().filter(|_| self.sitting.table.repeat(&played).is_ok());
            let seat = seat.ok_or_else(|| {
                Error::failed(format!(
                    "the match cannot go on: move {} breaks the rules",
                    index + 1
                ))
            })?;
            self.tell(&mut feed, Some((seat, played)));
        }
        feed.trouble = self.save(site).err().map(|error| error.to_string());
        *lock(&room.feed) = feed;
        room.announce();
        Ok(())
    }

    fn seat_to_act(&self) -> Option<Seat> {
        if let Turn::Seat(seat) = self.sitting.table.turn() { Some(seat) } else { None }
    }

    fn tell(&mut self, feed: &mut Feed, mover: Option<(Seat, Played)>) {
        let events = self.sitting.table.take_events();
        let table = &*self.sitting.table;
        let frame = Frame {
            number: feed.count,
            table,
            seats: self.charter.players.len(),
            events: &events,
            mover: mover.as_ref().map(|(seat, played)| (*seat, played)),
            as_text: self.as_text,
        };
        let seen = self.charter.passes.iter().map(|pass| frame.seen_by(&pass.seats).to_string());
        feed.push(seen.collect(), mover.map(|(_, played)| played));
        feed.asked = self.seat_to_act().map(|seat| (seat, table.legal()));
        feed.outcomes = table.outcomes();
        if !self.hides_cards || feed.asked.is_none() {
            feed.revealed = feed.count;
        }
        self.hint = None;
    }

    fn save(&self, site: &Site) -> Result<()> {
        if self.sitting.table.turn() != Turn::Over {
            return Ok(());
        }
        let path = runs::path(&site.context, &self.charter.run);
        if path.exists() { Ok(()) } else { self.sitting.save(&path) }
    }

    /// Writes down what has just happened, then tells the browsers.
    fn publish(&mut self, site: &Site, room: &Room, mover: Option<(Seat, Played)>) {
        self.unwritten.extend(mover.as_ref().map(|(_, played)| played.clone()));
        let written = journal::append(&room.path, &self.unwritten).map(|()| self.unwritten.clear());
        let trouble = written.and(self.save(site)).err();
        let mut feed = lock(&room.feed);
        feed.trouble = trouble.map(|error| error.to_string());
        self.tell(&mut feed, mover);
        drop(feed);
        room.announce();
    }

    /// Deals, or lets an agent move. Returns false if that is not what the match waits for.
    fn step(&mut self, site: &Site, room: &Room) -> bool {
        let mover = match self.sitting.table.turn() {
            Turn::Over => return false,
            Turn::Deal => {
                self.sitting.table.deal();
                None
            }
            Turn::Seat(seat) => match self.sitting.table.play_agent() {
                Some(played) => Some((seat, played)),
                None => return false,
            },
        };
        self.publish(site, room, mover);
        true
    }

    /// Plays on until a person must act. Agents on their own move only when their watcher asks.
    pub fn go_on(&mut self, site: &Site, room: &Room) {
        if self.charter.has_people() {
            while self.step(site, room) {}
        } else if lock(&room.feed).count == 0 {
            self.step(site, room);
        }
    }

    pub fn step_for_watcher(&mut self, site: &Site, room: &Room) -> Reply<()> {
        if self.charter.has_people() || !self.step(site, room) {
            return Err(Refusal::untimely("no agent is waiting to move"));
        }
        Ok(())
    }

    fn own_turn(&self, pass: usize) -> Reply<Seat> {
        self.seat_to_act()
            .filter(|&seat| {
                self.charter.is_person(seat) && self.charter.passes[pass].seats.contains(&seat)
            })
            .ok_or_else(|| Refusal::untimely("it is not your turn"))
    }

    /// Takes a person's action, chosen while looking at `frame`.
    pub fn act(
        &mut self,
        site: &Site,
        room: &Room,
        pass: usize,
        frame: usize,
        action: String,
    ) -> Reply<()> {
        let seat = self.own_turn(pass)?;
        if lock(&room.feed).count.checked_sub(1) != Some(frame) {
            return Err(Refusal::untimely("the table has moved on since you chose that"));
        }
        self.sitting.table.play(&action)?;
        self.publish(site, room, Some((seat, Played { action: Ok(action), why: None })));
        self.go_on(site, room);
        Ok(())
    }

    pub fn hint(&mut self, site: &Site, pass: usize) -> Reply<Value> {
        self.own_turn(pass)?;
        if self.hint.is_none() {
            self.hint = Some(frame::reason(&self.sitting.hint(&site.context)?)?);
        }
        Ok(self.hint.clone().unwrap_or_default())
    }
}
