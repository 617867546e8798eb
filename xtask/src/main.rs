//! `cargo xtask`: the project's chores. Whatever they install goes inside the checkout.

mod dist;
mod install;
mod try_out;
mod wheel;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use xshell::{Shell, cmd};

const USAGE: &str = "cargo xtask test            every test
cargo xtask test python     those of the Python package alone
cargo xtask lint            formatting, linters and type checkers
cargo xtask trials          the trials of broken bots, of kills and against PokerKit, at full size
cargo xtask install-check [--quick] [git|crates|wheel|sdist]...
                            installs outside the checkout, and tries what was installed
cargo xtask dist [--quick]  a portable binary and wheel in target/dist, both tried outside the checkout
cargo xtask fuzz [SECONDS [TARGET]...]
                            each parser's fuzz target, for 180 seconds by default
cargo xtask bench [PART]... the speed figures, beside their peers";

const SYSTEM_PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let done = Shell::new().map_err(Into::into).and_then(|sh| {
        sh.change_dir(
            Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("xtask is outside a checkout")?,
        );
        match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
            Some(("test", [])) => test(&sh),
            Some(("test", [only])) if only == "python" => {
                wheel::test(&sh, &python_with(&sh, "xtask/requirements.txt")?)
            }
            Some(("lint", [])) => lint(&sh),
            Some(("trials", [])) => trials(&sh),
            Some(("fuzz", [])) => fuzz(&sh, "180", &[]),
            Some(("fuzz", [seconds, targets @ ..])) => fuzz(&sh, seconds, targets),
            Some(("bench", parts)) => bench(&sh, parts),
            Some(("install-check", routes)) => install::check(&sh, routes),
            Some(("dist", [])) => dist::build(&sh),
            Some(("dist", [flag])) if flag == "--quick" => {
                skip_optimising(&sh);
                dist::build(&sh)
            }
            _ => Err(USAGE.into()),
        }
    });
    done.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn test(sh: &Shell) -> Result {
    let python = python_with(sh, "xtask/requirements.txt")?;
    sh.set_var("MANILHA_TEST_PYTHON", &python);
    cmd!(sh, "cargo test --locked --workspace --no-fail-fast").run()?;
    wheel::test(sh, &python)?;
    let chromium = sh.var("CHROMIUM").unwrap_or_else(|_| "chromium".to_owned());
    if has(sh, &chromium, "the browser's tests")? && node_packages(sh)? {
        cmd!(sh, "npm test").env("MANILHA_BIN", target(sh).join("debug/manilha")).run()?;
    }
    Ok(())
}

fn lint(sh: &Shell) -> Result {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    let python = python_with(sh, "xtask/requirements.txt")?;
    wheel::check_features(sh)?;
    wheel::equip(sh, &python)?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m mypy").run()?;
    if node_packages(sh)? {
        cmd!(sh, "npm run lint").run()?;
        // The page's types come from the program, which is built as the tests build it.
        cmd!(sh, "cargo test --locked --workspace --no-run").run()?;
        cmd!(sh, "npm run types").env("MANILHA_BIN", target(sh).join("debug/manilha")).run()?;
    }
    Ok(())
}

fn trials(sh: &Shell) -> Result {
    sh.set_var("MANILHA_TEST_PYTHON", python_with(sh, "xtask/requirements.txt")?);
    sh.set_var("MANILHA_FULL_TRIALS", "1");
    Ok(cmd!(sh, "cargo test --locked --workspace --test cli --test it -- ::trial_").run()?)
}

/// Each target's corpus grows under `target/fuzz`, where the inputs that fail are kept too.
fn fuzz(sh: &Shell, seconds: &str, asked: &[String]) -> Result {
    let seconds = seconds.parse::<std::num::NonZeroU32>().map_err(|_| USAGE)?.to_string();
    cmd!(
        sh,
        "cargo build --locked -p manilha-fuzz --features libfuzzer --config profile.dev.opt-level=1"
    )
    .env("RUSTC_WORKSPACE_WRAPPER", sh.current_dir().join("fuzz/instrument"))
    .run()?;
    let fuzzer = target(sh).join("debug/manilha-fuzz");
    let known = cmd!(sh, "{fuzzer}").read()?;
    if let Some(unknown) = asked.iter().find(|name| known.lines().all(|known| known != *name)) {
        return Err(format!("unknown target '{unknown}'; choose from:\n{known}").into());
    }
    let mut failed = Vec::new();
    for name in
        known.lines().filter(|name| asked.is_empty() || asked.iter().any(|asked| asked == name))
    {
        let _corpus = sh.push_dir(sh.create_dir(target(sh).join("fuzz").join(name))?);
        let limits = ["-timeout=20", "-rss_limit_mb=2048", "-verbosity=0", "-print_final_stats=1"];
        let run = cmd!(
            sh,
            "{fuzzer} . -max_total_time={seconds} -artifact_prefix=../{name}- {limits...}"
        );
        failed.extend(run.env("MANILHA_FUZZ_TARGET", name).run().err().map(|_| name));
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("failed: {}", failed.join(", ")).into()) }
}

fn bench(sh: &Shell, parts: &[String]) -> Result {
    let python = python_with(sh, "bench/requirements.txt")?;
    if parts.is_empty() || parts.iter().any(|part| part == "python" || part == "ray") {
        wheel::install(sh, &python)?;
    }
    cmd!(sh, "cargo build --locked --release -p manilha -p manilha-bench").run()?;
    let bench = target(sh).join("release/manilha-bench");
    Ok(cmd!(sh, "{bench} {parts...}")
        .env("MANILHA_BENCH_PYTHON", python)
        .env("MANILHA_BENCH_PAGE", "docs/performance.md")
        .run()?)
}

/// For `--quick`.
fn skip_optimising(sh: &Shell) {
    sh.set_var("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    sh.set_var("CARGO_PROFILE_RELEASE_LTO", "off");
}

fn target(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The Python of a virtual environment that has these requirements.
fn python_with(sh: &Shell, requirements: &str) -> Result<PathBuf> {
    let environment = target(sh).join("venv");
    let python = python_in(&environment);
    if !python.exists() {
        cmd!(sh, "{SYSTEM_PYTHON} -m venv {environment}").run()?;
    }
    cmd!(sh, "{python} -m pip install --quiet --requirement {requirements}").run()?;
    Ok(python)
}

fn python_in(environment: &Path) -> PathBuf {
    environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

/// Whether `program` runs. Without it `checks` are skipped, except in CI, where they fail.
fn has(sh: &Shell, program: &str, checks: &str) -> Result<bool> {
    match cmd!(sh, "{program} --version").quiet().read() {
        Ok(_) => Ok(true),
        Err(_) if sh.var_os("CI").is_some() => Err(format!("{checks} need {program}").into()),
        Err(_) => {
            eprintln!("skipped {checks}: they need {program}");
            Ok(false)
        }
    }
}

/// Installs the web page's tools, and says whether they can run.
fn node_packages(sh: &Shell) -> Result<bool> {
    let has_npm = has(sh, "npm", "the web page's checks")?;
    if has_npm {
        cmd!(sh, "npm ci --no-audit --no-fund --prefer-offline").run()?;
    }
    Ok(has_npm)
}
