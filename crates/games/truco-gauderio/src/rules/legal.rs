//! Which actions a player has.

use manilha_core::Seat;

use crate::{Action, Bet, Phase, Private, Public, TrucoGauderio};

/// Uncalled, truco, retruco and vale-quatro.
const RUNGS: usize = 4;
/// Three cards, four bets and the fold.
const MOST_ACTIONS: usize = 8;

impl Public {
    /// Whether `seat`, whose turn it is, may open the envido.
    #[inline]
    pub fn may_open_envido(&self, seat: Seat) -> bool {
        !self.envido_spent & (self.cards_played[seat] == 0) & (self.stake.accepted() == 0)
    }

    /// The truco bet that `seat` may make next, on its turn or in answer to the last one.
    #[inline]
    pub fn next_truco(&self, seat: Seat) -> Option<Bet> {
        self.stake.may_raise(seat, RUNGS).then(|| Bet::TRUCOS[self.stake.called()])
    }
}

impl TrucoGauderio {
    #[inline]
    pub(crate) fn list_actions(
        &self,
        public: &Public,
        seat: Seat,
        private: &Private,
        actions: &mut Vec<Action>,
    ) {
        let (mut list, mut count) = ([Action::Accept; MOST_ACTIONS + 1], 0);
        // Writing every candidate and counting only the legal ones leaves no branch to mispredict.
        let mut offer = |action: Action, legal: bool| {
            list[count] = action;
            count += usize::from(legal);
        };
        if let Some(side) = public.side_bet {
            let ladder = if side.bet.phase() == Phase::Flor { Bet::FLORES } else { Bet::ENVIDOS };
            let again = self.envido_envido & (side.bet == Bet::Envido) & (side.declined == 1);
            offer(Action::Accept, true);
            offer(Action::Decline, side.bet != Bet::Flor);
            offer(Action::Call(Bet::Envido), again);
            offer(Action::Call(ladder[1]), side.bet.level() < 1);
            offer(Action::Call(ladder[2]), side.bet.level() < 2);
        } else {
            let (answering, late) = (public.stake.is_pending(), public.rounds.finished() > 0);
            let cards = private.hand.cards();
            let playable = private.played_in.map(|round| (round == 0) & !answering);
            offer(Action::Accept, answering);
            offer(Action::Decline, answering);
            for place in [2, 1, 0] {
                offer(Action::Play(cards[place]), playable[place]);
            }
            for place in [2, 1, 0] {
                offer(Action::Hide(cards[place]), playable[place] & late);
            }
            let truco = Bet::TRUCOS[public.stake.called().min(2)];
            offer(Action::Call(truco), public.stake.may_raise(seat, RUNGS));
            let opens = public.may_open_envido(seat);
            Bet::ENVIDOS.into_iter().for_each(|bet| offer(Action::Call(bet), opens));
            offer(Action::Fold, !answering);
        }
        let length = actions.len() + count;
        actions.extend_from_slice(&list);
        actions.truncate(length);
    }
}
