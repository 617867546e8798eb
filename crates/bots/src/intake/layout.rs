//! Whether a folder that the user named is one bot or a class's submissions.

use std::fs;
use std::path::{Path, PathBuf};

use manilha_core::{Error, Result};

use super::archive::{self, Allowance};
use super::entry::{MAIN_FILES, speaks_protocol};
use super::kind::{Kind, is_document, is_litter, true_name};
use super::submission::{File, name_of};
use crate::Workshop;
use crate::starter::JAVA_JSON;

const MOST_ENTRIES: usize = 1000;
/// What IDEs and build tools keep in a project.
const PROJECT_FOLDERS: &str = "src bin out build target dist lib libs test doc docs gradle";

pub enum Layout {
    Class,
    /// With the entries that look like other students' and will not play.
    OneBot(Vec<String>),
}

pub fn file_name(path: &Path) -> String {
    name_of(path.file_name().unwrap_or_default())
}

pub fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(Error::unreadable(folder))?.flatten();
    let mut paths: Vec<PathBuf> =
        entries.take(MOST_ENTRIES + 1).map(|entry| entry.path()).collect();
    if paths.len() > MOST_ENTRIES {
        let folder = folder.display();
        return Err(Error::input(format!(
            "{folder} has more than the limit of {MOST_ENTRIES} entries"
        )));
    }
    paths.sort();
    Ok(paths)
}

/// The ordinary files among `paths`.
pub fn files(paths: &[PathBuf]) -> impl Iterator<Item = File> {
    let is_ordinary =
        |path: &&PathBuf| path.is_file() && !path.is_symlink() && !is_litter(&file_name(path));
    paths.iter().filter(is_ordinary).map(|path| File::new(&file_name(path), path))
}

/// The folder of an archive's files, or the one folder that wraps them all.
pub fn unpack(path: &Path, workshop: &Workshop) -> Result<PathBuf> {
    let (folder, mut allowance) = (workshop.new_folder()?, Allowance::CLASS);
    archive::unpack(path, &folder, &mut allowance)?;
    let mut paths = listing(&folder)?;
    paths.retain(|path| !is_litter(&file_name(path)) && !is_document(&file_name(path)));
    Ok(match paths.pop() {
        Some(only) if paths.is_empty() && only.is_dir() && !only.ends_with("src") => only,
        _ => folder,
    })
}

fn is_main_file(name: &str) -> bool {
    MAIN_FILES.iter().any(|main| main.eq_ignore_ascii_case(true_name(name)))
}

pub fn of(folder: &Path, workshop: &Workshop) -> Result<Layout> {
    let paths = listing(folder)?;
    let kit = workshop.info().java_kit;
    let is_player = |file: &File| {
        let implements = kit.map(|kit| format!("implements {}", kit.interface));
        let is_example = kit.is_some_and(|kit| file.name().starts_with(kit.example_prefix));
        !is_example
            && implements.is_some_and(|words| file.text().is_ok_and(|text| text.contains(&words)))
    };
    let is_bot = |file: &File| match file.kind {
        Kind::Zip => true,
        Kind::Java => is_player(file) || speaks_protocol(file),
        Kind::Python | Kind::JavaScript => speaks_protocol(file),
        _ => false,
    };
    let is_own =
        |name: &str| is_litter(name) || PROJECT_FOLDERS.split(' ').any(|folder| folder == name);
    let folders = paths.iter().filter(|path| path.is_dir() && !is_own(&file_name(path)));

    if paths.iter().any(|path| is_main_file(&file_name(path)) && !path.is_dir()) {
        let holds_bot = |path: &&PathBuf| {
            listing(path).is_ok_and(|inside| files(&inside).any(|file| is_bot(&file)))
        };
        let others = files(&paths).filter(|file| !is_main_file(file.name()) && is_bot(file));
        let others = others
            .map(|file| file.path)
            .chain(folders.filter(holds_bot).map(|path| file_name(path)));
        return Ok(Layout::OneBot(others.collect()));
    }
    // An IDE's project, or what `bot new` wrote for Java.
    let is_of_kit = |file: &File| {
        kit.iter().flat_map(|kit| kit.api).chain([&JAVA_JSON]).any(|own| own.name == file.name())
    };
    let is_program = |file: &File| {
        matches!(file.kind, Kind::Zip | Kind::Python | Kind::JavaScript) || is_bot(file)
    };
    let programs: Vec<File> = files(&paths).filter(is_program).collect();
    let is_one_bot = folders.count() == 0
        && match &programs[..] {
            [] => folder.join("src").is_dir(),
            [only] => only.kind == Kind::Java && files(&paths).any(|file| is_of_kit(&file)),
            _ => false,
        };
    Ok(if is_one_bot { Layout::OneBot(Vec::new()) } else { Layout::Class })
}
