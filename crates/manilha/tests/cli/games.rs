//! What holds for every game in the catalog.

use crate::support::Sandbox;

fn games(sandbox: &Sandbox) -> Vec<String> {
    let listed = sandbox.sh("games --json").json();
    listed
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn every_rule_option_and_view_field_is_documented() {
    let sandbox = Sandbox::new();
    for game in games(&sandbox) {
        let (manual, text) = (
            sandbox.sh(&format!("games {game} --json")).json(),
            sandbox.sh(&format!("games {game}")),
        );
        let options = manual["agents"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|agent| agent["options"].as_array().unwrap());
        for setting in manual["rules"].as_array().unwrap().iter().chain(options) {
            assert!(
                setting["help"] != "" && text.stdout().contains(setting["name"].as_str().unwrap()),
                "{game}: {setting}"
            );
        }
        for (name, field) in manual["view"]["properties"].as_object().unwrap() {
            assert!(
                field["description"].is_string() && text.stdout().contains(name),
                "{game}: {name}"
            );
        }
    }
}

#[test]
fn every_game_is_played_saved_reported_and_replayed() {
    let sandbox = Sandbox::new();
    for game in games(&sandbox) {
        let run = format!(
            "tournament {game} a=random b=random --matches 4 --seed 1 --out {game}.sqlite --json"
        );
        assert_eq!(
            sandbox.sh(&run).json(),
            sandbox.sh(&format!("report {game}.sqlite --json")).json()
        );
        sandbox.sh(&format!("report {game}.sqlite --html {game}.html")).stdout();
        assert!(sandbox.read(&format!("{game}.html")).contains("<svg"), "{game}");
        assert!(
            sandbox.sh(&format!("replay {game}.sqlite 2")).stdout().contains("why (recomputed)"),
            "{game}"
        );
        // The match at a live table is the first one that the arena plays from the same seed.
        sandbox
            .sh(&format!("play {game} a=random b=random --seed 1 --out live-{game}.sqlite"))
            .stdout();
        let actions = |file: String| {
            let replay = sandbox.sh(&format!("replay {file} --json")).json();
            replay["steps"]
                .as_array()
                .unwrap()
                .iter()
                .map(|step| step["action"].clone())
                .collect::<Vec<_>>()
        };
        assert!(
            actions(format!("live-{game}.sqlite")) == actions(format!("{game}.sqlite")),
            "{game}"
        );
    }
}

#[test]
fn a_study_writes_its_page_and_is_not_played_twice() {
    let sandbox = Sandbox::new();
    let first = sandbox.sh("study truco-mineiro --quick --html study.html --json").json();
    assert!(first["claims"].as_array().unwrap().iter().all(|claim| claim["verdict"].is_string()));
    assert!(sandbox.read("study.html").contains("17.9%"));
    let folder = std::fs::read_dir(sandbox.path("home/studies/truco-mineiro"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let written = || {
        std::fs::read_dir(&folder)
            .unwrap()
            .map(|run| run.unwrap().metadata().unwrap().modified().unwrap())
    };
    let before: Vec<_> = written().collect();
    assert_eq!(sandbox.sh("study truco-mineiro --quick --html study.html --json").json(), first);
    assert!(!before.is_empty() && written().eq(before));
}
