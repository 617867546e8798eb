//! Guesses at the cards that a seat cannot see.

use arrayvec::ArrayVec;
use manilha_core::{Game, Rng, Seat, View};

use crate::Uno;
use crate::card::{Card, Cards, DECK_SIZE};
use crate::state::{Phase, Private, State};

/// After this many misses any card will do: a player who drew by choice can make the evidence impossible.
const TRIES: usize = 24;

/// Deals states that give one view.
pub struct Sampler {
    /// With the other hands empty, and every unseen card in the pile.
    undealt: State,
    /// Each hidden card's seat and what it can be, the narrowest first.
    places: ArrayVec<(Seat, u64), DECK_SIZE>,
}

/// The cards in the other hands and in the pile.
#[inline]
pub fn unseen(view: View<'_, Uno>) -> Cards {
    Cards::DECK.without(view.private.hand).without(view.public.discards)
}

impl Sampler {
    /// With `infers`, hands agree with the draws that their seats made.
    pub fn new(view: View<'_, Uno>, infers: bool) -> Self {
        let mut undealt = State { public: view.public.clone(), ..view.game.start() };
        undealt.private[view.seat] = *view.private;
        undealt.public.pile = 0;
        unseen(view).iter().for_each(|card| undealt.put_in_pile(card));
        let mut places = ArrayVec::<_, DECK_SIZE>::new();
        for seat in (0..view.game.seats()).filter(|&seat| seat != view.seat) {
            let possible = |age| if infers { view.public.evidence[seat].possible(age) } else { !0 };
            places.extend((0..view.public.cards[seat]).map(|age| (seat, possible(age))));
        }
        places.sort_by_key(|(_, possible): &(Seat, u64)| possible.count_ones());
        Self { undealt, places }
    }

    pub fn sample(&self, rng: &mut Rng) -> State {
        let mut state = self.undealt.clone();
        state.luck = Rng::new(rng.next_u64());
        for &(seat, possible) in &self.places {
            let mut card = state.turn_up();
            for _ in 0..TRIES {
                if card.bit() & possible != 0 {
                    break;
                }
                state.put_in_pile(card);
                card = state.turn_up();
            }
            state.private[seat].hand.add(card);
        }
        let acting = &mut state.private[state.public.seat()];
        if state.public.phase == Phase::Drawn && acting.barred == 0 {
            let fitting = acting.hand.once & state.public.matching;
            let drawn = Card::first(if fitting == 0 { acting.hand.once } else { fitting });
            *acting = Private { barred: !drawn.bit(), ..*acting };
        }
        state
    }
}
