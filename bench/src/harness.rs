//! Times commands, loops and peers.

use std::hint::black_box;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Instant;

use cpu_time::ThreadTime;
use manilha_core::{Deals, Game, Match, Rng, Unheard, View};
use serde_json::Value;
use tempfile::TempDir;
use wait4::Wait4;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What a command printed and cost.
pub struct Usage {
    pub stdout: String,
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl Usage {
    pub fn json(&self) -> Result<Value> {
        Ok(serde_json::from_str(&self.stdout)?)
    }
}

/// One part of the benchmark, with a folder of its own.
pub struct Bench {
    part: &'static str,
    folder: TempDir,
    rows: Mutex<Vec<String>>,
}

impl Bench {
    pub fn new(part: &'static str) -> Result<Self> {
        Ok(Self { part, folder: TempDir::new()?, rows: Mutex::default() })
    }

    /// A file in the folder that commands run in.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn row(&self, what: &str, measured: impl std::fmt::Display) {
        let row = format!("| {} | {what} | {measured} |", self.part);
        println!("{row}");
        self.rows.lock().expect("adding a row cannot panic").push(row);
    }

    pub fn into_rows(self) -> Vec<String> {
        self.rows.into_inner().expect("adding a row cannot panic")
    }

    /// Runs `manilha` with arguments written as in a shell.
    pub fn manilha(&self, line: &str) -> Result<Usage> {
        self.time(&mut self.command(line)?)
    }

    /// As [`Bench::manilha`], for output that is too long to keep.
    pub fn manilha_unread(&self, line: &str) -> Result<Usage> {
        self.time_with(&mut self.command(line)?, Stdio::null())
    }

    fn command(&self, line: &str) -> Result<Command> {
        let mut command = Command::new(std::env::current_exe()?.with_file_name("manilha"));
        command.args(shlex::split(line).ok_or("unbalanced quotes")?);
        command.current_dir(self.folder.path()).env("MANILHA_HOME", self.path("home"));
        Ok(command)
    }

    /// The rate that a script of `bench/peers/` prints, with the packages of `bench/requirements.txt`.
    pub fn python_rate(&self, script: &str, argument: &str) -> Result<f64> {
        let mut command = Command::new(
            std::env::var_os("MANILHA_BENCH_PYTHON").unwrap_or_else(|| "python3".into()),
        );
        command.arg(format!("{}/peers/{script}", env!("CARGO_MANIFEST_DIR"))).arg(argument);
        Ok(self.time(&mut command)?.stdout.trim().parse()?)
    }

    pub fn time(&self, command: &mut Command) -> Result<Usage> {
        self.time_with(command, Stdio::piped())
    }

    fn time_with(&self, command: &mut Command, output: Stdio) -> Result<Usage> {
        // On Linux a child's peak memory starts at its parent's, so ours is reset first.
        let _ = std::fs::write("/proc/self/clear_refs", "5");
        let (start, log) = (Instant::now(), tempfile::NamedTempFile::new_in(&self.folder)?);
        let mut child =
            command.stdin(Stdio::null()).stdout(output).stderr(log.reopen()?).spawn()?;
        let mut stdout = String::new();
        child.stdout.take().map(|mut output| output.read_to_string(&mut stdout)).transpose()?;
        let end = child.wait4()?;
        if !end.status.success() {
            return Err(format!("{command:?} failed: {}", std::fs::read_to_string(log)?).into());
        }
        let (cpu_seconds, megabytes) =
            ((end.rusage.utime + end.rusage.stime).as_secs_f64(), end.rusage.maxrss as f64 / 1e6);
        Ok(Usage { stdout, seconds: start.elapsed().as_secs_f64(), cpu_seconds, megabytes })
    }

    /// Matches a CPU-second of `tournament ARGUMENTS` on one core, unsaved.
    pub fn arena_rate(&self, arguments: &str) -> Result<f64> {
        let usage =
            self.manilha(&format!("tournament {arguments} --seed 1 --jobs 1 --no-save --json"))?;
        Ok(usage.json()?["matches"].as_f64().ok_or("no matches")? / usage.cpu_seconds)
    }

    /// Two `random` players through the arena, beside a bare loop in which `choose` plays as they do.
    /// Rates count `units` for each match.
    pub fn arena_beside_bare_loop<G: Game>(
        &self,
        game: &G,
        matches: u64,
        units: f64,
        choose: impl Fn(View<'_, G>, &[G::Action], &mut Rng) -> G::Action,
    ) -> Result<String> {
        let arguments = format!("{} a=random b=random --matches {matches}", G::INFO.name);
        let [arena, bare] =
            in_turns([&|| self.arena_rate(&arguments), &|| Ok(bare_rate(game, matches, &choose))])?;
        let (share, [arena, bare]) =
            (100.0 * arena / bare, [arena, bare].map(|rate| rounded(units * rate)));
        Ok(format!("{arena} a second, {share:.0}% of a bare loop's {bare}"))
    }
}

/// The best of three tries at each rate. They take turns, so that a busy spell slows them alike.
pub fn in_turns<const N: usize>(rates: [&dyn Fn() -> Result<f64>; N]) -> Result<[f64; N]> {
    let mut best = [0.0; N];
    for _ in 0..3 {
        for (best, rate) in best.iter_mut().zip(rates) {
            *best = rate()?.max(*best);
        }
    }
    Ok(best)
}

/// Our rate, and how many times each peer's it is.
pub fn beside(ours: f64, peers: &[(&str, f64)]) -> String {
    let times = |&(name, theirs): &(&str, f64)| {
        let ratio = ours / theirs;
        format!("{ratio:.*} times {name}'s {}", usize::from(ratio < 50.0), rounded(theirs))
    };
    let ratios: Vec<String> = peers.iter().map(times).collect();
    format!("{} a second, {}", rounded(ours), ratios.join(" and "))
}

/// Calls of `work` a CPU-second, over `calls` of them. It gets the call's number.
pub fn rate<T>(calls: u64, mut work: impl FnMut(u64) -> T) -> f64 {
    let start = ThreadTime::now();
    (0..calls).for_each(|call| drop(black_box(work(call))));
    calls as f64 / start.elapsed().as_secs_f64()
}

/// Matches a CPU-second of a bare loop over the rules: no agents, referee or record.
fn bare_rate<G: Game>(
    game: &G,
    matches: u64,
    choose: impl Fn(View<'_, G>, &[G::Action], &mut Rng) -> G::Action,
) -> f64 {
    let (deals, mut rng, mut legal) = (Deals::of_run(1), Rng::new(1), Vec::new());
    rate(matches, |set| {
        let mut played = Match::new(game, deals(set));
        while let Some(seat) = played.advance(&mut Unheard) {
            played.legal(seat, &mut legal);
            played.apply(choose(played.view(seat), &legal, &mut rng), &mut Unheard);
        }
        game.outcome(played.public(), 0)
    })
}

/// A rate to three digits, such as "612,000" or "41.3 million".
pub fn rounded(rate: f64) -> String {
    match rate {
        ..1e3 => format!("{rate:.0}"),
        ..1e6 => {
            let step = 10f64.powi(rate.log10() as i32 - 2);
            let whole = ((rate / step).round() * step) as u64;
            format!("{},{:03}", whole / 1000, whole % 1000)
        }
        _ => format!(
            "{:.*} million",
            if rate < 1e7 { 2 } else { usize::from(rate < 1e8) },
            rate / 1e6
        ),
    }
}
