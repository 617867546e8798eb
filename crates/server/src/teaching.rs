//! Teaching: a game's agent asks the owner what to do. The game provides a [`School`] and its page.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use manilha_arena::{PlayerKind, TournamentRun};
use manilha_core::{Error, Locale, Result, t};
use manilha_lab::web::{Lesson, LessonProgress, Question, School, TaughtCase};
use manilha_league::secret;
use manilha_table::Move;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::reply::{Refusal, Reply, answer, aside, read};
use crate::shown::Reason;
use crate::{Language, Shared, Site, lock, runs};

#[derive(Serialize, JsonSchema)]
pub struct SchoolState {
    /// What the request did, if it ended a lesson or collected cases.
    done: Option<Done>,
    bases: Vec<String>,
    /// Those of the bases that hold an expert's lessons.
    taught: Vec<String>,
    lesson: Option<LessonState>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Done {
    Ended(Box<LessonState>),
    Collected { cases: usize, matches: usize },
    Listed { listed: Vec<TaughtCase> },
}

#[derive(Serialize, JsonSchema)]
struct LessonState {
    /// Questions are numbered alike in different lessons, so an answer names its lesson too.
    id: String,
    name: String,
    base: String,
    question: Option<LessonQuestion>,
    progress: LessonProgress,
}

#[derive(Serialize, JsonSchema)]
struct LessonQuestion {
    number: u32,
    /// What the game's own script draws.
    situation: Value,
    legal: Vec<String>,
    advice: Reason,
}

struct OpenLesson {
    id: String,
    name: String,
    base: String,
    lesson: Box<dyn Lesson>,
}

/// The one lesson that each game may have going.
pub struct Lessons(HashMap<&'static str, Mutex<Option<OpenLesson>>>);

impl Lessons {
    pub fn new(games: impl Iterator<Item = &'static str>) -> Self {
        Self(games.map(|game| (game, Mutex::default())).collect())
    }
}

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/lessons/{game}", get(look).post(begin))
        .route("/api/lessons/{game}/answer", post(reply))
        .route("/api/lessons/{game}/quit", post(quit))
        .route("/api/lessons/{game}/collect", post(collect))
        .route("/api/lessons/{game}/cases", post(cases))
}

/// Does `work`, and answers with what it gives and with how the lesson then stands.
async fn attend(
    site: Arc<Site>,
    locale: Locale,
    game: String,
    work: impl FnOnce(&Site, &dyn School, &mut Option<OpenLesson>) -> Reply<Option<Done>>
    + Send
    + 'static,
) -> Reply {
    aside(move || {
        let school = site.webs.get(&*game).and_then(|web| web.school);
        let (school, open) = (school.zip(site.lessons.0.get(&*game)))
            .ok_or_else(|| Refusal::missing(t!("not-teachable")))?;
        let mut open = lock(open);
        let done = work(&site, school, &mut open)?;
        let lesson = open.as_mut().map(|open| describe(open, locale)).transpose()?;
        answer(SchoolState {
            done,
            bases: school.bases(&site.context),
            taught: school.taught(&site.context),
            lesson,
        })
    })
    .await
}

fn describe(
    OpenLesson { id, name, base, lesson }: &mut OpenLesson,
    locale: Locale,
) -> Result<LessonState> {
    let show = |Question { number, situation, legal, suggestion, reason }| {
        let advice = Reason::of(Move { action: Ok(suggestion), why: Some(reason) }, &[], locale);
        advice.map(|advice| LessonQuestion { number, situation, legal, advice })
    };
    let question = lesson.question()?.map(show).transpose()?;
    Ok(LessonState {
        id: id.clone(),
        name: name.clone(),
        base: base.clone(),
        question,
        progress: lesson.progress(),
    })
}

async fn look(State(site): Shared, Extension(locale): Language, Path(game): Path<String>) -> Reply {
    attend(site, locale, game, |_, _, _| Ok(None)).await
}

async fn begin(
    State(site): Shared,
    Extension(locale): Language,
    Path(game): Path<String>,
    body: Bytes,
) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        name: String,
        base: String,
    }
    let Order { name, base } = read(&body)?;
    attend(site, locale, game, move |site, school, open| {
        let bases = school.bases(&site.context);
        if !bases.contains(&base) {
            return Err(Error::input(t!("no-base", base)).into());
        }
        open.take().map(|mut earlier| earlier.lesson.quit()).transpose()?;
        let lesson = school.begin(&site.context, &name, &base, secret::bits()? as u64)?;
        *open = Some(OpenLesson { id: secret::token()?, name, base, lesson });
        Ok(None)
    })
    .await
}

async fn reply(
    State(site): Shared,
    Extension(locale): Language,
    Path(game): Path<String>,
    body: Bytes,
) -> Reply {
    #[derive(Deserialize)]
    struct Answer {
        lesson: String,
        number: u32,
        action: String,
        keep: bool,
    }
    let Answer { lesson: id, number, action, keep } = read(&body)?;
    attend(site, locale, game, move |_, _, open| {
        let gone = || Refusal::untimely(t!("question-gone"));
        let lesson = &mut open.as_mut().filter(|open| open.id == id).ok_or_else(gone)?.lesson;
        lesson.question()?.filter(|question| question.number == number).ok_or_else(gone)?;
        lesson.answer(&action, keep)?;
        Ok(None)
    })
    .await
}

async fn quit(State(site): Shared, Extension(locale): Language, Path(game): Path<String>) -> Reply {
    attend(site, locale, game, move |_, _, open| {
        let Some(mut open) = open.take() else { return Ok(None) };
        open.lesson.quit()?;
        Ok(Some(Done::Ended(Box::new(describe(&mut open, locale)?))))
    })
    .await
}

async fn collect(
    State(site): Shared,
    Extension(locale): Language,
    Path(game): Path<String>,
    body: Bytes,
) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        name: String,
        #[serde(default)]
        replace: bool,
    }
    let Order { name, replace } = read(&body)?;
    attend(site, locale, game.clone(), move |site, school, _| {
        // Some file systems ignore letter case.
        let is_among =
            |bases: Vec<String>| bases.iter().any(|it| it.to_lowercase() == name.to_lowercase());
        if is_among(school.taught(&site.context)) {
            return Err(Error::input(t!("base-taught", name)).into());
        }
        if is_among(school.bases(&site.context)) && !replace {
            return Err(Refusal::untimely(t!("base-exists", name)));
        }
        let has_people = |file: &runs::Stored| {
            TournamentRun::peek(&file.path).is_ok_and(|run| {
                run.game == game
                    && run.players.iter().any(|player| player.kind == PlayerKind::Person)
            })
        };
        let files: Vec<_> = runs::all(&site.context).into_iter().rev().filter(has_people).collect();
        if files.is_empty() {
            return Err(Error::input(t!("nothing-to-collect")).into());
        }
        let mut runs = files
            .iter()
            .map(|file| TournamentRun::open(&site.menu.games, &file.path, &site.context));
        let cases = school.collect(&site.context, &name, &mut runs)?;
        Ok(Some(Done::Collected { cases, matches: files.len() }))
    })
    .await
}

/// Lists a taught base, after taking a case out of it if one is named.
async fn cases(
    State(site): Shared,
    Extension(locale): Language,
    Path(game): Path<String>,
    body: Bytes,
) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        name: String,
        remove: Option<String>,
    }
    let Order { name, remove } = read(&body)?;
    attend(site, locale, game, move |site, school, open| {
        if !school.taught(&site.context).contains(&name) {
            return Err(Refusal::missing(t!("no-base", base = name)));
        }
        if let Some(id) = remove {
            if let Some(open) = open.as_mut().filter(|open| open.name == name)
                && open.lesson.question()?.is_some()
            {
                return Err(Refusal::untimely(t!("lesson-going")));
            }
            // A lesson that has run its course still holds the base.
            open.take_if(|open| open.name == name);
            school.remove(&site.context, &name, &id)?;
        }
        Ok(Some(Done::Listed { listed: school.cases(&site.context, &name)? }))
    })
    .await
}
