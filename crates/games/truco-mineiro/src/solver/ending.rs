//! Solves one ending when a hand reaches it, from the ranges that round one leaves.
//!
//! Solved against those ranges alone, it would be open to an opponent who comes with other cards. So each range gets a
//! share of all hands, large at first and small at the end. The constants were chosen by the exact best response.

use manilha_ai::cfr::{Bytes, Iteration, Pass, Regrets, Strategy};
use manilha_core::Result;

use super::chances::Payoffs;
use super::hands::{self, Deck, Pairs, Range, holdings};
use super::learner::{Ending, Layout, Scratch};
use super::one_hand::Weights;
use super::spot::Spot;
use super::tree::Place;
use super::viewpoint::Viewpoint;

/// The iterations of an ending with one row. They fall with [`SIZE_POWER`] of its rows, which spends the least time for
/// the same error in all.
const EFFORT: f32 = 3500.0;
const SIZE_POWER: f32 = 0.4;
const MOST_ITERATIONS: f32 = 300.0;
/// The share of them that a [`Sketch`] gets.
const SKETCHED: f32 = 0.3;
/// The weight of all hands beside the range, at first and once it has settled, times the iterations.
const FIRST_DOUBT: f32 = 24.0;
const LAST_DOUBT: f32 = 0.5;
/// The share of the iterations in which it settles.
const SETTLING: f32 = 0.8;
/// The share of them that would weigh next to nothing in the average.
const UNAVERAGED: f32 = 0.4;
/// Gives a range to moves that round one never makes.
const TREMBLE: f32 = 3e-4;

/// A seat's range, and its hands before any move, with the same weight in all.
pub struct Belief {
    read: Pairs,
    dealt: Pairs,
}

impl Belief {
    /// `range` gives the reach of each hand, when each move is weighed by that function of its probability.
    pub fn new(deck: &Deck, range: impl Fn(fn(f32) -> f32) -> Result<Vec<f32>>) -> Result<Self> {
        let read = Pairs::of(&range(|share| share + TREMBLE)?);
        let dealt = Pairs::of(&range(|_| 1.0)?);
        let weight = |range: &Pairs| -> f32 {
            let hands = holdings(2).iter().zip(range);
            hands.map(|(hand, reach)| reach * hands::draws(&hand.cards[..2], deck)).sum()
        };
        let scale = weight(&read) / weight(&dealt);
        Ok(Self { read, dealt: dealt.map(|reach| reach * scale) })
    }

    fn at(&self, iteration: Iteration, iterations: f32) -> Pairs {
        let early = (1.0 - (iteration.number - 1) as f32 / (SETTLING * iterations)).max(0.0);
        let doubt = (LAST_DOUBT + (FIRST_DOUBT - LAST_DOUBT) * early * early * early) / iterations;
        std::array::from_fn(|hand| self.read[hand] + doubt * self.dealt[hand])
    }
}

/// An ending, and what each seat brings to it.
pub struct Problem<'a> {
    pub spot: &'a Spot,
    pub beliefs: [Belief; 2],
    pub payoffs: [Payoffs; 2],
}

impl Problem<'_> {
    pub fn solve(self) -> Weights {
        let (layout, scratch) = (&self.layout(), &mut Scratch::default());
        let (learnt, iteration) = self.learn(layout, 1.0, scratch);
        let reaches = self.beliefs.each_ref().map(|belief| belief.read);
        self.ending(layout).weights(
            self.spot.tree,
            &self.payoffs,
            (&learnt, iteration),
            &reaches,
            scratch,
        )
    }

    pub fn sketch(self) -> Sketch {
        let (layout, scratch) = (self.layout(), &mut Scratch::default());
        let (learnt, iteration) = self.learn(&layout, SKETCHED, scratch);
        let mut weights = vec![Bytes::default(); layout.rows];
        for (seat, payoffs) in self.payoffs.iter().enumerate() {
            let (viewpoint, pass) = (
                Viewpoint { tree: self.spot.tree, seat, payoffs },
                Pass::Store(&learnt, iteration, &mut weights),
            );
            self.ending(&layout).values(viewpoint, pass, &self.beliefs[1 - seat].dealt, scratch);
        }
        Sketch { layout, weights }
    }

    fn layout(&self) -> Layout {
        Layout::new(self.spot.tree, self.spot.place.node, &self.spot.deck)
    }

    fn ending<'a>(&'a self, layout: &'a Layout) -> Ending<'a> {
        Ending { layout, place: self.spot.place, deck: &self.spot.deck }
    }

    fn learn(&self, layout: &Layout, share: f32, scratch: &mut Scratch) -> (Regrets, Iteration) {
        let rows = self.spot.node().extent.rows as f32;
        let iterations =
            ((EFFORT / libm::powf(rows, SIZE_POWER)).min(MOST_ITERATIONS) * share).floor();
        let (mut learnt, mut iteration) = (Regrets::new(layout.rows), Iteration::FIRST);
        while iteration.number <= iterations as u32 {
            let is_early = iteration.number as f32 <= UNAVERAGED * iterations;
            for (seat, payoffs) in self.payoffs.iter().enumerate() {
                let pass = learnt.learn(if is_early { iteration.unaveraged() } else { iteration });
                let reach = self.beliefs[1 - seat].at(iteration, iterations);
                self.ending(layout).values(
                    Viewpoint { tree: self.spot.tree, seat, payoffs },
                    pass,
                    &reach,
                    scratch,
                );
            }
            iteration = iteration.next();
        }
        (learnt, iteration)
    }
}

/// An ending that is solved well enough to price the bets of round one, which lead to many, but not to be played.
pub struct Sketch {
    layout: Layout,
    weights: Weights,
}

impl Sketch {
    /// The values of a best response to it.
    pub fn values(
        &self,
        viewpoint: Viewpoint<'_>,
        place: Place,
        deck: &Deck,
        reach: &Pairs,
        scratch: &mut Scratch,
    ) -> Pairs {
        let (ending, pass) = (
            Ending { layout: &self.layout, place, deck },
            Pass::Respond(Strategy::Stored(&self.weights)),
        );
        ending.values(viewpoint, pass, reach, scratch)
    }
}
