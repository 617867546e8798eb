//! Hands and games that were played elsewhere.

use manilha_holdem::history::{AcpcWriter, read_text, write_phh, write_pokerstars};
use manilha_holdem_lab::tracker::Ledger;
use manilha_truco_gauderio::cases::{Memory, Topic, import, to_csv};

use crate::{Target, sample, seeds, text};

pub const HOLDEM: Target = Target {
    name: "holdem-history",
    read: |input| {
        let hands: Vec<_> = read_text(input).into_iter().flatten().collect();
        let mut ledger = Ledger::default();
        for hand in &hands {
            let _ = (hand.finishing_stack(0), hand.events(Some(0)));
            if hand.table.is_settled() {
                ledger.add(hand);
                let _ = (write_phh(hand, 1), write_pokerstars(hand));
                AcpcWriter::default().state(hand);
            }
        }
        hands.first().map(drop)
    },
    seeds: || {
        let of = |site| sample(&format!("fuzz/seeds/{site}"));
        let case = |name| sample(&format!("crates/games/holdem/tests/histories/{name}.txt"));
        let cases = ["cashout", "ggpoker", "lost-hands", "run-twice", "all-in-fold"].map(case);
        let sites = ["hand.phh", "pokerstars.txt", "full-tilt.txt", "acpc.txt"].map(of);
        sites.into_iter().chain(cases).collect()
    },
};

pub const CASES: Target = Target {
    name: "gauderio-cases",
    read: |input| {
        let read = |bytes| import::read(bytes, "file", None).ok();
        let cases = read(input)?.base.cases;
        if !cases.is_empty() {
            assert_eq!(read(to_csv(&cases).as_bytes()).unwrap().base.cases, cases);
        }
        let memory = Memory::new(String::new(), cases);
        Topic::all().for_each(|topic| _ = memory.shelf(topic).clustering());
        Some(())
    },
    seeds: || {
        let stored =
            |format| sample(&format!("crates/games/truco-gauderio/fixtures/format-{format}.cases"));
        let export = stored(1).splitn(2, |&byte| byte == b'\n').last().unwrap().to_vec();
        vec![
            stored(1),
            stored(2),
            export,
            sample("fuzz/seeds/maos.csv"),
            sample("crates/games/truco-gauderio/fixtures/unseen-cards.csv"),
            sample("crates/games/truco-gauderio/fixtures/reduced-cases.csv"),
            sample("fuzz/seeds/maos.sql"),
        ]
    },
};

pub const ONCA: Target = Target {
    name: "onca-games",
    read: |input| manilha_onca_lab::read_games(text(input)?, |_| ()).first().map(drop),
    seeds: || seeds(&["winner\tmoves\ndogs\t12>17 7>12 17>7\njaguar;\"12-16 6-12 16x6\"\n"]),
};

pub const FILTER: Target = Target {
    name: "holdem-filter",
    read: |input| manilha_holdem_lab::is_filter(text(input)?).then_some(()),
    seeds: || seeds(&["2025-03-04", "$0.50/$1", "7-10", "usd"]),
};
