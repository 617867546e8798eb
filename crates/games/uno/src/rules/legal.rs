//! What the seat to act may do. Which cards fit is a coin toss to the processor, so nothing here branches on it.

use std::hint::select_unpredictable;

use manilha_core::View;

use super::Uno;
use crate::action::Action;
use crate::card::{Card, Colour, Face, WILDS, each};
use crate::state::Phase;

/// Lists of up to this many actions are made without a loop.
const SHORT_LIST: usize = 8;

/// The cards that the seat to act may play.
#[inline]
pub fn playable(view: View<'_, Uno>) -> u64 {
    if view.game.challenge { matching(view) } else { honest(view) }
}

/// The cards that it may play without bluffing.
#[inline]
pub fn honest(view: View<'_, Uno>) -> u64 {
    let holds_colour = view.private.hand.has(view.public.top.colour_cards());
    let barred = holds_colour & !view.game.free_draw_four;
    matching(view) & !select_unpredictable(barred, Face::WILD_DRAW_FOUR.cards(), 0)
}

#[inline]
fn matching(view: View<'_, Uno>) -> u64 {
    view.private.hand.once & view.public.matching & !view.private.barred
}

/// The action of a seat that plays no card.
#[inline]
pub(crate) fn refusal(view: View<'_, Uno>) -> Action {
    let phase = view.public.phase;
    if phase == Phase::Answer {
        return Action::ACCEPT;
    }
    select_unpredictable(
        view.public.can_draw() & (phase == Phase::Play),
        Action::DRAW,
        Action::PASS,
    )
}

/// The bits of the legal actions, as if wilds named a colour.
#[inline]
fn action_bits(view: View<'_, Uno>) -> u64 {
    let (cards, public) = (playable(view), view.public);
    let in_any_colour =
        |face: Face| select_unpredictable(cards & face.cards() != 0, face.cards(), 0);
    let plays = cards | in_any_colour(Face::WILD) | in_any_colour(Face::WILD_DRAW_FOUR);
    if view.game.must_play_drawn && public.phase == Phase::Drawn && plays != 0 {
        return plays;
    }
    let may_challenge = view.game.challenge
        && public.phase == Phase::Answer
        && public.top.face() == Face::WILD_DRAW_FOUR;
    plays | refusal(view).bit() | if may_challenge { Action::CHALLENGE.bit() } else { 0 }
}

#[inline]
fn fits_in_bits(view: View<'_, Uno>) -> bool {
    view.game.wild_colour && view.public.phase != Phase::Colour
}

#[inline]
pub(crate) fn lists(view: View<'_, Uno>, legal: &[Action], action: Action) -> bool {
    if fits_in_bits(view) { action_bits(view) & action.bit() != 0 } else { legal.contains(&action) }
}

#[inline]
pub(crate) fn list(view: View<'_, Uno>, actions: &mut Vec<Action>) {
    if !fits_in_bits(view) {
        return list_colourless(view, actions);
    }
    let (mut bits, mut length) = (action_bits(view), 0);
    let first: [Action; SHORT_LIST] = std::array::from_fn(|_| {
        let action = Action(Card::first(bits | 1 << 63).0);
        length += usize::from(bits != 0);
        bits &= bits.wrapping_sub(1);
        action
    });
    actions.extend_from_slice(&first);
    actions.truncate(length);
    if bits != 0 {
        actions.extend(each(bits).map(|card| Action(card.0)));
    }
}

#[inline(never)]
fn list_colourless(view: View<'_, Uno>, actions: &mut Vec<Action>) {
    if view.public.phase == Phase::Colour {
        return actions.extend(Colour::ALL.map(Action::name));
    }
    let one_of_each_wild = !WILDS | 0xffff;
    for card in each(action_bits(view) & one_of_each_wild) {
        let action = Action(card.0);
        actions.push(if action.plays_a_card() { Action::plain(card) } else { action });
    }
}
