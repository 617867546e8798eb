//! The arithmetic of a decision that every agent needs.

use arrayvec::ArrayVec;
use manilha_core::{Decision, Explanation, Seat, Text, t};

use crate::Holdem;
use crate::cards::Holding;
use crate::rules::{Action, Betting, Chips, MAX_SEATS, Seats, Setup, Street, TableState, pots};

/// What the seat to act knows.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub table: &'a TableState,
    pub betting: &'a Betting,
    pub seat: Seat,
    pub holding: Holding,
}

impl<'a> Situation<'a> {
    pub fn of(decision: &Decision<'a, Holdem>) -> Situation<'a> {
        let (view, table) = (decision.view, &decision.view.public.table);
        Situation { table, betting: table.betting(), seat: view.seat, holding: *view.private }
    }

    pub fn is_preflop(self) -> bool {
        self.betting.street() == Street::Preflop
    }

    pub fn rivals(self) -> Seats {
        self.betting.in_hand().without(self.seat)
    }

    pub fn has_acted(self, seat: Seat) -> bool {
        self.table.moves().iter().any(|played| played.seat() == seat)
    }

    pub fn in_blinds(self, chips: Chips) -> f64 {
        chips as f64 / self.table.setup().big_blind as f64
    }

    /// The pot that a call plays for, which leaves out the bets above a short stack's reach.
    pub fn pot(self) -> Chips {
        let reach = self.betting.bet(self.seat) + self.betting.stack(self.seat);
        let beyond = |seat| (self.betting.bet(seat) - reach).max(0);
        self.betting.pot() - (0..self.table.setup().seats).map(beyond).sum::<Chips>()
    }

    /// The share of the final pot that a call puts in, and so the equity that it needs.
    pub fn pot_odds(self) -> f64 {
        let to_call = self.betting.to_call();
        to_call as f64 / (self.pot() + to_call).max(1) as f64
    }

    /// A rule's reason, with the strength that it read and the price.
    pub fn because(self, rule: &str, strength: Option<f64>) -> Explanation {
        self.with_figures(Text::phrase(rule), strength)
    }

    pub fn with_figures(self, mut summary: Text, strength: Option<f64>) -> Explanation {
        if let Some(strength) = strength {
            summary += t!("strength-strength", strength = Text::percent(strength, 0));
        }
        if self.betting.to_call() > 0 {
            summary += t!("call-must-win-time", pot_odds = Text::percent(self.pot_odds(), 0));
        }
        Explanation::new(summary)
    }
}

/// The legal raise nearest to `share` of the pot as it would be after a call.
pub(super) fn raise_by(betting: &Betting, share: f32) -> Action {
    let pot = (betting.pot() + betting.to_call()) as f64;
    betting.raise_near(betting.price() + (f64::from(share) * pot) as Chips)
}

/// The same, but all-in where the raise would leave too little to fold.
pub(super) fn raise_or_shove(betting: &Betting, share: f32) -> Action {
    match (raise_by(betting, share), betting.raise_bounds()) {
        (Action::Raise(total), Some((_, most))) if 5 * total > 3 * most => Action::Raise(most),
        (action, _) => action,
    }
}

/// What a raise to `total` adds, as a share of the pot after a call.
pub(super) fn raise_share(betting: &Betting, total: Chips) -> f32 {
    (total - betting.price()) as f32 / (betting.pot() + betting.to_call()).max(1) as f32
}

/// The price of a call as a share of the rest of the pot: a half for a half-pot bet.
pub(super) fn price_share(betting: &Betting) -> f32 {
    betting.to_call() as f32 / (betting.pot() - betting.to_call()).max(1) as f32
}

/// The pots that `seat` plays for, the main one first, each with its rivals there. A player who
/// still has chips is taken to contend for every pot.
pub(super) fn contested(
    setup: &Setup,
    betting: &Betting,
    seat: Seat,
) -> ArrayVec<(Chips, Seats), MAX_SEATS> {
    let mut merged = ArrayVec::<(Chips, Seats), MAX_SEATS>::new();
    for pot in pots(setup, betting).iter().filter(|pot| pot.contenders.contains(seat)) {
        let is_in = |rival| pot.contenders.contains(rival) || betting.with_chips().contains(rival);
        let rivals = betting.in_hand().without(seat).filter(is_in);
        match merged.last_mut() {
            Some((chips, same)) if *same == rivals => *chips += pot.chips,
            _ => merged.push((pot.chips, rivals)),
        }
    }
    merged
}
