//! `manilha replay`.

use std::path::PathBuf;

use manilha_arena::{MatchHeader, RunMatches};
use manilha_core::{Error, Explanation, Fault, Locale, Localize, Result, Seat, Text, t};

use manilha_lab::{Anonymous, Console, Stream};
use manilha_report::{explanation_figures, printable, terminal};
use manilha_table::{Event, Frame, Move, Position, Spectator};
use serde_json::{Value, json};

use crate::Bench;

#[derive(clap::Args)]
pub struct Arguments {
    /// The run's results file
    file: PathBuf,
    /// The match's number, from 1 [default: the first]
    #[arg(value_name = "MATCH")]
    number: Option<u64>,
    /// List the matches with their numbers instead
    #[arg(long, conflicts_with = "number")]
    list: bool,
    /// List only this player's matches; give it twice for a pairing
    #[arg(long, value_name = "NAME", conflicts_with = "number")]
    player: Vec<String>,
    /// Show what each player saw, and each reason in full
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    anonymous: Anonymous,
}

impl Arguments {
    pub fn run(self, bench: &Bench<'_>) -> Result<()> {
        let run = self.anonymous.matches(&self.file, bench)?;
        if self.list || !self.player.is_empty() {
            return self.list(bench, &run);
        }
        let header = run.header(self.number.unwrap_or_else(|| run.first_match()))?;
        bench.console.stream(|out| match bench.json {
            true => write_json(&run, header, out),
            false => self.write_text(&run, &header, bench.console, out),
        })
    }

    fn write_text(
        &self,
        run: &RunMatches,
        header: &MatchHeader,
        console: &Console,
        out: &mut Stream<'_>,
    ) -> Result<()> {
        let mut print = |text: Text| out.line(&console.say(text));
        print(Text::phrase(run.info().title) + ", " + describe(header) + "\n")?;
        // Without cards the board is the whole story, and events alone would not show it.
        let draws = self.full || !run.info().has_luck;
        let names = &header.players;
        each_line(run, header.number, |line| match line {
            Line::Event(event) => {
                event.narrate(names).map_or(Ok(()), |text| print(Text::from("      ") + text))
            }
            Line::Move(line) => print(line.text(names, draws, self.full, console.locale)),
            Line::HandOver(end) => print(if draws { end.draw(0, names) } else { "".into() }),
        })?;
        print(ending(&header.winners))
    }

    fn list(&self, bench: &Bench<'_>, run: &RunMatches) -> Result<()> {
        if let Some(stranger) = self.player.iter().find(|name| !run.players().contains(name)) {
            return Err(Error::unknown("player", stranger, run.players()));
        }
        run.headers(|header| match self.player.iter().all(|name| header.players.contains(name)) {
            true if bench.json => bench.print_json(&header),
            true => bench.console.print(printable(&bench.console.locale.say(&describe(&header)))),
            false => Ok(()),
        })
    }
}

/// One object, whose steps are written as they are replayed.
fn write_json(run: &RunMatches, header: MatchHeader, out: &mut Stream<'_>) -> Result<()> {
    let MatchHeader { number, players, outcomes, winners, .. } = header;
    let empty = json!({"game": run.game(), "match": number, "players": players, "outcomes": outcomes, "winners": winners, "steps": []});
    let (empty, end, mut separator) = (empty.to_string(), "]}", "");
    out.write(&empty[..empty.len() - end.len()])?;
    each_line(run, number, |line| {
        out.write(std::mem::replace(&mut separator, ","))?;
        out.write(&line.json(&players).to_string())
    })?;
    out.line(end)
}

fn describe(header: &MatchHeader) -> Text {
    let players = header.players.iter().map(Text::from);
    let players = players.reduce(|one, other| t!("match-against", one, other)).unwrap_or_default();
    let text = t!("match-header", number = header.number, players) + " " + ending(&header.winners);
    match header.faults {
        0 => text,
        faults => text + " " + t!("match-faults", faults),
    }
}

pub fn ending(winners: &[String]) -> Text {
    match winners {
        [] => t!("match-drawn"),
        _ => t!("match-won", winners = winners.join(", ")),
    }
}

/// A replay as the terminal and JSON give it: each move, then its events, then any end of a hand.
enum Line<'a> {
    Move(MoveLine<'a>),
    Event(&'a dyn Event),
    HandOver(&'a dyn Position),
}

struct MoveLine<'a> {
    /// From 1.
    number: usize,
    seat: Seat,
    before: &'a dyn Position,
    made: &'a Move,
    frame: &'a Frame,
}

fn each_line(
    run: &RunMatches,
    number: u64,
    mut each: impl FnMut(Line<'_>) -> Result<()>,
) -> Result<()> {
    let mut moves = 0;
    run.replay(number, |before, frame| {
        if let Some((seat, made)) = &frame.mover {
            moves += 1;
            each(Line::Move(MoveLine { number: moves, seat: *seat, before, made, frame: &frame }))?;
        }
        frame.events(Spectator::All).try_for_each(|event| each(Line::Event(event)))?;
        match frame.position.turn().seat() {
            Some(_) => Ok(()),
            None => each(Line::HandOver(&*frame.position)),
        }
    })
}

impl Line<'_> {
    fn json(&self, names: &[String]) -> Value {
        match *self {
            Self::Move(MoveLine { number, seat, before, made, frame }) => json!({
                "type": "move",
                "number": number,
                "seat": seat,
                "player": names[seat],
                "view": before.view(seat),
                "action": made.action.as_ref().ok(),
                "fault": made.action.as_ref().err(),
                "why": made.why,
                "recomputed": frame.recomputed,
                "marks": frame.marks,
            }),
            Self::Event(event) => {
                json!({"type": "event", "event": event.json(), "text": event.narrate(names)})
            }
            Self::HandOver(end) => json!({"type": "hand-over", "view": end.view(0)}),
        }
    }
}

impl MoveLine<'_> {
    fn text(&self, names: &[String], draws: bool, full: bool, locale: Locale) -> Text {
        let Self { number, seat, before, made, frame } = *self;
        let mut lines: Vec<Text> = Vec::new();
        if draws {
            lines.push(format!("\n{}", locale.say(&before.draw(seat, names)).trim_end()).into());
        }
        let action = match &made.action {
            Ok(action) => super::actions::shown(before, action, locale),
            Err(fault) => tell_fault(fault),
        };
        lines.push(Text::from(format!("{number:>4}. {}: ", names[seat])) + action);
        if let Some(why) = &made.why {
            let label = if frame.recomputed { t!("why-recomputed") } else { t!("why") };
            lines.push(tell_reason(label, &why.clone().named(names), full, locale));
        }
        lines.extend(
            frame.marks.clone().named(names).iter().map(|mark| Text::from("        * ") + mark),
        );
        Text::join(lines, "\n")
    }
}

pub fn tell_fault(fault: &Fault) -> Text {
    let stderr: String = fault.stderr.lines().map(|line| format!("\n        | {line}")).collect();
    t!("move-fault", kind = fault.kind, detail = fault.detail) + stderr
}

pub fn tell_reason(label: Text, why: &Explanation, full: bool, locale: Locale) -> Text {
    let mut text = format!(": {}", printable(&locale.say(&why.summary)));
    if full {
        let figures: Vec<_> =
            explanation_figures(why).iter().map(|it| terminal(it, locale)).collect();
        text.extend(figures.join("\n").lines().map(|line| format!("\n        {line}")));
    }
    Text::from("        ") + label + text
}
