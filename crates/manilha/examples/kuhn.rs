//! Kuhn poker, added to Manilha from outside. This program is the whole command line with one more game:
//!
//! ```sh
//! cargo run --example kuhn -- tournament kuhn search random
//! ```

use std::fmt;
use std::process::ExitCode;

use manilha::{
    AgentKind, Audience, Blueprint, Catalog, Game, Info, Kind, Options, Outcome, Result, Rng,
    Scoring, Seat, Setting, Sink, Turn, Uniform, View,
};
use schemars::JsonSchema;
use serde::Serialize;

fn main() -> ExitCode {
    manilha::run(Catalog::builtin().with(Kuhn::default()))
}

/// A game's value holds its rules.
#[derive(Clone, Default)]
struct Kuhn {
    hands: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, JsonSchema)]
enum Card {
    #[default]
    Jack,
    Queen,
    King,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Action {
    Pass,
    Bet,
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["pass", "bet"][*self as usize])
    }
}

impl manilha::Action for Action {
    fn code(self) -> u64 {
        self as u64
    }

    fn from_code(code: u64) -> Option<Self> {
        [Self::Pass, Self::Bet].into_iter().find(|action| action.code() == code)
    }
}

/// What both seats know. Agents can reach this and their own card, and nothing else.
#[derive(Clone, Default)]
struct Public {
    hands: u64,
    in_hand: bool,
    actions: Vec<Action>,
    first_seats_chips: i64,
}

#[derive(Clone, Default)]
struct State {
    public: Public,
    cards: [Card; 2],
}

// The doc comments of views and events are what `manilha games kuhn` prints.
#[derive(Serialize, JsonSchema)]
struct ViewJson {
    /// Your card.
    card: Card,
    /// This hand's actions so far, seat 0 first.
    actions: Vec<Action>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Event {
    /// Your card for this hand.
    Dealt { seat: Seat, card: Card },
    /// A seat passed or bet.
    Acted { seat: Seat, action: Action },
    /// A seat took the pot.
    Won { seat: Seat, chips: i64 },
}

impl Public {
    fn settle(&mut self, seat: Seat, chips: i64, sink: &mut impl Sink<Event>) {
        self.in_hand = false;
        self.first_seats_chips += if seat == 0 { chips } else { -chips };
        sink.tell(Audience::All, || Event::Won { seat, chips });
    }
}

impl Game for Kuhn {
    const INFO: Info = Info {
        summary: "Three cards, one bet",
        how_to_play: "Each seat antes a chip and gets one card. A bet is one more chip; the higher card wins.",
        credit: "H. W. Kuhn, \"A Simplified Two-Person Poker\"",
        rules: &[Setting::new("hands", Kind::Integer(1, 1_000_000), "1000", "Hands in a match")],
        actions: &[("pass", "Check, or fold to a bet"), ("bet", "Bet, or call a bet")],
        ..Info::new("kuhn", "Kuhn poker")
    };

    type State = State;
    type Public = Public;
    type Private = Card;
    type Action = Action;
    type Event = Event;
    type ViewJson = ViewJson;

    fn new(rules: &Options) -> Result<Self> {
        Ok(Self { hands: rules.integer("hands") })
    }

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> State {
        State::default()
    }

    fn public(state: &State) -> &Public {
        &state.public
    }

    fn private(state: &State, seat: Seat) -> &Card {
        &state.cards[seat]
    }

    fn turn(&self, public: &Public) -> Turn {
        match public.in_hand {
            true => Turn::Seat(public.actions.len() % 2),
            false if public.hands < self.hands => Turn::Deal,
            false => Turn::Over,
        }
    }

    fn deal(&self, state: &mut State, mut luck: Rng, sink: &mut impl Sink<Event>) {
        state.cards.copy_from_slice(luck.draw(&mut [Card::Jack, Card::Queen, Card::King], 2));
        state.public.actions.clear();
        state.public.hands += 1;
        state.public.in_hand = true;
        for (seat, card) in state.cards.into_iter().enumerate() {
            sink.tell(Audience::Only(seat), || Event::Dealt { seat, card });
        }
    }

    fn legal(_: View<'_, Self>, actions: &mut Vec<Action>) {
        actions.extend([Action::Pass, Action::Bet]);
    }

    fn apply(&self, state: &mut State, action: Action, sink: &mut impl Sink<Event>) {
        let (public, higher) = (&mut state.public, usize::from(state.cards[1] > state.cards[0]));
        let seat = public.actions.len() % 2;
        public.actions.push(action);
        sink.tell(Audience::All, || Event::Acted { seat, action });
        match public.actions[..] {
            [Action::Pass, Action::Pass] => public.settle(higher, 1, sink),
            [.., Action::Bet, Action::Bet] => public.settle(higher, 2, sink),
            [.., Action::Bet, Action::Pass] => public.settle(1 - seat, 1, sink),
            _ => {}
        }
    }

    fn forfeit(&self, state: &mut State, sink: &mut impl Sink<Event>) {
        let seat = state.public.actions.len() % 2;
        state.public.settle(1 - seat, 1, sink);
    }

    fn scoring(&self) -> Scoring {
        Scoring::Chips { big_blind: 1 }
    }

    fn chips(&self, public: &Public, seat: Seat) -> i64 {
        if seat == 0 { public.first_seats_chips } else { -public.first_seats_chips }
    }

    fn outcome(&self, public: &Public, seat: Seat) -> Outcome {
        match self.chips(public, seat) {
            1.. => Outcome::Win,
            0 => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    // This is all that the generic search needs.
    fn resample(view: View<'_, Self>, rng: &mut Rng) -> State {
        let mut cards = [*view.private; 2];
        while cards[0] == cards[1] {
            cards[1 - view.seat] = rng.pick(&[Card::Jack, Card::Queen, Card::King]);
        }
        State { public: view.public.clone(), cards }
    }

    fn view_json(view: View<'_, Self>) -> ViewJson {
        ViewJson { card: *view.private, actions: view.public.actions.clone() }
    }

    fn draw(view: View<'_, Self>, _: &[String]) -> String {
        format!(
            "You hold the {:?}, and have won {}.",
            view.private,
            view.game.chips(view.public, view.seat)
        )
    }

    fn narrate(event: &Event, names: &[String]) -> Option<String> {
        Some(match *event {
            Event::Dealt { seat, card } => format!("{} is dealt the {card:?}.", names[seat]),
            Event::Acted { seat, action } => format!("{}: {action}.", names[seat]),
            Event::Won { seat, chips } => format!("{} wins {chips}.", names[seat]),
        })
    }

    fn agents() -> Vec<AgentKind<Self>> {
        let build = |_: &Self, _: &Options, _: &_| Ok(Blueprint::new(|| Uniform));
        vec![
            AgentKind { name: "random", summary: "Passes or bets", options: &[], build },
            manilha::search_agent(),
        ]
    }
}

#[cfg(test)]
mod tests {
    use manilha::{Agent, Decision, Fault, Tournament, conformance};

    use super::*;

    #[test]
    fn it_conforms() {
        let game = Kuhn { hands: 5 };
        conformance::check_rules(&game, 50, |state, seat| {
            vec![format!("{:?}", state.cards[1 - seat])]
        });
        conformance::check_agent(&game, "search", 4);
    }

    struct AlwaysBets;

    impl Agent<Kuhn> for AlwaysBets {
        fn act(&mut self, _: &mut Decision<'_, Kuhn>) -> Result<Action, Fault> {
            Ok(Action::Bet)
        }
    }

    /// `random` folds to half the bets in either seat, unless it bets first: (1/2 + 1/4) / 2 of a chip a hand.
    #[test]
    fn an_outside_agent_wins_what_theory_says() {
        let build = |_: &Kuhn, _: &Options, _: &_| Ok(Blueprint::new(|| AlwaysBets));
        let bully = AgentKind { name: "bully", summary: "", options: &[], build };
        let catalog = Catalog::default().with(Kuhn::default()).with_agent(bully);
        let summary = Tournament::new("kuhn", ["random", "bully"])
            .matches(100)
            .seed(1)
            .play(&catalog)
            .unwrap();
        let first = &summary.standings[0];
        assert!(first.player == "bully" && first.estimate().contains(37.5), "{first:?}");
        assert!(first.ci95[1] - first.ci95[0] < 2.0, "{first:?}");
    }
}
