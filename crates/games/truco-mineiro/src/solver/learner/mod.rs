//! Learns an ending, in a layout that is made for speed.
//!
//! The stored [`Tree`] has a node for each pair of cards played in round two. Here those cards are the lanes of a
//! vector, so that one node serves them all and no sum runs across lanes. Choices that are dominated have no rows.
//! [`layout`] lays that out, [`sweep`], [`reply`] and [`fifth`] walk it, and [`export`] writes the result in the rows of the
//! stored tree, whose own walk then proves it.

mod export;
mod fifth;
mod layout;
mod reply;
mod sweep;
mod vectors;

use manilha_ai::cfr::{Iteration, LANES, Pass, Regrets, Row};

use super::chances::Payoffs;
use super::hands::{Deck, Pairs, Singles};
use super::one_hand::Weights;
use super::tree::{Place, Tree};
use super::viewpoint::Viewpoint;
pub use layout::Layout;

/// More than the deepest line of a sweep takes.
const SCRATCH_VECTORS: usize = 4096;

/// Room for a sweep's ranges and values.
pub struct Scratch(Vec<f32>);

impl Default for Scratch {
    fn default() -> Self {
        Self(vec![0.0; (SCRATCH_VECTORS + 1) * LANES])
    }
}

impl Scratch {
    /// Each starts a cache line.
    fn vectors(&mut self) -> &mut [Singles] {
        let first = self.0.as_ptr().align_offset(size_of::<Row>()) % LANES;
        self.0[first..].as_chunks_mut().0
    }
}

/// One ending of a hand.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub layout: &'a Layout,
    pub place: Place,
    /// The cards that round one leaves.
    pub deck: &'a Deck,
}

impl Ending<'_> {
    /// As [`super::walk::Walk::values`].
    pub fn values(
        self,
        viewpoint: Viewpoint<'_>,
        pass: Pass<'_>,
        reach: &Pairs,
        scratch: &mut Scratch,
    ) -> Pairs {
        sweep::values(self, viewpoint, pass, &mut [], reach, scratch.vectors())
    }

    /// What was learnt, in the rows of the stored tree. `payoffs` and `reaches` are by seat.
    pub fn weights(
        self,
        tree: &Tree,
        payoffs: &[Payoffs; 2],
        (learnt, iteration): (&Regrets, Iteration),
        reaches: &[Pairs; 2],
        scratch: &mut Scratch,
    ) -> Weights {
        let mut shares = vec![Row::default(); learnt.rows()];
        let mut bluffs = vec![[0.0; LANES]; learnt.rows()];
        for (seat, payoffs) in payoffs.iter().enumerate() {
            let (viewpoint, pass) =
                (Viewpoint { tree, seat, payoffs }, Pass::Settle(learnt, iteration, &mut shares));
            sweep::values(
                self,
                viewpoint,
                pass,
                &mut bluffs,
                &reaches[1 - seat],
                scratch.vectors(),
            );
        }
        export::weights(self, tree, payoffs, &shares, &bluffs)
    }
}
