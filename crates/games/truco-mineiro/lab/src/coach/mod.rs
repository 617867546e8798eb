//! The coach: what each decision of a match cost, in chances of winning it.

mod assessment;
pub mod pages;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use manilha_core::{Mark, Mistake, Moment, Record, Result, Seat, Text, t};
use rayon::prelude::*;
use serde::Serialize;

pub use assessment::Assessment;

use manilha_truco_mineiro::agents::Choice;
use manilha_truco_mineiro::rules::MAX_ACTIONS;
use manilha_truco_mineiro::solver::{Book, Priced, Score, Subgame, Variant};
use manilha_truco_mineiro::{Action, Phase, Private, Public, TrucoMineiro, View};

/// A smaller loss is within the error of the strategy itself, and is not pointed out.
const MISTAKE: f64 = 0.005;
/// An action that `nash` takes this often is never a mistake.
const ENDORSED: f64 = 0.02;

/// A move, with all that its player could see and nothing else.
#[derive(Clone)]
struct Move {
    step: usize,
    seat: Seat,
    public: Public,
    private: Private,
    action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Which card to play.
    Card,
    /// Whether to raise on one's own turn.
    Raise,
    /// How to answer a raise.
    Answer,
    /// Whether to play a mão de onze.
    Eleven,
}

struct Verdict {
    prices: ArrayVec<Priced, MAX_ACTIONS>,
    played: Priced,
    best: Priced,
    kind: Kind,
}

impl Verdict {
    fn new(made: &Move, prices: ArrayVec<Priced, MAX_ACTIONS>, nash: &Choice) -> Self {
        let played = *prices
            .iter()
            .find(|priced| priced.action == made.action)
            .expect("a replayed move is legal");
        let best = better(played, &prices, nash).unwrap_or(played);
        let cards = prices
            .iter()
            .copied()
            .filter(|priced| priced.action != Action::Raise && priced.chance <= best.chance);
        let card = cards.max_by(by_chance).unwrap_or(played);
        let (for_the_card, for_the_raise) =
            (card.chance - played.chance, best.chance - card.chance);
        let (kind, best) = match made.public.phase {
            Phase::Eleven => (Kind::Eleven, best),
            Phase::Answer => (Kind::Answer, best),
            _ if played.action == Action::Raise || for_the_raise > for_the_card => {
                (Kind::Raise, best)
            }
            // For a poor card the advice is a better card, unless a raise was clearly better still.
            _ => (
                Kind::Card,
                if best.action == Action::Raise && for_the_raise < MISTAKE { card } else { best },
            ),
        };
        Self { prices, played, best, kind }
    }

    fn loss(&self) -> f64 {
        self.best.chance - self.played.chance
    }

    fn mistake(&self) -> Mistake {
        let is_as_good = |priced: &&Priced| {
            priced.action != self.best.action && self.best.chance - priced.chance < MISTAKE
        };
        let better = [&self.best].into_iter().chain(self.prices.iter().filter(is_as_good));
        Mistake { better: better.map(|it| it.action.to_string()).collect(), cost: self.loss() }
    }
}

fn by_chance(one: &Priced, other: &Priced) -> Ordering {
    one.chance.total_cmp(&other.chance)
}

/// What `nash` mostly does, if `played` is worth less than all that it does.
///
/// After moves that `nash` makes, its actions are the best ones. After others the range is a guess, on which the
/// highest price may be an illusion; so a move is blamed only if both the price and `nash` are against it.
fn better(played: Priced, prices: &[Priced], nash: &Choice) -> Option<Priced> {
    let share = |priced: &Priced| nash.probability(priced.action);
    // The strategy has no advice for cards with which it never reaches this decision.
    let is_even =
        nash.actions.len() > 1 && nash.actions.windows(2).all(|pair| pair[0].1 == pair[1].1);
    if is_even {
        let better = prices
            .iter()
            .copied()
            .filter(|priced| priced.is_solved && priced.chance > played.chance);
        return better.max_by(by_chance);
    }
    let endorsed = || prices.iter().copied().filter(|priced| share(priced) >= ENDORSED);
    let is_worse = endorsed().all(|priced| priced.chance > played.chance);
    endorsed().max_by(|one, other| share(one).total_cmp(&share(other))).filter(|_| is_worse)
}

/// A match's moves. A fault is no decision, and is left out.
fn moves_of(game: &TrucoMineiro, record: &Record<'_>) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    record.replay(game, |moment| {
        if let Moment::Move { step, state, seat, action: Some(action) } = moment {
            moves.push(Move {
                step,
                seat,
                public: state.public,
                private: state.private[seat],
                action,
            });
        }
    })?;
    Ok(moves)
}

/// A verdict for each move. Those at one score are priced together, so that no ending is solved twice.
fn judge(book: &Book, moves: &[Move], done: &(dyn Fn() + Sync)) -> Result<Vec<Verdict>> {
    let (variant, mut by_score) =
        (book.proved.variant, BTreeMap::<(Score, usize), Vec<usize>>::new());
    for (index, made) in moves.iter().enumerate() {
        let Subgame { score, shoe, .. } = variant.subgame(&made.public);
        by_score.entry((score, shoe)).or_default().push(index);
    }
    // Taken in order, the costly early scores start first.
    let judged = by_score.into_iter().par_bridge().map(|((score, shoe), indices)| {
        let (plan, game) = (book.plan(Subgame { variant, score, shoe })?, &variant.game());
        let judge = |index: usize| {
            let made @ Move { seat, public, private, .. } = &moves[index];
            let view = View { game, seat: *seat, public, private };
            let verdict = Verdict::new(made, plan.prices(view)?, &plan.choice(view)?);
            done();
            Ok((index, verdict))
        };
        indices.into_iter().map(judge).collect::<Result<Vec<_>>>()
    });
    let mut judged: Vec<_> = judged.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    judged.sort_unstable_by_key(|&(index, _)| index);
    Ok(judged.into_iter().map(|(_, verdict)| verdict).collect())
}

/// An action as players write it.
fn wording(action: Action) -> Text {
    match action {
        Action::Play(card) => t!("play-card", card = card.symbol()),
        Action::Hide(card) => t!("hide-card", card = card.symbol()),
        _ => t!("action", action),
    }
}

fn percent(chance: f64) -> Text {
    Text::percent(chance, 1)
}

/// The mistakes of a match, and each player's whole loss at its last move. Nothing under rules with no
/// embedded strategy.
pub fn review(game: &TrucoMineiro, record: &Record<'_>) -> Result<Vec<Mark>> {
    let Some(variant) = Variant::of(game).ok().filter(|&variant| Book::is_embedded(variant)) else {
        return Ok(Vec::new());
    };
    let moves = moves_of(game, record)?;
    let verdicts = judge(&*Book::embedded(variant)?, &moves, &|| {})?;
    let judged = || moves.iter().zip(&verdicts);
    let mistakes =
        judged().filter(|(_, verdict)| verdict.loss() >= MISTAKE).map(|(made, verdict)| {
            let [played, best] = [verdict.played, verdict.best]
                .map(|priced| (wording(priced.action), percent(priced.chance)));
            let text = t!(
                "cost-wins-matches-wins",
                loss = percent(verdict.loss()),
                played = played.0,
                played_chance = played.1,
                best = best.0,
                best_chance = best.1
            );
            Mark { step: made.step, text, mistake: Some(verdict.mistake()) }
        });
    let totals = (0..2).filter_map(|seat| {
        let own = || judged().filter(|(made, _)| made.seat == seat);
        let loss = percent(own().map(|(_, verdict)| verdict.loss()).sum());
        Some(Mark {
            step: own().next_back()?.0.step,
            mistake: None,
            text: t!("all-players-decisions-cost", loss),
        })
    });
    Ok(mistakes.chain(totals).collect())
}
