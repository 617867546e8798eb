//! What the model tells apart in a hand of cards: its strength, and how it stands to the card on the table.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use arrayvec::ArrayVec;
use manilha_core::Seat;
use manilha_truco::{Rounds, Verdict, opponent};

use crate::solver::chances::Score;
use crate::solver::hands::{FULL_DECK, holdings};
use crate::solver::tree::{Node, Tree};
use crate::solver::variant::Variant;
use crate::{Public, TARGET};

/// The steps of strength that are told apart.
pub const LEVELS: usize = 12;
/// The first round or the second after each result, by leading or by the cards below and level with the opponent's.
pub const CARD_CASES: usize = 4 * 9;

#[derive(Clone, Copy)]
pub struct Features {
    pub level: u8,
    pub card_case: u8,
}

/// Every legal line of a hand, whose leader is seat 0.
pub struct Layout {
    pub tree: Tree,
    pub publics: Vec<Public>,
    /// By node, and by the hand of its actor.
    pub features: Vec<Arc<[Features]>>,
}

impl Layout {
    /// The score changes the lines only where a player has 11.
    pub fn at(score: Score) -> &'static Self {
        static ALL: [[OnceLock<Layout>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        let [leader, follower] = score.map(|points| usize::from(points == TARGET - 1));
        ALL[leader][follower].get_or_init(|| Self::new(score))
    }

    fn new(score: Score) -> Self {
        let ((tree, publics), mut known) =
            (Tree::uncut(Variant::MINEIRO, score, None), HashMap::new());
        let of_node = |(&Node { actor, held, .. }, public): (&Node, &Public)| {
            let (rounds, table) =
                (public.rounds, [actor, opponent(actor)].map(|seat| public.on_table(seat)));
            let of_hand = |cards: &[u8]| Features {
                level: (chance(rounds, actor, table, cards) * (LEVELS as f32 - 0.01)) as u8,
                card_case: card_case(rounds, actor, table[1], cards),
            };
            let all = || {
                holdings(held[actor]).iter().map(|it| of_hand(&it.cards[..held[actor]])).collect()
            };
            Arc::<[Features]>::clone(known.entry((rounds, actor, table)).or_insert_with(all))
        };
        let features = tree.nodes.iter().zip(&publics).map(of_node).collect();
        Self { tree, publics, features }
    }
}

/// `cards` count from 0, and the table's strengths from 1.
fn card_case(rounds: Rounds, seat: Seat, to_beat: Option<u8>, cards: &[u8]) -> u8 {
    let first_round = rounds.results(seat).next().map_or(0, |result| 1 + result as u8);
    let standing = to_beat.map_or(8, |theirs| {
        let below = cards.iter().filter(|&&card| card + 1 < theirs).count() as u8;
        2 * below + u8::from(cards.contains(&(theirs - 1)))
    });
    9 * first_round + standing
}

/// The chance of winning the rounds, with the best order of `cards` against a fresh random card in each.
/// `table` has the seat's own card in this round, and the opponent's.
fn chance(rounds: Rounds, seat: Seat, table: [Option<u8>; 2], cards: &[u8]) -> f32 {
    match rounds.verdict() {
        Verdict::Won(winner) => return f32::from(winner == seat),
        Verdict::AllTied => return 0.5,
        Verdict::Open => {}
    }
    let Some(own) = table[0] else {
        let playing = |place: usize| {
            let mut rest: ArrayVec<u8, 3> = cards.iter().copied().collect();
            chance(rounds, seat, [Some(rest.remove(place) + 1), table[1]], &rest)
        };
        return (0..cards.len()).map(playing).fold(0.0, f32::max);
    };
    let after = |theirs: u8| {
        let (mut rounds, mut strengths) = (rounds, [theirs; 2]);
        strengths[seat] = own;
        rounds.finish(strengths);
        chance(rounds, seat, [None; 2], cards)
    };
    table[1].map_or_else(
        || {
            let place = usize::from(own) - 1;
            let (weaker, level) = (FULL_DECK[..place].iter().sum::<f32>(), FULL_DECK[place] - 1.0);
            let stronger = 39.0 - weaker - level;
            (weaker * after(0) + level * after(own) + stronger * after(u8::MAX)) / 39.0
        },
        after,
    )
}
