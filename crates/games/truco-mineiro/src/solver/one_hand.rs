//! Solves the hand at one score, for one deck after another.

use std::collections::BTreeMap;

use manilha_ai::cfr::{Bytes, Iteration, Pass, Regrets, Strategy};

use super::chances::{Chances, Payoffs, Score};
use super::hands::{Deck, Pairs, Range};
use super::learner::{Ending, Layout, Scratch};
use super::tree::{Place, Tree};
use super::variant::Variant;
use super::viewpoint::Viewpoint;

/// Single precision sets a floor under the tolerance, and this ends a solve that has met it.
const MAX_ITERATIONS: u32 = 20_000;

/// When a solve stops to look at its best responses.
struct Pace {
    /// Fewer iterations would meet the tolerance where the match is all but decided, and play those hands carelessly.
    first_check: u32,
    /// The first ones, which would weigh next to nothing in the average.
    unaveraged: u32,
    /// The gain falls at most with this power of the iterations.
    power: f64,
}

const FROM_NOTHING: Pace = Pace { first_check: 80, unaveraged: 45, power: 1.9 };
const FROM_THE_LAST_DECK: Pace = Pace { first_check: 20, unaveraged: 0, power: 1.0 };

pub type Weights = Vec<Bytes>;

pub struct Solved {
    pub opening: Weights,
    pub endings: Vec<Weights>,
    /// The leader's.
    pub payoffs: Payoffs,
}

/// For the hands at this score.
pub fn memory_needed(variant: Variant, score: Score) -> u64 {
    let tree = Tree::cut(variant, score);
    let layouts = layouts(tree, &variant.shoes()[0].deck);
    let of_ending = |first: usize| {
        let stored = tree.nodes[first].extent.rows as usize;
        layouts[&first].rows * Regrets::BYTES_A_ROW + stored * size_of::<Bytes>()
    };
    tree.endings().into_iter().map(of_ending).sum::<usize>() as u64
}

/// By an ending's first node.
fn layouts(tree: &Tree, deck: &Deck) -> BTreeMap<usize, Layout> {
    let mut layouts = BTreeMap::new();
    for first in tree.endings() {
        layouts.entry(first).or_insert_with(|| Layout::new(tree, first, deck));
    }
    layouts
}

pub struct HandSolver<'a> {
    variant: Variant,
    score: Score,
    later: &'a Chances,
    tree: &'static Tree,
    layouts: BTreeMap<usize, Layout>,
    opening: Regrets,
    endings: Vec<Regrets>,
    scratch: Scratch,
    /// What three ties are taken to be worth to the leader.
    tie: f64,
    /// The last, once a deck is learnt.
    iteration: Option<Iteration>,
}

impl<'a> HandSolver<'a> {
    /// For decks with the same strengths as `deck`.
    pub fn new(variant: Variant, score: Score, deck: &Deck, later: &'a Chances) -> Self {
        let tree = Tree::cut(variant, score);
        let layouts = layouts(tree, deck);
        let endings =
            tree.endings().iter().map(|first| Regrets::new(layouts[first].rows)).collect();
        let for_a_point = later.payoffs_given(variant.stakes, score, 0, 0.5);
        let tie = (for_a_point.chance(Some(0), 0) + for_a_point.chance(Some(1), 0)) / 2.0;
        let (opening, scratch) = (Regrets::new(tree.rows), Scratch::default());
        Self {
            variant,
            score,
            later,
            tree,
            layouts,
            opening,
            endings,
            scratch,
            tie,
            iteration: None,
        }
    }

    fn payoffs(&self) -> [Payoffs; 2] {
        let payoffs = self.later.payoffs_given(self.variant.stakes, self.score, 0, self.tie);
        [payoffs, payoffs.opposite()]
    }

    /// Learns until a best response gains at most `tolerance`, as a chance of winning the match and a mean of the
    /// seats. It starts from what the last deck taught. The leader's value lies between the bounds that it gives.
    pub fn learn(&mut self, deck: &Deck, tolerance: f64) -> [f64; 2] {
        let (mut iteration, pace) = match self.iteration {
            None => (Iteration::FIRST, FROM_NOTHING),
            Some(last) => {
                self.walk(deck, self.payoffs().map(Payoffs::at_stake), |learnt| {
                    Pass::Restart(learnt, last)
                });
                self.endings
                    .iter_mut()
                    .chain([&mut self.opening])
                    .for_each(Regrets::forget_average);
                (last.restarted(), FROM_THE_LAST_DECK)
            }
        };
        let mut next_check = pace.first_check;
        loop {
            let weighed =
                if iteration.number > pace.unaveraged { iteration } else { iteration.unaveraged() };
            self.walk(deck, self.payoffs(), |learnt| learnt.learn(weighed));
            if iteration.number >= next_check {
                let [high, against] =
                    self.walk(deck, self.payoffs(), |learnt| Pass::Respond(learnt.average()));
                let (value, gain) = ((high + 1.0 - against) / 2.0, (high + against - 1.0) / 2.0);
                if gain <= tolerance || iteration.number >= MAX_ITERATIONS {
                    self.iteration = Some(iteration);
                    return [1.0 - against, high];
                }
                // Three ties are too rare for the mirror score's true value to change the strategy.
                self.tie = if self.score[0] == self.score[1] { 1.0 - value } else { value };
                let longer = libm::pow(gain / tolerance, 1.0 / pace.power).min(1.5);
                next_check = (f64::from(iteration.number) * longer) as u32 + 3;
            }
            iteration = iteration.next();
        }
    }

    /// Walks the hand for each seat in turn, and gives their chances.
    fn walk(
        &mut self,
        deck: &Deck,
        payoffs: [Payoffs; 2],
        pass: impl Fn(&mut Regrets) -> Pass<'_>,
    ) -> [f64; 2] {
        [0, 1].map(|seat| {
            let viewpoint = Viewpoint { tree: self.tree, seat, payoffs: &payoffs[seat] };
            let mut endings = |place: Place, deck: &Deck, reach: &Pairs| {
                let ending = Ending { layout: &self.layouts[&place.node], place, deck };
                ending.values(
                    viewpoint,
                    pass(&mut self.endings[place.ending]),
                    reach,
                    &mut self.scratch,
                )
            };
            viewpoint.opening(pass(&mut self.opening), &mut endings).chance(deck)
        })
    }

    /// What was last learnt, as it is stored.
    pub fn solved(&mut self, deck: &Deck) -> Solved {
        let (tree, payoffs, iteration) =
            (self.tree, self.payoffs(), self.iteration.unwrap_or(Iteration::FIRST));
        let mut opening = vec![Bytes::default(); tree.rows];
        let (mut possible, mut reaches) =
            (BTreeMap::new(), vec![[Pairs::EMPTY; 2]; self.endings.len()]);
        for (seat, payoffs) in payoffs.iter().enumerate() {
            let viewpoint = Viewpoint { tree, seat, payoffs };
            let mut list = |place: Place, deck: &Deck, _: &Pairs| {
                possible.insert(place.ending, (place, *deck));
                Pairs::EMPTY
            };
            viewpoint
                .opening(Pass::Store(&self.opening, iteration, &mut opening), &mut list)
                .chance(deck);
            let mut note = |place: Place, _: &Deck, reach: &Pairs| {
                reaches[place.ending][1 - seat] = *reach;
                Pairs::EMPTY
            };
            viewpoint.opening(Pass::Respond(Strategy::Stored(&opening)), &mut note).chance(deck);
        }
        let weights = |(index, first): (usize, usize)| match possible.get(&index) {
            Some(&(place, ref deck)) => {
                let (ending, learnt) =
                    (Ending { layout: &self.layouts[&first], place, deck }, &self.endings[index]);
                ending.weights(
                    tree,
                    &payoffs,
                    (learnt, iteration),
                    &reaches[index],
                    &mut self.scratch,
                )
            }
            None => vec![Bytes::default(); tree.nodes[first].extent.rows as usize],
        };
        let endings = tree.endings().into_iter().enumerate().map(weights).collect();
        Solved { opening, endings, payoffs: payoffs[0] }
    }
}
