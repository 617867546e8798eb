use std::collections::BTreeSet;

use manilha_core::conformance;
use manilha_core::testing::empty_context;

use super::*;
use crate::agents::testing::{decide, game, wander};

/// Four dogs are taken, and 12x22 takes the fifth.
const LAST_CAPTURE: &str = "ccccccccc...o....c............. o";

fn choices(spec: &str, position: &str) -> BTreeSet<String> {
    let choice = |seed| decide(&game(&[]), spec, position.parse().unwrap(), seed).0.to_string();
    (0..30).map(choice).collect()
}

#[test]
fn the_nodes_from_the_start_are_the_known_ones() {
    let nodes = |options: &str| {
        [2, 4, 6, 8].map(|depth| {
            let spec = format!("minimax:eval=fo1,depth={depth},{options}");
            decide(&game(&[]), &spec, Position::START, 0).1.nodes.unwrap()
        })
    };
    assert_eq!(nodes("pruning=false"), [33, 2128, 139_411, 9_487_477]);
    assert_eq!(nodes("mode=plain"), [15, 196, 2480, 37_736]);
    // At depth 8 the jaguar can be trapped, which only a sound search scores.
    assert_eq!(nodes("mode=sound"), [15, 196, 2480, 37_757]);
    assert_eq!(nodes("quirks=true"), [15, 196, 2480, 37_736]);
}

#[test]
fn pruning_changes_no_value_and_no_move() {
    for seed in 0..180 {
        let game = game(&[("captures", ["single", "chain"][seed as usize / 90])]);
        let eval = Function::NAMES[seed as usize % 6];
        let mode = ["sound", "plain", "split"][seed as usize / 6 % 3];
        let [pruned, whole] = [true, false].map(|pruning| {
            let depth = 1 + seed % 5;
            let spec = format!("minimax:eval={eval},mode={mode},depth={depth},pruning={pruning}");
            let (played, reason) = decide(&game, &spec, wander(seed), seed);
            (played, reason.alternatives)
        });
        assert_eq!(pruned, whole);
    }
}

#[test]
fn the_quirky_shortcut_draws_as_the_textbook_search_does() {
    for seed in 0..120 {
        let (game, depth) = (game(&[]), (2 + seed % 5).to_string());
        let eval = Function::NAMES[seed as usize % 6];
        let mode = ["plain", "split"][seed as usize / 6 % 2];
        let pairs = [("eval", eval), ("mode", mode), ("depth", &depth), ("quirks", "true")];
        let method = Method::new(&game, &Options::parse("", OPTIONS, &pairs).unwrap()).unwrap();
        let (position, mut rng) = (wander(seed), Rng::new(seed));
        let drawn = method.weigh(position, &mut rng).draw(&mut rng);
        let spec = format!("minimax:eval={eval},mode={mode},depth={depth},quirks=true");
        assert_eq!(decide(&game, &spec, position, seed).0, position.moves(game.captures)[drawn]);
    }
}

#[test]
fn a_sound_jaguar_ends_the_game_and_a_quirky_one_puts_it_off() {
    assert_eq!(choices("minimax:eval=fo1", LAST_CAPTURE), ["12x22".to_owned()].into());
    let reason = decide(&game(&[]), "minimax", LAST_CAPTURE.parse().unwrap(), 0).1;
    assert_eq!(reason.alternatives[0].note.as_deref(), Some("wins in 1"));
    let quirky = "minimax:eval=fo1,other=fc2,mode=split,depth=6,quirks=true";
    assert!(!choices(quirky, LAST_CAPTURE).contains("12x22"));
}

#[test]
fn split_negates_the_opponents_function_unless_it_has_quirks() {
    let best = |quirks| {
        let spec = format!("minimax:eval=fo1,other=fc2,mode=split,depth=1,quirks={quirks}");
        decide(&game(&[]), &spec, Position::START, 0).1.alternatives[0].value
    };
    // After any first move the jaguar can walk to 16 points, or 17 with its own.
    assert_eq!((best(false), best(true)), (Some(600.0), Some(-700.0)));
}

#[test]
fn only_a_quirky_search_plays_a_move_that_is_not_the_best() {
    let blunders = |spec| {
        let blunder = |&seed: &u64| {
            let (played, reason) = decide(&game(&[]), spec, wander(seed), seed);
            let chosen =
                reason.alternatives.iter().find(|other| other.action == played.to_string());
            chosen.unwrap().value != reason.alternatives[0].value
        };
        (0..60).filter(blunder).count()
    };
    assert_eq!(blunders("minimax:eval=fo1,depth=4"), 0);
    assert!(blunders("minimax:eval=fo1,depth=4,quirks=true") > 5);
}

#[test]
fn every_mode_conforms() {
    let game = game(&[("captures", "chain"), ("max-turns", "80")]);
    for options in ["eval=degree", "quirks=true", "mode=split", "mode=tuple,other=fo2"] {
        conformance::check_agent(&game, &format!("minimax:depth=3,{options}"), 4);
    }
}

#[test]
fn options_that_cannot_work_are_refused() {
    let game = game(&[]);
    for (options, cause) in [
        ("depth=40", "never finish"),
        ("depth=11,mode=tuple", "10 without"),
        ("mode=sound,quirks=true", "no quirks"),
        ("mode=tuple,pruning=true", "cannot prune"),
    ] {
        let refusal = Blueprint::from_spec(&game, &format!("minimax:{options}"), &empty_context());
        assert!(refusal.is_err_and(|error| error.to_string().contains(cause)), "{options}");
    }
}
