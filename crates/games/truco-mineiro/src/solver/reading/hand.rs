//! One hand as it is played: what the opponent may hold, and what that says of it once the hand ends.

use arrayvec::ArrayVec;
use manilha_core::{Result, Seat};
use manilha_truco::opponent;

use super::features::{LEVELS, Layout};
use super::habits::{Deed, Habits, Occasion};
use super::reply::Search;
use crate::solver::chances::{Payoffs, Score};
use crate::solver::hands::{self, FULL_DECK, holdings};
use crate::solver::plan::Plan;
use crate::solver::tree::{Node, Place, Plays, after};
use crate::{Action, Card, Hand, Private, Public, TrucoMineiro, View};

/// Added to each probability of the solved strategy, whose stored ones are rounded.
const ROUNDING: f64 = 0.002;

/// A hand that the opponent may have been dealt.
struct Candidate {
    prior: f32,
    /// The index of what it still holds.
    holding: usize,
    /// At each decision of the opponent: what it held, and the model's probability of what it did.
    past: ArrayVec<(usize, f32), 10>,
}

impl Candidate {
    fn weight(&self) -> f32 {
        self.past.iter().fold(self.prior, |weight, (_, share)| weight * share)
    }
}

/// Seats are counted from the hand's leader.
pub struct HandSoFar {
    layout: &'static Layout,
    pub score: Score,
    seat: Seat,
    /// None once the hand has ended.
    node: Option<usize>,
    public: Public,
    candidates: Vec<Candidate>,
    /// The opponent's.
    decisions: Vec<(usize, Public, Deed)>,
}

/// The places of a node's actions that are this deed, for a hand of these cards.
fn places<'a>(node: &'a Node, cards: &'a [u8], deed: Deed) -> impl Iterator<Item = usize> + 'a {
    let cards = cards[..node.cards].iter().map(|&card| Deed::Card(card));
    let all = cards.chain(node.calls.iter().map(|&(call, _)| Deed::Call(call)));
    all.enumerate().filter(move |&(_, each)| each == deed).map(|(place, _)| place)
}

impl HandSoFar {
    pub fn new(score: Score, seat: Seat, cards: &[Card]) -> Self {
        let deck = cards
            .iter()
            .fold(FULL_DECK, |deck, &card| hands::without(deck, hands::strength(card, None)));
        let priors = holdings(3).iter().zip(hands::dealt(&deck));
        let priors = priors.map(|(hand, orders)| orders * hands::draws(&hand.cards, &deck));
        let candidates = priors.enumerate().filter(|&(_, prior)| prior > 0.0);
        let layout = Layout::at(score);
        let mut public = layout.publics[layout.tree.root.node];
        public.scores = score;
        Self {
            layout,
            score,
            seat,
            node: Some(layout.tree.root.node),
            public,
            candidates: candidates
                .map(|(holding, prior)| Candidate { prior, holding, past: ArrayVec::new() })
                .collect(),
            decisions: Vec::new(),
        }
    }

    /// Follows a move of either seat.
    pub fn follow(&mut self, action: Action, habits: &Habits) {
        let Some(at) = self.node else { return };
        let node = &self.layout.tree.nodes[at];
        let (deed, edge) = match (action, &node.plays) {
            (Action::Play(card), Plays::Each(edges)) => (
                Deed::Card(hands::strength(card, None) as u8),
                Some(edges[hands::strength(card, None)]),
            ),
            _ => (Deed::Call(action), node.call(action).map(|call| node.calls[call].1)),
        };
        if node.actor != self.seat {
            let (occasion, features) =
                (Occasion::of(&self.public, self.score), &self.layout.features[at]);
            self.candidates.retain_mut(|candidate| {
                let holding = &holdings(node.held[node.actor])[candidate.holding];
                let shares = habits.shares(node, occasion, features[candidate.holding]);
                let share = places(node, &holding.cards, deed).map(|place| shares[place]).sum();
                candidate.past.push((candidate.holding, share));
                let Some(place) = places(node, &holding.cards, deed).next() else { return false };
                if place < node.cards {
                    candidate.holding = holding.rests[place].into();
                }
                true
            });
            self.decisions.push((at, self.public, deed));
        }
        self.public = after(&self.public, action);
        self.node = edge.and_then(|edge| Place::default().after(edge).ok()).map(|next| next.node);
    }

    /// Each useful action's chance of winning the match, against a player of these habits.
    pub fn chances(
        &self,
        cards: &[Card],
        habits: &Habits,
        payoffs: &Payoffs,
    ) -> Vec<(Action, f64)> {
        let Some(at) = self.node else { return Vec::new() };
        let mut range =
            vec![0.0; holdings(self.layout.tree.nodes[at].held[opponent(self.seat)]).len()];
        let total: f32 = self.candidates.iter().map(Candidate::weight).sum();
        self.candidates.iter().for_each(|it| range[it.holding] += it.weight() / total);
        let search =
            Search { layout: self.layout, score: self.score, seat: self.seat, habits, payoffs };
        let gains = search.gains(at, cards, &range).into_iter();
        gains.map(|(action, gain)| (action, payoffs.tie + f64::from(gain))).collect()
    }

    /// The logarithm of how much better the model foretold the opponent's moves than the solved strategy did.
    pub fn evidence_against(&self, plan: &Plan) -> Result<f64> {
        let (game, seat, mut solved) = (&TrucoMineiro::default(), opponent(self.seat), 0.0);
        for candidate in &self.candidates {
            let mut weight = f64::from(candidate.prior);
            for ((at, public, deed), &(holding, _)) in self.decisions.iter().zip(&candidate.past) {
                let held = self.layout.tree.nodes[*at].held[seat];
                let cards = hands::cards_of(&holdings(held)[holding].cards[..held], None)
                    .unwrap_or_default();
                let private =
                    &Private { hand: Hand::new(&cards, public.ranking()), ..Private::default() };
                let is_deed = |(action, _): &(Action, f64)| match *action {
                    Action::Play(card) => *deed == Deed::Card(hands::strength(card, None) as u8),
                    call => *deed == Deed::Call(call),
                };
                let actions =
                    plan.choice(View { game, seat, public, private })?.actions.into_iter();
                weight *= actions.filter(is_deed).map(|(_, share)| share).sum::<f64>() + ROUNDING;
            }
            solved += weight;
        }
        let modelled: f64 = self.candidates.iter().map(|it| f64::from(it.weight())).sum();
        Ok(libm::log(modelled / solved))
    }

    pub fn teach(&self, habits: &mut Habits) {
        let total: f32 = self.candidates.iter().map(Candidate::weight).sum();
        for (step, &(at, ref public, deed)) in self.decisions.iter().enumerate() {
            let (node, mut levels) = (&self.layout.tree.nodes[at], [0.0; LEVELS]);
            for candidate in &self.candidates {
                let ((holding, share), weight) = (candidate.past[step], candidate.weight() / total);
                let features = self.layout.features[at][holding];
                levels[usize::from(features.level)] += weight / share;
                // Equal cards say nothing of which of them is preferred.
                let cards = &holdings(node.held[node.actor])[holding].cards;
                if let (Deed::Card(_), 2.., Ok([place])) = (
                    deed,
                    node.cards,
                    <[usize; 1]>::try_from(
                        &places(node, cards, deed).collect::<ArrayVec<_, 3>>()[..],
                    ),
                ) {
                    habits.learn_card(features, place, weight);
                }
            }
            habits.learn_bet(node, Occasion::of(public, self.score), &levels, deed);
        }
    }
}
