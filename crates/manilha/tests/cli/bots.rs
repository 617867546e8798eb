//! `bot new`, `bot check`, and a class's folder in a tournament.

use std::process::Command;

use manilha_core::testing::skip;

use crate::support::{Sandbox, standing};

/// Whether the test must be skipped for want of a program.
pub fn lacks(program: &str) -> bool {
    let flag = if program == "javac" { "-version" } else { "--version" };
    Command::new(program).arg(flag).output().inspect_err(|_| skip(program)).is_err()
}

/// The first Python listing of the protocol's page.
fn documented_bot() -> &'static str {
    let page = include_str!("../../../../docs/protocol.md");
    page.split("```python\n").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn the_documented_bot_plays_every_game() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("dice.py", documented_bot());
    for game in manilha_catalog::builtin().iter().map(|game| game.info().name) {
        let short = if game == "holdem" { "--rule hands=20" } else { "" };
        let report =
            sandbox.sh(&format!("bot check {game} dice.py --matches 2 --json {short}")).json();
        assert_eq!((&report["ok"], &report["bots"][0]["bot_name"]), (&true.into(), &"dice".into()));
    }
}

#[test]
fn a_class_of_starters_and_broken_entries_is_ranked() {
    if lacks("python3") || lacks("javac") || lacks("node") {
        return;
    }
    let sandbox = Sandbox::new();
    for (language, student) in [("python", "Ana Lúcia"), ("java", "bia"), ("javascript", "caio")] {
        sandbox.sh(&format!("bot new truco-mineiro --lang {language} 'turma/{student}'")).stdout();
    }
    sandbox.sh("bot new truco-mineiro turma/caio --lang js").refused("already exists");
    sandbox.write("turma/davi.py", "import nothing_of_the_kind");
    sandbox.write("turma/enunciado.pdf", "%PDF");
    let run = sandbox.sh("tournament truco-mineiro turma expert --matches 10 --no-save --json");
    let results = run.json();
    for player in ["Ana Lúcia", "bia", "caio"] {
        let line = standing(&results, player);
        assert_eq!((&line["matches"], &line["faults"]), (&30.into(), &0.into()));
        assert_eq!(line["is_starter"], true);
    }
    assert_eq!(standing(&results, "bia")["bot_name"], "Meu jogador");
    assert!(
        ["davi.py", "nothing_of_the_kind", "enunciado.pdf"]
            .iter()
            .all(|word| run.stdout.contains(word))
    );
}

#[test]
fn a_check_shows_the_bots_own_message_and_the_turn_that_broke_it() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("bot.py", documented_bot().replace("\"legal\"", "\"lega\""));
    let check = sandbox.sh("bot check truco-mineiro bot.py");
    assert_eq!(check.code, Some(1));
    for words in [
        "In match 1, it crashed",
        "File \"bot.py\", line 7",
        "KeyError: 'lega'",
        "\"legal\":[\"play",
    ] {
        assert!(check.stdout.contains(words), "{}", check.stdout);
    }
    sandbox.sh("bot check truco-mineiro expert").refused("no outside bot");
    sandbox.sh("bot check truco-mineiro gone.py").refused("gone.py");
    sandbox.sh("bot check chess bot.py").refused("truco-mineiro");
}

#[test]
fn a_check_speaks_portuguese_and_its_json_does_not() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    assert!(sandbox.sh("bot new uno turma/ana --locale pt-BR").stdout().contains("foi criado"));
    assert!(sandbox.read("turma/ana/bot.py").contains("O árbitro"));
    sandbox.write("turma/bia.py", documented_bot().replace("\"legal\"", "\"type\""));
    sandbox.write("turma/caio.py", "import nada_disso");
    sandbox.write("turma/davi/trabalho.rar", "");
    let check = sandbox.sh("bot check uno turma --matches 2 --locale pt-BR");
    check.failed("3 dos 4 bots não estão prontos");
    for words in [
        "É só o bot inicial",
        "Na partida 1, o bot escolheu",
        "caio.py não pode jogar: ao iniciar, o bot parou com um erro (código de saída: 1); um bot",
        "\n    ModuleNotFoundError",
        "trabalho.rar está compactado",
    ] {
        assert!(check.stdout.contains(words), "{}", check.stdout);
    }
    let json = sandbox.sh("bot check uno turma --matches 2 --locale pt-BR --json").stdout;
    assert!(json.contains("at start-up, it crashed") && json.contains("it chose"), "{json}");
}

/// The wins of each bot of `spec` against `random`, none of which may fault.
fn wins(sandbox: &Sandbox, game: &str, spec: &str, flags: &str) -> Vec<u64> {
    let check = sandbox.sh(&format!("bot check {game} {spec} {flags} --move-time 60s --json"));
    assert_eq!(check.code, Some(0), "{check:?}");
    check.json()["bots"]
        .as_array()
        .unwrap()
        .iter()
        .map(|bot| bot["wins"].as_u64().unwrap())
        .collect()
}

#[test]
fn each_games_starters_beat_random_and_play_alike_in_every_language() {
    if lacks("python3") || lacks("javac") || lacks("node") || lacks("cc") {
        return;
    }
    for (game, matches, rules, other_rules) in [
        ("truco-mineiro", 30, "", "--rule ferro=blind --rule face-down=true --matches 60"),
        ("truco-gauderio", 12, "", "--rule preset=argentino --rule envido-envido=true --matches 4"),
        (
            "uno",
            30,
            "",
            "--rule seats=4 --rule challenge=true --rule wild-colour=false --matches 4",
        ),
        ("holdem", 4, "--rule seats=2 --rule hands=60", "--rule hands=30 --rule stack=3bb"),
        (
            "onca",
            2,
            "--rule max-turns=200",
            "--rule captures=chain --rule max-turns=60 --matches 2",
        ),
    ] {
        let sandbox = Sandbox::new();
        for language in ["c", "java", "js", "python"] {
            sandbox.sh(&format!("bot new {game} --lang {language} class/{language}")).stdout();
        }
        let all = wins(&sandbox, game, "class", &format!("--matches {matches} {rules}"));
        // Uno's edge, and that of the dogs, take far more matches to show.
        let least = match game {
            "uno" => 1,
            "onca" => matches / 2,
            _ => matches / 2 + 1,
        };
        assert!(all.iter().all(|&won| won >= least), "{game}: {all:?}");
        // Onça's starters draw lots, and Mineiro's in Java is a `Jogador` with rules of its own.
        let [c, java, script, python] = all[..] else { unreachable!() };
        assert!(game == "onca" || c == python && script == python, "{game}: {all:?}");
        assert!(game == "onca" || game == "truco-mineiro" || java == python, "{game}: {all:?}");
        wins(&sandbox, game, "class/python", other_rules);
    }
}

#[test]
fn the_guides_examples_of_search_beat_random() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    for page in [
        include_str!("../../../../docs/first-bot.md"),
        include_str!("../../../../docs/primeiro-bot.md"),
    ] {
        let listings = page.split("```python\n").skip(1).filter_map(|it| it.split("```").next());
        let [monte_carlo, alpha_beta] = listings.collect::<Vec<_>>()[..] else { panic!() };
        sandbox.write("alpha_beta.py", alpha_beta);
        assert_eq!(wins(&sandbox, "onca", "alpha_beta.py", "--matches 1 --rule max-turns=60"), [1]);
        sandbox.write("monte_carlo.py", monte_carlo);
        let won = wins(&sandbox, "truco-mineiro", "monte_carlo.py", "--matches 10");
        assert!(won[0] > 5, "{won:?}");
    }
}

#[test]
fn a_run_keeps_the_simulator_off() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("asks.py", "def choose(view): return simulator.sample()['legal'][0]");
    let faults = |flags: &str| {
        let line = format!("tournament truco-mineiro asks.py random --matches 2 --json {flags}");
        standing(&sandbox.sh(&line).json(), "asks.py")["faults"].clone()
    };
    assert_eq!(faults("--no-save"), 0);
    assert_eq!(faults("--no-simulator --out off.sqlite"), 2);
    assert_eq!(faults("--reuse off.sqlite --move-time 2s --no-save"), 2);
}

#[test]
fn a_trace_shows_every_kind_of_message() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "bot.py",
        format!("import sys; print('thinking', file=sys.stderr)\n{}", documented_bot()),
    );
    let check = sandbox.sh("bot check truco-mineiro bot.py --trace --matches 1");
    let hello = r#"referee> {"type":"hello","protocol":1,"game":"truco-mineiro","rules":{"#;
    for words in [
        hello,
        r#"{"type":"turn""#,
        r#"bot> {"action""#,
        r#"{"type":"end""#,
        "printed> thinking",
        "is ready",
    ] {
        assert!(check.stdout().contains(words), "{}", check.stdout);
    }
}

#[test]
fn a_games_tools_take_an_outside_bot_and_stop_at_its_first_fault() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.sh("bot new uno mine").stdout();
    sandbox.write("cheat.py", "while True: input(); print('{\"action\": \"win\"}')");
    let train =
        |against| format!("uno train --against {against} --matches 20 --fresh --out q.json");
    assert_eq!(sandbox.sh(&(train("mine") + " --json")).json()["matches"], 20);
    let cheated = sandbox.sh(&train("cheat.py"));
    assert!(cheated.code == Some(1) && cheated.stderr.contains("faulted (illegal)"), "{cheated:?}");
    assert_eq!(sandbox.sh("uno model q.json --json").json()["matches"], 0);
    sandbox.sh(&train("human")).refused("'human' is not one agent or bot");

    sandbox.sh("bot new truco-gauderio sage").stdout();
    let teach = "truco-gauderio cases teach --name taught --expert sage --cases 3 --seed 1 --json";
    assert_eq!(sandbox.sh(teach).json()["stop"], "cases");
}
