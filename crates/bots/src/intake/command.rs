//! Bots that are a command: `cmd:` from the user, or `bot.toml` from a submission.

use std::path::{self, Path, PathBuf};

use manilha_core::{Error, Result, t};
use manilha_store::files;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::process::Launch;
use crate::program::Candidate;
use crate::runtime::{installed_python, is_users_own};
use crate::submission::{File, Kind, Submission};
use crate::{Workshop, build};

/// How far into a folder that a command names its code is hashed.
const MOST_FILES_HASHED: usize = 2000;
/// How many words of a build are looked for on the `PATH`.
const MOST_TOOLS: usize = 100;

#[derive(Deserialize)]
struct Manifest {
    command: Words,
    build: Option<Words>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "the command must be a text or a list of texts")]
enum Words {
    Line(String),
    List(Vec<String>),
}

fn split(line: &str) -> Result<Vec<String>> {
    let line = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    shlex::split(&line).ok_or_else(|| Error::input(t!("open-quote")))
}

fn program_and_arguments(words: &[String]) -> Result<(&String, &[String])> {
    words.split_first().ok_or_else(|| Error::input(t!("empty-command")))
}

/// The user's own command. It runs in `base`, and may read the files and folders that it names.
pub fn from_user(line: &str, base: &Path, workshop: &Workshop) -> Result<Candidate> {
    let words = split(line)?;
    let (program, arguments) = program_and_arguments(&words)?;
    let base = path::absolute(base.join(".")).map_err(Error::unreadable(base))?;
    let mut launch = if program.contains('/') {
        let program = base.join(program);
        program.metadata().map_err(Error::unreadable(&program))?;
        workshop.runtimes().at(&program)?
    } else {
        workshop.runtimes().named(program, workshop.limits())?
    };
    let named = named_by_each(&words, &base);
    let hash = hash_command(&words, &named)?;
    launch.readable.extend(named.into_iter().flatten());
    let launch = Launch { starts_in: Some(base), ..launch }.with_arguments(arguments);
    Ok(Candidate::new(hash, launch))
}

fn named_by_each(words: &[String], base: &Path) -> Vec<Vec<PathBuf>> {
    let named = |(place, word): (usize, &String)| {
        if place > 0 || word.contains('/') { named_by(word, base) } else { Vec::new() }
    };
    words.iter().enumerate().map(named).collect()
}

fn hash_command(words: &[String], named: &[Vec<PathBuf>]) -> Result<String> {
    let mut hashes = String::new();
    for (word, named) in words.iter().zip(named) {
        hashes += &match named.as_slice() {
            [] => word.clone(),
            _ => named.iter().map(|path| hash_code(path)).collect::<Result<String>>()?,
        };
        hashes.push('\n');
    }
    Ok(files::hash_bytes(hashes.as_bytes()))
}

/// The files and folders that one word of a command names.
fn named_by(word: &str, base: &Path) -> Vec<PathBuf> {
    let value =
        word.split_once('=').filter(|_| word.starts_with('-')).map_or(word, |(_, value)| value);
    let mut paths: Vec<PathBuf> = match base.join(value) {
        whole if whole.exists() => vec![whole],
        _ => std::env::split_paths(value).map(|part| base.join(part)).collect(),
    };
    paths
        .retain(|path| !value.is_empty() && path.exists() && (path != base || value.contains('.')));
    paths
}

/// A config or a results file, which may be anybody's.
pub struct ForeignFile<'a> {
    /// The folder that holds it.
    pub folder: &'a Path,
    /// Where its relative paths start.
    pub base: &'a Path,
    /// What the user has granted on the command line.
    pub granted: &'a [PathBuf],
}

impl ForeignFile<'_> {
    /// What the user must grant before the `cmd:` in `spec` runs. It may read the file's own folder, and
    /// files whose content the file knows, as its `hash` of the command shows.
    pub fn ungranted(&self, spec: &str, hash: Option<&str>) -> Vec<PathBuf> {
        let words = spec.strip_prefix("cmd:").and_then(|line| split(line).ok()).unwrap_or_default();
        let Some(program) = words.first() else { return Vec::new() };
        let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
        let is_under =
            |path: &Path, folder: &Path| real(folder).is_some_and(|it| path.starts_with(it));
        let base = path::absolute(self.base.join(".")).unwrap_or_default();
        let named = named_by_each(&words, &base);
        let is_known = hash.is_some() && hash_command(&words, &named).ok().as_deref() == hash;
        let mut needed: Vec<PathBuf> =
            named[1..].iter().flatten().filter_map(|it| real(it)).collect();
        needed.retain(|path| !(is_under(path, self.folder) || is_known && path.is_file()));
        let (is_path, is_relative) = (program.contains('/'), Path::new(program).is_relative());
        let program = base.join(program);
        // A Python is run unconfined, to ask where its libraries are, so only the user may choose one.
        let python = installed_python(&program).filter(|(_, it)| is_path && !is_users_own(it));
        needed.extend(python.map(|(prefix, _)| prefix));
        // Any installation's libraries become readable, so the file may not bring its own.
        for place in real(&program).into_iter().chain([program]).filter(|_| is_path) {
            let prefix = place
                .parent()
                .filter(|bin| bin.ends_with("bin"))
                .and_then(Path::parent)
                .and_then(real);
            let is_brought = |prefix: &PathBuf| {
                is_under(prefix, self.folder) || is_relative && !prefix.starts_with("/usr")
            };
            needed.extend(prefix.filter(is_brought));
        }
        needed.retain(|path| !self.granted.iter().any(|granted| is_under(path, granted)));
        needed.sort();
        needed.dedup();
        needed
    }
}

/// What the user's command names from `base`.
pub fn relative_paths(line: &str, base: &Path) -> Vec<PathBuf> {
    let words = split(line).unwrap_or_default();
    let named = words.iter().flat_map(|word| named_by(word, base));
    named.filter(|path| path.starts_with(base)).collect()
}

/// A file's hash, or those of the programs in a folder, which may also hold the run itself.
fn hash_code(path: &Path) -> Result<String> {
    let mut hashes = String::new();
    for entry in
        WalkDir::new(path).sort_by_file_name().into_iter().take(MOST_FILES_HASHED).flatten()
    {
        let name = entry.file_name().to_string_lossy();
        let is_code =
            || !matches!(Kind::of(&name, entry.path()), Kind::Data | Kind::Document | Kind::Zip);
        if entry.path().is_file() && (entry.depth() == 0 || is_code()) {
            hashes += &files::hash(entry.path())?;
        }
    }
    Ok(hashes)
}

/// The words of a `bot.toml`'s command, and of its build if it has one.
pub fn read_manifest(text: &str) -> Result<(Vec<String>, Option<Vec<String>>)> {
    // A command pasted from a web page may have no-break spaces, which no message could show.
    let text = text.replace('\u{a0}', " ");
    let manifest = toml::from_str::<Manifest>(&text)
        .map_err(|error| Error::input(t!("bad-manifest") + format!("\n{error}")))?;
    let words = match manifest.command {
        Words::Line(line) => split(&line)?,
        Words::List(words) => words,
    };
    program_and_arguments(&words)?;
    let build = manifest.build.map(|build| match build {
        Words::Line(line) if cfg!(windows) => vec!["cmd".into(), "/C".into(), line],
        Words::Line(line) => vec!["/bin/sh".into(), "-c".into(), line],
        Words::List(words) => words,
    });
    Ok((words, build))
}

/// A submission's command. Nobody has read it, so what it names is not granted, nor run unconfined.
pub fn from_manifest(
    manifest: &File,
    submission: &Submission,
    workshop: &Workshop,
) -> Result<Candidate> {
    let (command, build) = read_manifest(&manifest.text()?)?;
    let (mut copy, hash) = submission.copy(manifest.folder(), |_| true, workshop)?;
    let runtimes = workshop.runtimes();
    let launch = |words: &[String], folder: &Path| -> Result<Launch> {
        let (program, arguments) = program_and_arguments(words)?;
        let own = folder.join(program);
        let launch = if program.contains(['/', '\\']) || own.is_file() {
            runtimes.any(&own)
        } else {
            runtimes.named(program, workshop.limits())?
        };
        Ok(launch.with_arguments(arguments))
    };
    if let Some(words) = build {
        let mut builder = launch(&words, &copy.folder)?;
        // The tools that a shell's line calls are the user's, wherever they are installed.
        let tools = words.iter().flat_map(|line| line.split_whitespace()).take(MOST_TOOLS);
        let tools = tools.filter(|word| !word.contains(['/', '\\']));
        let tools = tools.filter_map(|name| runtimes.named(name, workshop.limits()).ok());
        builder.readable.extend(tools.flat_map(|tool| tool.readable));
        copy = build::built(builder, copy, workshop)?;
    }
    Ok(Candidate::new(hash, launch(&command, &copy.folder)?.with_files(copy)))
}
