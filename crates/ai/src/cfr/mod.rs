//! Discounted CFR+ and exact best responses, over vectors of hands, for two-player zero-sum games.
//!
//! The game walks its own public tree for one seat. It takes the opponent's *reach* down (how likely each of their
//! hands is to have come this way) and brings that seat's counterfactual *values* up, [`LANES`] hands at a time.
//! At a decision it calls the [`Pass`], which makes the same walk an iteration, a best response or an evaluation.
//! A decision among `n` actions owns `n` rows running, and the game says where they start. A branch that the
//! opponent never reaches may be skipped as worth zero.
//!
//! Results are the same to the bit on every instruction set.

#[cfg(test)]
mod tests;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub const LANES: usize = 16;
/// The most actions that a decision may have.
pub const MAX_ACTIONS: usize = 5;

/// A number for each of [`LANES`] hands.
pub type Lanes<S> = f32x16<S>;

/// One action's weight for each hand.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Row(pub [f32; LANES]);

/// A [`Row`] as it is stored.
pub type Bytes = [u8; LANES];

/// Each action is taken in proportion to its weight, and evenly where all are zero.
#[derive(Clone, Copy)]
pub enum Strategy<'a> {
    Exact(&'a [Row]),
    Stored(&'a [Bytes]),
}

/// What is learnt about some rows.
pub struct Regrets {
    regrets: Vec<Row>,
    average: Vec<Row>,
}

impl Regrets {
    pub const BYTES_A_ROW: usize = 2 * size_of::<Row>();

    pub fn new(rows: usize) -> Self {
        Self { regrets: vec![Row::default(); rows], average: vec![Row::default(); rows] }
    }

    pub fn rows(&self) -> usize {
        self.regrets.len()
    }

    /// The pass that updates one seat's regrets and the other's average.
    pub fn learn(&mut self, iteration: Iteration) -> Pass<'_> {
        Pass::Learn(self.learning(iteration))
    }

    /// Ends a [`Pass::Restart`] of both seats.
    pub fn forget_average(&mut self) {
        self.average.fill(Row::default());
    }

    /// The strategy that converges to an equilibrium.
    pub fn average(&self) -> Strategy<'_> {
        Strategy::Exact(&self.average)
    }

    /// All the rows, for a walk that knows its own way through memory.
    #[inline(always)]
    pub fn learning(&mut self, iteration: Iteration) -> Learning<'_> {
        let rows = self.rows();
        Learning { regrets: &mut self.regrets, average: &mut self.average[..rows], iteration }
    }
}

/// The rows that a [`Pass::Learn`] updates.
pub struct Learning<'a> {
    regrets: &'a mut [Row],
    average: &'a mut [Row],
    iteration: Iteration,
}

impl Learning<'_> {
    /// As [`Pass::split`].
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, row: usize, reach: Lanes<S>, actions: &mut [Lanes<S>]) {
        let rows = row..row + actions.len();
        Strategy::Exact(&self.regrets[rows.clone()]).share(0, reach, actions);
        for (average, &action) in self.average[rows].iter_mut().zip(&*actions) {
            (average.load(reach.simd) + action * self.iteration.average)
                .store_array(&mut average.0);
        }
    }

    /// As [`Pass::combine`].
    #[inline(always)]
    pub fn combine<S: Simd>(&mut self, row: usize, actions: &[Lanes<S>]) -> Lanes<S> {
        let regrets = &mut self.regrets[row..row + actions.len()];
        let value = Strategy::Exact(regrets).expect(0, actions);
        for (regret, &action) in regrets.iter_mut().zip(actions) {
            let gathered = regret.load(value.simd) + (action - value) * self.iteration.regret;
            gathered.max(0.0).store_array(&mut regret.0);
        }
        value
    }

    /// A combine whose value is halfway to that of the strategy just learnt, which the decisions above will meet
    /// next. In Truco that saves a fifth of the iterations.
    #[inline(always)]
    fn combine_ahead<S: Simd>(&mut self, row: usize, actions: &[Lanes<S>]) -> Lanes<S> {
        let regrets = &mut self.regrets[row..row + actions.len()];
        let value = Strategy::Exact(regrets).expect(0, actions);
        let (mut total, mut gain) =
            (Lanes::splat(value.simd, NO_WEIGHT), Lanes::splat(value.simd, 0.0));
        for (regret, &action) in regrets.iter_mut().zip(actions) {
            let gathered =
                (regret.load(value.simd) + (action - value) * self.iteration.regret).max(0.0);
            gathered.store_array(&mut regret.0);
            total += gathered;
            gain += gathered * (action - value);
        }
        value + gain / (total + total)
    }

    /// Asks memory for what a split at these rows will need, if there are such rows.
    #[inline(always)]
    pub fn fetch_for_split(&self, row: usize, actions: usize) {
        fetch(self.regrets, row, actions);
        fetch(self.average, row, actions);
    }

    /// The same for a combine, which leaves the average alone.
    #[inline(always)]
    pub fn fetch_for_combine(&self, row: usize, actions: usize) {
        fetch(self.regrets, row, actions);
    }
}

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn fetch(rows: &[Row], first: usize, count: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        for row in rows.get(first..first + count).unwrap_or_default() {
            prefetch(sse2, row);
        }
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn prefetch(_sse2: Sse2, row: &Row) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(row).cast());
    }
);

/// The weights of one iteration, which is a [`Pass::Learn`] for each seat in turn.
///
/// Later iterations weigh more, rather than earlier ones being discounted, so a skipped branch owes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Iteration {
    pub number: u32,
    regret: f32,
    average: f32,
    average_so_far: f32,
    /// The iterations that were done before the last restart.
    restarted_after: u32,
}

const DISCOUNT_POWER: f32 = 1.5;
const AVERAGE_POWER: f32 = 4.0;
/// After a restart the first iterations are good too, and for about a hundred the average grows only linearly.
const RESTARTED_SLOPE: f32 = 1e6;

impl Iteration {
    pub const FIRST: Self =
        Self { number: 1, regret: 1.0, average: 1.0, average_so_far: 1.0, restarted_after: 0 };

    #[must_use]
    pub fn next(self) -> Self {
        let (done, number) = ((self.restarted_after + self.number) as f32, self.number + 1);
        let slope = if self.restarted_after > 0 { RESTARTED_SLOPE } else { 0.0 };
        let average = libm::powf(number as f32, AVERAGE_POWER) + slope * number as f32;
        Self {
            number,
            regret: self.regret * (1.0 + libm::powf(done, -DISCOUNT_POWER)),
            average,
            average_so_far: self.average_so_far + average,
            ..self
        }
    }

    /// The first iteration after a [`Pass::Restart`].
    #[must_use]
    pub fn restarted(self) -> Self {
        let (average, restarted_after) = (RESTARTED_SLOPE, self.restarted_after + self.number);
        Self { number: 1, average, average_so_far: average, restarted_after, ..self }
    }

    /// The same iteration left out of the average, which spares two fifths of the traffic to memory.
    #[must_use]
    pub fn unaveraged(self) -> Self {
        Self { average: 0.0, ..self }
    }
}

/// What a walk does at decisions.
pub enum Pass<'a> {
    /// Made by [`Regrets::learn`].
    Learn(Learning<'a>),
    /// The seat plays its best against the strategy.
    Respond(Strategy<'a>),
    /// Both play the strategy.
    Follow(Strategy<'a>),
    /// Writes the opponent's strategy after this iteration, for every hand that comes with any reach.
    Store(&'a Regrets, Iteration, &'a mut [Bytes]),
    /// Writes the same as probabilities, for every hand, and the opponent plays by them.
    Settle(&'a Regrets, Iteration, &'a mut [Row]),
    /// Makes the seat's average its current strategy, as the start for a game that is much like the one just learnt.
    /// The walk must count every loss as a gain, so that its values say how much is at stake.
    Restart(&'a mut Regrets, Iteration),
}

/// A walk meets its rows roughly in order, but skips too often for the processor to see that.
const FETCH_AHEAD: usize = 48;
/// Takes a restart to the decisions that the opponent never leads to.
const RESTART_TREMBLE: f32 = 1e-3;
/// The least regret after a restart, as a share of what is at stake. With less, the strategy swings as it did at first.
const RESTART_REGRET: f32 = 0.6;
/// Below this reach a stored decision follows its regrets, since its average holds only the first, blind iterations.
const UNREACHED: f32 = 1e-5;
/// A probability that rounds to nothing in a byte.
const NEVER: f32 = 0.5 / 255.0;
/// Weights that sum to less than this count as zero, so that nothing overflows.
const NO_WEIGHT: f32 = 1e-25;

impl Pass<'_> {
    /// At the opponent's decision, shares their reach among the actions.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, row: usize, reach: Lanes<S>, actions: &mut [Lanes<S>]) {
        match self {
            Self::Learn(learning) if learning.iteration.average == 0.0 => {
                learning.fetch_for_combine(row + FETCH_AHEAD, actions.len());
                Strategy::Exact(&learning.regrets[row..row + actions.len()])
                    .share(0, reach, actions);
            }
            Self::Learn(learning) => {
                learning.fetch_for_split(row + FETCH_AHEAD, actions.len());
                learning.split(row, reach, actions);
            }
            Self::Respond(strategy) | Self::Follow(strategy) => strategy.share(row, reach, actions),
            Self::Store(learnt, iteration, stored) => {
                let rows = row..row + actions.len();
                let mut shares = [Row::default(); MAX_ACTIONS];
                learnt.settle(row, *iteration, &mut shares[..actions.len()]);
                store(&shares, reach.to_array(), &mut stored[rows]);
                actions.fill(reach);
            }
            Self::Restart(learnt, iteration) => {
                let mut shares = [Row::default(); MAX_ACTIONS];
                learnt.settle(row, *iteration, &mut shares[..actions.len()]);
                for (action, share) in actions.iter_mut().zip(shares) {
                    *action = (share.load(reach.simd) + RESTART_TREMBLE) * reach;
                }
            }
            Self::Settle(learnt, iteration, settled) => {
                let shares = &mut settled[row..row + actions.len()];
                learnt.settle(row, *iteration, shares);
                for (action, share) in actions.iter_mut().zip(shares) {
                    *action = share.load(reach.simd) * reach;
                }
            }
        }
    }

    /// At the seat's own decision, its value from those of the actions.
    #[inline(always)]
    pub fn combine<S: Simd>(&mut self, row: usize, actions: &[Lanes<S>]) -> Lanes<S> {
        match self {
            Self::Learn(learning) => {
                learning.fetch_for_combine(row + FETCH_AHEAD, actions.len());
                learning.combine_ahead(row, actions)
            }
            Self::Follow(strategy) => strategy.expect(row, actions),
            Self::Restart(learnt, iteration) => learnt.restart(row, *iteration, actions),
            Self::Respond(_) | Self::Store(..) | Self::Settle(..) => {
                let mut best = actions[0];
                for &action in &actions[1..] {
                    best = best.max(action);
                }
                best
            }
        }
    }
}

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> Lanes<S> {
        Lanes::load_array_ref(simd, &self.0)
    }
}

impl Strategy<'_> {
    /// The probabilities of one hand, and then zeros.
    pub fn probabilities(self, row: usize, actions: usize, lane: usize) -> [f32; MAX_ACTIONS] {
        let weight = |action: usize| match self {
            _ if action >= actions => 0.0,
            Self::Exact(rows) => rows[row + action].0[lane],
            Self::Stored(rows) => f32::from(rows[row + action][lane]),
        };
        let weights: [f32; MAX_ACTIONS] = std::array::from_fn(weight);
        match weights.iter().sum::<f32>() {
            total if total < NO_WEIGHT => {
                std::array::from_fn(|action| f32::from(action < actions) / actions as f32)
            }
            total => weights.map(|weight| weight / total),
        }
    }

    #[inline(always)]
    fn weight<S: Simd>(self, simd: S, row: usize) -> Lanes<S> {
        match self {
            Self::Exact(rows) => rows[row].load(simd),
            Self::Stored(rows) => {
                let mut weights = [0.0; LANES];
                for (weight, &byte) in weights.iter_mut().zip(&rows[row]) {
                    *weight = f32::from(byte);
                }
                Lanes::load_array(simd, weights)
            }
        }
    }

    /// What to add to each weight, and the sum of the weights with it.
    #[inline(always)]
    fn evener_and_total<S: Simd>(self, simd: S, row: usize, actions: usize) -> [Lanes<S>; 2] {
        let mut total = self.weight(simd, row);
        for action in 1..actions {
            total += self.weight(simd, row + action);
        }
        let evener =
            total.simd_lt(NO_WEIGHT).select(Lanes::splat(simd, 1.0), Lanes::splat(simd, 0.0));
        [evener, total + evener * actions as f32]
    }

    #[inline(always)]
    fn share<S: Simd>(self, row: usize, reach: Lanes<S>, actions: &mut [Lanes<S>]) {
        let [evener, total] = self.evener_and_total(reach.simd, row, actions.len());
        let unit = reach / total;
        for (action, share) in actions.iter_mut().enumerate() {
            *share = (self.weight(reach.simd, row + action) + evener) * unit;
        }
    }

    #[inline(always)]
    fn expect<S: Simd>(self, row: usize, actions: &[Lanes<S>]) -> Lanes<S> {
        let simd = actions[0].simd;
        let [evener, total] = self.evener_and_total(simd, row, actions.len());
        let mut sum = Lanes::splat(simd, 0.0);
        for (action, &value) in actions.iter().enumerate() {
            sum += (self.weight(simd, row + action) + evener) * value;
        }
        sum / total
    }
}

impl Regrets {
    /// Shares out a decision's regrets as its average is, and gives its value.
    #[inline(always)]
    fn restart<S: Simd>(
        &mut self,
        row: usize,
        iteration: Iteration,
        actions: &[Lanes<S>],
    ) -> Lanes<S> {
        let (simd, mut shares) = (actions[0].simd, [Row::default(); MAX_ACTIONS]);
        self.settle(row, iteration, &mut shares[..actions.len()]);
        let regrets = &mut self.regrets[row..row + actions.len()];
        let [mut total, mut value, mut at_stake] = [Lanes::splat(simd, 0.0); 3];
        for ((regret, share), &action) in regrets.iter().zip(&shares).zip(actions) {
            total += regret.load(simd);
            value += share.load(simd) * action;
            at_stake += action.max(0.0);
        }
        let total =
            total.max(at_stake * (RESTART_REGRET * iteration.regret / actions.len() as f32));
        for (regret, share) in regrets.iter_mut().zip(&shares) {
            (share.load(simd) * total).store_array(&mut regret.0);
        }
        value
    }

    /// The probabilities to keep for the decision at `row`.
    #[inline(never)]
    fn settle(&self, row: usize, iteration: Iteration, shares: &mut [Row]) {
        let sum = |rows: &[Row]| -> [f32; LANES] {
            rows.iter()
                .fold([0.0; LANES], |sum, row| std::array::from_fn(|lane| sum[lane] + row.0[lane]))
        };
        let (rows, actions) = (row..row + shares.len(), shares.len() as f32);
        let (regrets, average) = (&self.regrets[rows.clone()], &self.average[rows]);
        let (all_regret, all_average) = (sum(regrets), sum(average));
        let floor = UNREACHED * iteration.average_so_far;
        for ((regret, average), share) in regrets.iter().zip(average).zip(shares) {
            share.0 = std::array::from_fn(|lane| {
                let now = (regret.0[lane] + NO_WEIGHT) / (all_regret[lane] + actions * NO_WEIGHT);
                let share = (average.0[lane] + floor * now) / (all_average[lane] + floor);
                if share < NEVER { 0.0 } else { share }
            });
        }
    }
}

#[inline(never)]
fn store(shares: &[Row], reach: [f32; LANES], stored: &mut [Bytes]) {
    for (share, stored) in shares.iter().zip(stored) {
        *stored = std::array::from_fn(|lane| {
            if reach[lane] > 0.0 { (share.0[lane] * 255.0 + 0.5) as u8 } else { 0 }
        });
    }
}
