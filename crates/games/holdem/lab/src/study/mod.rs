//! The experiments of the thesis on ReduxBot and EssentialBot, and some that it lacks.

mod beyond;
mod experiment;
mod mixed;
mod thesis;

use manilha_core::figure::Page;
use manilha_core::{Result, t};
use manilha_lab::{Lab, Study, StudyRun};
use serde::Deserialize;

use experiment::Bench;
use thesis::Thesis;

pub(crate) const STUDY: Study = Study { settings: include_str!("study.toml"), run };

#[derive(Deserialize)]
struct Settings {
    seed: u64,
    deals: Deals,
    players: Players,
    strangers: Strangers,
    paper: Paper,
}

#[derive(Deserialize)]
struct Deals {
    mixed_tables: u64,
    redux_renegado: u64,
    anti_redux: u64,
    duels: u64,
    call: u64,
    ablation: u64,
    ranges: u64,
    ranges_loose: u64,
    strangers: u64,
}

#[derive(Deserialize)]
struct Players {
    ablation: [String; 3],
    ranges: Vec<String>,
    ranges_loose: Vec<String>,
}

#[derive(Deserialize)]
struct Strangers {
    sets: u64,
}

#[derive(Deserialize)]
struct Paper {
    deals: u64,
    renegado: f64,
    chump: f64,
    simple: f64,
    call_ratio: f64,
    vpip_essential: f64,
    vpip_renegado: f64,
    table_2: Vec<Vec<i64>>,
    table_3: Vec<Vec<i64>>,
}

fn run(study: &StudyRun, lab: &Lab) -> Result<Page> {
    let settings: Settings = study.settings()?;
    let bench = Bench { lab, study, settings: &settings };
    let thesis = Thesis::play(bench)?;
    let ranges = beyond::play_ranges(bench)?;
    let mut page =
        Page::new(t!("holdem-reduxbot-essentialbot"), t!("thesiss-experiments-our-versions"));
    page.add(t!("who-beats-whom"), thesis.results(&ranges));
    page.add(t!("thesiss-amounts-beside-ours"), thesis.claims(&settings.paper));
    page.add(t!("six-different-agents-redux"), mixed::play(bench, "redux")?);
    page.add(t!("six-different-agents-essential"), mixed::play(bench, "essential")?);
    page.add(t!("winnings-over-time"), thesis.charts()?);
    page.add(t!("what-essential-learns-call"), thesis.histogram()?);
    page.add(t!("what-each-part-essential"), beyond::ablation(bench)?);
    page.add(t!("how-fast-they-learn"), beyond::learning(bench, &thesis, &ranges)?);
    Ok(page)
}

#[cfg(test)]
mod tests {
    use manilha_core::Game;
    use manilha_core::testing::blueprint;
    use manilha_holdem::Holdem;

    use super::*;

    #[test]
    fn ranges_meets_every_other_agent_and_the_tables_hold_every_pair() {
        let study = StudyRun::new(&STUDY, true, &[], "studies".as_ref()).unwrap();
        let Settings { players, paper, .. } = study.settings().unwrap();
        let game = Holdem::with_rules(&[("hands", "1")]).unwrap();
        players.ablation.iter().for_each(|spec| drop(blueprint(&game, spec)));
        for name in Holdem::agents().iter().map(|kind| kind.name).filter(|&name| name != "ranges") {
            assert!(
                players
                    .ranges
                    .iter()
                    .chain(&players.ranges_loose)
                    .any(|met| met.split(':').next() == Some(name)),
                "{name}"
            );
        }
        for table in [paper.table_2, paper.table_3] {
            assert_eq!(table.iter().map(Vec::len).collect::<Vec<_>>(), [5, 4, 3, 2, 1]);
        }
    }
}
