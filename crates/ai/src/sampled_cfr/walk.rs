//! One deal for one seat: every move of its own, and one of each opponent's.

use manilha_core::{Rng, Seat};

use super::{Choice, Sampling, Tree, Visit};

/// What some walks add to the tables, by row.
#[derive(Default)]
pub(super) struct Findings<const N: usize> {
    pub(super) regrets: Vec<(u32, [f32; N])>,
    pub(super) policies: Vec<(u32, [f32; N])>,
    /// To seat 0, summed over the walks.
    pub(super) worth: f64,
}

impl<const N: usize> Findings<N> {
    pub(super) fn clear(&mut self) {
        self.regrets.clear();
        self.policies.clear();
        self.worth = 0.0;
    }
}

pub(super) struct Walk<'a, T, const N: usize> {
    pub(super) tree: &'a T,
    pub(super) regrets: &'a [[f32; N]],
    pub(super) sampling: Sampling,
    pub(super) seat: Seat,
    pub(super) luck: Rng,
    pub(super) findings: &'a mut Findings<N>,
}

impl<T: Tree<N>, const N: usize> Walk<'_, T, N> {
    pub(super) fn from(mut self, mut root: T::Node) {
        let worth = f64::from(self.worth(&mut root));
        self.findings.worth += if self.seat == 0 { worth } else { -worth };
    }

    /// What `node` is worth to the walker.
    fn worth(&mut self, node: &mut T::Node) -> f32 {
        loop {
            let choice = match self.tree.visit(node, self.seat) {
                Visit::End(worth) => return worth,
                Visit::Choice(choice) => choice,
            };
            let chosen = match choice.forced() {
                Some(only) => only,
                None if choice.seat == self.seat => return self.compare(node, &choice),
                None => self.sample(&choice),
            };
            self.tree.apply(node, chosen);
        }
    }

    #[inline]
    fn sample(&mut self, choice: &Choice<T::Move, N>) -> T::Move {
        let policy = self.policy(choice);
        self.findings.policies.push((choice.row as u32, policy));
        let (draw, tremble) = (self.luck.fork(choice.stage).unit() as f32, self.sampling.tremble);
        let (shares, mut left) = match draw < tremble {
            true => (uniform(choice), draw / tremble),
            false => (policy, (draw - tremble) / (1.0 - tremble)),
        };
        let mut slot = 0;
        for (next, share) in shares.into_iter().enumerate() {
            slot = if (share > 0.0) & (left >= 0.0) { next } else { slot };
            left -= share;
        }
        choice.moves[slot].expect("only a move has a share")
    }

    #[inline]
    fn compare(&mut self, node: &T::Node, choice: &Choice<T::Move, N>) -> f32 {
        let policy = self.policy(choice);
        let retries = (self.luck.fork(choice.stage).unit() as f32) < self.sampling.retry;
        let (mut worths, mut mean) = ([None; N], 0.0);
        for slot in (0..N).filter(|&slot| retries | (policy[slot] > 0.0)) {
            let Some(tried) = choice.moves[slot] else { continue };
            let mut next = node.clone();
            self.tree.apply(&mut next, tried);
            let worth = self.worth(&mut next);
            mean += policy[slot] * worth;
            worths[slot] = Some(worth);
        }
        let regrets = worths.map(|worth| worth.map_or(0.0, |worth| worth - mean));
        if regrets != [0.0; N] {
            self.findings.regrets.push((choice.row as u32, regrets));
        }
        mean
    }

    /// Each move in proportion to the regret of not having made it.
    #[inline]
    fn policy(&self, choice: &Choice<T::Move, N>) -> [f32; N] {
        let regrets = &self.regrets[choice.row];
        let positive: [f32; N] = std::array::from_fn(|slot| {
            if choice.moves[slot].is_some() & (regrets[slot] > 0.0) { regrets[slot] } else { 0.0 }
        });
        let total: f32 = positive.iter().sum();
        if total > 0.0 { positive.map(|regret| regret / total) } else { uniform(choice) }
    }
}

fn uniform<M: Copy, const N: usize>(choice: &Choice<M, N>) -> [f32; N] {
    let share = 1.0 / choice.moves.iter().flatten().count() as f32;
    choice.moves.map(|open| if open.is_some() { share } else { 0.0 })
}
