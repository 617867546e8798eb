//! A match in play, stepped from outside so that people can sit at it.

use std::any::Any;
use std::time::Instant;

use manilha_core::{
    Agent, Blueprint, Deals, Error, Explanation, Game, Match, Referee, Result, Rng, Seat,
    Transcript, Turn,
};

use crate::frame::GameEvent;
use crate::{Event, Frame, Move, Position};

const MOST_DRAWS: u64 = 20;

pub trait LiveMatch: Send {
    fn position(&self) -> &dyn Position;
    /// Deals, or lets an agent move. None if the match is over, or waits for an outside seat.
    fn step(&mut self) -> Option<Frame>;
    /// Makes a move for the seat whose turn it is, without asking any agent that it has.
    fn play(&mut self, made: Move) -> Result<Frame>;
    /// What an agent of `blueprint`, a `Blueprint` of this game, would do in the seat whose turn it
    /// is, knowing only what that seat knows. It changes no later move.
    fn consult(&self, blueprint: &dyn Any) -> Option<Move>;
    /// From now on, reasons say how long the agent thought.
    fn keep_time(&mut self);
    fn transcript(&self) -> &Transcript;
}

/// Starts a match. A seat without an agent is an outside seat; an agent draws from its seat's stream.
pub fn start<G: Game>(
    game: &G,
    deals: Deals,
    agents: impl IntoIterator<Item = Option<Box<dyn Agent<G>>>>,
    stream: impl FnMut(Seat) -> Rng,
) -> Box<dyn LiveMatch> {
    let mut referee = Referee::with_outside_seats(game, agents);
    let played = referee.begin(deals, stream);
    Box::new(Refereed::new(referee, played))
}

/// A match with its referee, which turns each step into a frame.
pub(crate) struct Refereed<G: Game> {
    pub referee: Referee<G>,
    pub played: Match<G>,
    frames: usize,
    /// How many events of the referee's log are in frames already.
    framed: usize,
    keeps_time: bool,
}

impl<G: Game> Refereed<G> {
    pub fn new(mut referee: Referee<G>, played: Match<G>) -> Self {
        referee.ask_why(true);
        referee.keep_log();
        Self { referee, played, frames: 0, framed: 0, keeps_time: false }
    }

    /// Lets go of the steps so far, which their frames hold.
    pub fn forget(&mut self) {
        self.referee.forget();
        self.framed = 0;
    }

    pub fn deal(&mut self) -> Frame {
        self.referee.deal(&mut self.played);
        self.frame(None)
    }

    pub fn make(&mut self, seat: Seat, made: manilha_core::Move<G::Action>) -> Frame {
        let mover = (seat, self.in_words(seat, &made));
        self.referee.make(&mut self.played, seat, made);
        self.frame(Some(mover))
    }

    fn frame(&mut self, mover: Option<(Seat, Move)>) -> Frame {
        let log = self.referee.log();
        let events = log[self.framed..].iter().map(|(audience, event)| {
            (*audience, Box::new(GameEvent::<G>(event.clone())) as Box<dyn Event>)
        });
        let frame = Frame {
            number: self.frames,
            mover,
            position: Box::new(self.played.clone()),
            recomputed: false,
            marks: Vec::new(),
            mistake: None,
            events: events.collect(),
        };
        (self.frames, self.framed) = (self.frames + 1, log.len());
        frame
    }

    /// A move that `seat` is about to make, with its alternatives labelled for this position.
    fn in_words(&self, seat: Seat, made: &manilha_core::Move<G::Action>) -> Move {
        let action = made.action.clone().map(|action| action.to_string());
        let label = |why: Explanation| why.at_table(self.played.view(seat), &self.legal(seat), &[]);
        Move { action, why: made.why.clone().map(label) }
    }

    fn legal(&self, seat: Seat) -> Vec<G::Action> {
        let mut legal = Vec::new();
        self.played.legal(seat, &mut legal);
        legal
    }

    fn read_action(&self, seat: Seat, text: &str) -> Result<G::Action> {
        self.played.view(seat).read_action(&self.legal(seat), text).ok_or_else(|| {
            let choices = self.position().legal().join(", ");
            Error::input(format!("'{text}' is not a legal action; choose from: {choices}"))
        })
    }
}

/// Whether no other action was clearly more likely than the one that was drawn.
fn is_usual<A: ToString>(made: &manilha_core::Move<A>) -> bool {
    let (Ok(action), Some(why)) = (&made.action, &made.why) else { return true };
    let drawn = why.alternatives.iter().find(|each| each.action == action.to_string());
    let Some(share) = drawn.and_then(|drawn| drawn.probability) else { return true };
    why.alternatives.iter().all(|other| other.probability <= Some(1.2 * share))
}

impl<G: Game> LiveMatch for Refereed<G> {
    fn position(&self) -> &dyn Position {
        &self.played
    }

    fn step(&mut self) -> Option<Frame> {
        match self.played.turn() {
            Turn::Over => None,
            Turn::Deal => Some(self.deal()),
            Turn::Seat(seat) => {
                let start = Instant::now();
                let mut made = self.referee.decide(&self.played, seat)?;
                if self.keeps_time {
                    made.why = made.why.map(|why| why.with_time(start.elapsed()));
                }
                Some(self.make(seat, made))
            }
        }
    }

    fn play(&mut self, Move { action, why }: Move) -> Result<Frame> {
        let seat = self.played.turn().seat().ok_or_else(|| Error::input("it is nobody's turn"))?;
        let action = match action {
            Ok(text) => Ok(self.read_action(seat, &text)?),
            Err(fault) => Err(fault),
        };
        Ok(self.make(seat, manilha_core::Move { action, why }))
    }

    fn consult(&self, blueprint: &dyn Any) -> Option<Move> {
        let seat = self.played.turn().seat()?;
        let (blueprint, start) = (blueprint.downcast_ref::<Blueprint<G>>()?, Instant::now());
        // Streams of its own, which owe nothing to the deals' seed.
        let streams = Rng::new(self.referee.steps() as u64);
        let ask =
            |draw| self.referee.consult(&self.played, seat, blueprint.make(), streams.fork(draw));
        let mut advice = ask(0)?;
        // A mixed strategy is asked again until it gives the reason for its usual action.
        for draw in 1..MOST_DRAWS {
            if is_usual(&advice) {
                break;
            }
            advice = ask(draw)?;
        }
        let mut advice = self.in_words(seat, &advice);
        advice.why = advice.why.map(|why| why.with_time(start.elapsed()));
        Some(advice)
    }

    fn keep_time(&mut self) {
        self.keeps_time = true;
    }

    fn transcript(&self) -> &Transcript {
        self.referee.transcript()
    }
}
