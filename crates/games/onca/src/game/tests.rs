use manilha_core::testing::real_data;
use manilha_core::{Deals, Match, Unheard, conformance};

use super::*;
use crate::agents::testing::game;

/// Plays moves that must all be legal, with the game still on before each.
fn played(game: &Onca, moves: &str) -> Progress {
    let (mut played, mut legal) = (Match::new(game, Deals::new(0, 0)), Vec::new());
    for text in moves.split_whitespace() {
        let seat = played.advance(&mut Unheard).expect("the game is still on");
        played.legal(seat, &mut legal);
        let action = played.view(seat).read_action(&legal, text);
        played.apply(action.unwrap_or_else(|| panic!("{text} is illegal")), &mut Unheard);
    }
    played.public().clone()
}

#[test]
fn every_choice_of_rules_conforms() {
    for rules in [
        &[("captures", "single")][..],
        &[("captures", "chain"), ("opening", "200")],
        &[("repetition", "true"), ("max-turns", "60"), ("opening", "3")],
    ] {
        conformance::check_rules(&game(rules), 12, |_, _| Vec::new());
    }
}

#[test]
fn the_games_of_the_thesis_replay_to_their_recorded_end() {
    let Some(path) = real_data("onca/thesis-games.tsv") else { return };
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 80);
    for row in rows {
        let end = played(&game(&[]), row[2]);
        assert_eq!(end.ending.and_then(Ending::winner).map(Side::name), Some(row[0]));
        assert_eq!(&end.position.to_string()[..31], row[1]);
    }
}

#[test]
fn one_repeat_in_three_moves_is_a_lack_of_combativity() {
    let moves = "12-18 10-15 18-12 15-20 12-18";
    let ending = |rules| played(&game(rules), moves).ending;
    assert_eq!(ending(&[("repetition", "true")]), Some(Ending::Repetition { side: Side::Jaguar }));
    assert_eq!(ending(&[("max-turns", "5")]), Some(Ending::TurnLimit));
    assert_eq!(ending(&[]), None);
}

#[test]
fn a_win_on_the_last_turn_is_a_win() {
    let game = game(&[("start", "occcccc.c.ccc.................. c"), ("max-turns", "1")]);
    assert_eq!(played(&game, "8-9").ending, Some(Ending::Trapped));
    assert_eq!(played(&game, "12-17").ending, Some(Ending::TurnLimit));
}

#[test]
fn a_finished_start_is_refused() {
    let refusal = Onca::with_rules(&[("start", "occcccc.c.ccc.................. o")]).unwrap_err();
    assert!(refusal.to_string().contains("already over"), "{refusal}");
}

#[test]
fn the_opening_follows_from_the_deal() {
    let opened = |set| {
        let mut played = Match::new(&game(&[("opening", "8")]), Deals::new(1, set));
        played.advance(&mut Unheard);
        played.public().position
    };
    assert_eq!(opened(0), opened(0));
    assert_ne!(opened(0), opened(1));
}
