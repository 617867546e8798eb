//! A position and each action in it as numbers, most between 0 and 1. None depends on which colour is which.

use manilha_core::{Game, Seat, View};

use crate::Uno;
use crate::action::Action;
use crate::agents::tactics::{hand_after, lacking, resulting_top, runs_out, turn_keepers};
use crate::card::{COLOURED, Cards, Colour, Face, SYMBOLS, WILDS};
use crate::sampler::unseen;
use crate::state::Phase;

pub const OF_POSITION: usize = 24;
pub const OF_ACTION: usize = 28;

fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}

fn share(count: impl Into<u32>, of: f32) -> f32 {
    count.into() as f32 / of
}

fn colours_held(lengths: [u8; 4]) -> f32 {
    lengths.map(|length| flag(length > 0)).iter().sum::<f32>() / 4.0
}

/// What the features of one decision share.
pub struct Features<'a> {
    view: View<'a, Uno>,
    next: Seat,
    lengths: [u8; 4],
    unseen: Cards,
    unseen_count: f32,
    unseen_colours: [u8; 4],
}

impl<'a> Features<'a> {
    pub fn new(view: View<'a, Uno>) -> Self {
        let unseen = unseen(view);
        Self {
            view,
            next: view.public.after(view.seat),
            lengths: view.private.hand.by_colour(),
            unseen,
            unseen_count: unseen.count(u64::MAX).max(1) as f32,
            unseen_colours: unseen.by_colour(),
        }
    }

    /// The chance that the next player has none of `copies` unseen cards among `cards` of its own.
    fn next_misses(&self, copies: u8, cards: u8) -> f32 {
        let (mut miss, mut chance) = (1.0 - share(copies, self.unseen_count), 1.0);
        for bit in 0..4 {
            chance *= [1.0, miss][usize::from(cards.min(15) >> bit & 1)];
            miss *= miss;
        }
        chance
    }

    fn next_lacks(&self, colour: Colour) -> f32 {
        let cards = self.view.public.evidence[self.next].at_most(colour);
        self.next_misses(self.unseen_colours[colour as usize], cards)
    }

    fn next_lacks_face(&self, face: Face) -> f32 {
        let cards = self.view.public.evidence[self.next].at_most_of(face);
        self.next_misses(self.unseen.of_face(face), cards)
    }

    pub fn of_position(&self) -> [f32; OF_POSITION] {
        let (public, hand, seat) = (self.view.public, self.view.private.hand, self.view.seat);
        let (own, next) = (public.cards[seat], public.cards[self.next]);
        let inverse = |cards: u8| 1.0 / f32::from(cards.max(1));
        let others =
            (0..self.view.game.seats()).filter(|&other| other != seat && !public.has_left(other));
        let leader = others.map(|other| public.cards[other]).min().unwrap_or(next);
        let held = Colour::ALL
            .map(|colour| flag(self.lengths[colour as usize] > 0) * self.next_lacks(colour));
        let current = public.top.colour();
        [
            1.0,
            share(own.min(24), 8.0),
            inverse(own),
            flag(own == 3),
            share(next.min(24), 8.0),
            inverse(next),
            flag(next == 2),
            inverse(public.cards[public.before(seat)]),
            inverse(leader),
            flag(public.playing == 2),
            2.0 * inverse(public.playing),
            share(hand.of_face(Face::WILD), 1.0),
            share(hand.of_face(Face::WILD_DRAW_FOUR), 1.0),
            share(hand.of_face(Face::DRAW_TWO), 2.0),
            share(hand.of_face(Face::SKIP) + hand.of_face(Face::REVERSE), 2.0),
            colours_held(self.lengths),
            share(self.lengths.into_iter().max().unwrap_or(0), own.max(1).into()),
            flag(public.phase == Phase::Drawn),
            flag(hand.has(public.top.followers() & SYMBOLS)),
            self.next_lacks_face(Face::WILD) * self.next_lacks_face(Face::WILD_DRAW_FOUR),
            self.next_lacks_face(Face::DRAW_TWO),
            held.into_iter().fold(0.0, f32::max),
            current.map_or(0.0, |colour| self.next_lacks(colour)),
            current.map_or(0.0, |colour| share(self.lengths[colour as usize].min(8), 4.0)),
        ]
    }

    pub fn of_action(&self, action: Action) -> [f32; OF_ACTION] {
        let (public, hand) = (self.view.public, self.view.private.hand);
        let plays = action.plays_a_card();
        let refuses = !plays && action.named().is_none();
        let top = if refuses { public.top } else { resulting_top(action) };
        let (face, colour) = (top.face(), top.colour());
        let rest = if plays { hand_after(hand, action) } else { hand };
        let lengths = rest.by_colour();
        let kept = colour.map_or(0, |colour| lengths[colour as usize]);
        let keeps_turn = plays && face.cards() & turn_keepers(public) != 0;
        let followers = rest.once & top.followers() & COLOURED;
        let in_colour = rest.once & top.colour_cards();
        // The faces held in this colour, spread to every colour.
        let faces = in_colour | in_colour.rotate_left(32);
        let bridges = rest.once & (faces | faces.rotate_left(16)) & !in_colour;
        let by_colour = |feature: &dyn Fn(Colour) -> f32| colour.map_or(0.0, feature);
        let lacks_colour = by_colour(&|colour| self.next_lacks(colour));
        let lacks_face = if face.is_wild() { 1.0 } else { self.next_lacks_face(face) };
        let plays_face = |played: Face| flag(plays && face == played);
        [
            flag(refuses),
            plays_face(Face::SKIP),
            plays_face(Face::REVERSE),
            plays_face(Face::DRAW_TWO),
            plays_face(Face::WILD),
            plays_face(Face::WILD_DRAW_FOUR),
            flag(colour != public.top.colour()),
            share(kept.min(8), 4.0),
            flag(kept == 0),
            flag(kept == 1),
            flag(lengths.iter().all(|&length| length <= kept)),
            colours_held(lengths),
            flag(in_colour & SYMBOLS != 0),
            flag(followers & !in_colour != 0),
            flag(bridges != 0),
            flag(bridges & SYMBOLS != 0),
            flag(keeps_turn && followers != 0),
            flag(keeps_turn && followers & SYMBOLS != 0),
            flag(keeps_turn && followers == 0),
            flag(keeps_turn && runs_out(rest, top, turn_keepers(public))),
            flag(!rest.has(!(WILDS | SYMBOLS))),
            lacks_colour,
            lacks_face,
            flag(!keeps_turn) * lacks_colour * lacks_face,
            flag(colour.is_some() && public.named[self.next] == colour),
            by_colour(&|colour| {
                4.0 * share(self.unseen_colours[colour as usize], self.unseen_count)
            }),
            by_colour(&|colour| lacking(public, public.after(self.next), colour))
                * flag(public.playing > 2),
            by_colour(&|colour| lacking(public, public.before(self.view.seat), colour)),
        ]
    }
}
