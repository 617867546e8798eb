//! The solved strategy as a player.

use std::sync::Arc;

use manilha_ai::comparison::compare_chances;
use manilha_core::{
    Agent, AgentKind, Blueprint, Context, Decision, Explanation, Fault, FaultKind, Kind, Options,
    Result, Seat, Setting, Text,
};

use super::Choice;
use crate::solver::{Book, KeptEndings, Payoffs, Plan, Score, Subgame, Variant};
use crate::{Action, TrucoMineiro, View};

pub const NASH: AgentKind<TrucoMineiro> = AgentKind {
    name: "nash",
    summary: "The solved strategy, which nobody can beat by much; for two players",
    options: &[Setting::new(
        "strategy",
        Kind::Choice(&["auto", "embedded", "full"]),
        "auto",
        "The full solve of `manilha truco-mineiro solve`, or the embedded one; auto takes the full solve if there is one",
    )],
    build: |game, options, context| Nash::blueprint(game, options, context, |nash| nash),
};

pub fn nash_book(game: &TrucoMineiro, options: &Options, context: &Context) -> Result<Arc<Book>> {
    Book::open(Variant::of(game)?, options.text("strategy").parse()?, context)
}

pub(super) struct Nash {
    book: Arc<Book>,
    kept: Arc<KeptEndings>,
    /// The hand's number and its plan, which keeps the ending once it is read or solved.
    hand: Option<(u32, Plan)>,
}

impl Nash {
    /// The blueprint of an agent that is made from a fresh `nash`.
    pub fn blueprint<A: Agent<TrucoMineiro> + 'static>(
        game: &TrucoMineiro,
        options: &Options,
        context: &Context,
        make: fn(Self) -> A,
    ) -> Result<Blueprint<TrucoMineiro>> {
        let book = nash_book(game, options, context)?;
        let (file, kept) = (book.file(), Arc::<KeptEndings>::default());
        let blueprint = Blueprint::new(move || {
            make(Self { book: book.clone(), kept: kept.clone(), hand: None })
        });
        file.into_iter().try_fold(blueprint, |blueprint, file| blueprint.loaded_from(&file))
    }

    /// The plan of the hand with this number.
    pub fn plan(&mut self, number: u32, subgame: Subgame) -> Result<&Plan> {
        let plan = match self.hand.take() {
            Some((hand, plan)) if (hand, plan.subgame) == (number, subgame) => plan,
            _ => self.book.plan(subgame)?.keeping(self.kept.clone()),
        };
        Ok(&self.hand.insert((number, plan)).1)
    }

    /// `seat` is counted from the hand's leader.
    pub fn payoffs(&self, score: Score, seat: Seat) -> Payoffs {
        self.book.proved.payoffs(score, seat)
    }

    fn decide(&mut self, decision: &mut Decision<'_, TrucoMineiro>) -> Result<Action> {
        let view = decision.view;
        let plan =
            self.plan(view.public.hand_number, self.book.proved.variant.subgame(view.public))?;
        let choice = plan.choice(view)?;
        let action = choice.draw(decision.rng);
        if decision.asked_why() {
            decision.volunteer(explain(plan, view, &choice, action)?);
        }
        Ok(action)
    }
}

fn explain(plan: &Plan, view: View<'_>, choice: &Choice, chosen: Action) -> Result<Explanation> {
    let chances: Vec<_> = plan.prices(view)?.iter().map(|it| (it.action, it.chance)).collect();
    let mut why = compare_chances(view, chosen, &chances, Text::phrase(choice.rule));
    for (alternative, &(action, _)) in why.alternatives.iter_mut().zip(&chances) {
        alternative.probability = Some(choice.probability(action));
    }
    Ok(why)
}

impl Agent<TrucoMineiro> for Nash {
    /// It faults only if a file of the full solve is damaged after it was checked.
    fn act(&mut self, decision: &mut Decision<'_, TrucoMineiro>) -> Result<Action, Fault> {
        self.decide(decision).map_err(|error| Fault::new(FaultKind::Dead, error))
    }
}
