//! The rules in force, and the state of a match.

use std::sync::Arc;

use manilha_core::{Audience, Seat, Sink};

use crate::cards::{Card, Holding};
use crate::event::Event;
use crate::rules::{Betting, Chips, MAX_SEATS, Setup, TableState};

#[derive(Clone, Debug)]
pub struct Holdem {
    /// How a hand starts, for each place of the button in turn.
    pub(crate) openings: Arc<[(Setup, Betting)]>,
    pub(crate) hands: u64,
}

/// What everyone at the table knows.
#[derive(Clone, Debug, Default)]
pub struct Public {
    /// The hand in play, or the one that has just ended.
    pub table: TableState,
    /// How many hands have been dealt, this one included.
    pub hands: u64,
    /// What each seat has won in the finished hands.
    pub totals: [Chips; MAX_SEATS],
}

#[derive(Clone, Debug)]
pub struct State {
    pub(crate) public: Public,
    pub(crate) holdings: [Holding; MAX_SEATS],
    pub(crate) run_out: [Card; 5],
}

impl Holdem {
    /// A match of one hand that starts as `setup` says, to put an agent into a recorded hand.
    pub fn of_one_hand(setup: &Setup) -> Holdem {
        Holdem { openings: Arc::new([(*setup, Betting::new(setup))]), hands: 1 }
    }

    /// The start of the match's first hand.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.openings[0].0
    }

    pub fn hands(&self) -> u64 {
        self.hands
    }
}

impl State {
    pub fn table(&self) -> &TableState {
        &self.public.table
    }

    pub fn holding(&self, seat: Seat) -> Holding {
        self.holdings[seat]
    }

    /// Deals, shows and pays until somebody must act or the hand is over.
    #[inline(never)]
    pub(crate) fn move_on(&mut self, sink: &mut impl Sink<Event>) {
        let table = &mut self.public.table;
        if table.betting().is_closed() && table.betting().in_hand().has_several() {
            for seat in table.betting().in_hand().iter() {
                let cards = self.holdings[seat];
                table.show(seat, cards);
                sink.tell(Audience::All, move || Event::Show { seat, cards });
            }
        }
        while !table.betting().is_over() {
            let street = table.betting().street().next();
            table.deal(&self.run_out[table.board().len()..street.board_cards()]);
            sink.tell(Audience::All, || Event::Board { street, board: *table.board() });
            if table.betting().turn().is_some() {
                return;
            }
        }
        table.settle();
        for (seat, total) in self.public.totals[..table.setup().seats].iter_mut().enumerate() {
            *total += table.net(seat);
        }
        sink.tell(Audience::All, || Event::end_of(table));
    }
}
