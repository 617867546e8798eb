use std::path::PathBuf;

use manilha_core::figure::{Cell, Figure, Table, Unit};
use manilha_core::{
    Alternative, Decision, Error, Explanation, Game, Localize, Result, Rng, Seat, View, t,
};
use manilha_holdem::Holdem;
use manilha_holdem::agents::{Past, acquainted};
use manilha_holdem::cards::{Board, Holding, spaced};
use manilha_holdem::history::{self, Recorded};
use manilha_holdem::rules::Action;
use manilha_holdem::state::Public;
use manilha_lab::{Lab, ToolArguments};
use serde::Serialize;

/// Ask an agent what it would do where a hand history stops, and why
///
/// The last hand of FILE must stop at a player's turn, and give that player's cards. Hands before
/// it count as past hands. This is a study tool for files: it connects to no poker site.
#[derive(clap::Parser)]
#[command(name = "advise")]
pub(super) struct Advise {
    /// A PHH, PokerStars or Full Tilt history; - is standard input
    file: PathBuf,
    /// Past hands, from which the opponents are learnt by their names; a file or a folder
    #[arg(long, value_name = "PAST")]
    history: Vec<PathBuf>,
    /// A built-in agent [default: cfr, or with --history, ranges]
    #[arg(long, value_name = "SPEC")]
    agent: Option<String>,
    /// For agents that leave something to chance
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Advice<'a> {
    player: &'a str,
    cards: Holding,
    board: Board,
    agent: &'a str,
    /// In the history's amounts, as are the explanation's alternatives.
    action: String,
    past_hands: u64,
    explanation: Explanation,
}

impl ToolArguments for Advise {
    fn run(self, lab: &Lab) -> Result<()> {
        let (hand, place, earlier) = self.last_hand()?;
        let (seat, cards) = to_act(&hand).map_err(|error| error.at(place))?;
        let mut paths = self.history.clone();
        if earlier > 0 && self.file.as_os_str() == "-" {
            lab.warn(t!("only-last-hand-standard"));
        } else if earlier > 0 && !self.is_in_history() {
            paths.push(self.file.clone());
        }
        if hand.table.betting().in_hand().iter().any(|seat| hand.starting_stack(seat).is_none()) {
            lab.warn(t!("history-does-not-give"));
        }

        let usual = if self.history.is_empty() { "cfr" } else { "ranges" };
        let spec = self.agent.as_deref().unwrap_or(usual);
        let game = Holdem::of_one_hand(hand.table.setup());
        let past = Past { paths: &paths, seated: &hand.players, warn: &|flaw| lab.warn(flaw) };
        let (mut agent, learnt) = acquainted(&game, spec, lab.context, &past)?;
        if learnt.is_none() && !self.history.is_empty() {
            lab.warn(t!("does-not-learn-so", agent = spec));
        }
        agent.start(seat);
        let public = Public { table: hand.table.clone(), hands: 1, ..Public::default() };
        let view = View { game: &game, seat, public: &public, private: &cards };
        let (mut legal, mut rng) = (Vec::new(), Rng::new(self.seed));
        Holdem::legal(view, &mut legal);
        let mut decision = Decision::new(view, &legal, &mut rng, true);
        let action = agent.act(&mut decision).map_err(|fault| Error::failed(fault.detail))?;

        let advice = Advice {
            player: &hand.players[seat],
            cards,
            board: *hand.table.board(),
            agent: spec,
            action: in_amounts(&hand, action),
            past_hands: learnt.map_or(0, |summary| summary.hands),
            explanation: in_its_terms(&hand, decision.into_reason().unwrap_or_default()),
        };
        lab.show(&advice, || advice.figures())
    }
}

impl Advise {
    /// The file's last hand, its place, and how many finished hands come before it.
    fn last_hand(&self) -> Result<(Recorded, String, u64)> {
        if self.file.is_dir() {
            let folder = self.file.display();
            return Err(Error::input(t!("folder-name-file-hand", folder)));
        }
        let mut last = Err(Error::input(t!("holds-no-hand", file = self.file.display())));
        let summary = history::read(std::slice::from_ref(&self.file), |found| {
            let place = |line: usize| format!("{}:{line}", found.path.display());
            last =
                match found.hand {
                    Ok(hand) => Ok((hand, place(found.line))),
                    Err(flaw) => Err(Error::input(t!("history-broken", reason = flaw.reason))
                        .at(place(flaw.line))),
                };
            Ok(())
        })?;
        last.map(|(hand, place)| (hand, place, summary.hands))
    }

    /// Whether `--history` already covers the file, whose hands must not count twice.
    fn is_in_history(&self) -> bool {
        let mut covered = self.history.iter().filter_map(|path| path.canonicalize().ok());
        self.file.canonicalize().is_ok_and(|file| covered.any(|path| file.starts_with(path)))
    }
}

/// The seat to act and its cards, or why there is nothing to advise on.
fn to_act(hand: &Recorded) -> Result<(Seat, Holding)> {
    let betting = hand.table.betting();
    let refusal = match betting.turn() {
        _ if hand.table.is_settled() => {
            t!("hand-finished-cut-off")
        }
        None if betting.is_closed() || betting.is_over() => {
            t!("hands-betting-finished-so")
        }
        None => {
            t!("nobody-act-history-stops", street = betting.street().next())
        }
        Some(_) if !hand.knows_board() => t!("history-lacks-some-cards"),
        Some(seat) => match hand.holdings[seat] {
            Some(cards) => return Ok((seat, cards)),
            None => {
                t!("history-lacks-cards-who", player = format!("{:?}", hand.players[seat]))
            }
        },
    };
    Err(Error::input(refusal))
}

pub(super) fn in_amounts(hand: &Recorded, action: Action) -> String {
    match action {
        Action::Raise(total) => format!("raise {}", hand.amount(total)),
        _ => action.to_string(),
    }
}

/// The explanation with the history's names and amounts, in place of seats and chips.
fn in_its_terms(hand: &Recorded, mut explanation: Explanation) -> Explanation {
    for Alternative { action, .. } in &mut explanation.alternatives {
        if let Ok(parsed) = action.parse() {
            *action = in_amounts(hand, parsed);
        }
    }
    explanation.named(&hand.players)
}

impl Advice<'_> {
    fn figures(&self) -> Vec<Figure> {
        let Advice { player, agent, action, explanation, .. } = self;
        let board = if self.board.is_empty() {
            t!("before-flop")
        } else {
            t!("on", board = spaced(&self.board))
        };
        let cards = spaced(&self.cards.cards());
        let mut figures = vec![
            Figure::text(t!("holds-advice", player, cards, board, agent, action)),
            Figure::text(explanation.summary.clone() + "."),
        ];
        let mixes = explanation.alternatives.iter().any(|it| it.probability.is_some());
        let columns = [t!("action"), t!("value"), t!("size")].into_iter();
        let mut values = Table::new("", columns.chain(mixes.then(|| t!("advice-probability"))));
        for Alternative { action, value, note, probability, .. } in &explanation.alternatives {
            let value = value.map_or(Cell::Empty, |value| Cell::number(value, Unit::Signed(2)));
            let cells =
                [action.as_str().into(), value, note.clone().map_or(Cell::Empty, Cell::Text)];
            values.row(
                cells.into_iter().chain(probability.map(|it| Cell::number(it, Unit::Percent))),
            );
        }
        figures.extend((!values.rows.is_empty()).then(|| values.into()));
        figures.extend(explanation.figures.iter().cloned());
        figures
    }
}
