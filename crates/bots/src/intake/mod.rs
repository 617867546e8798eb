//! From a spec to the bots that it holds.

use std::path::{Path, PathBuf};

use manilha_core::{Error, Result, files};
use serde::{Deserialize, Serialize};

use crate::{Program, Workshop};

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

/// Whether a spec that is no built-in agent's should be taken for an outside bot's.
pub fn names_a_program(spec: &str) -> bool {
    let head = spec.split(':').next().unwrap_or(spec);
    spec.starts_with("cmd:") || Path::new(spec).exists() || head.contains(['/', '\\', '.'])
}

pub(crate) fn admit(workshop: &Workshop, spec: &str, base: &Path) -> Result<Intake> {
    let mut intake = Intake::default();
    let mut enter = |name: &str, source: &str, hash, words, folder: &Path| {
        let (name, source, folder) = (name.to_owned(), source.to_owned(), folder.to_owned());
        let (workshop, thinking) = (workshop.clone(), Default::default());
        let program =
            Program { workshop, name, source, hash, bot_name: None, words, folder, thinking };
        match program.start(0) {
            Ok((_, bot_name)) => intake.entered.push(Program { bot_name, ..program }),
            Err(fault) => {
                let reason = format!("{}\n{}", fault.detail, fault.stderr);
                intake.rejected.push(Notice { entry: program.name, reason });
            }
        }
    };
    if let Some(command) = spec.strip_prefix("cmd:") {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| Error::input(format!("'{spec}' holds no command")))?;
        enter(spec, spec, files::hash_bytes(spec.as_bytes()), words, &base.join("."));
        return Ok(intake);
    }
    let path = base.join(spec).canonicalize().map_err(Error::unreadable(Path::new(spec)))?;
    let is_class = script(&path).is_none() && path.is_dir();
    let mut entries = vec![path.clone()];
    if is_class {
        let listing = path.read_dir().map_err(Error::unreadable(&path))?;
        entries = listing.flatten().map(|entry| entry.path()).collect();
        entries.sort();
    }
    let mut ignored = Vec::new();
    for entry in entries {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Some(script) = script(&entry) else {
            ignored.push(Notice { entry: name, reason: "it is not a program".to_owned() });
            continue;
        };
        let words = vec!["python3".to_owned(), script.display().to_string()];
        let folder = script.parent().unwrap_or(base);
        enter(&name, &entry.display().to_string(), files::hash(&script)?, words, folder);
    }
    Ok(Intake { is_class, ignored, ..intake })
}

fn script(entry: &Path) -> Option<PathBuf> {
    let mut choices = [entry.join("bot.py"), entry.join("main.py"), entry.to_owned()].into_iter();
    choices.find(|path| path.is_file() && path.extension().is_some_and(|kind| kind == "py"))
}
