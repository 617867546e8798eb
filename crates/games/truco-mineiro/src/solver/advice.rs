//! What the strategy does at a real decision, and what each legal action is worth there.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use manilha_core::{Result, Seat};
use manilha_truco::opponent;

use super::chances::Payoffs;
use super::hands::{self, holdings};
use super::plan::{Plan, TREMBLE};
use super::spot::Spot;
use super::thrown;
use super::tree::{HIDE, Plays, after, winner_of_a_tie};
use crate::agents::{Choice, legal};
use crate::rules::MAX_ACTIONS;
use crate::{Action, Phase, Private, Public, TARGET, View};

const SOLVED: &str = "Plays the solved strategy";
const THROWN: &str = "Goes by the cards alone, after a hidden card that threw the hand away";

/// A legal action and its chance of winning the match.
#[derive(Clone, Copy, Debug)]
pub struct Priced {
    pub action: Action,
    pub chance: f64,
    /// Whether the solve has this action, so that its price rests on no guess about the answer.
    pub is_solved: bool,
}

/// A seat as the solver numbers it: 0 for the hand's leader.
fn role(public: &Public, seat: Seat) -> Seat {
    seat ^ public.first_leader()
}

/// The strengths of a seat's hand as the tree has it: a card that it has hidden in round two counts too. The tree hides
/// only the lower of two, so the weakest card stands in for a higher one.
fn held(public: &Public, private: &Private) -> ArrayVec<u8, 3> {
    let mut held = hands::strengths(private.hand.cards(), public.vira);
    if let (Some(hidden), Some(&kept)) = (private.face_down[1], held.first()) {
        let hidden = hands::strength(hidden, public.vira) as u8;
        held.insert(0, if hidden <= kept { hidden } else { 0 });
    }
    held
}

/// Who wins the hand, by role, given the strengths of the fifth card and the sixth. `first` played the fifth.
fn showdown_winner(public: &Public, first: Seat, fifth: usize, sixth: usize) -> Option<Seat> {
    match fifth.cmp(&sixth) {
        Ordering::Greater => Some(first),
        Ordering::Less => Some(opponent(first)),
        Ordering::Equal => winner_of_a_tie(public.rounds).map(|seat| role(public, seat)),
    }
}

/// The second reason is for a seat that left the tree itself, as a person who asks for a hint may have.
fn accept_a_cut_raise(view: View<'_>) -> Choice {
    let reason = if view.public.scores[opponent(view.seat)] + view.public.points() >= TARGET {
        "Accepts, since a fold loses the match too"
    } else {
        "Accepts a raise that the solve leaves out"
    };
    Choice::sure(reason, Action::Accept)
}

impl Plan {
    /// The probabilities of the seat to act.
    pub fn choice(&self, view: View<'_>) -> Result<Choice> {
        let (public, cards) = (view.public, view.private.hand.cards());
        let spot = Spot::of(self.tree, self.deck, public);
        if spot.is_thrown {
            let best = self
                .prices(view)?
                .into_iter()
                .rev()
                .max_by(|one, other| one.chance.total_cmp(&other.chance));
            return Ok(Choice::sure(THROWN, best.map_or(Action::Fold, |best| best.action)));
        }
        if let Some(fifth) = spot.fifth_card {
            return self.last_choice(view, &spot, fifth);
        }
        if spot.needless_raise {
            return Ok(accept_a_cut_raise(view));
        }
        let node = spot.node();
        let shares = self.probabilities(
            self.strategy(spot.place, spot.in_ending)?,
            spot.place,
            hands::index(&held(public, view.private)),
        );
        let plays = cards[..node.cards].iter().map(|&card| Action::Play(card));
        let actions = plays.chain(
            node.calls
                .iter()
                .map(|&(call, _)| if call == HIDE { Action::Hide(cards[0]) } else { call }),
        );
        Ok(Choice::mixed(SOLVED, actions.zip(shares.map(f64::from))))
    }

    /// How often the fifth card's player accepts a raise, and how often a beaten sixth card bluffs.
    fn accepts_and_bluffs(&self, spot: &Spot, fifth: usize) -> Result<Option<(f64, f64)>> {
        let (Plays::Last(showdown), strategy) =
            (&spot.node().plays, self.strategy(spot.place, true)?)
        else {
            return Ok(None);
        };
        let share = |row: usize, action: usize| {
            f64::from(
                strategy.probabilities(spot.place.row + showdown.skip as usize + row, 2, fifth)
                    [action],
            )
        };
        Ok(showdown.may_raise.then(|| (share(0, 0), share(2, 1))))
    }

    fn last_choice(&self, view: View<'_>, spot: &Spot, fifth: usize) -> Result<Choice> {
        use Action::{Accept, Fold, Play, Raise};
        let (first, mixes) = (spot.node().actor, self.accepts_and_bluffs(spot, fifth)?);
        let Some(&card) = view.private.hand.cards().first() else {
            return Ok(match mixes {
                Some((accepts, _)) => {
                    Choice::mixed(SOLVED, [(Accept, accepts), (Fold, 1.0 - accepts)])
                }
                None => accept_a_cut_raise(view),
            });
        };
        let is_beaten =
            showdown_winner(view.public, first, fifth, hands::strength(card, view.public.vira))
                == Some(first);
        Ok(match (view.public.phase, mixes.filter(|_| spot.last_raises == 0), is_beaten) {
            (Phase::Answer, _, true) => Choice::sure("Folds, since its last card loses", Fold),
            (Phase::Answer, _, false) => {
                Choice::sure("Accepts, since its last card cannot lose", Accept)
            }
            (_, Some((_, bluffs)), true) => {
                Choice::mixed(SOLVED, [(Play(card), 1.0 - bluffs), (Raise, bluffs)])
            }
            (_, Some(_), false) => Choice::sure("Raises, since its last card cannot lose", Raise),
            (_, None, _) => Choice::sure("Plays its last card", Play(card)),
        })
    }

    /// Prices every legal action from the view alone: the opponent holds this strategy's range and goes on playing
    /// it, and the seat plays its best from then on.
    pub fn prices(&self, view: View<'_>) -> Result<ArrayVec<Priced, MAX_ACTIONS>> {
        let (public, seat) = (view.public, role(view.public, view.seat));
        let mut prices = ArrayVec::<Priced, MAX_ACTIONS>::new();
        for action in legal(view) {
            let (mut private, mut hides_the_higher) = (*view.private, false);
            if let Action::Play(card) | Action::Hide(card) = action {
                private.hand.remove(card);
            }
            if let Action::Hide(card) = action {
                private.face_down[public.rounds.finished()] = Some(card);
                hides_the_higher = card != view.private.hand.cards()[0];
            }
            let next = after(public, action);
            let (chance, is_solved) = match next.ending() {
                Some(ending) => {
                    let winner = ending.winner.map(|winner| role(public, winner));
                    (self.payoffs(seat).chance(winner, next.stake.accepted()), true)
                }
                None => {
                    let spot = Spot::of(self.tree, self.deck, &next);
                    if spot.is_thrown {
                        let chance = thrown::worth(&next, view.seat, &private, &self.payoffs(seat));
                        prices.push(Priced { action, chance, is_solved: false });
                        continue;
                    }
                    let is_open = matches!(spot.node().plays, Plays::Last(last) if last.may_raise);
                    let is_cut = spot.needless_raise || spot.last_raises > usize::from(is_open);
                    (
                        self.worth_in_hand(&next, &spot, seat, &held(public, &private))?,
                        !(hides_the_higher || is_cut && action == Action::Raise),
                    )
                }
            };
            prices.push(Priced { action, chance, is_solved });
        }
        // Whoever plays next may still raise after accepting.
        let raise = prices
            .iter()
            .find(|priced| priced.action == Action::Raise && priced.is_solved)
            .copied();
        if let (Some(raise), Phase::Answer, true) =
            (raise, public.phase, usize::from(public.card_player) == view.seat)
        {
            prices[0].chance = prices[0].chance.max(raise.chance);
        }
        Ok(prices)
    }

    fn worth_in_hand(&self, public: &Public, spot: &Spot, seat: Seat, cards: &[u8]) -> Result<f64> {
        if let Some(fifth) = spot.fifth_card {
            return self.worth_at_showdown(public, spot, seat, cards, fifth);
        }
        let (payoffs, chance) = (self.payoffs(seat), self.worth(spot, seat, cards)?);
        let (solved, real) = (spot.node().rung, public.stake.called());
        if solved == real {
            return Ok(chance);
        }
        // After a needless raise the tree has no raise left, so only the stake differs.
        let ends =
            |rung| (payoffs.chance(Some(opponent(seat)), rung), payoffs.chance(Some(seat), rung));
        let ((lost, won), (really_lost, really_won)) = (ends(solved), ends(real));
        Ok(really_lost + (chance - lost) / (won - lost) * (really_won - really_lost))
    }

    /// Once the fifth card is down, and the seat has just played it, raised or accepted.
    fn worth_at_showdown(
        &self,
        public: &Public,
        spot: &Spot,
        seat: Seat,
        cards: &[u8],
        fifth: usize,
    ) -> Result<f64> {
        let (first, payoffs) = (spot.node().actor, self.payoffs(seat));
        let (rung, is_pending) = (public.stake.called(), public.stake.is_pending());
        let mixes = self.accepts_and_bluffs(spot, fifth)?;
        if let Some(&sixth) = cards.last() {
            let accepts =
                mixes.filter(|_| spot.last_raises == 1).map_or(1.0, |(accepts, _)| accepts);
            let shown = payoffs.chance(showdown_winner(public, first, fifth, sixth.into()), rung);
            return Ok(accepts * shown
                + (1.0 - accepts) * payoffs.chance(Some(seat), public.stake.accepted()));
        }
        let (range, deck) = (
            self.range(spot, opponent(seat), |share| share + TREMBLE)?,
            hands::without(spot.deck, fifth),
        );
        let mut holds = Holds::default();
        let held = spot.node().held[opponent(seat)];
        for (holding, reach) in holdings(held).iter().zip(range) {
            let weight = f64::from(reach * hands::draws(&holding.cards[..held], &deck));
            match showdown_winner(public, first, fifth, holding.cards[held - 1].into()) {
                Some(winner) if winner == seat => holds.beaten += weight,
                Some(_) => holds.winning += weight,
                None => holds.tying += weight,
            }
        }
        let bluffs = mixes.map_or(1.0, |(_, bluffs)| bluffs);
        if spot.last_raises > 0 {
            let raisers = Holds { beaten: holds.beaten * (bluffs + f64::from(TREMBLE)), ..holds };
            // Raised back, a bluff folds.
            return Ok(raisers.worth(&payoffs, seat, rung - usize::from(is_pending), rung)
                / raisers.total());
        }
        if mixes.is_none() || rung != spot.node().rung {
            return Ok(holds.worth(&payoffs, seat, rung, rung) / holds.total());
        }
        let raisers = Holds { beaten: holds.beaten * bluffs, ..holds };
        let folded = raisers.total() * payoffs.chance(Some(opponent(seat)), rung);
        let answered = raisers.worth(&payoffs, seat, rung + 1, rung + 1).max(folded);
        Ok((answered + (holds.beaten - raisers.beaten) * payoffs.chance(Some(seat), rung))
            / holds.total())
    }
}

/// The weight of the opponent's sixth cards, by how they fare.
#[derive(Clone, Copy, Default)]
struct Holds {
    beaten: f64,
    tying: f64,
    winning: f64,
}

impl Holds {
    fn total(&self) -> f64 {
        self.beaten + self.tying + self.winning
    }

    fn worth(&self, payoffs: &Payoffs, seat: Seat, rung_won: usize, rung_lost: usize) -> f64 {
        self.beaten * payoffs.chance(Some(seat), rung_won)
            + self.tying * payoffs.tie
            + self.winning * payoffs.chance(Some(opponent(seat)), rung_lost)
    }
}
