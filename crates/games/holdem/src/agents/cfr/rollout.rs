//! What actions are worth where nothing is solved: the hand is dealt from the ranges many times,
//! and everyone plays on by the blueprint.

use std::sync::OnceLock;

use manilha_core::stats::{Estimate, Sample};
use manilha_core::{Rng, Seat};

use super::buckets::{Buckets, by_street};
use super::policy::{Mix, draw};
use super::reader::Reading;
use super::spot::Ring;
use super::strategy::Strategy;
use crate::agents::line::Line;
use crate::agents::situation::{Situation, contested};
use crate::cards::{Board, Card, CardSet, Holding};
use crate::odds::{Hand, Value};
use crate::rules::{Action, Chips, MAX_SEATS, pots};

/// A board's buckets cost as much as this many deals on it.
const DEALS_A_BOARD: usize = 16;
/// Before the flop any board will do, so these many are dealt once and serve every decision.
const SHARED_BOARDS: usize = 2048;

struct RunOut {
    board: Board,
    buckets: [Buckets; 4],
}

impl RunOut {
    fn new(mut board: Board, seen: CardSet, luck: &mut Rng) -> RunOut {
        let mut deck: Vec<Card> = (CardSet::DECK - seen).iter().collect();
        board.extend(luck.draw(&mut deck, 5 - board.len()));
        RunOut { board, buckets: by_street(&board) }
    }

    fn shared(number: usize) -> &'static RunOut {
        static ALL: [OnceLock<Box<RunOut>>; SHARED_BOARDS] = [const { OnceLock::new() }; _];
        ALL[number].get_or_init(|| {
            let mut luck = Rng::named(0, "holdem-boards").fork(number as u64);
            Box::new(RunOut::new(Board::default(), CardSet::EMPTY, &mut luck))
        })
    }
}

/// For each board, the big blinds that each action gained over folding, and the deals on it.
pub(super) struct Outcomes(Vec<(Vec<f64>, f64)>);

impl Outcomes {
    /// The mean of something that is linear in the actions' gains, if any deal was possible.
    pub fn mean(&self, of: impl Fn(&[f64]) -> f64) -> Option<Estimate> {
        let mut sample = Sample::default();
        self.0.iter().for_each(|(gains, deals)| sample.add(of(gains), *deals));
        (self.0.len() > 1).then(|| sample.mean())
    }

    pub fn deals(&self) -> u64 {
        self.0.iter().map(|&(_, deals)| deals as u64).sum()
    }
}

pub(super) struct Rollout<'a> {
    pub strategy: &'a Strategy,
    pub now: Situation<'a>,
    pub reading: &'a Reading,
}

impl Rollout<'_> {
    /// For each rival who has acted, the running total of its range's weights.
    fn urns(&self) -> Vec<(Seat, Vec<f32>)> {
        let Rollout { now, reading, .. } = *self;
        let running = |total: &mut f32, (weight, holding): (&f32, &Holding)| {
            *total += if holding.set().overlaps(now.holding.set()) { 0.0 } else { *weight };
            Some(*total)
        };
        let urn =
            |seat: Seat| reading.ranges[seat].weights.iter().zip(Holding::ALL).scan(0.0, running);
        let acted = now.rivals().filter(|seat| now.has_acted(seat));
        acted.iter().map(|seat| (seat, urn(seat).collect())).collect()
    }

    /// Each pot that a call plays for, with the equity in it. There are none if no deal was possible.
    pub fn pots(&self, deals: usize, mut luck: Rng) -> Vec<(Chips, f32)> {
        let (now, urns, mut called) = (self.now, self.urns(), *self.now.betting);
        called.act(called.check_or_call());
        let (pots, own) = (contested(now.table.setup(), &called, now.seat), now.holding.set());
        let mut deck: Vec<Card> = (CardSet::DECK - now.table.board().set() - own).iter().collect();
        let (mut won, mut count) = ([0.0; MAX_SEATS], 0.0);
        for _ in 0..deals {
            let mut board = *now.table.board();
            board.extend(luck.draw(&mut deck, 5 - board.len()));
            let Some(holdings) = self.deal(&urns, board.set() | own, &mut luck) else { continue };
            let value = |seat: Seat| (Hand::of(&board) + holdings[seat]).value();
            let mine = value(now.seat);
            for (won, (_, rivals)) in won.iter_mut().zip(&pots) {
                let ties = rivals.filter(|rival| value(rival) == mine).len();
                *won +=
                    f32::from(rivals.iter().all(|rival| value(rival) <= mine)) / (1 + ties) as f32;
            }
            count += 1.0;
        }
        let equities = pots.iter().zip(won).map(|(&(chips, _), won)| (chips, won / count));
        equities.filter(|_| count > 0.0).collect()
    }

    /// Every action meets the same deals and the same draws. About `deals` are tried.
    pub fn run(&self, actions: &[Action], deals: usize, mut luck: Rng) -> Outcomes {
        let (board, own, urns) = (*self.now.table.board(), self.now.holding.set(), self.urns());
        let boards =
            if board.is_empty() { deals.min(SHARED_BOARDS) } else { deals / DEALS_A_BOARD };
        // More ranges clash more often.
        let tries = (deals as f32 * libm::powf(1.3, urns.len() as f32 - 1.0)) as usize;
        let mut outcomes = Vec::new();
        for number in 0..boards.max(2) {
            let dealt =
                (!board.is_empty()).then(|| RunOut::new(board, board.set() | own, &mut luck));
            let run_out = dealt.as_ref().unwrap_or_else(|| RunOut::shared(number));
            if run_out.board.set().overlaps(own) {
                continue;
            }
            let (mut gains, mut count) = (vec![0.0; actions.len()], 0.0);
            for _ in 0..tries.div_ceil(boards.max(2)) {
                let Some(holdings) = self.deal(&urns, run_out.board.set() | own, &mut luck) else {
                    continue;
                };
                let draws = Rng::new(luck.next_u64());
                for (gain, &action) in gains.iter_mut().zip(actions) {
                    *gain += self.play(action, run_out, &holdings, &draws);
                }
                count += 1.0;
            }
            outcomes.extend((count > 0.0).then_some((gains, count)));
        }
        Outcomes(outcomes)
    }

    /// A clash gives up the deal, since drawing again would favour some boards. Only a player who
    /// has not acted, and so may hold anything, can draw again.
    fn deal(
        &self,
        urns: &[(Seat, Vec<f32>)],
        mut seen: CardSet,
        luck: &mut Rng,
    ) -> Option<[Holding; MAX_SEATS]> {
        let (mut holdings, mut left) = ([self.now.holding; MAX_SEATS], self.now.rivals());
        for (seat, totals) in urns {
            let drawn = luck.unit() as f32 * totals[Holding::COUNT - 1];
            let holding = *Holding::ALL.get(totals.partition_point(|&total| total <= drawn))?;
            if holding.set().overlaps(seen) {
                return None;
            }
            (holdings[*seat], seen, left) = (holding, seen | holding.set(), left.without(*seat));
        }
        for seat in left.iter() {
            let mut any = std::iter::repeat_with(|| luck.pick(Holding::ALL));
            holdings[seat] = any.find(|holding| !holding.set().overlaps(seen))?;
            seen = seen | holdings[seat].set();
        }
        Some(holdings)
    }

    fn play(&self, first: Action, run_out: &RunOut, holdings: &[Holding], draws: &Rng) -> f64 {
        let (own, setup) = (self.now.seat, self.now.table.setup());
        let (ring, mut line): (_, Line) = (Ring::of(setup), self.reading.line);
        line.advance(first);
        while let Some(seat) = line.betting.turn().filter(|_| line.betting.in_hand().contains(own))
        {
            let (mix, street) =
                (Mix::at(self.strategy, ring, &line, seat), line.betting.street() as usize);
            let shares = mix.shares(run_out.buckets[street][holdings[seat].index()]);
            let stage = (line.betting.raises() * 4 + street) * MAX_SEATS + seat;
            line.advance(mix.actions[draw(&shares, draws.fork(stage as u64).unit())]);
        }
        let mut gain = (line.betting.stack(own) - self.now.betting.stack(own)) as f64;
        if line.betting.in_hand().contains(own) {
            let (board, mut values) = (Hand::of(&run_out.board), [Value::NOTHING; MAX_SEATS]);
            line.betting
                .in_hand()
                .iter()
                .for_each(|it| values[it] = (board + holdings[it]).value());
            for pot in &pots(setup, &line.betting) {
                let winners = pot.winners(&values);
                gain += f64::from(winners.contains(own)) * pot.chips as f64 / winners.len() as f64;
            }
        }
        gain / setup.big_blind as f64
    }
}
