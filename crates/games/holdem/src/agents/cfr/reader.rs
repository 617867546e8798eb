//! Follows a hand from its start, and finds everyone's range and the play at the present decision.
//!
//! The result depends only on what is public, so the play of every holding is known at once.

use std::sync::Arc;

use manilha_core::Seat;

use super::buckets::with_buckets;
use super::policy::{Actions, Mix, Policy, Shares};
use super::resolve::{Bet, Duel, Plan, Solved};
use super::spot::Ring;
use super::strategy::Strategy;
use crate::agents::line::Line;
use crate::cards::{Board, Holding};
use crate::odds::Range;
use crate::rules::{Action, Setup, Street, TableState};

/// Enough for one hand's solves, and those of a few bets that somebody only weighs.
const KEPT_PLANS: usize = 10;

pub(in crate::agents) struct Reader {
    pub(super) strategy: Arc<Strategy>,
    solves: bool,
    /// The last used comes last.
    plans: Vec<(Problem, Option<Plan>)>,
}

/// All that a plan depends on.
#[derive(Clone, PartialEq)]
struct Problem {
    setup: Setup,
    board: Board,
    actions: Vec<Action>,
    bet: Option<Bet>,
    seat: Seat,
    has_strayed: bool,
}

pub(in crate::agents) struct Reading {
    pub policy: Policy,
    /// By seat, for those still in the hand.
    pub(super) ranges: Vec<Range>,
    pub(super) line: Line,
    pub(super) solved: Option<Arc<Solved>>,
}

/// A reading under way.
struct Progress<'a> {
    table: &'a TableState,
    seat: Seat,
    /// Whether `cfr` would not have played the seat's holding this way. Its range is then inferred too.
    has_strayed: bool,
    ranges: Vec<Range>,
    line: Line,
    board: Board,
    duel: Option<Duel>,
    /// The street's actions, as its tree has them.
    past: Vec<Action>,
    /// The plan in force.
    problem: Option<Problem>,
}

impl Progress<'_> {
    fn open(&mut self, street: Street, solves: bool) {
        self.line.reach(street);
        self.board = self.table.board().first(street.board_cards());
        self.duel = Duel::of(self.table.setup(), &self.line.betting).filter(|_| solves);
        (self.past, self.problem) = (Vec::new(), None);
        for seat in self.table.betting().in_hand().iter() {
            let weights = self.ranges[seat].weights.iter_mut().zip(Holding::ALL);
            weights
                .filter(|(_, it)| it.set().overlaps(self.board.set()))
                .for_each(|it| *it.0 = 0.0);
        }
    }
}

impl Reader {
    pub fn new(strategy: Arc<Strategy>, solves: bool) -> Reader {
        Reader { strategy, solves, plans: Vec::new() }
    }

    /// Whether this street began heads-up, with chips behind, after the flop.
    pub(super) fn solves(&self, table: &TableState) -> bool {
        let (betting, street) = (table.betting(), table.betting().street());
        self.solves
            && street >= Street::Turn
            && betting.in_hand().len() == 2
            && table.moves_in(street).all(|played| played.action != Action::Fold)
    }

    /// The blueprint's play of one holding, which needs no ranges.
    pub(super) fn blueprint(
        &self,
        table: &TableState,
        seat: Seat,
        holding: Holding,
    ) -> (Actions, Shares) {
        let line = Line::follow(table, |_, _| {});
        let mix = Mix::at(&self.strategy, Ring::of(table.setup()), &line, seat);
        let shares = mix.shares(with_buckets(table.board(), |buckets| buckets[holding.index()]));
        (mix.actions, shares)
    }

    /// The decision of `seat`, which is to act, where it has played as `cfr` does.
    pub fn read(&mut self, table: &TableState, seat: Seat) -> Reading {
        self.follow(table, seat, false, None)
    }

    /// The same for a player who may have played otherwise. `weighed` joins the tree of a solve.
    pub(super) fn read_for(
        &mut self,
        table: &TableState,
        seat: Seat,
        holding: Holding,
        weighed: Option<Action>,
    ) -> Reading {
        // The blueprint alone often tells that the player has strayed, which saves a solve.
        let ring = Ring::of(table.setup());
        let mut strayed = false;
        Line::follow(table, |line, played| {
            if played.seat() == seat && played.street < Street::Turn {
                let (mix, board) = (Mix::at(&self.strategy, ring, line, seat), table.board());
                let board = board.first(played.street.board_cards());
                let shares = mix.shares(with_buckets(&board, |all| all[holding.index()]));
                let mut taken = mix.actions.iter().zip(shares);
                strayed |= !taken.any(|(&action, share)| action == played.action && share > 0.0);
            }
        });
        let faithful = (!strayed).then(|| self.follow(table, seat, false, weighed));
        let faithful = faithful.filter(|it| it.ranges[seat].weights[holding.index()] > 0.0);
        faithful.unwrap_or_else(|| self.follow(table, seat, true, weighed))
    }

    fn follow(
        &mut self,
        table: &TableState,
        seat: Seat,
        has_strayed: bool,
        weighed: Option<Action>,
    ) -> Reading {
        let setup = table.setup();
        self.plans.retain(|(it, _)| it.setup == *setup && table.board().starts_with(&it.board));
        let mut now = Progress {
            table,
            seat,
            has_strayed,
            ranges: vec![Range::ALL.clone(); setup.seats],
            line: Line::new(setup),
            board: Board::default(),
            duel: None,
            past: Vec::new(),
            problem: None,
        };
        for (index, played) in table.moves().iter().enumerate() {
            if played.street > now.line.betting.street() {
                now.open(played.street, self.solves);
            }
            if table.betting().in_hand().contains(played.seat()) {
                let (policy, _) = self.policy(&mut now, index, played.seat(), Some(played.action));
                let capped = now.duel.map_or(played.action, |duel| duel.capped(played.action));
                let range = &mut now.ranges[played.seat()];
                match played.seat() == seat && !has_strayed {
                    true => policy.follow(range, played.action),
                    false => policy.infer(range, &now.line.betting, capped),
                }
                now.past.push(capped);
            }
            now.line.act(played.action);
        }
        if table.betting().street() > now.line.betting.street() {
            now.open(table.betting().street(), self.solves);
        }
        let (policy, solved) = self.policy(&mut now, table.moves().len(), seat, weighed);
        Reading { policy, ranges: now.ranges, line: now.line, solved }
    }

    /// The play of `actor` after `moves` moves, in a tree that has `next`.
    fn policy(
        &mut self,
        now: &mut Progress<'_>,
        moves: usize,
        actor: Seat,
        next: Option<Action>,
    ) -> (Policy, Option<Arc<Solved>>) {
        if let Some(solved) = now.duel.and_then(|duel| self.solved(now, &duel, moves, next)) {
            return (solved.policy.clone(), Some(solved));
        }
        now.duel = None;
        let mix = Mix::at(&self.strategy, Ring::of(now.table.setup()), &now.line, actor);
        (with_buckets(&now.board, |buckets| mix.policy(buckets)), None)
    }

    fn solved(
        &mut self,
        now: &mut Progress<'_>,
        duel: &Duel,
        moves: usize,
        next: Option<Action>,
    ) -> Option<Arc<Solved>> {
        let betting = now.line.betting;
        let next = next.filter(|it| matches!(it, Action::Raise(_))).map(|it| duel.capped(it));
        let faced = next.filter(|_| betting.turn() != Some(now.seat)).map(Bet::Faced);
        if let Some((problem, Some(plan))) = self.plans.last_mut()
            && faced.is_none()
            && now.problem.as_ref() == Some(problem)
            && let Some(solved) = plan.at(&now.past, next, &betting)
        {
            return Some(solved);
        }
        let problem = Problem {
            setup: *now.table.setup(),
            board: now.board,
            actions: now.table.moves()[..moves].iter().map(|played| played.action).collect(),
            bet: faced.or(next.filter(|&it| !duel.expects(&betting, it)).map(Bet::Weighed)),
            seat: now.seat,
            has_strayed: now.has_strayed,
        };
        let plan = match self.plans.iter().position(|(known, _)| *known == problem) {
            Some(place) => self.plans.remove(place).1,
            None => {
                let ranges = duel.seats.map(|seat| &now.ranges[seat]);
                Plan::solve(duel, now.board, ranges, &now.past, problem.bet)
            }
        };
        if self.plans.len() >= KEPT_PLANS {
            self.plans.remove(0);
        }
        now.problem = Some(problem.clone());
        self.plans.push((problem, plan));
        self.plans.last_mut()?.1.as_mut()?.at(&now.past, next, &betting)
    }
}
