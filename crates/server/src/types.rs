//! The JSON Schema of what the routes answer, from which `npm run types` writes the page's types.

use schemars::generate::SchemaSettings;

use crate::reply::{Reply, answer};
use crate::{description, league, replay, runs, shown, tables, teaching};

pub async fn definitions() -> Reply {
    let mut schemas = SchemaSettings::default().for_serialize().into_generator();
    schemas.subschema_for::<description::Site>();
    schemas.subschema_for::<shown::Reason>();
    schemas.subschema_for::<tables::Token>();
    schemas.subschema_for::<tables::Invitation>();
    schemas.subschema_for::<tables::News>();
    schemas.subschema_for::<runs::RunHistory>();
    schemas.subschema_for::<runs::Html>();
    schemas.subschema_for::<runs::RunState>();
    schemas.subschema_for::<runs::MatchList>();
    schemas.subschema_for::<runs::NewRun>();
    schemas.subschema_for::<replay::ReplayHand>();
    schemas.subschema_for::<teaching::SchoolState>();
    schemas.subschema_for::<league::StudentPage>();
    schemas.subschema_for::<league::VersionText>();
    schemas.subschema_for::<league::OwnMatches>();
    schemas.subschema_for::<league::TeacherPage>();
    answer(schemas.definitions())
}
