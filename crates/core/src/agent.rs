//! What a player is.

use serde::{Deserialize, Serialize};

use crate::{Explanation, Game, Outcome, Rng, Seat, Text, ToText, View, localize, t};

/// A player in one seat. It lives for one block of matches.
///
/// Unless its blueprint says that it learns, its play must not depend on earlier matches.
pub trait Agent<G: Game>: Send {
    /// Chooses an action. Only a player that can break, such as another program, returns a fault.
    fn act(&mut self, decision: &mut Decision<'_, G>) -> Result<G::Action, Fault>;

    /// A match begins.
    fn start(&mut self, _seat: Seat) {}

    /// Whether [`Agent::observe`] should be called. Asked once.
    fn listens(&self) -> bool {
        false
    }

    /// Whether it looks at [`Decision::legal`]. If not, the referee saves the work of listing. Asked once.
    fn reads_legal(&self) -> bool {
        true
    }

    /// Something happened that this seat may know of, its own actions included.
    fn observe(&mut self, _event: &G::Event) {}

    /// The match has ended.
    fn finish(&mut self, _view: View<'_, G>, _outcome: Outcome) {}
}

/// All that an agent has when it is to act.
pub struct Decision<'a, G: Game> {
    pub view: View<'a, G>,
    /// Never empty, for an agent that [reads it](Agent::reads_legal).
    pub legal: &'a [G::Action],
    /// The agent's own stream for this match.
    pub rng: &'a mut Rng,
    asked_why: bool,
    reason: Option<Box<Explanation>>,
}

impl<'a, G: Game> Decision<'a, G> {
    /// A decision to put to an agent, in a test or from an agent that consults another.
    #[inline]
    pub fn new(
        view: View<'a, G>,
        legal: &'a [G::Action],
        rng: &'a mut Rng,
        asked_why: bool,
    ) -> Self {
        Self { view, legal, rng, asked_why, reason: None }
    }

    /// Whether somebody wants the reason, for an agent that consults another.
    pub fn asked_why(&self) -> bool {
        self.asked_why
    }

    /// Gives the reason for the action. The closure runs only when somebody asks.
    #[inline]
    pub fn explain(&mut self, reason: impl FnOnce() -> Explanation) {
        if self.asked_why {
            self.give(reason);
        }
    }

    /// Out of line, or every move would pay for the registers and the stack that a reason takes.
    #[cold]
    #[inline(never)]
    fn give(&mut self, reason: impl FnOnce() -> Explanation) {
        self.volunteer(reason());
    }

    /// Gives a reason that cannot be recomputed later, asked for or not.
    pub fn volunteer(&mut self, reason: Explanation) {
        self.reason = Some(Box::new(reason));
    }

    /// The reason that the agent gave, if any.
    #[inline]
    pub fn into_reason(self) -> Option<Explanation> {
        self.reason.map(|reason| *reason)
    }
}

/// The agent that picks any legal action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uniform;

impl<G: Game> Agent<G> for Uniform {
    #[inline]
    fn act(&mut self, decision: &mut Decision<'_, G>) -> Result<G::Action, Fault> {
        let count = decision.legal.len();
        decision.explain(|| Explanation::new(t!("drawn-at-random", count)));
        Ok(decision.rng.pick(decision.legal))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FaultKind {
    /// It did not answer in time.
    Late,
    /// It crashed or exited.
    Dead,
    /// It chose an action that is not allowed.
    Illegal,
    /// Its answer was not the protocol's.
    Malformed,
    /// It went over a limit on output or memory.
    Limit,
    /// It was not asked, having faulted three times running in this block.
    Forfeit,
}

impl FaultKind {
    #[doc(hidden)]
    pub const ALL: [Self; 6] =
        [Self::Late, Self::Dead, Self::Illegal, Self::Malformed, Self::Limit, Self::Forfeit];

    pub fn name(self) -> &'static str {
        ["late", "dead", "illegal", "malformed", "limit", "forfeit"][self as usize]
    }
}

impl ToText for FaultKind {
    fn to_text(&self) -> Text {
        t!("fault-kind", kind = self.name())
    }
}

/// A player's failure to give an allowed action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// What went wrong, in words for the bot's author.
    pub detail: Text,
    /// The end of the bot's standard error.
    pub stderr: String,
}

localize!(Fault { detail });

impl Fault {
    pub fn new(kind: FaultKind, detail: impl Into<Text>) -> Self {
        Self { kind, detail: detail.into(), stderr: String::new() }
    }
}
