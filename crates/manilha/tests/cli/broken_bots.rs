//! Broken submissions harm no other bot's results and leave nothing behind.
//! With `MANILHA_FULL_TRIALS` the class has forty entries.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use manilha_core::testing::skip;
use serde_json::Value;

use crate::bots::lacks;
use crate::support::{Sandbox, standing};

/// What each does on its second turn.
const BROKEN: [(&str, &str); 10] = [
    ("crash", "1 / 0"),
    ("hang", "time.sleep(600)"),
    ("spin", "while True: pass"),
    ("flood", "while True: print('x' * 9999, end='')"),
    ("noise", "while True: print('x' * 9999, file=sys.stderr)"),
    ("illegal", "legal = ['win']"),
    ("memory", "hoard = [bytearray(1 << 24) for _ in range(16)]"),
    ("disk", "open('hoard', 'wb').write(bytes(1 << 23))"),
    ("children", "[os.fork() or time.sleep(600) for _ in range(20)]"),
    ("orphan", "os._exit(0) if os.fork() else time.sleep(600)"),
];

/// It plays at random. Importing `json` and `random` would take longer than a whole block.
fn bot(number: usize, on_second_turn: &str) -> String {
    format!(
        r#"import os, sys, time
true, false, null, turns = True, False, None, 0
for line in sys.stdin:
    if '"type":"hello"' in line:
        luck = eval(line)["seed"] + {number}
        print("{{}}")
    elif line.startswith('{{"type":"turn"'):
        legal = [action for action in eval(line[line.rindex('"legal":') + 8 : -2]) if action != "fold"]
        turns, luck = turns + 1, (luck * 48271 + 1) % 2147483647
        if turns == 2:
            {on_second_turn}
        print('{{"action": "%s"}}' % legal[luck % len(legal)])
"#
    )
}

/// A command whose bots have their folders under `scratch`, by which they can be told from other processes.
fn command(sandbox: &Sandbox, line: &str) -> Command {
    fs::create_dir_all(sandbox.path("scratch")).unwrap();
    let mut command = sandbox.command(&line.split(' ').collect::<Vec<_>>());
    command.env("TMPDIR", sandbox.path("scratch"));
    command
}

fn processes_in(folder: &Path) -> usize {
    let folder = folder.canonicalize().unwrap();
    let folders = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|process| process.path().join("cwd").read_link().ok());
    folders.filter(|current| current.starts_with(&folder)).count()
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    assert!((0..3000).any(|_| condition() || {
        std::thread::sleep(Duration::from_millis(20));
        false
    }));
}

#[track_caller]
fn assert_nothing_is_left(sandbox: &Sandbox) {
    let scratch = sandbox.path("scratch");
    wait_until(|| processes_in(&scratch) == 0 && fs::read_dir(&scratch).unwrap().next().is_none());
}

/// The duels between sound bots, in a fixed order.
fn sound_duels(results: &Value) -> Vec<String> {
    let duels = results["duels"].as_array().unwrap().iter().map(Value::to_string);
    let mut duels: Vec<String> = duels.filter(|duel| duel.matches("sound").count() == 2).collect();
    duels.sort();
    duels
}

#[test]
fn trial_broken_bots_lose_and_change_nothing_between_sound_ones() {
    if lacks("python3") {
        return;
    }
    let is_full = std::env::var_os("MANILHA_FULL_TRIALS").is_some();
    let (sound, broken, matches) = if is_full { (30, BROKEN.len(), 10) } else { (2, 3, 4) };
    let sandbox = Sandbox::new();
    let tournament = || {
        let line = format!(
            "tournament truco-mineiro class --matches {matches} --seed 5 --move-time 100ms --max-memory 100 --max-files 4 --max-output 1 --no-save --json"
        );
        let output = command(&sandbox, &line).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{stderr}");
        (!stderr.contains("cannot confine"))
            .then(|| serde_json::from_slice::<Value>(&output.stdout).unwrap())
    };
    for number in 0..sound {
        sandbox.write(&format!("class/sound{number}.py"), bot(number, "pass"));
    }
    let Some(alone) = tournament() else { return skip("a kernel with Landlock") };
    let broken: Vec<_> = BROKEN.iter().cycle().skip(8).take(broken).collect();
    for (name, on_second_turn) in &broken {
        sandbox.write(&format!("class/{name}.py"), bot(0, on_second_turn));
    }
    let mixed = tournament().unwrap();
    assert!(sound_duels(&alone).len() >= sound * (sound - 1) / 2);
    assert_eq!(sound_duels(&mixed), sound_duels(&alone));
    for number in 0..sound {
        assert_eq!(standing(&mixed, &format!("sound{number}.py"))["faults"], 0);
    }
    for (name, _) in broken {
        let faults = standing(&mixed, &format!("{name}.py"))["faults"].as_u64().unwrap();
        assert!(faults >= sound as u64 * matches, "{name}: {faults}");
    }
    assert_nothing_is_left(&sandbox);
}

#[test]
fn trial_no_bot_or_child_outlives_a_killed_referee() {
    if lacks("python3") {
        return;
    }
    for flags in ["", " --no-sandbox"] {
        let sandbox = Sandbox::new();
        sandbox.write("bot.py", bot(0, "os.fork(); os.fork(); time.sleep(600)"));
        let line = format!(
            "tournament truco-mineiro bot.py random --move-time 10m --jobs 1 --no-save{flags}"
        );
        let mut referee = command(&sandbox, &line).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| processes_in(&sandbox.path("scratch")) >= 4);
        referee.kill().and_then(|()| referee.wait()).unwrap();
        assert_nothing_is_left(&sandbox);
    }
}
