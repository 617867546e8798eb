use crate::{Deals, Game, Outcome, Rng, Seat, Sink, Turn, View};

/// One match, stepped by whoever holds it: a referee, a search, a measure. It knows no agent.
#[derive(Clone)]
pub struct Match<G: Game> {
    game: G,
    state: G::State,
    deals: Deals,
    hands: u64,
}

impl<G: Game> Match<G> {
    #[inline]
    pub fn new(game: &G, deals: Deals) -> Self {
        Self { game: game.clone(), state: game.start(), deals, hands: 0 }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The whole state, hidden cards and all.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    #[inline]
    pub fn public(&self) -> &G::Public {
        G::public(&self.state)
    }

    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_, G> {
        self.game.view(&self.state, seat)
    }

    /// How many hands have been dealt.
    pub fn hands(&self) -> u64 {
        self.hands
    }

    #[inline]
    pub fn turn(&self) -> Turn {
        self.game.turn(self.public())
    }

    /// How the match ended for each seat, at [`Turn::Over`].
    #[inline]
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = Outcome> {
        (0..self.game.seats()).map(|seat| self.game.outcome(self.public(), seat))
    }

    /// Replaces `actions` with those of `seat`, whose turn it is.
    #[inline]
    pub fn legal(&self, seat: Seat, actions: &mut Vec<G::Action>) {
        actions.clear();
        G::legal(self.view(seat), actions);
    }

    /// The match as it may be for all that `seat` knows, while a seat is to act. What is hidden
    /// from it, and every later deal, comes from `rng` alone.
    pub fn sample(&self, seat: Seat, rng: &mut Rng) -> Self {
        Self { hands: self.hands, ..Self::from_view(self.view(seat), rng) }
    }

    /// As [`Match::sample`], for one who has only the view. Its hand counts as the first.
    #[doc(hidden)]
    pub fn from_view(view: View<'_, G>, rng: &mut Rng) -> Self {
        let state = G::resample(view, rng);
        Self { game: view.game.clone(), state, deals: Deals::new(rng.next_u64(), 0), hands: 1 }
    }

    /// Deals the next hand, at [`Turn::Deal`].
    #[inline]
    pub fn deal(&mut self, sink: &mut impl Sink<G::Event>) {
        self.game.deal(&mut self.state, self.deals.hand(self.hands), sink);
        self.hands += 1;
    }

    /// Deals until somebody must act, and returns that seat; nothing once the match is over.
    #[inline]
    pub fn advance(&mut self, sink: &mut impl Sink<G::Event>) -> Option<Seat> {
        loop {
            match self.turn() {
                Turn::Seat(seat) => return Some(seat),
                Turn::Deal => self.deal(sink),
                Turn::Over => return None,
            }
        }
    }

    /// Takes an action that [`View::allows`].
    #[inline(always)]
    pub fn apply(&mut self, action: G::Action, sink: &mut impl Sink<G::Event>) {
        self.game.apply(&mut self.state, action, sink);
    }

    /// Penalises the seat whose turn it is for a fault.
    pub fn forfeit(&mut self, sink: &mut impl Sink<G::Event>) {
        self.game.forfeit(&mut self.state, sink);
    }
}
