//! The docs name no file, heading, command or flag that is gone.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Sandbox;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    let front = ["README.md", "README.pt-BR.md", "CONTRIBUTING.md", "CHANGELOG.md"];
    paths.chain(front.map(|name| root.join(name))).map(read).collect()
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

#[test]
fn every_link_leads_somewhere() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        let images = page.split("<img src=\"").skip(1).filter_map(|rest| rest.split('"').next());
        for link in links.chain(images).filter(|link| !link.contains("://")) {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_heading = |line: &str| line.starts_with('#') && anchor(line) == place;
            let has_place = || fs::read_to_string(&target).unwrap().lines().any(is_heading);
            assert!(target.exists() && (place.is_empty() || has_place()), "{path:?}: {link}");
        }
    }
}

#[test]
fn every_command_has_the_flags_that_the_docs_give_it() {
    let mut commands = BTreeSet::new();
    for (_, page) in pages() {
        let page = page.replace("\\\n", " ").replace(['[', ']'], "");
        let quoted = page.lines().flat_map(|line| line.trim_start_matches("$ ").split('`'));
        commands.extend(quoted.filter_map(|text| shlex::split(text.strip_prefix("manilha ")?)));
    }
    assert!(commands.len() > 50);
    let sandbox = Sandbox::new();
    for words in commands {
        let is_placeholder =
            |word: &str| word.chars().all(|it| it.is_uppercase() || ".-/=".contains(it));
        let words = words.iter().map(String::as_str);
        let mut words: Vec<_> = words
            .take_while(|word| !is_placeholder(word) && ![">", "|", "<"].contains(word))
            .collect();
        // A flag that has lost its value is left out too.
        words.pop_if(|word| word.starts_with("--"));
        let finished = sandbox.run(&[&words[..], &["--help"]].concat());
        assert_eq!(finished.code, Some(0), "{words:?}: {}", finished.stderr);
    }
}
