//! How a holding may end. Run-outs are grouped into a few scenarios by its strength on the river,
//! which tells a draw from a middling hand of the same equity.

use arrayvec::ArrayVec;

use crate::cards::{Board, Card, CardSet, Holding};
use crate::odds::{Hand, Range, Value, strength};

pub(super) const SCENARIOS: usize = 8;

/// A number for each scenario, from the weakest.
pub(super) type Scenarios = [f32; SCENARIOS];

pub(super) fn scenario_of(strength: f32) -> usize {
    [0.3, 0.5, 0.65, 0.78, 0.87, 0.93, 0.975].iter().filter(|&&edge| strength >= edge).count()
}

/// The mean over the scenarios.
pub(super) fn expected(chances: &Scenarios, values: &Scenarios) -> f32 {
    chances.iter().zip(values).map(|(chance, value)| chance * value).sum()
}

/// One way to complete the board.
pub(super) struct RunOut {
    board: Hand,
    cards: CardSet,
    mine: Value,
    pub scenario: usize,
}

impl RunOut {
    /// Our share of the pot against `theirs`, unless it holds one of these cards.
    #[inline(always)]
    pub fn share_against(&self, theirs: Holding) -> Option<f32> {
        (!theirs.set().overlaps(self.cards)).then(|| {
            let theirs = (self.board + theirs).value();
            0.5 * f32::from(u8::from(self.mine > theirs) + u8::from(self.mine >= theirs))
        })
    }
}

/// A holding's prospects on a flop, a turn or a river.
pub(super) struct Prospects {
    pub run_outs: ArrayVec<RunOut, 47>,
    pub chances: Scenarios,
    /// The mean strength on the river in each scenario.
    pub strengths: Scenarios,
}

/// Before the river, strength is measured against every so many holdings. It is odd, so that the
/// suits are sampled evenly.
const STRIDE: usize = 11;

impl Prospects {
    pub fn new(holding: Holding, board: &Board) -> Prospects {
        let (common, seen) = (Hand::of(board), board.set() | holding.set());
        let deck: ArrayVec<Card, 47> = (CardSet::DECK - seen).iter().collect();
        let none = [0.0; SCENARIOS];
        let mut prospects = Prospects { run_outs: ArrayVec::new(), chances: none, strengths: none };
        let count = if board.len() == 5 { 1 } else { deck.len() };
        for place in 0..count {
            // On a flop each card comes once as the turn and once as the river.
            let cards: CardSet = match board.len() {
                3 => CardSet::from(deck[place]) | deck[river_place(place)].into(),
                4 => deck[place].into(),
                _ => CardSet::EMPTY,
            };
            let full = cards.iter().fold(common, |hand, card| hand + card);
            let mut run_out =
                RunOut { board: full, cards, mine: (full + holding).value(), scenario: 0 };
            let strength = if cards.is_empty() {
                strength(holding, board, Range::ALL) as f32
            } else {
                // Each run-out starts its sample elsewhere, so that their errors cancel.
                let sample = Holding::ALL[place % STRIDE..].iter().step_by(STRIDE);
                let possible = sample.filter(|theirs| !theirs.set().overlaps(seen));
                let shares = possible.filter_map(|&theirs| run_out.share_against(theirs));
                let (won, met) =
                    shares.fold((0.0, 0.0), |(won, met), share| (won + share, met + 1.0));
                won / met
            };
            run_out.scenario = scenario_of(strength);
            prospects.chances[run_out.scenario] += 1.0;
            prospects.strengths[run_out.scenario] += strength;
            prospects.run_outs.push(run_out);
        }
        for (strength, chance) in prospects.strengths.iter_mut().zip(&mut prospects.chances) {
            *strength /= chance.max(1.0);
            *chance /= count as f32;
        }
        prospects
    }
}

/// A scrambled cycle through the 47 places: each follows exactly one other.
fn river_place(turn_place: usize) -> usize {
    // The powers of 5 run through every place but 0, which is spliced in after 1.
    match turn_place {
        1 => 0,
        0 => 5,
        _ => turn_place * 5 % 47,
    }
}
