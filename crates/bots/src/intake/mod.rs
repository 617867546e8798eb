//! From a spec to the bots that it holds.

pub(crate) mod archive;
pub(crate) mod command;
mod entry;
mod kind;
mod layout;
mod submission;

use std::path::{Path, PathBuf};

use manilha_core::{Error, Fault, Result};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::entry::Findings;
use self::kind::is_litter;
pub(crate) use self::kind::{Kind, first_line};
use self::layout::{Layout, file_name, listing};
use self::submission::name_of;
pub(crate) use self::submission::{File, Submission};
use crate::protocol::{tidy, tidy_lines};
use crate::{Program, Workshop};

const LONGEST_NAME: usize = 300;
const LONGEST_REASON: usize = 4000;
/// How the runtimes report what the sandbox refused.
const REFUSALS: [&str; 5] =
    ["Permission denied", "not permitted", "EACCES", "EPERM", "AccessDenied"];
const MISSING_MODULES: [&str; 2] = ["ModuleNotFoundError", "Cannot find module"];

/// What a spec held.
#[derive(Clone, Default)]
pub struct Intake {
    pub entered: Vec<Program>,
    /// What is no bot, such as a PDF.
    pub ignored: Vec<Notice>,
    /// What should be a bot, but does not compile or start.
    pub rejected: Vec<Notice>,
    /// Whether the spec was a class's submissions, not one bot.
    pub is_class: bool,
}

/// An entry that does not play, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub entry: String,
    /// One sentence, then perhaps lines of the compiler's or the bot's own.
    pub reason: String,
}

impl Notice {
    fn new(entry: &str, reason: &str) -> Self {
        let reason = tidy_lines(reason).chars().take(LONGEST_REASON).collect();
        Self { entry: tidy(entry, LONGEST_NAME), reason }
    }
}

/// Whether a spec that is no built-in agent's should be taken for an outside bot's.
pub fn names_a_program(spec: &str) -> bool {
    let head = spec.split(':').next().unwrap_or(spec);
    let path = Path::new(spec);
    spec.starts_with("cmd:")
        || path.exists()
        || path.is_absolute()
        || head.contains(['/', '\\', '.'])
}

/// What another machine needs copies of to admit `spec`. A command's absolute paths are taken to be there too.
pub fn files_of(spec: &str, base: &Path) -> Vec<PathBuf> {
    if let Some(line) = spec.strip_prefix("cmd:") {
        return command::relative_paths(line, base);
    }
    let path = base.join(spec);
    let beside = if path.is_file() { java_beside(&path) } else { Vec::new() };
    beside.into_iter().map(|file| file.origin).chain([path]).collect()
}

struct Entry {
    name: String,
    source: String,
    path: PathBuf,
}

pub(crate) fn admit(workshop: &Workshop, spec: &str, base: &Path) -> Result<Intake> {
    if let Some(line) = spec.strip_prefix("cmd:") {
        let candidate = command::from_user(line, base, workshop).map_err(|error| error.at(spec))?;
        return Ok(enrol(spec, spec, Findings::one(Ok(candidate)), workshop));
    }
    let named = base.join(spec);
    let path = named.canonicalize().map_err(Error::unreadable(&named))?;
    if !path.is_file() && !path.is_dir() {
        return Err(Error::input(format!("{spec} is neither a file nor a folder")));
    }
    let name = name_of(named.file_name().or(path.file_name()).unwrap_or_default());
    let mut entry = Entry { name, source: spec.to_owned(), path };
    if entry.path.is_file() && Kind::of(&entry.name, &entry.path) == Kind::Zip {
        entry.path = layout::unpack(&entry.path, workshop).map_err(|error| error.at(spec))?;
    }
    let (neighbours, others) = if entry.path.is_file() {
        (java_beside(&entry.path), Vec::new())
    } else if let Layout::OneBot(others) = layout::of(&entry.path, workshop)? {
        (Vec::new(), others)
    } else {
        return admit_class(&entry, workshop);
    };
    let mut intake = take_in(&entry, &neighbours, workshop);
    // The user said that this is a bot.
    if intake.entered.is_empty() {
        intake.rejected.append(&mut intake.ignored);
    }
    let main_files = entry::MAIN_FILES.join(", ");
    let reason = format!(
        "{} is taken for one bot, having one of {main_files} at its top; if it is a class's, give that file its author's name",
        entry.name
    );
    intake.ignored.extend(others.iter().map(|other| Notice::new(other, &reason)));
    Ok(intake)
}

fn admit_class(class: &Entry, workshop: &Workshop) -> Result<Intake> {
    let paths = listing(&class.path)?;
    let neighbours = java_files(&paths);
    let take_in = |path: &PathBuf| {
        let name = file_name(path);
        let reason = if is_litter(&name) {
            "it was left by a system or an editor"
        } else if path.is_symlink() {
            "it is a link, and links are not followed"
        } else if !path.is_file() && !path.is_dir() {
            "it is neither a file nor a folder"
        } else if path.join("pyvenv.cfg").exists() || name == "node_modules" {
            "it holds installed libraries"
        } else {
            let source = Path::new(&class.source).join(&name).display().to_string();
            return take_in(&Entry { name, source, path: path.clone() }, &neighbours, workshop);
        };
        Intake { ignored: vec![Notice::new(&name, reason)], ..Intake::default() }
    };
    let mut all = Intake { is_class: true, ..Intake::default() };
    for intake in paths.par_iter().with_max_len(1).map(take_in).collect::<Vec<_>>() {
        all.entered.extend(intake.entered);
        all.ignored.extend(intake.ignored);
        all.rejected.extend(intake.rejected);
    }
    Ok(all)
}

/// The Java files in the folder of `file`, if it is one itself, since it may use them.
fn java_beside(file: &Path) -> Vec<File> {
    let is_java = Kind::of(&file_name(file), file) == Kind::Java;
    let beside = file.parent().filter(|_| is_java).and_then(|folder| listing(folder).ok());
    java_files(&beside.unwrap_or_default())
}

fn java_files(paths: &[PathBuf]) -> Vec<File> {
    layout::files(paths).filter(|file| file.kind == Kind::Java).collect()
}

fn take_in(entry: &Entry, neighbours: &[File], workshop: &Workshop) -> Intake {
    let is_loose = neighbours.iter().any(|file| file.origin == entry.path);
    let findings = entry::examine(&entry.path, if is_loose { neighbours } else { &[] }, workshop);
    enrol(
        &entry.name,
        &entry.source,
        findings.unwrap_or_else(|error| Findings::one(Err(error))),
        workshop,
    )
}

/// Starts each bot once, and sorts the findings into the intake's lists.
fn enrol(entry: &str, source: &str, findings: Findings, workshop: &Workshop) -> Intake {
    let name_for = |part: Option<String>| {
        tidy(&part.map_or(entry.to_owned(), |part| format!("{entry}/{part}")), LONGEST_NAME)
    };
    let mut intake = Intake::default();
    for (part, candidate) in findings.bots {
        let name = name_for(part);
        let program = candidate.map_err(|error| error.to_string()).and_then(|candidate| {
            Program::audition(workshop, &name, source, candidate)
                .map_err(|fault| explain(&fault, workshop))
        });
        match program {
            Ok(program) => intake.entered.push(program),
            Err(reason) => intake.rejected.push(Notice::new(&name, &reason)),
        }
    }
    intake.ignored.extend(
        findings.ignored.into_iter().map(|(part, reason)| Notice::new(&name_for(part), &reason)),
    );
    intake
}

fn explain(fault: &Fault, workshop: &Workshop) -> String {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| fault.stderr.contains(sign));
    let hint = if workshop.sandbox().is_some() && mentions(&REFUSALS) {
        "; the sandbox lets a bot read its submission and write to its folder, and --allow-read grants more"
    } else if mentions(&MISSING_MODULES) {
        "; a bot of several files must be given as a folder, and its libraries installed"
    } else {
        ""
    };
    format!("{}{hint}\n{}", fault.detail, fault.stderr)
}
