//! Whose each file is, in the downloads of course sites.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::script::is_bot;
use crate::Workshop;
use crate::submission::File;
use crate::submission::kind::is_litter;
use crate::submission::names::{file_name, is_number, is_version, listing, without_copy_number};

/// What a site's naming says of one file or folder.
struct Claim {
    student: String,
    /// Tells namesakes apart.
    id: String,
    /// What the student called it. Empty for the folder of all their files.
    name: String,
}

pub struct Student {
    pub name: String,
    /// Each file or folder, with the name that the student gave it.
    pub parts: Vec<(String, PathBuf)>,
}

fn claim(student: &str, id: &str, name: &str) -> Option<Claim> {
    let [student, id, name] = [student.trim(), id, name].map(str::to_owned);
    (!student.is_empty()).then_some(Claim { student, id, name })
}

/// `STUDENT_ID_assignsubmission_PLUGIN`, with `_FILE` after it in a download without folders.
fn moodle(name: &str) -> Option<Claim> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    claim(student, id, rest.split_once('_').map_or("", |(_, file)| file))
}

/// `STUDENT_[LATE_]ID_UPLOAD_FILE`, and the number of the upload.
fn canvas(name: &str) -> Option<(Claim, u64)> {
    let words: Vec<&str> = name.split('_').collect();
    let is_upload = |word: &str| is_number(word) && word.len() > 2;
    let place =
        1 + words.get(1..)?.windows(3).position(|it| is_number(it[0]) && is_upload(it[1]))?;
    let student = words[..place].join("_");
    let student = student.trim_end_matches("_LATE").trim_end_matches("_late");
    let claim = claim(student, words[place], &words[place + 2..].join("_"))?;
    Some((claim, words[place + 1].parse().ok()?))
}

/// A folder `STUDENT ID LOGIN` of dated versions.
fn vpl(path: &Path) -> Option<Claim> {
    let name = file_name(path);
    let words: Vec<&str> = name.split(' ').collect();
    let place = words.iter().position(|word| is_number(word))?;
    listing(path).ok()?.iter().find(|inside| is_version(&file_name(inside)))?;
    claim(&words[..place].join(" "), words[place], "")
}

/// `STUDENT - FILE` or `FILE - STUDENT.EXTENSION`, as Google Classroom and Forms name uploads.
fn google(name: &str) -> Option<Claim> {
    let is_person = |text: &str| {
        let words: Vec<&str> = text.split(' ').collect();
        let is_capital = |word: &str| word.starts_with(char::is_uppercase);
        words.len() > 1
            && is_capital(words[0])
            && is_capital(words[words.len() - 1])
            && !text.contains(|letter: char| letter.is_ascii_digit() || "._(".contains(letter))
    };
    let (stem, extension) = name.rsplit_once('.')?;
    let (before, after) = stem.split_once(" - ")?;
    let (student, file) = if is_person(after) { (after, before) } else { (before, after) };
    claim(student, "", &format!("{file}.{extension}")).filter(|_| is_person(student))
}

/// The `ASSIGNMENT-` with which GitHub Classroom starts the name of each student's repository.
fn github_prefix(folder: &Path, paths: &[PathBuf]) -> Option<String> {
    if let Some(assignment) = file_name(folder).strip_suffix("-submissions") {
        return Some(format!("{assignment}-"));
    }
    let clones = paths.iter().filter(|path| path.join(".git").exists());
    let clones: Vec<String> = clones.map(|path| file_name(path)).collect();
    let first = clones.first().filter(|_| clones.len() > 1)?;
    let mut prefixes = first.rmatch_indices('-').map(|(place, _)| &first[..=place]);
    prefixes.find(|prefix| clones.iter().all(|name| name.starts_with(prefix))).map(str::to_owned)
}

/// For the fuzzer: the student that any site's naming finds in a file's name.
pub fn student_in(name: &str) -> Option<String> {
    let claims = [moodle(name), canvas(name).map(|(claim, _)| claim), google(name)];
    claims.into_iter().flatten().next().map(|claim| claim.student)
}

/// Whether a site made this folder for one student.
pub fn is_students_folder(path: &Path) -> bool {
    moodle(&file_name(path)).or_else(|| vpl(path)).is_some()
}

/// The students that a site's naming shows among the `paths` of `folder`. Other paths are left out.
pub fn students(folder: &Path, paths: &[PathBuf], workshop: &Workshop) -> Vec<Student> {
    let prefix = github_prefix(folder, paths);
    let mut groups: BTreeMap<(String, String), Vec<(String, PathBuf)>> = BTreeMap::new();
    let mut add = |claim: Claim, path: &PathBuf| {
        groups.entry((claim.student, claim.id)).or_default().push((claim.name, path.clone()));
    };
    let (mut uploads, mut guesses) = (Vec::new(), Vec::new());
    for path in paths.iter().filter(|path| !path.is_symlink() && (path.is_file() || path.is_dir()))
    {
        let name = file_name(path);
        let github = || claim(name.strip_prefix(prefix.as_ref()?)?, "", "");
        if is_litter(&name) {
            continue;
        } else if let Some(claim) = moodle(&name) {
            add(claim, path);
        } else if path.is_dir() {
            vpl(path).or_else(github).into_iter().for_each(|claim| add(claim, path));
        } else if let Some((claim, upload)) = canvas(&name) {
            uploads.push((upload, claim, path));
        } else {
            guesses.extend(google(&name).map(|claim| (claim, path)));
        }
    }
    // Canvas numbers every upload anew; names that only look like its own do not. The latest comes first.
    uploads.sort_by_key(|(upload, ..)| std::cmp::Reverse(*upload));
    let has_program = uploads.iter().any(|(_, claim, path)| File::new(&claim.name, path).may_run());
    if has_program && uploads.windows(2).all(|pair| pair[0].0 != pair[1].0) {
        for (_, claim, path) in uploads {
            // A file that is sent again gets `-1`, which a data file may also have had from the start.
            let first = without_copy_number(&claim.name);
            if first != claim.name && !File::new(&claim.name, path).may_run() {
                add(
                    Claim {
                        student: claim.student.clone(),
                        id: claim.id.clone(),
                        name: claim.name,
                    },
                    path,
                );
            }
            add(Claim { name: first, ..claim }, path);
        }
    }
    // A title looks like a person's name too, but has many bots.
    let bots =
        guesses.iter().filter(|(claim, path)| is_bot(&File::new(&claim.name, path), workshop));
    let authors: Vec<String> = bots.map(|(claim, _)| claim.student.clone()).collect();
    if authors.iter().collect::<BTreeSet<_>>().len() > 1 {
        let is_person = |name: &String| authors.iter().filter(|it| *it == name).count() < 3;
        guesses.retain(|(claim, _)| is_person(&claim.student));
        guesses.into_iter().for_each(|(claim, path)| add(claim, path));
    }
    let has_namesake = |name: &str| groups.keys().filter(|(other, _)| other == name).count() > 1;
    let student = |((name, id), parts): (&(String, String), &Vec<_>)| Student {
        name: if has_namesake(name) { format!("{name} ({id})") } else { name.clone() },
        parts: parts.clone(),
    };
    groups.iter().map(student).collect()
}
