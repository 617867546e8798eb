//! Reuse: from what the retrieved cases did, and how it went, to one choice.

use std::cmp::Ordering;

use manilha_core::Rng;

pub const MAX_CLUSTERS: usize = 10;
const MAX_CHOICES: usize = 6;

/// A group of cases. A case is a win if it gained points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub cases: u32,
    pub wins: u32,
    pub points: i32,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.cases += other.cases;
        self.wins += other.wins;
        self.points += other.points;
    }

    pub fn share_of_wins(self) -> f64 {
        f64::from(self.wins) / f64::from(self.cases)
    }

    pub fn mean_points(self) -> f64 {
        f64::from(self.points) / f64::from(self.cases)
    }
}

/// How to choose among groups of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Criterion {
    /// MJ: the largest group.
    Majority,
    /// PL: a draw by group size.
    Lottery,
    /// PV: the best share of wins.
    Victory,
    /// NP: the best mean of signed points.
    Points,
}

impl Criterion {
    pub const ALL: [Self; 4] = [Self::Majority, Self::Lottery, Self::Victory, Self::Points];

    pub fn initials(self) -> &'static str {
        ["MJ", "PL", "PV", "NP"][self as usize]
    }

    /// What the criterion makes of a group that has cases; more is better.
    fn merit(self, group: Tally) -> f64 {
        match self {
            Self::Majority | Self::Lottery => f64::from(group.cases),
            Self::Victory => group.share_of_wins(),
            Self::Points => group.mean_points(),
        }
    }

    /// A group that has cases. Ties go to the larger group, and then to the earlier one.
    fn choose<const GROUPS: usize>(self, groups: &[Tally; GROUPS], rng: &mut Rng) -> Option<usize> {
        let filled = groups.iter().enumerate().filter(|(_, group)| group.cases > 0);
        let compare = |one: Tally, other: Tally| -> Ordering {
            self.merit(one).total_cmp(&self.merit(other)).then(one.cases.cmp(&other.cases))
        };
        let (best, _) = filled.rev().max_by(|one, other| compare(*one.1, *other.1))?;
        Some(match self {
            Self::Lottery => rng.weighted(&groups.map(|group| f64::from(group.cases))),
            _ => best,
        })
    }
}

/// The retrieved cases, by their cluster and by what they chose.
#[derive(Clone, Debug, Default)]
pub struct Votes([[Tally; MAX_CHOICES]; MAX_CLUSTERS]);

impl Votes {
    #[inline]
    pub fn add(&mut self, cluster: u8, choice: u8, points: i8) {
        let case = Tally { cases: 1, wins: u32::from(points > 0), points: points.into() };
        self.0[usize::from(cluster)][usize::from(choice)].add(case);
    }
}

/// Reuse in one step, or in two: first a cluster, and then an answer within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub cluster: Option<Criterion>,
    pub answer: Criterion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub answer: usize,
    /// The cases behind each answer, within the chosen cluster if there is one.
    pub answers: [Tally; MAX_CHOICES],
    pub cluster: Option<usize>,
    pub clusters: [Tally; MAX_CLUSTERS],
}

impl Policy {
    /// Answers one question. `answer_of` says which answer a case's choice stands for, if any.
    /// There is no verdict if no case has an answer.
    pub fn decide(
        self,
        votes: &Votes,
        answer_of: impl Fn(u8) -> Option<usize>,
        rng: &mut Rng,
    ) -> Option<Verdict> {
        let meanings: [Option<usize>; MAX_CHOICES] =
            std::array::from_fn(|choice| answer_of(choice as u8));
        let answered = |cluster: usize| {
            let choices = meanings.iter().zip(&votes.0[cluster]);
            choices.filter_map(|(&answer, &tally)| Some((answer?, tally)))
        };
        let mut clusters = [Tally::default(); MAX_CLUSTERS];
        for (cluster, total) in clusters.iter_mut().enumerate() {
            answered(cluster).for_each(|(_, tally)| total.add(tally));
        }
        let cluster = self.cluster.and_then(|criterion| criterion.choose(&clusters, rng));
        let mut answers = [Tally::default(); MAX_CHOICES];
        let consulted = cluster.map_or(0..MAX_CLUSTERS, |cluster| cluster..cluster + 1);
        consulted.flat_map(answered).for_each(|(answer, tally)| answers[answer].add(tally));
        Some(Verdict { answer: self.answer.choose(&answers, rng)?, answers, cluster, clusters })
    }
}

#[cfg(test)]
mod tests {
    use super::Criterion::*;
    use super::*;

    /// Choice 0 is the commonest, 1 always wins, and 2 gains most. Cluster 1 wins most often.
    fn votes() -> Votes {
        let mut votes = Votes::default();
        let cases = [(0, 0, -1), (0, 0, -1), (0, 0, -1), (0, 0, -1), (1, 0, 3)];
        for (cluster, choice, points) in cases.into_iter().chain([(1, 1, 1), (0, 2, 9), (0, 2, -1)])
        {
            votes.add(cluster, choice, points);
        }
        votes
    }

    fn answer(cluster: Option<Criterion>, answer: Criterion, seed: u64) -> usize {
        let every = |choice| Some(usize::from(choice));
        Policy { cluster, answer }.decide(&votes(), every, &mut Rng::new(seed)).unwrap().answer
    }

    #[test]
    fn each_criterion_prefers_its_own_group() {
        assert_eq!([Majority, Victory, Points].map(|by| answer(None, by, 0)), [0, 1, 2]);
    }

    #[test]
    fn the_lottery_follows_the_sizes_of_the_groups() {
        let firsts = (0..8000).filter(|&seed| answer(None, Lottery, seed) == 0).count();
        assert!((4850..5150).contains(&firsts), "{firsts}");
    }

    #[test]
    fn the_second_step_sees_only_the_chosen_cluster() {
        assert_eq!(answer(Some(Victory), Points, 0), 0);
        assert_eq!(answer(Some(Majority), Victory, 0), 2);
    }

    #[test]
    fn choices_merge_into_answers_or_drop_out() {
        let policy = Policy { cluster: Some(Victory), answer: Majority };
        let only_two =
            policy.decide(&votes(), |choice| (choice == 2).then_some(1), &mut Rng::new(0));
        let verdict = only_two.unwrap();
        assert_eq!((verdict.cluster, verdict.answer), (Some(0), 1));
        assert_eq!(verdict.answers[1], Tally { cases: 2, wins: 1, points: 8 });
        assert_eq!(policy.decide(&votes(), |_| None, &mut Rng::new(0)), None);
    }
}
