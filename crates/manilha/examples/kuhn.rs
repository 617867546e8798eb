//! Kuhn poker, added to Manilha through its public library. `docs/tutorial.md` walks through this file.

use std::{fmt, process::ExitCode};

use manilha::{
    Agent, AgentKind, Audience, Catalog, Decision, Explanation, Fault, Game, Info, Kind, Options,
    Outcome, Result, Rng, Scoring, Seat, Setting, Sink, Turn, View,
};
use schemars::JsonSchema;
use serde::Serialize;

use self::Action::{Bet, Pass};
use self::Card::{Jack, King, Queen};

fn main() -> ExitCode {
    manilha::run(Catalog::builtin().with(Kuhn::default()))
}

/// A game's value holds its rules.
#[derive(Clone, Default)]
struct Kuhn {
    hands: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, JsonSchema)]
enum Card {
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
        [Pass, Bet].into_iter().find(|action| action.code() == code)
    }
}

/// What both seats know. An agent can reach this and its own card, and nothing else.
#[derive(Clone, Default)]
struct Public {
    hands: u64,
    in_hand: bool,
    actions: Vec<Action>,
    chips: [i64; 2],
}

// The doc comments of views and events are what `games kuhn` prints.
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
    /// A seat passed or bet.
    Action { seat: Seat, action: Action },
    /// A seat won the hand.
    End { winner: Seat, chips: i64 },
}

fn settle(public: &mut Public, winner: Seat, chips: i64, sink: &mut impl Sink<Event>) {
    public.in_hand = false;
    public.chips[winner] += chips;
    public.chips[1 - winner] -= chips;
    sink.tell(Audience::All, || Event::End { winner, chips });
}

impl Game for Kuhn {
    const INFO: Info = Info {
        summary: "Each seat antes a chip and gets one of three cards; a bet is one more chip",
        credit: "H. W. Kuhn, \"A Simplified Two-Person Poker\"",
        rules: &[Setting::new("hands", Kind::Integer(1, 1_000_000), "1000", "Hands in a match")],
        actions: &[("pass", "Check, or fold to a bet"), ("bet", "Bet, or call a bet")],
        ..Info::new("kuhn", "Kuhn poker")
    };

    type State = (Public, [Card; 2]);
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

    fn start(&self) -> Self::State {
        (Public::default(), [Jack, Queen])
    }

    fn public((public, _): &Self::State) -> &Public {
        public
    }

    fn private((_, cards): &Self::State, seat: Seat) -> &Card {
        &cards[seat]
    }

    fn turn(&self, public: &Public) -> Turn {
        match public.in_hand {
            true => Turn::Seat(public.actions.len() % 2),
            false if public.hands < self.hands => Turn::Deal,
            false => Turn::Over,
        }
    }

    fn deal(&self, (public, cards): &mut Self::State, mut luck: Rng, _: &mut impl Sink<Event>) {
        cards.copy_from_slice(luck.draw(&mut [Jack, Queen, King], 2));
        public.actions.clear();
        (public.hands, public.in_hand) = (public.hands + 1, true);
    }

    fn legal(_: View<'_, Self>, actions: &mut Vec<Action>) {
        actions.extend([Pass, Bet]);
    }

    fn apply(
        &self,
        (public, cards): &mut Self::State,
        action: Action,
        sink: &mut impl Sink<Event>,
    ) {
        let (seat, higher) = (public.actions.len() % 2, usize::from(cards[1] > cards[0]));
        public.actions.push(action);
        sink.tell(Audience::All, || Event::Action { seat, action });
        match public.actions[..] {
            [Pass, Pass] => settle(public, higher, 1, sink),
            [.., Bet, Bet] => settle(public, higher, 2, sink),
            [.., Bet, Pass] => settle(public, 1 - seat, 1, sink),
            _ => {}
        }
    }

    fn forfeit(&self, (public, _): &mut Self::State, sink: &mut impl Sink<Event>) {
        settle(public, 1 - public.actions.len() % 2, 1, sink);
    }

    fn scoring(&self) -> Scoring {
        Scoring::Chips { big_blind: 1 }
    }

    fn chips(&self, public: &Public, seat: Seat) -> i64 {
        public.chips[seat]
    }

    fn outcome(&self, public: &Public, seat: Seat) -> Outcome {
        Outcome::of_chips(public.chips[seat])
    }

    fn resample(view: View<'_, Self>, rng: &mut Rng) -> Self::State {
        let mut cards = [*view.private; 2];
        while cards[0] == cards[1] {
            cards[1 - view.seat] = rng.pick(&[Jack, Queen, King]);
        }
        (view.public.clone(), cards)
    }

    fn view_json(view: View<'_, Self>) -> ViewJson {
        ViewJson { card: *view.private, actions: view.public.actions.clone() }
    }

    fn agents() -> Vec<AgentKind<Self>> {
        let nash = AgentKind::of::<Nash>("nash", "One of Kuhn's equilibria");
        vec![AgentKind::random(), manilha::search_agent(), nash]
    }
}

#[derive(Default)]
struct Nash;

impl Agent<Kuhn> for Nash {
    fn act(&mut self, decision: &mut Decision<'_, Kuhn>) -> Result<Action, Fault> {
        let chance = match (decision.view.private, &decision.view.public.actions[..]) {
            (Jack, [Pass]) | (Queen, [.., Bet]) => 1.0 / 3.0,
            (King, [_, ..]) => 1.0,
            _ => 0.0,
        };
        decision.explain(|| Explanation::new(format!("It bets here with chance {chance:.2}")));
        Ok(if decision.rng.chance(chance) { Bet } else { Pass })
    }
}

#[test]
fn it_conforms() {
    let hidden = |(_, cards): &(_, [Card; 2]), seat: Seat| vec![format!("{:?}", cards[1 - seat])];
    manilha::conformance::check_rules(&Kuhn { hands: 5 }, 50, hidden);
    manilha::conformance::check_agent(&Kuhn { hands: 5 }, "nash", 10);
}
