//! Minimax to a fixed depth, for two players who move in turn. Below the root, nothing allocates.
//!
//! [`Minimax`] is the textbook search, whose nodes are worth counting. [`Shortcut`] makes the same
//! choices with far less work. [`Tuples`] gives each player a value of its own.

mod shortcut;
mod textbook;
mod tuples;

use std::ops::ControlFlow;

use manilha_core::Rng;
pub use shortcut::{Memory, Shortcut};
pub use textbook::Minimax;
pub use tuples::Tuples;

/// A game as minimax walks it.
pub trait Tree {
    type Node: Copy;
    type Move: Copy;

    fn is_over(&self, node: Self::Node) -> bool;

    /// Visits the moves of a node that is not over, each with its child, until `visit` breaks.
    /// There is at least one.
    fn children(
        &self,
        node: Self::Node,
        visit: impl FnMut(Self::Move, Self::Node) -> ControlFlow<()>,
    );

    /// The child after a move that this player had elsewhere, if the move is legal here too.
    fn borrow_move(&self, node: Self::Node, borrowed: Self::Move) -> Option<Self::Node>;

    /// A number below 2⁵⁶ that no other node has.
    fn key(&self, node: Self::Node) -> u64;
}

/// What a search found at its root.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weighed {
    /// Each child's value. With pruning, one that is no better than an earlier one is an upper bound.
    pub bounds: Vec<i32>,
    /// The nodes visited, with the root.
    pub nodes: u64,
}

impl Weighed {
    pub fn best(&self) -> i32 {
        self.bounds.iter().copied().max().unwrap_or(i32::MIN)
    }

    /// The place of a child drawn from those with the best bound.
    pub fn draw(&self, rng: &mut Rng) -> usize {
        let best = self.best();
        let mut order = shuffled(self.bounds.len(), rng).into_iter();
        order.find(|&index| self.bounds[index] == best).unwrap_or(0)
    }
}

fn shuffled(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut order);
    order
}

fn children_of<T: Tree>(tree: &T, node: T::Node) -> Vec<T::Node> {
    let mut children = Vec::new();
    tree.children(node, |_, child| {
        children.push(child);
        ControlFlow::Continue(())
    });
    children
}

#[inline(always)]
fn stop_if(done: bool) -> ControlFlow<()> {
    if done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[cfg(test)]
mod tests;
