//! The thread that plays a league's final.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use manilha_arena::{Control, Quiet};
use manilha_core::Text;
use manilha_league::League;

use crate::lock;

#[derive(Default)]
pub struct FinalJob {
    thread: Mutex<Option<JoinHandle<()>>>,
    failure: Arc<Mutex<Option<Text>>>,
}

impl FinalJob {
    /// Does nothing while the final is being played.
    pub fn start(&self, league: &Arc<League>) {
        let mut thread = lock(&self.thread);
        if thread.as_ref().is_none_or(JoinHandle::is_finished) {
            *lock(&self.failure) = None;
            let (league, failure) = (league.clone(), self.failure.clone());
            *thread = Some(thread::spawn(move || {
                let control =
                    Control { jobs: None, interrupt: &AtomicBool::new(false), reporter: &Quiet };
                let played = league.play_final(None, control);
                *lock(&failure) = played.err().map(Text::from);
            }));
        }
    }

    pub fn is_running(&self) -> bool {
        lock(&self.thread).as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Why the latest attempt failed.
    pub fn failure(&self) -> Option<Text> {
        lock(&self.failure).clone()
    }
}
