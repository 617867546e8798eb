//! What is fixed before the cards are dealt: stacks, the button and the forced bets.

use super::{Chips, MAX_SEATS, Position};

/// The start of one hand. Arrays are by seat, and zero past `seats`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub seats: usize,
    pub button: usize,
    /// Before any forced bet; each is above zero.
    pub stacks: [Chips; MAX_SEATS],
    /// Dead money owed: antes, and the dead part of a late post.
    pub antes: [Chips; MAX_SEATS],
    /// Blinds and straddles owed. Play starts to the left of the last largest.
    pub blinds: [Chips; MAX_SEATS],
    /// Live bets that newcomers post out of turn, which leave the order of play alone.
    pub late_posts: [Chips; MAX_SEATS],
    /// The big blind, which is also the smallest bet.
    pub big_blind: Chips,
    /// Whether a player short of the ante can still win every ante in full, as is usual where the
    /// big blind antes for the table.
    pub whole_antes: bool,
}

impl Setup {
    /// A table with the usual blinds. Heads-up, the button posts the small one.
    pub fn new(stacks: &[Chips], button: usize, small_blind: Chips, big_blind: Chips) -> Setup {
        let mut setup = Setup { seats: stacks.len(), button, big_blind, ..Setup::default() };
        setup.stacks[..stacks.len()].copy_from_slice(stacks);
        setup.blinds[setup.seat_from_small_blind(0)] = small_blind;
        setup.blinds[setup.seat_from_small_blind(1)] = big_blind;
        setup
    }

    /// The seat `places` to the left of the small blind's.
    #[inline]
    pub fn seat_from_small_blind(&self, places: usize) -> usize {
        (self.button + usize::from(self.seats > 2) + places) % self.seats
    }

    /// Every seat, from the button's left round to the button.
    pub fn seats_from_button(&self) -> impl Iterator<Item = usize> + use<> {
        super::Seats::all(self.seats).iter_after(self.button)
    }

    pub fn position(&self, seat: usize) -> Position {
        let (first, second) = (self.seat_from_small_blind(0), self.seat_from_small_blind(1));
        // When the player due to post the small blind has left, the big blind comes first.
        let no_small_blind = self.seats > 2 && self.blinds[first] > 0 && self.blinds[second] == 0;
        match seat {
            _ if seat == self.button => Position::Button,
            _ if seat == first && no_small_blind => Position::BigBlind,
            _ if seat == first => Position::SmallBlind,
            _ if seat == second && !no_small_blind => Position::BigBlind,
            _ => {
                Position::before_button((self.button + self.seats - seat) % self.seats, self.seats)
            }
        }
    }
}
