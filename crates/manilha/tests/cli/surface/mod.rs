//! What users depend on, pinned in `tests/snapshots`. A line there may be added, and never changed or taken out.
//!
//! `UPDATE_EXPECT=1 cargo test --test cli surface` writes the snapshots again.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use crate::bots::lacks;
use crate::holdem_agents::{TO_RIVER, hand};
use crate::onca_solution::give_summary_alone;
use crate::support::Sandbox;

fn check(name: &str, lines: &[String]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    expect_test::expect_file![folder.join(format!("{name}.txt"))]
        .assert_eq(&(lines.join("\n") + "\n"));
}

/// A command's arguments and flags with their defaults, and then those of the commands under it.
fn grammar(sandbox: &Sandbox, words: &[&str], lines: &mut Vec<String>) {
    let help = sandbox.command(words).arg("-h").env("COLUMNS", "1000").output().unwrap().stdout;
    let (help, mut commands) = (String::from_utf8(help).unwrap(), Vec::new());
    lines.push([&["manilha"], words].concat().join(" "));
    for section in help.split("\n\n") {
        for line in section.lines().filter(|line| line.starts_with("  ")).map(str::trim) {
            let (name, meaning) = line.split_once("  ").unwrap_or((line, ""));
            let notes = meaning.find("[default: ").or(meaning.find("[possible values: "));
            match name {
                "help" | "-h, --help" | "--json" if !words.is_empty() => {}
                "help" => {}
                _ if section.starts_with("Commands:") => commands.push(name),
                _ => lines.push(
                    format!("    {name} {}", &meaning[notes.unwrap_or(meaning.len())..])
                        .trim_end()
                        .to_owned(),
                ),
            }
        }
    }
    commands.into_iter().for_each(|name| grammar(sandbox, &[words, &[name]].concat(), lines));
}

#[test]
fn commands_and_flags() {
    let mut lines = Vec::new();
    grammar(&Sandbox::new(), &[], &mut lines);
    check("commands", &lines);
}

#[test]
fn rules_agents_actions_views_and_events() {
    let sandbox = Sandbox::new();
    let each = |list: &Value| list.as_array().unwrap().clone();
    let text = |value: &Value| value.as_str().unwrap_or("unset").to_owned();
    let setting = |of: &Value| {
        format!("{} = {}; {}", text(&of["name"]), text(&of["default"]), text(&of["values"]))
    };
    for game in each(&sandbox.sh("games --json").json()).iter().map(|game| text(&game["name"])) {
        let manual = sandbox.sh(&format!("games {game} --json")).json();
        let mut lines: Vec<String> =
            each(&manual["rules"]).iter().map(|rule| format!("rule {}", setting(rule))).collect();
        for agent in each(&manual["agents"]) {
            lines.push(format!("agent {}", text(&agent["name"])));
            lines.extend(each(&agent["options"]).iter().map(|it| format!("    {}", setting(it))));
        }
        lines.extend(
            each(&manual["actions"]).iter().map(|it| format!("action {}", text(&it["action"]))),
        );
        for part in ["view", "events"] {
            let fields = manilha_report::schema_fields(&manual[part]).into_iter();
            lines.extend(fields.map(|[field, kind, _]| format!("{part} {field}: {kind}")));
        }
        check(&game, &lines);
    }
}

/// Fields whose content is another snapshot's, or is made to be shown and not to be parsed.
const OPAQUE: &[&str] =
    &["view", "event", "events", "rules", "figures", "sections", "faults_by_kind"];

/// The path of every field of `value`, with the types found there.
fn shape(path: String, value: &Value, found: &mut BTreeMap<String, BTreeSet<&str>>) {
    let is_opaque = OPAQUE.iter().any(|field| path.rsplit('.').next() == Some(field));
    let kind = match value {
        Value::Object(fields) if !is_opaque && !fields.is_empty() => {
            return fields.iter().for_each(|(key, it)| shape(format!("{path}.{key}"), it, found));
        }
        Value::Array(items) if !is_opaque && !items.is_empty() => {
            return items.iter().for_each(|item| shape(format!("{path}[]"), item, found));
        }
        Value::Object(_) => "object",
        Value::Array(_) => "list",
        Value::String(_) => "text",
        Value::Number(_) => "number",
        Value::Bool(_) => "flag",
        Value::Null => "null",
    };
    found.entry(path).or_default().insert(kind);
}

fn describe(title: &str, values: impl IntoIterator<Item = Value>) -> Vec<String> {
    let mut found = BTreeMap::new();
    values.into_iter().for_each(|value| shape(String::new(), &value, &mut found));
    let line = |(path, kinds): (String, BTreeSet<&str>)| {
        format!("    {path}: {}", Vec::from_iter(kinds).join(" or "))
    };
    [title.to_owned()].into_iter().chain(found.into_iter().map(line)).collect()
}

const COMMANDS: &str = "games
games uno
bot new uno --lang python good
bot check uno class --matches 2
tournament uno class random --matches 2 --seed 1 --out run.sqlite
tournament uno random expert --matches 2 --seed 1 --shard 1/2
tournament onca a=random b=random --matches 2 --sprt --seed 1
replay run.sqlite --list
play onca engine:nodes=50 random --rule max-turns=4 --seed 1 --out match.sqlite
replay match.sqlite
study truco-mineiro --quick
truco-mineiro values
tournament truco-mineiro example1 example2 --matches 2 --seed 1 --out truco.sqlite
truco-mineiro coach truco.sqlite
truco-gauderio strength 3e 12o 6o
truco-gauderio cases collect expert random --name club --matches 2 --seed 1
truco-gauderio cases teach --name taught --base club --expert expert --cases 2 --seed 1
truco-gauderio cases export club
truco-gauderio cases export club club.csv
truco-gauderio cases import club.csv --name again
truco-gauderio cases info
truco-gauderio cases info again
truco-gauderio train --rule target=1 --sweeps 1
onca perft 2
onca verify
tournament holdem call random --rule hands=20 --rule seats=2 --seed 1 --out holdem.sqlite
holdem stats holdem.sqlite
holdem replay over.phh
holdem advise spot.phh --history over.phh
holdem review over.phh
holdem exploitability call --hands 4
holdem train --batches 1 --out blueprint
holdem strength KhQs --board Ad6sKs
holdem equity AsKd QQ --board Ad6sKs
holdem solve spot.toml --iterations 1 --holdings
uno train --matches 10 --out model.json
uno tune --steps 1 --against random";

#[test]
fn json() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("class/cheat.py", "while True: input(); print('{\"action\": \"win\"}')");
    sandbox.write("class/dead.py", "raise SystemExit");
    sandbox.write("class/notes.txt", "No bot");
    sandbox.write("spot.phh", hand("KhJh", TO_RIVER));
    sandbox.write("spot.toml", include_str!("../../../../games/holdem/spots/river.toml"));
    sandbox.write("over.phh", hand("KhJh", "'p3 f', 'p1 f'"));
    let printed = |command: &str| {
        let finished = sandbox.sh(&format!("{command} --json"));
        assert!(!finished.stdout.is_empty(), "{finished:?}");
        let values = serde_json::Deserializer::from_str(&finished.stdout).into_iter();
        describe(command, values.map(Result::unwrap))
    };
    let mut lines: Vec<_> = COMMANDS.lines().flat_map(printed).collect();
    give_summary_alone(&sandbox);
    lines.extend(printed("onca probe 'ccccccccc...................o.. c'"));
    check("json", &lines);
}

#[test]
fn protocol() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.sh("bot new uno mine").stdout();
    let traced = sandbox.sh("bot check uno mine --matches 1 --trace");
    let sent = traced.stdout().lines().filter_map(|line| line.strip_prefix("referee> "));
    let sent: Vec<Value> = sent.map(|line| line.parse().unwrap()).collect();
    let types: BTreeSet<_> = sent.iter().map(|message| message["type"].as_str().unwrap()).collect();
    let of_type = |name| describe(name, sent.iter().filter(|it| it["type"] == name).cloned());
    let version = format!("protocol {}", sent[0]["protocol"]);
    check(
        "protocol",
        &[version].into_iter().chain(types.into_iter().flat_map(of_type)).collect::<Vec<_>>(),
    );
}

#[test]
fn pages() {
    check("pages", &source::pages());
}

#[test]
fn library() {
    check("library", &source::library());
}
