//! Which actions a player has.

use manilha_core::Seat;

use crate::{Action, Bet, Private, Public, TrucoGauderio};

/// Uncalled, truco, retruco and vale-quatro.
const RUNGS: usize = 4;

impl Public {
    /// Whether `seat`, whose turn it is, may open the envido.
    #[inline]
    pub fn may_open_envido(&self, seat: Seat) -> bool {
        !self.envido_spent && self.cards_played[seat] == 0 && self.stake.accepted() == 0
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
        if let Some(side) = public.side_bet {
            actions.push(Action::Accept);
            if side.bet != Bet::Flor {
                actions.push(Action::Decline);
            }
            let raises = match side.bet {
                Bet::Envido if self.envido_envido && side.declined == 1 => &Bet::ENVIDOS[..],
                Bet::Envido | Bet::RealEnvido => &Bet::ENVIDOS[side.bet.level() + 1..],
                Bet::Flor | Bet::ContraFlor => &Bet::FLORES[side.bet.level() + 1..],
                _ => &[],
            };
            return actions.extend(raises.iter().map(|&bet| Action::Call(bet)));
        }
        let answering = public.stake.is_pending();
        if answering {
            actions.extend([Action::Accept, Action::Decline]);
        } else {
            private.held().for_each(|card| actions.push(Action::Play(card)));
            if public.rounds.finished() > 0 {
                private.held().for_each(|card| actions.push(Action::Hide(card)));
            }
        }
        if let Some(bet) = public.next_truco(seat) {
            actions.push(Action::Call(bet));
        }
        if public.may_open_envido(seat) {
            actions.extend(Bet::ENVIDOS.map(Action::Call));
        }
        if !answering {
            actions.push(Action::Fold);
        }
    }
}
