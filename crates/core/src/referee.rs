//! Plays matches between agents, and writes down what happens.

use crate::{
    Agent, Audience, Deals, Decision, Explanation, Fault, Game, Match, Moves, Rng, Scoring, Seat,
    Sink, Turn,
};

/// What happened in the last match. Steps count its moves from 0.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub moves: Moves,
    pub faults: Vec<(usize, Seat, Fault)>,
    pub reasons: Vec<(usize, Explanation)>,
    /// In a game of chips, every seat's running total after each hand: a row of seats a hand.
    pub chips: Vec<i64>,
}

impl Transcript {
    /// Makes a move that [`View::check`](crate::View::check) has passed, or penalises a fault, and writes it down.
    #[inline(always)]
    pub fn take<G: Game>(
        &mut self,
        played: &mut Match<G>,
        step: usize,
        seat: Seat,
        choice: Result<G::Action, Fault>,
        sink: &mut impl Sink<G::Event>,
    ) {
        match choice {
            Ok(action) => {
                self.moves.push(action);
                played.apply(action, sink);
            }
            Err(fault) => {
                self.moves.push_fault();
                self.faults.push((step, seat, fault));
                played.forfeit(sink);
            }
        }
    }

    /// Writes down the chips at the end of a hand.
    #[inline]
    pub fn count_chips<G: Game>(&mut self, played: &Match<G>) {
        let game = played.game();
        self.chips.extend((0..game.seats()).map(|seat| game.chips(played.public(), seat)));
    }
}

struct Seated<G: Game> {
    agents: Vec<Box<dyn Agent<G>>>,
    listeners: Vec<Seat>,
    /// A bit for each seat whose agent reads the list of legal actions.
    readers: u32,
}

impl<G: Game> Sink<G::Event> for Seated<G> {
    #[inline]
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> G::Event) {
        if !self.listeners.is_empty() {
            self.deliver(audience, &event());
        }
    }
}

impl<G: Game> Seated<G> {
    #[inline(never)]
    fn deliver(&mut self, audience: Audience, event: &G::Event) {
        for &seat in self.listeners.iter().filter(|&&seat| audience.includes(seat)) {
            self.agents[seat].observe(event);
        }
    }
}

/// A table of agents that plays one match after another.
pub struct Referee<G: Game> {
    game: G,
    seated: Seated<G>,
    asks_why: bool,
    rngs: Vec<Rng>,
    legal: Vec<G::Action>,
    transcript: Transcript,
}

impl<G: Game> Referee<G> {
    /// Seats `agents`, one for each of the game's seats.
    pub fn new(game: &G, agents: Vec<Box<dyn Agent<G>>>) -> Self {
        assert_eq!(agents.len(), game.seats(), "one agent a seat");
        let listeners = (0..agents.len()).filter(|&seat| agents[seat].listens()).collect();
        let reads = |seat: Seat| u32::from(agents[seat].reads_legal()) << seat;
        let readers = (0..agents.len()).map(reads).sum();
        Self {
            game: game.clone(),
            seated: Seated { agents, listeners, readers },
            asks_why: false,
            rngs: Vec::new(),
            legal: Vec::new(),
            transcript: Transcript::default(),
        }
    }

    /// Whether to ask for the reason of every action.
    pub fn ask_why(&mut self, asks_why: bool) {
        self.asks_why = asks_why;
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
        self.begin(stream);
        let counts_chips = self.game.scoring() != Scoring::Wins;
        let mut played = Match::new(&self.game, deals);
        let mut step = 0;
        loop {
            let turn = played.turn();
            if let Turn::Seat(seat) = turn {
                self.take_turn(&mut played, seat, step);
                step += 1;
                continue;
            }
            if counts_chips && played.hands() > 0 {
                self.transcript.count_chips(&played);
            }
            if turn == Turn::Over {
                break;
            }
            if !go_on() {
                return played;
            }
            played.deal(&mut self.seated);
        }
        for (seat, agent) in self.seated.agents.iter_mut().enumerate() {
            agent.finish(played.view(seat), self.game.outcome(played.public(), seat));
        }
        played
    }

    #[inline]
    fn begin(&mut self, stream: impl FnMut(Seat) -> Rng) {
        self.transcript.moves.clear();
        self.transcript.faults.clear();
        self.transcript.reasons.clear();
        self.transcript.chips.clear();
        self.rngs.clear();
        self.rngs.extend((0..self.game.seats()).map(stream));
        self.seated.agents.iter_mut().enumerate().for_each(|(seat, agent)| agent.start(seat));
    }

    #[inline(always)]
    fn take_turn(&mut self, played: &mut Match<G>, seat: Seat, step: usize) {
        let mut legal: &[G::Action] = &[];
        if self.seated.readers >> seat & 1 == 1 {
            played.legal(seat, &mut self.legal);
            legal = &self.legal;
        }
        let view = played.view(seat);
        let mut decision = Decision::new(view, legal, &mut self.rngs[seat], self.asks_why);
        let choice = self.seated.agents[seat].act(&mut decision);
        if let Some(reason) = decision.into_reason() {
            self.transcript.reasons.push((step, reason));
        }
        match choice {
            Ok(action) if view.allows(legal, action) => {
                self.transcript.take(played, step, seat, Ok(action), &mut self.seated);
            }
            Ok(action) => self.take_doubtful(played, seat, step, Ok(action)),
            Err(fault) => self.take_doubtful(played, seat, step, Err(fault)),
        }
    }

    /// A fault, or an action that only the full list can judge.
    #[cold]
    #[inline(never)]
    fn take_doubtful(
        &mut self,
        played: &mut Match<G>,
        seat: Seat,
        step: usize,
        choice: Result<G::Action, Fault>,
    ) {
        played.legal(seat, &mut self.legal);
        let choice = played.view(seat).check(&self.legal, choice);
        self.transcript.take(played, step, seat, choice, &mut self.seated);
    }
}
