//! How often best play hides a card, and what that is worth.

use manilha_core::{Game, Result, Rng, Turn, Unheard};
use rayon::prelude::*;

use super::book::Book;
use super::chances::Score;
use super::one_hand::HandSolver;
use super::variant::Variant;
use crate::{Action, Phase};

/// What happened in one match of the strategy against itself.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub hands: u32,
    /// The hands in which the winner of round one led round two, where hiding a card can pay.
    pub chances: u32,
    pub hidden: u32,
}

pub fn in_self_play(
    book: &Book,
    matches: u64,
    seed: u64,
    done: &(dyn Fn() + Sync),
) -> Result<Vec<Counts>> {
    let one = |number| {
        let counts = play(book, Rng::new(seed).fork(number));
        done();
        counts
    };
    (0..matches).into_par_iter().map(one).collect()
}

fn play(book: &Book, mut rng: Rng) -> Result<Counts> {
    let (variant, mut counts) = (book.proved.variant, Counts::default());
    let game = variant.game();
    let mut state = game.start();
    while state.public.phase != Phase::Over {
        counts.hands += 1;
        game.deal(&mut state, rng.fork(counts.hands.into()), &mut Unheard);
        let plan = book.plan(variant.subgame(&state.public))?;
        while let Turn::Seat(seat) = game.turn(&state.public) {
            let action = plan.choice(game.view(&state, seat))?.draw(&mut rng);
            let rounds = state.public.rounds;
            if rounds.finished() == 1 && super::tree::winner_of_a_tie(rounds) == Some(seat) {
                counts.chances += u32::from(matches!(action, Action::Play(_) | Action::Hide(_)));
            }
            counts.hidden += u32::from(matches!(action, Action::Hide(_)));
            game.apply(&mut state, action, &mut Unheard);
        }
    }
    Ok(counts)
}

/// For the leader and the follower, bounds on the chance of winning the match that it gives up if it may not hide a
/// card in one hand at this score, while its opponent may. The hand is dealt from the middle shoe.
pub fn worth(book: &Book, score: Score, tolerance: f64) -> [[f64; 2]; 2] {
    let shoes = book.proved.variant.shoes();
    let solve = |hides| {
        let (variant, deck) =
            (Variant { hides, ..book.proved.variant }, &shoes[shoes.len() / 2].deck);
        HandSolver::new(variant, score, deck, &book.proved.values).learn(deck, tolerance)
    };
    let values: Vec<[f64; 2]> =
        [[true, true], [false, true], [true, false]].into_par_iter().map(solve).collect();
    let less =
        |[low, high]: [f64; 2], other: [f64; 2]| [(low - other[1]).max(0.0), high - other[0]];
    [less(values[0], values[1]), less(values[2], values[0])]
}
