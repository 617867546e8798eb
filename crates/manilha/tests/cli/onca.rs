//! Jogo da Onça's tools, agents and study.

use crate::support::{Sandbox, standing};

#[test]
fn perft_counts_under_either_rule_and_refuses_bad_input() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.sh("onca perft 3 --json").json()["nodes"], 144);
    assert_eq!(sandbox.sh("onca perft 3 --rule captures=chain").stdout().trim(), "148");
    sandbox.sh("onca perft 40").refused("the most is 14");
    sandbox.sh("onca perft 2 --rule 'start=ccccccccccccoccc............... o'").refused("15 dogs");
    sandbox.sh("tournament onca random minimax:depth=40").refused("never finish");
}

#[test]
fn the_engines_dogs_trap_the_jaguar_and_the_report_maps_where() {
    let sandbox = Sandbox::new();
    let line = "tournament onca minimax:depth=3 dogs=engine:nodes=20000 --fixed-seats --matches 6 --seed 1";
    let results = sandbox.sh(&format!("{line} --out run.sqlite --json")).json();
    assert_eq!(standing(&results, "dogs")["wins"], 6);
    assert!(sandbox.sh("report run.sqlite").stdout().contains("Where the jaguar was trapped"));
    assert!(sandbox.sh("replay run.sqlite 1").stdout().contains("the jaguar cannot move"));
}

#[test]
fn a_mistyped_move_is_asked_for_again() {
    let start = "start=ccccccccc...o....c............. o";
    let arguments = ["play", "onca", "human", "random", "--rule", start];
    let played = Sandbox::new().run_typing(&arguments, "12-30\nnonsense\n12x22\n");
    assert!(played.stdout().contains("wins with the fifth capture"));
}

#[test]
fn the_study_sets_the_thesis_beside_both_searches() {
    let sizes =
        "--set games=2 --set sound_games=1 --set long_sound_games=1 --set follow_up_games=1";
    let study = Sandbox::new().sh(&format!("study onca --quick {sizes}"));
    for expected in ["In the thesis the jaguar wins 74%", "Experiment 9", "On a point of 3 lines"] {
        assert!(study.stdout().contains(expected), "{expected}");
    }
}
