//! The coach's findings on a run, player by player.

use std::collections::{BTreeMap, BTreeSet};

use manilha_arena::{IntervalUnit, RunMatches, fewest_batches};
use manilha_core::stats::{Estimate, Sample};
use manilha_core::{Error, Moment, Result, Rng, Scoring, Text, t};
use manilha_lab::Lab;
use manilha_truco::opponent;
use manilha_truco_mineiro::solver::Book;
use manilha_truco_mineiro::{Action, Card, TrucoMineiro, text};
use serde::{Serialize, Serializer};

use super::{Kind, MISTAKE, Move, Verdict, judge, moves_of, percent, wording};

/// How many decisions are shown for each player.
const COSTLIEST: usize = 10;
/// The moves that are held at once, some 400 bytes each.
const MAX_MOVES: usize = 5_000_000;

#[derive(Serialize)]
pub struct Assessment {
    /// `embedded` or `full`.
    pub strategy: &'static str,
    /// From the smallest loss.
    pub players: Vec<Coached>,
}

#[derive(Serialize)]
pub struct Coached {
    /// Its place in the run.
    #[serde(skip)]
    pub index: usize,
    pub player: String,
    /// Those that are priced.
    pub matches: u64,
    /// Of all its matches, those lost by a fault.
    pub forfeits: u64,
    pub decisions: u64,
    /// The chances of winning that its decisions gave up, summed over a match. Not a number without matches.
    pub loss: f64,
    pub ci95: [f64; 2],
    pub by_kind: [KindLoss; 4],
    pub costliest: Vec<Mistake>,
}

#[derive(Serialize)]
pub struct KindLoss {
    pub kind: Kind,
    pub mistakes: u64,
    /// A match.
    pub loss: f64,
    pub ci95: [f64; 2],
}

#[derive(Serialize)]
pub struct Mistake {
    #[serde(rename = "match")]
    pub number: u64,
    pub hand_number: u32,
    /// From 1, as `manilha replay` counts.
    #[serde(rename = "move")]
    pub move_number: usize,
    pub opponent: String,
    pub my_score: u8,
    pub opponent_score: u8,
    pub hand: Vec<Card>,
    pub kind: Kind,
    #[serde(serialize_with = "as_text")]
    pub action: Action,
    #[serde(serialize_with = "as_text")]
    pub better: Action,
    pub loss: f64,
    /// Every legal action, and its chance of winning the match.
    #[serde(skip)]
    pub prices: Vec<(Action, f64)>,
    /// The whole hand, with this move marked.
    #[serde(skip)]
    pub story: Text,
}

fn as_text<S: Serializer>(action: &Action, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(action)
}

impl Coached {
    pub fn estimate(&self) -> Estimate {
        Estimate { value: self.loss, ci95: self.ci95 }
    }
}

/// One seat of a match that is priced.
struct Sitting {
    number: u64,
    /// Matches that share it are one observation.
    unit: u64,
    player: usize,
    opponent: usize,
    moves: std::ops::Range<usize>,
}

impl Assessment {
    /// Prices up to `matches` matches of each player that is `coached`.
    pub fn of(
        game: &TrucoMineiro,
        run: &RunMatches,
        coached: &[bool],
        matches: usize,
        book: &Book,
        lab: &Lab,
    ) -> Result<Self> {
        let Drawn { chosen, forfeits } = Drawn::from(run, coached, matches)?;
        let numbers = BTreeSet::from_iter(chosen.iter().map(|&(number, _)| number));
        let (mut moves, mut sittings) = (Vec::new(), Vec::new());
        run.records_of(numbers, &mut |record| {
            for seat in
                (0..2).filter(|&seat| chosen.contains(&(record.number, record.players[seat])))
            {
                let first = moves.len();
                moves.extend(moves_of(game, record)?.into_iter().filter(|made| made.seat == seat));
                let (player, opponent) = (record.players[seat], record.players[opponent(seat)]);
                sittings.push(Sitting {
                    number: record.number,
                    unit: match run.interval_unit() {
                        IntervalUnit::Deal => record.set,
                        IntervalUnit::Batch => record.batch,
                        IntervalUnit::DealAndBlock => opponent as u64,
                    },
                    player,
                    opponent,
                    moves: first..moves.len(),
                });
            }
            if moves.len() > MAX_MOVES {
                return Err(Error::input(t!("over-limit-decisions-give", max_moves = MAX_MOVES)));
            }
            Ok(())
        })?;
        if sittings.is_empty() {
            return Err(Error::input(t!("run-has-no-match")));
        }
        let bar = lab.progress(t!("pricing-decisions"), moves.len() as u64);
        let verdicts = judge(book, &moves, &|| bar.advance(1))?;
        let priced = Priced {
            may_learn: run.interval_unit() != IntervalUnit::Deal,
            names: run.players(),
            sittings: &sittings,
            moves: &moves,
            verdicts: &verdicts,
        };
        let players = (0..coached.len()).filter(|&player| coached[player]);
        let mut players: Vec<Coached> =
            players.map(|player| priced.coach(player, forfeits[player])).collect();
        players.sort_by(|one, other| one.loss.total_cmp(&other.loss));
        tell_stories(game, run, &mut players)?;
        Ok(Self { strategy: book.name(), players })
    }
}

struct Drawn {
    /// The matches to price, each with its player.
    chosen: BTreeSet<(u64, usize)>,
    /// The matches that each player lost by a fault. They are too short to compare, for either side.
    forfeits: Vec<u64>,
}

impl Drawn {
    /// The lot falls on deals, so both seatings of one come together.
    fn from(run: &RunMatches, coached: &[bool], matches: usize) -> Result<Self> {
        let mut at_fault = BTreeMap::new();
        run.faults(|number, player| _ = at_fault.insert(number, player))?;
        let (mut chosen, mut forfeits) = (BTreeSet::new(), vec![0; coached.len()]);
        at_fault.values().for_each(|&player| forfeits[player] += 1);
        for player in (0..coached.len()).filter(|&player| coached[player]) {
            let sound = run.shuffled(player, Rng::new(0))?.filter(|it| !at_fault.contains_key(it));
            chosen.extend(sound.take(matches).map(|number| (number, player)));
        }
        Ok(Self { chosen, forfeits })
    }
}

struct Priced<'a> {
    may_learn: bool,
    names: &'a [String],
    sittings: &'a [Sitting],
    moves: &'a [Move],
    verdicts: &'a [Verdict],
}

impl Priced<'_> {
    fn coach(&self, player: usize, forfeits: u64) -> Coached {
        let sittings: Vec<&Sitting> =
            self.sittings.iter().filter(|sitting| sitting.player == player).collect();
        let decisions = || {
            sittings
                .iter()
                .flat_map(|&sitting| sitting.moves.clone().map(move |index| (sitting, index)))
        };
        let of_kind = |kind| {
            let verdicts = || {
                decisions()
                    .map(|(_, index)| &self.verdicts[index])
                    .filter(|verdict| verdict.kind == kind)
            };
            let Estimate { value: loss, ci95 } =
                self.loss_a_match(&sittings, |verdict| verdict.kind == kind);
            let mistakes = verdicts().filter(|verdict| verdict.loss() >= MISTAKE).count() as u64;
            KindLoss { kind, mistakes, loss, ci95 }
        };
        let mut costliest: Vec<_> =
            decisions().filter(|&(_, index)| self.verdicts[index].loss() >= MISTAKE).collect();
        costliest.sort_by(|one, other| {
            self.verdicts[other.1].loss().total_cmp(&self.verdicts[one.1].loss())
        });
        let Estimate { value: loss, ci95 } = self.loss_a_match(&sittings, |_| true);
        Coached {
            index: player,
            player: self.names[player].clone(),
            matches: sittings.len() as u64,
            forfeits,
            decisions: decisions().count() as u64,
            loss,
            ci95,
            by_kind: [Kind::Card, Kind::Raise, Kind::Answer, Kind::Eleven].map(of_kind),
            costliest: costliest
                .into_iter()
                .take(COSTLIEST)
                .map(|(sitting, index)| self.mistake(sitting, index))
                .collect(),
        }
    }

    fn loss_a_match(&self, sittings: &[&Sitting], counts: impl Fn(&Verdict) -> bool) -> Estimate {
        if sittings.is_empty() {
            return Estimate::exact(f64::NAN);
        }
        let (mut by_unit, mut sample) = (BTreeMap::<u64, (f64, f64)>::new(), Sample::default());
        for sitting in sittings {
            let (loss, matches) = by_unit.entry(sitting.unit).or_default();
            *loss += self.verdicts[sitting.moves.clone()]
                .iter()
                .filter(|verdict| counts(verdict))
                .map(Verdict::loss)
                .sum::<f64>();
            *matches += 1.0;
        }
        by_unit.into_values().for_each(|(loss, matches)| sample.add(loss, matches));
        if self.may_learn && sample.units() < fewest_batches(Scoring::Wins) {
            return Estimate::unbounded(sample.value());
        }
        let Estimate { value, ci95: [low, high] } = sample.mean();
        Estimate { value, ci95: [low.max(0.0), high] }
    }

    fn mistake(&self, sitting: &Sitting, index: usize) -> Mistake {
        let (made, verdict) = (&self.moves[index], &self.verdicts[index]);
        Mistake {
            number: sitting.number,
            hand_number: made.public.hand_number,
            move_number: made.step + 1,
            opponent: self.names[sitting.opponent].clone(),
            my_score: made.public.scores[made.seat],
            opponent_score: made.public.scores[opponent(made.seat)],
            hand: made.private.hand.cards().to_vec(),
            kind: verdict.kind,
            action: made.action,
            better: verdict.best.action,
            loss: verdict.loss(),
            prices: verdict
                .prices
                .iter()
                .filter(|priced| priced.is_solved || priced.action == made.action)
                .map(|priced| (priced.action, priced.chance))
                .collect(),
            story: Text::default(),
        }
    }
}

fn tell_stories(game: &TrucoMineiro, run: &RunMatches, players: &mut [Coached]) -> Result<()> {
    let mut by_match = BTreeMap::<u64, Vec<&mut Mistake>>::new();
    for mistake in players.iter_mut().flat_map(|player| &mut player.costliest) {
        by_match.entry(mistake.number).or_default().push(mistake);
    }
    run.records_of(Vec::from_iter(by_match.keys().copied()), &mut |record| {
        for mistake in by_match.remove(&record.number).unwrap_or_default() {
            let names: Vec<String> =
                record.players.iter().map(|&player| run.players()[player].clone()).collect();
            let (mut hand_number, mut is_marked, mut lines) = (1, false, Vec::new());
            record.replay(game, |moment| match moment {
                Moment::HandOver { .. } => hand_number += 1,
                Moment::Move { step, .. } => is_marked = step + 1 == mistake.move_number,
                Moment::Event { event, .. } if hand_number == mistake.hand_number => {
                    let line = text::narrate(event, &names);
                    lines.push(match std::mem::take(&mut is_marked) {
                        true => t!(
                            "better",
                            line,
                            better = wording(mistake.better),
                            loss = percent(mistake.loss)
                        ),
                        false => Text::from("  ") + line,
                    });
                }
                Moment::Event { .. } => {}
            })?;
            mistake.story = Text::join(lines, "\n");
        }
        Ok(())
    })
}
