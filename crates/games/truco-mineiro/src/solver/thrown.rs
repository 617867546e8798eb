//! A hand after a hidden card that the tree leaves out, which the cards alone must judge.

use std::cmp::Ordering;

use manilha_core::Seat;
use manilha_truco::opponent;

use super::chances::Payoffs;
use super::tree::winner_of_a_tie;
use crate::{Card, Private, Public};

/// The seat's chance of winning the match, if nobody else hides a card or raises.
///
/// A hidden card on the table loses the hand. Otherwise both have hidden one after a tie, and round three decides.
pub fn worth(public: &Public, seat: Seat, private: &Private, payoffs: &Payoffs) -> f64 {
    let ranking = public.ranking();
    let best_held = private.hand.cards().last().map(|&card| ranking.strength(card));
    let own = public.on_table(seat).or(best_held).unwrap_or_default();
    let is_seen = |card: Card| {
        let gone = public.table.as_flattened().iter().chain(&private.face_down);
        private.hand.holds(card) || gone.chain([&public.vira]).any(|&gone| gone == Some(card))
    };
    let unseen = Card::DECK.into_iter().filter(|&card| !is_seen(card));
    let others: Vec<u8> = match public.on_table(opponent(seat)) {
        Some(played) => vec![played],
        None => unseen.map(|card| ranking.strength(card)).collect(),
    };
    let chance = |other: &u8| {
        let winner = match own.cmp(other) {
            Ordering::Greater => Some(seat),
            Ordering::Less => Some(opponent(seat)),
            Ordering::Equal => winner_of_a_tie(public.rounds),
        };
        // A raise is taken to be accepted only by a card that wins.
        let rung =
            if winner == Some(seat) { public.stake.accepted() } else { public.stake.called() };
        payoffs.chance(winner.map(|winner| winner ^ public.first_leader()), rung)
    };
    others.iter().map(chance).sum::<f64>() / others.len() as f64
}
