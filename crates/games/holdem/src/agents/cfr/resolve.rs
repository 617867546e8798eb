//! Solving the turn and the river of a heads-up pot, as they are played.

use std::ops::ControlFlow;
use std::sync::Arc;

use manilha_core::Seat;

use super::buckets::{Buckets, with_buckets};
use super::policy::{Policy, Shares};
use crate::cards::{Board, Holding};
use crate::odds::Range;
use crate::rules::{Action, Betting, Chips, Setup, Street};
use crate::solver::{Decision, Goal, Node, Solution, Solver, Spot, Step};

/// For the turn and the river: the exploitability to reach as a share of the pot, the most
/// iterations, and how many holdings stand for a range that is only inferred.
const EFFORT: [(f64, u32, usize); 2] = [(0.01, 60, 220), (0.003, 150, 400)];
/// A smaller share is what the first iterations left in the average.
const NOISE: f32 = 0.02;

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
        if betting.street() < Street::Turn || in_hand.len() != 2 || in_hand != betting.with_chips() {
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
    fn totals(&self, later: usize, raises: u32, called: Chips, facing: Chips, stack: Chips) -> Vec<Chips> {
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
        let sized = |share: &f64| match facing + ((share * called as f64) as Chips).max(self.big_blind) {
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

/// What is known of a player's range.
pub(super) enum Known<'a> {
    Exact(&'a Range),
    /// With a holding that must be solved for, however unlikely.
    Inferred(&'a Range, Option<Holding>),
}

/// A street solved from some point on.
pub(super) struct Plan {
    solution: Solution,
    read: Vec<(Vec<Step>, Arc<Solved>)>,
}

/// One decision of a [`Plan`].
pub(super) struct Solved {
    pub policy: Policy,
    pub decision: Decision,
    pub iterations: u32,
    /// As a share of the pot.
    pub exploitability: f64,
}

impl Plan {
    /// The ranges are those after the `past` actions. `unexpected` follows them, and joins the tree.
    /// There is no plan for amounts or ranges that the solver refuses.
    pub fn solve(
        duel: &Duel,
        board: Board,
        ranges: [Known<'_>; 2],
        past: &[Action],
        unexpected: Option<Action>,
    ) -> Option<Plan> {
        let (target, iterations, holdings) = EFFORT[usize::from(duel.street == Street::River)];
        let ranges = ranges.map(|known| match known {
            Known::Exact(range) => range.clone(),
            Known::Inferred(range, own) => {
                let mut few = with_buckets(&board, |buckets| thinned(range, buckets, holdings));
                let faint = 1e-4 * few.combinations() as f32;
                own.into_iter().for_each(|own| few.weights[own.index()] += faint);
                few
            }
        });
        let line = past.iter().copied().chain(unexpected).collect();
        let spot = Spot { board, pot: duel.pot, stack: duel.stack, ranges, sizes: Default::default(), line };
        let totals = |later: usize, node: &Node| {
            let (called, facing) = (node.pot + node.to_call(), node.bets[1 - node.player]);
            duel.totals(later, node.raises, called, facing, node.stack)
        };
        let goal = Goal { target, iterations, jobs: Some(1), ..Goal::default() };
        let solver = Solver::in_play(spot, past.len(), &totals).ok()?;
        let solution = solver.solve(&goal, |_| ControlFlow::Continue(())).ok()?;
        Some(Plan { solution, read: Vec::new() })
    }

    /// The decision after the street's `past` actions, if the tree has it, and `next` there.
    pub fn at(&mut self, past: &[Action], next: Option<Action>, betting: &Betting) -> Option<Arc<Solved>> {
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
            policy: with_buckets(&solver.spot().board, |buckets| policy(&decision, betting, buckets)),
            decision,
            iterations: summary.iterations,
            exploitability: summary.exploitability / solver.spot().pot as f64,
        });
        self.read.push((steps, Arc::clone(&solved)));
        Some(solved)
    }
}

/// About `count` holdings that stand for `range`. The heavy ones stay as they are, and the light
/// ones are taken at even steps through the buckets, each with the weight of its step.
fn thinned(range: &Range, buckets: &Buckets, count: usize) -> Range {
    let mut held: Vec<usize> = (0..Holding::COUNT).filter(|&it| range.weights[it] > 0.0).collect();
    let mut weights: Vec<f32> = held.iter().map(|&it| range.weights[it]).collect();
    if held.len() <= count {
        return range.clone();
    }
    weights.sort_unstable_by(f32::total_cmp);
    let (mut light, mut room) = (weights.iter().map(|&it| f64::from(it)).sum::<f64>(), count);
    while let Some(heavy) = weights.pop_if(|it| room > 1 && f64::from(*it) * room as f64 >= light) {
        (light, room) = (light - f64::from(heavy), room - 1);
    }
    let step = (light / room as f64) as f32;
    // Within a bucket the order is scrambled, or the steps would favour some suits.
    held.sort_unstable_by_key(|&it| (buckets[it], it * 811 % Holding::COUNT));
    let (mut few, mut passed) = (Range::EMPTY.clone(), step / 2.0);
    for index in held {
        passed += range.weights[index].min(step);
        if passed >= step {
            passed -= step;
            few.weights[index] = range.weights[index].max(step);
        }
    }
    few
}

/// A holding that was not solved for plays as the mean of its bucket, or else of the range.
fn policy(decision: &Decision, betting: &Betting, buckets: &Buckets) -> Policy {
    let normalised = |shares: Shares| {
        let total: f32 = shares.iter().sum();
        (total > 0.0).then(|| shares.map(|share| share / total))
    };
    let (mut solved, mut sums) = (vec![None; Holding::COUNT], [Shares::default(); 256]);
    let mut all = Shares::default();
    for play in &decision.holdings {
        let kept = |place: usize| play.shares.get(place).copied().filter(|&it| it >= NOISE);
        let shares: Shares = std::array::from_fn(|place| kept(place).unwrap_or(0.0));
        solved[play.holding.index()] = normalised(shares);
        for sum in [&mut sums[usize::from(buckets[play.holding.index()])], &mut all] {
            *sum = std::array::from_fn(|place| sum[place] + play.weight * shares[place]);
        }
    }
    let (means, all) = (sums.map(normalised), normalised(all).unwrap_or_default());
    let shares = solved.into_iter().zip(buckets);
    let shares = shares.map(|(own, &bucket)| own.or(means[usize::from(bucket)]).unwrap_or(all));
    let legal = |&action: &Action| match action {
        Action::Raise(total) => betting.raise_near(total),
        other => other,
    };
    Policy { actions: decision.actions.iter().map(legal).collect(), shares: shares.collect() }
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;

    use super::*;

    #[test]
    fn a_thinned_range_keeps_its_weight_in_every_bucket() {
        let (board, mut rng): (Board, _) = ("Td9d6hQc".parse().unwrap(), Rng::new(1));
        let buckets = with_buckets(&board, |buckets| *buckets);
        for power in [0, 1, 6, 40] {
            let range = Range::from_weights(|_| (rng.unit() as f32).powi(power));
            let few = thinned(&range, &buckets, 200);
            assert!(few.weights.iter().filter(|&&it| it > 0.0).count().abs_diff(200) <= 1);
            let mut apart = [0.0; 256];
            for (index, &bucket) in buckets.iter().enumerate() {
                apart[usize::from(bucket)] += f64::from(few.weights[index] - range.weights[index]);
            }
            assert!(apart.iter().all(|it| it.abs() <= range.combinations() / 199.0), "{power}");
        }
    }
}
