//! The table in the browser, whose files are in `web/`.

use manilha_core::View;
use manilha_holdem::Holdem;
use manilha_holdem::cards::{Card, Holding};
use manilha_holdem::odds::Hand;
use manilha_holdem::rules::{Chips, Seats, TableState};
use manilha_lab::web::Web;
use rust_embed::Embed;
use serde::Serialize;

#[derive(Embed)]
#[folder = "web"]
struct Files;

pub fn web() -> Web {
    Web::embedded::<Files>().with_details(details).with_prices(crate::prices::remarks)
}

#[derive(Serialize)]
struct Details {
    /// By seat, where the cards are known and the flop is out.
    hands: Vec<Option<MadeHand>>,
    pots: Vec<Chips>,
}

#[derive(Serialize)]
struct MadeHand {
    /// From 0 for a high card to 8 for a straight flush.
    category: usize,
    cards: Vec<String>,
}

fn details(view: View<'_, Holdem>) -> Details {
    let table = &view.public.table;
    let made = |holding: Holding| {
        let cards: Vec<Card> = table.board().iter().copied().chain(holding.cards()).collect();
        (cards.len() >= 5).then(|| MadeHand {
            category: Hand::of(&cards).value().category() as usize,
            cards: manilha_holdem::odds::best_five(&cards).iter().map(Card::to_string).collect(),
        })
    };
    let known = |seat| if seat == view.seat { Some(*view.private) } else { table.shown(seat) };
    let hands = (0..table.setup().seats).map(|seat| known(seat).and_then(made)).collect();
    Details { hands, pots: pots(table) }
}

/// The main pot, then each side pot. Only an all-in closes one, and a bet that nobody has met is in none.
fn pots(table: &TableState) -> Vec<Chips> {
    let all_in = |seats: Seats| seats.filter(|seat| table.betting().stack(seat) == 0).len();
    let layers = table.pots();
    let contested: Vec<_> = layers.iter().filter(|pot| pot.contenders.has_several()).collect();
    let pots =
        contested.chunk_by(|below, above| all_in(below.contenders) == all_in(above.contenders));
    pots.map(|layers| layers.iter().map(|layer| layer.chips).sum()).collect()
}
