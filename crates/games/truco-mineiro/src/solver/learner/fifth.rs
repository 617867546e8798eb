//! The fifth card and the sixth; see [`Fifth`].

use fearless_simd::prelude::*;
use manilha_ai::cfr::Lanes;
use manilha_core::Seat;
use manilha_truco::opponent;

use super::layout::{Fifth, Shape};
use super::sweep::Sweep;
use super::vectors::{Vector, take, with_high, zeros};
use crate::solver::chances::{Finish, Payoffs};
use crate::solver::hands::Singles;

/// A share of every hand that is added to the sixth card's range, so that a line that is never taken has bluffs too.
const TRACE: f32 = 1e-9;

/// The gains of the fifth card's player.
#[derive(Clone, Copy)]
pub struct Gains {
    win: f32,
    lose: f32,
    /// After a raise that is accepted.
    win_more: f32,
    lose_more: f32,
}

impl Gains {
    /// `payoffs` are those of `seat`.
    #[inline(always)]
    pub fn new(fifth: &Fifth, seat: Seat, payoffs: &Payoffs) -> Self {
        let sign = if seat == fifth.actor { 1.0 } else { -1.0 };
        let gain = |winner, rung| sign * payoffs.gain(Finish::new(Some(winner), rung));
        let (other, raised) = (opponent(fifth.actor), fifth.rung + usize::from(fifth.answers > 1));
        let (win, lose) = (gain(fifth.actor, fifth.rung), gain(other, fifth.rung));
        Self { win, lose, win_more: gain(fifth.actor, raised), lose_more: gain(other, raised) }
    }

    /// How often to accept so that a bluff breaks even.
    #[inline(always)]
    pub fn even_acceptance(self) -> f32 {
        if self.win_more > self.win.max(self.lose) {
            ((self.win - self.lose) / (self.win_more - self.lose)).max(0.0)
        } else {
            1.0
        }
    }

    /// By answer, and by whether the sixth card is weaker, level or stronger.
    #[inline(always)]
    fn table<const ANSWERS: usize>(self, fifth: &Fifth) -> [[f32; 3]; ANSWERS] {
        let Self { win, lose, lose_more, .. } = self;
        let accepting = |share: f32| [win, (1.0 - share) * lose, lose + share * (lose_more - lose)];
        std::array::from_fn(|answer| {
            let [weaker, level, stronger] = match answer {
                _ if ANSWERS == 1 => [win, 0.0, lose],
                0 => [lose; 3],
                1 => accepting(self.even_acceptance()),
                _ => accepting(1.0),
            };
            let level = fifth
                .tie
                .map_or(level, |winner| if winner == fifth.actor { weaker } else { stronger });
            [weaker, level, stronger]
        })
    }

    /// How often a beaten sixth card raises, so that accepting and folding are worth the same.
    #[inline(always)]
    fn bluffs<S: Simd>(self, fifth: &Fifth, [weaker, level, stronger]: [Lanes<S>; 3]) -> Lanes<S> {
        let (zero, level) = (Lanes::splat(level.simd, 0.0), level.max(0.0));
        let (beaten, tied, winning) = match fifth.tie {
            Some(winner) if winner == fifth.actor => (weaker + level, zero, stronger),
            Some(_) => (weaker, zero, stronger + level),
            None => (weaker, level, stronger),
        };
        let caught = (beaten * (self.win_more - self.lose)).max(f32::MIN_POSITIVE);
        (winning * (self.lose - self.lose_more) + tied * self.lose).max(0.0).min(caught) / caught
    }
}

impl<S: Simd> Sweep<'_, S> {
    pub(super) fn fifth(
        &mut self,
        fifth: &Fifth,
        shape: Shape,
        reach: &[Singles],
        values: &mut [Singles],
        mut scratch: &mut [Singles],
    ) {
        let (strengths, is_own) = (self.sizes.strengths, fifth.actor == self.seat);
        if let Shape::Third = shape {
            let cards = Cards { deck: self.third_deck, blocks: self.sizes.blocks(), reach };
            return self.showdown(fifth, cards, &mut [], values);
        }
        // The sixth card's player has hidden its lower card, which counts only as gone from the deck.
        let (simd, deck) = (self.simd, self.spread_deck);
        let hidden = zeros(&mut scratch, strengths);
        if is_own {
            let kept = take(&mut scratch, strengths);
            self.apart(
                #[inline(always)]
                |_| {
                    for high in 0..strengths {
                        let (reach, left) = (&reach[with_high(high)], deck[high].get(simd));
                        let mut sum = reach[high].get(simd) * (left - 1.0);
                        hidden[high].add(sum);
                        for ((hidden, reach), deck) in
                            hidden[..high].iter_mut().zip(reach).zip(deck)
                        {
                            hidden.add(reach.get(simd) * left);
                            sum += reach.get(simd) * deck.get(simd);
                        }
                        kept[high].set(sum);
                    }
                },
            );
            return self.showdown(fifth, Cards { deck, blocks: 1, reach: kept }, hidden, values);
        }
        let kept = zeros(&mut scratch, strengths);
        self.showdown(fifth, Cards { deck, blocks: 1, reach }, hidden, kept);
        self.apart(
            #[inline(always)]
            |_| {
                for (high, kept) in kept.iter().enumerate() {
                    for (value, hidden) in values[with_high(high)].iter_mut().zip(&*hidden) {
                        value.add(kept.get(simd) - hidden.get(simd));
                    }
                }
            },
        );
    }

    /// `hidden` is empty, or has for each fifth card the part of a win for the sixth that needs a hidden card of that
    /// strength too. It is read for the fifth card's player, and written for the sixth's.
    fn showdown(
        &mut self,
        fifth: &Fifth,
        cards: Cards<'_>,
        hidden: &mut [Singles],
        values: &mut [Singles],
    ) {
        match (fifth.actor == self.seat, fifth.answers) {
            (true, 1) => self.apart(
                #[inline(always)]
                |it| it.plays_fifth::<1>(fifth, cards, hidden, values),
            ),
            (true, 2) => self.apart(
                #[inline(always)]
                |it| it.plays_fifth::<2>(fifth, cards, hidden, values),
            ),
            (true, _) => self.apart(
                #[inline(always)]
                |it| it.plays_fifth::<3>(fifth, cards, hidden, values),
            ),
            (false, 1) => self.apart(
                #[inline(always)]
                |it| it.plays_sixth::<1>(fifth, cards, hidden, values),
            ),
            (false, 2) => self.apart(
                #[inline(always)]
                |it| it.plays_sixth::<2>(fifth, cards, hidden, values),
            ),
            (false, _) => self.apart(
                #[inline(always)]
                |it| it.plays_sixth::<3>(fifth, cards, hidden, values),
            ),
        }
    }

    #[inline(always)]
    fn plays_fifth<const ANSWERS: usize>(
        &mut self,
        fifth: &Fifth,
        cards: Cards<'_>,
        hidden: &[Singles],
        values: &mut [Singles],
    ) {
        let (simd, gains) = (self.simd, Gains::new(fifth, self.seat, self.payoffs));
        let (table, zero) = (gains.table::<ANSWERS>(fifth), Lanes::splat(simd, 0.0));
        let (deck, reach, values) =
            (cards.deck, &cards.reach[..cards.deck.len()], &mut values[..cards.deck.len()]);
        let trace = if self.bluffs.is_empty() { 0.0 } else { TRACE };
        for block in 0..cards.blocks {
            let (mut weaker, mut rest) = (zero, zero);
            for at in (block..deck.len()).step_by(cards.blocks) {
                rest += (reach[at].get(simd) + trace) * deck[at].get(simd);
            }
            for (card, at) in (block..deck.len()).step_by(cards.blocks).enumerate() {
                let reach = reach[at].get(simd) + trace;
                let weight = reach * deck[at].get(simd);
                rest -= weight;
                let (level, stronger) = (
                    weight - reach,
                    hidden.get(card).map_or(
                        rest,
                        #[inline(always)]
                        |it| rest - it.get(simd),
                    ),
                );
                let mut answers = [zero; ANSWERS];
                for (answer, gains) in answers.iter_mut().zip(&table) {
                    *answer = weaker * gains[0] + level * gains[1] + stronger * gains[2];
                }
                if ANSWERS > 1 {
                    let row = fifth.row(self.sizes, block, card);
                    answers[0] = self.pass.combine(row, &answers);
                    if let Some(bluffs) = self.bluffs.get_mut(row) {
                        bluffs.set(gains.bluffs(fifth, [weaker, level, stronger]));
                    }
                }
                values[at].add(answers[0]);
                weaker += weight;
            }
        }
    }

    #[inline(always)]
    fn plays_sixth<const ANSWERS: usize>(
        &mut self,
        fifth: &Fifth,
        cards: Cards<'_>,
        hidden: &mut [Singles],
        values: &mut [Singles],
    ) {
        let (simd, zero) = (self.simd, Lanes::splat(self.simd, 0.0));
        let table = Gains::new(fifth, self.seat, self.payoffs).table::<ANSWERS>(fifth);
        let (deck, reach, values) =
            (cards.deck, &cards.reach[..cards.deck.len()], &mut values[..cards.deck.len()]);
        for block in 0..cards.blocks {
            // Every fifth card is first counted as if it won, and those that do not are then put right.
            let (mut all_winning, mut beaten_so_far) = (zero, zero);
            for (card, at) in (block..deck.len()).step_by(cards.blocks).enumerate() {
                let mut shares = [reach[at].get(simd); ANSWERS];
                if ANSWERS > 1 {
                    self.pass.split(fifth.row(self.sizes, block, card), shares[0], &mut shares);
                }
                let mut gains = [zero; 3];
                for (share, table) in shares.iter().zip(&table) {
                    for case in 0..3 {
                        gains[case] -= *share * table[case];
                    }
                }
                let ([losing, level, winning], left) = (gains, deck[at].get(simd));
                values[at].add(beaten_so_far + (level - losing) * left - level);
                beaten_so_far += (winning - losing) * left;
                all_winning += losing * left;
                if let Some(hidden) = hidden.get_mut(card) {
                    hidden.set(winning);
                }
            }
            for at in (block..deck.len()).step_by(cards.blocks) {
                values[at].add(all_winning);
            }
        }
    }
}

/// The opponent's range of single cards, with `blocks` vectors for each.
#[derive(Clone, Copy)]
struct Cards<'a> {
    deck: &'a [Singles],
    blocks: usize,
    reach: &'a [Singles],
}
