//! A range as a player reads it: in words, and on the square of starting hands.

use manilha_core::figure::{Grid, Unit};
use manilha_core::{Text, ToText, t};

use super::briefing::describe_starters;
use super::starters::ByStarter;
use crate::cards::{Board, CardSet, RANKS};
use crate::odds::{Category, Hand, Range, Starter};

/// The share of `range` in each starter.
fn by_starter(range: &Range) -> ByStarter {
    let (mut shares, all) = ([0.0; Starter::COUNT], range.combinations() as f32);
    range
        .without(CardSet::EMPTY)
        .for_each(|(holding, weight)| shares[Starter::of(holding).index()] += weight / all);
    shares
}

pub(super) fn describe(range: &Range, board: &Board) -> Text {
    if board.is_empty() {
        return describe_starters(&by_starter(range));
    }
    let mut made = Category::ALL.map(|category| (category, 0.0));
    let all = range.combinations();
    for (holding, weight) in range.without(board.set()) {
        made[(Hand::of(board) + holding).value().category() as usize].1 +=
            100.0 * f64::from(weight) / all;
    }
    let common = made.iter().rev().filter(|(_, percent)| *percent >= 2.0);
    let shares = common.map(|(category, percent)| category.to_text() + format!(" {percent:.0}%"));
    Text::join(shares, ", ")
}

/// The usual square of starting hands, suited ones above the diagonal.
pub(super) fn chart(range: &Range, label: &Text) -> Grid {
    let shares = by_starter(range);
    let ranks: Vec<String> = RANKS.iter().rev().map(|&rank| char::from(rank).to_string()).collect();
    let mut values = vec![vec![None; 13]; 13];
    let mut labels = vec![vec![Text::default(); 13]; 13];
    for starter in Starter::all() {
        let [high, low] =
            [starter.high_rank(), starter.low_rank()].map(|rank| 12 - usize::from(rank));
        let (row, column) = if starter.is_suited() { (high, low) } else { (low, high) };
        values[row][column] = Some(shares[starter.index()].into()).filter(|&share| share >= 0.0005);
        labels[row][column] = starter.to_string().into();
    }
    Grid {
        title: t!("range-stronger-colour-likelier", label),
        unit: Unit::Percent,
        rows: ranks.iter().map(|rank| format!("{rank}x")).map(Into::into).collect(),
        columns: ranks.iter().map(Into::into).collect(),
        values,
        labels,
        ..Grid::default()
    }
}
