//! Finds the bots in one entry, however the student packed it.

use std::path::Path;

use manilha_core::{Error, Result};

use super::kind::Kind;
use super::submission::{File, Submission};
use super::{archive, command};
use crate::program::Candidate;
use crate::{Workshop, java};

/// The files that make a folder one bot, in order of preference.
pub const MAIN_FILES: [&str; 4] = ["bot.toml", "bot.py", "main.py", "bot.js"];
const USUAL_NAMES: [&str; 6] = ["bot.mjs", "main.js", "index.js", "__main__.py", "bot", "run.sh"];
const BUILD_TOOLS: [&str; 2] = ["gradlew", "mvnw"];
const DEEPEST_ARCHIVE: usize = 3;

/// What an entry holds.
#[derive(Default)]
pub struct Findings {
    /// Each with its class, if it is one of several.
    pub bots: Vec<(Option<String>, Result<Candidate>)>,
    /// Why the entry, or a file in it, is not entered.
    pub ignored: Vec<(Option<String>, String)>,
}

impl Findings {
    pub fn one(bot: Result<Candidate>) -> Self {
        Self { bots: vec![(None, bot)], ignored: Vec::new() }
    }

    pub fn nothing(reason: impl Into<String>) -> Self {
        Self { bots: Vec::new(), ignored: vec![(None, reason.into())] }
    }
}

/// `neighbours` are the Java files beside an entry that is itself one, from which it may take helpers.
pub fn examine(entry: &Path, neighbours: &[File], workshop: &Workshop) -> Result<Findings> {
    let mut submission = Submission::read(entry)?;
    // Archives are opened only for want of a bot, since a bot may have one as its data.
    for depth in 0.. {
        if let Some(findings) = find_bots(&submission, neighbours, workshop)? {
            return Ok(findings);
        }
        if depth == DEEPEST_ARCHIVE && submission.of_kind(Kind::Zip).next().is_some() {
            return Err(Error::input(format!(
                "its archives nest deeper than the limit of {DEEPEST_ARCHIVE}"
            )));
        }
        if depth == DEEPEST_ARCHIVE || !submission.open_archives(workshop)? {
            break;
        }
    }
    last_resort(&submission, entry, neighbours, workshop)
}

fn find_bots(
    submission: &Submission,
    neighbours: &[File],
    workshop: &Workshop,
) -> Result<Option<Findings>> {
    let main = by_name(submission, &MAIN_FILES);
    let top = submission.files.iter().find(|file| file.kind != Kind::Document).map(File::depth);
    // A script deep in a Java project, or one that only draws its charts, is not the bot.
    let is_surely_main = |main: &[&File]| {
        main.first().is_some_and(|file| {
            file.kind == Kind::Manifest || Some(file.depth()) == top && speaks_protocol(file)
        })
    };
    if !is_surely_main(&main)
        && let Some(players) = java::players(submission, neighbours, workshop)?
    {
        return Ok(Some(players));
    }
    let is_script = |file: &&File| {
        matches!(file.kind, Kind::Python | Kind::JavaScript | Kind::Executable)
            && !file.path.contains("node_modules/")
            && !BUILD_TOOLS.contains(&file.name())
    };
    let scripts: Vec<&File> = submission.files.iter().filter(is_script).collect();
    let speakers: Vec<&File> =
        scripts.iter().copied().filter(|file| speaks_protocol(file)).collect();
    let usual = by_name(submission, &USUAL_NAMES);
    let choices = [main, usual, speakers, scripts].into_iter().find(|choices| !choices.is_empty());
    match choices.as_deref() {
        None => Ok(None),
        Some([main]) => Ok(Some(Findings::one(prepare(main, submission, workshop)))),
        Some(several) => Err(Error::input(format!(
            "it is not clear which of these is the bot: {}; keep one, named bot.py or bot.js, or add a bot.toml",
            list(several.iter().copied())
        ))),
    }
}

/// The shallowest files with the first of `names` that is found at that depth.
fn by_name<'a>(submission: &'a Submission, names: &[&str]) -> Vec<&'a File> {
    let rank = |file: &File| {
        let place = names.iter().position(|name| name.eq_ignore_ascii_case(file.name()))?;
        (file.kind != Kind::Data && !file.path.contains("node_modules/"))
            .then_some((file.depth(), place))
    };
    let best = submission.files.iter().filter_map(rank).min();
    submission.files.iter().filter(|file| best.is_some() && rank(file) == best).collect()
}

pub fn speaks_protocol(file: &File) -> bool {
    file.text().is_ok_and(|text| text.contains("hello") && text.contains("action"))
}

fn prepare(main: &File, submission: &Submission, workshop: &Workshop) -> Result<Candidate> {
    if main.kind == Kind::Manifest {
        return command::from_manifest(main, submission, workshop);
    }
    let (copy, hash) = submission.copy(main.folder(), |_| true, workshop)?;
    let (runtimes, limits) = (workshop.runtimes(), workshop.limits());
    // A name that starts with a dash would be taken for a flag.
    let script = format!("{}{}", if main.name().starts_with('-') { "./" } else { "" }, main.name());
    let launch = match main.kind {
        Kind::Python => runtimes.python()?.with_arguments([script]),
        Kind::JavaScript => runtimes.node(limits)?.with_arguments([script]),
        Kind::Jar => runtimes.java(limits)?.with_arguments(["-jar", &script]),
        _ => runtimes.any(&copy.folder.join(main.name())),
    };
    Ok(Candidate { hash, launch: launch.with_files(copy) })
}

/// For an entry with no player and no script: a runnable `.jar`, or why there is no bot.
fn last_resort(
    submission: &Submission,
    entry: &Path,
    neighbours: &[File],
    workshop: &Workshop,
) -> Result<Findings> {
    if submission.of_kind(Kind::Java).next().is_some() {
        return java::without_player(submission, neighbours, workshop);
    }
    if let Some(jar) = submission.of_kind(Kind::Jar).next() {
        let kit_class = workshop.info().java_kit.map(|kit| format!("{}.class", kit.interface));
        let names = archive::names(&jar.origin);
        if names.iter().any(|name| name.rsplit('/').next() == kit_class.as_deref()) {
            return Err(Error::input(format!("{} is compiled; send its source", jar.name())));
        }
        return Ok(Findings::one(prepare(jar, submission, workshop)));
    }
    for file in &submission.files {
        if let Kind::Unusable(problem) = file.kind {
            return Err(Error::input(format!("{} {problem}", file.name())));
        }
    }
    Ok(Findings::nothing(match &submission.files[..] {
        [] => "it is empty".to_owned(),
        [file] if file.origin == entry => "it is not a program".to_owned(),
        files => format!("it holds no program, only {}", list(files.iter())),
    }))
}

fn list<'a>(files: impl ExactSizeIterator<Item = &'a File>) -> String {
    let more = files.len().saturating_sub(5);
    let names = files.take(5).map(|file| file.path.as_str()).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{names} and {more} more") } else { names }
}
