//! What each seat would have won had its all-in been paid at equity.

use arrayvec::ArrayVec;
use manilha_holdem::cards::{Board, Card, CardSet, Holding};
use manilha_holdem::odds::{Hand, each_run_out};
use manilha_holdem::rules::{MAX_SEATS, Seats, Street, TableState};

use super::board_sample::{self, IMPOSSIBLE, Rank, rank};

/// A pot in so many parts is split evenly by any number of winners.
const PARTS: i16 = 2520;
/// Below any value, so that no hand wins a board that cannot be dealt.
const NOBODY: Rank = Rank::MIN;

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
        for &suits in board_sample::suit_orders(shown.len()) {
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

    /// Each step is one plain pass over the boards, which the compiler vectorises.
    fn add(&mut self, shown: &[(usize, &[Rank])]) {
        let contenders = self.contenders;
        let rivals = || shown.iter().filter(|(seat, _)| contenders.contains(*seat));
        let [mut best, mut winners, mut prize] =
            [NOBODY, 0, PARTS].map(|start| vec![start; shown[0].1.len()]);
        for &(seat, ranks) in shown {
            match contenders.contains(seat) {
                true => update(&mut best, ranks, Rank::max),
                false => update(
                    &mut best,
                    ranks,
                    |best, rank| {
                        if rank == IMPOSSIBLE { rank } else { best }
                    },
                ),
            }
        }
        best.iter_mut().for_each(|best| *best = if *best == IMPOSSIBLE { NOBODY } else { *best });
        for (_, ranks) in rivals() {
            for ((winners, best), rank) in winners.iter_mut().zip(&best).zip(*ranks) {
                *winners += i16::from(rank == best);
            }
        }
        for count in 2..=contenders.len() as i16 {
            let share = PARTS / count;
            update(
                &mut prize,
                &winners,
                |prize, winners| {
                    if winners == count { share } else { prize }
                },
            );
        }
        for &(seat, ranks) in rivals() {
            let boards = ranks.iter().zip(&best).zip(&prize);
            let won = boards.map(|((rank, best), prize)| prize & -i16::from(rank == best));
            self.parts[seat] += won.map(i32::from).sum::<i32>() as u64;
        }
    }
}

#[inline(always)]
fn update(values: &mut [i16], others: &[i16], join: impl Fn(i16, i16) -> i16) {
    values.iter_mut().zip(others).for_each(|(value, &other)| *value = join(*value, other));
}
