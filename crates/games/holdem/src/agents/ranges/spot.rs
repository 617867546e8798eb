//! The situations that a model tells apart, and how a sound player acts in each.

use manilha_core::Seat;

use super::classes::{ByClass, merits};
use crate::agents::line::Line;
use crate::agents::situation::price_share;
use crate::rules::{Position, Street};

/// The prices that part the sizes: in big blinds before the flop, in pots after it.
const PREFLOP_PRICES: [f32; 6] = [1.1, 2.1, 3.6, 6.5, 13.0, 32.0];
const POSTFLOP_PRICES: [f32; 6] = [0.2, 0.42, 0.62, 0.85, 1.3, 2.5];
const SIZES: usize = 7;
const ROLES: usize = 6;

/// A decision, as far as it shows.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub street: Street,
    /// Bets and raises so far in the street, up to three.
    raises: usize,
    size: usize,
    /// Unraised before the flop, the position. Raised: cold, in the blinds, having called, or having
    /// raised. After the flop: with no initiative, with it, checked to, or having bet.
    role: usize,
    /// Whether somebody has called before the flop, or the pot is multi-way after it.
    crowded: usize,
    /// A small, middling or large pot.
    stakes: usize,
}

impl Spot {
    pub const COUNT: usize = 4 * 4 * SIZES * ROLES * 2 * 3;
    /// How many contexts there are of each kind that [`Spot::contexts`] lists.
    const KINDS: [usize; 6] = [4, 16, 4 * SIZES, 4 * ROLES, 4 * 2, 4 * 3];
    pub const CONTEXTS: usize = 4 * (1 + 4 + SIZES + ROLES + 2 + 3);

    #[inline]
    pub fn of(line: &Line, seat: Seat, position: Position, big_blind: f32) -> Spot {
        let betting = &line.betting;
        let (street, raises) = (betting.street(), betting.raises().min(3));
        let above = |edges: &[f32], value: f32| edges.iter().filter(|&&edge| value > edge).count();
        let (size, role, crowded) = if street == Street::Preflop {
            let role = match raises {
                0 if betting.to_call() == 0 => Position::BigBlind as usize,
                // Under a straddle the big blind has something to call, as a small blind has.
                0 => position.min(Position::SmallBlind) as usize,
                _ if line.raisers.contains(seat) => 3,
                _ if line.callers.contains(seat) => 2,
                _ => usize::from(position >= Position::SmallBlind),
            };
            let size = above(&PREFLOP_PRICES, betting.to_call() as f32 / big_blind);
            (size, role, !line.callers.without(seat).is_empty())
        } else {
            let role = match line.initiative.map(usize::from) {
                _ if line.raisers.contains(seat) => 3,
                Some(leader) if leader == seat => 1,
                Some(leader) if betting.yet_to_act().contains(leader) => 0,
                _ if raises == 0 => 2,
                _ => 0,
            };
            (above(&POSTFLOP_PRICES, price_share(betting)), role, betting.in_hand().len() > 2)
        };
        let stakes = above(&[12.0, 40.0], (betting.pot() - betting.to_call()) as f32 / big_blind);
        Spot { street, raises, size, role, crowded: crowded.into(), stakes }
    }

    #[inline]
    pub fn index(self) -> usize {
        let Spot { street, raises, size, role, crowded, stakes } = self;
        ((((street as usize * 4 + raises) * SIZES + size) * ROLES + role) * 2 + crowded) * 3
            + stakes
    }

    pub fn is_preflop(self) -> bool {
        self.street == Street::Preflop
    }

    pub fn faces_raise(self) -> bool {
        self.raises > 0
    }

    /// Whether a check is allowed, so that nobody folds.
    pub fn is_free(self) -> bool {
        !self.faces_raise() && (!self.is_preflop() || self.role == Position::BigBlind as usize)
    }

    /// The contexts that it shares with other spots, so that a lesson in one carries over to them.
    pub fn contexts(self) -> [usize; 6] {
        let family = 2 * usize::from(self.is_preflop()) + usize::from(self.faces_raise());
        let places = [
            family,
            self.street as usize * 4 + self.raises,
            family * SIZES + self.size,
            family * ROLES + self.role,
            family * 2 + self.crowded,
            family * 3 + self.stakes,
        ];
        std::array::from_fn(|kind| Spot::KINDS[..kind].iter().sum::<usize>() + places[kind])
    }

    /// The log-odds against calling with which a sound player folds, and raises, each class.
    pub fn sound_play(self) -> [ByClass; 2] {
        let rise = |steps: f32| 1.0 / (1.0 + libm::expf(-steps));
        let more_raises = self.raises.saturating_sub(1) as f32;
        let chances =
            merits(self.is_preflop()).map(|merit| match (self.is_preflop(), self.faces_raise()) {
                (true, false) => {
                    let bar = -libm::logf([0.2, 0.24, 0.3, 0.42, 0.45, 0.25][self.role]);
                    (rise(4.0 * (bar - merit)), 0.15 + 0.7 * rise(2.5 * (merit - bar - 0.2)))
                }
                (true, true) => {
                    let share = [0.42, 0.27, 0.18, 0.12, 0.08, 0.05, 0.03][self.size]
                        * [0.8, 1.2, 1.8, 1.6][self.role];
                    let raises = 0.08 + 0.8 * rise(2.5 * (merit - 3.2 - 0.5 * more_raises));
                    (rise(3.5 * (-libm::logf(share) - merit)), raises)
                }
                (false, false) => {
                    let bluffs = [0.07, 0.35, 0.17, 0.17][self.role]
                        * if self.crowded > 0 { 0.6 } else { 1.0 };
                    (0.0, bluffs + [0.35, 0.5, 0.55, 0.55][self.role] * rise(2.5 * (merit - 1.6)))
                }
                (false, true) => {
                    let bar = [-0.4, 0.3, 0.6, 0.8, 1.05, 1.45, 2.0][self.size]
                        + 0.2 * (self.street as usize - 1) as f32
                        + 0.7 * more_raises
                        + 0.2 * (self.crowded + self.stakes) as f32;
                    (rise(2.2 * (bar - merit)), 0.06 + 0.55 * rise(2.0 * (merit - bar - 2.2)))
                }
            });
        let log_odds = |(gives_up, raises): (f32, f32)| {
            let folds = 0.003 + if self.size >= 5 { 0.985 } else { 0.965 } * gives_up;
            [
                libm::logf(folds / (1.0 - folds) / (1.0 - raises)),
                libm::logf(raises / (1.0 - raises)),
            ]
        };
        let odds = chances.map(log_odds);
        [odds.map(|odds| odds[0]), odds.map(|odds| odds[1])]
    }
}
