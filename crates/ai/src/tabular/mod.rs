//! Q-learning and SARSA over a table of numbered states and actions.

#[cfg(test)]
mod tests;

use manilha_core::Rng;
use serde::{Deserialize, Serialize};

/// Which value of the next state an update aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// That of the best action.
    QLearning,
    /// That of the action taken.
    Sarsa,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Update {
    /// `Q + α (target − Q)`.
    Standard,
    /// `(1 − α) Q + α (target − Q)`, which takes the old value away twice.
    DoubleDecay,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameters {
    pub method: Method,
    pub update: Update,
    /// γ.
    pub discount: f64,
    /// α. Without one, it is one over the visits to the state.
    pub rate: Option<f64>,
    /// One decision in this many explores; none if it is 0.
    pub explore_every: u64,
    /// The share of exploring decisions that are random. The others take the advice given.
    pub random_share: f64,
}

/// What has been learned of one state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub visits: u64,
    /// One for each action.
    pub values: Vec<f64>,
}

impl Row {
    pub fn best_value(&self) -> f64 {
        self.values.iter().copied().fold(f64::NEG_INFINITY, f64::max)
    }

    /// The action of the highest value, ties broken at random.
    pub fn best_action(&self, rng: &mut Rng) -> usize {
        let highest = self.best_value();
        let best = || (0..self.values.len()).filter(|&action| self.values[action] == highest);
        best().nth(rng.below(best().count())).unwrap_or(0)
    }
}

/// How an action was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    Best,
    Random,
    Advice,
}

/// A learner. Between episodes, what it stores is all that it knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    pub parameters: Parameters,
    rows: Vec<Row>,
    since_exploring: u64,
    /// The state and the action that await their reward.
    #[serde(skip)]
    pending: Option<(usize, usize)>,
}

impl Learner {
    pub fn new(states: usize, actions: usize, parameters: Parameters) -> Self {
        let rows = vec![Row { visits: 0, values: vec![0.0; actions] }; states];
        Self { parameters, rows, since_exploring: 0, pending: None }
    }

    /// One for each state.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether a learner that was read from a file has this size.
    pub fn has_shape(&self, states: usize, actions: usize) -> bool {
        self.rows.len() == states && self.rows.iter().all(|row| row.values.len() == actions)
    }

    /// Chooses an action in `state`, and learns that the episode's previous action led here with `reward`.
    pub fn step(
        &mut self,
        state: usize,
        reward: f64,
        rng: &mut Rng,
        advice: impl FnOnce() -> usize,
    ) -> (usize, Motive) {
        let row = &self.rows[state];
        self.since_exploring = self.since_exploring.saturating_add(1);
        let (action, motive) =
            if (1..=self.since_exploring).contains(&self.parameters.explore_every) {
                self.since_exploring = 0;
                if rng.chance(self.parameters.random_share) {
                    (rng.below(row.values.len()), Motive::Random)
                } else {
                    (advice(), Motive::Advice)
                }
            } else {
                (row.best_action(rng), Motive::Best)
            };
        let ahead = match self.parameters.method {
            Method::QLearning => row.best_value(),
            Method::Sarsa => row.values[action],
        };
        self.conclude(reward + self.parameters.discount * ahead);
        self.pending = Some((state, action));
        (action, motive)
    }

    /// Learns that the last action was worth `reward` in all, as when it ends the episode.
    pub fn conclude(&mut self, reward: f64) {
        let Some((state, action)) = self.pending.take() else { return };
        let row = &mut self.rows[state];
        row.visits = row.visits.saturating_add(1);
        let rate = self.parameters.rate.unwrap_or(1.0 / row.visits as f64);
        let old = row.values[action];
        let kept = match self.parameters.update {
            Update::Standard => old,
            Update::DoubleDecay => (1.0 - rate) * old,
        };
        row.values[action] = kept + rate * (reward - old);
    }
}
