//! Hand strength and potential, as in Loki, the poker program of Darse Billings and others.
//!
//! Every function takes a holding that shares no card with the board, and a range for one
//! opponent; holdings of the range that use a seen card are left out.

use std::cmp::Ordering;

use super::{Hand, Range, Value};
use crate::cards::{Board, Card, CardSet, Holding};

const BEHIND: usize = 0;
const TIED: usize = 1;
const AHEAD: usize = 2;

#[inline(always)]
fn standing(mine: Value, theirs: Value) -> usize {
    usize::from(mine >= theirs) + usize::from(mine > theirs)
}

/// A holding's strength now, and the chances that the cards to come change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// The share of opposing holdings beaten on the present board, ties counting half.
    pub strength: f64,
    /// Positive potential: the chance of getting ahead when behind.
    pub ppot: f64,
    /// Negative potential: the chance of falling behind when ahead.
    pub npot: f64,
}

impl Outlook {
    /// The chance of being ahead once those cards are dealt: HS·(1 − NPot) + (1 − HS)·PPot.
    pub fn effective(&self) -> f64 {
        self.optimistic() - self.strength * self.npot
    }

    /// HS + (1 − HS)·PPot, the form that bettors use: a hand that may be overtaken wants to bet.
    pub fn optimistic(&self) -> f64 {
        self.strength + (1.0 - self.strength) * self.ppot
    }

    /// From the weight of each pair of standings, now and later.
    fn from_changes(changes: [[f64; 3]; 3]) -> Outlook {
        let [behind, tied, ahead] = changes.map(|later| later.iter().sum::<f64>());
        let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
        let gained = changes[BEHIND][AHEAD] + (changes[BEHIND][TIED] + changes[TIED][AHEAD]) / 2.0;
        let lost = changes[AHEAD][BEHIND] + (changes[AHEAD][TIED] + changes[TIED][BEHIND]) / 2.0;
        Outlook {
            strength: share_beaten([behind, tied, ahead]),
            ppot: share(gained, behind + tied / 2.0),
            npot: share(lost, ahead + tied / 2.0),
        }
    }
}

fn share_beaten([behind, tied, ahead]: [f64; 3]) -> f64 {
    let all = behind + tied + ahead;
    if all > 0.0 { (ahead + tied / 2.0) / all } else { 1.0 }
}

/// The share of `range` that `holding` beats on the present board, ties counting half. It is 1
/// when the seen cards leave the range empty.
pub fn strength(holding: Holding, board: &Board, range: &Range) -> f64 {
    let common = Hand::of(board);
    let mine = (common + holding).value();
    let mut weights = [0.0; 3];
    for (theirs, weight) in range.without(board.set() | holding.set()) {
        weights[standing(mine, (common + theirs).value())] += f64::from(weight);
    }
    share_beaten(weights)
}

/// Strength, and potential over the next card. Before the flop and on the river the potentials
/// are zero.
///
/// Flushes aside, what a next card does depends on ranks alone. So the cards that leave us ahead
/// are found once for each pair of opposing ranks, and only flush cards are evaluated singly.
pub fn outlook(holding: Holding, board: &Board, range: &Range) -> Outlook {
    if !matches!(board.len(), 3 | 4) {
        return Outlook { strength: strength(holding, board, range), ppot: 0.0, npot: 0.0 };
    }
    let next = NextCard::new(holding, board);
    let mine = (next.common + holding).value();
    let suited: [usize; 4] =
        std::array::from_fn(|suit| (board.set() & CardSet::of_suit(suit as u8)).len());
    let four_flush = (0..4).find(|&suit| suited[suit as usize] == 4);
    let cards_to_come = next.unseen.len() - 2;

    let mut by_ranks = [[None; 13]; 13];
    let mut changes = [[0.0; 3]; 3];
    for (theirs, weight) in range.without(CardSet::DECK - next.unseen) {
        let [high, low] = theirs.cards();
        let hand = next.common + theirs;
        let mut outs = *by_ranks[high.rank() as usize][low.rank() as usize]
            .get_or_insert_with(|| next.by_ranks(theirs));
        let flush_cards =
            |card: Card| match suited[card.suit() as usize] + theirs.is_suited() as usize {
                0..=2 => CardSet::EMPTY,
                3 => CardSet::of_suit(card.suit()),
                _ => CardSet::DECK,
            };
        let on_board = four_flush.map_or(CardSet::EMPTY, CardSet::of_suit);
        let possible = next.unseen - theirs.set();
        let singly = (flush_cards(high) | flush_cards(low) | on_board) & possible;
        outs = Outs { ahead: outs.ahead - singly, tied: outs.tied - singly };
        for card in singly.iter() {
            outs.add(card, next.mine[card.index()], (hand + card).value());
        }
        let (ahead, tied) = ((outs.ahead & possible).len(), (outs.tied & possible).len());
        let later = &mut changes[standing(mine, hand.value())];
        later[AHEAD] += f64::from(weight) * ahead as f64;
        later[TIED] += f64::from(weight) * tied as f64;
        later[BEHIND] += f64::from(weight) * (cards_to_come - ahead - tied) as f64;
    }
    Outlook::from_changes(changes)
}

/// Strength, and potential over every card to come. On a flop it costs a million evaluations.
pub fn outlook_to_river(holding: Holding, board: &Board, range: &Range) -> Outlook {
    if board.len() != 3 {
        return outlook(holding, board, range);
    }
    Outlook::from_changes(enumerate_changes(holding, board, range, 2))
}

fn enumerate_changes(
    holding: Holding,
    board: &Board,
    range: &Range,
    cards: usize,
) -> [[f64; 3]; 3] {
    let (common, seen) = (Hand::of(board), board.set() | holding.set());
    let mut changes = [[0.0; 3]; 3];
    for (theirs, weight) in range.without(seen) {
        let deck: Vec<Card> = (CardSet::DECK - seen - theirs.set()).iter().collect();
        let compare = |board: Hand| standing((board + holding).value(), (board + theirs).value());
        let later = &mut changes[compare(common)];
        super::each_run_out(common, &deck, cards, &mut |board| {
            later[compare(board)] += f64::from(weight);
        });
    }
    changes
}

/// The next cards that leave us ahead of one opposing holding, or tied with it.
#[derive(Clone, Copy, Default)]
struct Outs {
    ahead: CardSet,
    tied: CardSet,
}

impl Outs {
    #[inline(always)]
    fn add(&mut self, card: Card, mine: Value, theirs: Value) {
        let only_if = |order| if mine.cmp(&theirs) == order { card.into() } else { CardSet::EMPTY };
        self.ahead = self.ahead | only_if(Ordering::Greater);
        self.tied = self.tied | only_if(Ordering::Equal);
    }
}

struct NextCard {
    common: Hand,
    unseen: CardSet,
    /// Our value with each unseen card.
    mine: [Value; 52],
}

impl NextCard {
    fn new(holding: Holding, board: &Board) -> NextCard {
        let (common, unseen) = (Hand::of(board), CardSet::DECK - board.set() - holding.set());
        let mut mine = [Value::NOTHING; 52];
        for card in unseen.iter() {
            mine[card.index()] = (common + holding + card).value();
        }
        NextCard { common, unseen, mine }
    }

    /// Our outs against any holding of the same ranks as `theirs` that makes no flush.
    fn by_ranks(&self, theirs: Holding) -> Outs {
        let (hand, possible) = (self.common + theirs, self.unseen - theirs.set());
        let mut outs = Outs::default();
        for rank in 0..13 {
            let Some(example) = (possible & CardSet::of_rank(rank)).iter().next() else { continue };
            let value = (hand + example).value_of_ranks();
            for suit in 0..4 {
                let card = Card::new(rank, suit);
                outs.add(card, self.mine[card.index()], value);
            }
        }
        outs
    }
}

/// The strength of every holding on `board` against all others, by [`Holding::index`]; zero for
/// those that use a card of the board. One sort, instead of 1,326 calls of [`strength`].
pub fn strengths(board: &Board) -> [f32; Holding::COUNT] {
    let common = Hand::of(board);
    let mut ranked: arrayvec::ArrayVec<u32, { Holding::COUNT }> = Range::ALL
        .without(board.set())
        .map(|(holding, _)| {
            u32::from((common + holding).value().number()) << 16 | holding.index() as u32
        })
        .collect();
    ranked.sort_unstable();
    let others = ((50 - board.len()) * (49 - board.len())) as f32;
    let cards = |entry: u32| Holding::ALL[entry as usize & 0xFFFF].cards().map(Card::index);
    // Holdings met so far, in all and by card, so that those sharing a card can be taken out.
    let (mut met, mut met_with) = (0, [0_i32; 52]);
    let mut strengths = [0.0; Holding::COUNT];
    for equals in ranked.chunk_by(|one, other| one >> 16 == other >> 16) {
        let (below, below_with) = (met, met_with);
        for &entry in equals {
            met += 1;
            cards(entry).into_iter().for_each(|card| met_with[card] += 1);
        }
        for &entry in equals {
            let [high, low] = cards(entry);
            let beaten = below - below_with[high] - below_with[low];
            let beaten_or_tied = met - met_with[high] - met_with[low] + 1;
            strengths[entry as usize & 0xFFFF] = (beaten + beaten_or_tied) as f32 / others;
        }
    }
    strengths
}

#[cfg(test)]
mod tests {
    use manilha_core::Rng;

    use super::*;

    fn spot(holding: &str, board: &str) -> (Holding, Board) {
        (holding.parse().unwrap(), board.parse().unwrap())
    }

    #[test]
    fn strengths_match_the_thesis_first_table() {
        for (holding, board, known) in [
            ("KhQs", "Ad6sKs", 0.86309),
            ("8c8s", "6h3c6d", 0.87928),
            ("QsTc", "JhTs2s", 0.83441),
            ("3s3c", "Jc3hAd", 0.99445),
            ("AcJc", "3d6d7c", 0.55920),
        ] {
            let (holding, board) = spot(holding, board);
            assert!((strength(holding, &board, Range::ALL) - known).abs() < 6e-6, "{holding}");
        }
    }

    #[test]
    fn potentials_match_the_example_of_billings_and_others() {
        let (holding, board) = spot("AdQc", "3h4cJh");
        let rounded = |found: Outlook| {
            [found.strength, found.ppot, found.npot].map(|share| (share * 1000.0).round())
        };
        assert_eq!(rounded(outlook_to_river(holding, &board, Range::ALL)), [585.0, 208.0, 274.0]);
        assert_eq!(rounded(outlook(holding, &board, Range::ALL)), [585.0, 108.0, 145.0]);
    }

    #[test]
    fn the_shortcuts_agree_with_plain_enumeration() {
        let mut rng = Rng::new(1);
        let mut range = Range::ALL.clone();
        for round in 0..300 {
            // Short decks make flushes, trips and quads common.
            let keep = |card: &Card| match round % 3 {
                0 => card.suit() < 2,
                1 => card.rank() > 9,
                _ => true,
            };
            let mut deck: Vec<Card> = Card::DECK.into_iter().filter(keep).collect();
            rng.shuffle(&mut deck);
            let holding = Holding::new(deck[0], deck[1]);
            let board: Board = deck[2..5 + round % 2].iter().copied().collect();
            range.weights.iter_mut().for_each(|weight| *weight = rng.below(3) as f32);
            let plain = Outlook::from_changes(enumerate_changes(holding, &board, &range, 1));
            assert_eq!(outlook(holding, &board, &range), plain, "{holding} on {board}");
            let from_table = f64::from(strengths(&board)[holding.index()]);
            assert!((from_table - strength(holding, &board, Range::ALL)).abs() < 1e-6);
        }
    }
}
