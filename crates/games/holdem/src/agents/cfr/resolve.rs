//! Solving the turn and the river of a heads-up pot, as they are played.

use std::ops::ControlFlow;
use std::sync::Arc;

use manilha_core::Seat;
use rustc_hash::FxHashMap;

use super::alike::{Alike, merged};
use super::policy::{Policy, Shares};
use crate::cards::{Board, Holding};
use crate::odds::Range;
use crate::rules::{Action, Betting, Chips, Setup, Street};
use crate::solver::{Decision, Goal, HoldingPlay, Node, Solution, Solver, Spot, Step};

/// For the turn and the river: the exploitability to reach as a share of the pot, the most
/// iterations, and about how many holdings stand for a range.
const EFFORT: [(f64, u32, usize); 2] = [(0.01, 80, 140), (0.003, 200, 400)];
/// A smaller share is what the first iterations left in the average.
const NOISE: f32 = 0.02;
/// A holding that comes to a decision less often than this has no average there to go by.
const SELDOM: f32 = 0.005;

/// The start of a street that is solved.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Duel {
    street: Street,
    /// In the order of play.
    pub seats: [Seat; 2],
    pot: Chips,
    stack: Chips,
    big_blind: Chips,
}

impl Duel {
    /// `betting` is at the start of a street.
    pub fn of(setup: &Setup, betting: &Betting) -> Option<Duel> {
        let in_hand = betting.in_hand();
        if betting.street() < Street::Turn || in_hand.len() != 2 || in_hand != betting.with_chips()
        {
            return None;
        }
        let first = betting.turn()?;
        let seats = [first, in_hand.next_after(first)?];
        let stack = betting.stack(seats[0]).min(betting.stack(seats[1]));
        let (street, pot) = (betting.street(), betting.pot());
        Some(Duel { street, seats, pot, stack, big_blind: setup.big_blind })
    }

    /// The action as the tree has it, where both stacks are the shorter one.
    pub fn capped(&self, action: Action) -> Action {
        match action {
            Action::Raise(total) => Action::Raise(total.min(self.stack)),
            other => other,
        }
    }

    /// The bets or raises in the tree, `later` streets on. `called` is the pot after a call.
    fn totals(
        &self,
        later: usize,
        raises: u32,
        called: Chips,
        facing: Chips,
        stack: Chips,
    ) -> Vec<Chips> {
        // The shares of the pot, and up to how many pots all-in is offered too.
        let (shares, all_in): (&[f64], f64) = match (self.street, later, raises) {
            (Street::Turn, 0, 0) => (&[0.5, 1.0], 1.5),
            (Street::Turn, 0, 1) => (&[0.75], 0.0),
            (Street::Turn, 1, 0) => (&[0.75], 0.0),
            (Street::Turn, 1, _) => (&[], 0.0),
            (_, _, 0) => (&[0.33, 0.75, 1.5], 4.0),
            (_, _, 1) => (&[0.8], 3.0),
            _ => (&[], 5.0),
        };
        let sized =
            |share: &f64| match facing + ((share * called as f64) as Chips).max(self.big_blind) {
                // Too little would be left to fold.
                total if 3 * total > 2 * stack => stack,
                total => total,
            };
        let shove = ((stack - facing) as f64 <= all_in * called as f64).then_some(stack);
        shares.iter().map(sized).chain(shove).collect()
    }

    /// Whether a tree that knows nothing of `action` has it anyway.
    pub fn expects(&self, betting: &Betting, action: Action) -> bool {
        let Action::Raise(total) = action else { return true };
        let facing = betting.price().min(self.stack);
        let called = self.pot + 2 * facing;
        self.totals(0, betting.raises() as u32, called, facing, self.stack).contains(&total)
    }
}

/// A bet or a raise that joins a tree.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bet {
    /// The opponent's, which is then its only size there. Among others a solve might all but never
    /// use it, and the answer to it would be left to chance.
    Faced(Action),
    /// The player's own, beside the usual sizes.
    Weighed(Action),
}

/// A street solved from some point on.
pub(super) struct Plan {
    solution: Solution,
    read: Vec<(Vec<Step>, Arc<Solved>)>,
}

/// One decision of a [`Plan`].
pub(super) struct Solved {
    pub policy: Policy,
    decision: Decision,
    alike: Alike,
    pub iterations: u32,
    /// As a share of the pot.
    pub exploitability: f64,
}

impl Solved {
    /// The chips that each action gains over folding: the holding's own, or the mean of its kind.
    pub fn values(&self, holding: Holding) -> Option<Vec<f64>> {
        let is_solved = self.decision.holding(holding).is_some();
        let stands_in = |play: &&HoldingPlay| match is_solved {
            true => play.holding == holding,
            false => self.alike.kind(play.holding) == self.alike.kind(holding),
        };
        let valued = self.decision.holdings.iter().filter(|play| !play.values.is_empty());
        let plays: Vec<&HoldingPlay> = valued.filter(stands_in).collect();
        let mean = |place: usize| {
            plays.iter().map(|play| f64::from(play.values[place])).sum::<f64>() / plays.len() as f64
        };
        (!plays.is_empty()).then(|| (0..self.decision.actions.len()).map(mean).collect())
    }
}

impl Plan {
    /// The ranges are those after the `past` actions. `bet` follows them.
    /// There is no plan for amounts or ranges that the solver refuses.
    pub fn solve(
        duel: &Duel,
        board: Board,
        ranges: [&Range; 2],
        past: &[Action],
        bet: Option<Bet>,
    ) -> Option<Plan> {
        let (target, iterations, holdings) = EFFORT[usize::from(duel.street == Street::River)];
        let ranges = ranges.map(|range| merged(range, &board, holdings));
        let line =
            past.iter().copied().chain(bet.map(|(Bet::Faced(it) | Bet::Weighed(it))| it)).collect();
        let spot = Spot {
            board,
            pot: duel.pot,
            stack: duel.stack,
            ranges,
            sizes: Default::default(),
            line,
        };
        let raises = past.iter().filter(|it| matches!(it, Action::Raise(_))).count();
        let totals = |later: usize, node: &Node| {
            let (called, facing) = (node.pot + node.to_call(), node.bets[1 - node.player]);
            let is_present =
                (later, node.raises as usize, node.player) == (0, raises, past.len() % 2);
            match bet {
                Some(Bet::Faced(_)) if is_present => Vec::new(),
                _ => duel.totals(later, node.raises, called, facing, node.stack),
            }
        };
        let goal = Goal { target, iterations, jobs: Some(1), ..Goal::default() };
        let solver = Solver::in_play(spot, past.len(), &totals).ok()?;
        let solution = solver.solve(&goal, |_| ControlFlow::Continue(())).ok()?;
        Some(Plan { solution, read: Vec::new() })
    }

    /// The decision after the street's `past` actions, if the tree has it, and `next` there.
    pub fn at(
        &mut self,
        past: &[Action],
        next: Option<Action>,
        betting: &Betting,
    ) -> Option<Arc<Solved>> {
        let steps: Vec<Step> = past.iter().copied().map(Step::Act).collect();
        let solver = self.solution.solver();
        let offered = &solver.node(&steps).ok()?.actions;
        if next.is_some_and(|next| offered.iter().all(|&(action, _)| action != next)) {
            return None;
        }
        if let Some((_, solved)) = self.read.iter().find(|(known, _)| *known == steps) {
            return Some(Arc::clone(solved));
        }
        let (decision, summary) = (self.solution.decision(&steps).ok()?, self.solution.summary());
        let solved = Arc::new(Solved {
            policy: policy(&decision, solver.spot(), betting),
            decision,
            alike: Alike::on(&solver.spot().board),
            iterations: summary.iterations,
            exploitability: summary.exploitability / solver.spot().pot as f64,
        });
        self.read.push((steps, Arc::clone(&solved)));
        Some(solved)
    }
}

fn normalised(shares: Shares) -> Option<Shares> {
    let total: f32 = shares.iter().sum();
    (total > 0.0).then(|| shares.map(|share| share / total))
}

/// `weight` is the holding's where the solve began.
fn shares_of(play: &HoldingPlay, weight: f32) -> Shares {
    let best = (0..play.values.len())
        .max_by(|&one, &other| play.values[one].total_cmp(&play.values[other]));
    std::array::from_fn(|place| match best {
        Some(best) if play.weight < SELDOM * weight => f32::from(place == best),
        _ => play.shares.get(place).copied().filter(|&it| it >= NOISE).unwrap_or(0.0),
    })
}

/// A holding that was not solved for plays as the mean of its kind. One outside the range checks or folds.
fn policy(decision: &Decision, spot: &Spot, betting: &Betting) -> Policy {
    let (alike, mut solved) = (Alike::on(&spot.board), vec![None; Holding::COUNT]);
    let mut kinds = FxHashMap::<usize, Shares>::default();
    for play in &decision.holdings {
        let weight = spot.ranges[decision.player].weights[play.holding.index()];
        let (shares, reach) = (shares_of(play, weight), (play.weight / weight).clamp(1e-6, 1.0));
        solved[play.holding.index()] = normalised(shares);
        let sum = kinds.entry(alike.kind(play.holding)).or_default();
        *sum = std::array::from_fn(|place| sum[place] + reach * shares[place]);
    }
    let shares = solved.into_iter().zip(Holding::ALL).map(|(own, &holding)| {
        let shares = own.or_else(|| normalised(*kinds.get(&alike.kind(holding))?));
        shares.unwrap_or_else(|| std::array::from_fn(|place| f32::from(place == 0)))
    });
    let legal = |&action: &Action| match action {
        Action::Raise(total) => betting.raise_near(total),
        other => other,
    };
    Policy { actions: decision.actions.iter().map(legal).collect(), shares: shares.collect() }
}
