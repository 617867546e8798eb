//! The two Trucos' and Hold'em's stored strategies. Checksums are made right or left out, so that the fuzzer gets past them.

use manilha_core::testing::{blueprint, empty_context};
use manilha_core::{Blueprint, Deals, Game, Referee, Rng};
use manilha_holdem::Holdem;
use manilha_holdem::agents::cfr::Training;
use manilha_store::Envelope;
use manilha_truco_gauderio::TrucoGauderio;
use tempfile::TempDir;

use crate::{Target, file_of, sample};

const SOLVE_FILES: [&str; 2] = ["values.bin", "11-11.strategy"];

/// A file of the fixture, without its checksum.
fn unsealed(name: &str) -> Vec<u8> {
    let mut bytes =
        sample(&format!("crates/games/truco-mineiro/fixtures/solution-format-1/{name}"));
    bytes.truncate(bytes.len() - size_of::<u32>());
    bytes
}

/// A byte for the file, then what replaces it.
pub const MINEIRO: Target = Target {
    name: "mineiro-solve",
    read: |input| {
        let ((&changed, bytes), folder) = (input.split_first()?, TempDir::new().unwrap());
        let changed = *SOLVE_FILES.get(usize::from(changed))?;
        for name in SOLVE_FILES {
            let mut body = if name == changed { bytes.to_vec() } else { unsealed(name) };
            body.extend(crc32fast::hash(&body).to_le_bytes());
            std::fs::write(folder.path().join(name), body).unwrap();
        }
        manilha_truco_mineiro::fuzzing::read_last_score(folder.path()).map(drop)
    },
    seeds: || {
        (0..).zip(SOLVE_FILES).map(|(at, name)| [vec![at], unsealed(name)].concat()).collect()
    },
};

pub const GAUDERIO: Target = Target {
    name: "gauderio-strategy",
    read: |input| {
        let (_folder, path) = file_of(input);
        let game = to_one_point();
        let spec = format!("cfr:strategy={}", path.display());
        let cfr = Blueprint::from_spec(&game, &spec, &empty_context()).ok()?;
        let agents = vec![cfr.make(), blueprint(&game, "random").make()];
        Referee::new(&game, agents).play(Deals::new(1, 0), |_| Rng::new(1));
        Some(())
    },
    seeds: || vec![unchecked("format-1.strategy")],
};

pub const CHECKPOINT: Target = Target {
    name: "gauderio-checkpoint",
    read: |input| manilha_truco_gauderio::fuzzing::read_checkpoint(&to_one_point(), input),
    seeds: || vec![unchecked("format-1.checkpoint")],
};

/// The rules of Gaudério's fixtures.
fn to_one_point() -> TrucoGauderio {
    TrucoGauderio::with_rules(&[("target", "1")]).unwrap()
}

/// One of those fixtures, packed again without its checksum.
fn unchecked(name: &str) -> Vec<u8> {
    let file = sample(&format!("crates/games/truco-gauderio/fixtures/{name}"));
    let (heading, frame) = file.split_at(file.iter().position(|&byte| byte == b'\n').unwrap() + 1);
    [heading, &zstd::encode_all(&*zstd::decode_all(frame).unwrap(), 1).unwrap()].concat()
}

/// What Hold'em's blueprint holds, before it is packed and sealed.
pub const BLUEPRINT: Target = Target {
    name: "holdem-blueprint",
    read: |input| {
        let (_folder, path) = file_of(&sealed("holdem-blueprint", input));
        let game = Holdem::with_rules(&[("seats", "2"), ("hands", "5")]).unwrap();
        let spec = format!("cfr:solve=false,blueprint={}", path.display());
        let cfr = Blueprint::from_spec(&game, &spec, &empty_context()).ok()?;
        let agents = vec![cfr.make(), blueprint(&game, "random").make()];
        Referee::new(&game, agents).play(Deals::new(1, 0), |_| Rng::new(1));
        Some(())
    },
    seeds: || vec![unpacked("holdem/fixtures/format-1.blueprint")],
};

/// The same for the checkpoint of its training.
pub const TRAINING: Target = Target {
    name: "holdem-checkpoint",
    read: |input| {
        let training = Training::resume(&sealed("holdem-checkpoint", input)).ok()?;
        training.strategy().to_bytes().ok().map(drop)
    },
    seeds: || vec![unpacked("holdem/fixtures/format-1.checkpoint")],
};

fn sealed(kind: &'static str, contents: &[u8]) -> Vec<u8> {
    Envelope { kind, version: 1 }.seal(zstd::encode_all(contents, 1).unwrap())
}

fn unpacked(fixture: &str) -> Vec<u8> {
    let file = sample(&format!("crates/games/{fixture}"));
    zstd::decode_all(&file[file.iter().position(|&byte| byte == b'\n').unwrap() + 1..]).unwrap()
}
