//! The four-bot tournament that closes Digiampietri's slides.

use manilha_arena::{Request, TournamentRun};
use manilha_core::figure::{Cell, Claim, Claims, Figure, Grid, Intervals, Page, Table, Unit};
use manilha_core::stats::Estimate;
use manilha_core::{Error, Result, Text, t};
use manilha_lab::{Lab, Study, StudyRun};
use manilha_truco_mineiro::TrucoMineiro;
use manilha_truco_mineiro::solver::{Book, Variant};
use serde::Deserialize;

use crate::score_grid::score_grid;

pub(crate) const STUDY: Study = Study { settings: include_str!("study.toml"), run };

#[derive(Deserialize)]
struct Settings {
    seed: u64,
    matches: u64,
    players: Vec<String>,
    paper: Paper,
}

#[derive(Deserialize)]
struct Paper {
    matches: u64,
    bots: Vec<Bot>,
}

#[derive(Deserialize)]
struct Bot {
    name: String,
    share: f64,
    duels: u64,
}

const STAND_INS: &str = "The slides rank four bots by duels won, and describe only two: Exemplo2 by its code, and \
    Exemplo1 as playing at random. Our agents sit in for the others. Every share depends on all four, so the format \
    and the order can be reproduced, and the shares need not be.";

fn run(study: &StudyRun, lab: &Lab) -> Result<Page> {
    let Settings { seed, matches, players, paper } = study.settings()?;
    let check = |entered: usize| {
        if entered == paper.bots.len() {
            return Ok(());
        }
        let bots = paper.bots.len();
        Err(Error::input(t!("players-needs-one-each", bots, entered)))
    };
    check(players.len())?;
    let run = lab.tournament(&Request::new::<TrucoMineiro>(players, matches, seed))?;
    // A folder in `players` may have entered several.
    check(run.players().len())?;
    let mut page = Page::new(t!("truco-mineiro-four-bot"), t!("after-l-digiampietri-torneio"));
    page.add(
        t!("ranking"),
        vec![Figure::text(Text::phrase(STAND_INS)), ranking(&paper, &run, matches).into()],
    );
    page.add(t!("slides-shares-beside-ours"), vec![claims(&paper, &run).into()]);
    page.add(t!("duel-duel"), vec![shares(&run).into(), cross_table(&run).into()]);
    page.add(
        t!("beyond-slides-game-solved"),
        vec![score_grid(&Book::embedded(Variant::MINEIRO)?.proved).into()],
    );
    Ok(page)
}

fn ranking(paper: &Paper, run: &TournamentRun, matches: u64) -> Table {
    let title = t!("slides-tournament-matches-duel", theirs = paper.matches, matches);
    let columns = [
        t!("slides-bot"),
        t!("duels-won-study"),
        t!("matches-won-2"),
        t!("our-player"),
        t!("duels-won"),
        t!("matches-won"),
    ];
    let mut table = Table::new(title, columns);
    for (player, bot) in paper.bots.iter().enumerate().rev() {
        let ours = run.standing(player);
        table.row([
            bot.name.as_str().into(),
            bot.duels.into(),
            Cell::number(bot.share, Unit::Percent),
            ours.player.as_str().into(),
            Cell::number(ours.duels, Unit::Decimals((ours.duels.fract() != 0.0).into())),
            Cell::estimate(ours.estimate(), Unit::Percent),
        ]);
    }
    table
}

fn claims(paper: &Paper, run: &TournamentRun) -> Claims {
    let played = paper.matches as f64 * (paper.bots.len() - 1) as f64;
    let claim = |(player, bot): (usize, &Bot)| {
        let ours = run.standing(player);
        let reported = Estimate::rate(bot.share.clamp(0.0, 1.0) * played, played);
        let label = t!("played", bot = bot.name, player = ours.player);
        Claim::new(label, Unit::Percent, reported, ours.estimate()).even_at(0.5)
    };
    let claims = paper.bots.iter().enumerate().rev().map(claim).collect();
    Claims { title: t!("share-matches-won"), claims }
}

fn shares(run: &TournamentRun) -> Intervals {
    let players = run.players();
    let pairs = (0..players.len()).flat_map(|player| (0..player).map(move |other| (player, other)));
    let row = |(player, other): (usize, usize)| {
        Some((
            t!("against", player = players[player], other = players[other]),
            run.duel(player, other)?,
        ))
    };
    Intervals {
        title: t!("six-duels"),
        label: t!("matches-won"),
        unit: Unit::Percent,
        rows: pairs.filter_map(row).collect(),
        reference: Some(0.5),
    }
}

fn cross_table(run: &TournamentRun) -> Grid {
    let players = 0..run.players().len();
    let row = |player| players.clone().map(|other| Some(run.duel(player, other)?.value)).collect();
    Grid {
        title: t!("matches-won-row-against"),
        unit: Unit::Percent,
        rows: run.players().iter().map(Into::into).collect(),
        columns: run.players().iter().map(Into::into).collect(),
        values: players.clone().map(row).collect(),
        labels: Vec::new(),
        centre: Some(0.5),
    }
}

#[cfg(test)]
mod tests {
    use manilha_core::testing::blueprint;

    use super::*;

    #[test]
    fn the_settings_seat_four_agents_and_hold_a_whole_round_robin() {
        let study = StudyRun::new(&STUDY, true, &[], "studies".as_ref()).unwrap();
        let Settings { players, paper, .. } = study.settings().unwrap();
        players.iter().for_each(|spec| drop(blueprint(&TrucoMineiro::default(), spec)));
        assert_eq!((players.len(), paper.bots.iter().map(|bot| bot.duels).sum()), (4, 6));
        assert!((paper.bots.iter().map(|bot| bot.share).sum::<f64>() - 2.0).abs() < 1e-9);
    }
}
