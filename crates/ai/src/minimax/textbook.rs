use super::{Tree, Weighed, children_of, stop_if};

/// A search in which the player at the root maximises `score`, and the other minimises it.
/// It takes moves in the tree's order and remembers nothing.
pub struct Minimax<'a, T, S> {
    tree: &'a T,
    score: S,
    pruning: bool,
    nodes: u64,
}

impl<'a, T: Tree, S: Fn(T::Node, u32) -> i32> Minimax<'a, T, S> {
    /// `score` gets a leaf and the depth that was left there.
    pub fn new(tree: &'a T, pruning: bool, score: S) -> Self {
        Self { tree, score, pruning, nodes: 0 }
    }

    /// `depth` counts moves, and is at least 1.
    pub fn weigh(&mut self, root: T::Node, depth: u32) -> Weighed {
        self.nodes = 1;
        let (mut best, mut bounds) = (i32::MIN, Vec::new());
        for child in children_of(self.tree, root) {
            let bound = self.visit::<false>(child, depth - 1, best, i32::MAX);
            best = best.max(bound);
            bounds.push(bound);
        }
        Weighed { bounds, nodes: self.nodes }
    }

    // Inlined into the loop over children, so that a leaf costs no call.
    #[inline(always)]
    fn visit<const MAX: bool>(&mut self, node: T::Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        if depth == 0 || self.tree.is_over(node) {
            (self.score)(node, depth)
        } else {
            self.expand::<MAX>(node, depth, alpha, beta)
        }
    }

    #[inline(never)]
    fn expand<const MAX: bool>(&mut self, node: T::Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let (tree, pruning) = (self.tree, self.pruning);
        let mut best = if MAX { i32::MIN } else { i32::MAX };
        tree.children(
            node,
            #[inline(always)]
            |_, child| {
                if MAX {
                    best = best.max(self.visit::<false>(child, depth - 1, alpha.max(best), beta));
                    stop_if(pruning && best >= beta)
                } else {
                    best = best.min(self.visit::<true>(child, depth - 1, alpha, beta.min(best)));
                    stop_if(pruning && best <= alpha)
                }
            },
        );
        best
    }
}
