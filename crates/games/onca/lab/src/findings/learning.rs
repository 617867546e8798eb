//! How often `zero` keeps the winner as it trains. The tables only judge it: its training never reads them.

use std::sync::Arc;

use manilha_ai::zero::{GAMES_A_ROUND, Model, Training};
use manilha_core::figure::{Figure, Line, Series, Unit};
use manilha_core::stats::Estimate;
use manilha_core::{Error, Result, t};
use manilha_lab::{Lab, StudyRun};
use manilha_onca::agents::zero;
use manilha_onca::zero::Rules;
use manilha_onca::{Onca, Side};
use manilha_store::files;
use serde::Deserialize;

use super::exam::Exam;
use crate::tools::train::{MAX_MATCHES, resumed, train};

/// The study's `[solution.zero]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    seed: u64,
    simulations: u32,
    matches: Vec<u64>,
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        let is_a_stop =
            |matches: &u64| *matches <= MAX_MATCHES && matches.is_multiple_of(GAMES_A_ROUND);
        let rises = self.matches.is_sorted_by(|one, next| one < next);
        if rises
            && self.matches.iter().all(is_a_stop)
            && (1..=1_000_000).contains(&self.simulations)
        {
            return Ok(());
        }
        Err(Error::input(t!("learning-settings")))
    }
}

/// A chart for each exam, with a level line for each of the thesis's functions that took it.
pub fn figures(
    game: &Onca,
    exams: &[Exam; 2],
    settings: &Settings,
    study: &StudyRun,
    lab: &Lab,
) -> Result<Vec<Figure>> {
    let (rules, checkpoint) = (Rules(game.captures), study.folder().join("zero.checkpoint"));
    let mut counts = Vec::new();
    for &matches in &settings.matches {
        counts.push(study.once(&format!("accuracy of zero after {matches}"), || {
            let kept =
                resumed(&checkpoint, rules, settings.seed).ok().filter(|it| it.games() <= matches);
            let mut training = kept.unwrap_or_else(|| Training::new(&rules, settings.seed));
            train(&mut training, rules, matches, lab, |it| {
                files::write_atomically(&checkpoint, &it.seal())
            })?;
            // Through its file, which rounds the weights.
            let model =
                Model::open::<Rules>(&training.model().seal()).map_err(|it| it.of("zero"))?;
            let blueprint = zero::blueprint(game, Arc::new(model), settings.simulations);
            Ok([exams[0].score(game, &blueprint)?[0], exams[1].score(game, &blueprint)?[0]])
        })?);
    }
    let (Some(&first), Some(&last)) = (settings.matches.first(), settings.matches.last()) else {
        return Ok(Vec::new());
    };
    let chart = |(place, exam): (usize, &Exam)| {
        let rate = |count: u64| Estimate::rate(count as f64, exam.positions.len() as f64);
        let points = settings.matches.iter().zip(&counts);
        let own = Line::estimated(
            "zero",
            points.map(|(&matches, counts): (_, &[u64; 2])| (matches as f64, rate(counts[place]))),
        );
        let functions = exam.scores.iter().filter_map(|(spec, [holding, _])| {
            let level = [first, last].map(|matches| (matches as f64, rate(*holding).value));
            Some(Line::new(spec.strip_prefix("minimax:eval=")?, level))
        });
        Figure::from(Series {
            title: t!("learning-title", side = Side::name(exam.side)),
            x_label: t!("learning-matches"),
            y_label: t!("keeps-winner"),
            y_unit: Unit::Percent,
            lines: [own].into_iter().chain(functions).collect(),
            ..Series::default()
        })
    };
    Ok(exams.iter().enumerate().map(chart).collect())
}
