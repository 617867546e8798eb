//! `adaptive`: plays as `nash` until its opponent is shown not to, and then answers what it has learnt of it.

use manilha_ai::comparison::compare_chances;
use manilha_core::{
    Agent, AgentKind, Blueprint, Context, Decision, Error, Fault, Options, Result, Seat, Text, t,
};

use super::nash::{NASH, Nash};
use crate::solver::{Habits, HandSoFar, Score, Subgame, Variant};
use crate::{Action, Card, Event, TrucoMineiro};

pub(super) const ADAPTIVE: AgentKind<TrucoMineiro> = AgentKind {
    name: "adaptive",
    summary: "Starts as nash, learns its opponent's habits through a block, and plays against those once it is sure",
    options: NASH.options,
    build,
};

/// The model must have been 1,000 times likelier than `nash` to make the opponent's moves. Against `nash` itself that
/// happens in about one block in 1,000, however long it is.
const PROOF: f64 = 3.0 * std::f64::consts::LN_10;

fn build(
    game: &TrucoMineiro,
    options: &Options,
    context: &Context,
) -> Result<Blueprint<TrucoMineiro>> {
    if let Some(rule) = Variant::of(game)?.changes().first() {
        return Err(Error::input(t!("plays-default-rules-alone", rule)));
    }
    let adapting = |nash| Adaptive {
        nash,
        habits: Habits::default(),
        evidence: 0.0,
        seen: Seen::default(),
        seat: 0,
        deal: (0, 0, [0; 2]),
        hand: None,
    };
    Ok(Nash::blueprint(game, options, context, adapting)?.learning(true))
}

/// What anybody at the table could count.
#[derive(Default)]
struct Seen {
    hands: u32,
    raises_faced: u32,
    raises_refused: u32,
    raises_made: u32,
    must_answer: bool,
}

struct Adaptive {
    nash: Nash,
    habits: Habits,
    /// The logarithm of the odds that [`PROOF`] is compared with.
    evidence: f64,
    seen: Seen,
    seat: Seat,
    /// The hand's number, its leader, and the score from the leader's side.
    deal: (u32, Seat, Score),
    hand: Option<HandSoFar>,
}

impl Adaptive {
    fn follow(&mut self, seat: Seat, action: Action) {
        let (seen, is_own) = (&mut self.seen, seat == self.seat);
        if std::mem::replace(&mut seen.must_answer, is_own && action == Action::Raise) {
            seen.raises_faced += 1;
            seen.raises_refused += u32::from(action == Action::Fold);
        }
        seen.raises_made += u32::from(!is_own && action == Action::Raise);
        if let Some(hand) = &mut self.hand {
            hand.follow(action, &self.habits);
        }
    }

    fn learn(&mut self) {
        let Some(hand) = self.hand.take() else { return };
        if self.evidence < PROOF {
            let subgame = Subgame { variant: Variant::MINEIRO, score: hand.score, shoe: 0 };
            // A strategy that cannot be read is reported at the next decision.
            let plan = self.nash.plan(self.deal.0, subgame);
            self.evidence += plan.and_then(|plan| hand.evidence_against(plan)).unwrap_or(0.0);
        }
        hand.teach(&mut self.habits);
        self.seen.hands += 1;
    }

    fn noticed(&self) -> Text {
        let Seen { hands, raises_faced, raises_refused, raises_made, .. } = self.seen;
        let in_ten = |count: u32, of: u32| (10 * count + of / 2) / of.max(1);
        let raises = in_ten(raises_made, hands);
        match raises_faced {
            0 => t!("has-noticed-raises", hands, raises),
            _ => t!("has-noticed", hands, raises, folds = in_ten(raises_refused, raises_faced)),
        }
    }
}

impl Agent<TrucoMineiro> for Adaptive {
    fn act(&mut self, decision: &mut Decision<'_, TrucoMineiro>) -> Result<Action, Fault> {
        let Some(hand) = self.hand.as_ref().filter(|_| self.evidence >= PROOF) else {
            return self.nash.act(decision);
        };
        let (view, payoffs) =
            (decision.view, self.nash.payoffs(hand.score, self.seat ^ self.deal.1));
        let chances = hand.chances(view.private.hand.cards(), &self.habits, &payoffs);
        let best =
            chances.iter().copied().reduce(|best, next| if next.1 > best.1 { next } else { best });
        let action = best.map_or(decision.legal[0], |(action, _)| action);
        decision.explain(|| compare_chances(view, action, &chances, self.noticed()));
        Ok(action)
    }

    fn start(&mut self, seat: Seat) {
        (self.seat, self.hand, self.seen.must_answer) = (seat, None, false);
    }

    fn listens(&self) -> bool {
        true
    }

    fn observe(&mut self, event: &Event) {
        match *event {
            Event::Hand { number, leader, scores, .. } => {
                self.deal = (number, leader, [scores[leader], scores[1 - leader]]);
            }
            Event::Dealt { ref cards, .. } => {
                let cards: Vec<Card> = cards.iter().map(|held| held.card).collect();
                self.hand = Some(HandSoFar::new(self.deal.2, self.seat ^ self.deal.1, &cards));
            }
            Event::Play { seat, card, .. } => self.follow(seat, Action::Play(card)),
            Event::Raise { seat, .. } => self.follow(seat, Action::Raise),
            Event::Accept { seat, .. } => self.follow(seat, Action::Accept),
            Event::Fold { seat } => self.follow(seat, Action::Fold),
            Event::Score { .. } => self.learn(),
            _ => {}
        }
    }
}
