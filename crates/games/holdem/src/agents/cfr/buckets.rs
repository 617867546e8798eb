//! The card abstraction: holdings that the blueprint plays alike.
//!
//! Before the flop each starter is its own bucket. After it, a bucket is the board's texture, the
//! holding's kind of draw, and a tier of its present strength. One sort gives a whole board's.

use std::cell::RefCell;

use crate::agents::draws::{Draws, completing_ranks};
use crate::agents::starters::ACE;
use crate::cards::{Board, Card, Holding};
use crate::odds::{Starter, strengths};
use crate::rules::Street;

/// The bucket of each holding, by [`Holding::index`].
pub(super) type Buckets = [u8; Holding::COUNT];

/// The strengths that part the tiers of each kind. A holding past the last one counts as plain.
const PLAIN: &[f32] = &[
    0.12, 0.25, 0.36, 0.45, 0.52, 0.59, 0.66, 0.72, 0.78, 0.83, 0.87, 0.9, 0.925, 0.945, 0.962,
    0.978, 0.99, 2.0,
];
const BACKDOOR: &[f32] = &[0.25, 0.42, 0.54, 0.66, 0.78, 0.87];
const POCKET_PAIR: &[f32] = &[0.66, 0.78, 0.87];
const GUTSHOT: &[f32] = &[0.25, 0.45, 0.62, 0.78, 0.9];
const OPEN_ENDED: &[f32] = &[0.3, 0.58, 0.78, 0.93];
const FLUSH_DRAW: &[f32] = &[0.3, 0.58, 0.78, 0.9, 0.96];
/// A draw to the best flush, or to a flush and a straight.
const BIG_DRAW: &[f32] = &[0.5, 0.7, 0.88, 0.97];
const KINDS: [&[f32]; 7] =
    [PLAIN, BACKDOOR, POCKET_PAIR, GUTSHOT, OPEN_ENDED, FLUSH_DRAW, BIG_DRAW];
const RIVER: &[f32] = &[
    0.08, 0.18, 0.28, 0.37, 0.45, 0.53, 0.6, 0.66, 0.72, 0.77, 0.81, 0.85, 0.88, 0.905, 0.928,
    0.947, 0.963, 0.977, 0.988, 0.996, 2.0,
];

/// Where each kind's tiers start among a texture's buckets, and where they all end.
const STARTS: [usize; KINDS.len() + 1] = {
    let (mut starts, mut kind) = ([0; KINDS.len() + 1], 0);
    while kind < KINDS.len() {
        starts[kind + 1] = starts[kind] + KINDS[kind].len();
        kind += 1;
    }
    starts
};
const TEXTURES: [usize; 4] = [1, 5, 4, 4];
const IN_A_TEXTURE: [usize; 4] =
    [Starter::COUNT, STARTS[KINDS.len()], STARTS[KINDS.len()], RIVER.len()];

pub(super) const fn count(street: Street) -> usize {
    TEXTURES[street as usize] * IN_A_TEXTURE[street as usize]
}

/// The buckets on `board`. Every seat asks about the same few boards, so each street's last is kept.
pub(super) fn with_buckets<T>(board: &Board, read: impl FnOnce(&Buckets) -> T) -> T {
    thread_local! {
        static KEPT: RefCell<[Option<(Board, Buckets)>; 6]> = const { RefCell::new([None; 6]) };
    }
    KEPT.with_borrow_mut(|kept| match &mut kept[board.len()] {
        Some((known, buckets)) if known == board => read(buckets),
        slot => read(&slot.insert((*board, buckets(board))).1),
    })
}

/// The buckets of a whole board, street by street.
pub(super) fn by_street(board: &Board) -> [Buckets; 4] {
    Street::ALL.map(|street| with_buckets(&board.first(street.board_cards()), |buckets| *buckets))
}

fn buckets(board: &Board) -> Buckets {
    if board.is_empty() {
        return Holding::ALL.map(|holding| Starter::of(holding).index() as u8);
    }
    let (strengths, draws) = (strengths(board), Draws::on(board));
    let first = texture(board) * IN_A_TEXTURE[board.len() - 2];
    let tier =
        |edges: &[f32], strength: f32| edges.iter().filter(|&&edge| strength >= edge).count();
    let Some(draws) = draws else {
        return strengths.map(|strength| (first + tier(RIVER, strength)) as u8);
    };
    std::array::from_fn(|index| {
        let (kind, strength) = (kind(Holding::ALL[index], board, &draws), strengths[index]);
        (match tier(KINDS[kind], strength) {
            past if past == KINDS[kind].len() => first + tier(PLAIN, strength),
            tier => first + STARTS[kind] + tier,
        }) as u8
    })
}

/// A place in [`KINDS`].
#[inline]
fn kind(holding: Holding, board: &Board, draws: &Draws) -> usize {
    let straight = draws.straight(holding);
    if let Some(card) = draws.flush(holding, 1) {
        let above = (card.rank() + 1..=ACE).map(|rank| Card::new(rank, card.suit()));
        match above.filter(|higher| !board.contains(higher)).count() {
            0 => return 6,
            _ if holding.is_suited() => return 5 + usize::from(straight > 0),
            1..=2 => return 5,
            // A low card of the suit often makes only the second best flush.
            _ => return 3 + usize::from(straight > 0),
        }
    }
    match straight {
        2.. => 4,
        1 => 3,
        _ if holding.is_pair() => 2,
        _ => usize::from(
            board.len() == 3 && holding.is_suited() && draws.flush(holding, 2).is_some(),
        ),
    }
}

fn texture(board: &Board) -> usize {
    let ranks = board.iter().fold(0_u16, |ranks, card| ranks | 1 << card.rank());
    let of_suit = |suit: u8| board.iter().filter(|card| card.suit() == suit).count();
    let suited = (0..4).map(of_suit).max().unwrap_or(0);
    let is_paired = (ranks.count_ones() as usize) < board.len();
    if board.len() == 3 {
        let (high, low) = (ranks.ilog2(), ranks.trailing_zeros());
        return match () {
            _ if is_paired => 0,
            _ if suited == 3 => 1,
            _ if high - low <= 4 && high < u32::from(ACE) => 2,
            _ => 3 + usize::from(high >= u32::from(ACE) - 1),
        };
    }
    match () {
        _ if suited >= 4 || completing_ranks(ranks) != 0 => 0,
        _ if suited == 3 => 1,
        _ => 2 + usize::from(is_paired),
    }
}

/// Buckets that are like one, each with how much its play says of that one's.
pub(super) type Neighbours = Vec<(usize, f32)>;

/// Steps in a starter's high and low rank, with their weights.
const RANK_STEPS: [(i8, i8, f32); 6] =
    [(0, 1, 0.9), (0, 2, 0.6), (0, 3, 0.3), (1, 0, 0.5), (1, 1, 0.7), (1, -1, 0.3)];
const NEXT_TIER: f32 = 0.5;
const OTHER_TEXTURE: f32 = 0.4;

/// A better neighbour comes only with a worse one, so that the two do not shift a bucket's play.
pub(super) fn neighbours(street: Street, bucket: usize) -> Neighbours {
    if street == Street::Preflop {
        return Starter::all()
            .find(|it| it.index() == bucket)
            .map(starters_near)
            .unwrap_or_default();
    }
    let width = IN_A_TEXTURE[street as usize];
    let tier = bucket % width;
    let starts_kind = |tier: usize| match street {
        Street::River => tier == 0 || tier == width,
        _ => STARTS.contains(&tier),
    };
    let elsewhere = (tier..count(street)).step_by(width).filter(|&other| other != bucket);
    let mut near: Neighbours = elsewhere.map(|other| (other, OTHER_TEXTURE)).collect();
    if !starts_kind(tier) && !starts_kind(tier + 1) {
        near.extend([(bucket - 1, NEXT_TIER), (bucket + 1, NEXT_TIER)]);
    }
    near
}

fn starters_near(own: Starter) -> Neighbours {
    let shape = |it: Starter| (it.is_pair(), it.is_suited());
    let at = |high: i8, low: i8| {
        let ranks = (own.high_rank() as i8 + high, own.low_rank() as i8 + low);
        let has_ranks = |it: &Starter| (it.high_rank() as i8, it.low_rank() as i8) == ranks;
        Starter::all().filter(has_ranks).find(|&it| shape(it) == shape(own)).map(Starter::index)
    };
    let pair = |(high, low, weight): (i8, i8, f32)| {
        Some([(at(high, low)?, weight), (at(-high, -low)?, weight)])
    };
    RANK_STEPS.into_iter().filter_map(pair).flatten().collect()
}
