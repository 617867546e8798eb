//! The agent under test, and what its actions say of its cards.

use manilha_core::{
    Agent, Blueprint, Context, Decision, Error, Game, Options, Result, Rng, Seat, Spec, View,
};

use crate::Holdem;
use crate::agents::cfr::{self, Policy, Reader, draw};
use crate::cards::{CardSet, Holding};
use crate::odds::Range;
use crate::rules::{Action, TableState};
use crate::state::Public;

/// The share of all holdings that an agent is asked about.
const ASKED: f64 = 0.25;
/// How likely a holding stays that answered with a raise of another size, or with something else.
/// An agent that leaves things to chance might have answered otherwise.
const OTHER_SIZE: f32 = 0.2;
const OTHER_ACTION: f32 = 0.001;

pub(super) enum Recipe {
    /// `cfr`, which tells the play of all its holdings at once.
    Open(cfr::Settings),
    Asked(Blueprint<Holdem>),
}

impl Recipe {
    pub fn new(game: &Holdem, spec: &str, context: &Context) -> Result<Recipe> {
        let (blueprint, parts) = (Blueprint::from_spec(game, spec, context)?, Spec::parse(spec)?);
        if !parts.name.eq_ignore_ascii_case(cfr::KIND.name) {
            return Ok(Recipe::Asked(blueprint));
        }
        cfr::Settings::read(&Options::parse("option", cfr::KIND.options, &parts.options)?)
            .map(Recipe::Open)
    }
}

enum Player {
    Open(Reader),
    Asked(Box<dyn Agent<Holdem>>),
}

pub(super) struct Subject<'a> {
    /// What the result is a mean over: the exact range where it is known, or else the real holding.
    pub truth: Range,
    /// What the response goes by. It never depends on the real holding but through the actions.
    pub belief: Range,
    player: Player,
    game: &'a Holdem,
    seat: Seat,
    holding: Holding,
}

impl<'a> Subject<'a> {
    pub fn new(
        recipe: &Recipe,
        game: &'a Holdem,
        seat: Seat,
        holding: Holding,
        opposing: Holding,
        luck: &mut Rng,
    ) -> Subject<'a> {
        let (player, truth, belief) = match recipe {
            Recipe::Open(settings) => {
                (Player::Open(settings.reader()), Range::ALL.clone(), Range::ALL.clone())
            }
            Recipe::Asked(blueprint) => {
                let mut agent = blueprint.make();
                agent.start(seat);
                (
                    Player::Asked(agent),
                    holding.into(),
                    Range::from_weights(|_| luck.chance(ASKED).into()),
                )
            }
        };
        let mut subject = Subject { truth, belief, player, game, seat, holding };
        subject.see(opposing.set());
        subject
    }

    pub fn see(&mut self, cards: CardSet) {
        for holding in Holding::ALL.iter().filter(|holding| holding.set().overlaps(cards)) {
            (self.truth.weights[holding.index()], self.belief.weights[holding.index()]) =
                (0.0, 0.0);
        }
    }

    /// Its action. Where its range is known, also the part of it that takes each action.
    pub fn act(
        &mut self,
        table: &TableState,
        luck: &mut Rng,
    ) -> Result<(Action, Vec<(Action, Range)>)> {
        let agent = match &mut self.player {
            Player::Asked(agent) => &mut **agent,
            Player::Open(reader) => {
                let policy = reader.read(table, self.seat).policy;
                let taken = policy.actions[draw(&policy.shares[self.holding.index()], luck.unit())];
                let branch = |&action: &Action| (action, part(&policy, &self.truth, action));
                let branches = policy.actions.iter().map(branch).collect();
                self.truth = part(&policy, &self.truth, taken);
                self.belief = self.truth.clone();
                return Ok((taken, branches));
            }
        };
        let mut ask = asking(agent, self.game, table, self.seat, luck);
        let taken = ask(self.holding)?;
        for (weight, &holding) in
            self.belief.weights.iter_mut().zip(Holding::ALL).filter(|it| *it.0 > 0.0)
        {
            *weight *= match (ask(holding)?, taken) {
                (answer, _) if answer == taken => 1.0,
                (Action::Raise(_), Action::Raise(_)) => OTHER_SIZE,
                _ => OTHER_ACTION,
            };
        }
        Ok((taken, Vec::new()))
    }

    /// The part of the belief that would not fold on `table`.
    pub fn staying(&mut self, table: &TableState, luck: &mut Rng) -> Result<Range> {
        let mut staying = self.belief.clone();
        match &mut self.player {
            Player::Open(reader) => {
                let folding = part(&reader.read(table, self.seat).policy, &staying, Action::Fold);
                let pairs = staying.weights.iter_mut().zip(folding.weights);
                pairs.for_each(|(weight, folds)| *weight = (*weight - folds).max(0.0));
            }
            Player::Asked(agent) => {
                let mut ask = asking(&mut **agent, self.game, table, self.seat, luck);
                for (weight, &holding) in
                    staying.weights.iter_mut().zip(Holding::ALL).filter(|it| *it.0 > 0.0)
                {
                    *weight *= f32::from(ask(holding)? != Action::Fold);
                }
            }
        }
        Ok(staying)
    }
}

fn part(policy: &Policy, range: &Range, action: Action) -> Range {
    let mut part = range.clone();
    policy.follow(&mut part, action);
    part
}

/// Asks `agent` what it would do with a holding.
fn asking(
    agent: &mut dyn Agent<Holdem>,
    game: &Holdem,
    table: &TableState,
    seat: Seat,
    luck: &mut Rng,
) -> impl FnMut(Holding) -> Result<Action> {
    let public = Public { table: table.clone(), hands: 1, ..Public::default() };
    let mut legal = Vec::new();
    move |holding| {
        let view = View { game, seat, public: &public, private: &holding };
        legal.clear();
        Holdem::legal(view, &mut legal);
        let answer = agent.act(&mut Decision::new(view, &legal, luck, false));
        match answer.map_err(|fault| Error::failed(fault.detail))? {
            Action::Call => Ok(public.table.betting().check_or_call()),
            action => Ok(action),
        }
    }
}
