//! Flipped bits in runs and leagues: each is refused, or is in a part of the file that holds nothing.

use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use manilha_arena::TournamentRun;
use manilha_core::testing::empty_context;
use manilha_core::{Error, Result, Rng};
use manilha_league::League;

use crate::support::Sandbox;

const PAGE: usize = 4096;

/// Flips a bit in each byte of the pages' headers and in some others, one at a time.
/// `MANILHA_FULL_TRIALS` flips each bit of every header and of every byte that is not zero.
fn flip_bits(path: &Path, sampled: usize, read: impl Fn() -> Result<String>) {
    let (bytes, sound) = (std::fs::read(path).unwrap(), read().unwrap());
    let (is_full, mut rng) = (std::env::var_os("MANILHA_FULL_TRIALS").is_some(), Rng::new(1));
    let (mut places, mut others): (Vec<_>, Vec<_>) =
        (0..bytes.len()).partition(|&place| place < 112 || place % PAGE < 12);
    others.retain(|&place| bytes[place] != 0);
    let count = if is_full { others.len() } else { sampled };
    places.extend(rng.draw(&mut others, count).iter());
    let mut file = std::fs::OpenOptions::new().write(true).open(path).unwrap();
    let mut set = |place: usize, byte: u8| {
        file.seek(SeekFrom::Start(place as u64)).and_then(|_| file.write_all(&[byte])).unwrap();
    };
    let (mut flips, mut refused) = (0, 0);
    for place in places {
        let bit = rng.below(8);
        for bit in if is_full { 0..8 } else { bit..bit + 1 } {
            set(place, bytes[place] ^ 1 << bit);
            match read() {
                Ok(held) => assert_eq!(held, sound, "bit {bit} of byte {place}"),
                Err(Error::Input(_) | Error::Failed(_)) => refused += 1,
                Err(error) => panic!("bit {bit} of byte {place}: {error}"),
            }
            flips += 1;
        }
        set(place, bytes[place]);
    }
    println!("{refused} of {flips} flips were refused");
    assert!(refused > flips / 3 && read().unwrap() == sound);
}

#[test]
fn trial_no_flipped_bit_changes_what_a_run_says() {
    // It has faults and a bot's times.
    flip_bits_of_run(include_bytes!("../fixtures/run-format-3/uno.sqlite"));
}

#[test]
fn trial_no_flipped_bit_changes_what_a_run_without_a_seal_says() {
    flip_bits_of_run(include_bytes!("../fixtures/run-format-1/truco-mineiro.sqlite"));
}

fn flip_bits_of_run(bytes: &[u8]) {
    let (sandbox, games) = (Sandbox::new(), manilha_catalog::builtin());
    let path = sandbox.write("run", bytes);
    flip_bits(&path, 600, || {
        let run = TournamentRun::open(&games, &path, &empty_context())?;
        let mut held = serde_json::to_string(&run.json()).unwrap();
        run.faults(|number, player| held += &format!("{number} {player}"))?;
        // What has opened has no damage left to find.
        let each = &mut |record: &manilha_core::Record<'_>| {
            held += &format!("{record:?}");
            Ok(())
        };
        run.records(each).unwrap();
        Ok(held)
    });
}

#[test]
fn trial_no_flipped_bit_changes_what_a_league_says() {
    let (sandbox, games) = (Sandbox::new(), manilha_catalog::builtin());
    let fixture = include_bytes!("../../../league/tests/fixtures/league-2.sqlite");
    let path = sandbox.write("liga/league.sqlite", fixture);
    flip_bits(&path, 200, || {
        let league = League::open(&sandbox.path("liga"), &games, &empty_context())?;
        let links = Vec::from_iter(league.members()?.iter().map(|member| member.link("")));
        let standings = serde_json::to_string(&league.standings()?).unwrap();
        Ok(format!("{standings} {links:?} {:?}", league.term()?.deadline))
    });
}
