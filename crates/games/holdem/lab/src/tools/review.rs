use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use manilha_arena::PlayerKind;
use manilha_core::figure::{Cell, Figure, Table, Unit};
use manilha_core::stats::Estimate;
use manilha_core::{Error, Moment, Result, Text, ToText, t};
use manilha_holdem::Holdem;
use manilha_holdem::agents::cfr::{Appraiser, Price};
use manilha_holdem::cards::{Board, Holding, spaced};
use manilha_holdem::history::Recorded;
use manilha_holdem::rules::{Action, Street};
use manilha_lab::{Lab, ToolArguments};
use rayon::prelude::*;
use serde::Serialize;

use super::advise::in_amounts;
use super::stats::is_results_file;
use super::{Jobs, read_histories};
use crate::prices::{SAMPLES, mix};

const NAMES_LISTED: usize = 10;

/// Price one player's decisions in big blinds, the costliest first
///
/// A price is what the play of `cfr` is worth beyond the action taken, from what the player could see then.
#[derive(clap::Parser)]
#[command(name = "review")]
pub(super) struct Review {
    /// Hand histories, folders of them, or results files of Hold'em runs; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose decisions to price [default: the only player whose hidden cards are given, or a run's only person]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Review this many hands, the last ones read
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    hands: u32,
    /// The table shows this many decisions; JSON has all
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    jobs: Jobs,
}

/// The hands to review, each with its place in its file.
#[derive(Default)]
struct Gathered {
    hands: VecDeque<(String, Recorded)>,
    earlier: u64,
    /// Some of the players whose cards are given.
    known: BTreeSet<String>,
    /// Some of those who may be the reader.
    owners: BTreeSet<String>,
}

#[derive(Serialize)]
struct Reviewed {
    player: String,
    hands: u64,
    earlier_hands: u64,
    /// The sum of the clear losses.
    loss: f64,
    decisions: Vec<Priced>,
}

#[derive(Serialize)]
struct Priced {
    hand: String,
    street: Street,
    cards: Holding,
    board: Board,
    /// In big blinds.
    pot: f64,
    /// In the history's amounts, as is the advice.
    action: String,
    loss: Estimate,
    clear: bool,
    solved: bool,
    advice: Vec<Advised>,
}

#[derive(Serialize)]
struct Advised {
    action: String,
    probability: f64,
}

impl ToolArguments for Review {
    fn run(self, lab: &Lab) -> Result<()> {
        let mut gathered = self.gather(lab)?;
        let player = self.whose(&gathered)?;
        gathered.hands.retain(|(_, hand)| seats_of(hand, &player).next().is_some());
        let hands = gathered.hands.len() as u64;
        let bar = lab.progress(t!("review-progress"), hands);
        let price = |(place, hand): &(String, Recorded)| {
            let priced = price_hand(place, hand, &player);
            bar.advance(1);
            priced
        };
        let mut decisions: Vec<Priced> =
            self.jobs.pool()?.install(|| gathered.hands.par_iter().flat_map_iter(price).collect());
        drop(bar);
        decisions.sort_by(|one, other| {
            other.clear.cmp(&one.clear).then(other.loss.value.total_cmp(&one.loss.value))
        });
        let loss = decisions.iter().filter(|it| it.clear).fold(0.0, |sum, it| sum + it.loss.value);
        let reviewed = Reviewed { player, hands, earlier_hands: gathered.earlier, loss, decisions };
        lab.show(&reviewed, || reviewed.figures(self.top))
    }
}

/// The player's seats whose cards are known. In a run, one name may fill several.
fn seats_of(hand: &Recorded, player: &str) -> impl Iterator<Item = (usize, Holding)> {
    let named = hand
        .players
        .iter()
        .enumerate()
        .filter(|(_, name)| name.to_lowercase() == player.to_lowercase());
    named.filter_map(|(seat, _)| Some((seat, hand.holdings[seat]?)))
}

fn price_hand(place: &str, hand: &Recorded, player: &str) -> Vec<Priced> {
    let (mut appraiser, mut priced) = (Appraiser::new(SAMPLES), Vec::new());
    for (seat, cards) in seats_of(hand, player) {
        for (index, played) in
            hand.table.moves().iter().enumerate().filter(|(_, it)| it.seat() == seat)
        {
            let table = hand.table.before(index);
            let advised = |&(action, probability): &(Action, f64)| Advised {
                action: in_amounts(hand, action),
                probability,
            };
            priced.extend(appraiser.price(&table, cards, played.action).map(|price: Price| {
                Priced {
                    hand: place.to_owned(),
                    street: played.street,
                    cards,
                    board: *table.board(),
                    pot: played.pot as f64 / table.setup().big_blind as f64,
                    action: in_amounts(hand, played.action),
                    loss: price.loss,
                    clear: price.is_clear,
                    solved: price.is_solved,
                    advice: price.advice.iter().map(advised).collect(),
                }
            }));
        }
    }
    priced
}

impl Review {
    fn gather(&self, lab: &Lab) -> Result<Gathered> {
        let (runs, histories): (Vec<_>, Vec<_>) =
            self.files.iter().cloned().partition(|path| is_results_file(path));
        let mut gathered = Gathered::default();
        let summary = read_histories(&histories, lab, |found, hand| {
            if hand.table.is_settled() && hand.knows_board() {
                let is_hidden = |seat: &usize| {
                    hand.holdings[*seat].is_some() && hand.table.shown(*seat).is_none()
                };
                for seat in (0..hand.players.len()).filter(is_hidden) {
                    remember(&mut gathered.owners, &hand.players[seat]);
                }
                let file = found.path.file_name().unwrap_or_default().display();
                self.keep(&mut gathered, format!("{file}:{}", found.line), hand.clone());
            }
            Ok(())
        })?;
        runs.iter().try_for_each(|path| self.gather_run(path, &mut gathered, lab))?;
        if gathered.known.is_empty() {
            return Err(Error::input(t!("review-no-hands", summary = summary.to_text())));
        }
        Ok(gathered)
    }

    fn gather_run(&self, path: &Path, gathered: &mut Gathered, lab: &Lab) -> Result<()> {
        let run = lab.open(path)?;
        let game: Holdem = run.played().map_err(|error| error.at(path.display()))?;
        let people =
            run.settings().players.iter().filter(|player| player.kind == PlayerKind::Person);
        people.for_each(|person| remember(&mut gathered.owners, &person.name));
        run.records(&mut |record| {
            let names: Vec<String> =
                record.players.iter().map(|&player| run.players()[player].clone()).collect();
            let mut number = 0;
            let replayed = record.replay(&game, |moment| {
                if let Moment::HandOver { state } = moment {
                    number += 1;
                    let hand = Recorded::of_state(state, names.clone(), number);
                    self.keep(gathered, format!("{}/{number}", record.number), hand);
                }
            });
            replayed.map(drop)
        })
    }

    fn keep(&self, gathered: &mut Gathered, place: String, hand: Recorded) {
        for (name, _) in hand.players.iter().zip(hand.holdings).filter(|(_, cards)| cards.is_some())
        {
            remember(&mut gathered.known, name);
        }
        if self.player.as_ref().is_none_or(|player| seats_of(&hand, player).next().is_some()) {
            gathered.hands.push_back((place, hand));
        }
        if gathered.hands.len() > self.hands as usize {
            gathered.hands.pop_front();
            gathered.earlier += 1;
        }
    }

    fn whose(&self, gathered: &Gathered) -> Result<String> {
        let names = Text::join(gathered.known.iter().cloned(), ", ");
        match (&self.player, &*Vec::from_iter(&gathered.owners)) {
            (Some(name), _) if gathered.hands.is_empty() => {
                Err(Error::input(t!("review-no-player", name, names)))
            }
            (Some(name), _) | (None, &[name]) => Ok(name.clone()),
            _ => Err(Error::input(t!("review-which-player", names))),
        }
    }
}

fn remember(names: &mut BTreeSet<String>, name: &str) {
    if names.len() < NAMES_LISTED && !names.contains(name) {
        names.insert(name.to_owned());
    }
}

impl Reviewed {
    fn figures(&self, top: usize) -> Vec<Figure> {
        let clear = || self.decisions.iter().filter(|it| it.clear);
        let mut figures = vec![Figure::text(t!(
            "review-summary",
            player = self.player,
            hands = self.hands,
            decisions = self.decisions.len(),
            costly = clear().count(),
            loss = Text::decimal(self.loss, 1)
        ))];
        let columns = [
            t!("review-hand"),
            t!("review-cards"),
            t!("review-pot"),
            t!("review-played"),
            t!("review-advice"),
            t!("review-cost"),
            t!("review-basis"),
        ];
        let mut table = Table::new("", columns);
        for it in clear().take(top) {
            let cards = [spaced(&it.cards.cards()), spaced(&it.board)];
            table.row([
                it.hand.as_str().into(),
                cards[..1 + usize::from(!it.board.is_empty())].join(" / ").into(),
                Cell::number(it.pot, Unit::Decimals(1)),
                it.action.as_str().into(),
                mix(it.advice.iter().map(|it| (it.action.as_str().into(), it.probability))).into(),
                Cell::number(it.loss.value, Unit::Decimals(2)),
                match it.solved {
                    true => t!("review-solved").into(),
                    false => t!(
                        "review-estimate",
                        margin = Text::decimal(it.loss.ci95[1] - it.loss.value, 2)
                    )
                    .into(),
                },
            ]);
        }
        if !table.rows.is_empty() {
            figures.extend([table.into(), Figure::text(t!("review-legend"))]);
        }
        let earlier =
            (self.earlier_hands > 0).then(|| t!("review-earlier", count = self.earlier_hands));
        figures.extend(earlier.map(Figure::text));
        figures
    }
}
