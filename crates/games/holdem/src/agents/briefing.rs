//! The learners' explanations, in a poker player's terms.

use manilha_core::figure::{Cell, Figure, Table, Unit};
use manilha_core::{Alternative, Explanation, Seat, Text, t};

use super::search::Values;
use super::situation::{Situation, raise_share};
use super::starters::{ByStarter, percentile};
use crate::cards::{Holding, RANKS};
use crate::odds::{Hand, Range, Starter, ranking, strength};
use crate::rules::{Action, Chips, Setup};

/// What is believed of one opponent, and on what evidence.
pub(super) struct Read {
    pub seat: Seat,
    pub range: Text,
    /// Ours, against this opponent alone.
    pub equity: f32,
    pub hands: u64,
    /// Its decisions in spots like the one in which a raise of ours would put it.
    pub alike: u64,
    pub showdowns: u64,
}

/// How an explanation calls an opponent.
pub(super) fn seat_label(setup: &Setup, seat: Seat) -> Text {
    Text::seat(seat) + format!(" ({})", setup.position(seat).abbreviation())
}

pub(super) fn deed(now: Situation<'_>, chosen: Action) -> Text {
    let betting = now.betting;
    match chosen {
        Action::Fold => t!("folds"),
        Action::Check => t!("checks"),
        Action::Call => t!("calls-bb", blinds = Text::decimal(now.in_blinds(betting.to_call()), 1)),
        Action::Raise(total) if betting.price() == 0 => {
            t!("bets-bb", blinds = Text::decimal(now.in_blinds(total), 1))
        }
        Action::Raise(total) => t!("raises-bb", blinds = Text::decimal(now.in_blinds(total), 1)),
    }
}

pub(super) fn size_note(now: Situation<'_>, action: Action) -> Option<Text> {
    let (Action::Raise(total), betting) = (action, now.betting) else { return None };
    let reach = |seat: Seat| betting.bet(seat) + betting.stack(seat);
    Some(match total >= reach(now.seat) || now.rivals().iter().all(|seat| total >= reach(seat)) {
        true => t!("all"),
        false => t!("pot", share = Text::percent(raise_share(betting, total).into(), 0)),
    })
}

/// What decided, where the equity and the pot odds alone point the other way.
fn despite_the_odds(now: Situation<'_>, chosen: Action, equity: f32) -> Text {
    match (chosen, f64::from(equity) >= now.pot_odds()) {
        (Action::Fold, true) => t!("odds-betting-costs"),
        (Action::Call, false) => t!("odds-betting-gains"),
        (Action::Raise(_), false) => t!("odds-counts-on-folds"),
        _ => Text::default(),
    }
}

pub(super) fn brief(
    now: Situation<'_>,
    chosen: Action,
    values: &Values,
    equity: f32,
    reads: impl Iterator<Item = Read>,
) -> Explanation {
    let (betting, setup) = (now.betting, now.table.setup());
    let deed = deed(now, chosen);
    let price = match betting.to_call() {
        0 => Text::default(),
        _ => {
            t!("where-pot-odds-ask", pot_odds = Text::percent(now.pot_odds(), 0))
                + despite_the_odds(now, chosen, equity)
        }
    };
    let crowd = match now.rivals().len() {
        1 => Text::default(),
        rivals => t!("against-opponents", rivals),
    };
    let summary = t!(
        "equity-pot-bb",
        deed,
        hand = describe_hand(now),
        equity = Text::percent(equity.into(), 0),
        crowd,
        pot = Text::decimal(now.in_blinds(now.pot()), 1),
        price
    );
    let alternatives = values.iter().map(|&(action, value)| {
        let mut valued = Alternative::valued(action, f64::from(value) / setup.big_blind as f64);
        valued.note = size_note(now, action);
        valued
    });
    let columns =
        [t!("opponent"), t!("our-equity"), t!("hands-seen"), t!("spots-like"), t!("showdowns")];
    let mut evidence = Table::new(t!("evidence"), columns);
    let mut ranges = Table::new(t!("estimated-ranges"), [t!("opponent"), t!("range")]);
    for read in reads {
        let label = Cell::from(seat_label(setup, read.seat));
        let equity = Cell::number(read.equity.into(), Unit::Percent);
        evidence.row([
            label.clone(),
            equity,
            read.hands.into(),
            read.alike.into(),
            read.showdowns.into(),
        ]);
        ranges.row([label, read.range.into()]);
    }
    Explanation::new(summary)
        .with_alternatives(alternatives)
        .with_figure(Figure::text(t!("value-big-blinds-action")))
        .with_figure(ranges)
        .with_figure(evidence)
}

/// Each pot that a call plays for, with the equity in it.
pub(super) fn pots_table(now: Situation<'_>, pots: &[(Chips, f32)]) -> Table {
    let mut table = Table::new("", [t!("pots-after-call"), t!("pots-size"), t!("our-equity")]);
    for (number, &(chips, equity)) in pots.iter().enumerate() {
        table.row([
            t!("pots-name", number).into(),
            Cell::number(now.in_blinds(chips), Unit::Decimals(1)),
            Cell::number(equity.into(), Unit::Percent),
        ]);
    }
    table
}

pub(super) fn describe_hand(now: Situation<'_>) -> Text {
    let (board, starter) = (now.table.board(), Starter::of(now.holding));
    if board.is_empty() {
        let [high, low] = [starter.high_rank(), starter.low_rank()]
            .map(|rank| t!("rank", rank = char::from(RANKS[usize::from(rank)])));
        let kind = match (starter.is_pair(), starter.is_suited()) {
            (true, _) => "pair",
            (_, true) => "suited",
            _ => "offsuit",
        };
        let (share, starter) = (percentile(starter).into(), t!("starter", high, low, kind));
        return t!("best-starting-hands", starter, share = Text::percent(share, 1));
    }
    let made = (Hand::of(board) + now.holding).value().category();
    t!("strength", made, strength = Text::percent(strength(now.holding, board, Range::ALL), 0))
}

/// How wide a range is and its likeliest starters, given the weight of each starter's holdings.
pub(super) fn describe_starters(weights: &ByStarter) -> Text {
    let each = |starter: &Starter| weights[starter.index()] / starter.combinations() as f32;
    let fullest = ranking().iter().map(each).fold(f32::MIN_POSITIVE, f32::max);
    let width = weights.iter().sum::<f32>() / fullest / Holding::COUNT as f32;
    if width > 0.9 {
        return t!("any-two-cards");
    }
    let core: Vec<_> = ranking().iter().filter(|starter| each(starter) >= fullest / 2.0).collect();
    let names = |starters: &[&Starter]| {
        starters.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    let listed = match core.len() {
        0..=8 => names(&core),
        count => format!("{} … {}", names(&core[..4]), names(&core[count - 3..])),
    };
    t!("about-hands", share = Text::percent(width.max(0.01).into(), 0), listed)
}
