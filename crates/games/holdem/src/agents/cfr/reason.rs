//! Why `cfr` acted: each action's probability and value, and the ranges.

use manilha_core::figure::{Figure, Table};
use manilha_core::{Alternative, Explanation, Rng, Text, t};

use super::policy::Mix;
use super::reader::Reading;
use super::rollout::Rollout;
use super::spot::Ring;
use super::strategy::Strategy;
use crate::agents::briefing::{deed, describe_hand, pots_table, seat_label, size_note};
use crate::agents::portrait::{chart, describe};
use crate::agents::situation::Situation;
use crate::rules::{Action, Chips};

impl Reading {
    /// The big blinds that each action gains over folding, if the street was solved.
    pub(super) fn solved_values(&self, now: Situation<'_>) -> Option<Vec<f64>> {
        let chips = self.solved.as_ref()?.values(now.holding)?;
        Some(chips.iter().map(|chips| chips / now.table.setup().big_blind as f64).collect())
    }
}

pub(super) fn explain(
    strategy: &Strategy,
    now: Situation<'_>,
    reading: &Reading,
    chosen: Action,
    samples: usize,
    luck: Rng,
) -> Explanation {
    let (actions, shares) = (&reading.policy.actions, reading.policy.shares[now.holding.index()]);
    let mut alternatives: Vec<Alternative> = (actions.iter().zip(shares))
        .map(|(&action, share)| {
            let mut likely = Alternative::likely(action, share.into());
            likely.note = size_note(now, action);
            likely
        })
        .collect();
    let (rollout, mut notes) = (Rollout { strategy, now, reading }, Vec::new());
    if let Some(solved) = &reading.solved {
        let values = reading.solved_values(now).unwrap_or_default();
        for ((alternative, value), &action) in alternatives.iter_mut().zip(values).zip(actions) {
            alternative.value = Some(if action == Action::Fold { 0.0 } else { value });
        }
        let gap = Text::percent(solved.exploitability, 1);
        notes.push(t!("cfr-solved", gap, iterations = solved.iterations));
    } else {
        let (outcomes, mut margin) = (rollout.run(actions, samples, luck.fork(0)), 0.0_f64);
        for (place, alternative) in alternatives.iter_mut().enumerate() {
            let Some(value) = outcomes.mean(|gains| gains[place]) else { continue };
            (alternative.value, margin) =
                (Some(value.value), margin.max(value.ci95[1] - value.value));
        }
        let (deals, margin) = (Text::count(outcomes.deals()), Text::decimal(margin, 2));
        notes.push(t!("cfr-sampled", deals, margin));
        let mix = Mix::at(strategy, Ring::of(now.table.setup()), &reading.line, now.seat);
        notes.extend(mix.play.is_borrowed.then(|| t!("cfr-borrowed")));
    }
    let share = actions.iter().zip(shares).find(|(it, _)| **it == chosen).map_or(0.0, |it| it.1);
    let summary = t!(
        "cfr-summary",
        deed = deed(now, chosen),
        hand = describe_hand(now),
        pot = Text::decimal(now.in_blinds(now.pot()), 1),
        source = if reading.solved.is_some() { "solved" } else { "blueprint" },
        share = Text::percent(share.into(), 0)
    );
    let note = Text::join([t!("value-big-blinds-action")].into_iter().chain(notes), " ");
    let mut reason =
        Explanation::new(summary).with_alternatives(alternatives).with_figure(Figure::text(note));
    // Equity against players who have yet to speak, and will mostly fold, would mislead.
    if now.rivals().iter().all(|seat| now.has_acted(seat)) {
        reason.figures.extend(equity(now, &rollout.pots(4 * samples, luck.fork(1))));
    }
    with_ranges(reason, now, reading, chosen)
}

fn equity(now: Situation<'_>, pots: &[(Chips, f32)]) -> Option<Figure> {
    let price = match now.betting.to_call() {
        0 => Text::default(),
        _ => t!("where-pot-odds-ask", pot_odds = Text::percent(now.pot_odds(), 0)),
    };
    match *pots {
        [] => None,
        [(_, equity)] => {
            Some(Figure::text(t!("cfr-equity", equity = Text::percent(equity.into(), 0), price)))
        }
        _ => Some(pots_table(now, pots).into()),
    }
}

fn with_ranges(
    mut reason: Explanation,
    now: Situation<'_>,
    reading: &Reading,
    chosen: Action,
) -> Explanation {
    let (setup, board) = (now.table.setup(), now.table.board());
    let seats = || [now.seat].into_iter().chain(now.rivals().iter());
    let mut ranges = Table::new(t!("cfr-ranges"), [t!("cfr-player"), t!("range")]);
    for seat in seats() {
        ranges.row([seat_label(setup, seat).into(), describe(&reading.ranges[seat], board).into()]);
    }
    reason = reason.with_figure(ranges);
    // A chart says nothing of a rival who has not acted, and a crowd's would be too many.
    let acted = now.rivals().filter(|seat| now.has_acted(seat));
    if acted.len() == 1 {
        let charts =
            acted.iter().map(|seat| chart(&reading.ranges[seat], &seat_label(setup, seat)));
        reason.figures.extend(charts.map(Figure::from));
    }
    let mut own = reading.ranges[now.seat].clone();
    reading.policy.follow(&mut own, chosen);
    reason.with_figure(chart(&own, &t!("cfr-after-action", player = seat_label(setup, now.seat))))
}
