use manilha_arena::{Entry, Games};
use manilha_core::{AgentKind, Game};

/// The games and agents that a program offers.
#[derive(Clone, Default)]
pub struct Catalog(pub(crate) Games);

impl Catalog {
    /// The games that come with Manilha.
    pub fn builtin() -> Self {
        Self(manilha_catalog::builtin())
    }

    /// Adds a game. The value only names its type: each run makes its own with [`Game::new`].
    #[must_use]
    pub fn with<G: Game>(mut self, _game: G) -> Self {
        self.0.add(Entry::<G>::default());
        self
    }

    /// Adds an agent to its game.
    #[must_use]
    pub fn with_agent<G: Game>(mut self, agent: AgentKind<G>) -> Self {
        self.0.add_agent(agent);
        self
    }
}
