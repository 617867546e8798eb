//! A round: two versions, a few fresh deals played from both sides, and a results file of its own.

mod entrants;
mod own;

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use manilha_arena::{Control, Quiet, Request, Results, Tournament, TournamentRun};
use manilha_core::{Error, Fault, Result, t};
use manilha_store::files;
use rusqlite::params;

pub use self::entrants::{Entrant, Programs};
pub use self::own::{OwnFault, OwnRound};
use crate::database::{Sql, to_json};
use crate::secret::token;
use crate::{League, time};

const FOLDER: &str = "rounds";
/// The most matches that one process of a bot plays.
const BLOCK: u64 = 10;
/// A round's file is kept while it is among the latest so many of one of its students.
const REPLAYS_KEPT: u32 = 30;

/// A round that is played, and not yet counted. Its results are the first version's.
pub struct Played {
    file: String,
    /// The earlier version first.
    versions: [i64; 2],
    owners: [i64; 2],
    results: Results,
    score: f64,
    /// How many separate trials the score is worth.
    weight: f64,
    /// In a game without luck, what tells a round that only repeats another.
    fingerprint: Option<String>,
    faults: Vec<(i64, OwnFault)>,
    seconds_a_match: f64,
}

impl League {
    pub(crate) fn play_quietly(
        &self,
        request: Request,
        out: Option<&Path>,
        interrupt: &AtomicBool,
    ) -> Result<TournamentRun> {
        let ready = Tournament::prepare(&self.games, request, out, &self.context, &Quiet)?;
        ready.play(Control { jobs: Some(1), interrupt, reporter: &Quiet })
    }

    pub(crate) fn play_round(
        &self,
        mut pair: [&Entrant; 2],
        matches: u64,
        programs: &Programs,
        interrupt: &AtomicBool,
    ) -> Result<Played> {
        pair.sort_by_key(|entrant| entrant.version);
        let in_chips = self.in_chips();
        let mut request = self.request_among(&pair, programs)?;
        if in_chips {
            request.sets = Some(1);
        } else {
            (request.matches, request.block) = (Some(matches), Some(BLOCK));
        }
        let (file, start) = (format!("{FOLDER}/{}.sqlite", token()?), Instant::now());
        let path = self.folder.join(&file);
        let run = self.play_quietly(request, Some(&path), interrupt);
        let run = run.inspect_err(|_| drop(fs::remove_file(&path)))?;
        if run.players().len() != 2 {
            return Err(Error::failed(t!("holds-several-bots", count = run.players().len() - 1)));
        }
        let (standing, matches) = (run.standing(0), run.summary().matches as f64);
        let distinct = (!self.info().has_luck).then(|| distinct_matches(&run)).transpose()?;
        let (score, weight) = match &distinct {
            // Chips won with the cards of one seat say little; the deals from every seat are one trial.
            _ if in_chips => {
                (f64::from(standing.score > 0.0) + f64::from(standing.score == 0.0) / 2.0, 1.0)
            }
            Some(distinct) => (standing.score, distinct.len() as f64),
            None => (standing.score, matches),
        };
        let results = standing.results;
        let run = run.published();
        let faults = run.summary().faults.iter().map(|found| {
            let fault = Fault {
                stderr: found.stderr.clone(),
                ..Fault::new(found.kind, found.detail.clone())
            };
            let culprit = pair[usize::from(found.player != run.players()[0])];
            (
                culprit.version,
                OwnFault { round: 0, count: found.count, first_match: found.first_match, fault },
            )
        });
        Ok(Played {
            file,
            versions: pair.map(|entrant| entrant.version),
            owners: pair.map(|entrant| entrant.owner),
            results,
            score,
            weight,
            fingerprint: distinct.map(|all| files::hash_bytes(String::from_iter(all).as_bytes())),
            faults: faults.collect(),
            seconds_a_match: start.elapsed().as_secs_f64() / matches,
        })
    }

    /// Counts a round, all of it in one transaction. Until then a kill only costs its time.
    pub(crate) fn record(&self, played: Played) -> Result<()> {
        let Played { file, versions: [first, second], score, weight, fingerprint, .. } = played;
        let Results { wins, draws, losses } = played.results;
        let [wins, draws, losses] = [wins, draws, losses].map(|count| count as i64);
        let spare = self.database.write(|sql| {
            let round = sql.insert(
                "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    time::now(),
                    file,
                    first,
                    second,
                    wins,
                    draws,
                    losses,
                    score,
                    weight,
                    fingerprint
                ],
            )?;
            for (version, fault) in &played.faults {
                sql.execute(
                    "INSERT INTO faults VALUES (?, ?, ?)",
                    params![round, version, to_json(fault)?],
                )?;
            }
            // The least, since the time may be the opponent's.
            sql.execute(
                "UPDATE versions SET seconds_a_match = min(seconds_a_match, ?) WHERE id IN (?, ?)",
                params![played.seconds_a_match, first, second],
            )?;
            drop_old_replays(sql, played.owners)
        })?;
        spare.iter().for_each(|file| drop(fs::remove_file(self.folder.join(file))));
        Ok(())
    }

    /// Removes the files of rounds that a kill left uncounted. The caller holds the league's lock for playing.
    pub(crate) fn sweep_rounds(&self) -> Result<()> {
        let query = "SELECT file FROM rounds WHERE file NOT NULL";
        let kept = self.database.read(|sql| sql.rows(query, [], |row| row.get::<_, String>(0)))?;
        let kept: HashSet<_> = kept.iter().map(|file| self.folder.join(file)).collect();
        let found = fs::read_dir(self.folder.join(FOLDER)).into_iter().flatten().flatten();
        for path in found.map(|entry| entry.path()).filter(|path| !kept.contains(path)) {
            let _ = fs::remove_file(path);
        }
        Ok(())
    }
}

fn distinct_matches(run: &TournamentRun) -> Result<BTreeSet<String>> {
    let mut distinct = BTreeSet::new();
    run.records(&mut |record| {
        distinct.insert(format!("{:?}{}", record.players, files::hash_bytes(record.moves)));
        Ok(())
    })?;
    Ok(distinct)
}

/// Gives the files of these players' rounds that no student's page lists any more.
fn drop_old_replays(sql: &Sql<'_>, owners: [i64; 2]) -> Result<Vec<String>> {
    let mut spare = Vec::new();
    let of_student = "SELECT r.id, r.file, theirs.player FROM players p
        JOIN versions own ON own.player = p.id JOIN rounds r ON own.id IN (r.first, r.second)
        JOIN versions theirs ON theirs.id = r.first + r.second - own.id
        WHERE p.id = ? AND p.token NOT NULL AND r.file NOT NULL ORDER BY r.id DESC";
    let kept =
        |player: i64| sql.rows(of_student, [player], |row| <(i64, String, i64)>::try_from(row));
    for owner in owners {
        for (round, file, opponent) in kept(owner)?.into_iter().skip(REPLAYS_KEPT as usize) {
            if !kept(opponent)?.iter().take(REPLAYS_KEPT as usize).any(|kept| kept.0 == round) {
                sql.execute("UPDATE rounds SET file = NULL WHERE id = ?", [round])?;
                spare.push(file);
            }
        }
    }
    Ok(spare)
}
