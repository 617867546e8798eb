use manilha_core::Rng;

use super::{Tree, children_of, shuffled, stop_if};

/// Marks the entries of [`Shortcut::bound_meets`]; the bits below it hold a depth.
const BOUND_TAG: u32 = 1 << 7;
/// Moves kept for each depth.
const REFUTATIONS: usize = 2;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    lower: i32,
    upper: i32,
}

impl Entry {
    const fn unknown(key: u64) -> Self {
        Self { key, lower: i32::MIN, upper: i32::MAX }
    }
}

/// What searches of one depth with one `score` have learned. It saves them work, and never changes a result.
pub struct Memory<M> {
    depth: u32,
    entries: Vec<Entry>,
    /// By depth left, the moves that last cut a search off.
    refutations: Vec<[Option<M>; REFUTATIONS]>,
}

impl<M: Copy> Memory<M> {
    /// `depth` counts moves, from 1 to 127. The memory takes at most 16 MB.
    pub fn new(depth: u32) -> Self {
        let entries = vec![Entry::unknown(0); 1 << (2 * depth + 3).min(20)];
        Self { depth, entries, refutations: vec![[None; REFUTATIONS]; depth as usize] }
    }

    #[inline(always)]
    fn find(&self, key: u64, tag: u32) -> (usize, Entry) {
        let key = key << 8 | u64::from(tag);
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 44) as usize & (self.entries.len() - 1);
        let entry = self.entries[slot];
        (slot, if entry.key == key { entry } else { Entry::unknown(key) })
    }
}

/// Alpha-beta that remembers positions and tries known refutations first.
pub struct Shortcut<'a, T: Tree, S> {
    tree: &'a T,
    memory: &'a mut Memory<T::Move>,
    score: S,
}

impl<'a, T: Tree, S: Fn(T::Node, u32) -> i32> Shortcut<'a, T, S> {
    /// `score` gets a leaf and the depth that was left there.
    pub fn new(tree: &'a T, memory: &'a mut Memory<T::Move>, score: S) -> Self {
        Self { tree, memory, score }
    }

    /// The exact value of each of the root's children.
    pub fn values(&mut self, root: T::Node) -> Vec<i32> {
        let children = children_of(self.tree, root).into_iter();
        children.map(|child| self.below_root(child, i32::MIN, i32::MAX)).collect()
    }

    /// The child that the textbook search would draw with this `rng`. Without pruning, that is one of the
    /// best. With it, a child cut off at a bound equal to the best is drawn too, though it may be far worse.
    pub fn draw(&mut self, root: T::Node, as_if_pruning: bool, rng: &mut Rng) -> usize {
        let children = children_of(self.tree, root);
        let order = shuffled(children.len(), rng);
        let mut chosen = order[0];
        let mut best = self.below_root(children[chosen], i32::MIN, i32::MAX);
        for &index in &order[1..] {
            let bound = self.below_root(children[index], best, best + 1);
            if bound > best {
                (chosen, best) = (index, self.below_root(children[index], bound - 1, i32::MAX));
            }
        }
        if !as_if_pruning || chosen == order[0] {
            return chosen;
        }
        let is_best = |&index: &usize| self.below_root(children[index], best - 1, best) >= best;
        let first_best = (0..chosen).find(is_best).unwrap_or(chosen);
        let depth = self.memory.depth - 1;
        let passes = |&index: &usize| {
            index == chosen
                || index > first_best && self.bound_meets::<false>(children[index], depth, best)
        };
        order.into_iter().find(passes).unwrap_or(chosen)
    }

    #[inline(never)]
    fn below_root(&mut self, child: T::Node, alpha: i32, beta: i32) -> i32 {
        self.visit::<false>(child, self.memory.depth - 1, alpha, beta)
    }

    /// Whether the textbook search returns exactly `alpha` for a node that is worth no more. It follows
    /// every move of the maximiser, and the first move of the minimiser that holds it to `alpha`.
    fn bound_meets<const MAX: bool>(&mut self, node: T::Node, depth: u32, alpha: i32) -> bool {
        let (tree, mut meets) = (self.tree, false);
        if depth == 0 || (MAX && depth == 1) || tree.is_over(node) {
            return self.visit::<MAX>(node, depth, alpha - 1, alpha) >= alpha;
        }
        if !MAX {
            tree.children(node, |_, child| {
                let bound = self.visit::<true>(child, depth - 1, alpha, alpha + 1);
                meets = match depth {
                    1 => bound == alpha,
                    _ => bound <= alpha && self.bound_meets::<true>(child, depth - 1, alpha),
                };
                stop_if(bound <= alpha)
            });
            return meets;
        }
        // The entry holds an alpha that was not met.
        let (slot, entry) = self.memory.find(tree.key(node), BOUND_TAG | depth);
        if entry.upper != alpha {
            tree.children(node, |_, child| {
                meets = self.bound_meets::<false>(child, depth - 1, alpha);
                stop_if(meets)
            });
            if !meets {
                self.memory.entries[slot] = Entry { upper: alpha, ..entry };
            }
        }
        meets
    }

    #[inline(always)]
    fn visit<const MAX: bool>(&mut self, node: T::Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        if depth == 0 || self.tree.is_over(node) {
            (self.score)(node, depth)
        } else {
            self.recall::<MAX>(node, depth, alpha, beta)
        }
    }

    #[inline(never)]
    fn recall<const MAX: bool>(&mut self, node: T::Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let (slot, mut entry) = self.memory.find(self.tree.key(node), depth);
        if entry.lower >= beta || entry.lower == entry.upper {
            return entry.lower;
        }
        if entry.upper <= alpha {
            return entry.upper;
        }
        let value = self.expand::<MAX>(node, depth, alpha, beta);
        // Above the leaves, a node that saw all its children knows its value.
        if value > alpha || (MAX && depth == 1) {
            entry.lower = value;
        }
        if value < beta || (!MAX && depth == 1) {
            entry.upper = value;
        }
        self.memory.entries[slot] = entry;
        value
    }

    #[inline(always)]
    fn expand<const MAX: bool>(&mut self, node: T::Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let tree = self.tree;
        let mut best = if MAX { i32::MIN } else { i32::MAX };
        let refutations = self.memory.refutations[depth as usize];
        for refutation in refutations.into_iter().flatten() {
            if let Some(child) = tree.borrow_move(node, refutation)
                && self.refutes::<MAX>(child, depth - 1, alpha, beta, &mut best)
            {
                return best;
            }
        }
        tree.children(
            node,
            #[inline(always)]
            |played, child| {
                let refutes = self.refutes::<MAX>(child, depth - 1, alpha, beta, &mut best);
                if refutes {
                    self.memory.refutations[depth as usize] = [Some(played), refutations[0]];
                }
                stop_if(refutes)
            },
        );
        best
    }

    /// Takes a child's value into `best`, and says whether that settles its parent.
    #[inline(always)]
    fn refutes<const MAX: bool>(
        &mut self,
        child: T::Node,
        depth: u32,
        alpha: i32,
        beta: i32,
        best: &mut i32,
    ) -> bool {
        if MAX {
            *best = self.visit::<false>(child, depth, alpha.max(*best), beta).max(*best);
            *best >= beta
        } else {
            *best = self.visit::<true>(child, depth, alpha, beta.min(*best)).min(*best);
            *best <= alpha
        }
    }
}
