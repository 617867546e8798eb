use super::*;

/// Three children a node, numbered row by row from the root's 0.
struct Ternary;

impl Tree for Ternary {
    type Node = usize;
    type Move = usize;

    fn is_over(&self, node: usize) -> bool {
        node % 17 == 16
    }

    fn children(&self, node: usize, mut visit: impl FnMut(usize, usize) -> ControlFlow<()>) {
        let _ = (1..=3).try_for_each(|branch| visit(branch, 3 * node + branch));
    }

    fn borrow_move(&self, node: usize, branch: usize) -> Option<usize> {
        Some(3 * node + branch)
    }

    fn key(&self, node: usize) -> u64 {
        node as u64
    }
}

#[test]
fn a_cut_at_an_equal_bound_looks_like_a_tie() {
    let leaves = [3, 12, 8, 3, -9, 6, 14, 5, 3];
    let weigh = |pruning| Minimax::new(&Ternary, pruning, |node, _| leaves[node - 4]).weigh(0, 2);
    assert_eq!(weigh(false), Weighed { bounds: vec![3, -9, 3], nodes: 13 });
    assert_eq!(weigh(true), Weighed { bounds: vec![3, 3, 3], nodes: 11 });
}

#[test]
fn pruning_keeps_the_value_and_the_shortcut_keeps_the_draw() {
    for seed in 0..2000 {
        let score = |node: usize, _| Rng::new(seed).fork(node as u64).below(7) as i32;
        let depth = 1 + seed as u32 % 6;
        let weigh = |pruning| Minimax::new(&Ternary, pruning, score).weigh(0, depth);
        assert_eq!(weigh(true).best(), weigh(false).best());
        let mut memory = Memory::new(depth);
        let mut shortcut = Shortcut::new(&Ternary, &mut memory, score);
        for pruning in [true, false] {
            let drawn = shortcut.draw(0, pruning, &mut Rng::new(seed));
            assert_eq!(drawn, weigh(pruning).draw(&mut Rng::new(seed)), "seed {seed}");
        }
        assert_eq!(shortcut.values(0), weigh(false).bounds);
    }
}

#[test]
fn with_tuples_each_player_follows_its_own_value() {
    // The opponent ignores the harm that it could do with -9, and is torn three ways in the middle.
    let leaves = [[5, 2], [-9, 0], [0, 1], [0, 3], [1, 3], [2, 3], [4, 0], [4, 0], [4, 0]];
    let mut middles = [0; 3];
    for seed in 0..3000 {
        let score = |node: usize, _, player: usize| leaves[node - 4][player];
        let weighed = Tuples::new(&Ternary, &mut Rng::new(seed), score).weigh(0, 2);
        assert_eq!((weighed.bounds[0], weighed.bounds[2], weighed.nodes), (5, 4, 13));
        middles[weighed.bounds[1] as usize] += 1;
    }
    assert!(middles.iter().all(|count| (900..1100).contains(count)), "{middles:?}");
}
