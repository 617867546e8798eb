//! Local best response (Lisý and Bowling, "Equilibrium Approximation Quality of Current No-Limit
//! Poker Bots"): a heads-up player who knows the agent's range, and takes the action that is best if
//! the hand is then checked down. What it wins is a lower bound on the agent's exploitability.
//!
//! A hand's result is its mean over the agent's range, less the luck of each card and of each of the
//! agent's draws as a checked-down hand would feel it. Each correction has a mean of zero.

mod equities;
mod subject;
#[cfg(test)]
mod tests;

use manilha_core::{Context, Error, Game, Result, Rng, Seat, t};

use crate::Holdem;
use crate::cards::{Card, Holding};
use crate::odds::Range;
use crate::rules::{Action, Chips, Street, TableState};
use crate::solver::Size;
use equities::Equities;
use subject::{Recipe, Subject};

const MOST_SIZES: usize = 20;
/// What the hole cards' equity is taken to play for, in big blinds, and what later bets add to a
/// card's. Any values are fair; these about fit, which is what lessens the variance.
const USUAL_STAKE: f64 = 3.0;
const BETS_TO_COME: f64 = 1.3;

pub struct Responder {
    game: Holdem,
    recipe: Recipe,
    sizes: Vec<Size>,
    from: Street,
}

impl Responder {
    /// Against the built-in agent that `spec` names. It checks and calls before the street `from`.
    pub fn new(
        game: Holdem,
        spec: &str,
        context: &Context,
        sizes: Vec<Size>,
        from: Street,
    ) -> Result<Responder> {
        if game.seats() != 2 {
            return Err(Error::input(t!("lbr-heads-up")));
        }
        if sizes.len() > MOST_SIZES {
            return Err(Error::input(t!("solver-many-sizes", most = MOST_SIZES)).at("--sizes"));
        }
        sizes.iter().try_for_each(|size| size.check(false)).map_err(|error| error.at("--sizes"))?;
        Ok(Responder { recipe: Recipe::new(&game, spec, context)?, game, sizes, from })
    }

    /// Whether the agent's range is known exactly, or only from its answers for a sample of holdings.
    pub fn is_exact(&self) -> bool {
        matches!(self.recipe, Recipe::Open(_))
    }

    /// The big blinds won in two hands, one from each seat.
    pub fn pair(&self, luck: &Rng) -> Result<f64> {
        let hands = [self.hand(0, luck.fork(0))?, self.hand(1, luck.fork(1))?];
        Ok(hands.iter().map(|(won, lucky)| won - lucky).sum())
    }

    /// The big blinds won, and the part of them that was luck.
    fn hand(&self, seat: Seat, mut luck: Rng) -> Result<(f64, f64)> {
        let (setup, mut deck) = (self.game.setup(), Card::DECK);
        let cards = luck.draw(&mut deck, 9);
        let (own, theirs) = (Holding::new(cards[5], cards[6]), Holding::new(cards[7], cards[8]));
        let subject = Subject::new(&self.recipe, &self.game, 1 - seat, theirs, own, &mut luck);
        let table = TableState::new(setup);
        let equities = Equities::new(own, table.board(), &subject, &mut luck);
        let mut hand = Hand { responder: self, seat, table, subject, equities };
        let mut lucky = hand.edge(&hand.subject.truth) * USUAL_STAKE * setup.big_blind as f64;
        while !hand.table.betting().is_closed() {
            let action = match hand.table.betting().turn() {
                Some(turn) if turn == seat => hand.respond(&mut luck)?,
                Some(_) => {
                    let (action, branches) = hand.subject.act(&hand.table, &mut luck)?;
                    lucky += hand.surprise(action, &branches);
                    action
                }
                None => {
                    let before = hand.edge(&hand.subject.truth);
                    let street = hand.table.betting().street().next();
                    hand.table.deal(&cards[hand.table.board().len()..street.board_cards()]);
                    hand.subject.see(hand.table.board().set());
                    hand.equities =
                        Equities::new(own, hand.table.board(), &hand.subject, &mut luck);
                    let gained = hand.edge(&hand.subject.truth) - before;
                    lucky += gained * BETS_TO_COME * hand.table.put_in(seat) as f64;
                    continue;
                }
            };
            hand.table.act(action);
        }
        if hand.table.board().is_empty() {
            // These equities were sampled, and the choices leaned on their errors.
            hand.equities = Equities::new(own, hand.table.board(), &hand.subject, &mut luck);
        }
        let (won, blind) =
            (hand.checked_down(&hand.table, &hand.subject.truth), setup.big_blind as f64);
        Ok((won / blind, lucky / blind))
    }
}

struct Hand<'a> {
    responder: &'a Responder,
    seat: Seat,
    table: TableState,
    subject: Subject<'a>,
    equities: Equities,
}

impl Hand<'_> {
    /// The chance of winning against `range`, less that of losing.
    fn edge(&self, range: &Range) -> f64 {
        2.0 * self.equities.against(range) - 1.0
    }

    /// The chips won if any bet is called and no more are made.
    fn checked_down(&self, table: &TableState, range: &Range) -> f64 {
        let ([own, theirs], in_hand) = ([self.seat, 1 - self.seat], table.betting().in_hand());
        let stacks = table.setup().stacks;
        let stake =
            table.put_in(own).max(table.put_in(theirs)).min(stacks[own].min(stacks[theirs]));
        match (in_hand.contains(own), in_hand.contains(theirs)) {
            (false, _) => -table.put_in(own) as f64,
            (_, false) => table.put_in(theirs) as f64,
            _ => self.edge(range) * stake as f64,
        }
    }

    fn after(&self, action: Action) -> TableState {
        let mut table = self.table.clone();
        table.act(action);
        table
    }

    /// What the agent's action seems to be worth to us, beyond the mean of those that its range takes.
    fn surprise(&self, taken: Action, branches: &[(Action, Range)]) -> f64 {
        let may_fold = self.table.betting().street() >= self.responder.from;
        let (mut mean, mut all, mut real) = (0.0, 0.0, 0.0);
        for (action, range) in branches {
            let mut worth = self.checked_down(&self.after(*action), range);
            if may_fold && matches!(action, Action::Raise(_)) {
                worth = worth.max(-self.table.put_in(self.seat) as f64);
            }
            (mean, all) = (mean + worth * range.combinations(), all + range.combinations());
            real = if *action == taken { worth } else { real };
        }
        if all > 0.0 { real - mean / all } else { 0.0 }
    }

    fn respond(&mut self, luck: &mut Rng) -> Result<Action> {
        let betting = *self.table.betting();
        let (call, belief) = (betting.check_or_call(), self.subject.belief.clone());
        if betting.street() < self.responder.from {
            return Ok(call);
        }
        let mut tried = vec![(call, self.checked_down(&self.after(call), &belief))];
        if call == Action::Call {
            tried.push((Action::Fold, -self.table.put_in(self.seat) as f64));
        }
        let pot = (betting.pot() + betting.to_call()) as f64;
        for size in &self.responder.sizes {
            let raise = betting.raise_near(match size {
                Size::Pot(share) => betting.price().saturating_add((share * pot) as Chips),
                _ => Chips::MAX,
            });
            if tried.iter().all(|&(action, _)| action != raise) {
                let table = self.after(raise);
                let staying = self.subject.staying(&table, luck)?;
                let stays = staying.combinations() / belief.combinations().max(f64::MIN_POSITIVE);
                let unopposed = table.put_in(1 - self.seat) as f64;
                tried.push((
                    raise,
                    (1.0 - stays) * unopposed + stays * self.checked_down(&table, &staying),
                ));
            }
        }
        let better =
            |best: (Action, f64), next: (Action, f64)| if next.1 > best.1 { next } else { best };
        Ok(tried.into_iter().reduce(better).map_or(call, |(action, _)| action))
    }
}
