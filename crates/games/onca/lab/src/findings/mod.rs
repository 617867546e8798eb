//! The solution's part of `manilha study onca`.

mod accuracy;
mod best_line;
mod exam;
mod learning;
pub mod logs;

use manilha_core::figure::{Figure, Page};
use manilha_core::{Error, Result, t};
use manilha_lab::{Lab, StudyRun};
use manilha_onca::solver::oracle::Oracle;
use manilha_onca::solver::proof::check::check;
use manilha_onca::solver::proof::{Proof, embedded_text};
use manilha_onca::solver::tables::Tables;
use manilha_onca::solver::variant::{Variant, solve_command};
use manilha_onca::{Captures, Move, Position};
use serde::Deserialize;

const MOST_POSITIONS: usize = 100_000;

/// The study's `[solution]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    seed: u64,
    positions: usize,
    jaguars: Vec<String>,
    dogs: Vec<String>,
    games: String,
    zero: learning::Settings,
}

#[derive(Deserialize)]
struct AllSettings {
    solution: Settings,
}

/// What the user asked of the solution.
pub struct Questions {
    settings: Settings,
    logs: Option<Vec<logs::Log>>,
}

impl Questions {
    /// Comes before the experiments, so that a mistake is not found a quarter of an hour later.
    pub fn read(study: &StudyRun, lab: &Lab) -> Result<Self> {
        let settings = study.settings::<AllSettings>()?.solution;
        if !(1..=MOST_POSITIONS).contains(&settings.positions) {
            return Err(Error::input(t!(
                "solution-positions-must-from",
                most_positions = MOST_POSITIONS
            )));
        }
        settings.zero.check()?;
        let logs = (!settings.games.is_empty())
            .then(|| logs::read(settings.games.as_ref(), lab))
            .transpose()?;
        let tables = Tables::find(lab.context, Variant::Full(Captures::Single))?;
        if logs.is_some() && tables.is_none() {
            return Err(Error::input(t!(
                "reviewing-needs-tables-make",
                games = settings.games,
                command = solve_command(Captures::Single)
            )));
        }
        Ok(Self { settings, logs })
    }
}

/// What the proof shows, and whatever more the tables that are there can tell.
pub fn add_to(page: &mut Page, questions: Questions, study: &StudyRun, lab: &Lab) -> Result<()> {
    let Questions { settings, logs } = questions;
    // A terminal shows the first section alone, and this is the answer to the thesis's question.
    match page.sections.first_mut() {
        Some(summary) => summary.figures.extend(proven()?),
        None => page.add(t!("solution"), proven()?),
    }
    for captures in [Captures::Single, Captures::Chain] {
        let heading = t!("solution-captures", captures = captures.name());
        let Some(tables) = Tables::find(lab.context, Variant::Full(captures))? else {
            let lack = t!("exact-figures-need-tables", command = solve_command(captures));
            page.add(heading, vec![Figure::text(lack)]);
            continue;
        };
        let verdict =
            Figure::text(t!("from-start-best-play", value = tables.value(Position::START)?));
        page.add(
            heading,
            [vec![verdict, tables.summary.table().into()], best_line::figures(&tables)?].concat(),
        );
        // The thesis played single captures alone.
        if captures == Captures::Single {
            page.add(
                t!("how-often-each-agent"),
                accuracy::figures(&tables, &settings, study, lab)?,
            );
            let unnamed = || Ok(vec![Figure::text(t!("name-file-recorded-games"))]);
            page.add(
                t!("where-recorded-games-were"),
                logs.as_ref().map_or_else(unnamed, |games| logs::figures(&tables, games))?,
            );
        }
    }
    Ok(())
}

fn written(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|played| played.to_string()).collect::<Vec<_>>().join(" ")
}

fn proven() -> Result<Vec<Figure>> {
    let checked =
        check(&embedded_text(), &Position::START.to_string(), u32::MAX).map_err(Error::failed)?;
    let repetition = match Proof::embedded().drawn_by_repetition(Position::START) {
        Some(line) => t!("lines-do-not-survive", line = written(line)),
        None => t!("lines-survive-rule-repetition"),
    };
    Ok(vec![Figure::text(t!(
        "dogs-win-force-built",
        positions = checked.positions,
        plies = checked.plies,
        repetition
    ))])
}
