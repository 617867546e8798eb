//! What a league reads.

use manilha_core::Locale;
use manilha_core::testing::empty_context;
use manilha_league::{League, time};

use crate::requests::GAMES;
use crate::{Target, sample, seeds, text};

pub const ROSTER: Target = Target {
    name: "roster",
    read: |input| manilha_league::roster::parse(input).ok().map(drop),
    seeds: || {
        let mut lists = seeds(&["Nome;Sobrenome;E-mail\nAluna;Um;um@example.org\n", "Aluna Um\n"]);
        lists.push(sample("crates/league/tests/fixtures/roster.xlsx"));
        lists
    },
};

pub const DEADLINE: Target = Target {
    name: "deadline",
    read: |input| {
        let deadline = time::parse(text(input)?).ok()?;
        let _ = (Locale::Portuguese.say(&time::show(deadline)), time::standard(deadline));
        Some(())
    },
    seeds: || seeds(&["2027-06-30", "2027-06-30 23:59", "2027-06-30T23:59:00.0+01:00", "agora"]),
};

/// Of format 1, which has no seal to stop the fuzzer.
pub const DATABASE: Target = Target {
    name: "league",
    read: |input| {
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::write(folder.path().join("league.sqlite"), input).unwrap();
        let league = League::open(folder.path(), &GAMES, &empty_context()).ok()?;
        league.standings().ok()?.figures();
        for member in league.members().ok()? {
            league.versions(&member, 10).and(league.history(&member)).ok()?;
        }
        Some(())
    },
    seeds: || vec![sample("crates/league/tests/fixtures/league-1.sqlite")],
};
