//! Charges a bot for the time that it computes or sleeps, not for waiting its turn at a processor.

use std::time::{Duration, Instant};

/// How often a bot that has not answered is looked at.
pub const TICK: Duration = Duration::from_millis(10);
/// However starved a bot is, the wait ends at this many times its allowance, plus the margin.
const PATIENCE: u32 = 30;
const MARGIN: Duration = Duration::from_secs(10);

/// Times one answer.
pub struct Stopwatch {
    started: Instant,
    looked: Instant,
    waited: Duration,
    used: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        let now = Instant::now();
        Self { started: now, looked: now, waited: Duration::ZERO, used: Duration::ZERO }
    }

    /// Brings the count up to date if a tick has passed, and says whether one has.
    pub fn tick(&mut self, meter: &mut Meter, may_have_children: bool) -> bool {
        let gap = self.looked.elapsed();
        if gap < TICK {
            return false;
        }
        // A longer gap means that we were not running, and cannot say what the bot did.
        let gap = gap.min(2 * TICK);
        self.looked = Instant::now();
        self.waited += gap;
        if meter.is_asleep(may_have_children) {
            self.used += gap;
        } else {
            self.used += meter.computed();
        }
        true
    }

    pub fn has_passed(&self, allowance: Duration) -> bool {
        self.spent() > allowance || self.waited > allowance * PATIENCE + MARGIN
    }

    pub fn stop(mut self, meter: &mut Meter) -> Duration {
        self.used += meter.computed();
        if cfg!(not(target_os = "linux")) {
            self.used += self.looked.elapsed().min(TICK);
        }
        self.spent()
    }

    /// Threads that work side by side are not charged twice.
    fn spent(&self) -> Duration {
        self.used.min(self.started.elapsed())
    }
}

/// Each process of a bot, with its processor time when last read.
#[cfg(target_os = "linux")]
pub struct Meter(Vec<(u32, Duration)>);

#[cfg(target_os = "linux")]
impl Meter {
    pub fn new(leader: u32) -> Self {
        Self(vec![(leader, Duration::ZERO)])
    }

    fn is_asleep(&mut self, may_have_children: bool) -> bool {
        if may_have_children {
            let leader = self.0[0].0;
            let members = super::usage::members(leader);
            self.0.retain(|(process, _)| *process == leader || members.contains(process));
            for member in members {
                if self.0.iter().all(|&(process, _)| process != member) {
                    self.0.push((member, Duration::ZERO));
                }
            }
        }
        !self.0.iter().any(|&(process, _)| super::usage::is_busy(process))
    }

    /// The processor time used since the last call.
    fn computed(&mut self) -> Duration {
        let since = self.0.iter_mut().filter_map(|(process, before)| {
            let now = super::system::processor_time(*process)?;
            Some(now.saturating_sub(std::mem::replace(before, now)))
        });
        since.sum()
    }
}

/// Other systems charge the time on the wall.
#[cfg(not(target_os = "linux"))]
pub struct Meter;

#[cfg(not(target_os = "linux"))]
impl Meter {
    pub fn new(_leader: u32) -> Self {
        Self
    }

    fn is_asleep(&mut self, _may_have_children: bool) -> bool {
        true
    }

    fn computed(&mut self) -> Duration {
        Duration::ZERO
    }
}
