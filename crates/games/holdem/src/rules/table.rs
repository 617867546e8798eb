//! All that the players at a table can see of one hand.

use arrayvec::ArrayVec;

use super::pots::each_pot;
use super::{Action, Betting, Chips, MAX_SEATS, Move, Pot, Seats, Setup, Street};
use crate::cards::{Board, Card, Holding};
use crate::odds::{Hand, Value};

/// Room for all but the longest hands, so that the list seldom grows in play.
const USUAL_MOVES: usize = 64;

/// The public state of one hand: its betting, its board, its moves and the cards shown.
///
/// Its methods trust their caller: the game offers only what is legal, and histories are checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableState {
    setup: Setup,
    betting: Betting,
    board: Board,
    moves: Vec<Move>,
    shown: [Option<Holding>; MAX_SEATS],
    /// The seats that gave up at the showdown, in order.
    mucked: ArrayVec<u8, MAX_SEATS>,
    won: Option<[Chips; MAX_SEATS]>,
}

impl TableState {
    pub fn new(setup: &Setup) -> TableState {
        TableState { setup: *setup, betting: Betting::new(setup), ..TableState::default() }
    }

    /// Starts another hand, in the memory of the last. `opening` is `Betting::new(setup)`.
    #[inline]
    pub fn restart(&mut self, setup: &Setup, opening: &Betting) {
        (self.setup, self.betting) = (*setup, *opening);
        (self.board, self.shown, self.won) = (Board::default(), [None; MAX_SEATS], None);
        self.moves.clear();
        self.moves.reserve(USUAL_MOVES);
        self.mucked.clear();
    }

    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    #[inline]
    pub fn betting(&self) -> &Betting {
        &self.betting
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every action so far. Forced bets are in the [`Setup`].
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The hand as it stood before the move at `index`, whose street's cards must be known.
    pub fn before(&self, index: usize) -> TableState {
        let mut table = TableState::new(&self.setup);
        for (place, played) in self.moves[..=index].iter().enumerate() {
            while table.betting.street() < played.street {
                table.deal(
                    &self.board[table.board.len()..table.betting.street().next().board_cards()],
                );
            }
            if place < index {
                table.act(played.action);
            }
        }
        table
    }

    pub fn moves_in(&self, street: Street) -> impl DoubleEndedIterator<Item = &Move> {
        self.moves.iter().filter(move |played| played.street == street)
    }

    #[inline]
    pub fn shown(&self, seat: usize) -> Option<Holding> {
        self.shown[seat]
    }

    #[inline]
    pub fn mucked(&self) -> impl Iterator<Item = usize> {
        self.mucked.iter().map(|&seat| seat.into())
    }

    /// What a seat has put into the pot in this hand.
    #[inline]
    pub fn put_in(&self, seat: usize) -> Chips {
        self.setup.stacks[seat] - self.betting.stack(seat)
    }

    pub fn pots(&self) -> ArrayVec<Pot, MAX_SEATS> {
        super::pots(&self.setup, &self.betting)
    }

    /// Whether the pots have been paid.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.won.is_some()
    }

    /// The seats that reached a showdown: none if all but one folded, or the hand goes on.
    pub fn showdown(&self) -> Seats {
        let in_hand = self.betting.in_hand();
        if self.betting.is_over() && in_hand.has_several() { in_hand } else { Seats::NONE }
    }

    /// What a seat took from the pots, before any rake.
    #[inline]
    pub fn won(&self, seat: usize) -> Chips {
        self.won.as_ref().map_or(0, |won| won[seat])
    }

    #[inline]
    pub fn net(&self, seat: usize) -> Chips {
        self.won(seat) - self.put_in(seat)
    }

    /// A seat's chips now, its winnings included.
    pub fn stack(&self, seat: usize) -> Chips {
        self.betting.stack(seat) + self.won(seat)
    }

    #[inline(always)]
    pub fn act(&mut self, action: Action) -> Move {
        // A check moves no chips, and the compiler makes a shorter copy of `play` for it.
        if action == Action::Check { self.play(Action::Check) } else { self.play(action) }
    }

    #[inline(always)]
    fn play(&mut self, action: Action) -> Move {
        // Recording the move before the turn passes lets the compiler keep it in registers.
        let played = self.betting.bet_or_fold(action);
        self.moves.push(played);
        self.betting.pass_turn(played.seat());
        played
    }

    /// Opens the next street with its cards.
    #[inline]
    pub fn deal(&mut self, cards: &[Card]) {
        self.board.extend(cards);
        self.betting.next_street();
    }

    #[inline]
    pub fn show(&mut self, seat: usize, holding: Holding) {
        self.shown[seat] = Some(holding);
    }

    pub fn muck(&mut self, seat: usize) {
        if !self.mucked.contains(&(seat as u8)) {
            self.mucked.push(seat as u8);
        }
    }

    /// Gives up a seat's claim to the pots, once the betting is closed and while another has one.
    pub fn forfeit(&mut self, seat: usize) {
        self.betting.forfeit(seat);
    }

    /// Each seat's value at the showdown. A hand kept hidden beats only those that were mucked.
    #[inline]
    pub fn values(&self) -> [Value; MAX_SEATS] {
        self.values_on(&self.board)
    }

    /// The same on another board, for a hand that is run more than once.
    #[inline]
    pub fn values_on(&self, board: &[Card]) -> [Value; MAX_SEATS] {
        let mut values = [Value::mucked(MAX_SEATS as u8); MAX_SEATS];
        if self.betting.in_hand().has_several() {
            let board = Hand::of(board);
            for (value, shown) in values.iter_mut().zip(&self.shown[..self.setup.seats]) {
                if let Some(holding) = *shown {
                    *value = (board + holding).value();
                }
            }
            self.mucked().zip(0..).for_each(|(seat, order)| values[seat] = Value::mucked(order));
        }
        values
    }

    /// Pays each pot to the best hand among its contenders, once the hand is over.
    #[inline]
    pub fn settle(&mut self) {
        let values = self.values();
        let won = self.won.insert([0; MAX_SEATS]);
        each_pot(&self.setup, &self.betting, |pot| {
            for (seat, chips) in pot.split(pot.winners(&values), self.setup.button) {
                won[seat] += chips;
            }
        });
    }

    /// Ends the hand with payments that were worked out elsewhere, by seat.
    pub fn pay(&mut self, won: &[Chips]) {
        self.won = Some(std::array::from_fn(|seat| won.get(seat).copied().unwrap_or(0)));
    }
}
