//! Where recorded games, such as the thesis's, were thrown away.

use std::collections::BTreeMap;
use std::path::Path;

use manilha_core::figure::{Figure, Table};
use manilha_core::lab::Lab;
use manilha_core::{Error, Result, files};

use crate::solution::oracle::Oracle;
use crate::solution::review::{Mistake, mistakes};
use crate::{Captures, Move, Position, Side};

const LARGEST_FILE: u64 = 16 << 20;

pub struct Log {
    line: usize,
    moves: Vec<(Position, Move)>,
    winner: Option<Side>,
}

pub fn read(path: &Path, lab: &dyn Lab) -> Result<Vec<Log>> {
    let warn = |flaw: &str| lab.warn(&format!("{}, {flaw}", path.display()));
    let logs = read_games(&files::read_text(path, LARGEST_FILE)?, warn);
    if logs.is_empty() {
        Err(Error::input(format!("{} holds no game", path.display())))
    } else {
        Ok(logs)
    }
}

/// A game is a line whose last column holds its moves from the usual start, with single captures.
/// Lines that are not legal games are reported and skipped, but for a heading.
pub fn read_games(text: &str, warn: impl Fn(&str)) -> Vec<Log> {
    let mut logs = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        // A spreadsheet may close each row with empty cells.
        let cells = text.rsplit(['\t', ',', ';']).map(|cell| cell.trim().trim_matches('"'));
        let mut filled = cells.filter(|cell| !cell.is_empty());
        match filled
            .next()
            .filter(|moves| !moves.eq_ignore_ascii_case("moves"))
            .map(|moves| replay(line, moves))
        {
            Some(Ok(log)) => logs.push(log),
            Some(Err(error)) => warn(&format!("line {line}: {error}")),
            None => {}
        }
    }
    logs
}

fn replay(line: usize, text: &str) -> Result<Log> {
    let (mut position, mut moves) = (Position::START, Vec::new());
    for (ply, word) in (1..).zip(text.split_whitespace()) {
        let played =
            Move::parse(word).filter(|played| position.moves(Captures::Single).contains(played));
        let played = played.ok_or_else(|| {
            Error::input(format!("move {ply} is not a legal move in '{position}'"))
        })?;
        moves.push((position, played));
        position = position.after(played);
    }
    if moves.is_empty() {
        Err(Error::input("its last column has no moves"))
    } else {
        Ok(Log { line, moves, winner: position.winner() })
    }
}

pub fn figures(oracle: &impl Oracle, logs: &[Log]) -> Result<Vec<Figure>> {
    let columns = [
        "Line",
        "Winner",
        "Plies",
        "Changes of winner",
        "Last loss of the dogs' win",
        "Dogs left",
        "Verdict",
    ];
    let mut table = Table::new("Games in which the dogs let their win go", columns);
    let (mut plies, mut dogs_left, mut won_anyway) = (Vec::new(), BTreeMap::<u32, u64>::new(), 0);
    for log in logs {
        let found = mistakes(oracle, &log.moves)?;
        let lost_the_win = |mistake: &&Mistake| mistake.before.winner() == Some(Side::Dogs);
        let Some(last) = found.iter().rfind(lost_the_win) else { continue };
        let dogs = last.position.dogs().count_ones();
        if log.winner == Some(Side::Dogs) {
            won_anyway += 1;
        } else {
            plies.push(last.step + 1);
            *dogs_left.entry(dogs).or_default() += 1;
        }
        table.row([
            (log.line as u64).into(),
            log.winner.map_or("nobody", Side::name).into(),
            (log.moves.len() as u64).into(),
            (found.len() as u64).into(),
            format!("ply {}", last.step + 1).into(),
            u64::from(dogs).into(),
            last.to_string().into(),
        ]);
    }
    plies.sort_unstable();
    let won = logs.iter().filter(|log| log.winner == Some(Side::Dogs)).count();
    let mut summary = format!(
        "The dogs won {won} of {} games, {won_anyway} of them after letting the win go at some point.",
        logs.len()
    );
    if let Some(median) = plies.get(plies.len() / 2) {
        let by_dogs: Vec<String> = dogs_left
            .iter()
            .rev()
            .map(|(dogs, games)| format!("{games} with {dogs} dogs left"))
            .collect();
        summary += &format!(
            " In {} they threw it away for good, at a median of ply {median}: {}.",
            plies.len(),
            by_dogs.join(", ")
        );
    }
    Ok(vec![Figure::text(summary), table.into()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_read_as_a_spreadsheet_saves_them() {
        let saved = "Winner;Moves;\r\n;;\r\ndogs;\"12>17 7>12\";\r\n";
        let logs = read_games(saved, |flaw| panic!("{flaw}"));
        assert_eq!((logs.len(), logs[0].line, logs[0].moves.len()), (1, 3, 2));
    }

    #[test]
    fn an_illegal_move_in_a_log_is_named() {
        assert_eq!(replay(2, "12>17 7>12 17>7").unwrap().moves[2].1.to_string(), "17x7");
        assert!(
            replay(2, "12>17 7>17")
                .err()
                .unwrap()
                .to_string()
                .starts_with("move 2 is not a legal move")
        );
    }
}
