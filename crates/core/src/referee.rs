//! The one referee. It holds an agent's whole life: start, observe, act, the check of its action,
//! faults and finish.
//!
//! The caller holds the [`Match`], and either lets the referee [run](Referee::run) it until an
//! outside seat must act, or takes it a step at a time.

use crate::{
    Agent, Audience, Deals, Decision, Explanation, Fault, Game, Match, Moves, Rng, Scoring, Seat,
    Sink, Turn,
};

/// What has happened in the present match. Steps count its moves from 0.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub moves: Moves,
    pub faults: Vec<(usize, Seat, Fault)>,
    pub reasons: Vec<(usize, Explanation)>,
    /// In a game of chips, every seat's running total after each hand: a row of seats a hand.
    pub chips: Vec<i64>,
}

/// An allowed action or a fault, with the reason that was given for it.
#[derive(Clone, Debug)]
pub struct Move<A> {
    pub action: Result<A, Fault>,
    pub why: Option<Explanation>,
}

impl<A> Move<A> {
    /// A move without a reason.
    pub fn new(action: A) -> Self {
        Self { action: Ok(action), why: None }
    }
}

/// All that a turn needs of one seat, in one place.
struct Chair<G: Game> {
    /// None for an outside seat.
    agent: Option<Box<dyn Agent<G>>>,
    rng: Rng,
    reads_legal: bool,
    listens: bool,
}

struct Seated<G: Game> {
    chairs: Vec<Chair<G>>,
    /// Whether an agent or the log wants events.
    anyone_listens: bool,
    log: Option<Vec<(Audience, G::Event)>>,
}

impl<G: Game> Sink<G::Event> for Seated<G> {
    #[inline]
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> G::Event) {
        if self.anyone_listens {
            self.deliver(audience, event);
        }
    }
}

impl<G: Game> Seated<G> {
    #[inline(never)]
    fn deliver(&mut self, audience: Audience, event: impl FnOnce() -> G::Event) {
        let event = event();
        for (seat, chair) in self.chairs.iter_mut().enumerate() {
            if chair.listens
                && audience.includes(seat)
                && let Some(agent) = &mut chair.agent
            {
                agent.observe(&event);
            }
        }
        if let Some(log) = &mut self.log {
            log.push((audience, event));
        }
    }
}

/// Seats agents, and runs one match after another for them. With `RECORDS` off, it keeps no transcript.
pub struct Referee<G: Game, const RECORDS: bool = true> {
    game: G,
    seated: Seated<G>,
    asks_why: bool,
    legal: Vec<G::Action>,
    step: usize,
    transcript: Transcript,
}

impl<G: Game> Referee<G> {
    /// Seats `agents`, one for each of the game's seats.
    pub fn new(game: &G, agents: Vec<Box<dyn Agent<G>>>) -> Self {
        Self::with_outside_seats(game, agents.into_iter().map(Some))
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// Plays one match, each seat drawing from the stream that `stream` gives it, and returns its end.
    pub fn play(&mut self, deals: Deals, stream: impl FnMut(Seat) -> Rng) -> Match<G> {
        self.play_while(deals, stream, || true)
    }

    /// As [`Referee::play`], but leaves the match unfinished if `go_on` says no before a hand.
    pub fn play_while(
        &mut self,
        deals: Deals,
        stream: impl FnMut(Seat) -> Rng,
        go_on: impl Fn() -> bool,
    ) -> Match<G> {
        let mut played = self.begin(deals, stream);
        self.run_while(&mut played, go_on);
        played
    }

    /// What the agent of `seat`, whose turn it is, would do. The move is checked, and not yet made.
    /// None for an outside seat.
    pub fn decide(&mut self, played: &Match<G>, seat: Seat) -> Option<Move<G::Action>> {
        let choice = self.ask(played, seat)?.map_err(|fault| *fault);
        let why = self.transcript.reasons.pop_if(|(step, _)| *step == self.step);
        Some(Move { action: self.check(played, seat, choice), why: why.map(|(_, why)| why) })
    }

    /// What `adviser` would do in `seat`, whose turn it is, having heard that seat's part of the
    /// [log](Referee::log). It changes no later move.
    pub fn consult(
        &self,
        played: &Match<G>,
        seat: Seat,
        adviser: Box<dyn Agent<G>>,
        stream: Rng,
    ) -> Option<Move<G::Action>> {
        let mut adviser = Some(adviser);
        let agents = (0..self.game.seats()).map(|other| adviser.take_if(|_| other == seat));
        let mut aside = Self::with_outside_seats(&self.game, agents);
        aside.ask_why(true);
        aside.start(|_| stream.clone());
        for (audience, event) in self.log() {
            aside.seated.tell(*audience, || event.clone());
        }
        aside.decide(played, seat)
    }
}

impl<G: Game, const RECORDS: bool> Referee<G, RECORDS> {
    /// Seats `agents`. A seat without one is an outside seat: the caller makes its moves.
    pub fn with_outside_seats(
        game: &G,
        agents: impl IntoIterator<Item = Option<Box<dyn Agent<G>>>>,
    ) -> Self {
        let chair = |agent: Option<Box<dyn Agent<G>>>| Chair {
            rng: Rng::new(0),
            reads_legal: agent.as_ref().is_some_and(|agent| agent.reads_legal()),
            listens: agent.as_ref().is_some_and(|agent| agent.listens()),
            agent,
        };
        let chairs: Vec<_> = agents.into_iter().map(chair).collect();
        assert_eq!(chairs.len(), game.seats(), "one player a seat");
        let anyone_listens = chairs.iter().any(|chair| chair.listens);
        Self {
            game: game.clone(),
            seated: Seated { chairs, anyone_listens, log: None },
            asks_why: false,
            legal: Vec::new(),
            step: 0,
            transcript: Transcript::default(),
        }
    }

    /// A referee whose seats are all outside seats.
    pub fn without_agents(game: &G) -> Self {
        Self::with_outside_seats(game, (0..game.seats()).map(|_| None))
    }

    /// Takes the agent of `seat` away, which makes it an outside seat.
    pub fn unseat(&mut self, seat: Seat) -> Option<Box<dyn Agent<G>>> {
        self.seated.chairs[seat].agent.take()
    }

    /// Whether to ask for the reason of every action.
    pub fn ask_why(&mut self, asks_why: bool) {
        self.asks_why = asks_why;
    }

    /// From now on, keeps the events of each match.
    pub fn keep_log(&mut self) {
        self.seated.log.get_or_insert_default();
        self.seated.anyone_listens = true;
    }

    /// The events of the present match, if they are [kept](Referee::keep_log).
    pub fn log(&self) -> &[(Audience, G::Event)] {
        self.seated.log.as_deref().unwrap_or_default()
    }

    /// Empties the transcript and the log, which would otherwise grow with a long match.
    #[inline]
    pub fn forget(&mut self) {
        if RECORDS {
            self.transcript.moves.clear();
            self.transcript.faults.clear();
            self.transcript.reasons.clear();
            self.transcript.chips.clear();
        }
        if let Some(log) = &mut self.seated.log {
            log.clear();
        }
    }

    /// How many moves the present match has had.
    pub fn steps(&self) -> usize {
        self.step
    }

    /// Starts a match, in which each seat draws from the stream that `stream` gives it.
    #[inline]
    pub fn begin(&mut self, deals: Deals, stream: impl FnMut(Seat) -> Rng) -> Match<G> {
        self.start(stream);
        Match::new(&self.game, deals)
    }

    /// Plays until an outside seat must act, and returns that seat; nothing once the match is over.
    #[inline]
    pub fn run(&mut self, played: &mut Match<G>) -> Option<Seat> {
        self.run_while(played, || true).seat()
    }

    /// Deals the next hand, at [`Turn::Deal`].
    pub fn deal(&mut self, played: &mut Match<G>) {
        played.deal(&mut self.seated);
        self.settle(played);
    }

    /// Makes a move for `seat`, whose turn it is. An action must be one that its view allows.
    #[inline]
    pub fn make(&mut self, played: &mut Match<G>, seat: Seat, made: Move<G::Action>) {
        if RECORDS && let Some(why) = made.why {
            self.transcript.reasons.push((self.step, why));
        }
        self.take(played, seat, made.action);
        self.settle(played);
    }

    #[inline]
    fn start(&mut self, mut stream: impl FnMut(Seat) -> Rng) {
        self.step = 0;
        self.forget();
        for (seat, chair) in self.seated.chairs.iter_mut().enumerate() {
            if let Some(agent) = &mut chair.agent {
                chair.rng = stream(seat);
                agent.start(seat);
            }
        }
    }

    /// Plays on, and returns what the match then waits for.
    #[inline(always)]
    fn run_while(&mut self, played: &mut Match<G>, go_on: impl Fn() -> bool) -> Turn {
        let mut turn = played.turn();
        loop {
            match turn {
                Turn::Seat(seat) if self.seated.chairs[seat].agent.is_none() => return turn,
                Turn::Seat(seat) => self.play_hand(played, seat),
                Turn::Deal if go_on() => played.deal(&mut self.seated),
                Turn::Deal | Turn::Over => return turn,
            }
            turn = self.settle(played);
        }
    }

    /// The arena's hot loop: the moves from that of `seat` to the end of the hand, or to an outside seat.
    #[inline(always)]
    fn play_hand(&mut self, played: &mut Match<G>, mut seat: Seat) {
        loop {
            let Some(choice) = self.ask(played, seat) else { return };
            match choice {
                Ok(action) if G::lists(played.view(seat), &self.legal, action) => {
                    self.take(played, seat, Ok(action));
                }
                Ok(action) => self.take_doubtful(played, seat, Ok(action)),
                Err(fault) => self.take_doubtful(played, seat, Err(*fault)),
            }
            let Turn::Seat(next) = played.turn() else { return };
            seat = next;
        }
    }

    /// The agent's unchecked choice, unless the seat is an outside one. It leaves in `legal` the
    /// actions that were shown. A fault is boxed so that an action stays in registers.
    #[inline(always)]
    fn ask(&mut self, played: &Match<G>, seat: Seat) -> Option<Result<G::Action, Box<Fault>>> {
        let Chair { agent, rng, reads_legal, .. } = &mut self.seated.chairs[seat];
        let agent = agent.as_mut()?;
        self.legal.clear();
        if *reads_legal {
            G::legal(played.view(seat), &mut self.legal);
        }
        let mut decision = Decision::new(played.view(seat), &self.legal, rng, self.asks_why);
        let choice = agent.act(&mut decision);
        if RECORDS && let Some(reason) = decision.into_reason() {
            std::hint::cold_path();
            self.transcript.reasons.push((self.step, reason));
        }
        Some(choice.map_err(|fault| {
            std::hint::cold_path();
            Box::new(fault)
        }))
    }

    fn check(
        &mut self,
        played: &Match<G>,
        seat: Seat,
        choice: Result<G::Action, Fault>,
    ) -> Result<G::Action, Fault> {
        played.legal(seat, &mut self.legal);
        played.view(seat).check(&self.legal, choice)
    }

    /// A fault, or an action that only the full list can judge.
    #[cold]
    #[inline(never)]
    fn take_doubtful(
        &mut self,
        played: &mut Match<G>,
        seat: Seat,
        choice: Result<G::Action, Fault>,
    ) {
        let choice = self.check(played, seat, choice);
        self.take(played, seat, choice);
    }

    /// Applies an allowed action, or penalises a fault.
    #[inline(always)]
    fn take(&mut self, played: &mut Match<G>, seat: Seat, choice: Result<G::Action, Fault>) {
        match choice {
            Ok(action) => {
                if RECORDS {
                    self.transcript.moves.push(action);
                }
                played.apply(action, &mut self.seated);
            }
            Err(fault) => {
                if RECORDS {
                    self.transcript.moves.push_fault();
                    self.transcript.faults.push((self.step, seat, fault));
                }
                played.forfeit(&mut self.seated);
            }
        }
        self.step += 1;
    }

    /// After a deal or a move: counts the chips if it ended a hand, and tells the agents if it
    /// ended the match.
    #[inline(always)]
    fn settle(&mut self, played: &Match<G>) -> Turn {
        let turn = played.turn();
        if let Turn::Seat(_) = turn {
            return turn;
        }
        let (game, public) = (&self.game, played.public());
        if RECORDS && game.scoring() != Scoring::Wins && played.hands() > 0 {
            self.transcript.chips.extend((0..game.seats()).map(|seat| game.chips(public, seat)));
        }
        if turn == Turn::Over {
            for (seat, chair) in self.seated.chairs.iter_mut().enumerate() {
                if let Some(agent) = &mut chair.agent {
                    agent.finish(played.view(seat), game.outcome(public, seat));
                }
            }
        }
        turn
    }
}
