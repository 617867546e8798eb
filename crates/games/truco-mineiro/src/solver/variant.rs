//! The rules that a solve is for, and the scores and decks that they give.

use manilha_core::{Error, Result, t};

use super::chances::Score;
use super::hands::{Deck, FULL_DECK, PLAIN_RANKS, strength};
use super::tree::Tree;
use crate::{Card, Public, RUNGS, Stakes, TARGET, TrucoMineiro};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub stakes: Stakes,
    pub vira: bool,
    /// Whether the hand's leader may play a card face down, and whether the other may.
    pub hides: [bool; 2],
}

/// A deck that a hand may be dealt from.
#[derive(Clone, Copy, Debug)]
pub struct Shoe {
    pub deck: Deck,
    pub chance: f64,
    /// One of those that leave it.
    pub vira: Option<Card>,
}

/// One hand of a match, which is solved by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subgame {
    pub variant: Variant,
    pub score: Score,
    /// A place in [`Variant::shoes`].
    pub shoe: usize,
}

impl Subgame {
    pub fn tree(self) -> &'static Tree {
        Tree::cut(self.variant, self.score)
    }
}

impl Variant {
    pub const MINEIRO: Self = Self { stakes: Stakes::Usual, vira: false, hides: [false; 2] };
    pub const MINAS: Self = Self { stakes: Stakes::Minas, ..Self::MINEIRO };
    pub const PAULISTA: Self = Self { vira: true, hides: [true; 2], ..Self::MINEIRO };

    /// Refuses rules that the solver does not take.
    pub fn of(game: &TrucoMineiro) -> Result<Self> {
        let beyond = [(game.blind_ferro, "ferro=blind"), (game.seats.in_pairs(), "seats=4")];
        match beyond.into_iter().find(|&(is_chosen, _)| is_chosen) {
            Some((_, rule)) => Err(Error::input(t!("game-not-solved-under", rule))),
            None => Ok(Self { stakes: game.stakes, vira: game.vira, hides: [game.face_down; 2] }),
        }
    }

    pub fn game(self) -> TrucoMineiro {
        let (stakes, vira, face_down) = (self.stakes, self.vira, self.hides.contains(&true));
        TrucoMineiro { stakes, vira, face_down, ..TrucoMineiro::default() }
    }

    /// What differs from the default rules, as `--rule` takes it.
    pub fn changes(self) -> Vec<&'static str> {
        let cards = match (self.vira, self.game().face_down) {
            (true, true) => Some("preset=paulista"),
            (true, false) => Some("manilhas=vira"),
            (false, true) => Some("face-down=true"),
            (false, false) => None,
        };
        cards.into_iter().chain((self.stakes == Stakes::Minas).then_some("stakes=minas")).collect()
    }

    /// The command that solves it.
    pub fn command(self) -> String {
        let flags = self.changes().into_iter().map(|rule| format!(" --rule {rule}"));
        format!("manilha truco-mineiro solve{}", flags.collect::<String>())
    }

    /// As every stored file records it.
    pub(super) fn name(self) -> String {
        let manilhas = if self.vira { "vira" } else { "fixed" };
        let stakes = if self.stakes == Stakes::Minas { " stakes=minas" } else { "" };
        format!("truco-mineiro manilhas={manilhas} face-down={} ferro=seen{stakes}", self.hides[0])
    }

    pub fn ladder(self) -> [u8; RUNGS] {
        *self.stakes.ladder()
    }

    /// The points that a player can have.
    pub fn points(self) -> impl Iterator<Item = u8> + Clone {
        (0..TARGET).step_by(self.ladder()[0].into())
    }

    pub fn scores(self) -> impl Iterator<Item = Score> {
        self.points().flat_map(move |leader| self.points().map(move |follower| [leader, follower]))
    }

    /// A score's place in [`Variant::scores`].
    pub(super) fn index(self, score: Score) -> usize {
        let [leader, follower] = score.map(|points| usize::from(points / self.ladder()[0]));
        leader * self.points().count() + follower
    }

    /// The scores in groups that depend only on earlier groups, from the last hand down.
    pub fn stages(self) -> impl Iterator<Item = Vec<Score>> {
        let stage = move |sum| self.scores().filter(|score| score[0] + score[1] == sum).collect();
        (0..2 * TARGET).rev().map(stage).filter(|stage: &Vec<Score>| !stage.is_empty())
    }

    /// With a vira there are ten, by its rank.
    pub fn shoes_by_vira(self) -> Vec<Shoe> {
        if !self.vira {
            return vec![Shoe { deck: FULL_DECK, chance: 1.0, vira: None }];
        }
        let shoe = |vira: Card| {
            let mut deck = Deck::default();
            for card in Card::DECK.into_iter().filter(|&card| card != vira) {
                deck[strength(card, Some(vira))] += 1.0;
            }
            Shoe { deck, chance: 0.1, vira: Some(vira) }
        };
        Card::DECK.into_iter().step_by(4).map(shoe).collect()
    }

    /// The decks that differ. With a vira there are nine, by the plain rank that it leaves three cards of.
    pub fn shoes(self) -> Vec<Shoe> {
        let by_vira = self.shoes_by_vira();
        let alike = by_vira.chunk_by(|one, other| one.deck == other.deck);
        alike.map(|same| Shoe { chance: same[0].chance * same.len() as f64, ..same[0] }).collect()
    }

    /// The hand that is being played.
    pub fn subgame(self, public: &Public) -> Subgame {
        let score = [0, 1].map(|role| public.scores[role ^ public.first_leader()]);
        // A 2 and a 3 both leave the best plain rank short.
        let shoe = public.vira.map_or(0, |vira| (vira.index() / 4).min(PLAIN_RANKS - 1));
        Subgame { variant: self, score, shoe }
    }

    /// The hands at one score.
    pub fn subgames(self, score: Score) -> impl Iterator<Item = Subgame> {
        let shoes = if self.vira { PLAIN_RANKS } else { 1 };
        (0..shoes).map(move |shoe| Subgame { variant: self, score, shoe })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::State;

    #[test]
    fn every_vira_leaves_the_deck_that_is_solved_for_it() {
        let shoes = Variant::PAULISTA.shoes();
        for vira in Card::DECK {
            let mut deck = Deck::default();
            for card in Card::DECK.into_iter().filter(|&card| card != vira) {
                deck[strength(card, Some(vira))] += 1.0;
            }
            let mut public = State::default().public;
            public.vira = Some(vira);
            let shoe = Variant::PAULISTA.subgame(&public).shoe;
            assert_eq!(shoes[shoe].deck, deck, "{vira}");
            assert_eq!((deck[shoe], &deck[9..14]), (3.0, &[1.0, 1.0, 1.0, 1.0, 0.0][..]));
        }
        let chances: Vec<f64> = shoes.iter().map(|shoe| shoe.chance).collect();
        assert_eq!(chances, [0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 0.2]);
    }

    #[test]
    fn minas_has_only_even_scores() {
        let stages: Vec<Vec<Score>> = Variant::MINAS.stages().collect();
        assert_eq!(stages[..2], [vec![[10, 10]], vec![[8, 10], [10, 8]]]);
        assert_eq!(stages.concat().len(), 36);
        assert!(Variant::MINAS.scores().map(|score| Variant::MINAS.index(score)).eq(0..36));
    }
}
