//! What a decision cost beside `cfr`'s play, from what its player could see.

use manilha_core::Rng;
use manilha_core::stats::Estimate;

use super::policy::{Actions, Shares};
use super::reader::Reader;
use super::rollout::Rollout;
use super::strategy::Strategy;
use crate::agents::situation::Situation;
use crate::cards::Holding;
use crate::rules::{Action, TableState};

/// A raise within this factor of one of the blueprint's counts as that one.
const SAME_SIZE: f64 = 1.35;
/// Where a solve takes an action this often, any gap in its value is the solve's own error.
const ENDORSED: f32 = 0.1;
/// A loss is clear from this many big blinds, and this share of the pot.
const LEAST_LOSS: f64 = 0.05;
const LEAST_SHARE: f64 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub struct Price {
    /// The big blinds by which `cfr`'s play is worth more. The interval is only that of the sampling.
    pub loss: Estimate,
    /// Whether the street was solved. Otherwise the price is an estimate by the blueprint.
    pub is_solved: bool,
    /// What `cfr` does there and how often, the likeliest first.
    pub advice: Vec<(Action, f64)>,
    /// Whether the loss is more than the sampling and the method's own error could give.
    pub is_clear: bool,
}

/// Prices decisions. It keeps a hand's solves, so ask for that hand's decisions in order.
pub struct Appraiser {
    reader: Reader,
    samples: usize,
}

impl Appraiser {
    /// `samples` is the deals behind each estimate.
    pub fn new(samples: usize) -> Appraiser {
        Appraiser { reader: Reader::new(Strategy::embedded(), true), samples }
    }

    /// The price of `action` by the player to act, who has `holding`. There is none if nobody may
    /// take that action, or the ranges leave no deal.
    pub fn price(&mut self, table: &TableState, holding: Holding, action: Action) -> Option<Price> {
        let (betting, seat) = (table.betting(), table.betting().turn()?);
        betting.allows_in_history(action).ok()?;
        let action = match action {
            Action::Raise(total) => betting.raise_near(total),
            Action::Fold => action,
            Action::Check | Action::Call => betting.check_or_call(),
        };
        let is_like = |&(other, _): &(Action, f64)| match (action, other) {
            (Action::Raise(one), Action::Raise(other)) => {
                one.max(other) as f64 <= SAME_SIZE * one.min(other) as f64
            }
            _ => action == other,
        };
        if !self.reader.solves(table) {
            let (actions, shares) = self.reader.blueprint(table, seat, holding);
            // In equilibrium, the actions that a holding mixes are worth the same.
            let advice = advice(&actions, shares);
            if advice.iter().any(is_like) {
                return Some(Price {
                    loss: Estimate::exact(0.0),
                    is_solved: false,
                    advice,
                    is_clear: false,
                });
            }
        }
        let now = Situation { table, betting, seat, holding };
        let reading = self.reader.read_for(table, seat, holding, Some(action));
        let (policy, shares) = (&reading.policy, reading.policy.shares[holding.index()]);
        let mixed = |gains: &[f64]| -> f64 {
            gains[..policy.actions.len()]
                .iter()
                .zip(shares)
                .map(|(gain, it)| gain * f64::from(it))
                .sum()
        };
        let solved = reading.solved_values(now);
        let mut loss = match &solved {
            Some(values) => {
                let taken = policy.nearest(betting, action)?;
                let is_mixed = shares[taken] >= ENDORSED;
                Estimate::exact(if is_mixed { 0.0 } else { mixed(values) - values[taken] })
            }
            None => {
                let actions: Vec<Action> = policy.actions.iter().copied().chain([action]).collect();
                let rollout = Rollout { strategy: &self.reader.strategy, now, reading: &reading };
                let outcomes = rollout.run(&actions, self.samples, Rng::named(0, "holdem-price"));
                outcomes.mean(|gains| mixed(gains) - gains[actions.len() - 1])?
            }
        };
        (loss.value, loss.ci95) = (loss.value.max(0.0), loss.ci95.map(|bound| bound.max(0.0)));
        let least = LEAST_LOSS.max(LEAST_SHARE * now.in_blinds(now.pot()));
        let (advice, is_clear) =
            (advice(&policy.actions, shares), loss.ci95[0] > 0.0 && loss.value >= least);
        Some(Price { loss, is_solved: solved.is_some(), advice, is_clear })
    }
}

fn advice(actions: &Actions, shares: Shares) -> Vec<(Action, f64)> {
    let mixed = actions.iter().zip(shares).filter(|(_, share)| *share > 0.0);
    let mut advice: Vec<_> = mixed.map(|(&action, share)| (action, f64::from(share))).collect();
    advice.sort_by(|one, other| other.1.total_cmp(&one.1));
    advice
}
