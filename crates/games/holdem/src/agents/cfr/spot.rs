//! The betting abstraction: a decision as a few features, and the actions that it offers.
//!
//! Features stand for the history, so any table, stack and bet size has a spot, and tables share
//! what they have in common.

use manilha_core::Seat;
use serde::{Deserialize, Serialize};

use crate::agents::line::Line;
use crate::rules::{Action, Chips, Setup, Street};

/// A fold, a check or call, a small raise, a large bet, and all-in.
pub(super) const SLOTS: usize = 5;
pub(super) const FOLD: usize = 0;
pub(super) const CALL: usize = 1;
pub(super) const SMALL: usize = 2;
pub(super) const LARGE: usize = 3;
pub(super) const ALL_IN: usize = 4;

pub(super) type Menu = [Option<Action>; SLOTS];

/// What parts the classes of stack before the flop, in blinds, and after it, in pots.
const DEPTHS: [f32; 8] = [5.9, 8.4, 11.8, 16.7, 24.5, 38.7, 70.0, 141.0];
const POTS_BEHIND: [f32; 5] = [0.4, 1.0, 2.2, 5.0, 11.0];
/// What parts the prices, as shares of the rest of the pot.
const PRICES: [f32; 7] = [0.22, 0.41, 0.62, 0.87, 1.35, 2.4, 5.0];
/// A raiser with fewer blinds than this does not set the depth for the others.
const SHORTEST_RAISER: f32 = 4.0;

/// Where the seats are, which is all that a spot needs of a [`Setup`].
#[derive(Clone, Copy)]
pub(super) struct Ring {
    seats: u8,
    button: u8,
    /// The largest blind or straddle.
    blind: f32,
}

impl Ring {
    pub fn of(setup: &Setup) -> Ring {
        let blind = setup.blinds.into_iter().fold(setup.big_blind, Chips::max) as f32;
        Ring { seats: setup.seats as u8, button: setup.button as u8, blind }
    }

    pub fn seats(self) -> usize {
        self.seats.into()
    }

    /// 0 for the big blind, 1 for the small blind, 2 for the button, and so on to its right.
    #[inline]
    fn place(self, seat: Seat) -> usize {
        let big_blind = usize::from(self.button + 1 + u8::from(self.seats > 2));
        let place = big_blind + self.seats() - seat;
        (0..2).fold(
            place,
            |place, _| if place >= self.seats() { place - self.seats() } else { place },
        )
    }

    /// The order of play after the flop.
    #[inline]
    fn order(self, seat: Seat) -> usize {
        if seat > self.button.into() { seat } else { seat + self.seats() }
    }
}

#[derive(Default)]
struct Features {
    street: usize,
    /// 0 where a check is allowed.
    price: usize,
    heads_up_table: usize,
    /// Whether a call leaves nothing to bet.
    all_in: usize,
    raises: usize,
    depth: usize,
    place: usize,
    /// Who raised before the flop, or on the river whether the flop was bet.
    story: usize,
    /// Before the flop, whether it has called or raised. After it, who led the street before.
    role: usize,
    crowd: usize,
    /// The raises before the flop, once it is dealt.
    pot: usize,
}

/// How much a step in each feature counts towards [`Spot::distance`], in the order above.
const STEPS: [u32; 11] = [0, 6, 5, 14, 7, 4, 4, 2, 3, 3, 3];

/// The features, four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Spot(u64);

impl Spot {
    #[inline]
    fn new(it: Features) -> Spot {
        let Features { street, price, all_in, raises, depth, place, story, role, crowd, .. } = it;
        let all = [
            street,
            price,
            it.heads_up_table,
            all_in,
            raises,
            depth,
            place,
            story,
            role,
            crowd,
            it.pot,
        ];
        Spot(all.into_iter().fold(0, |bits, feature| bits << 4 | feature as u64))
    }

    fn feature(self, place: usize) -> u32 {
        (self.0 >> (4 * (STEPS.len() - 1 - place)) & 15) as u32
    }

    pub fn street(self) -> Street {
        Street::ALL[self.feature(0) as usize % 4]
    }

    /// Spots of one family can stand in for each other: they share the street, and whether a check is allowed.
    pub fn family(self) -> (Street, bool) {
        (self.street(), self.feature(1) > 0)
    }

    pub fn distance(self, other: Spot) -> u32 {
        let apart = |place: usize| self.feature(place).abs_diff(other.feature(place));
        (0..STEPS.len()).map(|place| STEPS[place] * apart(place)).sum()
    }
}

#[inline]
fn class(edges: &[f32], value: f32) -> usize {
    edges.iter().filter(|&&edge| value > edge).count()
}

/// A decision, before it is abstracted.
pub(super) struct Turn<'a> {
    ring: Ring,
    line: &'a Line,
    pub seat: Seat,
    /// The most that the seat can win or lose on this street.
    pub stake: Chips,
}

impl<'a> Turn<'a> {
    #[inline]
    pub fn of(ring: Ring, line: &'a Line, seat: Seat) -> Turn<'a> {
        let betting = &line.betting;
        let reach = |seat: Seat| betting.bet(seat) + betting.stack(seat);
        let mut stake = betting.in_hand().without(seat).iter().map(reach).fold(0, Chips::max);
        if betting.street() == Street::Preflop
            && let Some(raiser) = line.last_raiser.map(usize::from)
            && reach(raiser) as f32 >= SHORTEST_RAISER * ring.blind
        {
            let others = line.callers.iter().chain(line.raisers.iter());
            let others = others.filter(|&other| other != seat && betting.in_hand().contains(other));
            stake = others.map(reach).fold(reach(raiser), Chips::max);
        }
        Turn { ring, line, seat, stake: stake.min(reach(seat)) }
    }

    fn has_position_on(&self, other: Seat) -> bool {
        self.ring.order(self.seat) > self.ring.order(other)
    }

    #[inline]
    pub fn spot(&self) -> Spot {
        let betting = &self.line.betting;
        let (to_call, behind) = (betting.to_call(), self.stake - betting.price());
        let mut pot = betting.pot();
        if behind < 0 {
            pot -= (0..self.ring.seats())
                .map(|it| (betting.bet(it) - self.stake).max(0))
                .sum::<Chips>();
        }
        let price = to_call as f32 / (pot - to_call).max(1) as f32;
        let common = Features {
            street: betting.street() as usize,
            price: if to_call == 0 { 0 } else { 1 + class(&PRICES, price) },
            heads_up_table: usize::from(self.ring.seats == 2),
            all_in: usize::from(behind <= 0),
            ..Features::default()
        };
        Spot::new(match betting.street() {
            Street::Preflop => self.before_flop(common),
            _ => self.after_flop(common, behind as f32 / (pot + to_call) as f32),
        })
    }

    #[inline]
    fn before_flop(&self, common: Features) -> Features {
        let Turn { ring, line, seat, .. } = *self;
        let (betting, raises) = (&line.betting, line.betting.raises());
        let entered = |seat: Seat| line.callers.contains(seat) || line.raisers.contains(seat);
        let others = betting.in_hand().without(seat).filter(entered).len();
        let callers = others.saturating_sub(raises.min(1));
        let opener = line.opener.map_or(0, |opener| ring.place(opener.into()));
        let (place, story, crowd) = match (raises, line.last_raiser) {
            (0, _) if common.price == 0 => (0, 0, callers.min(2)),
            (1, _) if !line.callers.contains(seat) && callers == 0 => {
                (ring.place(seat).min(4), opener.min(6), 0)
            }
            (1, _) if !line.callers.contains(seat) => {
                (ring.place(seat).min(2), opener / 2 * 2, callers.min(2))
            }
            (1.., Some(raiser)) => {
                (self.has_position_on(raiser.into()).into(), (opener / 2).min(2), callers.min(1))
            }
            _ => (ring.place(seat).min(if callers == 0 { 7 } else { 4 }), 0, callers.min(2)),
        };
        Features {
            raises: raises.min(4),
            depth: class(&DEPTHS, self.stake as f32 / ring.blind),
            place,
            story: story.min(6),
            role: if line.raisers.contains(seat) { 2 } else { line.callers.contains(seat).into() },
            crowd,
            ..common
        }
    }

    #[inline]
    fn after_flop(&self, common: Features, pots_behind: f32) -> Features {
        let Turn { ring, line, seat, .. } = *self;
        let (betting, street) = (&line.betting, line.betting.street());
        let rivals = betting.in_hand().without(seat);
        let crowd = (rivals.len() - 1).min(if street == Street::Flop { 2 } else { 1 });
        let is_last = match crowd {
            0 => rivals.iter().all(|rival| self.has_position_on(rival)),
            _ => !betting.yet_to_act().has_several(),
        };
        let is_raised = betting.raises() > 1;
        let role = match line.initiative.map(usize::from) {
            _ if is_raised => line.raisers.contains(seat).into(),
            None => 1,
            Some(leader) if leader == seat => 0,
            Some(leader) => 2 + usize::from(crowd > 0 && betting.yet_to_act().contains(leader)),
        };
        let story = match (street, line.opener) {
            _ if is_raised || crowd > 0 => false,
            (Street::Flop, Some(opener)) => ring.place(opener.into()) > 3,
            (Street::River, _) => line.raises[Street::Flop as usize] > 0,
            _ => false,
        };
        Features {
            raises: betting.raises().min(3),
            depth: class(&POTS_BEHIND, pots_behind),
            place: is_last.into(),
            story: story.into(),
            role,
            crowd,
            pot: usize::from(line.raises[0]).min(2),
            ..common
        }
    }

    /// The action in each slot. Training varies `scale`, so that every size of bet gets an answer.
    #[inline]
    pub fn menu(&self, scale: f32) -> Menu {
        let (betting, mut menu) = (&self.line.betting, [None; SLOTS]);
        menu[FOLD] = (betting.to_call() > 0).then_some(Action::Fold);
        menu[CALL] = Some(betting.check_or_call());
        let Some((least, most)) = betting.raise_bounds().filter(|_| self.stake > betting.price())
        else {
            return menu;
        };
        // Only the small blind limps first in. For the others it is the largest branch, and a losing one.
        if betting.street() == Street::Preflop
            && betting.raises() == 0
            && self.line.callers.is_empty()
            && betting.bet(self.seat) == 0
        {
            menu[CALL] = None;
        }
        // A raise of more than this share of the stake could not fold afterwards.
        let committing = if betting.street() == Street::Preflop { 0.42 } else { 0.65 };
        let pot = (betting.pot() + betting.to_call()) as f32;
        let sized = |share: f32| {
            let total = (betting.price() + (share * scale * pot + 0.5) as Chips).max(least);
            (total as f32 <= committing * self.stake as f32).then_some(Action::Raise(total))
        };
        let (small, large) = self.shares();
        menu[SMALL] = small.and_then(sized);
        menu[LARGE] = large.and_then(sized);
        menu[ALL_IN] = Some(Action::Raise(self.stake.clamp(least, most)));
        menu
    }

    /// The usual sizes, as shares of the pot after a call.
    #[inline]
    fn shares(&self) -> (Option<f32>, Option<f32>) {
        let Turn { ring, line, seat, .. } = *self;
        let is_short = self.stake as f32 <= DEPTHS[4] * ring.blind;
        let share = match (line.betting.street(), line.betting.raises()) {
            (Street::Preflop, 0) if !line.callers.is_empty() => 1.0,
            (Street::Preflop, 0) if is_short => 0.4,
            (Street::Preflop, 0) if ring.seats == 2 => 0.75,
            (Street::Preflop, 0) => {
                if ring.place(seat) == 1 {
                    1.0
                } else {
                    0.5
                }
            }
            (Street::Preflop, 1) if is_short => 0.75,
            (Street::Preflop, 1) => match line.last_raiser {
                Some(raiser) if self.has_position_on(raiser.into()) => 0.9,
                _ => 1.4,
            },
            (Street::Preflop, 2) => 0.6,
            (Street::Flop, 0) => return (Some(0.33), Some(0.75)),
            (_, 0) => return (Some(0.5), Some(1.0)),
            (_, 1) => 0.75,
            _ => return (None, None),
        };
        (Some(share), None)
    }
}
