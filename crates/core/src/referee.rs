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

/// All that a turn needs of one seat, in one place.
struct Chair<G: Game> {
    agent: Box<dyn Agent<G>>,
    rng: Rng,
    reads_legal: bool,
    listens: bool,
}

struct Seated<G: Game> {
    chairs: Vec<Chair<G>>,
    anyone_listens: bool,
}

impl<G: Game> Sink<G::Event> for Seated<G> {
    #[inline]
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> G::Event) {
        if self.anyone_listens {
            self.deliver(audience, &event());
        }
    }
}

impl<G: Game> Seated<G> {
    #[inline(never)]
    fn deliver(&mut self, audience: Audience, event: &G::Event) {
        for (seat, chair) in self.chairs.iter_mut().enumerate() {
            if chair.listens && audience.includes(seat) {
                chair.agent.observe(event);
            }
        }
    }
}

/// A table of agents that plays one match after another.
pub struct Referee<G: Game> {
    game: G,
    seated: Seated<G>,
    asks_why: bool,
    legal: Vec<G::Action>,
    transcript: Transcript,
}

impl<G: Game> Referee<G> {
    /// Seats `agents`, one for each of the game's seats.
    pub fn new(game: &G, agents: Vec<Box<dyn Agent<G>>>) -> Self {
        assert_eq!(agents.len(), game.seats(), "one agent a seat");
        let chair = |agent: Box<dyn Agent<G>>| Chair {
            rng: Rng::new(0),
            reads_legal: agent.reads_legal(),
            listens: agent.listens(),
            agent,
        };
        let chairs: Vec<_> = agents.into_iter().map(chair).collect();
        Self {
            game: game.clone(),
            seated: Seated { anyone_listens: chairs.iter().any(|chair| chair.listens), chairs },
            asks_why: false,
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
        for (seat, chair) in self.seated.chairs.iter_mut().enumerate() {
            chair.agent.finish(played.view(seat), self.game.outcome(played.public(), seat));
        }
        played
    }

    #[inline]
    fn begin(&mut self, mut stream: impl FnMut(Seat) -> Rng) {
        self.transcript.moves.clear();
        self.transcript.faults.clear();
        self.transcript.reasons.clear();
        self.transcript.chips.clear();
        for (seat, chair) in self.seated.chairs.iter_mut().enumerate() {
            chair.rng = stream(seat);
            chair.agent.start(seat);
        }
    }

    #[inline(always)]
    fn take_turn(&mut self, played: &mut Match<G>, seat: Seat, step: usize) {
        let Chair { agent, rng, reads_legal, .. } = &mut self.seated.chairs[seat];
        let mut legal: &[G::Action] = &[];
        if *reads_legal {
            played.legal(seat, &mut self.legal);
            legal = &self.legal;
        }
        let mut decision = Decision::new(played.view(seat), legal, rng, self.asks_why);
        let choice = agent.act(&mut decision);
        if let Some(reason) = decision.into_reason() {
            std::hint::cold_path();
            self.transcript.reasons.push((step, reason));
        }
        match choice {
            Ok(action) if G::lists(played.view(seat), legal, action) => {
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
