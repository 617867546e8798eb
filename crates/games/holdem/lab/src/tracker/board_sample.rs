//! The boards on which an all-in before the flop is priced, with every holding's value on each.
//!
//! Each board stands for up to twelve, under the even permutations of the suits. Permuting the holdings
//! comes to the same, so one small table serves them all.

use std::sync::{LazyLock, OnceLock};

use manilha_core::Rng;
use manilha_holdem::cards::{Board, Card, Holding};
use manilha_holdem::odds::Hand;

/// One board is taken in so many: as many as five different ranks have, so each such five gets one.
const SPACING: usize = 1024;
/// The boards that hold one rank so many times: 4 choose 0 to 4.
const WAYS: [usize; 5] = [1, 4, 6, 4, 1];
const SEED: u64 = 2010;

/// Any two suits become any other two in exactly one of them, and any suit any other in one of the first four.
const SUIT_ORDERS: [[u8; 4]; 12] = [
    [0, 1, 2, 3],
    [1, 0, 3, 2],
    [2, 3, 0, 1],
    [3, 2, 1, 0],
    [0, 2, 3, 1],
    [0, 3, 1, 2],
    [1, 2, 0, 3],
    [1, 3, 2, 0],
    [2, 0, 1, 3],
    [2, 1, 3, 0],
    [3, 0, 2, 1],
    [3, 1, 0, 2],
];

/// A hand's value, in the type that every processor compares eight at a time.
pub type Rank = i16;
/// Above any value: the board has one of the holding's cards.
pub const IMPOSSIBLE: Rank = Rank::MAX;

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let mut sampler = Sampler { passed: SPACING / 2, rng: Rng::new(SEED), boards: Vec::new() };
    sampler.visit(Board::default(), 13, 1);
    sampler.boards
});
static RANKS: [OnceLock<Box<[Rank]>>; Holding::COUNT] = [const { OnceLock::new() }; Holding::COUNT];

/// Enough for a standard error under 0.8% of the pot. The more `hands`, the fewer boards can be dealt.
pub fn suit_orders(hands: usize) -> &'static [[u8; 4]] {
    &SUIT_ORDERS[..if hands <= 6 { 4 } else { 12 }]
}

pub fn rank(hand: Hand) -> Rank {
    (hand.value().number() ^ 0x8000) as Rank
}

/// The rank of `holding` on each board, with the suits in this order.
pub fn ranks(holding: Holding, suits: [u8; 4]) -> &'static [Rank] {
    let [first, second] =
        holding.cards().map(|card| Card::new(card.rank(), suits[usize::from(card.suit())]));
    let holding = Holding::new(first, second);
    let on = |board: &Board| match board.set().overlaps(holding.set()) {
        true => IMPOSSIBLE,
        false => rank(Hand::of(board) + holding),
    };
    RANKS[holding.index()].get_or_init(|| BOARDS.iter().map(on).collect())
}

/// Takes boards at even steps in the order of their ranks, which leaves far less to chance than
/// drawing them would. Only the suits are drawn.
struct Sampler {
    passed: usize,
    rng: Rng,
    boards: Vec<Board>,
}

impl Sampler {
    /// Finishes `board` with the lowest `ranks` ranks. Its cards could be suited in `ways` ways.
    fn visit(&mut self, board: Board, ranks: u8, ways: usize) {
        if board.len() == 5 {
            self.passed += ways;
            if self.passed >= SPACING {
                self.passed -= SPACING;
                let suited = self.with_random_suits(&board);
                self.boards.push(suited);
            }
        } else if let Some(rank) = ranks.checked_sub(1) {
            for (count, more) in WAYS.iter().enumerate().take(6 - board.len()) {
                let cards =
                    board.iter().copied().chain(std::iter::repeat_n(Card::new(rank, 0), count));
                self.visit(cards.collect(), rank, ways * more);
            }
        }
    }

    fn with_random_suits(&mut self, board: &Board) -> Board {
        let mut suited = Board::default();
        for alike in board.chunk_by(|one, other| one == other) {
            for &mut suit in self.rng.draw(&mut [0, 1, 2, 3], alike.len()) {
                suited.push(Card::new(alike[0].rank(), suit));
            }
        }
        suited
    }
}
