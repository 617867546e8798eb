//! What `ranges` expects: how each range answers a bet, and what our hand is worth against it.

use std::sync::LazyLock;

use manilha_core::Seat;

use super::classes::{ByClass, CLASSES, Classes, starter_class};
use super::model::Model;
use super::spot::Spot;
use crate::agents::line::Line;
use crate::agents::scenarios::{Prospects, SCENARIOS, Scenarios, expected};
use crate::agents::search::{Forecast, has_position};
use crate::agents::starters::Matchups;
use crate::cards::Holding;
use crate::odds::{Range, Starter};
use crate::rules::{MAX_SEATS, Position, Seats, Setup};

/// Our share of a showdown against each class, in each scenario.
pub(super) type Shares = [Scenarios; CLASSES];

/// With cards to come, a class is stood for by this many holdings, and by its share of `MORE_SAMPLES`.
const SAMPLES: f32 = 3.0;
const MORE_SAMPLES: f32 = 60.0;

/// What is still likely to be bet after each street, in pots.
const POTS_TO_COME: [f32; 4] = [1.6, 1.3, 0.7, 0.0];
/// The scenarios know the river, but after each street a hand may be bet out of the pot before it.
const BET_OUT: [f32; 4] = [0.7, 0.4, 0.0, 0.0];
/// The folds that a usual bluff needs, and the part of any more that later bluffs will collect.
const BLUFF_BREAKS_EVEN: f32 = 0.42;
const BLUFFS_TAKEN: f32 = 0.4;
/// What acting last adds to a middling hand's share of the pot, four times over.
const POSITION: f32 = 0.1;

/// The chance of each scenario, and our shares, before the flop.
pub(super) fn preflop_shares(holding: Holding) -> &'static (Scenarios, Shares) {
    static ALL: LazyLock<Vec<(Scenarios, Shares)>> = LazyLock::new(|| {
        let members: [Vec<Starter>; CLASSES] = std::array::from_fn(|class| {
            Starter::all().filter(|&each| starter_class(each) == class).collect()
        });
        let of = |mine: &Matchups| {
            (mine.chances(), members.each_ref().map(|members| mine.against(members)))
        };
        Starter::all().map(Matchups::of).map(of).collect()
    });
    &ALL[Starter::of(holding).index()]
}

/// Our shares against `range` after the flop.
pub(super) fn postflop_shares(prospects: &Prospects, range: &Range, classes: &Classes) -> Shares {
    let mut totals = [0.0; CLASSES];
    classes
        .iter()
        .zip(&range.weights)
        .for_each(|(&class, weight)| totals[usize::from(class)] += weight);
    let (mut won, mut met) = ([[0.0; SCENARIOS]; CLASSES], [[0.0; SCENARIOS]; CLASSES]);
    let all: f32 = totals.iter().sum();
    let samples: ByClass = totals.map(|total| (SAMPLES + MORE_SAMPLES * total / all).round());
    // Systematic sampling: a holding is taken each time that its class's weight passes a mark.
    let mut passed = [0.5_f32; CLASSES];
    for ((&theirs, &weight), &class) in Holding::ALL.iter().zip(&range.weights).zip(classes) {
        let class = usize::from(class);
        if weight <= 0.0 {
            continue;
        }
        let mut copies = weight / totals[class];
        if prospects.run_outs.len() > 1 {
            passed[class] += samples[class] * copies;
            copies = f32::from(passed[class] as u8);
            passed[class] -= copies;
        }
        if copies == 0.0 {
            continue;
        }
        for run_out in &prospects.run_outs {
            if let Some(share) = run_out.share_against(theirs) {
                won[class][run_out.scenario] += copies * share;
                met[class][run_out.scenario] += copies;
            }
        }
    }
    std::array::from_fn(|class| {
        std::array::from_fn(|scenario| match met[class][scenario] > 0.0 {
            true => won[class][scenario] / met[class][scenario],
            false => prospects.strengths[scenario],
        })
    })
}

pub(super) struct Outlook<'a> {
    pub models: &'a mut [Model],
    pub setup: &'a Setup,
    pub seat: Seat,
    pub positions: [Position; MAX_SEATS],
    /// Each seat's [`Model::temper`].
    pub tempers: [(f32, f32); MAX_SEATS],
    pub chances: Scenarios,
    pub shares: [&'a Shares; MAX_SEATS],
}

impl Outlook<'_> {
    #[inline]
    fn against_all(&self, rivals: Seats, held: &[ByClass]) -> Scenarios {
        let mut against_all = [1.0; SCENARIOS];
        for seat in rivals.iter() {
            let mut against_one = [0.0; SCENARIOS];
            for (weight, shares) in held[seat].iter().zip(self.shares[seat]) {
                against_one = std::array::from_fn(|scenario| {
                    against_one[scenario] + weight * shares[scenario]
                });
            }
            against_all =
                std::array::from_fn(|scenario| against_all[scenario] * against_one[scenario]);
        }
        against_all
    }
}

/// The weights of `held` that take an option, scaled to add up to one, and what they added up to.
#[inline]
fn narrowed(held: &ByClass, chances: &ByClass) -> (f32, ByClass) {
    let weights: ByClass = std::array::from_fn(|class| held[class] * chances[class]);
    // Four running sums, which the compiler keeps in one vector.
    let sums = weights
        .chunks_exact(4)
        .fold([0.0; 4], |sums, four| std::array::from_fn(|lane| sums[lane] + four[lane]));
    let total: f32 = sums.iter().sum();
    let scale = 1.0 / total.max(f32::MIN_POSITIVE);
    (total, std::array::from_fn(|class| weights[class] * scale))
}

impl Forecast for Outlook<'_> {
    type Belief = ByClass;

    const TO_SHOWDOWN: bool = false;
    const SIDE_POTS: bool = true;

    fn responses(
        &mut self,
        line: &Line,
        seat: Seat,
        held: &ByClass,
        may_raise: bool,
    ) -> [(f32, ByClass); 3] {
        let spot = Spot::of(line, seat, self.positions[seat], self.setup.big_blind as f32);
        let [_, calls, raises] = self.models[seat].responses(spot);
        let (called, raised) = match may_raise {
            true => (narrowed(held, calls), narrowed(held, raises)),
            false => (
                narrowed(held, &std::array::from_fn(|class| calls[class] + raises[class])),
                (0.0, *held),
            ),
        };
        [(1.0 - called.0 - raised.0, *held), called, raised]
    }

    fn raise_size(&self, line: &Line, seat: Seat) -> f32 {
        if seat == self.seat { 0.8 } else { self.models[seat].raise_size(line.betting.street()) }
    }

    fn equity(&mut self, _: &Line, rivals: Seats, held: &[ByClass]) -> f32 {
        expected(&self.chances, &self.against_all(rivals, held))
    }

    /// Equity, and an estimate of what the later streets' betting adds to it or takes from it.
    fn worth(&mut self, line: &Line, rivals: Seats, held: &[ByClass]) -> f32 {
        let (betting, shares) = (&line.betting, self.against_all(rivals, held));
        let equity = expected(&self.chances, &shares);
        if betting.is_closed() {
            return equity;
        }
        let (mut bets, mut goes_on, mut all_fold, mut deepest) = (0.0_f32, 0.0_f32, 1.0_f32, 0);
        for seat in rivals.iter() {
            let temper = self.tempers[seat];
            (bets, goes_on) = (bets.max(temper.0), goes_on.max(temper.1));
            all_fold *= 1.0 - temper.1;
            deepest = deepest.max(betting.stack(seat));
        }
        let street = betting.street() as usize;
        let behind = deepest.min(betting.stack(self.seat)) as f32 / betting.pot() as f32;
        // Those who pay off more are made to pay more.
        let to_come = behind.min(POTS_TO_COME[street] * (0.5 + goes_on));
        let later = shares.map(|share| {
            // A value bet is called by the best `goes_on` of a range; a middling hand pays or folds.
            let value_bets = (2.0 * share - 2.0 + goes_on).max(0.0);
            to_come * (value_bets - bets * share * (1.0 - share))
        });
        let room = behind.min(1.0);
        let bluffs = BLUFFS_TAKEN * (1.0 - equity) * (all_fold - BLUFF_BREAKS_EVEN).max(0.0);
        let bet_out = BET_OUT[street] * bets;
        let position =
            if has_position(self.setup, self.seat, rivals) { POSITION } else { -POSITION };
        let adjustment = bluffs + (position - bet_out) * equity * (1.0 - equity);
        (equity + expected(&self.chances, &later) + room * adjustment).max(0.0)
    }
}
