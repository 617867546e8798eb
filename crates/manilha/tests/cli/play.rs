//! A person at the terminal.

use crate::support::Sandbox;

#[test]
fn a_person_plays_a_whole_match_which_then_replays() {
    let sandbox = Sandbox::new();
    let arguments =
        ["play", "truco-mineiro", "Ana=human", "expert", "--seed", "1", "--out", "match.sqlite"];
    let screen = sandbox.run_typing(&arguments, &format!("zap\n99\n{}", "1\r\n".repeat(200)));
    assert!(
        screen.stdout().contains("'zap' is not a legal action; choose from: "),
        "{}",
        screen.stdout
    );
    assert!(screen.stdout.contains("Ana is dealt") && !screen.stdout.contains("expert is dealt"));
    assert!(!screen.stdout.contains("why"), "reasons would give the agent's cards away");
    let replay = sandbox.sh("replay match.sqlite");
    assert!(replay.stdout().contains("expert is dealt") && replay.stdout.contains("why: "));
    assert_eq!(replay.stdout.lines().last(), screen.stdout.lines().last());
}

#[test]
fn leaving_saves_nothing() {
    let sandbox = Sandbox::new();
    for input in ["quit\n", ""] {
        let screen = sandbox.run_typing(
            &["play", "uno", "human", "random", "random", "--out", "match.sqlite"],
            input,
        );
        assert!(screen.code == Some(0) && screen.stderr.contains("unfinished"), "{screen:?}");
    }
    assert!(!sandbox.path("match.sqlite").exists());
}
