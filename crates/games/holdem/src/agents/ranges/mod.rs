//! An agent that keeps one weighted range for each opponent through the whole hand. It plays
//! `cfr`'s blueprint until what it has learnt of them promises more.

mod classes;
mod evidence;
mod model;
mod outlook;
mod spot;

use manilha_core::figure::Figure;
use manilha_core::{Agent, Decision, Fault, Seat, t};

use super::briefing::{Read, brief, pots_table, seat_label};
use super::cfr::Cfr;
use super::line::Line;
use super::past::{Learner, Watcher};
use super::portrait::{chart, describe};
use super::scenarios::{Prospects, SCENARIOS};
use super::search::{Search, Values, best};
use super::situation::{Situation, raise_or_shove};
use crate::Holdem;
use crate::cards::CardSet;
use crate::event::Event;
use crate::rules::{Action, Chips, MAX_SEATS, Position, Seats};
use classes::{CLASSES, classes};
use evidence::{Evidence, by_class, starters_left};
use model::{Model, Step};
use outlook::{Outlook, Shares, postflop_shares, preflop_shares};

/// The best of several uncertain values is too high, and the more so the more it stakes. So a raise
/// must beat the other actions by this share of its size.
const CAUTION: f32 = 0.02;
/// The same for a huge all-in, which stakes the stack on the least tested corner of a model.
const GREAT_CAUTION: f32 = 0.15;
/// It leaves the blueprint for a gain of one pot after this many hands, half a pot after twice as
/// many, and so on.
const HANDS_TO_TRUST: f32 = 5.0;

pub(super) struct Ranges {
    watcher: Watcher<Model>,
    cfr: Cfr,
}

impl Ranges {
    /// `models` are what it knows of the first seats.
    pub fn new(models: Vec<Model>) -> Ranges {
        Ranges { watcher: Watcher::new(models), cfr: Cfr::blueprint_alone() }
    }
}

fn raises(now: Situation<'_>) -> impl Iterator<Item = Action> {
    let sizes: &[f32] = if now.is_preflop() { &[0.5, 1.0] } else { &[0.33, 0.55, 0.8, 1.2, 2.0] };
    let sized = sizes.iter().map(move |&size| raise_or_shove(now.betting, size));
    sized.chain([now.betting.raise_near(Chips::MAX)])
}

/// The values, less what it doubts of them. `is_paid_off` says that the hand is good, and that
/// somebody has shown that they call too much.
fn doubted(now: Situation<'_>, values: &Values, is_paid_off: bool) -> Values {
    let betting = now.betting;
    let deepest = now.rivals().iter().map(|seat| betting.bet(seat) + betting.stack(seat)).max();
    let is_first_in = now.is_preflop()
        && betting.to_call() > 0
        && now.table.setup().position(now.seat) < Position::SmallBlind
        && now.table.setup().seats > 2
        && now.table.moves().iter().all(|played| played.action == Action::Fold);
    let doubt = |&(action, value): &(Action, f32)| match action {
        // The search prices a limp by raises behind it that real players make less freely.
        Action::Call if is_first_in => None,
        Action::Raise(total) => {
            let staked = total.min(deepest.unwrap_or(total)) - betting.price();
            let is_huge = staked > 3 * (betting.pot() + betting.to_call());
            let is_safe = now.in_blinds(staked) <= if is_paid_off { 250.0 } else { 25.0 };
            let caution = if is_huge && !is_safe { GREAT_CAUTION } else { CAUTION };
            Some((action, value - caution * staked as f32))
        }
        _ => Some((action, value)),
    };
    values.iter().filter_map(doubt).collect()
}

impl Agent<Holdem> for Ranges {
    fn act(&mut self, decision: &mut Decision<'_, Holdem>) -> Result<Action, Fault> {
        let now = Situation::of(decision);
        let (table, rivals, models) = (now.table, now.rivals(), &mut self.watcher.models);
        let (setup, board) = (table.setup(), table.board());
        let mut evidence = [Evidence::default(); MAX_SEATS];
        let line = Line::follow(table, |line, played| {
            let seat = played.seat();
            if rivals.contains(seat) {
                let step = Step::new(table, line, seat, played.action);
                evidence[seat].add(played.street, &models[seat].likelihood(&step));
            }
        });
        let range = |seat: Seat| evidence[seat].range(board, board.set() | now.holding.set());

        let mut held = [[0.0; CLASSES]; MAX_SEATS];
        let mut postflop: [Shares; MAX_SEATS];
        let (chances, shares) = if now.is_preflop() {
            let (left, (chances, shares)) =
                (starters_left(now.holding), preflop_shares(now.holding));
            rivals.iter().for_each(|seat| held[seat] = evidence[seat].starters_held(left));
            (*chances, [shares; MAX_SEATS])
        } else {
            let (prospects, classes) = (Prospects::new(now.holding, board), classes(board));
            postflop = [[[0.0; SCENARIOS]; CLASSES]; MAX_SEATS];
            for seat in rivals.iter() {
                let range = range(seat);
                held[seat] = by_class(&range, &classes);
                postflop[seat] = postflop_shares(&prospects, &range, &classes);
            }
            (prospects.chances, postflop.each_ref())
        };
        let positions = std::array::from_fn(|seat| setup.position(seat.min(setup.seats - 1)));
        let tempers = std::array::from_fn(|seat| models[seat].temper());
        let outlook =
            Outlook { models, setup, seat: now.seat, positions, tempers, chances, shares };
        let mut search = Search::new(now, line, outlook, held);
        let pots = search.pots_after_call();
        let won: f32 = pots.iter().map(|&(chips, equity)| chips as f32 * equity).sum();
        let equity = won / pots.iter().map(|&(chips, _)| chips).sum::<Chips>().max(1) as f32;
        let usual = self.cfr.choose(now, decision.rng);
        let values = search.values(raises(now).chain([usual]));
        let is_paid_off = equity > 0.6 && rivals.iter().any(|seat| tempers[seat].1 > 0.7);
        let doubted = doubted(now, &values, is_paid_off);
        let own = best(&doubted);
        let value = |of: &Values, action| of.iter().find(|it| it.0 == action).map(|it| it.1);
        let gain = value(&doubted, own).zip(value(&doubted, usual).or(value(&values, usual)));
        let gain = gain.map_or(0.0, |(own, usual)| own - usual);
        let hands = rivals.iter().map(|seat| search.forecast.models[seat].hands()).sum::<u64>();
        let hands = hands / rivals.len() as u64;
        let pot = (now.pot() + now.betting.to_call()) as f32;
        let action = if gain * hands as f32 > HANDS_TO_TRUST * pot { own } else { usual };
        decision.explain(|| {
            if action != own {
                let mut reason = self.cfr.explain(now, action).with_nodes(search.nodes);
                reason.figures.insert(0, Figure::text(t!("ranges-follows-cfr", hands)));
                return reason;
            }
            let street = now.betting.street() as usize;
            let reads = rivals.iter().map(|seat| {
                let equity = search.equity(Seats::NONE.with(seat));
                // Before the flop a range is named as players name it, our own cards aside.
                let range = if now.is_preflop() {
                    evidence[seat].range(board, CardSet::EMPTY)
                } else {
                    range(seat)
                };
                let (model, range) = (&search.forecast.models[seat], describe(&range, board));
                let (hands, alike, showdowns) =
                    (model.hands(), model.seen[street][1], model.showdowns);
                Read { seat, range, equity, hands, alike, showdowns }
            });
            let mut reason = brief(now, action, &values, equity, reads).with_nodes(search.nodes);
            reason.figures.extend((pots.len() > 1).then(|| pots_table(now, &pots).into()));
            match best(&values) {
                better if better == action => {}
                Action::Raise(_) => reason.figures.push(Figure::text(t!("larger-stake-gains-too"))),
                _ => reason.figures.push(Figure::text(t!("ranges-does-not-limp"))),
            }
            if action != usual {
                reason.figures.push(Figure::text(t!("ranges-leaves-cfr", hands)));
            }
            match rivals.iter().next().filter(|_| rivals.len() == 1) {
                Some(seat) => reason.with_figure(chart(&range(seat), &seat_label(setup, seat))),
                None => reason,
            }
        });
        Ok(action)
    }

    fn start(&mut self, seat: Seat) {
        self.watcher.seat = seat;
    }

    fn listens(&self) -> bool {
        true
    }

    fn observe(&mut self, event: &Event) {
        self.watcher.observe(event);
    }
}
