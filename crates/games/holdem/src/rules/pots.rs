//! The main pot and the side pots, and who is paid from them.

use arrayvec::ArrayVec;

use super::{Betting, Chips, MAX_SEATS, Seats, Setup};
use crate::odds::Value;

/// Chips that the same seats contend for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    pub chips: Chips,
    pub contenders: Seats,
    /// What each seat put into it.
    pub stakes: [Chips; MAX_SEATS],
}

impl Pot {
    /// The contenders with the best of `values`, which are by seat.
    #[inline]
    pub fn winners(&self, values: &[Value; MAX_SEATS]) -> Seats {
        let best = self.contenders.iter().map(|seat| values[seat]).fold(Value::NOTHING, Value::max);
        self.contenders.filter(|seat| values[seat] == best)
    }

    /// Each winner's chips. Odd ones go one each, from the button's left.
    #[inline]
    pub fn split(
        &self,
        winners: Seats,
        button: usize,
    ) -> impl Iterator<Item = (usize, Chips)> + use<> {
        let (share, odd) = match winners.has_several() {
            true => (self.chips / winners.len() as Chips, self.chips % winners.len() as Chips),
            false => (self.chips, 0),
        };
        let ordered = winners.iter_after(button).zip(0..);
        ordered.map(move |(seat, place)| (seat, share + Chips::from(place < odd)))
    }
}

/// The pots of a hand as it stands, the main pot first.
pub fn pots(setup: &Setup, betting: &Betting) -> ArrayVec<Pot, MAX_SEATS> {
    let mut pots = ArrayVec::new();
    each_pot(setup, betting, |pot| pots.push(*pot));
    pots
}

/// Chips stack up in layers: all the antes, then the bets. A seat contends up to its own height.
#[inline]
pub(super) fn each_pot(setup: &Setup, betting: &Betting, mut visit: impl FnMut(&Pot)) {
    let put_in = |seat: usize| setup.stacks[seat] - betting.stack(seat);
    let mut contenders = betting.in_hand();
    if contenders == betting.with_chips() || !contenders.has_several() {
        let stakes = std::array::from_fn(put_in);
        return visit(&Pot { chips: betting.pot(), contenders, stakes });
    }
    let ante = |seat: usize| setup.antes[seat].min(setup.stacks[seat]);
    let ante_layer = setup.antes.into_iter().fold(0, Chips::max);
    let height = |seat: usize| match ante(seat) < setup.antes[seat] && !setup.whole_antes {
        true => ante(seat),
        false => ante_layer + put_in(seat) - ante(seat),
    };
    let up_to = |seat: usize, level: Chips| {
        ante(seat).min(level) + (level - ante_layer).clamp(0, put_in(seat) - ante(seat))
    };
    let mut taken = [0; MAX_SEATS];
    while let Some(level) = contenders.iter().map(height).min() {
        let higher = contenders.filter(|seat| height(seat) > level);
        let mut pot = Pot { chips: 0, contenders, stakes: [0; MAX_SEATS] };
        for (seat, taken) in taken.iter_mut().enumerate().take(setup.seats) {
            let reached = if higher.is_empty() { put_in(seat) } else { up_to(seat, level) };
            pot.stakes[seat] = reached - std::mem::replace(taken, reached);
            pot.chips += pot.stakes[seat];
        }
        visit(&pot);
        contenders = higher;
    }
}
