//! Teaching: a game's agent asks the owner what to do. The game provides a [`School`] and its page.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::routing::{get, post};
use manilha_arena::{PlayerKind, TournamentRun};
use manilha_core::{Context, Error, Explanation, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::reply::{Refusal, Reply, answer, aside, read};
use crate::{Shared, Site, frame, lock, runs};

/// The case bases of one game. Names come from requests, so none may be taken for a path.
pub trait School: Send + Sync {
    fn game(&self) -> &'static str;
    /// The names of the bases to play from.
    fn bases(&self, context: &Context) -> Vec<String>;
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
    fn progress(&self) -> Value;
    /// Completes the cases that wait for the end of the hand.
    fn quit(&mut self) -> Result<()>;
}

pub struct Question {
    pub number: u32,
    /// What the game's page shows.
    pub situation: Value,
    pub suggestion: String,
    pub reason: Explanation,
}

struct Class {
    name: String,
    base: String,
    lesson: Box<dyn Lesson>,
}

/// A school, and the one lesson that it may have going.
type Classroom = (Box<dyn School>, Mutex<Option<Class>>);

/// By game.
pub struct Schools(HashMap<&'static str, Classroom>);

impl Schools {
    pub fn new(schools: Vec<Box<dyn School>>) -> Self {
        Self(
            schools.into_iter().map(|school| (school.game(), (school, Mutex::default()))).collect(),
        )
    }

    pub fn teaches(&self, game: &str) -> bool {
        self.0.contains_key(game)
    }
}

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/lessons/{game}", get(look).post(begin))
        .route("/api/lessons/{game}/answer", post(reply))
        .route("/api/lessons/{game}/quit", post(quit))
        .route("/api/lessons/{game}/collect", post(collect))
}

/// Does `work`, and answers with what it gives and with how the lesson then stands.
async fn attend(
    site: Arc<Site>,
    game: String,
    work: impl FnOnce(&Site, &dyn School, &mut Option<Class>) -> Reply<Value> + Send + 'static,
) -> Reply {
    aside(move || {
        let school = site.schools.0.get(game.as_str());
        let (school, class) =
            school.ok_or_else(|| Refusal::missing("that game cannot be taught"))?;
        let mut class = lock(class);
        let done = work(&site, &**school, &mut class)?;
        let lesson = class.as_mut().map(describe).transpose()?;
        answer(json!({"done": done, "bases": school.bases(&site.context), "lesson": lesson}))
    })
    .await
}

fn describe(class: &mut Class) -> Result<Value> {
    let question =
        class.lesson.question()?.map(|Question { number, situation, suggestion, reason }| {
            let advice =
                frame::reason(&manilha_arena::Played { action: Ok(suggestion), why: Some(reason) });
            advice.map(|advice| json!({"number": number, "situation": situation, "advice": advice}))
        });
    let Class { name, base, lesson } = class;
    Ok(
        json!({"name": name, "base": base, "question": question.transpose()?, "progress": lesson.progress()}),
    )
}

async fn look(State(site): Shared, Path(game): Path<String>) -> Reply {
    attend(site, game, |_, _, _| Ok(Value::Null)).await
}

async fn begin(State(site): Shared, Path(game): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        name: String,
        base: String,
    }
    let Order { name, base } = read(&body)?;
    attend(site, game, move |site, school, class| {
        let bases = school.bases(&site.context);
        if !bases.contains(&base) {
            return Err(Error::unknown("case base", &base, bases).into());
        }
        class.take().map(|mut earlier| earlier.lesson.quit()).transpose()?;
        let lesson = school.begin(&site.context, &name, &base, crate::guard::secret()? as u64)?;
        *class = Some(Class { name, base, lesson });
        Ok(Value::Null)
    })
    .await
}

async fn reply(State(site): Shared, Path(game): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Answer {
        number: u32,
        action: String,
        keep: bool,
    }
    let Answer { number, action, keep } = read(&body)?;
    attend(site, game, move |_, _, class| {
        let gone = || Refusal::untimely("that question is no longer waiting; reload the page");
        let lesson = &mut class.as_mut().ok_or_else(gone)?.lesson;
        lesson.question()?.filter(|question| question.number == number).ok_or_else(gone)?;
        lesson.answer(&action, keep)?;
        Ok(Value::Null)
    })
    .await
}

async fn quit(State(site): Shared, Path(game): Path<String>) -> Reply {
    attend(site, game, |_, _, class| {
        let Some(mut class) = class.take() else { return Ok(Value::Null) };
        class.lesson.quit()?;
        Ok(describe(&mut class)?)
    })
    .await
}

async fn collect(State(site): Shared, Path(game): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        name: String,
    }
    let Order { name } = read(&body)?;
    attend(site, game, move |site, school, _| {
        let has_people = |file: &runs::Stored| {
            TournamentRun::peek(&file.path).is_ok_and(|run| {
                run.game == school.game() && run.players.iter().any(|player| player.kind == PlayerKind::Person)
            })
        };
        let files: Vec<_> = runs::all(&site.context).into_iter().rev().filter(has_people).collect();
        if files.is_empty() {
            return Err(Error::input("nobody has finished a match of this game yet").into());
        }
        let mut runs = files.iter().map(|file| TournamentRun::open(&site.menu.games, &file.path, &site.context));
        Ok(json!({"cases": school.collect(&site.context, &name, &mut runs)?, "matches": files.len()}))
    })
    .await
}
