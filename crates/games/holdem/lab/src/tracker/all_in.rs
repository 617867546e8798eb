//! What each seat would have won had its all-in been paid at equity.

use arrayvec::ArrayVec;
use manilha_holdem::cards::{Board, Card, CardSet, Holding};
use manilha_holdem::odds::{Hand, each_run_out};
use manilha_holdem::rules::{MAX_SEATS, Seats, Street, TableState};

use super::board_sample::{self, IMPOSSIBLE, Rank, SUIT_ORDERS, rank};

/// A pot in so many parts is split evenly by any number of winners.
const PARTS: i16 = 2520;
/// The boards that are judged side by side.
const LANES: usize = 32;

/// Each seat's expected take from the pots, over the cards that were still to come when the
/// betting ended. None unless it ended before the river, among hands that are all known.
///
/// Folded cards count as unseen, as they were to the players.
pub fn all_in_equity(
    table: &TableState,
    holdings: &[Option<Holding>; MAX_SEATS],
) -> Option<[f64; MAX_SEATS]> {
    let last_betting = table.moves().last().map_or(Street::Preflop, |played| played.street);
    if table.showdown().is_empty() || last_betting == Street::River || table.board().len() < 5 {
        return None;
    }
    let known = table.showdown().iter().map(|seat| Some((seat, holdings[seat]?)));
    let shown: ArrayVec<_, MAX_SEATS> = known.collect::<Option<_>>()?;
    let pots = table.pots();
    let mut shares: ArrayVec<_, MAX_SEATS> =
        pots.iter().map(|pot| Shares::of(pot.contenders)).collect();
    each_batch(&table.board().first(last_betting.board_cards()), &shown, |ranks| {
        shares.iter_mut().for_each(|pot| pot.add(ranks));
    });
    let won = |seat| {
        let each = pots.iter().zip(&shares).map(|(pot, shares)| {
            pot.chips as f64 * shares.parts[seat] as f64 / shares.parts.iter().sum::<u64>() as f64
        });
        each.sum()
    };
    Some(std::array::from_fn(won))
}

/// The shown hands' ranks on every way to finish `board`, or with no flop yet, on a sample.
fn each_batch(
    board: &Board,
    shown: &[(usize, Holding)],
    mut visit: impl FnMut(&[(usize, &[Rank])]),
) {
    if board.is_empty() {
        for suits in SUIT_ORDERS {
            let ranks =
                shown.iter().map(|&(seat, holding)| (seat, board_sample::ranks(holding, suits)));
            visit(&ranks.collect::<ArrayVec<_, MAX_SEATS>>());
        }
        return;
    }
    let held = shown.iter().fold(board.set(), |held, (_, holding)| held | holding.set());
    let deck: ArrayVec<Card, 52> = (CardSet::DECK - held).iter().collect();
    let mut boards = Vec::new();
    each_run_out(Hand::of(board), &deck, 5 - board.len(), &mut |board| boards.push(board));
    let on_each = |holding| boards.iter().map(|&board| rank(board + holding)).collect();
    let ranks: Vec<Vec<Rank>> = shown.iter().map(|&(_, holding)| on_each(holding)).collect();
    visit(&Vec::from_iter(shown.iter().zip(&ranks).map(|(&(seat, _), ranks)| (seat, &ranks[..]))));
}

/// What each seat has won of one pot, over many boards.
struct Shares {
    contenders: Seats,
    parts: [u64; MAX_SEATS],
}

impl Shares {
    fn of(contenders: Seats) -> Shares {
        Shares { contenders, parts: [0; MAX_SEATS] }
    }

    fn add(&mut self, ranks: &[(usize, &[Rank])]) {
        let boards = ranks[0].1.len();
        for first in (0..boards).step_by(LANES) {
            let lanes = |ranks: &[Rank]| {
                ranks[first..].first_chunk().copied().unwrap_or_else(|| {
                    std::array::from_fn(|lane| *ranks.get(first + lane).unwrap_or(&IMPOSSIBLE))
                })
            };
            self.add_lanes(ranks.iter().map(|&(seat, ranks)| (seat, lanes(ranks))));
        }
    }

    /// Written without branches on a board, for the compiler to vectorise.
    #[inline(always)]
    fn add_lanes(&mut self, all: impl Iterator<Item = (usize, [Rank; LANES])> + Clone) {
        let contenders = self.contenders;
        let rivals = all.clone().filter(|&(seat, _)| contenders.contains(seat));
        let (mut highest, mut best) = ([Rank::MIN; LANES], [Rank::MIN; LANES]);
        for (seat, ranks) in all {
            highest = zip(highest, ranks, Rank::max);
            if contenders.contains(seat) {
                best = zip(best, ranks, Rank::max);
            }
        }
        let mut winners = [0; LANES];
        for (_, ranks) in rivals.clone() {
            let wins = zip(ranks, best, |rank, best| i16::from(rank == best));
            winners = zip(winners, wins, i16::wrapping_add);
        }
        let mut prize = [0; LANES];
        for count in 1..=contenders.len() as i16 {
            let share = const { shares() }[count as usize];
            prize = zip(prize, winners, |prize, winners| {
                prize | (share & -i16::from(winners == count))
            });
        }
        let prize = zip(prize, highest, |prize, highest| prize & -i16::from(highest != IMPOSSIBLE));
        for (seat, ranks) in rivals {
            let wins = zip(ranks, best, |rank, best| i16::from(rank == best));
            let won =
                prize.iter().zip(wins).map(|(&prize, wins)| i32::from(prize) * i32::from(wins));
            self.parts[seat] += won.sum::<i32>() as u64;
        }
    }
}

/// A winner's parts, by the number of winners.
const fn shares() -> [i16; MAX_SEATS + 1] {
    let (mut shares, mut winners) = ([0; MAX_SEATS + 1], 1);
    while winners <= MAX_SEATS {
        shares[winners] = PARTS / winners as i16;
        winners += 1;
    }
    shares
}

#[inline(always)]
fn zip(mut one: [i16; LANES], other: [i16; LANES], join: impl Fn(i16, i16) -> i16) -> [i16; LANES] {
    one.iter_mut().zip(other).for_each(|(one, other)| *one = join(*one, other));
    one
}
