//! What Manilha itself wrote. Checksums are made right again, so that the fuzzer gets past them.

use manilha_ai::zero::{Model, Search, Training};
use manilha_arena::TournamentRun;
use manilha_core::testing::{blueprint, empty_context};
use manilha_core::{Blueprint, Deals, Game, Locale, Localize, Record, Referee, Rng, Text};
use manilha_holdem::Holdem;
use manilha_lab::GameLab;
use manilha_onca::zero::Rules;
use manilha_onca::{Captures, Onca, Position};
use manilha_report::{Format, render, run_page};
use manilha_store::{Envelope, files};
use manilha_truco_gauderio::TrucoGauderio;
use manilha_truco_mineiro::TrucoMineiro;
use manilha_uno::Uno;
use rusqlite::{Connection, params};

use crate::requests::GAMES;
use crate::{Target, file_of, sample, seeds, text};

/// The game, with short matches.
fn short<G: Game>() -> G {
    let is_rule = |name: &&str| G::INFO.rules.iter().any(|rule| rule.name == *name);
    let rules = [("hands", "3"), ("max-turns", "40")].into_iter().filter(|(name, _)| is_rule(name));
    G::with_rules(&rules.collect::<Vec<_>>()).unwrap()
}

fn replay<G: Game>(lab: GameLab<G>, moves: &[u8]) -> Option<()> {
    let game = short::<G>();
    let players = vec![0; game.seats()];
    let record =
        Record { number: 1, set: 0, batch: 0, players: &players, deals: Deals::new(1, 0), moves };
    record.replay(&game, |_| ()).ok()?;
    (lab.analysis.review)(&game, &record, &empty_context()).unwrap();
    if let Some(mut measure) = (lab.analysis.measure)(&game, &[String::new()]) {
        measure.add(&record).unwrap();
        measure.figures();
    }
    Some(())
}

fn random_moves<G: Game>() -> Vec<u8> {
    let game = short::<G>();
    let agents = (0..game.seats()).map(|_| blueprint(&game, "random").make());
    let mut referee = Referee::new(&game, agents.collect());
    referee.play(Deals::new(1, 0), |seat| Rng::new(seat as u64));
    referee.transcript().moves.as_bytes().to_vec()
}

const fn moves_of<G: Game>(read: fn(&[u8]) -> Option<()>) -> Target {
    Target { name: G::INFO.name, read, seeds: || vec![random_moves::<G>()] }
}

const EACH_GAME: [Target; 5] = [
    moves_of::<TrucoMineiro>(|moves| replay(manilha_truco_mineiro_lab::lab(), moves)),
    moves_of::<TrucoGauderio>(|moves| replay(manilha_truco_gauderio_lab::lab(), moves)),
    moves_of::<Holdem>(|moves| replay(manilha_holdem_lab::lab(), moves)),
    moves_of::<Uno>(|moves| replay(manilha_uno_lab::lab(), moves)),
    moves_of::<Onca>(|moves| replay(manilha_onca_lab::lab(), moves)),
];

/// A byte for the game, then a match's moves.
pub const MOVES: Target = Target {
    name: "moves",
    read: |input| {
        let (&game, moves) = input.split_first()?;
        (EACH_GAME.get(usize::from(game))?.read)(moves)
    },
    seeds: || {
        (0..)
            .zip(EACH_GAME)
            .map(|(number, game)| [vec![number], (game.seeds)().concat()].concat())
            .collect()
    },
};

const FIRST_BLOCK: &str = "WHERE batch = 0 AND seating = 0";
/// The table, the column and its checksum's.
const PARTS: [[&str; 3]; 3] = [
    ["run", "settings", "checksum"],
    ["blocks", "scores", "scores_checksum"],
    ["blocks", "records", "records_checksum"],
];

fn sound_run(game: u8) -> Option<Vec<u8>> {
    let name = EACH_GAME.get(usize::from(game))?.name;
    Some(sample(&format!("crates/manilha/tests/fixtures/run-format-1/{name}.sqlite")))
}

/// A byte for the game and one for the part, then what replaces that part of a results file.
pub const RUN: Target = Target {
    name: "run",
    read: |input| {
        let (&[game, part], bytes) = input.split_first_chunk()?;
        let [table, column, checksum] = PARTS.get(usize::from(part))?;
        let (_folder, path) = file_of(&sound_run(game)?);
        let file = Connection::open(&path).unwrap();
        file.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF").unwrap();
        let update = format!("UPDATE {table} SET {column} = ?, {checksum} = ?");
        let updated = match part {
            0 => file.execute(&update, params![text(bytes)?, crc32fast::hash(bytes)]),
            _ => {
                let placed = [&[0; 16], bytes].concat();
                file.execute(
                    &format!("{update} {FIRST_BLOCK}"),
                    params![bytes, crc32fast::hash(&placed)],
                )
            }
        };
        assert_eq!(updated, Ok(1));
        let run = TournamentRun::open(&GAMES, &path, &empty_context()).ok()?;
        render(
            &run_page(&run, &run.game_measures().ok()?, Format::Html),
            Format::Html,
            Default::default(),
        )
        .ok()?;
        run.headers(|_| Ok(())).ok()?;
        run.header(1).ok().map(drop)
    },
    seeds: || {
        let seed = |game: u8, part: u8| {
            let (_folder, path) = file_of(&sound_run(game).unwrap());
            let [table, column, _] = PARTS[usize::from(part)];
            let row = if part == 0 { "" } else { FIRST_BLOCK };
            let query = format!("SELECT CAST({column} AS BLOB) FROM {table} {row}");
            let bytes = Connection::open(path)
                .and_then(|file| file.query_row(&query, [], |row| row.get(0)));
            [vec![game, part], bytes.unwrap()].concat()
        };
        (0..5).flat_map(|game| (0..3).map(move |part| seed(game, part))).collect()
    },
};

/// What a model's file holds under `model`.
pub const MODEL: Target = Target {
    name: "uno-model",
    read: |input| {
        let (model, sha256) = (text(input)?, files::hash_bytes(input));
        let file = format!(
            r#"{{"format":"manilha-uno-model","version":1,"sha256":"{sha256}","model":{model}}}"#
        );
        let (_folder, path) = file_of(file.as_bytes());
        let model = manilha_uno::Model::open(&path).ok()?;
        model.figures();
        let (game, spec) =
            (short::<Uno>(), format!("{}:model={}", model.knowledge.learner(), path.display()));
        let learner = Blueprint::from_spec(&game, &spec, &empty_context()).ok()?;
        let agents = vec![learner.make(), blueprint(&game, "random").make()];
        Referee::new(&game, agents).play(Deals::new(1, 0), |_| Rng::new(1));
        Some(())
    },
    seeds: || {
        let model = |path| {
            let file = String::from_utf8(sample(path)).unwrap();
            let model = file.split_once(r#""model":"#).unwrap().1.trim_end();
            model.strip_suffix('}').unwrap().into()
        };
        ["crates/games/uno/fixtures/q-learning-v1.json", "crates/games/uno/models/learned.json"]
            .map(model)
            .into()
    },
};

/// A position, then a proof from it.
pub const PROOF: Target = Target {
    name: "onca-proof",
    read: |input| {
        let (start, proof) = text(input)?.split_once('\n')?;
        let start = start.parse::<Position>().ok()?.to_string();
        manilha_onca::check_proof(proof, &start, 100).ok().map(drop)
    },
    seeds: || {
        let start = "ccccccccc.............c..cc.o.c c";
        seeds(&[&format!("{start}\nonca-proof 1\n{start} 26-29 1\n")])
    },
};

/// What replaces the first bytes of the model that `zero` ships with: its game, and then weights.
pub const ZERO: Target = Target {
    name: "zero-model",
    read: |input| {
        let envelope = Envelope { kind: "manilha-zero-model", version: 1 };
        let mut contents =
            envelope.open(&sample("crates/games/onca/models/zero.model")).unwrap().to_vec();
        contents.get_mut(..input.len())?.copy_from_slice(input);
        let model = Model::open::<Rules>(&envelope.seal(contents)).ok()?;
        // With the jaguar on point 0, the search reads the first weights.
        let position = "o.ccccccccccc.c................ o".parse().unwrap();
        Search::default().run((&Rules(Captures::Single), &model), position, 20, |_| 0);
        Some(())
    },
    seeds: || seeds(&["onca captures=single\n"]),
};

/// What follows the weights in a checkpoint of `zero`'s training.
pub const TRAINING: Target = Target {
    name: "zero-training",
    read: |frontier| {
        static FRESH: std::sync::LazyLock<Vec<u8>> =
            std::sync::LazyLock::new(|| Training::new(&Rules(Captures::Single), 1).seal());
        let envelope = Envelope { kind: "manilha-zero-training", version: 1 };
        let contents = [envelope.open(&FRESH).unwrap(), frontier].concat();
        Training::<Rules>::open(&envelope.seal(contents)).ok().map(drop)
    },
    seeds: || seeds(&["3 12 ccccccccccccocc................ o\n"]),
};

const NOTES: Envelope = Envelope { kind: "notes", version: 2 };

/// Around models, checkpoints, a study's results and Python's pickles.
pub const ENVELOPE: Target = Target {
    name: "envelope",
    read: |file| {
        NOTES.open(file).map(drop).or(NOTES.open_json::<serde_json::Value>(file).map(drop)).ok()
    },
    seeds: || vec![NOTES.seal(b"abc".into()), NOTES.seal_json(&("mão", [0.5])).unwrap().into()],
};

/// A reason or a fault, as runs and tables keep it in both languages.
pub const TEXT: Target = Target {
    name: "stored-text",
    read: |input| {
        let stored = Text::from(text(input)?).unpacked().named(&["Zé".into()]);
        (Locale::Portuguese.say(&stored) != stored.as_str()).then_some(())
    },
    seeds: || {
        let text = Text::and([Text::seat(1), Text::percent(0.125, 1), Text::phrase("Uno")]);
        vec![text.packed().as_bytes().to_vec()]
    },
};
