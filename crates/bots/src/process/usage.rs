//! What Linux knows of a bot's processes.

use std::fs;
use std::path::Path;

use super::system;

fn numbered(folder: impl AsRef<Path>) -> impl Iterator<Item = u32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// The processes in the group that `leader` leads.
pub fn members(leader: u32) -> Vec<u32> {
    numbered("/proc").filter(|&process| system::group_of(process) == Some(leader)).collect()
}

/// Whether any thread of `process` has work to do, or waits for the disk.
pub fn is_busy(process: u32) -> bool {
    numbered(format!("/proc/{process}/task")).any(|thread| {
        let line = fs::read(format!("/proc/{process}/task/{thread}/stat")).unwrap_or_default();
        // The state follows the name, which is in brackets and may hold anything.
        let after_name = line.rsplit(|&byte| byte == b')').next().unwrap_or_default();
        matches!(after_name.get(1), Some(b'R' | b'D'))
    })
}

#[derive(Default)]
pub struct Footprint {
    /// In memory or swapped out, but not in files such as the runtime's own.
    pub bytes: u64,
    pub threads: u64,
}

pub fn footprint(processes: &[u32]) -> Footprint {
    let mut total = Footprint::default();
    for process in processes {
        // The first thread may have ended, and then shows no memory.
        let last = numbered(format!("/proc/{process}/task")).last().unwrap_or(*process);
        let status = fs::read(format!("/proc/{process}/task/{last}/status")).unwrap_or_default();
        for line in String::from_utf8_lossy(&status).lines() {
            let mut words = line.split_whitespace();
            match (words.next(), words.next().and_then(|number| number.parse::<u64>().ok())) {
                (Some("RssAnon:" | "RssShmem:" | "VmSwap:"), Some(size)) => {
                    total.bytes += size * 1024
                }
                (Some("Threads:"), Some(threads)) => total.threads += threads,
                _ => {}
            }
        }
    }
    total
}
