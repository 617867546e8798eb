//! From rows of the table `maos` to cases. `Robo` is a row's owner, and `Humano` the opponent.

use std::collections::HashMap;

use super::replay::{Account, Replayed, Side};
use super::{Dropped, Report};
use crate::cases::row::{Cells, is_code};
use crate::cases::{Author, Case};
use crate::{Card, Hand, Phase};

pub(super) const NEEDED: &[&str] = &[
    "idPartida",
    "jogadorMao",
    "cartaAltaRobo",
    "cartaMediaRobo",
    "cartaBaixaRobo",
    "cartaAltaHumano",
    "cartaMediaHumano",
    "cartaBaixaHumano",
    "primeiraCartaRobo",
    "segundaCartaRobo",
    "terceiraCartaRobo",
    "primeiraCartaHumano",
    "segundaCartaHumano",
    "terceiraCartaHumano",
    "pontosEnvidoRobo",
    "pontosEnvidoHumano",
    "quemPediuEnvido",
    "quemPediuRealEnvido",
    "quemPediuFaltaEnvido",
    "quemNegouEnvido",
    "quemTruco",
    "quandoTruco",
    "quemRetruco",
    "quandoRetruco",
    "quemValeQuatro",
    "quandoValeQuatro",
    "quemNegouTruco",
    "quemBaralho",
    "tentosAnterioresRobo",
    "tentosAnterioresHumano",
    "saldoTruco",
];

const SUITS: &str =
    "suits that contradicted the cards played or the envido points, or held a card twice";
const POINTS: &str = "envido points that contradicted the cards, recomputed";
const TWIN: &str =
    "calls that belong to another hand, taken from the other seat's row of the same deal";
const ENVIDO: &str = "saldoEnvido that contradicted the calls, recomputed";
const FLOR: &str = "flor that saldoFlor left out, recomputed from the suits";
const SCORE: &str = "scores of 24 or more before the hand, lowered to 23";

/// A seat, from a `quem…` column: 1 the owner, 2 the opponent, and 0 or nothing nobody.
fn who(row: &impl Cells, column: &str) -> Result<Option<usize>, String> {
    match row.optional(column)? {
        None | Some(0) => Ok(None),
        Some(_) => Ok(row.number::<usize>(column, 0, 2)?.checked_sub(1)),
    }
}

/// The initial of a suit, written in any way that starts with it.
fn suit(row: &impl Cells, column: &str) -> Result<Option<char>, String> {
    let text = row.text(column);
    match text.chars().next().map(|initial| initial.to_ascii_lowercase()) {
        suit @ (None | Some('e' | 'o' | 'c' | 'b')) => Ok(suit),
        _ => Err(format!("{column} is '{text:.40}', which is no suit")),
    }
}

/// The hand with these codes that best fits what the row says. A card seen on the table is the surest
/// evidence, and the suits of the dealt cards the least.
fn likeliest_hand(
    codes: [u8; 3],
    dealt: &[(u8, char)],
    played: &[(u8, char)],
    points: i64,
) -> Option<Hand> {
    let [highs, middles, lows] =
        codes.map(|code| Card::DECK.into_iter().filter(move |card| card.code() == code));
    let pairs = highs.flat_map(|high| middles.clone().map(move |middle| (high, middle)));
    let triples = pairs.flat_map(|(high, middle)| lows.clone().map(move |low| [high, middle, low]));
    let hands =
        triples.filter(|[high, middle, low]| high != middle && middle != low && high != low);
    hands.map(Hand::new).max_by_key(|&hand| {
        4 * held(hand, played) + 3 * usize::from(gives(hand, points)) + held(hand, dealt)
    })
}

fn gives(hand: Hand, points: i64) -> bool {
    [hand.envido(), hand.points()].map(i64::from).contains(&points)
}

/// How many cards of `hand` are among `faces`.
fn held(hand: Hand, faces: &[(u8, char)]) -> usize {
    hand.cards().iter().filter(|card| faces.contains(&(card.code(), card.suit()))).count()
}

fn side(row: &impl Cells, owner: &str, repairs: &mut Vec<&'static str>) -> Result<Side, String> {
    let places = ["Alta", "Media", "Baixa"].map(|place| format!("carta{place}{owner}"));
    let codes = row.codes(places.each_ref().map(String::as_str))?;
    let (mut dealt, mut faces) = (Vec::new(), Vec::new());
    for place in &places {
        let code = row.number(place, 1, 52)?;
        dealt.extend(suit(row, &format!("naipe{place}"))?.map(|suit| (code, suit)));
    }
    let mut played = [None; 3];
    for (slot, round) in played.iter_mut().zip(["primeira", "segunda", "terceira"]) {
        let column = format!("{round}Carta{owner}");
        let suit = suit(row, &format!("naipe{column}"))?;
        *slot = match row.optional(&column)?.map(|code| (code, u8::try_from(code))) {
            Some((-1, _)) => Some(0),
            // The table writes a 1 with no suit for a card that was never played.
            Some((1, _)) if suit.is_none() && !dealt.is_empty() => None,
            Some((1.., Ok(code))) if is_code(code) => Some(code),
            Some((code @ 1.., _)) => {
                return Err(format!("{column} is {code}, which is no card's code"));
            }
            _ => None,
        };
        faces.extend(slot.zip(suit));
    }
    let points = row.optional(&format!("pontosEnvido{owner}"))?.unwrap_or(-1);
    let hand = likeliest_hand(codes, &dealt, &faces, points)
        .ok_or_else(|| format!("the deck has no hand with the codes {codes:?}"))?;
    repairs.extend((held(hand, &dealt) < dealt.len()).then_some(SUITS));
    repairs.extend((!gives(hand, points)).then_some(POINTS));
    let score: u8 = row.number(&format!("tentosAnteriores{owner}"), 0, 99)?;
    repairs.extend((score > 23).then_some(SCORE));
    let after = row.optional(&format!("tentosPosteriores{owner}"))?;
    Ok(Side { hand, played, score, gained: after.map(|after| after.saturating_sub(score.into())) })
}

fn account(row: &impl Cells, repairs: &mut Vec<&'static str>) -> Result<Account, String> {
    let mut trucos = [None; 3];
    for (call, name) in trucos.iter_mut().zip(["Truco", "Retruco", "ValeQuatro"]) {
        if let Some(seat) = who(row, &format!("quem{name}"))? {
            *call = Some((seat, row.number::<usize>(&format!("quando{name}"), 0, 3)?));
        }
    }
    Ok(Account {
        mao: row.number::<usize>("jogadorMao", 1, 2)? - 1,
        sides: [side(row, "Robo", repairs)?, side(row, "Humano", repairs)?],
        envidos: [
            who(row, "quemPediuEnvido")?,
            who(row, "quemEnvidoEnvido")?,
            who(row, "quemPediuRealEnvido")?,
            who(row, "quemPediuFaltaEnvido")?,
        ],
        declined_envido: who(row, "quemNegouEnvido")?,
        trucos,
        declined_truco: who(row, "quemNegouTruco")?,
        folded: who(row, "quemBaralho")?,
        truco_balance: row.number("saldoTruco", -4, 4)?,
    })
}

/// One row, replayed.
struct Entry {
    place: Dropped,
    deal: Deal,
    /// The owner's seat, where mão has seat 0.
    seat: usize,
    replayed: Result<Replayed, String>,
    repairs: Vec<&'static str>,
    /// What the row says the envido and the flor gave.
    balances: [Option<i64>; 2],
}

/// The number of the match, and from mão, each player's codes and score.
type Deal = (u32, [([u8; 3], u8); 2]);

#[derive(Default)]
pub(super) struct Hands {
    matches: HashMap<String, u32>,
    entries: Vec<Entry>,
}

impl Hands {
    pub(super) fn add(&mut self, row: &impl Cells, place: Dropped) -> Result<(), String> {
        let mut repairs = Vec::new();
        let account = account(row, &mut repairs)?;
        let balances = [row.optional("saldoEnvido")?, row.optional("saldoFlor")?];
        let next = self.matches.len() as u32 + 1;
        let number = *self.matches.entry(row.text("idPartida").to_lowercase()).or_insert(next);
        let sides = [account.mao, 1 - account.mao].map(|side| &account.sides[side]);
        let deal = (number, sides.map(|side| (side.hand.codes(), side.score)));
        let (seat, replayed) = (account.mao, account.replay());
        self.entries.push(Entry { place, deal, seat, replayed, repairs, balances });
        Ok(())
    }

    /// Most deals have a row for each seat. Both take the telling that fits best, or else the first.
    pub(super) fn into_cases(self, author: Author, report: &mut Report) -> Vec<Case> {
        let mut deals: HashMap<Deal, (u32, Option<&Replayed>)> = HashMap::new();
        let mut hands = vec![0; self.matches.len() + 1];
        for entry in &self.entries {
            let (_, best) = deals.entry(entry.deal).or_insert_with(|| {
                hands[entry.deal.0 as usize] += 1;
                (hands[entry.deal.0 as usize], None)
            });
            if let Ok(replayed) = &entry.replayed
                && best.is_none_or(|best| replayed.fits_score && !best.fits_score)
            {
                *best = Some(replayed);
            }
        }
        let mut cases = Vec::new();
        for entry in &self.entries {
            let (hand_number, Some(best)) = deals[&entry.deal] else {
                let why = entry.replayed.as_ref().err().cloned().unwrap_or_default();
                report.dropped.push(Dropped { why, ..entry.place.clone() });
                continue;
            };
            let case = &best.cases[entry.seat];
            let own = entry.replayed.as_ref().ok().map(|replayed| &replayed.cases[entry.seat]);
            let differs = |phase: Phase, said: Option<i64>| {
                case.balances
                    .is_some_and(|points| i64::from(points[phase as usize]) != said.unwrap_or(0))
            };
            let mut repairs = entry.repairs.clone();
            repairs.extend(own.is_none_or(|own| own.steps != case.steps).then_some(TWIN));
            repairs.extend(differs(Phase::Envido, entry.balances[0]).then_some(ENVIDO));
            repairs.extend(differs(Phase::Flor, entry.balances[1]).then_some(FLOR));
            repairs.sort_unstable();
            repairs.dedup();
            repairs.into_iter().for_each(|repair| *report.repaired.entry(repair).or_default() += 1);
            cases.push(Case { match_number: entry.deal.0, hand_number, author, ..case.clone() });
        }
        cases
    }
}
