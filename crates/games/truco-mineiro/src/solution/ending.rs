//! Solves one ending when a hand reaches it, from the ranges that round one leaves.
//!
//! Solved against those ranges alone, it would be open to an opponent who comes with other cards. So each range gets a
//! share of all hands, large at first and small at the end. The constants were chosen by the exact best response.

use manilha_ai::cfr::{Bytes, Iteration, Pass, Regrets};
use manilha_core::{Result, Seat};

use super::hands::{self, Pairs, Range, holdings};
use super::plan::Plan;
use super::solver::Weights;
use super::spot::Spot;
use super::walk::Viewpoint;

const ITERATIONS: u32 = 80;
/// The weight of all hands beside the range, at the first iteration and from `SETTLED` on.
const FIRST_DOUBT: f32 = 0.25;
const LAST_DOUBT: f32 = 0.007;
const SETTLED: f32 = 64.0;
/// Gives a range to moves that round one never makes.
const TREMBLE: f32 = 2e-4;

/// A seat's range, and its hands before any move, with the same weight in all.
struct Belief {
    read: Pairs,
    dealt: Pairs,
}

impl Belief {
    fn new(plan: &Plan, spot: &Spot, seat: Seat) -> Result<Self> {
        let read = Pairs::of(&plan.range(spot, seat, |share| share + TREMBLE)?);
        let dealt = Pairs::of(&plan.range(spot, seat, |_| 1.0)?);
        let weight = |range: &Pairs| -> f32 {
            let hands = holdings(2).iter().zip(range);
            hands.map(|(hand, reach)| reach * hands::draws(&hand.cards[..2], &spot.deck)).sum()
        };
        let scale = weight(&read) / weight(&dealt);
        Ok(Self { read, dealt: dealt.map(|reach| reach * scale) })
    }

    fn at(&self, iteration: Iteration) -> Pairs {
        let early = (1.0 - (iteration.number - 1) as f32 / SETTLED).max(0.0);
        let doubt = LAST_DOUBT + (FIRST_DOUBT - LAST_DOUBT) * early * early;
        std::array::from_fn(|hand| self.read[hand] + doubt * self.dealt[hand])
    }
}

pub fn solve_ending(plan: &Plan, spot: &Spot) -> Result<Weights> {
    let beliefs = [Belief::new(plan, spot, 0)?, Belief::new(plan, spot, 1)?];
    let payoffs = [0, 1].map(|seat| plan.payoffs(seat));
    let sweep = |seat: Seat, pass: Pass<'_>, iteration| {
        let viewpoint = Viewpoint { tree: plan.tree, seat, payoffs: &payoffs[seat] };
        let _: Pairs =
            viewpoint.walk(pass).values(spot.place, &spot.deck, &beliefs[1 - seat].at(iteration));
    };
    let mut learnt = Regrets::new(spot.node().extent.rows as usize);
    let mut iteration = Iteration::FIRST;
    while iteration.number <= ITERATIONS {
        (0..2).for_each(|seat| sweep(seat, learnt.learn(iteration), iteration));
        iteration = iteration.next();
    }
    let mut weights = vec![Bytes::default(); learnt.rows()];
    (0..2).for_each(|seat| sweep(seat, Pass::Store(&learnt, iteration, &mut weights), iteration));
    Ok(weights)
}
