use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use manilha_core::Rng;

use super::{Tree, Weighed, children_of};

/// A search in which a leaf has a value for each player, and each picks by its own, at random among
/// equals. It cannot prune.
pub struct Tuples<'a, T, S> {
    tree: &'a T,
    score: S,
    rng: &'a mut Rng,
    nodes: u64,
}

impl<'a, T: Tree, S: Fn(T::Node, u32, usize) -> i32> Tuples<'a, T, S> {
    /// `score` gets a leaf, the depth that was left there, and the player: 0 is the one at the root.
    pub fn new(tree: &'a T, rng: &'a mut Rng, score: S) -> Self {
        Self { tree, score, rng, nodes: 1 }
    }

    /// `depth` counts moves, and is at least 1.
    pub fn weigh(mut self, root: T::Node, depth: u32) -> Weighed {
        let mut bounds = Vec::new();
        for child in children_of(self.tree, root) {
            let (leaf, left) = self.visit(child, depth - 1, 1);
            bounds.push((self.score)(leaf, left, 0));
        }
        Weighed { bounds, nodes: self.nodes }
    }

    /// The leaf that play leads to, which stands for its tuple: a value is computed only when it is compared.
    #[inline(always)]
    fn visit(&mut self, node: T::Node, depth: u32, player: usize) -> (T::Node, u32) {
        self.nodes += 1;
        match depth {
            0 => (node, depth),
            _ if self.tree.is_over(node) => (node, depth),
            1 => self.expand::<true>(node, 1, player),
            _ => self.expand::<false>(node, depth, player),
        }
    }

    #[inline(never)]
    fn expand<const LAST: bool>(
        &mut self,
        node: T::Node,
        depth: u32,
        player: usize,
    ) -> (T::Node, u32) {
        let tree = self.tree;
        let (mut best, mut chosen, mut left) = (i64::MIN, node, 0);
        let (mut lot, mut leaves) = (self.rng.next_u64() | 1, 0);
        tree.children(
            node,
            #[inline(always)]
            |_, child| {
                let (leaf, spare) =
                    if LAST { (child, 0) } else { self.visit(child, depth - 1, 1 - player) };
                leaves += u64::from(LAST);
                // Random bits below the value settle ties; one multiplication gives each child fresh ones.
                lot = lot.wrapping_mul(0xf135_7aea_2e62_a9c5);
                let ranked =
                    i64::from((self.score)(leaf, spare, player)) << 32 | (lot >> 32) as i64;
                chosen = select_unpredictable(ranked > best, leaf, chosen);
                left = select_unpredictable(ranked > best, spare, left);
                best = best.max(ranked);
                ControlFlow::Continue(())
            },
        );
        self.nodes += leaves;
        (chosen, left)
    }
}
