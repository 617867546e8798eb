//! Hold'em's `cfr`: the time of its decisions, and how often it acts as Pluribus did.

use std::mem::discriminant;
use std::path::Path;

use cpu_time::ThreadTime;
use manilha_core::testing::blueprint;
use manilha_core::{Agent, Deals, Decision, Game, Match, Rng, Unheard, View};
use manilha_holdem::rules::{Action, Street};
use manilha_holdem::state::Public;
use manilha_holdem::{Holdem, history};

use crate::harness::Result;

fn ask(agent: &mut dyn Agent<Holdem>, view: View<'_, Holdem>, rng: &mut Rng) -> Action {
    let mut legal = Vec::new();
    Holdem::legal(view, &mut legal);
    agent.act(&mut Decision::new(view, &legal, rng, false)).expect("a built-in agent has no faults")
}

/// The mean and the longest CPU-seconds of a decision, with `spec` in every seat.
pub fn decision_times(spec: &str, seats: &str, hands: &str) -> Result<[f64; 2]> {
    let game = Holdem::with_rules(&[("seats", seats), ("hands", hands)])?;
    let mut agents: Vec<_> = (0..game.seats()).map(|_| blueprint(&game, spec).make()).collect();
    let (mut played, mut rng, mut times) =
        (Match::new(&game, Deals::new(1, 0)), Rng::new(1), Vec::new());
    while let Some(seat) = played.advance(&mut Unheard) {
        let start = ThreadTime::now();
        let action = ask(&mut *agents[seat], played.view(seat), &mut rng);
        times.push(start.elapsed().as_secs_f64());
        played.apply(action, &mut Unheard);
    }
    Ok([times.iter().sum::<f64>() / times.len() as f64, times.into_iter().fold(0.0, f64::max)])
}

/// First in, and facing a bet after the flop: Pluribus's decisions, and those at which `spec` drew
/// the same kind of action.
pub fn agreement(spec: &str, hands: &Path) -> Result<[[u32; 2]; 2]> {
    let mut agent = blueprint(&Holdem::with_rules(&[("seats", "6")])?, spec).make();
    let (mut counts, mut rng) = ([[0; 2]; 2], Rng::new(1));
    history::read(&[hands.to_owned()], |found| {
        let Ok(hand) = found.hand else { return Ok(()) };
        let (game, moves) = (Holdem::of_one_hand(hand.table.setup()), hand.table.moves());
        for (index, played) in moves.iter().enumerate() {
            let is_first_in = moves[..index].iter().all(|earlier| earlier.action == Action::Fold);
            let faces_bet = played.street > Street::Preflop && played.to_call > 0;
            let seat = played.seat();
            let cards = hand.holdings[seat].filter(|_| hand.players[seat] == "Pluribus");
            let Some(cards) = cards.filter(|_| is_first_in || faces_bet) else { continue };
            let public = Public { table: hand.table.before(index), hands: 1, ..Public::default() };
            let action = ask(
                &mut *agent,
                View { game: &game, seat, public: &public, private: &cards },
                &mut rng,
            );
            let [all, same] = &mut counts[usize::from(faces_bet)];
            *all += 1;
            *same += u32::from(discriminant(&action) == discriminant(&played.action));
        }
        Ok(())
    })?;
    Ok(counts)
}
