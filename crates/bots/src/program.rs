//! An outside bot that is ready to play.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use manilha_core::{Agent, Fault, FaultKind, Game};

use crate::player::Player;
use crate::process::Process;
use crate::protocol::{self, Hello};
use crate::{Limits, Workshop};

/// An outside bot that is ready to play. Its copies share their files and their count of time.
#[derive(Clone)]
pub struct Program {
    pub(crate) workshop: Workshop,
    pub(crate) name: String,
    pub(crate) source: String,
    pub(crate) hash: String,
    pub(crate) bot_name: Option<String>,
    pub(crate) words: Vec<String>,
    pub(crate) folder: PathBuf,
    pub(crate) thinking: Arc<[AtomicU64; 2]>,
}

impl Program {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn bot_name(&self) -> Option<&str> {
        self.bot_name.as_deref()
    }

    pub fn thinking(&self) -> (Duration, u64) {
        (Duration::from_nanos(self.thinking[0].load(Relaxed)), self.thinking[1].load(Relaxed))
    }

    pub fn agent<G: Game>(&self, seed: u64) -> Box<dyn Agent<G>> {
        Box::new(Player::new(self.clone(), seed))
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.workshop.0.limits
    }

    pub(crate) fn count_turn(&self, spent: Duration) {
        self.thinking[0].fetch_add(spent.as_nanos() as u64, Relaxed);
        self.thinking[1].fetch_add(1, Relaxed);
    }

    pub(crate) fn start(&self, seed: u32) -> Result<(Process, Option<String>), Fault> {
        let mut process = Process::start(&self.words, &self.folder)
            .map_err(|error| Fault::new(FaultKind::Dead, format!("it cannot start: {error}")))?;
        let (mut line, shop) = (Vec::new(), &self.workshop.0);
        let hello =
            Hello { protocol: protocol::VERSION, game: shop.game, rules: &shop.rules, seed };
        protocol::write(&mut line, &hello);
        match process
            .ask(&line, shop.limits.start_time)
            .0
            .and_then(|line| protocol::read_greeting(&line))
        {
            Ok(name) => Ok((process, name)),
            Err(fault) => Err(process.end_with(fault)),
        }
    }
}
