//! From a spec to the bots that it holds.

mod class;
pub(crate) mod command;
mod entry;
mod layout;
pub(crate) mod script;
pub(crate) mod sites;

use std::path::{Path, PathBuf};

use manilha_core::{Error, Fault, Result, Text, localize, t};
use serde::{Deserialize, Serialize};

use self::layout::Layout;
use crate::java::{Neighbours, plug_in};
use crate::program::Findings;
use crate::protocol::{is_plain, tidy, tidy_lines};
use crate::submission::names::{composed, file_name, listing, name_of};
use crate::submission::{File, Kind, Submission};
use crate::{Program, Workshop};

const LONGEST_NAME: usize = 300;
const LONGEST_REASON: usize = 4000;
const MISSING_MODULES: [&str; 2] = ["ModuleNotFoundError", "Cannot find module"];

/// What a spec held.
#[derive(Clone, Default)]
pub struct Intake {
    pub entered: Vec<Program>,
    /// What is nobody's entry, such as the assignment's PDF.
    pub ignored: Vec<Notice>,
    /// The entries that do not play: those without a program, and those that do not compile or start.
    pub rejected: Vec<Notice>,
    /// Whether the spec was a class's submissions, not one bot.
    pub is_class: bool,
}

/// An entry that does not play, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub entry: String,
    /// One sentence, then perhaps lines of the compiler's or the bot's own.
    pub reason: Text,
}

localize!(Notice { reason });

impl Notice {
    fn new(entry: &str, mut reason: Text) -> Self {
        reason.edit_strings(&|part| {
            let lines = if part.contains('\n') { tidy_lines(part) } else { part.clone() };
            let letters = lines.chars().filter(|&letter| letter == '\n' || is_plain(letter));
            *part = letters.take(LONGEST_REASON).collect();
        });
        Self { entry: tidy(&composed(entry), LONGEST_NAME), reason }
    }

    /// The reason without [`Notice::output`].
    pub fn sentence(&self) -> Text {
        let mut sentence = self.reason.clone();
        sentence.edit_strings(&|part| part.truncate(part.find('\n').unwrap_or(part.len())));
        sentence
    }

    /// What the compiler or the bot printed, if anything.
    pub fn output(&self) -> &str {
        self.reason.split_once('\n').map_or("", |(_, output)| output)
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
    /// Its files and folders, as [`Submission::gather`] takes them.
    parts: Vec<(String, PathBuf)>,
    /// Whether it is somebody's even if it holds no program.
    is_expected: bool,
}

pub(crate) fn admit(workshop: &Workshop, spec: &str, base: &Path) -> Result<Intake> {
    if let Some(line) = spec.strip_prefix("cmd:") {
        let candidate = command::from_user(line, base, workshop).map_err(|error| error.at(spec))?;
        let entry =
            Entry { name: spec.into(), source: spec.into(), parts: Vec::new(), is_expected: true };
        return Ok(enrol(&entry, Findings::one(Ok(candidate)), false, workshop));
    }
    let named = base.join(spec);
    let given = named.canonicalize().map_err(Error::unreadable(&named))?;
    if !given.is_file() && !given.is_dir() {
        return Err(Error::input(t!("special-spec", spec)));
    }
    let name = name_of(named.file_name().or(given.file_name()).unwrap_or_default());
    let (path, oddities) = if given.is_file() && Kind::of(&name, &given) == Kind::Zip {
        layout::unpack(&given, workshop).map_err(|error| error.at(spec))?
    } else {
        (given.clone(), Vec::new())
    };
    let (neighbours, others) = if path.is_file() {
        (java_beside(&path), Vec::new())
    } else if let Layout::OneBot(others) = layout::of(&path, workshop)? {
        (Vec::new(), others)
    } else {
        workshop.check_class_is_confined().map_err(|error| error.at(spec))?;
        return class::admit(spec, &path, &oddities, workshop);
    };
    // One student's archive is held to the same rules here as in a class.
    let parts = vec![(String::new(), if oddities.is_empty() { path } else { given })];
    let entry = Entry { name, source: spec.to_owned(), parts, is_expected: true };
    let mut intake =
        take_in(&entry, &Neighbours::read(&neighbours, false, workshop.info()), false, workshop);
    let main_files = entry::MAIN_FILES.join(", ");
    let reason = t!("taken-for-one", name = entry.name, main_files);
    intake.ignored.extend(others.iter().map(|other| Notice::new(other, reason.clone())));
    Ok(intake)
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

fn take_in(entry: &Entry, neighbours: &Neighbours, in_class: bool, workshop: &Workshop) -> Intake {
    let mut parts = entry.parts.clone();
    if let [(_, lone)] = &entry.parts[..] {
        let companions = plug_in::companions(lone, entry.is_expected, workshop.info());
        parts.extend(companions.into_iter().map(|path| (String::new(), path)));
    }
    let findings = Submission::gather(&parts)
        .and_then(|submission| entry::examine(submission, neighbours, workshop));
    enrol(entry, findings.unwrap_or_else(|error| Findings::one(Err(error))), in_class, workshop)
}

/// Starts each bot once, and sorts the findings into the intake's lists.
fn enrol(entry: &Entry, findings: Findings, in_class: bool, workshop: &Workshop) -> Intake {
    let name_for = |part: Option<String>| {
        let name = part.map_or(entry.name.clone(), |part| format!("{}/{part}", entry.name));
        tidy(&composed(&name), LONGEST_NAME)
    };
    let notice = |name: &str, mut reason: Text| {
        let places = entry.parts.iter().map(|(_, path)| path.as_path());
        reason.edit_strings(&|part| *part = workshop.without_paths(part, places.clone()));
        Notice::new(name, reason)
    };
    let mut intake = Intake::default();
    for (part, candidate) in findings.bots {
        let is_self_named = findings.name_themselves && part.is_some();
        let name = name_for(part);
        let called = |own: Option<&str>| match own.filter(|_| is_self_named) {
            Some(own) if in_class => name_for(Some(own.to_owned())),
            Some(own) => own.to_owned(),
            None => name.clone(),
        };
        let program = candidate.map_err(Text::from).and_then(|candidate| {
            Program::audition(workshop, called, &entry.source, candidate)
                .map_err(|fault| explain(&fault))
        });
        match program {
            Ok(program) => intake.entered.push(program),
            Err(reason) => intake.rejected.push(notice(&name, reason)),
        }
    }
    let ignored = findings.ignored.into_iter();
    intake.ignored.extend(ignored.map(|(part, reason)| notice(&name_for(part), reason)));
    let list = if entry.is_expected { &mut intake.rejected } else { &mut intake.ignored };
    list.extend(findings.absence.map(|reason| notice(&entry.name, reason)));
    intake
}

fn explain(fault: &Fault) -> Text {
    let sentence = match MISSING_MODULES.iter().any(|sign| fault.stderr.contains(sign)) {
        true => t!("missing-module", fault = fault.detail),
        false => fault.detail.clone(),
    };
    sentence + format!("\n{}", fault.stderr)
}
