use super::*;

/// Kuhn poker: three cards, one each, and one bet.
struct Kuhn;

#[derive(Clone)]
struct Hand {
    cards: [usize; 2],
    /// A leading 1, and then a bit for each move: 1 bets or calls.
    history: usize,
}

const ROWS: usize = 3 * 8;

impl Tree<2> for Kuhn {
    type Node = Hand;
    type Move = usize;

    fn visit(&self, &Hand { cards, history }: &Hand, walker: Seat) -> Visit<usize, 2> {
        let end = |worth: f32| Visit::End(if walker == 0 { worth } else { -worth });
        let showdown = if cards[0] > cards[1] { 1.0 } else { -1.0 };
        match history {
            0b100 => end(showdown),
            0b111 | 0b1011 => end(2.0 * showdown),
            0b110 => end(1.0),
            0b1010 => end(-1.0),
            _ => {
                let depth = history.ilog2() as usize;
                let (seat, stage) = (depth % 2, depth as u64);
                let row = 8 * cards[seat] + history;
                Visit::Choice(Choice { seat, row, stage, moves: [Some(0), Some(1)] })
            }
        }
    }

    fn apply(&self, hand: &mut Hand, chosen: usize) {
        hand.history = 2 * hand.history + chosen;
    }
}

fn deal(luck: &mut Rng) -> Hand {
    let mut deck = [0, 1, 2];
    luck.shuffle(&mut deck);
    Hand { cards: [deck[0], deck[1]], history: 1 }
}

fn train(solver: &mut Solver<2>, rounds: std::ops::RangeInclusive<u32>, retry: f32) {
    let sampling = Sampling { deals: 30, tremble: 0.0, retry };
    for round in rounds {
        solver.learn(&Kuhn, deal, sampling, round, &Rng::new(1).fork(round.into()));
    }
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// Exactly what seat 0 wins, where `bets` gives the chance of betting for a seat and a row.
fn value(bets: &dyn Fn(Seat, usize) -> f64) -> f64 {
    fn below(hand: Hand, bets: &dyn Fn(Seat, usize) -> f64) -> f64 {
        match Kuhn.visit(&hand, 0) {
            Visit::End(worth) => worth.into(),
            Visit::Choice(Choice { seat, row, .. }) => {
                let after = |bit| below(Hand { history: 2 * hand.history + bit, ..hand }, bets);
                (1.0 - bets(seat, row)) * after(0) + bets(seat, row) * after(1)
            }
        }
    }
    let deals = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];
    deals.map(|cards| below(Hand { cards, history: 1 }, bets)).iter().sum::<f64>() / 6.0
}

#[test]
fn kuhn_poker_is_worth_minus_one_eighteenth_and_no_reply_gains() {
    for (retry, widest) in [(1.0, 0.006), (0.25, 0.015)] {
        let mut solver = Solver::new(ROWS);
        on_threads(1, || train(&mut solver, 1..=20_000, retry));
        let learned = |row| solver.policy(row, 0.0, 1).unwrap()[1];
        assert!((value(&|_, row| learned(row)) + 1.0 / 18.0).abs() < 0.001);
        // Each seat has six rows, and so 64 pure strategies.
        let replies = |replier: Seat| {
            (0..64usize).map(move |pure| {
                let bit = |row: usize| 2 * (row / 8) + usize::from(matches!(row % 8, 3 | 5));
                value(&|seat, row| match seat == replier {
                    true => (pure >> bit(row) & 1) as f64,
                    false => learned(row),
                })
            })
        };
        let gap = replies(0).fold(f64::MIN, f64::max) - replies(1).fold(f64::MAX, f64::min);
        assert!((0.0..widest).contains(&gap), "{gap} with retry {retry}");
    }
}

#[test]
fn neither_the_threads_nor_a_checkpoint_change_the_result() {
    let [mut whole, mut first, mut second] = [(); 3].map(|()| Solver::new(ROWS));
    on_threads(1, || train(&mut whole, 1..=40, 0.25));
    on_threads(3, || train(&mut first, 1..=25, 0.25));
    first.reached().for_each(|(row, regrets, played)| second.restore(row, regrets, played));
    on_threads(2, || train(&mut second, 26..=40, 0.25));
    assert_eq!(whole.reached().count(), 12);
    assert!(whole.reached().eq(second.reached()));
}

#[test]
fn a_trembling_opponent_is_answered_where_it_would_never_go() {
    /// Seat 0 ends the game at 0, or lets seat 1 choose between -1 and -2.
    struct Blunder;
    impl Tree<2> for Blunder {
        type Node = usize;
        type Move = usize;

        fn visit(&self, &node: &usize, walker: Seat) -> Visit<usize, 2> {
            let moves = [Some(2 * node + 1), Some(2 * node + 2)];
            match node {
                0 | 1 => Visit::Choice(Choice { seat: node, row: node, stage: node as u64, moves }),
                _ => Visit::End((2.0 - node as f32) * [1.0, -1.0][walker]),
            }
        }

        fn apply(&self, node: &mut usize, chosen: usize) {
            *node = chosen;
        }
    }
    let answer = |tremble| {
        let mut solver = Solver::new(2);
        solver.restore(0, [-1.0, 1.0], [0.0; 2]);
        for round in 1..=50 {
            let sampling = Sampling { deals: 20, tremble, retry: 1.0 };
            solver.learn(&Blunder, |_| 0, sampling, round, &Rng::new(round.into()));
        }
        solver.policy(1, 0.0, 1).unwrap()[1]
    };
    assert!(answer(0.0) == 0.5 && answer(0.05) > 0.99);
}
