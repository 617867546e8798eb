//! The abstract game that self-play learns: tables of every size and depth, dealt at random.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;
use manilha_ai::sampled_cfr::{Choice, Tree, Visit};
use manilha_core::{Rng, Seat};
use rustc_hash::FxHashMap;

use super::buckets::{self, Buckets};
use super::spot::{CALL, Ring, SLOTS, Spot, Turn};
use crate::agents::line::Line;
use crate::cards::{Board, Card, CardSet, Holding};
use crate::odds::Hand;
use crate::rules::{Action, Chips, Seats, Setup, Street};

const BLIND: Chips = 100;
const MOST_SEATS: usize = 9;
/// Seats and stacks in blinds, each with its share of the deals in a hundred.
const TABLES: [(usize, usize); 6] = [(2, 32), (3, 8), (4, 4), (5, 4), (6, 46), (MOST_SEATS, 6)];
const STACKS: [(Chips, usize); 9] =
    [(5, 3), (7, 4), (10, 7), (14, 6), (20, 7), (30, 7), (50, 9), (100, 47), (200, 10)];
const WITH_ANTES: f64 = 0.06;
/// How often a street's bets have sizes other than the usual ones.
const ODD_SIZES: f64 = 0.3;
/// How often some seats call a small price before the flop with any cards. Sound players hardly
/// ever limp, so without them limped and crowded pots would never be learnt.
const LOOSE_TABLES: f64 = 0.03;
/// An all-in before the river is paid at the mean of this many more run-outs, to lessen the luck.
const RUN_OUTS: usize = 4;

/// A board with its buckets, which cost more than a deal and so serve many.
pub(super) struct Dealt {
    board: [Card; 5],
    rest: ArrayVec<Card, 47>,
    buckets: [Buckets; 4],
}

impl Dealt {
    pub fn new(mut luck: Rng) -> Dealt {
        let mut deck = Card::DECK;
        let board: Board = luck.draw(&mut deck, 5).iter().copied().collect();
        let rest = (CardSet::DECK - board.set()).iter().collect();
        Dealt {
            board: std::array::from_fn(|it| board[it]),
            rest,
            buckets: buckets::by_street(&board),
        }
    }

    pub fn deal(&self, luck: &mut Rng) -> Node {
        let (seats, stack) = (pick(&TABLES, luck), pick(&STACKS, luck) * BLIND);
        let mut setup = Setup::new(&[stack; MOST_SEATS][..seats], seats - 1, BLIND / 2, BLIND);
        if luck.chance(WITH_ANTES) {
            setup.antes[..seats].fill(BLIND / 8);
        }
        let mut deck = self.rest.clone();
        let (spare, holes) = luck.draw(&mut deck, 5 * RUN_OUTS + 2 * seats).split_at(5 * RUN_OUTS);
        let mut holdings = [Holding::ALL[0]; MOST_SEATS];
        for (holding, pair) in holdings.iter_mut().zip(holes.chunks_exact(2)) {
            *holding = Holding::new(pair[0], pair[1]);
        }
        let scales = Street::ALL.map(|street| {
            let doublings = if street == Street::Preflop { -0.5..1.3 } else { -1.1..1.1 };
            let drawn = doublings.start + luck.unit() as f32 * (doublings.end - doublings.start);
            if luck.chance(ODD_SIZES) { libm::exp2f(drawn) } else { 1.0 }
        });
        let is_loose = luck.chance(LOOSE_TABLES);
        Node {
            line: Line::new(&setup),
            ring: Ring::of(&setup),
            stack,
            scales,
            loose: Seats::all(seats).filter(|_| is_loose && luck.chance(0.4)),
            buckets: holdings.map(|held| self.buckets.each_ref().map(|all| all[held.index()])),
            holdings,
            board: self.board,
            spare: std::array::from_fn(|it| spare[it]),
        }
    }
}

fn pick<T: Copy>(shares: &[(T, usize)], luck: &mut Rng) -> T {
    let (drawn, mut passed) = (luck.below(100), 0);
    let found = shares.iter().find(|(_, share)| {
        passed += share;
        drawn < passed
    });
    found.unwrap_or(&shares[0]).0
}

#[derive(Clone)]
pub(super) struct Node {
    line: Line,
    ring: Ring,
    /// Everyone's, so there is one pot.
    stack: Chips,
    scales: [f32; 4],
    loose: Seats,
    buckets: [[u8; 4]; MOST_SEATS],
    holdings: [Holding; MOST_SEATS],
    board: [Card; 5],
    spare: [Card; 5 * RUN_OUTS],
}

impl Node {
    /// The seat's share of the pot, once the betting is over.
    fn share(&self, seat: Seat) -> f32 {
        let rivals = self.line.betting.in_hand().without(seat);
        if rivals.is_empty() {
            return 1.0;
        }
        let on = |board: Hand| {
            let (own, mut winners) = ((board + self.holdings[seat]).value(), 1.0);
            for value in rivals.iter().map(|rival| (board + self.holdings[rival]).value()) {
                if value > own {
                    return 0.0;
                }
                winners += f32::from(value == own);
            }
            1.0 / winners
        };
        let (real, seen) = (on(Hand::of(&self.board)), self.line.betting.street().board_cards());
        if seen == 5 {
            return real;
        }
        let common = Hand::of(&self.board[..seen]);
        let run_out = |cards: &[Card]| on(cards.iter().fold(common, |hand, &card| hand + card));
        let more: f32 = self.spare.chunks_exact(5 - seen).take(RUN_OUTS).map(run_out).sum();
        (real + more) / (1 + RUN_OUTS) as f32
    }
}

/// The spots met so far. Each has a row for every bucket of its street.
#[derive(Default)]
pub(super) struct Spots {
    /// In the order of their rows.
    pub known: Vec<Spot>,
    pub rows: usize,
    first_rows: FxHashMap<Spot, u32>,
    /// Met in this batch, which checks or calls there.
    new: Mutex<BTreeSet<Spot>>,
}

impl Spots {
    pub fn add(&mut self, spot: Spot) {
        self.known.push(spot);
        self.first_rows.insert(spot, self.rows as u32);
        self.rows += buckets::count(spot.street());
    }

    /// Gives rows to the spots of the last batch, in an order that the threads do not change.
    pub fn admit_new(&mut self) {
        let new = std::mem::take(self.new.get_mut().unwrap_or_else(PoisonError::into_inner));
        new.into_iter().for_each(|spot| self.add(spot));
    }
}

impl Tree<SLOTS> for Spots {
    type Node = Node;
    type Move = Action;

    fn seats(&self, root: &Node) -> usize {
        root.ring.seats()
    }

    #[inline]
    fn visit(&self, node: &Node, walker: Seat) -> Visit<Action, SLOTS> {
        let betting = &node.line.betting;
        let is_in = betting.in_hand().contains(walker);
        let Some(seat) = betting.turn().filter(|_| is_in) else {
            let won = if is_in { node.share(walker) * betting.pot() as f32 } else { 0.0 };
            return Visit::End((won - (node.stack - betting.stack(walker)) as f32) / BLIND as f32);
        };
        let (turn, street) = (Turn::of(node.ring, &node.line, seat), betting.street() as usize);
        let stage = ((betting.raises() * 4 + street) * MOST_SEATS + seat) as u64;
        let mut choice = Choice { seat, row: 0, stage, moves: [None; SLOTS] };
        choice.moves[CALL] = Some(betting.check_or_call());
        if street == 0
            && node.loose.contains(seat)
            && 10 * betting.price() <= node.stack.min(40 * BLIND)
        {
            return Visit::Choice(choice);
        }
        let spot = turn.spot();
        match self.first_rows.get(&spot) {
            Some(&first) => {
                choice.row = first as usize + usize::from(node.buckets[seat][street]);
                choice.moves = turn.menu(node.scales[street]);
            }
            None => _ = self.new.lock().unwrap_or_else(PoisonError::into_inner).insert(spot),
        }
        Visit::Choice(choice)
    }

    #[inline]
    fn apply(&self, node: &mut Node, chosen: Action) {
        node.line.advance(chosen);
    }
}
