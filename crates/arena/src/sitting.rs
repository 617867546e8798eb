//! A single match at which people may sit, saved like any run.

use std::path::Path;

use manilha_core::{Context, Error, Result, Seat};

use crate::pairing::spelled_out;
use crate::roster::{Roster, seated, seats_asked};
use crate::schedule::Schedule;
use crate::store::Store;
use crate::tournament::{record, register};
use crate::{Games, PlayerKind, Reporter, Request, Settings, Table};

pub struct Sitting {
    pub table: Box<dyn Table>,
    settings: Settings,
}

impl Sitting {
    /// Seats the request's players in order. The table grows to hold them, and agents fill any seats left.
    pub fn new(
        games: &Games,
        mut request: Request,
        context: &Context,
        reporter: &dyn Reporter,
    ) -> Result<Self> {
        let entry = games.find(&request.game)?;
        let mut rulebook = entry.with_rules(&request.rules)?;
        let (asked, rules) = (seats_asked(&request.players, &request.base)?, rulebook.rules());
        if asked > rulebook.seats()
            && rules.json().contains_key("seats")
            && !rules.is_given("seats")
        {
            request.rules.push(("seats".to_owned(), asked.to_string()));
            rulebook = entry.with_rules(&request.rules)?;
        }
        let limits = request.limits.resolve(&rulebook.info())?;
        let roster =
            register(&*rulebook, &request.players, &request.base, &limits, context, reporter)?;
        let seating = lineup(&roster, rulebook.seats()).map_err(|error| roster.explain(error))?;
        let schedule = Schedule { pairings: vec![vec![seating.clone()]], sets: 1, block: 1 };
        (request.fixed_seats, request.explain) = (true, true);
        let (settings, contenders) = record(&*rulebook, request, roster, schedule, limits)?;
        let seats = seated(&settings.players, &contenders, &seating);
        Ok(Self {
            table: rulebook.table(settings.seed, &seats, settings.seat_names(&seating)),
            settings,
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    fn seating(&self) -> &[usize] {
        &self.settings.schedule.pairings[0][0]
    }

    pub fn names(&self) -> Vec<String> {
        self.settings.seat_names(self.seating())
    }

    /// The seats that people play.
    pub fn people(&self) -> Vec<Seat> {
        let is_person =
            |seat: &Seat| self.settings.players[self.seating()[*seat]].kind == PlayerKind::Person;
        (0..self.seating().len()).filter(is_person).collect()
    }

    /// Writes the finished match as a run of one.
    pub fn save(&self, path: &Path) -> Result<()> {
        let block = self.table.block().ok_or_else(|| Error::input("the match is not over"))?;
        Store::create(path, &self.settings, |store| store.save(0, &[block]))
    }
}

fn lineup(roster: &Roster, seats: usize) -> Result<Vec<usize>> {
    let mut copies = roster.copies.clone();
    let free = seats.saturating_sub(copies.iter().map(|copies| copies.unwrap_or(1)).sum());
    let can_fill = |player: &usize| {
        roster.copies[*player].is_none() && roster.players[*player].kind != PlayerKind::Person
    };
    for player in (0..copies.len()).filter(can_fill).cycle().take(free) {
        *copies[player].get_or_insert(1) += 1;
    }
    spelled_out(&copies, seats)
}
