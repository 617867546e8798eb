//! What the site tells its pages of the games: their words, levels, rules and agents, as fields of forms.

use std::collections::BTreeMap;

use axum::Extension;
use axum::extract::State;
use manilha_arena::GameEntry;
use manilha_core::{Kind, Locale, Result, Setting, Text};
use schemars::JsonSchema;
use serde::Serialize;

use crate::guard::Visitor;
use crate::menu::most;
use crate::reply::{Reply, answer};
use crate::{Language, Shared, names};

/// One field of a form.
#[derive(Serialize, JsonSchema)]
struct Field {
    name: &'static str,
    /// Its name as a player reads it, and those of its choices.
    label: String,
    labels: BTreeMap<&'static str, String>,
    kind: FieldKind,
    /// The choices, or the least and the most.
    values: Vec<FieldValue>,
    default: Option<&'static str>,
    help: String,
    /// For each choice that is a preset, the defaults that it changes.
    presets: BTreeMap<&'static str, BTreeMap<&'static str, &'static str>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum FieldKind {
    Flag,
    Integer,
    Number,
    Choice,
    Text,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum FieldValue {
    Name(&'static str),
    Bound(f64),
}

fn translated(english: &str, locale: Locale) -> String {
    locale.say(&Text::phrase(english))
}

fn fields(settings: &[Setting], locale: Locale) -> Vec<Field> {
    let field = |setting: &Setting| {
        let range = |min, max: f64| [min, max.min(most(setting))].map(FieldValue::Bound).into();
        let named = |names: &[&'static str]| names.iter().copied().map(FieldValue::Name).collect();
        let (kind, values): (_, Vec<_>) = match setting.kind {
            Kind::File => return None,
            Kind::Flag => (FieldKind::Flag, named(&["true", "false"])),
            Kind::Integer(min, max) => (FieldKind::Integer, range(min as f64, max as f64)),
            Kind::Number(min, max) => (FieldKind::Number, range(min, max)),
            Kind::Choice(names) => (FieldKind::Choice, named(names)),
            Kind::Preset(presets) => {
                (FieldKind::Choice, presets.iter().map(|it| FieldValue::Name(it.name)).collect())
            }
            _ => (FieldKind::Text, Vec::new()),
        };
        let Setting { name, default, help, .. } = *setting;
        let presets = if let Kind::Preset(presets) = setting.kind { presets } else { &[] };
        let presets =
            presets.iter().map(|it| (it.name, it.values.iter().copied().collect())).collect();
        let label = |value: &FieldValue| match *value {
            FieldValue::Name(name) => Some((name, translated(name, locale))),
            FieldValue::Bound(_) => None,
        };
        let (label, labels) = (translated(name, locale), values.iter().filter_map(label).collect());
        Some(Field {
            name,
            label,
            labels,
            kind,
            values,
            default,
            help: translated(help, locale),
            presets,
        })
    };
    settings.iter().filter_map(field).collect()
}

/// What the site offers to this visitor.
#[derive(Serialize, JsonSchema)]
pub struct Site {
    is_owner: bool,
    has_league: bool,
    games: Vec<GameInfo>,
}

#[derive(Serialize, JsonSchema)]
struct GameInfo {
    name: &'static str,
    title: String,
    summary: String,
    how_to_play: String,
    credit: String,
    roles: Vec<String>,
    has_luck: bool,
    has_table: bool,
    teaches: bool,
    seats: usize,
    difficulties: &'static [&'static str],
    /// The names of the difficulties.
    levels: Vec<String>,
    rules: Vec<Field>,
    agents: Vec<AgentInfo>,
    /// The names of the owner's `--player`s.
    offered: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct AgentInfo {
    name: &'static str,
    summary: String,
    options: Vec<Field>,
}

pub async fn describe(
    State(site): Shared,
    Extension(visitor): Extension<Visitor>,
    Extension(locale): Language,
) -> Reply {
    let say = |english: &str| translated(english, locale);
    let describe = |game: &dyn GameEntry| {
        let info = game.info();
        let levels = info.difficulties.len();
        let agents = game.agents().into_iter().map(|agent| AgentInfo {
            name: agent.name,
            summary: say(agent.summary),
            options: fields(agent.options, locale),
        });
        Ok(GameInfo {
            name: info.name,
            title: say(info.title),
            summary: say(info.summary),
            how_to_play: say(info.how_to_play),
            credit: say(info.credit),
            roles: info.roles.iter().map(|role| say(role)).collect(),
            has_luck: info.has_luck,
            has_table: site.has_table(info.name),
            teaches: site.webs.get(info.name).is_some_and(|web| web.school.is_some()),
            seats: game.with_rules(&[])?.seats(),
            difficulties: info.difficulties,
            levels: (0..levels).map(|level| locale.say(&names::level(level, levels))).collect(),
            rules: fields(info.rules, locale),
            agents: agents.collect(),
            offered: site.menu.offered(info.name).cloned().collect(),
        })
    };
    let games = site.menu.games.iter().map(describe).collect::<Result<_>>()?;
    answer(Site { is_owner: visitor.is_owner, has_league: site.league.is_some(), games })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_field_names_a_file() {
        let options =
            [Setting::optional("time", Kind::Time, ""), Setting::optional("base", Kind::File, "")];
        let names: Vec<_> = fields(&options, Locale::English).iter().map(|it| it.name).collect();
        assert_eq!(names, ["time"]);
    }
}
