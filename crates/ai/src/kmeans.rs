//! K-means on z-scored attributes, with k chosen by the elbow rule.

use std::collections::BTreeMap;

use manilha_core::Rng;

const MAX_PASSES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clustering {
    pub clusters: usize,
    /// The cluster of each point.
    pub labels: Vec<u8>,
}

/// Clusters points of equal length into at most `max_clusters` groups.
///
/// The result depends on the points alone, whatever their order.
pub fn cluster(points: &[impl AsRef<[u8]>], max_clusters: u8) -> Clustering {
    let mut distinct: BTreeMap<&[u8], usize> = BTreeMap::new();
    points.iter().for_each(|point| *distinct.entry(point.as_ref()).or_default() += 1);
    let most = distinct.len().min(max_clusters.into());
    if most < 2 {
        return Clustering { clusters: distinct.len().min(1), labels: vec![0; points.len()] };
    }
    let cloud = Cloud::z_scored(&distinct);
    let fits: Vec<Fit> = (1..=most).map(|clusters| cloud.fit(clusters)).collect();
    let mut errors: Vec<f64> = fits.iter().map(|fit| fit.error).collect();
    // With a cluster for every distinct point, more would change nothing.
    errors.resize(max_clusters.into(), errors[most - 1]);
    let clusters = elbow(&errors).min(most);
    for (slot, &label) in distinct.values_mut().zip(&fits[clusters - 1].labels) {
        *slot = label.into();
    }
    let labels = points.iter().map(|point| distinct[point.as_ref()] as u8).collect();
    Clustering { clusters, labels }
}

/// The k, from 2, whose error lies farthest below the line from the first error to the last.
fn elbow(errors: &[f64]) -> usize {
    let last = errors.len() - 1;
    let slope = (errors[last] - errors[0]) / last as f64;
    let depth = |at: usize| errors[0] + slope * at as f64 - errors[at];
    (1..=last).rev().max_by(|&one, &other| depth(one).total_cmp(&depth(other))).unwrap_or(0) + 1
}

/// Distinct points, each weighted by how often it occurs.
struct Cloud {
    width: usize,
    coordinates: Vec<f64>,
    weights: Vec<f64>,
}

struct Fit {
    labels: Vec<u8>,
    /// The sum of squared distances to the centres.
    error: f64,
}

fn squared_distance(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| (one - other) * (one - other)).sum()
}

impl Cloud {
    fn z_scored(distinct: &BTreeMap<&[u8], usize>) -> Self {
        let weights: Vec<f64> = distinct.values().map(|&count| count as f64).collect();
        let mut coordinates: Vec<f64> =
            distinct.keys().flat_map(|point| point.iter().map(|&value| f64::from(value))).collect();
        let (width, total) = (coordinates.len() / weights.len(), weights.iter().sum::<f64>());
        for attribute in 0..width {
            let column = || coordinates.iter().skip(attribute).step_by(width).zip(&weights);
            let mean = column().map(|(value, weight)| value * weight).sum::<f64>() / total;
            let squares = column().map(|(value, weight)| (value - mean) * (value - mean) * weight);
            let deviation = libm::sqrt(squares.sum::<f64>() / total);
            for value in coordinates.iter_mut().skip(attribute).step_by(width) {
                *value = if deviation > 0.0 { (*value - mean) / deviation } else { 0.0 };
            }
        }
        Self { width, coordinates, weights }
    }

    fn points(&self) -> impl Iterator<Item = (&[f64], f64)> {
        self.coordinates.chunks_exact(self.width).zip(self.weights.iter().copied())
    }

    /// K-means++: each centre is drawn in proportion to the squared distance from the earlier ones.
    fn seed_centres(&self, clusters: usize) -> Vec<f64> {
        let mut rng = Rng::new(clusters as u64);
        let (mut centres, mut chances) = (Vec::new(), self.weights.clone());
        for drawn in 0..clusters {
            let centre = &self.coordinates[rng.weighted(&chances) * self.width..][..self.width];
            centres.extend_from_slice(centre);
            for (chance, (point, weight)) in chances.iter_mut().zip(self.points()) {
                let pull = weight * squared_distance(point, centre);
                *chance = if drawn == 0 { pull } else { chance.min(pull) };
            }
        }
        centres
    }

    /// Lloyd's algorithm, until a pass gains less than a thousandth.
    fn fit(&self, clusters: usize) -> Fit {
        let mut centres = self.seed_centres(clusters);
        let mut fit = Fit { labels: vec![0; self.weights.len()], error: f64::INFINITY };
        for _ in 0..MAX_PASSES {
            let (mut sums, mut sizes) = (vec![0.0; centres.len()], vec![0.0; clusters]);
            let before = std::mem::take(&mut fit.error);
            for (label, (point, weight)) in fit.labels.iter_mut().zip(self.points()) {
                let distances =
                    centres.chunks_exact(self.width).map(|centre| squared_distance(point, centre));
                let (nearest, distance) =
                    (distances.enumerate()).fold((0, f64::INFINITY), |best, next| {
                        if next.1 < best.1 { next } else { best }
                    });
                *label = nearest as u8;
                fit.error += weight * distance;
                sizes[nearest] += weight;
                let sum = &mut sums[nearest * self.width..];
                sum.iter_mut().zip(point).for_each(|(sum, value)| *sum += weight * value);
            }
            if fit.error >= 0.999 * before {
                break;
            }
            for (at, centre) in centres.iter_mut().enumerate() {
                if sizes[at / self.width] > 0.0 {
                    *centre = sums[at] / sizes[at / self.width];
                }
            }
        }
        fit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three tight groups, which only z-scores tell apart along the second attribute.
    fn blobs() -> Vec<[u8; 3]> {
        let mut rng = Rng::new(1);
        let centres = [(10, 0), (200, 0), (105, 1)];
        (0..300).map(|at| [centres[at % 3].0 + rng.below(12) as u8, centres[at % 3].1, 7]).collect()
    }

    #[test]
    fn the_elbow_finds_three_groups() {
        let Clustering { clusters, labels } = cluster(&blobs(), 10);
        assert_eq!(clusters, 3);
        assert!(labels[0] != labels[1] && labels[1] != labels[2] && labels[0] != labels[2]);
        assert!(labels.iter().enumerate().all(|(at, &label)| label == labels[at % 3]));
    }

    #[test]
    fn the_order_of_the_points_does_not_matter() {
        let backwards: Vec<[u8; 3]> = blobs().into_iter().rev().collect();
        assert!(cluster(&backwards, 10).labels.into_iter().rev().eq(cluster(&blobs(), 10).labels));
    }

    #[test]
    fn too_few_points_make_fewer_clusters() {
        let clusters = |points: &[[u8; 1]]| cluster(points, 10).clusters;
        assert_eq!([clusters(&[]), clusters(&[[4], [4]]), clusters(&[[4], [9], [4]])], [0, 1, 2]);
    }
}
