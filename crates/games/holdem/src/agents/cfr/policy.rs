//! How every holding plays one decision, and what an action then says of a range.

use arrayvec::ArrayVec;

use super::buckets::Buckets;
use super::spot::{ALL_IN, CALL, FOLD, LARGE, Ring, SLOTS, SMALL, Turn};
use super::strategy::{Play, Strategy};
use crate::agents::line::Line;
use crate::odds::Range;
use crate::rules::{Action, Betting, Street};

pub(super) const MOST_ACTIONS: usize = 8;
pub(in crate::agents) type Actions = ArrayVec<Action, MOST_ACTIONS>;
/// The chance of each action, and then zeros.
pub(in crate::agents) type Shares = [f32; MOST_ACTIONS];

/// An all-in of more pots than this, before the flop and after it, becomes the largest other raise.
/// Self-play tries it too seldom to know which hands should.
const HUGE: [f32; 2] = [13.0, 4.0];

/// The place of the share that a number from 0 to 1 falls in.
#[inline]
pub(in crate::agents) fn draw(shares: &Shares, unit: f64) -> usize {
    let (mut left, mut drawn) = (unit as f32, 0);
    for (place, &share) in shares.iter().enumerate() {
        drawn = if share > 0.0 && left >= 0.0 { place } else { drawn };
        left -= share;
    }
    drawn
}

/// The blueprint's play at a real decision.
pub(super) struct Mix<'a> {
    pub actions: Actions,
    /// The action that each slot comes to.
    routes: [usize; SLOTS],
    pub play: Play<'a>,
}

impl<'a> Mix<'a> {
    #[inline]
    pub fn at(strategy: &'a Strategy, ring: Ring, line: &Line, seat: usize) -> Mix<'a> {
        let (turn, betting) = (Turn::of(ring, line, seat), &line.betting);
        let mut menu = turn.menu(1.0);
        let pots =
            (turn.stake - betting.price()) as f32 / (betting.pot() + betting.to_call()) as f32;
        let has_other = menu[SMALL].is_some() || menu[LARGE].is_some();
        let most = HUGE[usize::from(betting.street() > Street::Preflop)];
        if pots > most && (has_other || betting.raises() > 0) {
            menu[ALL_IN] = None;
        }
        let mut actions: Actions = menu.into_iter().flatten().collect();
        if menu[SMALL].is_some() && menu[SMALL] == menu[LARGE] {
            actions.remove(usize::from(menu[FOLD].is_some()) + 1);
        }
        let routes = std::array::from_fn(|slot| {
            let instead = match slot {
                FOLD => CALL,
                CALL => SMALL,
                _ => ALL_IN,
            };
            let place = |action| actions.iter().position(|&it| it == action);
            menu[slot].or(menu[instead]).and_then(place).unwrap_or(actions.len() - 1)
        });
        Mix { actions, routes, play: strategy.play(turn.spot()) }
    }

    /// With nothing learnt, it checks or folds.
    #[inline]
    pub fn shares(&self, bucket: u8) -> Shares {
        let (weights, mut shares) = (self.play.weights(bucket.into()), Shares::default());
        let total: f32 = weights.iter().sum();
        if total == 0.0 {
            shares[0] = 1.0;
            return shares;
        }
        self.routes
            .iter()
            .zip(weights)
            .for_each(|(&route, weight)| shares[route] += weight / total);
        shares
    }

    pub fn policy(&self, buckets: &Buckets) -> Policy {
        let by_bucket: Vec<Shares> = (0..=u8::MAX).map(|bucket| self.shares(bucket)).collect();
        let shares = buckets.iter().map(|&bucket| by_bucket[usize::from(bucket)]).collect();
        Policy { actions: self.actions.clone(), shares }
    }
}

#[derive(Clone)]
pub(in crate::agents) struct Policy {
    pub actions: Actions,
    /// By [`Holding::index`](crate::cards::Holding::index).
    pub shares: Vec<Shares>,
}

/// What the other raises count for, when a stranger's raise or call is read.
const OTHER_SIZES: f32 = 0.1;
const SLOW_PLAYS: f32 = 0.03;
/// Any holding may be played any way: this share of how often the range is, and a little more.
const STRAYS: f32 = 0.02;
const LEAST_LIKELIHOOD: f32 = 0.002;

impl Policy {
    /// Narrows the range of a player who follows this policy exactly.
    pub fn follow(&self, range: &mut Range, action: Action) {
        let place = self.actions.iter().position(|&it| it == action);
        for (weight, shares) in range.weights.iter_mut().zip(&self.shares) {
            *weight *= place.map_or(0.0, |place| shares[place]);
        }
    }

    /// The action that is most like one taken on `betting`.
    pub(super) fn nearest(&self, betting: &Betting, action: Action) -> Option<usize> {
        let apart = |place: &usize| match (self.actions[*place], action) {
            (Action::Raise(one), Action::Raise(other)) => {
                let [one, other] = [one, other].map(|total| (total - betting.price()) as f64);
                (1000.0 * one.max(other) / one.min(other)) as u64
            }
            (one, other) => {
                if one == other {
                    0
                } else {
                    u64::MAX
                }
            }
        };
        (0..self.actions.len()).filter(|place| apart(place) < u64::MAX).min_by_key(apart)
    }

    /// Narrows the range of a player who may only be expected to play about this way.
    pub(super) fn infer(&self, range: &mut Range, betting: &Betting, action: Action) {
        let is_raise = |action: &Action| matches!(action, Action::Raise(_));
        let mut counts = Shares::default();
        for (count, _) in counts.iter_mut().zip(&self.actions).filter(|(_, it)| is_raise(it)) {
            *count = if is_raise(&action) { OTHER_SIZES } else { SLOW_PLAYS };
        }
        // A raise where the policy has none is read as a call, and a limp as any two cards.
        let like = self.nearest(betting, action).or(self.nearest(betting, betting.check_or_call()));
        let Some(like) = like else { return };
        counts[like] = 1.0;
        let likelihood =
            |shares: &Shares| shares.iter().zip(counts).map(|(a, b)| a * b).sum::<f32>();
        let pairs = range.weights.iter().zip(&self.shares);
        let taken: f32 = pairs.map(|(weight, shares)| weight * likelihood(shares)).sum();
        let often = taken / (range.combinations() as f32).max(f32::MIN_POSITIVE);
        let floor = STRAYS * often + LEAST_LIKELIHOOD;
        for (weight, shares) in range.weights.iter_mut().zip(&self.shares) {
            *weight *= (likelihood(shares) + floor) / (often + floor);
        }
    }
}
