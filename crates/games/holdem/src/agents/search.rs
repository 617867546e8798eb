//! Expected-value search of the betting to come: we take our best action, and each opponent
//! responds as often as its model says.

use arrayvec::ArrayVec;
use manilha_core::Seat;

use super::line::Line;
use super::situation::{Situation, contested, raise_or_shove};
use crate::rules::{Action, Chips, MAX_SEATS, Seats, Setup};

/// What an agent expects of its opponents.
pub(super) trait Forecast {
    /// What is believed of one opponent's cards.
    type Belief: Copy;

    /// Whether the search goes on through later streets, or stops where this one closes.
    const TO_SHOWDOWN: bool;
    /// Whether each side pot has its own equity. The thesis uses one against everyone.
    const SIDE_POTS: bool = false;

    /// The chance that `seat` folds, calls and raises, each with what would be believed after it.
    /// Unless it `may_raise`, it calls with the hands that it would raise.
    fn responses(
        &mut self,
        line: &Line,
        seat: Seat,
        belief: &Self::Belief,
        may_raise: bool,
    ) -> [(f32, Self::Belief); 3];

    /// The size of a raise by `seat`, as a share of the pot.
    fn raise_size(&self, _line: &Line, _seat: Seat) -> f32 {
        1.0
    }

    /// Our chance of winning a showdown against `rivals`.
    fn equity(&mut self, line: &Line, rivals: Seats, beliefs: &[Self::Belief]) -> f32;

    /// The share of the pot that we can expect where the search stops.
    fn worth(&mut self, line: &Line, rivals: Seats, beliefs: &[Self::Belief]) -> f32 {
        self.equity(line, rivals, beliefs)
    }
}

/// In a line less likely than this, each of several opponents takes its likelier action, and none raises.
const UNLIKELY_CROWD: f32 = 0.04;
/// In a line less likely than this, a lone opponent does not raise.
const UNLIKELY_DUEL: f32 = 0.005;
/// Responses rarer than this are left out.
const NEGLIGIBLE: f32 = 0.004;
/// Raises in a street, beyond those that have really been made.
const MORE_RAISES: usize = 3;

/// Actions with their expected gains in chips. Folding gains nothing.
pub(super) type Values = ArrayVec<(Action, f32), 9>;

/// The first of the most valuable actions.
pub(super) fn best(values: &Values) -> Action {
    let better =
        |best: (Action, f32), next: (Action, f32)| if next.1 > best.1 { next } else { best };
    values.iter().copied().fold((Action::Fold, f32::NEG_INFINITY), better).0
}

pub(super) struct Search<'a, F: Forecast> {
    pub forecast: F,
    pub beliefs: [F::Belief; MAX_SEATS],
    pub nodes: u64,
    root: Line,
    setup: &'a Setup,
    seat: Seat,
}

impl<'a, F: Forecast> Search<'a, F> {
    pub fn new(
        now: Situation<'a>,
        root: Line,
        forecast: F,
        beliefs: [F::Belief; MAX_SEATS],
    ) -> Self {
        Search { forecast, beliefs, nodes: 0, root, setup: now.table.setup(), seat: now.seat }
    }

    /// Our equity against `rivals` as they are believed to be now.
    pub fn equity(&mut self, rivals: Seats) -> f32 {
        self.forecast.equity(&self.root, rivals, &self.beliefs)
    }

    /// Values folding, calling, and each distinct one of `raises` that is a raise.
    pub fn values(&mut self, raises: impl IntoIterator<Item = Action>) -> Values {
        let (root, mut values) = (self.root, Values::new());
        if root.betting.to_call() > 0 {
            values.push((Action::Fold, 0.0));
        }
        for action in [root.betting.check_or_call()].into_iter().chain(raises) {
            if values.iter().all(|&(valued, _)| valued != action) {
                values.push((action, self.after(&root, action, 1.0)));
            }
        }
        values
    }

    fn after(&mut self, line: &Line, action: Action, reach: f32) -> f32 {
        self.nodes += 1;
        let mut line = *line;
        line.act(action);
        if F::TO_SHOWDOWN && line.betting.turn().is_none() && !line.betting.is_closed() {
            line.reach(line.betting.street().next());
        }
        match line.betting.turn() {
            Some(seat) if seat == self.seat => self.our_turn(&line, reach),
            Some(seat) => self.their_turn(&line, seat, reach),
            None => self.settle(&line),
        }
    }

    fn spent(&self, line: &Line) -> f32 {
        (self.root.betting.stack(self.seat) - line.betting.stack(self.seat)) as f32
    }

    /// The chips of each pot that a call plays for, the main pot first, with our equity in it.
    pub fn pots_after_call(&mut self) -> ArrayVec<(Chips, f32), MAX_SEATS> {
        let mut line = self.root;
        line.act(line.betting.check_or_call());
        self.pots(&line)
    }

    fn pots(&mut self, line: &Line) -> ArrayVec<(Chips, f32), MAX_SEATS> {
        let pots = contested(self.setup, &line.betting, self.seat).into_iter();
        pots.map(|(chips, rivals)| (chips, self.forecast.equity(line, rivals, &self.beliefs)))
            .collect()
    }

    /// With somebody all-in, only the players who have chips can add to a pot or be bet out of it.
    fn settle_side_pots(&mut self, line: &Line) -> f32 {
        let mut won: f32 = self.pots(line).iter().map(|&(chips, share)| chips as f32 * share).sum();
        let (live, beliefs) = (line.betting.with_chips(), &self.beliefs);
        if live.contains(self.seat) && live.has_several() {
            let rivals = live.without(self.seat);
            let to_come = self.forecast.worth(line, rivals, beliefs)
                - self.forecast.equity(line, rivals, beliefs);
            won += to_come * line.betting.pot() as f32;
        }
        won.max(0.0) - self.spent(line)
    }

    fn settle(&mut self, line: &Line) -> f32 {
        let (betting, rivals) = (&line.betting, line.betting.in_hand().without(self.seat));
        if F::SIDE_POTS && !rivals.is_empty() && betting.in_hand() != betting.with_chips() {
            return self.settle_side_pots(line);
        }
        let put_in = |seat: Seat| self.setup.stacks[seat] - betting.stack(seat);
        let pot = match betting.stack(self.seat) {
            0 => (0..self.setup.seats).map(|seat| put_in(seat).min(put_in(self.seat))).sum(),
            _ => betting.pot(),
        };
        let share =
            if rivals.is_empty() { 1.0 } else { self.forecast.worth(line, rivals, &self.beliefs) };
        share * pot as f32 - self.spent(line)
    }

    fn may_raise(&self, line: &Line) -> bool {
        let (betting, root) = (&line.betting, &self.root.betting);
        let limit = if betting.street() == root.street() { root.raises() + MORE_RAISES } else { 2 };
        betting.raises() < limit && betting.raise_bounds().is_some()
    }

    fn our_turn(&mut self, line: &Line, reach: f32) -> f32 {
        let mut value = self.after(line, Action::Call, reach);
        if line.betting.to_call() > 0 {
            value = value.max(-self.spent(line));
        }
        if self.may_raise(line) {
            let raise = raise_or_shove(&line.betting, self.forecast.raise_size(line, self.seat));
            value = value.max(self.after(line, raise, reach));
        }
        value
    }

    fn their_turn(&mut self, line: &Line, seat: Seat, reach: f32) -> f32 {
        let crowded = line.betting.in_hand().len() > 2;
        let unlikely = reach < if crowded { UNLIKELY_CROWD } else { UNLIKELY_DUEL };
        let before = self.beliefs[seat];
        let may_raise = !unlikely && self.may_raise(line);
        let responses = self.forecast.responses(line, seat, &before, may_raise);
        let mut chances = [0, 1, 2].map(|response| responses[response].0);
        if unlikely && crowded {
            chances = if chances[0] > chances[1] { [1.0, 0.0, 0.0] } else { [0.0, 1.0, 0.0] };
        }
        let (mut value, mut covered) = (0.0, 0.0);
        for (response, &chance) in
            chances.iter().enumerate().filter(|(_, chance)| **chance >= NEGLIGIBLE)
        {
            let action = match response {
                0 => Action::Fold,
                1 => Action::Call,
                _ => raise_or_shove(&line.betting, self.forecast.raise_size(line, seat)),
            };
            self.beliefs[seat] = responses[response].1;
            value += chance * self.after(line, action, reach * chance);
            covered += chance;
        }
        self.beliefs[seat] = before;
        value / covered
    }
}

/// Whether `seat` acts after all of `rivals` once the flop is dealt.
pub(super) fn has_position(setup: &Setup, seat: Seat, rivals: Seats) -> bool {
    rivals.with(seat).next_after(seat) == rivals.with(seat).next_after(setup.button)
}
