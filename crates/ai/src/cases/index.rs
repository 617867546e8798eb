//! Retrieval: a k-d tree that finds exactly the cases that a scan would.

use super::{Metric, Threshold};

pub const MAX_ATTRIBUTES: usize = 24;

/// Cases in a leaf, which are compared with the query all at once.
const LANES: usize = 32;

type Point = [u8; MAX_ATTRIBUTES];

/// A retrieved case, by its place in the list that the index was built from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    pub distance: u16,
    pub case: u32,
}

/// The result of a query. Reusing one keeps retrieval from allocating.
#[derive(Clone, Debug, Default)]
pub struct Retrieval {
    /// In no particular order.
    pub found: Vec<Found>,
    /// Where the threshold stopped, in percent.
    pub level: u8,
    /// How many cases were compared with the query.
    pub compared: usize,
    /// The least distances so far, in order.
    nearest: Vec<u16>,
}

struct Node {
    low: Point,
    high: Point,
    below: Below,
}

#[derive(Clone, Copy)]
enum Below {
    Halves([u32; 2]),
    Leaf { number: u32, cases: u8 },
}

pub struct Index {
    metric: Metric,
    ranges: Point,
    weights: [u16; MAX_ATTRIBUTES],
    /// The root is last.
    nodes: Vec<Node>,
    /// For each leaf, a column for each attribute.
    columns: Vec<[u8; LANES]>,
    cases: Vec<[u32; LANES]>,
}

fn padded<T: Copy + Default, const LENGTH: usize>(values: &[T]) -> [T; LENGTH] {
    let mut padded = [T::default(); LENGTH];
    padded[..values.len()].copy_from_slice(values);
    padded
}

impl Index {
    /// Indexes cases, each with a value for every attribute of `metric`.
    ///
    /// # Panics
    /// If there are more than [`MAX_ATTRIBUTES`].
    pub fn new(metric: Metric, cases: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut points: Vec<(Point, u32)> =
            cases.into_iter().map(|case| padded(case.as_ref())).zip(0..).collect();
        let mut index = Self {
            ranges: padded(&metric.ranges),
            weights: padded(&metric.weights),
            metric,
            nodes: Vec::new(),
            columns: Vec::new(),
            cases: Vec::new(),
        };
        if !points.is_empty() {
            index.grow(&mut points);
        }
        index
    }

    pub fn metric(&self) -> &Metric {
        &self.metric
    }

    fn grow(&mut self, points: &mut [(Point, u32)]) -> u32 {
        let (mut low, mut high) = (points[0].0, points[0].0);
        for (point, _) in &*points {
            low = std::array::from_fn(|at| low[at].min(point[at]));
            high = std::array::from_fn(|at| high[at].max(point[at]));
        }
        let below = if points.len() <= LANES {
            self.leaf(points)
        } else {
            let middle = self.divide(points, &low, &high);
            let (lower, upper) = points.split_at_mut(middle);
            Below::Halves([self.grow(lower), self.grow(upper)])
        };
        self.nodes.push(Node { low, high, below });
        self.nodes.len() as u32 - 1
    }

    fn leaf(&mut self, points: &[(Point, u32)]) -> Below {
        let lane = |lane: usize| points.get(lane).unwrap_or(&points[0]);
        let column = |attribute: usize| std::array::from_fn(|at| lane(at).0[attribute]);
        self.columns.extend((0..self.metric.attributes()).map(column));
        self.cases.push(std::array::from_fn(|at| lane(at).1));
        Below::Leaf { number: self.cases.len() as u32 - 1, cases: points.len() as u8 }
    }

    /// Orders the points along the attribute that spreads most, and says where to cut them.
    fn divide(&self, points: &mut [(Point, u32)], low: &Point, high: &Point) -> usize {
        let spread =
            |&at: &usize| u16::from((high[at] - low[at]).min(self.ranges[at])) * self.weights[at];
        let widest = (0..self.metric.attributes()).max_by_key(spread).unwrap_or(0);
        points.sort_unstable_by_key(|(point, case)| (point[widest], *case));
        let (low, high) = (low[widest], high[widest]);
        if high - low >= self.ranges[widest] && self.ranges[widest] == 1 {
            // Cases that differ in kind are seldom retrieved together, so they share no leaf.
            return points.partition_point(|(point, _)| point[widest] <= low.midpoint(high));
        }
        // Full leaves waste no lanes.
        (points.len() / 2).next_multiple_of(LANES).min((points.len() - 1) / LANES * LANES)
    }

    /// Finds every case at or above the first level of `threshold` that enough cases reach.
    pub fn retrieve(&self, query: &[u8], threshold: Threshold, retrieval: &mut Retrieval) {
        retrieval.found.clear();
        retrieval.nearest.clear();
        (retrieval.level, retrieval.compared) = (0, 0);
        let Some(root) = self.nodes.last() else { return };
        let mut search =
            Search { index: self, query: padded(query), threshold, radius: u16::MAX, retrieval };
        search.visit(root);
        let radius = search.radius;
        retrieval.found.retain(|found| found.distance <= radius);
    }
}

struct Search<'a> {
    index: &'a Index,
    query: Point,
    threshold: Threshold,
    /// Shrinks as nearer cases show that the threshold need not fall so far.
    radius: u16,
    retrieval: &'a mut Retrieval,
}

impl Search<'_> {
    fn visit(&mut self, node: &Node) {
        match node.below {
            Below::Leaf { number, cases } => self.compare(number as usize, cases.into()),
            Below::Halves(halves) => {
                let halves = halves.map(|half| &self.index.nodes[half as usize]);
                let gaps = [self.gap(halves[0]), self.gap(halves[1])];
                let nearer = usize::from(gaps[1] < gaps[0]);
                for half in [nearer, 1 - nearer] {
                    if gaps[half] <= self.radius {
                        self.visit(halves[half]);
                    }
                }
            }
        }
    }

    /// The least distance that a case under `node` can have.
    #[inline]
    fn gap(&self, node: &Node) -> u16 {
        let mut gap = 0;
        for at in 0..MAX_ATTRIBUTES {
            let value = self.query[at];
            let outside = node.low[at].saturating_sub(value) | value.saturating_sub(node.high[at]);
            let cost = u16::from(outside.min(self.index.ranges[at]));
            gap = cost.wrapping_mul(self.index.weights[at]).wrapping_add(gap);
        }
        gap
    }

    fn compare(&mut self, leaf: usize, cases: usize) {
        let Index { ranges, weights, .. } = self.index;
        let attributes = self.index.metric.attributes();
        let columns = &self.index.columns[leaf * attributes..][..attributes];
        // The metric keeps sums within 16 bits; checking for overflow would stop these loops being vectorised.
        let mut distances = [0u16; LANES];
        for (((column, &value), &range), &weight) in
            columns.iter().zip(&self.query).zip(ranges).zip(weights)
        {
            for (distance, case) in distances.iter_mut().zip(column) {
                let cost = u16::from(case.abs_diff(value).min(range));
                *distance = cost.wrapping_mul(weight).wrapping_add(*distance);
            }
        }
        self.retrieval.compared += cases;
        if self.retrieval.level < self.threshold.start {
            self.tighten(&distances[..cases]);
        }
        if distances.iter().fold(u16::MAX, |least, &distance| least.min(distance)) > self.radius {
            return;
        }
        let (mut within, mut count) = ([Found::default(); LANES], 0);
        for (&distance, &case) in distances[..cases].iter().zip(&self.index.cases[leaf]) {
            within[count % LANES] = Found { distance, case };
            count += usize::from(distance <= self.radius);
        }
        self.retrieval.found.extend_from_slice(&within[..count]);
    }

    fn tighten(&mut self, distances: &[u16]) {
        let (nearest, wanted) = (&mut self.retrieval.nearest, self.threshold.enough.max(1));
        let mut changed = false;
        for &distance in distances {
            if nearest.get(wanted - 1).is_none_or(|&last| distance < last) {
                nearest.truncate(wanted - 1);
                nearest.insert(nearest.partition_point(|&other| other <= distance), distance);
                changed = true;
            }
        }
        if !changed {
            return;
        }
        let metric = &self.index.metric;
        let reached = |&level: &u8| {
            let last = nearest.get(self.threshold.wanted_at(level) - 1);
            last.is_some_and(|&last| last <= metric.radius(level))
        };
        self.retrieval.level = self.threshold.levels().find(reached).unwrap_or(0);
        self.radius = metric.radius(self.retrieval.level);
    }
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::cases::Attribute;

    const FALLING: Threshold = Threshold { start: 98, step: 2, enough: 5, floor: 85 };

    /// The definition, in floating point and with no index.
    fn scan(attributes: &[Attribute], cases: &[Vec<u8>], query: &[u8]) -> (u8, Vec<u32>) {
        let similarity = |case: &[u8]| {
            let each =
                attributes.iter().zip(case).zip(query).map(|((kind, &one), &other)| match *kind {
                    Attribute::Equal => f64::from(one == other),
                    Attribute::Range(range) => {
                        (1.0 - f64::from(one.abs_diff(other)) / f64::from(range)).max(0.0)
                    }
                });
            each.sum::<f64>() / attributes.len() as f64
        };
        let similarities: Vec<f64> = cases.iter().map(|case| similarity(case)).collect();
        for level in (0..=49).rev().map(|half| 2 * half) {
            let reaches =
                |&case: &u32| similarities[case as usize] + 1e-9 >= f64::from(level) / 100.0;
            let found: Vec<u32> = (0..cases.len() as u32).filter(reaches).collect();
            if found.len() >= if level < 85 { 1 } else { 5 } {
                return (level, found);
            }
        }
        (0, Vec::new())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 200,
            rng_seed: RngSeed::Fixed(7),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_index_finds_what_a_plain_scan_finds(
            kinds in prop::collection::vec(0..3usize, 1..=MAX_ATTRIBUTES),
            count in prop_oneof![0..8usize, 0..1500usize],
            spread in 1..60usize,
            seed: u64,
        ) {
            let choices = [Attribute::Equal, Attribute::Range(24), Attribute::Range(52)];
            let attributes: Vec<Attribute> = kinds.iter().map(|&kind| choices[kind]).collect();
            let mut rng = Rng::new(seed);
            let mut point = || -> Vec<u8> {
                let value = |&kind: &usize| rng.below(if kind == 0 { spread.min(3) } else { spread });
                kinds.iter().map(value).map(|value| value as u8).collect()
            };
            let cases: Vec<Vec<u8>> = (0..count).map(|_| point()).collect();
            let index = Index::new(Metric::new(attributes.clone()), &cases);
            let mut retrieval = Retrieval::default();
            for query in (0..5).map(|_| point()) {
                index.retrieve(&query, FALLING, &mut retrieval);
                let mut found: Vec<u32> = retrieval.found.iter().map(|found| found.case).collect();
                found.sort_unstable();
                prop_assert_eq!((retrieval.level, found), scan(&attributes, &cases, &query));
            }
        }
    }

    #[test]
    fn the_threshold_falls_until_five_cases_reach_it_or_one_below_the_floor() {
        let retrieve = |values: &[u8]| {
            let cases = values.iter().map(|&value| [value]);
            let mut retrieval = Retrieval::default();
            Index::new(Metric::new([Attribute::Range(100)]), cases).retrieve(
                &[0],
                FALLING,
                &mut retrieval,
            );
            (retrieval.level, retrieval.found.len())
        };
        assert_eq!(retrieve(&[0, 0, 1, 1, 2, 2, 3]), (98, 6));
        assert_eq!(retrieve(&[0, 1, 2, 3, 5, 6, 7]), (94, 6));
        assert_eq!(retrieve(&[0, 16, 17, 18, 19]), (84, 2));
        assert_eq!(retrieve(&[41, 50]), (58, 1));
    }
}
