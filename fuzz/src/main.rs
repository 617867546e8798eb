//! libFuzzer, on the target that `MANILHA_FUZZ_TARGET` names. Without it, lists the targets.
//!
//! The target's seeds are written to the current folder, which is to be its corpus.
#![no_main]

use std::sync::LazyLock;

use manilha_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let Ok(name) = std::env::var("MANILHA_FUZZ_TARGET") else {
        TARGETS.iter().for_each(|target| println!("{}", target.name));
        std::process::exit(0)
    };
    TARGETS.iter().find(|target| target.name == name).expect("a target of that name")
});

libfuzzer_sys::fuzz_target!(
    init: for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        std::fs::write(format!("seed-{number}"), seed).expect("a corpus that can be written");
    },
    |input: &[u8]| {
        (TARGET.read)(input);
    }
);
