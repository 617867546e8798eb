//! The chance of winning the match from each score, which is what a hand is played for.

use manilha_core::Seat;
use manilha_truco::opponent;
use serde::{Deserialize, Serialize};

use crate::{RUNGS, Stakes, TARGET};

/// The points of whoever leads the hand, and of the other.
pub type Score = [u8; 2];

const POINTS: usize = TARGET as usize;

/// How a hand finishes: who wins it, and on which rung.
#[derive(Clone, Copy, Debug)]
pub struct Finish(u8);

impl Finish {
    #[inline(always)]
    pub fn new(winner: Option<Seat>, rung: usize) -> Self {
        Self(winner.map_or(0, |seat| 1 + seat * RUNGS + rung) as u8)
    }
}

/// What each finish of a hand is worth to one seat.
#[derive(Clone, Copy, Debug)]
pub struct Payoffs {
    /// The chance of winning the match after three ties.
    pub tie: f64,
    /// Kept from `tie`, so that small differences survive in single precision.
    gains: [f32; 16],
}

impl Payoffs {
    #[inline(always)]
    pub fn gain(&self, finish: Finish) -> f32 {
        self.gains[usize::from(finish.0) % 16]
    }

    pub fn chance(&self, winner: Option<Seat>, rung: usize) -> f64 {
        self.tie + f64::from(self.gain(Finish::new(winner, rung)))
    }

    /// With losses as gains, so that a walk finds how much is at stake.
    pub fn at_stake(self) -> Self {
        Self { gains: self.gains.map(f32::abs), ..self }
    }

    /// The other seat's.
    pub fn opposite(&self) -> Self {
        Self { tie: 1.0 - self.tie, gains: self.gains.map(|gain| -gain) }
    }
}

/// One player's chance of winning the match before each deal: by its points, the opponent's and its seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chances([[[f64; 2]; POINTS]; POINTS]);

impl Chances {
    pub fn of(&self, score: Score, seat: Seat) -> f64 {
        self.with_points(score[seat], score[opponent(seat)], seat)
    }

    fn with_points(&self, own: u8, other: u8, seat: Seat) -> f64 {
        match (own, other) {
            (TARGET.., _) => 1.0,
            (_, TARGET..) => 0.0,
            _ => self.0[usize::from(own)][usize::from(other)][seat],
        }
    }

    pub fn set(&mut self, (score, seat, chance): (Score, Seat, f64)) {
        self.0[usize::from(score[seat])][usize::from(score[opponent(seat)])][seat] = chance;
    }

    /// Over both seats, since the first lead is a matter of luck.
    pub fn of_the_match(&self) -> f64 {
        (self.of([0, 0], 0) + self.of([0, 0], 1)) / 2.0
    }

    /// The payoffs of a score whose own chances are known.
    pub fn payoffs(&self, stakes: Stakes, score: Score, seat: Seat) -> Payoffs {
        self.payoffs_given(stakes, score, seat, self.of([score[1], score[0]], opponent(seat)))
    }

    /// The payoffs from later scores, and from what three ties are taken to be worth.
    pub fn payoffs_given(&self, stakes: Stakes, score: Score, seat: Seat, tie: f64) -> Payoffs {
        let (own, other, next_seat) = (score[seat], score[opponent(seat)], opponent(seat));
        let mut gains = [0.0; 16];
        for (rung, points) in stakes.ladder().iter().enumerate() {
            let mut set = |winner, chance: f64| {
                gains[usize::from(Finish::new(Some(winner), rung).0)] = (chance - tie) as f32;
            };
            set(seat, self.with_points(own + points, other, next_seat));
            set(opponent(seat), self.with_points(own, other + points, next_seat));
        }
        Payoffs { tie, gains }
    }
}
