//! One seat's walk through the first two rounds, with all hands at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use manilha_ai::cfr::{LANES, Lanes, MAX_ACTIONS, Pass};

use super::hands::{self, Deck, Pairs, Range, STRENGTHS, Triples, holdings};
use super::replies::Replies;
use super::tree::{Edge, HIDE, Place, Plays, Target};
use super::viewpoint::Viewpoint;
use crate::Action;

/// Gives the values of an ending from its place, the unplayed cards and the opponent's reach.
pub type Endings<'a> = &'a mut (dyn FnMut(Place, &Deck, &Pairs) -> Pairs + 'a);

pub struct Walk<'a> {
    pub viewpoint: Viewpoint<'a>,
    pub pass: Pass<'a>,
    pub endings: Option<Endings<'a>>,
    /// Round three of an uncut tree.
    pub replies: Option<&'a Replies>,
}

impl<'a> Viewpoint<'a> {
    pub fn walk(self, pass: Pass<'a>) -> Walk<'a> {
        Walk { viewpoint: self, pass, endings: None, replies: None }
    }

    pub fn opening(self, pass: Pass<'a>, endings: Endings<'a>) -> Walk<'a> {
        Walk { endings: Some(endings), ..self.walk(pass) }
    }
}

impl Walk<'_> {
    /// The seat's chance of winning the match, before the deal.
    pub fn chance(mut self, deck: &Deck) -> f64 {
        let Viewpoint { tree, payoffs, .. } = self.viewpoint;
        let dealt = hands::dealt(deck);
        let values: Triples = self.values(tree.root, deck, &dealt);
        let weighted = holdings(3).iter().zip(dealt).zip(values).map(|((hand, orders), value)| {
            f64::from(orders * hands::draws(&hand.cards, deck)) * f64::from(value)
        });
        payoffs.tie + weighted.sum::<f64>() / hands::deals(deck)
    }

    /// The gain of each own hand at `place`, times its weight by [`hands::weigh`].
    #[inline(never)]
    pub fn values<Own: Range, Other: Range>(
        &mut self,
        place: Place,
        deck: &Deck,
        reach: &Other,
    ) -> Own {
        dispatch!(Level::new(), simd => self.enter(place, Lanes::load_array_ref(simd, deck), reach))
    }

    #[inline(always)]
    fn enter<S: Simd, Own: Range, Other: Range>(
        &mut self,
        place: Place,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        if const { Own::HELD + Other::HELD > 2 } {
            return deck.simd.vectorize(
                #[inline(always)]
                || self.decide(place, deck, reach),
            );
        }
        let reach = lanes(deck.simd, reach, 0);
        Own::of(
            match self.replies {
                Some(replies) => replies.values(place.node, deck, reach),
                None => self.last_round(place, deck, reach),
            }
            .as_slice(),
        )
    }

    #[inline(always)]
    fn follow<S: Simd, Own: Range, Other: Range>(
        &mut self,
        from: Place,
        edge: Edge,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        let (simd, mut reach) = (deck.simd, *reach);
        if const { Other::HELD == 1 } {
            (lanes(simd, &reach, 0) * deck.min(1.0)).store_slice(reach.as_mut());
        } else if let Target::Ending(_) = edge.target {
            hands::keep_possible(reach.as_mut(), Other::HELD, deck.as_array());
        }
        let mut most = Lanes::splat(simd, 0.0);
        for block in 0..blocks::<Other>() {
            most = most.max(lanes(simd, &reach, block));
        }
        if !most.simd_gt(0.0).any_true() {
            return Own::EMPTY;
        }
        match (from.after(edge), edge.target, &mut self.endings) {
            (Err(finish), ..) => {
                let gain = self.viewpoint.payoffs.gain(finish);
                if const { Own::HELD + Other::HELD == 2 } {
                    return Own::of((weigh_last(lanes(simd, &reach, 0), deck) * gain).as_slice());
                }
                let mut values: Own = hands::weigh(&reach, deck.as_array());
                values.as_mut().iter_mut().for_each(|value| *value *= gain);
                values
            }
            (Ok(place), Target::Ending(_), Some(endings))
                if const { Own::HELD == 2 && Other::HELD == 2 } =>
            {
                Own::of(&endings(place, deck.as_array(), &Pairs::of(reach.as_ref())))
            }
            (Ok(place), ..) => self.enter(place, deck, &reach),
        }
    }

    #[inline(always)]
    fn decide<S: Simd, Own: Range, Other: Range>(
        &mut self,
        place: Place,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        if self.viewpoint.tree.nodes[place.node].actor == self.viewpoint.seat {
            self.choose(place, deck, reach)
        } else {
            self.wait(place, deck, reach)
        }
    }

    /// The seat's own decision.
    #[inline(always)]
    fn choose<S: Simd, Own: Range, Other: Range>(
        &mut self,
        place: Place,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        let (simd, node) = (deck.simd, &self.viewpoint.tree.nodes[place.node]);
        let mut actions = [Own::EMPTY; MAX_ACTIONS];
        if const { Own::HELD >= Other::HELD }
            && let Plays::Each(edges) = &node.plays
        {
            let mut rests = [Own::Rest::EMPTY; LANES];
            for strength in 0..STRENGTHS {
                if deck[strength] > 0.0 {
                    rests[strength] =
                        self.follow(place, edges[strength], without(deck, strength), reach);
                }
            }
            Own::by_place(&rests, &mut actions);
        }
        if const { Own::HELD == 1 }
            && let Plays::Last(showdown) = &node.plays
        {
            actions[0] =
                Own::of(self.shows_to_a_hider(showdown, place, deck, reach.as_ref()).as_slice());
        }
        for (action, &(call, edge)) in actions[node.cards..].iter_mut().zip(&node.calls) {
            *action = match self.takes_a_card(call) {
                true => self.hides(place, edge, deck, reach),
                false => self.follow(place, edge, deck, reach),
            };
        }
        if node.actions() == 1 {
            return actions[0];
        }
        let (mut values, mut block_values) = (Own::EMPTY, [deck; MAX_ACTIONS]);
        let block_values = &mut block_values[..node.actions()];
        for (block, values) in values.as_mut().chunks_exact_mut(LANES).enumerate() {
            for (value, action) in block_values.iter_mut().zip(&actions) {
                *value = lanes(simd, action, block);
            }
            self.pass
                .combine(place.row + node.row_of(block * LANES), block_values)
                .store_slice(values);
        }
        values
    }

    /// The opponent's decision.
    #[inline(always)]
    fn wait<S: Simd, Own: Range, Other: Range>(
        &mut self,
        place: Place,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        let (simd, node) = (deck.simd, &self.viewpoint.tree.nodes[place.node]);
        let (mut actions, mut shares) = ([Other::EMPTY; MAX_ACTIONS], [deck; MAX_ACTIONS]);
        let shares = &mut shares[..node.actions()];
        if node.actions() == 1 {
            actions[0] = *reach;
        }
        for block in (0..blocks::<Other>()).filter(|_| node.actions() > 1) {
            self.pass.split(
                place.row + node.row_of(block * LANES),
                lanes(simd, reach, block),
                shares,
            );
            for (action, share) in actions.iter_mut().zip(&*shares) {
                share.store_slice(&mut action.as_mut()[block * LANES..][..LANES]);
            }
        }
        let mut values = Own::EMPTY;
        if const { Other::HELD >= Own::HELD }
            && let Plays::Each(edges) = &node.plays
        {
            let rests = Other::by_strength(&actions);
            for strength in 0..STRENGTHS {
                if deck[strength] > 0.0 {
                    let after = self.follow(
                        place,
                        edges[strength],
                        without(deck, strength),
                        &rests[strength],
                    );
                    hands::add_shown(&mut values, &after, strength, deck[strength]);
                }
            }
        }
        if const { Own::HELD == 2 && Other::HELD == 1 }
            && let Plays::Last(showdown) = &node.plays
        {
            values = Own::of(&self.shows_after_hiding(
                showdown,
                place,
                deck,
                lanes(simd, &actions[0], 0),
            ));
        }
        for (action, &(call, edge)) in actions[node.cards..].iter().zip(&node.calls) {
            let after: Own = match self.takes_a_card(call) {
                true => self.is_hidden_from(place, edge, deck, action),
                false => self.follow(place, edge, deck, action),
            };
            values
                .as_mut()
                .iter_mut()
                .zip(after.as_ref())
                .for_each(|(value, after)| *value += after);
        }
        values
    }

    /// Only in an uncut tree does a hidden card leave the hand.
    #[inline(always)]
    fn takes_a_card(&self, call: Action) -> bool {
        self.replies.is_some() && call == HIDE
    }

    /// The seat hides whichever of its two cards is the better to hide.
    #[inline(never)]
    fn hides<S: Simd, Own: Range, Other: Range>(
        &mut self,
        place: Place,
        edge: Edge,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        let (mut rests, mut by_place) = ([Own::Rest::EMPTY; LANES], [Own::EMPTY; 2]);
        if const { Own::HELD == 2 && Other::HELD <= 2 } {
            for strength in (0..STRENGTHS).filter(|&strength| deck[strength] > 0.0) {
                rests[strength] = self.follow(place, edge, without(deck, strength), reach);
            }
            Own::by_place(&rests, &mut by_place);
        }
        let [mut best, other] = by_place;
        best.as_mut()
            .iter_mut()
            .zip(other.as_ref())
            .for_each(|(best, &other)| *best = best.max(other));
        best
    }

    /// The opponent hides one of its two cards, whatever they are. That card is then as any other that is unseen.
    #[inline(never)]
    fn is_hidden_from<S: Simd, Own: Range, Other: Range>(
        &mut self,
        place: Place,
        edge: Edge,
        deck: Lanes<S>,
        reach: &Other,
    ) -> Own {
        if const { Other::HELD != 2 || Own::HELD > 2 } {
            return Own::EMPTY;
        }
        let (mut kept, others) = (Other::Rest::EMPTY, deck.reduce_sum() - 1.0);
        let each = 0.5 * (others - Own::HELD as f32) / others;
        for (hidden, rest) in Other::by_strength(&[*reach; 2]).iter().enumerate() {
            for (card, (kept, reach)) in kept.as_mut().iter_mut().zip(rest.as_ref()).enumerate() {
                *kept += reach * each * (deck[hidden] - f32::from(card == hidden));
            }
        }
        self.follow(place, edge, deck, &kept)
    }
}

/// [`hands::weigh`] for one card each.
#[inline(always)]
pub fn weigh_last<S: Simd>(reach: Lanes<S>, deck: Lanes<S>) -> Lanes<S> {
    Lanes::splat(deck.simd, (reach * deck).reduce_sum()) - reach
}

const fn blocks<R: Range>() -> usize {
    hands::WIDTH[R::HELD] / LANES
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, range: &impl Range, block: usize) -> Lanes<S> {
    Lanes::from_slice(simd, &range.as_ref()[block * LANES..][..LANES])
}

#[inline(always)]
fn without<S: Simd>(deck: Lanes<S>, strength: usize) -> Lanes<S> {
    deck - Lanes::from_slice(deck.simd, hands::copies(1, strength))
}
