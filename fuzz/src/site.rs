//! What a browser sends to open a table, and the table's file.

use manilha_server::fuzzing::{order_table, resume_table};
use tempfile::TempDir;

use crate::requests::GAMES;
use crate::{Target, sample, seeds};

pub const ORDER: Target = Target {
    name: "table-order",
    read: |body| order_table(&GAMES, TempDir::new().unwrap().path(), body),
    seeds: || {
        seeds(&[
            r#"{"game":"onca","players":[{"kind":"level","level":0},{"kind":"person","name":"Zé"}]}"#,
            r#"{"game":"uno","rules":{"target":"50"},"players":[{"kind":"person","name":"a"},
               {"kind":"guest"},{"kind":"agent","agent":"search","options":{"rollouts":"9"}}]}"#,
        ])
    },
};

pub const JOURNAL: Target = Target {
    name: "table-journal",
    read: |journal| {
        let home = TempDir::new().unwrap();
        std::fs::create_dir(home.path().join("tables")).unwrap();
        std::fs::write(home.path().join("tables/table.jsonl"), journal).unwrap();
        resume_table(&GAMES, home.path()).map(drop)
    },
    seeds: || vec![sample("crates/server/browser-tests/fixtures/table-format-1.jsonl")],
};
