use std::sync::mpsc::{Sender, channel};

use manilha_core::testing::blueprint;
use manilha_core::{
    Agent, Deals, Decision, Fault, FaultKind, Game, Outcome, Record, Referee, Rng, Seat, View,
};
use manilha_holdem::Holdem;
use manilha_uno::Uno;
use serde_json::{Value, json};

use super::*;

fn stream(seat: Seat) -> Rng {
    Rng::new(5).fork(seat as u64)
}

fn poker() -> Holdem {
    Holdem::with_rules(&[("seats", "3"), ("hands", "4")]).unwrap()
}

fn randoms<G: Game>(game: &G) -> impl Iterator<Item = Option<Box<dyn Agent<G>>>> {
    (0..game.seats()).map(|_| Some(blueprint(game, "random").make()))
}

fn shown(frame: &Frame, spectator: Spectator<'_>) -> Value {
    let events: Vec<_> = frame.events(spectator).map(Event::json).collect();
    json!([events, frame.position.view(0), frame.made().map(|made| made.action.as_ref().ok())])
}

/// Plays to the end, with the last legal action but one in every outside seat.
fn finish(live: &mut dyn LiveMatch) -> Vec<Frame> {
    let next = || {
        live.step().or_else(|| {
            let legal = live.position().legal();
            let action = legal.get(legal.len().saturating_sub(2))?;
            Some(live.play(Move::new(action.clone())).unwrap())
        })
    };
    std::iter::from_fn(next).collect()
}

fn story(frames: &[Frame]) -> Vec<Value> {
    frames.iter().map(|frame| shown(frame, Spectator::All)).collect()
}

#[test]
fn a_match_is_the_same_whether_it_is_run_stepped_or_replayed() {
    let game = poker();
    for set in 0..10 {
        let deals = Deals::new(1, set);
        let mut referee = Referee::new(&game, randoms(&game).flatten().collect());
        referee.play(deals.clone(), stream);
        let mut live = start(&game, deals.clone(), randoms(&game), stream);
        let frames = finish(&mut *live);
        let (run, stepped) = (referee.transcript(), live.transcript());
        assert_eq!((&run.moves, &run.chips), (&stepped.moves, &stepped.chips));
        assert_eq!(run.chips.len(), 3 * 4);

        let moves = run.moves.as_bytes();
        let record = &Record { number: 1, set, batch: 0, players: &[], deals, moves };
        let (faults, marks) = Default::default();
        let stored = StoredMatch { record, earlier: &[], reason: &|_| None, faults, marks };
        let mut again = Vec::new();
        let mut keep = |_: &dyn Position, frame| {
            again.push(frame);
            Ok(())
        };
        replay(&game, stored, randoms(&game), |seat, _| stream(seat), &mut keep).unwrap();
        assert_eq!(story(&again), story(&frames));
        assert!(again.iter().all(|frame| frame.recomputed == frame.mover.is_some()));
    }
}

/// Chooses an action that is not allowed.
struct Cheat(Sender<&'static str>);

impl Agent<Uno> for Cheat {
    fn start(&mut self, _: Seat) {
        self.0.send("start").unwrap();
    }

    fn act(&mut self, decision: &mut Decision<'_, Uno>) -> Result<<Uno as Game>::Action, Fault> {
        self.0.send("act").unwrap();
        let mut all = (0..).filter_map(<<Uno as Game>::Action as manilha_core::Action>::from_code);
        Ok(all.find(|&action| !decision.view.allows(decision.legal, action)).unwrap())
    }

    fn finish(&mut self, _: View<'_, Uno>, outcome: Outcome) {
        self.0.send(if outcome == Outcome::Loss { "lose" } else { "do not lose" }).unwrap();
    }
}

#[test]
fn an_illegal_action_is_a_fault_against_an_outside_seat_too() {
    let (game, (sender, life)) = (Uno::with_rules(&[("seats", "2")]).unwrap(), channel());
    let agents = || [None, Some(Box::new(Cheat(sender.clone())) as Box<dyn Agent<Uno>>)];

    let frames = finish(&mut *start(&game, Deals::new(1, 0), agents(), stream));
    let fault = frames.last().unwrap().made().unwrap().action.as_ref().unwrap_err();
    assert_eq!(fault.kind, FaultKind::Illegal);
    assert_eq!(Vec::from_iter(life.try_iter()), ["start", "act", "lose"]);

    let mut referee = Referee::<_, false>::with_outside_seats(&game, agents());
    let (mut played, mut legal) = (referee.begin(Deals::new(1, 0), stream), Vec::new());
    while let Some(seat) = referee.run(&mut played) {
        assert_eq!(seat, 0);
        played.legal(seat, &mut legal);
        referee.make(&mut played, seat, manilha_core::Move::new(legal[0]));
    }
    assert_eq!(Vec::from_iter(life.try_iter()), ["start", "act", "lose"]);
}

#[test]
fn a_copy_goes_on_alike_and_a_sample_owes_nothing_to_what_is_hidden() {
    let mut live = start(&poker(), Deals::new(1, 0), [None, None, None], stream);
    assert!(live.position().sample(0, &mut Rng::new(1)).is_none());
    live.step().unwrap();
    let real = live.position();
    let other = real.sample(0, &mut Rng::new(1)).unwrap();
    assert_eq!(other.position().view(0), real.view(0));
    assert_ne!(other.position().view(1), real.view(1));

    let future =
        |from: &dyn Position| story(&finish(&mut *from.sample(0, &mut Rng::new(2)).unwrap()));
    assert_eq!(future(real), future(other.position()));
    let copied = story(&finish(&mut *real.copy()));
    assert_ne!(copied, future(real));
    assert_eq!(copied, story(&finish(&mut *live)));
    assert_eq!(live.position().values().unwrap().len(), 3);
}

#[test]
fn a_spectator_hears_each_draw_once_and_its_cards_only_for_a_seat_that_it_sees() {
    let game = Uno::with_rules(&[("seats", "2")]).unwrap();
    let frames = finish(&mut *start(&game, Deals::new(1, 0), randoms(&game), stream));
    let draws = |spectator| -> Vec<(u64, bool)> {
        let events = frames.iter().flat_map(|frame| frame.events(spectator)).map(Event::json);
        let draws = events.filter(|event| event["type"] == "drew");
        draws.map(|drew| (drew["seat"].as_u64().unwrap(), drew["cards"].is_array())).collect()
    };
    let all = draws(Spectator::All);
    assert!(all.contains(&(0, true)) && all.contains(&(1, true)));
    let only =
        |seen: &[u64]| Vec::from_iter(all.iter().map(|(seat, _)| (*seat, seen.contains(seat))));
    assert_eq!(draws(Spectator::Seats(&[0, 1])), all);
    assert_eq!(draws(Spectator::Seats(&[1])), only(&[1]));
    assert_eq!(draws(Spectator::Seats(&[])), only(&[]));
}
