//! Hold'em as a [`Game`]: a run of hands at one table, with the stacks reset for each.

use arrayvec::ArrayVec;
use manilha_core::{
    AgentKind, Audience, Game, Info, Options, Outcome, Result, Rng, Scoring, Seat, Sink, Text,
    Turn, View,
};

use crate::cards::{Card, CardSet, Holding};
use crate::event::Event;
use crate::rules::{Action, Betting, MAX_SEATS};
use crate::state::{Holdem, Public, State};
use crate::view::HoldemView;
use crate::{options, text};

impl Game for Holdem {
    const INFO: Info = options::INFO;

    type State = State;
    type Public = Public;
    type Private = Holding;
    type Action = Action;
    type Event = Event;
    type ViewJson = HoldemView;

    fn new(rules: &Options) -> Result<Holdem> {
        let openings = options::setups(rules)?.map(|setup| (setup, Betting::new(&setup))).collect();
        Ok(Holdem { openings, hands: rules.integer("hands") })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.setup().seats
    }

    fn start(&self) -> State {
        // Until the first deal nobody is to act, and the cards here are not shown to anyone.
        let (mut public, holdings) = (Public::default(), [Holding::ALL[0]; MAX_SEATS]);
        public.table.restart(self.setup(), &Betting::default());
        State { public, holdings, run_out: Default::default() }
    }

    #[inline]
    fn public(state: &State) -> &Public {
        &state.public
    }

    #[inline]
    fn private(state: &State, seat: Seat) -> &Holding {
        &state.holdings[seat]
    }

    #[inline]
    fn turn(&self, public: &Public) -> Turn {
        match public.table.betting().turn() {
            Some(seat) => Turn::Seat(seat),
            None if public.hands < self.hands => Turn::Deal,
            None => Turn::Over,
        }
    }

    fn deal(&self, state: &mut State, mut luck: Rng, sink: &mut impl Sink<Event>) {
        let (setup, opening) = &self.openings[state.public.hands as usize % self.openings.len()];
        state.public.table.restart(setup, opening);
        state.public.hands += 1;
        sink.tell(Audience::All, || Event::Deal { hand: state.public.hands, setup: *setup });

        let mut deck = Card::DECK;
        let (run_out, holes) = luck.draw(&mut deck, 5 + 2 * setup.seats).split_at(5);
        state.run_out.copy_from_slice(run_out);
        for (seat, pair) in holes.chunks_exact(2).enumerate() {
            let cards = Holding::new(pair[0], pair[1]);
            state.holdings[seat] = cards;
            sink.tell(Audience::Only(seat), move || Event::Hole { seat, cards });
        }
        if opening.turn().is_none() {
            state.move_on(sink);
        }
    }

    #[inline(always)]
    fn legal(view: View<'_, Holdem>, actions: &mut Vec<Action>) {
        let betting = view.public.table.betting();
        let (free, raises) = (betting.to_call() == 0, betting.raise_bounds());
        if free {
            actions.push(Action::Check);
        } else {
            actions.push(Action::Fold);
            actions.push(Action::Call);
        }
        if let Some((least, most)) = raises {
            actions.push(Action::Raise(least));
            if most > least {
                actions.push(Action::Raise(most));
            }
        }
    }

    #[inline]
    fn lists(view: View<'_, Holdem>, legal: &[Action], action: Action) -> bool {
        action == view.public.table.betting().check_or_call() || legal.contains(&action)
    }

    fn accepts_unlisted(view: View<'_, Holdem>, action: Action) -> bool {
        view.public.table.betting().allows(action).is_ok()
    }

    fn parse_action(text: &str) -> Option<Action> {
        text.parse().ok()
    }

    #[inline(always)]
    fn apply(&self, state: &mut State, action: Action, sink: &mut impl Sink<Event>) {
        let table = &mut state.public.table;
        table.act(action);
        sink.tell(Audience::All, || Event::from(table.moves()[table.moves().len() - 1]));
        if state.public.table.betting().turn().is_none() {
            state.move_on(sink);
        }
    }

    fn forfeit(&self, state: &mut State, sink: &mut impl Sink<Event>) {
        self.apply(state, Action::Fold, sink);
    }

    fn outcome(&self, public: &Public, seat: Seat) -> Outcome {
        Outcome::of_chips(public.totals[seat])
    }

    fn scoring(&self) -> Scoring {
        Scoring::Chips { big_blind: self.setup().big_blind as u64 }
    }

    #[inline]
    fn chips(&self, public: &Public, seat: Seat) -> i64 {
        public.totals[seat]
    }

    fn resample(view: View<'_, Holdem>, rng: &mut Rng) -> State {
        let table = &view.public.table;
        let known = |seat| if seat == view.seat { Some(*view.private) } else { table.shown(seat) };
        let seats = 0..table.setup().seats;
        let seen = seats
            .clone()
            .filter_map(known)
            .fold(table.board().set(), |seen, cards| seen | cards.set());
        let mut deck: ArrayVec<Card, 52> = (CardSet::DECK - seen).iter().collect();
        let mut draw = || deck.swap_remove(rng.below(deck.len()));
        let mut holdings = [*view.private; MAX_SEATS];
        for seat in seats {
            holdings[seat] = known(seat).unwrap_or_else(|| Holding::new(draw(), draw()));
        }
        let run_out = std::array::from_fn(|place| {
            table.board().get(place).copied().unwrap_or_else(&mut draw)
        });
        State { public: view.public.clone(), holdings, run_out }
    }

    /// With six seats, run p puts place p·s mod 7 in seat s, counting from 1. Each player then
    /// takes each seat once, and meets changing neighbours, which a rotation would not give.
    fn seatings(&self) -> Vec<Vec<usize>> {
        let seats = self.seats();
        let place = |run: usize, seat: usize| match seats {
            6 => (run + 1) * (seat + 1) % 7 - 1,
            _ => (run + seat) % seats,
        };
        (0..seats).map(|run| (0..seats).map(|seat| place(run, seat)).collect()).collect()
    }

    fn view_json(view: View<'_, Holdem>) -> HoldemView {
        HoldemView::of(view)
    }

    fn draw(view: View<'_, Holdem>, names: &[String]) -> impl Into<Text> {
        text::draw(&HoldemView::of(view), names)
    }

    fn narrate(event: &Event, names: &[String]) -> Option<impl Into<Text>> {
        Some(text::narrate(event, names))
    }

    fn label(view: View<'_, Holdem>, action: Action) -> Text {
        text::label(view, action)
    }

    fn agents() -> Vec<AgentKind<Holdem>> {
        crate::agents::all()
    }
}

#[cfg(test)]
mod tests {
    use manilha_core::conformance::{check_agent, check_rules};
    use manilha_core::{Deals, Match, Unheard};

    use super::*;
    use crate::rules::TableState;

    fn game(rules: &[(&str, &str)]) -> Holdem {
        Holdem::with_rules(rules).unwrap()
    }

    fn hidden(state: &State, viewer: Seat) -> Vec<String> {
        let table = state.table();
        let others =
            (0..table.setup().seats).filter(|&seat| seat != viewer && table.shown(seat).is_none());
        let holes = others.flat_map(|seat| state.holdings[seat].cards());
        holes
            .chain(state.run_out[table.board().len()..].iter().copied())
            .map(|card| card.to_string())
            .collect()
    }

    #[test]
    fn the_game_conforms_at_every_kind_of_table() {
        for rules in [
            &[("hands", "4")][..],
            &[("hands", "4"), ("seats", "2"), ("stack", "30/75")],
            &[("hands", "4"), ("seats", "3"), ("straddle", "true"), ("stack", "20bb")],
            &[("hands", "2"), ("seats", "10"), ("ante", "10")],
            &[("hands", "4"), ("blinds", "1/2"), ("ante", "2"), ("stack", "19/200/1/16")],
        ] {
            check_rules(&game(rules), 8, hidden);
        }
        for agent in ["random", "call"] {
            check_agent(&game(&[("hands", "10")]), agent, 4);
        }
    }

    #[test]
    fn a_table_that_follows_the_events_sees_the_same_hand() {
        let game = game(&[("hands", "300"), ("stack", "900/300/2000/40"), ("ante", "50")]);
        let (mut played, mut rng) = (Match::new(&game, Deals::new(1, 0)), Rng::new(1));
        let (mut follower, mut events, mut legal) = (TableState::default(), Vec::new(), Vec::new());
        while let Some(seat) = played.advance(&mut events) {
            played.legal(seat, &mut legal);
            played.apply(rng.pick(&legal), &mut events);
            events.drain(..).for_each(|(_, event)| follower.follow(&event));
            assert_eq!(follower, played.public().table);
        }
    }

    #[test]
    fn any_total_between_the_listed_raises_is_accepted() {
        let mut played = Match::new(&game(&[]), Deals::new(1, 0));
        let (seat, mut legal) = (played.advance(&mut Unheard).unwrap(), Vec::new());
        played.legal(seat, &mut legal);
        assert_eq!(legal, [Action::Fold, Action::Call, Action::Raise(200), Action::Raise(10_000)]);
        let read = |text| played.view(seat).read_action(&legal, text);
        assert_eq!(read("Raise to 337"), Some(Action::Raise(337)));
        for refused in ["raise 199", "raise 10001", "raise -5", "raise 250.5", "check"] {
            assert_eq!(read(refused), None, "{refused}");
        }
    }

    #[test]
    fn six_seats_are_permuted_by_multiples_modulo_seven() {
        assert_eq!(game(&[]).seatings()[1..3], [[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3]]);
    }

    #[test]
    fn rules_that_make_no_table_are_refused() {
        for (rules, cause) in [
            (&[("seats", "2"), ("straddle", "200")][..], "three seats"),
            (&[("straddle", "150")], "at least twice"),
            (&[("seats", "3"), ("stack", "5/6")], "2 stacks"),
            (&[("stack", "0")], "above zero"),
            (&[("stack", "lots")], "'lots'"),
            (&[("stack", "99999999999999999bb")], "up to"),
            (&[("blinds", "100/50")], "small blind"),
        ] {
            let message = Holdem::with_rules(rules).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
