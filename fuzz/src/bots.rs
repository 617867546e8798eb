//! What students hand in, and what their bots print.

use manilha_bots::fuzzing::{
    Allowance, File, Said, Unit, defines_choose, mentions, read_greeting, read_manifest, read_turn,
    speaks_protocol, student_in, unpack, without_copy_number,
};
use manilha_store::files;

use crate::{Target, file_of, sample, seeds, text};

pub const PROTOCOL: Target = Target {
    name: "protocol",
    read: |line| {
        let (name, reply) = (read_greeting(line), read_turn(line));
        let why = reply.as_ref().map(|said| match said {
            Said::Reply(reply) => &reply.why,
            Said::Question(_) => &None,
        });
        for shown in [name.as_ref(), why] {
            let shown = shown.map_or_else(|fault| Some(fault.detail.as_str()), Option::as_deref);
            assert!(shown.is_none_or(|text| !text.contains(char::is_control) && text.len() < 2100));
        }
        reply.ok().map(drop)
    },
    seeds: || {
        seeds(&[
            r#"{"name":"Zé\u001b","action":"truco","why":{"odds":[0.5,null]}}"#,
            r#"{"ask":"step","state":3,"action":"fold","view":false}"#,
            r#"{"ask":"rollouts","state":0,"count":50}"#,
        ])
    },
};

pub const JAVA: Target = Target {
    name: "java",
    read: |source| {
        let source = text(source)?;
        let unit = Unit::parse("Bot.java", source.to_owned()).without_main();
        assert!(!format!("{}{}", unit.package, unit.file_name(|_| false)).contains('/'));
        let rewritten = unit.rewritten(&["Carta", "Jogador"], |package| package.len() % 2 == 0);
        assert_eq!(rewritten.matches('\n').count(), source.matches('\n').count());
        unit.types.first().map(drop)
    },
    seeds: || vec![sample("fuzz/seeds/Player.java")],
};

pub const ARCHIVE: Target = Target {
    name: "archive",
    read: |zip| {
        let (folder, path) = file_of(zip);
        let mut allowance = Allowance::SUBMISSION;
        let unpacked = unpack(&path, &folder.path().join("unpacked"), &mut allowance);
        assert!(folder.path().read_dir().unwrap().count() <= 2, "a file climbed out");
        unpacked.ok()
    },
    seeds: || vec![sample("fuzz/seeds/submission.zip")],
};

/// The command is read, and never run.
pub const MANIFEST: Target = Target {
    name: "bot-toml",
    read: |input| read_manifest(&files::decode(input)).ok().map(drop),
    seeds: || {
        seeds(&[
            r#"command = "python3 'my bot.py' --depth=3 a\\ b" # Zé's"#,
            "command = ['./bot', \"\\u00e9\", '''x''']\r\n[about]\r\nteam = { size = 2 }\r\n",
        ])
    },
};

/// A file's name in a course site's download, or as a student uploads it.
pub const FILE_NAME: Target = Target {
    name: "file-name",
    read: |input| {
        let name = text(input)?;
        let kept = manilha_league::upload::file_name(name);
        assert!(!kept.contains(['/', '\\', ':']) && !kept.starts_with('.') && !kept.is_empty());
        assert!(without_copy_number(name).len() <= name.len());
        student_in(name).map(|student| assert!(!student.is_empty()))
    },
    seeds: || {
        seeds(&[
            "Aluna Um_12_assignsubmission_file_bot (2).py",
            "umaluna_LATE_12_3456_bot-1.py",
            "bot - Aluna Um.py",
        ])
    },
};

/// A file's name, then its content: a notebook or a script.
pub const SCRIPT: Target = Target {
    name: "script",
    read: |input| {
        let (name, content) = text(input)?.split_once('\n')?;
        let (_folder, path) = file_of(content.as_bytes());
        let file = File::new(name, &path);
        let _ = (speaks_protocol(&file), mentions(&file, "pesos.json"));
        defines_choose(&file).then_some(())
    },
    seeds: || {
        seeds(&[
            "bot.py\nimport pesos\ndef choose(view, legal, events): pass",
            concat!(
                "bot.ipynb\n",
                r#"{"cells":[{"cell_type":"code","source":["%%time\n"," !pip x\n","def choose(v):\n"]},"#,
                r#"{"cell_type":"code","source":"from __future__ import annotations"}]}"#
            ),
        ])
    },
};
