//! Similarity, in whole numbers so that a case on a threshold is never lost to rounding.

/// How two values of one attribute compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// 1 if they are equal, and otherwise 0.
    Equal,
    /// 1 − |a − b| / range, and never below 0.
    Range(u8),
}

/// The unweighted mean similarity over a list of attributes.
#[derive(Clone, Debug)]
pub struct Metric {
    /// Equality is a range of 1.
    pub(super) ranges: Vec<u8>,
    /// What a difference of 1 adds to the distance.
    pub(super) weights: Vec<u16>,
    /// The distance at a similarity of 0.
    farthest: u16,
}

impl Metric {
    /// # Panics
    /// If there is no attribute, a range is 0, or the ranges' least common multiple times their
    /// number passes 65,535.
    pub fn new(attributes: impl IntoIterator<Item = Attribute>) -> Self {
        let range = |attribute| match attribute {
            Attribute::Equal => 1,
            Attribute::Range(range) => range,
        };
        let ranges: Vec<u8> = attributes.into_iter().map(range).collect();
        assert!(
            !ranges.is_empty() && !ranges.contains(&0),
            "a metric needs attributes with ranges"
        );
        let unit = (1..=u16::MAX / ranges.len() as u16)
            .find(|unit| ranges.iter().all(|&range| unit.is_multiple_of(range.into())))
            .expect("the ranges have a small common multiple");
        let weights = ranges.iter().map(|&range| unit / u16::from(range)).collect();
        Self { farthest: unit * ranges.len() as u16, ranges, weights }
    }

    pub fn attributes(&self) -> usize {
        self.ranges.len()
    }

    pub fn distance(&self, one: &[u8], other: &[u8]) -> u16 {
        let scales = self.ranges.iter().zip(&self.weights);
        (one.iter().zip(other).zip(scales))
            .map(|((one, &other), (&range, weight))| {
                u16::from(one.abs_diff(other).min(range)) * weight
            })
            .sum()
    }

    pub fn similarity(&self, distance: u16) -> f64 {
        1.0 - f64::from(distance) / f64::from(self.farthest)
    }

    /// The greatest distance whose similarity is at least `percent`.
    #[inline]
    pub fn radius(&self, percent: u8) -> u16 {
        (u32::from(self.farthest) * u32::from(100 - percent.min(100)) / 100) as u16
    }
}

/// A least similarity, in percent, that falls until enough cases reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    pub start: u8,
    pub step: u8,
    pub enough: usize,
    /// Below this, one case is enough.
    pub floor: u8,
}

impl Threshold {
    /// The levels in the order that they are tried, down to 0.
    pub(super) fn levels(self) -> impl Iterator<Item = u8> {
        let lower = move |&level: &u8| (level > 0).then(|| level.saturating_sub(self.step.max(1)));
        std::iter::successors(Some(self.start), lower)
    }

    pub(super) fn wanted_at(self, level: u8) -> usize {
        if level < self.floor { 1 } else { self.enough.max(1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn similarity_is_the_mean_over_the_attributes() {
        let metric = Metric::new([Attribute::Equal, Attribute::Range(52), Attribute::Range(24)]);
        let similarity = |one, other| metric.similarity(metric.distance(one, other));
        assert_eq!(similarity(&[1, 52, 0], &[1, 52, 0]), 1.0);
        assert!((similarity(&[1, 52, 0], &[3, 39, 12]) - (0.0 + 0.75 + 0.5) / 3.0).abs() < 1e-12);
        assert_eq!(similarity(&[0, 0, 0], &[9, 200, 30]), 0.0);
    }

    #[test]
    fn a_case_exactly_on_the_threshold_reaches_it() {
        let metric = Metric::new([Attribute::Range(25); 2]);
        assert_eq!(metric.distance(&[3, 3], &[3, 4]), metric.radius(98));
    }
}
