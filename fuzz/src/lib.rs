//! A fuzz target for each of Manilha's parsers. Each also uses what it has read, as a command would.

mod bots;
mod grading;
mod histories;
mod league;
mod notation;
mod requests;
mod site;
mod spots;
mod stored;
mod strategies;
mod views;

use std::path::PathBuf;

use tempfile::TempDir;

pub struct Target {
    pub name: &'static str,
    /// Gives nothing if the input is refused. Any panic is a finding.
    pub read: fn(&[u8]) -> Option<()>,
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: &[Target] = &[
    bots::PROTOCOL,
    bots::JAVA,
    bots::ARCHIVE,
    bots::MANIFEST,
    bots::FILE_NAME,
    bots::SCRIPT,
    requests::PLAYERS,
    requests::RULES,
    requests::CONFIG,
    requests::STUDY,
    notation::ACTIONS,
    notation::CARDS,
    notation::RANGE,
    notation::POSITION,
    spots::HOLDEM,
    spots::LINE,
    views::VIEW,
    histories::HOLDEM,
    histories::FILTER,
    histories::CASES,
    histories::ONCA,
    stored::MOVES,
    stored::RUN,
    stored::MODEL,
    stored::ZERO,
    stored::TRAINING,
    stored::ENVELOPE,
    stored::TEXT,
    stored::PROOF,
    strategies::MINEIRO,
    strategies::GAUDERIO,
    strategies::CHECKPOINT,
    strategies::BLUEPRINT,
    strategies::TRAINING,
    league::ROSTER,
    league::DEADLINE,
    league::DATABASE,
    grading::WORKSHEET,
    grading::SCALE,
    grading::SOURCE,
    grading::PSEUDONYMS,
    site::ORDER,
    site::JOURNAL,
];

fn text(input: &[u8]) -> Option<&str> {
    str::from_utf8(input).ok()
}

fn seeds(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

/// A file of the checkout.
fn sample(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}

/// A file that holds `bytes`, alone in a folder that lasts as long as the first value.
fn file_of(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("input");
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}

#[cfg(test)]
mod tests {
    /// A target that refused its own seeds would fuzz nothing but a refusal.
    #[test]
    fn every_target_accepts_its_seeds() {
        for target in super::TARGETS {
            let seeds = (target.seeds)();
            let refused = seeds.iter().position(|seed| (target.read)(seed).is_none());
            assert!(!seeds.is_empty() && refused.is_none(), "{}: {refused:?}", target.name);
        }
    }
}
