//! What a game brings to the site: its table's files, and its school if it can be taught.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use manilha_arena::{RunMatches, TournamentRun};
use manilha_core::figure::Page;
use manilha_core::{Context, Explanation, Game, Match, Mistake, Result, Seat, Text, View};
use rust_embed::Embed;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

type Folder = Arc<dyn Fn(&str) -> Option<Cow<'static, [u8]>> + Send + Sync>;
type Details = Arc<dyn Fn(&dyn Any, Seat) -> Option<Value> + Send + Sync>;
type Prices = Arc<dyn Fn() -> Pricer + Send + Sync>;

/// Says what a seat's action clearly cost, in a position that is the game's `Match`. It is given
/// one match's decisions, in order.
pub type Pricer = Box<dyn FnMut(&dyn Any, Seat, &str) -> Option<(Text, Mistake)>>;

/// The coach's page on the player of a run who has this name.
pub type Coach = fn(&RunMatches, &str, &Context) -> Result<Page>;

/// The site serves its files under `/web/games/GAME/`. It loads `table.js` and `table.css` for
/// every page of the game, and `teaching.js` for a school.
#[derive(Clone)]
pub struct Web {
    folders: Vec<Folder>,
    details: Option<Details>,
    prices: Option<Prices>,
    pub school: Option<&'static dyn School>,
    pub coach: Option<Coach>,
}

impl Web {
    /// A table of one script and one style sheet.
    pub fn new(script: &'static str, style: &'static str) -> Self {
        let folder = move |name: &str| match name {
            "table.js" => Some(script.as_bytes().into()),
            "table.css" => Some(style.as_bytes().into()),
            _ => None,
        };
        Self {
            folders: vec![Arc::new(folder)],
            details: None,
            prices: None,
            school: None,
            coach: None,
        }
    }

    /// A table whose files are an embedded folder.
    pub fn embedded<Files: Embed>() -> Self {
        Self { folders: Vec::new(), details: None, prices: None, school: None, coach: None }
            .sharing::<Files>()
    }

    /// Adds files that several games' tables use.
    #[must_use]
    pub fn sharing<Files: Embed>(mut self) -> Self {
        self.folders.push(Arc::new(|name: &str| Files::get(name).map(|file| file.data)));
        self
    }

    #[must_use]
    pub fn with_school(self, school: &'static dyn School) -> Self {
        Self { school: Some(school), ..self }
    }

    /// Gives the table more than the view that bots get. It is made from that seat's view alone.
    #[must_use]
    pub fn with_details<G: Game, T: Serialize + 'static>(self, of: fn(View<'_, G>) -> T) -> Self {
        let details = move |position: &dyn Any, seat| {
            serde_json::to_value(of(position.downcast_ref::<Match<G>>()?.view(seat))).ok()
        };
        Self { details: Some(Arc::new(details)), ..self }
    }

    /// For a position that is the game's `Match`.
    pub fn details(&self, position: &dyn Any, seat: Seat) -> Option<Value> {
        self.details.as_ref()?(position, seat)
    }

    /// Has a table's review price its people's decisions, each from that seat's view alone.
    #[must_use]
    pub fn with_prices<G: Game, P>(self, begin: fn() -> P) -> Self
    where
        P: FnMut(View<'_, G>, G::Action) -> Option<(Text, Mistake)> + 'static,
    {
        let prices = move || -> Pricer {
            let mut price = begin();
            Box::new(move |position, seat, action| {
                price(position.downcast_ref::<Match<G>>()?.view(seat), G::parse_action(action)?)
            })
        };
        Self { prices: Some(Arc::new(prices)), ..self }
    }

    pub fn pricer(&self) -> Option<Pricer> {
        self.prices.as_ref().map(|begin| begin())
    }

    #[must_use]
    pub fn with_coach(self, coach: Coach) -> Self {
        Self { coach: Some(coach), ..self }
    }

    pub fn file(&self, name: &str) -> Option<Cow<'static, [u8]>> {
        self.folders.iter().find_map(|folder| folder(name))
    }
}

/// The case bases of one game. Names come from requests, so none may be taken for a path.
pub trait School: Send + Sync {
    /// The names of the bases to play from.
    fn bases(&self, context: &Context) -> Vec<String>;
    /// Those of them that hold an expert's lessons.
    fn taught(&self, context: &Context) -> Vec<String>;
    /// The cases of a taught base, the latest first.
    fn cases(&self, context: &Context, name: &str) -> Result<Vec<TaughtCase>>;
    /// Takes a case out of a taught base, if it is still there.
    fn remove(&self, context: &Context, name: &str, id: &str) -> Result<()>;
    /// Teaches the base called `name`, playing from `base`, which is one of [`School::bases`].
    fn begin(
        &self,
        context: &Context,
        name: &str,
        base: &str,
        seed: u64,
    ) -> Result<Box<dyn Lesson>>;
    /// Stores the people's hands in `runs` as the base called `name`, and counts its cases.
    fn collect(
        &self,
        context: &Context,
        name: &str,
        runs: &mut dyn Iterator<Item = Result<TournamentRun>>,
    ) -> Result<usize>;
}

pub trait Lesson: Send {
    /// The same until it is answered, and none once the lesson has ended.
    fn question(&mut self) -> Result<Option<Question>>;
    /// Takes an action, and keeps it as a case if asked to.
    fn answer(&mut self, action: &str, keep: bool) -> Result<()>;
    fn progress(&self) -> LessonProgress;
    /// Completes the cases that wait for the end of the hand.
    fn quit(&mut self) -> Result<()>;
}

pub struct Question {
    pub number: u32,
    /// What the game's page shows.
    pub situation: Value,
    pub legal: Vec<String>,
    pub suggestion: String,
    pub reason: Explanation,
}

#[derive(Serialize, JsonSchema)]
pub struct LessonProgress {
    /// The cases in the expert's base.
    pub cases: usize,
    /// The share of the latest chances to ask that those cases covered, once it is known.
    pub coverage: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct TaughtCase {
    /// Never that of another case, even after this one is removed.
    pub id: String,
    /// What the game's page shows.
    pub case: Value,
}
