//! The betting of a hand as the learners see it, and the counts that they keep of it.

use crate::rules::{Action, Betting, Move, Seats, Setup, Street, TableState};

/// An action without its amount. A check is a call of nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Response {
    Fold,
    Call,
    Raise,
}

impl From<Action> for Response {
    fn from(action: Action) -> Response {
        match action {
            Action::Fold => Response::Fold,
            Action::Check | Action::Call => Response::Call,
            Action::Raise(_) => Response::Raise,
        }
    }
}

/// How often each [`Response`] was seen.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally([u32; 3]);

impl Tally {
    pub fn add(&mut self, response: Response) {
        self.0[response as usize] = self.0[response as usize].saturating_add(1);
    }

    pub fn seen(self) -> u64 {
        self.0.iter().copied().map(u64::from).sum()
    }

    /// The frequencies, as if `weight` more responses had followed `prior`.
    #[inline]
    pub fn smoothed(self, prior: [f32; 3], weight: f32) -> [f32; 3] {
        let scale = 1.0 / (self.seen() as f32 + weight);
        std::array::from_fn(|response| (self.0[response] as f32 + weight * prior[response]) * scale)
    }
}

/// The betting, and who has driven it.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub betting: Betting,
    /// The seats that have called a bet in this street.
    pub callers: Seats,
    /// The seats that have bet or raised in this street.
    pub raisers: Seats,
    /// Who made the last raise of the street before.
    pub initiative: Option<u8>,
    /// Who made the last raise of this street.
    pub last_raiser: Option<u8>,
    /// Who made the first raise of the hand.
    pub opener: Option<u8>,
    /// The bets and raises of each street.
    pub raises: [u8; 4],
}

impl Line {
    pub fn new(setup: &Setup) -> Line {
        Line {
            betting: Betting::new(setup),
            callers: Seats::NONE,
            raisers: Seats::NONE,
            initiative: None,
            last_raiser: None,
            opener: None,
            raises: [0; 4],
        }
    }

    /// The line as it stands on `table`. `visit` gets each move with the line that it answered.
    pub fn follow(table: &TableState, mut visit: impl FnMut(&Line, &Move)) -> Line {
        let mut line = Line::new(table.setup());
        for played in table.moves() {
            line.reach(played.street);
            visit(&line, played);
            line.act(played.action);
        }
        line.reach(table.betting().street());
        line
    }

    #[inline]
    pub fn act(&mut self, action: Action) {
        let played = self.betting.act(action);
        match played.action {
            Action::Call => self.callers = self.callers.with(played.seat()),
            Action::Raise(_) => {
                self.raisers = self.raisers.with(played.seat());
                self.last_raiser = Some(played.seat);
                self.opener.get_or_insert(played.seat);
                self.raises[played.street as usize] = played.raises.saturating_add(1);
            }
            _ => {}
        }
    }

    /// Acts, and opens the next street if this one closes with more betting to come.
    #[inline]
    pub fn advance(&mut self, action: Action) {
        self.act(action);
        if self.betting.turn().is_none() && !self.betting.is_closed() {
            self.reach(self.betting.street().next());
        }
    }

    #[inline]
    pub fn reach(&mut self, street: Street) {
        while self.betting.street() < street {
            self.betting.next_street();
            (self.callers, self.raisers) = (Seats::NONE, Seats::NONE);
            self.initiative = self.last_raiser.take();
        }
    }
}
