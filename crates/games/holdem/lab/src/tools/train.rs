use std::path::{Path, PathBuf};
use std::time::Instant;

use manilha_core::figure::Figure;
use manilha_core::{Error, Result, Text, t};
use manilha_holdem::agents::cfr::{Origin, Strategy, Training};
use manilha_lab::capacity::{require_disk, require_memory, size};
use manilha_lab::{Lab, ToolArguments};
use manilha_store::files::{self, WriterLock};
use serde_json::json;

use super::Jobs;

/// Learn a blueprint for `cfr` from self-play
///
/// The defaults make the built-in blueprint again. Progress is kept beside it, in FILE.checkpoint: the
/// same command goes on after a stop, and one with more batches trains further.
#[derive(clap::Parser)]
#[command(name = "train")]
pub(super) struct Train {
    /// Where to write the blueprint [default: holdem/cfr.blueprint in the data folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How many batches of 400 deals to learn from
    #[arg(long, value_name = "N", default_value_t = Training::BUILT_IN.batches, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    batches: u32,
    /// Fixes the deals and every draw
    #[arg(long, value_name = "S", default_value_t = Training::BUILT_IN.seed)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
    /// The time between checkpoints
    #[arg(long, value_name = "SECONDS", default_value_t = 120)]
    save_every: u64,
    /// Start again, and replace whatever is at FILE and FILE.checkpoint
    #[arg(long)]
    fresh: bool,
}

impl ToolArguments for Train {
    fn run(self, lab: &Lab) -> Result<()> {
        let default = || lab.context.home.join("holdem").join("cfr.blueprint");
        let out = self.out.clone().unwrap_or_else(default);
        if out.is_dir() || out.file_name().is_none() {
            return Err(Error::input(t!("train-out-is-folder", out = out.display())));
        }
        let _lock = WriterLock::take(&out)?;
        let checkpoint = out.with_added_extension("checkpoint");
        require_memory(Training::MEMORY)?;
        // A new checkpoint stands beside the old one until it is whole.
        require_disk(2 * Training::CHECKPOINT_BYTES, &out)?;
        let advise = |error: Error| Error::input(t!("train-move-away", error));
        let mut training = self.starting_point(&out, &checkpoint).map_err(advise)?;
        self.train(&mut training, &checkpoint, lab)?;

        let strategy = training.strategy();
        let (bytes, spots) = (strategy.to_bytes()?, strategy.spots());
        files::write_atomically(&out, &bytes)?;
        let deals = u64::from(self.batches) * Training::DEALS_A_BATCH;
        let summary = json!({
            "blueprint": out.display().to_string(),
            "checkpoint": checkpoint.display().to_string(),
            "seed": self.seed.to_string(),
            "batches": self.batches,
            "deals": deals,
            "spots": spots,
            "bytes": bytes.len(),
            "hash": files::hash_bytes(&bytes),
        });
        lab.show(&summary, || {
            let (spots, deals) = (Text::count(spots as u64), Text::count(deals));
            vec![
                Figure::text(t!("train-learned", spots, deals, size = size(bytes.len() as u64))),
                Figure::text(format!("cfr:blueprint={}", out.display())),
                Figure::text(t!("train-keep-checkpoint", checkpoint = checkpoint.display())),
            ]
        })
    }
}

impl Train {
    /// Nothing is replaced but an earlier stage of this same training.
    fn starting_point(&self, out: &Path, checkpoint: &Path) -> Result<Training> {
        let leads_here = |Origin { seed, batches }: Origin, path: &Path| match seed == self.seed
            && batches <= self.batches
        {
            true => Ok(()),
            false => Err(Error::input(t!("train-other-origin", seed, batches)).at(path.display())),
        };
        if out.exists() && !self.fresh {
            leads_here(Strategy::read(out)?.origin, out)?;
        }
        if self.fresh || !checkpoint.exists() {
            return Ok(Training::begin(self.seed));
        }
        let bytes = files::read_bytes(checkpoint, Training::CHECKPOINT_BYTES)?;
        let training = Training::resume(&bytes).map_err(|error| error.at(checkpoint.display()))?;
        leads_here(training.origin(), checkpoint).map(|()| training)
    }

    fn train(&self, training: &mut Training, checkpoint: &Path, lab: &Lab) -> Result<()> {
        let (threads, done, batches) = (self.jobs.pool()?, training.origin().batches, self.batches);
        let fresh = if self.fresh { "fresh" } else { "same" };
        lab.note(t!("train-begins", done, batches, fresh));
        let (bar, mut saved) =
            (lab.progress(t!("train-progress"), (batches - done).into()), Instant::now());
        for batch in done + 1..=batches {
            threads.install(|| training.batch());
            bar.advance(1);
            if batch == batches || saved.elapsed().as_secs() >= self.save_every {
                files::write_atomically(checkpoint, &training.checkpoint()?)?;
                lab.note(t!("train-saved", batch, batches));
                saved = Instant::now();
            }
        }
        Ok(())
    }
}
