//! A replay and the coach read only the matches that they need.

use std::collections::BTreeSet;

use manilha_arena::RunMatches;
use manilha_core::Rng;
use manilha_core::testing::empty_context;

use crate::support::Sandbox;

#[test]
fn a_replay_reads_only_its_own_block_and_a_report_reads_them_all() {
    let sandbox = Sandbox::new();
    sandbox.sh("tournament uno a=random b=random --matches 40 --block 10 --out run").stdout();
    let last = sandbox.sh("replay run 40 --json").json();
    let file = rusqlite::Connection::open(sandbox.path("run")).unwrap();
    file.execute("UPDATE blocks SET records = x'00' WHERE batch = 0", []).unwrap();
    assert_eq!(sandbox.sh("replay run 40 --json").json(), last);
    for line in ["replay run 1", "report run --json", "resume run"] {
        sandbox.sh(line).refused("run is damaged: batch 0 fails its checksum");
    }
    file.execute("DELETE FROM blocks", []).unwrap();
    sandbox.sh("report run --json").refused("its count of batches");
}

#[test]
fn a_players_shuffled_matches_are_all_of_its_saved_ones_deal_by_deal() {
    let sandbox = Sandbox::new();
    let line = "tournament uno a=random b=random c=random d=random --matches 14 --block 3 --seed 1";
    for (file, flags) in [("whole", ""), ("shard", "--shard 2/5")] {
        sandbox.sh(&format!("{line} --out {file} {flags}")).stdout();
        let run =
            RunMatches::open(&manilha_catalog::builtin(), &sandbox.path(file), &empty_context());
        let (run, mut own) = (run.unwrap(), BTreeSet::new());
        let each = |header: manilha_arena::MatchHeader| {
            own.extend(header.players.contains(&"b".into()).then_some(header.number));
            Ok(())
        };
        run.headers(each).unwrap();
        let drawn = Vec::from_iter(run.shuffled(1, Rng::new(1)).unwrap());
        assert!(!drawn.is_sorted() && drawn.len() == own.len(), "{drawn:?}");
        assert_eq!(BTreeSet::from_iter(drawn.iter().copied()), own);
        let mut read = Vec::new();
        let each = &mut |record: &manilha_core::Record<'_>| {
            read.push((record.number, record.set));
            Ok(())
        };
        run.records_of(drawn.iter().copied(), each).unwrap();
        assert!(read.iter().map(|(number, _)| number).eq(&drawn));
        assert!(read.chunks(2).all(|deal| deal[0].1 == deal[1].1));
    }
}
