//! `manilha truco-mineiro solve`.

use std::path::{Path, PathBuf};

use manilha_core::figure::Figure;
use manilha_core::{Error, Result, Text, t};
use manilha_lab::{Lab, RuleFlags, ToolArguments, capacity};
use manilha_store::files;
use manilha_truco_mineiro::solver::{
    self, Book, MatchSolver, Score, ScoreFile, Source, Variant, memory_needed,
};
use serde_json::json;

/// Below the first, rounding to a byte would undo the work; above the second, a solve is no quicker.
const TOLERANCES: [f64; 2] = [2e-5, 1e-2];
const USUAL: f64 = 1e-4;
/// Each score is solved nine times over.
const WITH_A_VIRA: f64 = 2e-4;
/// A score takes this many times as much memory as one of its files takes of disk, or more.
const MEMORY_FOR_A_BYTE_OF_DISK: u64 = 25;

/// Solve the whole match, and keep the full strategy in the data folder
///
/// It goes on from where it was if it is stopped, and solves again any score whose file is damaged. `nash` then plays
/// the full strategy in place of the embedded one.
#[derive(clap::Parser)]
#[command(name = "solve")]
pub struct Solve {
    /// What a best response may gain in one hand, as a chance of winning the match [default: 1e-4, and 2e-4 with a turned card]
    #[arg(long)]
    tolerance: Option<f64>,
    /// Scores to solve at once [default: one for each core, as memory allows]
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    /// Also write the compact strategy, as it is embedded in the program
    #[arg(long, value_name = "OUT")]
    compact: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ToolArguments for Solve {
    fn run(self, lab: &Lab) -> Result<()> {
        let variant = Variant::of(&self.rules.game()?)?;
        let tolerance = self.tolerance.unwrap_or(if variant.vira { WITH_A_VIRA } else { USUAL });
        let [finest, coarsest] = TOLERANCES;
        if !(finest..=coarsest).contains(&tolerance) {
            return Err(Error::input(t!(
                "tolerance-must-from-not",
                finest = format!("{:e}", finest),
                coarsest = format!("{:e}", coarsest),
                tolerance = format!("{:e}", tolerance)
            )));
        }
        self.compact.as_deref().map_or(Ok(()), |out| Book::check_replaceable(variant, out))?;
        let folder = solver::folder(variant, lab.context);
        let solver = MatchSolver::open(&folder, variant, variant.shoes(), tolerance)?;
        let left: Vec<u64> =
            solver.left.iter().map(|&score| memory_needed(variant, score)).collect();
        let jobs = self.make_room(variant, &left, &folder, lab)?;
        let cores = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let cores =
            cores.map_err(|error| Error::failed(t!("cannot-start-solvers-threads", error)))?;
        let bar = lab.progress(t!("solving"), left.iter().map(|bytes| bytes >> 20).sum());
        let done = |score: Score| {
            bar.advance(memory_needed(variant, score) >> 20);
            let news = t!("solved", leader = score[0], follower = score[1]);
            // A bar is not drawn into a log, so some scores get a line too.
            if score[0] == score[1] { lab.note(&news) } else { bar.say(news) }
        };
        let proved = cores.install(|| solver.run(variant.stages().count(), &done))?;
        drop(bar);
        if let Some(out) = &self.compact {
            files::write_atomically(
                out,
                &Book::open(variant, Source::Full, lab.context)?.compact()?,
            )?;
        }
        let subgames = variant.scores().flat_map(|score| variant.subgames(score));
        let sizes =
            subgames.filter_map(|subgame| ScoreFile::path(&folder, subgame).metadata().ok());
        let (bytes, best) = (sizes.map(|file| file.len()).sum(), proved.best.of_the_match());
        let summary = json!({"tolerance": tolerance, "best_response": best, "widest_bounds": proved.widest_bounds(), "bytes": bytes, "folder": folder});
        lab.show(&summary, || {
            vec![Figure::text(t!(
                "solved-best-response-wins",
                best = Text::percent(best, 3),
                gap = Text::decimal(proved.widest_bounds(), 5),
                size = capacity::size(bytes),
                folder = folder.display()
            ))]
        })
    }
}

impl Solve {
    /// Refuses a machine without the room for the scores that are left, which need this much memory each, and says how
    /// many to solve at once.
    fn make_room(&self, variant: Variant, left: &[u64], folder: &Path, lab: &Lab) -> Result<usize> {
        let largest = memory_needed(variant, [0, 0]);
        let affordable =
            capacity::free_memory().map_or(usize::MAX, |free| (free / largest).max(1) as usize);
        let widest_stage = variant.stages().map(|stage| stage.len()).max().unwrap_or(1);
        let jobs = self
            .jobs
            .map_or(rayon::current_num_threads().min(affordable), usize::from)
            .min(widest_stage);
        if !left.is_empty() {
            let (memory, disk) = (
                largest * jobs as u64,
                left.iter().sum::<u64>() * variant.shoes().len() as u64 / MEMORY_FOR_A_BYTE_OF_DISK,
            );
            capacity::require_memory(memory)?;
            capacity::require_disk(disk, folder)?;
            lab.note(t!(
                "scores-left-they-need",
                left = left.len(),
                memory = capacity::size(memory),
                jobs,
                disk = capacity::size(disk),
                folder = folder.display()
            ));
        }
        Ok(jobs)
    }
}
