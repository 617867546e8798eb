//! How often agents choose a move that leaves the winner unchanged, where some move would change it.

use manilha_core::figure::Figure;
use manilha_core::{Blueprint, Error, Game, Result, t};
use manilha_lab::{Lab, StudyRun};
use manilha_onca::solver::oracle::Oracle;
use manilha_onca::{Onca, Side};
use rayon::prelude::*;

use super::exam::Exam;
use super::{Settings, learning};

pub fn figures(
    oracle: &impl Oracle,
    settings: &Settings,
    study: &StudyRun,
    lab: &Lab,
) -> Result<Vec<Figure>> {
    let game = Onca::with_rules(&[("captures", oracle.captures().name())])?;
    let sit = |side: Side, specs: &[String]| {
        let bar = lab.progress(t!("judging", side = side.name()), specs.len() as u64);
        let mut exam = Exam::draw(oracle, side, settings.positions, settings.seed)?;
        let judge = |spec: &String| {
            let kinds = manilha_ai::mcts::with_own_agents();
            let blueprint =
                Blueprint::from_kinds(&game, &kinds, spec, &str::to_owned, lab.context)?;
            let name = format!("accuracy of {spec} as the {}", side.name());
            let counts = study.once(&name, || exam.score(&game, &blueprint))?;
            bar.advance(1);
            Ok((spec.clone(), counts))
        };
        exam.scores = specs.par_iter().map(judge).collect::<Result<_>>()?;
        Ok::<_, Error>(exam)
    };
    let exams = [sit(Side::Dogs, &settings.dogs)?, sit(Side::Jaguar, &settings.jaguars)?];
    let method = Figure::text(t!("each-agent-moves-same", positions = settings.positions));
    let charts = learning::figures(&game, &exams, &settings.zero, study, lab)?;
    Ok([method].into_iter().chain(exams.iter().map(Exam::table)).chain(charts).collect())
}
