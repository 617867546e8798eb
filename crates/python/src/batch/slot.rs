//! One place of a batch: a learner's seat, in one match after another against built-in agents.

use manilha_core::encoding::Encoded;
use manilha_core::{
    Agent, Audience, Blueprint, Deals, Decision, Error, Match, Result, Rng, Seat, Sink, View,
};

use crate::game::earnings;

/// So many matches running without a turn for the learner mean that the rules never give it one.
const MAX_IDLE_MATCHES: usize = 1000;

/// The luck of all a batch's matches.
pub struct Luck {
    deals: Box<dyn Fn(u64) -> Deals + Send>,
    opponents: Rng,
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self { deals: Box::new(Deals::of_run(seed)), opponents: Rng::named(seed, "opponents") }
    }
}

/// By seat, with none in the learner's.
struct Opponents<G: Encoded> {
    agents: Vec<Option<Box<dyn Agent<G>>>>,
    listen: bool,
    read_legal: bool,
}

impl<G: Encoded> Opponents<G> {
    fn each(&mut self) -> impl Iterator<Item = (Seat, &mut Box<dyn Agent<G>>)> {
        self.agents.iter_mut().enumerate().filter_map(|(seat, agent)| Some((seat, agent.as_mut()?)))
    }
}

impl<G: Encoded> Sink<G::Event> for Opponents<G> {
    #[inline]
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> G::Event) {
        if self.listen {
            let event = event();
            let hearers = self.each().filter(|(seat, _)| audience.includes(*seat));
            hearers.for_each(|(_, agent)| agent.observe(&event));
        }
    }
}

pub struct Slot<G: Encoded> {
    played: Match<G>,
    seat: Seat,
    opponents: Opponents<G>,
    rng: Rng,
    /// The set whose deals the next match gets.
    next_set: u64,
    earned: f64,
}

impl<G: Encoded> Slot<G> {
    /// A slot at its learner's first turn. Its matches depend on its `index`, and not on the batch's size.
    pub fn new(
        game: &G,
        opponent: &Blueprint<G>,
        (index, seat): (usize, Seat),
        luck: &Luck,
        legal: &mut Vec<G::Action>,
    ) -> Result<Self> {
        let agents: Vec<_> =
            (0..game.seats()).map(|other| (other != seat).then(|| opponent.make())).collect();
        let listen = agents.iter().flatten().any(|agent| agent.listens());
        let read_legal = agents.iter().flatten().any(|agent| agent.reads_legal());
        let mut slot = Self {
            played: Match::new(game, (luck.deals)(0)),
            seat,
            opponents: Opponents { agents, listen, read_legal },
            rng: Rng::new(0),
            next_set: (index as u64) << 40,
            earned: 0.0,
        };
        slot.begin(luck, legal).map(|()| slot)
    }

    #[inline]
    pub fn view(&self) -> View<'_, G> {
        self.played.view(self.seat)
    }

    /// Plays on to the learner's next turn, in a new match if this one ends. Returns the reward, and whether it did.
    #[inline]
    pub fn step(
        &mut self,
        action: G::Action,
        luck: &Luck,
        legal: &mut Vec<G::Action>,
    ) -> Result<(f32, bool)> {
        self.played.apply(action, &mut self.opponents);
        let is_over = !self.reach_turn(legal);
        let earned = earnings(&self.played, self.seat);
        let reward = earned - std::mem::replace(&mut self.earned, earned);
        if is_over {
            self.begin(luck, legal)?;
        }
        Ok((reward as f32, is_over))
    }

    /// Starts matches until the learner has a turn in one.
    fn begin(&mut self, luck: &Luck, legal: &mut Vec<G::Action>) -> Result<()> {
        for _ in 0..MAX_IDLE_MATCHES {
            self.played = Match::new(self.played.game(), (luck.deals)(self.next_set));
            (self.rng, self.earned) = (luck.opponents.fork(self.next_set), 0.0);
            self.next_set += 1;
            self.opponents.each().for_each(|(seat, agent)| agent.start(seat));
            if self.reach_turn(legal) {
                return Ok(());
            }
        }
        Err(Error::input(format!(
            "seat {} had no turn in {MAX_IDLE_MATCHES} matches running, under these rules against this opponent",
            self.seat
        )))
    }

    /// Lets the opponents act until the learner must, and says whether that came before the match's end.
    #[inline]
    fn reach_turn(&mut self, legal: &mut Vec<G::Action>) -> bool {
        while let Some(seat) = self.played.advance(&mut self.opponents) {
            let Some(agent) = &mut self.opponents.agents[seat] else { return true };
            if self.opponents.read_legal {
                self.played.legal(seat, legal);
            }
            // Opponents are built in, and the conformance suite holds those to the rules.
            match agent.act(&mut Decision::new(self.played.view(seat), legal, &mut self.rng, false))
            {
                Ok(action) => self.played.apply(action, &mut self.opponents),
                Err(_) => self.played.forfeit(&mut self.opponents),
            }
        }
        let played = &self.played;
        for (seat, agent) in self.opponents.each() {
            agent.finish(played.view(seat), played.game().outcome(played.public(), seat));
        }
        false
    }
}
