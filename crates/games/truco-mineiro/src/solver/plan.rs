//! The strategy for the hand at one score, and what can be read from it: ranges, values and best responses.

use std::sync::{Arc, OnceLock};

use manilha_ai::cfr::{LANES, MAX_ACTIONS, Pass, Strategy};
use manilha_core::{Result, Seat};
use manilha_truco::opponent;

use super::chances::Payoffs;
use super::ending::{Belief, Problem, Sketch};
use super::hands::{self, Deck, Pairs, Range, Singles, Triples, WIDTH, holdings};
use super::kept::KeptEndings;
use super::learner::Scratch;
use super::one_hand::{Solved, Weights};
use super::opening::Opening;
use super::spot::{Made, Spot};
use super::store::ScoreFile;
use super::tree::{Place, Tree};
use super::variant::Subgame;
use super::viewpoint::Viewpoint;
use super::walk::Walk;

/// The probability added to every move when a range is read, so that a move that the strategy never makes tells
/// nothing, rather than leaving no hand at all.
pub const TREMBLE: f32 = 1e-3;

pub struct Plan {
    pub subgame: Subgame,
    pub tree: &'static Tree,
    pub deck: Deck,
    /// The leader's.
    payoffs: Payoffs,
    pub(super) opening: Arc<Opening>,
    endings: Vec<OnceLock<Weights>>,
    /// Empty where the endings are all at hand.
    sketches: Vec<OnceLock<Sketch>>,
    /// Without it, an ending is solved when it is first needed.
    file: Option<Arc<ScoreFile>>,
    /// Where the endings that are solved outlive this plan.
    kept: Option<Arc<KeptEndings>>,
}

impl Plan {
    pub fn new(
        subgame: Subgame,
        deck: Deck,
        payoffs: Payoffs,
        opening: Arc<Opening>,
        file: Option<Arc<ScoreFile>>,
    ) -> Self {
        let tree = subgame.tree();
        let endings = vec![OnceLock::new(); tree.ending_count()];
        let sketches = endings.iter().filter(|_| file.is_none()).map(|_| OnceLock::new()).collect();
        Self { subgame, tree, deck, payoffs, opening, endings, sketches, file, kept: None }
    }

    pub fn solved(subgame: Subgame, deck: Deck, solved: Solved) -> Self {
        let opening = Arc::new(Opening::new(solved.opening));
        let endings = solved.endings.into_iter().map(OnceLock::from).collect();
        Self {
            endings,
            sketches: Vec::new(),
            ..Self::new(subgame, deck, solved.payoffs, opening, None)
        }
    }

    /// The stored strategy, whose endings are read as they are needed.
    pub fn stored(file: ScoreFile, deck: Deck, payoffs: Payoffs) -> Result<Self> {
        Ok(Self::new(file.subgame, deck, payoffs, Arc::new(file.opening()?), Some(Arc::new(file))))
    }

    pub fn keeping(self, kept: Arc<KeptEndings>) -> Self {
        Self { kept: Some(kept), ..self }
    }

    pub fn payoffs(&self, seat: Seat) -> Payoffs {
        if seat == 0 { self.payoffs } else { self.payoffs.opposite() }
    }

    pub fn endings(&self) -> impl Iterator<Item = Result<&Weights>> {
        (0..self.endings.len()).map(|ending| self.ending(ending))
    }

    fn ending(&self, ending: usize) -> Result<&Weights> {
        if let Some(weights) = self.endings[ending].get() {
            return Ok(weights);
        }
        let spot = Spot::of_ending(self.tree, self.deck, ending);
        let weights = match (&self.file, &self.kept) {
            (Some(file), _) => file.ending(&spot)?,
            (None, Some(kept)) => {
                kept.recall_or_solve(self.subgame, &spot, || self.solve_ending(&spot))?
            }
            (None, None) => self.solve_ending(&spot)?,
        };
        Ok(self.endings[ending].get_or_init(|| weights))
    }

    pub(super) fn solve_ending(&self, spot: &Spot) -> Result<Weights> {
        self.problem(spot).map(Problem::solve)
    }

    fn sketch(&self, ending: usize) -> Result<&Sketch> {
        if let Some(sketch) = self.sketches[ending].get() {
            return Ok(sketch);
        }
        let sketch = self.problem(&Spot::of_ending(self.tree, self.deck, ending))?.sketch();
        Ok(self.sketches[ending].get_or_init(|| sketch))
    }

    fn problem<'a>(&self, spot: &'a Spot) -> Result<Problem<'a>> {
        let belief = |seat| Belief::new(&spot.deck, |read| self.range(spot, seat, read));
        Ok(Problem {
            spot,
            beliefs: [belief(0)?, belief(1)?],
            payoffs: [0, 1].map(|seat| self.payoffs(seat)),
        })
    }

    pub fn strategy(&self, place: Place, in_ending: bool) -> Result<Strategy<'_>> {
        Ok(Strategy::Stored(if in_ending {
            self.ending(place.ending)?
        } else {
            &self.opening.weights
        }))
    }

    /// The probabilities of a node's actions, for the hand with this index.
    pub fn probabilities(
        &self,
        strategy: Strategy<'_>,
        place: Place,
        hand: usize,
    ) -> [f32; MAX_ACTIONS] {
        let node = &self.tree.nodes[place.node];
        match node.actions() {
            1 => std::array::from_fn(|action| f32::from(action == 0)),
            actions => strategy.probabilities(place.row + node.row_of(hand), actions, hand % LANES),
        }
    }

    /// The reach of each hand of `seat`, scaled so that the likeliest has 1. `read` weighs a move by its probability.
    pub fn range(&self, spot: &Spot, seat: Seat, read: fn(f32) -> f32) -> Result<Vec<f32>> {
        let (mut range, mut held) = (hands::dealt(&self.deck).to_vec(), 3);
        for step in spot.steps.iter().filter(|step| self.tree.nodes[step.place.node].actor == seat)
        {
            let (node, strategy) =
                (&self.tree.nodes[step.place.node], self.strategy(step.place, step.in_ending)?);
            let shown = if let (Made::Card(card), 2..) = (step.made, held) {
                Some(card as u8)
            } else {
                None
            };
            let mut next = vec![0.0; WIDTH[held - usize::from(shown.is_some())]];
            for (hand, holding) in holdings(held).iter().enumerate() {
                let (rest, actions) = match (shown, step.made) {
                    (Some(shown), _) => {
                        let cards = &holding.cards[..held];
                        let Some(first) = cards.iter().position(|&card| card == shown) else {
                            continue;
                        };
                        let past = cards.partition_point(|&card| card <= shown);
                        (usize::from(holding.rests[first]), first..past)
                    }
                    (None, Made::Call(call)) => (hand, node.cards + call..node.cards + call + 1),
                    (None, Made::Card(_)) => (hand, 0..1),
                };
                let shares = self.probabilities(strategy, step.place, hand);
                next[rest] = range[hand] * read(shares[actions].iter().sum());
            }
            (range, held) = (next, held - usize::from(shown.is_some()));
        }
        hands::keep_possible(&mut range, held, &spot.deck);
        let most = range.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        Ok(range.into_iter().map(|reach| reach / most).collect())
    }

    /// The chance of winning the match with cards of these strengths, playing best from here against this strategy's range.
    pub fn worth(&self, spot: &Spot, seat: Seat, cards: &[u8]) -> Result<f64> {
        let hand = hands::index(cards);
        let gain = match self.opening.gain(spot, seat, hand) {
            Some(gain) => gain,
            None => self.gains(spot, seat, Some(cards))?[hand],
        };
        Ok(self.payoffs(seat).tie + f64::from(gain))
    }

    /// The gain of each hand of `seat`. With `only`, just that hand's is right, and fewer endings are needed.
    pub(super) fn gains(&self, spot: &Spot, seat: Seat, only: Option<&[u8]>) -> Result<Vec<f32>> {
        fn gains<Own: Range, Other: Range>(
            mut walk: Walk<'_>,
            spot: &Spot,
            reach: &[f32],
        ) -> Vec<f32> {
            let reach = Other::of(reach);
            let values: Own = walk.values(spot.place, &spot.deck, &reach);
            let weights: Own = hands::weigh(&reach, &spot.deck);
            let gain =
                |(value, &weight): (&f32, &f32)| if weight > 0.0 { value / weight } else { 0.0 };
            values.as_ref().iter().zip(weights.as_ref()).map(gain).collect()
        }
        let (reach, held) =
            (self.range(spot, opponent(seat), |share| share + TREMBLE)?, spot.node().held);
        let is_needed = |ending| match only.filter(|cards| cards.len() == 3) {
            Some(cards) => {
                let played = Spot::of_ending(self.tree, self.deck, ending).first_card(seat);
                cards.iter().any(|&card| Some(card.into()) == played)
            }
            None => true,
        };
        let gains = match (held[seat], held[opponent(seat)]) {
            (3, 3) => gains::<Triples, Triples>,
            (3, _) => gains::<Triples, Pairs>,
            (2, 3) => gains::<Pairs, Triples>,
            (2, 2) => gains::<Pairs, Pairs>,
            (2, _) => gains::<Pairs, Singles>,
            (_, 2) => gains::<Singles, Pairs>,
            _ => gains::<Singles, Singles>,
        };
        let (payoffs, first) = (&self.payoffs(seat), self.strategy(spot.place, spot.in_ending)?);
        let (viewpoint, mut scratch) = (Viewpoint { tree: self.tree, seat, payoffs }, None);
        let ending = |place: Place, deck: &Deck, reach: &Pairs| {
            Ok(if !is_needed(place.ending) {
                Pairs::EMPTY
            } else if self.sketches.is_empty() {
                viewpoint
                    .walk(Pass::Respond(self.strategy(place, true)?))
                    .values(place, deck, reach)
            } else {
                self.sketch(place.ending)?.values(
                    viewpoint,
                    place,
                    deck,
                    reach,
                    scratch.get_or_insert_with(Scratch::default),
                )
            })
        };
        walk(viewpoint, Pass::Respond(first), ending, |walk| gains(walk, spot, &reach))
    }

    /// The chance of winning the match for `seat`, which plays its best under [`Pass::Respond`] and the strategy under
    /// [`Pass::Follow`].
    pub fn chance<'p>(
        &'p self,
        pass: fn(Strategy<'p>) -> Pass<'p>,
        seat: Seat,
        payoffs: &Payoffs,
    ) -> Result<f64> {
        let viewpoint = Viewpoint { tree: self.tree, seat, payoffs };
        let ending = |place: Place, deck: &Deck, reach: &Pairs| {
            Ok(viewpoint.walk(pass(self.strategy(place, true)?)).values(place, deck, reach))
        };
        walk(viewpoint, pass(Strategy::Stored(&self.opening.weights)), ending, |walk| {
            walk.chance(&self.deck)
        })
    }
}

/// Gives `read` a walk whose endings may fail.
fn walk<T>(
    viewpoint: Viewpoint<'_>,
    pass: Pass<'_>,
    mut ending: impl FnMut(Place, &Deck, &Pairs) -> Result<Pairs>,
    read: impl FnOnce(Walk<'_>) -> T,
) -> Result<T> {
    let mut failure = None;
    let mut endings = |place: Place, deck: &Deck, reach: &Pairs| {
        let values = failure
            .is_none()
            .then(|| ending(place, deck, reach).map_err(|error| failure = Some(error)));
        values.and_then(Result::ok).unwrap_or(Pairs::EMPTY)
    };
    let found = read(viewpoint.opening(pass, &mut endings));
    failure.map_or(Ok(found), Err)
}

#[cfg(test)]
mod tests {
    use manilha_core::{Game, Rng, Unheard};

    use super::*;
    use crate::solver::{Book, Variant};
    use crate::{Action, State};

    #[test]
    fn sketches_price_a_raise_nearly_as_solved_endings_do() {
        let (variant, score) = (Variant::MINEIRO, [6, 7]);
        let (book, game) = (Book::embedded(variant).unwrap(), variant.game());
        let plan = || book.plan(Subgame { variant, score, shoe: 0 }).unwrap();
        let plans = [plan(), Plan { sketches: Vec::new(), ..plan() }];
        let error = |seed| {
            let mut state = State::at_score(score, 0);
            game.deal(&mut state, Rng::new(seed), &mut Unheard);
            let lead = Action::Play(state.private[0].hand.cards()[1]);
            game.apply(&mut state, lead, &mut Unheard);
            // The raise is listed after the three cards.
            let [rough, fine] =
                plans.each_ref().map(|it| it.prices(game.view(&state, 1)).unwrap()[3]);
            (rough.chance - fine.chance).abs()
        };
        let mean = (0..20).map(error).sum::<f64>() / 20.0;
        assert!(0.0 < mean && mean < 0.002, "{mean}");
    }
}
