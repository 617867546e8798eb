//! What keeps a class's tournament fair, private and whole.

use std::process::{Child, Command};
use std::time::Duration;

use serde_json::Value;

use crate::bots::lacks;
use crate::support::{Finished, Sandbox, standing};

/// A bot that takes the first legal action, with `extra` lines run at each message.
fn bot(extra: &str) -> String {
    format!(
        "import json, os, sys, time\nfor line in sys.stdin:\n    m = json.loads(line)\n    {extra}\n    \
         if m['type'] != 'end': print(json.dumps({{'action': m.get('legal', [''])[0]}}), flush=True)\n"
    )
}

/// Starts a command, and returns once it has made `run.sqlite`.
fn start(sandbox: &Sandbox, line: &str) -> Child {
    let words = shlex::split(line).unwrap();
    let mut child =
        sandbox.command(&words.iter().map(String::as_str).collect::<Vec<_>>()).spawn().unwrap();
    while !sandbox.path("run.sqlite").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    child
}

fn leave_unfinished(sandbox: &Sandbox, line: &str) {
    let mut child = start(sandbox, &format!("{line} --matches 99999999 --out run.sqlite"));
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn the_order_of_the_players_changes_no_result() {
    let sandbox = Sandbox::new();
    for players in [&["redux", "anti-redux", "random"][..], &["call*2", "flock", "random", "chump"]]
    {
        let standings = [false, true].map(|reversed| {
            let mut players = players.to_vec();
            if reversed {
                players.reverse();
            }
            let seats = if players.len() == 3 { 3 } else { 5 };
            let rules = format!("--rule seats={seats} --rule hands=20 --seed 6 --json");
            sandbox.sh(&format!("tournament holdem {} {rules}", players.join(" "))).json()["standings"].take()
        });
        assert_eq!(standings[0], standings[1]);
    }
}

#[test]
fn one_submission_never_plays_two_blocks_of_the_same_deals_at_once() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    let log = sandbox.path("log");
    let note = format!(
        "m['type'] == 'turn' and print(os.getpid(), file=open({log:?}, 'a'), flush=True); time.sleep(0.001)"
    );
    sandbox.write("spy.py", bot(&note));
    let players = "a=spy.py expert example2 --matches 10 --block 5 --jobs 4 --no-sandbox";
    sandbox.sh(&format!("tournament truco-mineiro {players}")).stdout();
    let log = sandbox.read("log");
    let mut processes: Vec<&str> = log.lines().collect();
    processes.dedup();
    assert_eq!(processes.len(), 4, "the turns of its four processes are interleaved");
}

fn first_hands(sandbox: &Sandbox, file: &str, matches: u64) -> Vec<(Value, Value)> {
    let first_hand = |number| {
        let mut replay = sandbox.sh(&format!("replay {file} {number} --json")).json();
        let first = replay["steps"].as_array().unwrap().iter().find(|step| step["type"] == "move");
        let hand = first.unwrap()["view"]["hand"].clone();
        (replay["players"].take(), hand)
    };
    (1..=matches).map(first_hand).collect()
}

#[test]
fn reuse_keeps_the_old_matches_and_deals_a_late_entry_fresh_cards() {
    let sandbox = Sandbox::new();
    let run = |players: &str| sandbox.sh(&format!("tournament uno a=expert b=random {players}"));
    run("--matches 4 --out 1.sqlite").stdout();
    assert!(run("c=random --reuse 1.sqlite --out 2.sqlite").stderr.contains("Reusing 4 matches"));
    let third = run("c=random d=random --reuse 2.sqlite --out 3.sqlite");
    assert!(third.stderr.contains("Reusing 12 matches"), "{third:?}");
    let (first, third) =
        (first_hands(&sandbox, "1.sqlite", 4), first_hands(&sandbox, "3.sqlite", 12));
    assert_eq!(first, third[..4]);
    let hands: Vec<Vec<&Value>> =
        third.chunks(4).map(|pairing| pairing.iter().map(|(_, hand)| hand).collect()).collect();
    assert!(hands[0] != hands[1] && hands[1] != hands[2] && hands[0] != hands[2], "{hands:?}");
}

#[test]
fn a_page_or_sheet_with_bots_has_every_student_but_no_seed_and_no_folder() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    let script = sandbox.write("turma secreta/solo.py", bot("assert m['type'] != 'turn'"));
    sandbox.write("turma secreta/class/ana.py", bot(""));
    sandbox.write("turma secreta/class/bia.py", bot("("));
    let (class, command) = (sandbox.path("turma secreta/class"), format!("cmd:python3 {script:?}"));
    let flags = "--matches 2 --seed 987654321 --csv --html run.html".split(' ');
    let players = ["tournament", "truco-mineiro", class.to_str().unwrap(), &command];
    let sheet = sandbox.run(&players.into_iter().chain(flags).collect::<Vec<_>>());
    for published in [sheet.stdout(), &sandbox.read("run.html")] {
        assert!(published.contains("solo.py") && published.contains("ana"));
        assert!(!published.contains("987654321") && !published.contains("secreta"), "{published}");
    }
    assert!(sheet.stdout.lines().any(|row| row.starts_with(",bia") && row.contains("Left out")));
}

#[test]
fn a_changed_grant_is_noticed_and_no_file_gives_rights() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("class/ana.py", bot(""));
    sandbox.write("data/weights", "1");
    let run = "tournament truco-mineiro class random --allow-read data";
    sandbox.sh(&format!("{run} --matches 2 --out data/first.sqlite")).stdout();
    let again = || sandbox.sh(&format!("{run} --reuse data/first.sqlite")).stderr;
    assert!(again().contains("Reusing 2 matches"));
    leave_unfinished(&sandbox, &format!("{run} --no-sandbox"));
    sandbox.write("data/weights", "2");
    assert!(again().contains("Reusing 0 matches"));

    sandbox.sh("resume run.sqlite --allow-read data").refused("add: --no-sandbox");
    sandbox.sh("resume run.sqlite --no-sandbox").refused("add: --allow-read");
    let resume = "resume run.sqlite --no-sandbox --allow-read data";
    sandbox.sh(resume).refused("data, which bots may read, has changed");
    std::fs::remove_dir_all(sandbox.path("class")).unwrap();
    sandbox.sh(resume).refused("class, which held bots of this run, is gone");

    for (line, cause) in [
        ("no-sandbox = true", "give --no-sandbox on the command line"),
        ("allow_read = ['..']", "give --allow-read on the command line"),
        ("players = ['random', 'cmd:cat ../data/weights']", "outside the config's folder"),
        ("players = ['random', 'cmd:venv/bin/python bot.py']", "is an installation"),
    ] {
        sandbox.write("mail/venv/bin/python", "");
        sandbox.write("mail/night.toml", format!("game = 'uno'\n{line}"));
        sandbox.sh("tournament --config mail/night.toml").refused(cause);
    }
}

#[test]
fn a_results_file_grants_its_commands_no_folder_and_no_file_that_it_does_not_know() {
    if lacks("python3") {
        return;
    }
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    let (script, data) = (elsewhere.write("bot.py", bot("")), elsewhere.path("data"));
    elsewhere.write("data/grades.csv", "10");
    leave_unfinished(
        &sandbox,
        &format!("tournament truco-mineiro 'cmd:python3 {script:?} {data:?}' random"),
    );
    let resumed = sandbox.sh("resume run.sqlite");
    resumed.refused("/data\"");
    assert!(!resumed.stderr.contains("bot.py"), "{resumed:?}");
    elsewhere.write("bot.py", bot("") + "\n");
    sandbox.sh(&format!("resume run.sqlite --allow-read {data:?}")).refused("/bot.py\"");
    sandbox
        .sh(&format!("resume run.sqlite --allow-read {:?}", elsewhere.path("")))
        .refused("has changed");
}

#[cfg(target_os = "linux")]
#[test]
fn a_python_that_a_file_names_is_not_started_until_the_user_grants_it() {
    use std::os::unix::fs::PermissionsExt;
    if lacks("python3") {
        return;
    }
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    let (prefix, started) = (elsewhere.path("env"), elsewhere.path("started"));
    let script = format!("#!/bin/sh\ntouch {started:?}\nexec python3 \"$@\"\n");
    let python = elsewhere.write("env/bin/python3", script);
    std::fs::set_permissions(&python, PermissionsExt::from_mode(0o755)).unwrap();
    sandbox.write("bot.py", bot(""));
    let player = format!("cmd:{} bot.py", python.display());
    leave_unfinished(&sandbox, &format!("tournament truco-mineiro '{player}' random"));
    std::fs::remove_file(&started).expect("the user's own command asks it");

    sandbox.sh("resume run.sqlite").refused(&format!("--allow-read {prefix:?}"));
    for (file, lines) in [
        ("players.toml", format!("players = ['{player}', 'random']")),
        ("against.toml", format!("against = ['{player}']\nplayers = ['random']")),
    ] {
        sandbox.write(file, format!("game = 'truco-mineiro'\nmatches = 2\n{lines}"));
        sandbox.sh(&format!("tournament --config {file}")).refused("is an installation");
    }
    assert!(!started.exists());
    sandbox.sh(&format!("tournament --config players.toml --allow-read {prefix:?}")).stdout();
    assert!(started.exists());
}

#[test]
fn the_journal_of_a_deleted_run_is_not_rolled_into_a_new_one() {
    let sandbox = Sandbox::new();
    let run = "tournament uno random expert --seed 1 --out run.sqlite --json --matches";
    sandbox.sh(&format!("{run} 2000")).stdout();
    let killed = rusqlite::Connection::open(sandbox.path("run.sqlite")).unwrap();
    killed
        .execute_batch("PRAGMA cache_size = 1; BEGIN; DELETE FROM blocks WHERE batch > 0")
        .unwrap();
    killed.cache_flush().unwrap();
    let journal = std::fs::read(sandbox.path("run.sqlite-journal")).unwrap();
    drop(killed);
    std::fs::remove_file(sandbox.path("run.sqlite")).unwrap();
    sandbox.write("run.sqlite-journal", journal);
    let played = sandbox.sh(&format!("{run} 10")).json();
    assert_eq!(sandbox.sh("report run.sqlite --json").json(), played);
}

#[cfg(unix)]
#[test]
fn ctrl_c_waits_for_no_move_and_says_how_much_is_saved() {
    let sandbox = Sandbox::new();
    let child = start(&sandbox, "tournament onca engine:time=1h random --out run.sqlite");
    std::thread::sleep(Duration::from_millis(300));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let stopped = Finished::from(child.wait_with_output().unwrap());
    stopped.failed("with 0 of 1000 matches saved");
    stopped.failed("manilha resume run.sqlite");
}

/// Runs its arguments with hard links and locks failing, as on a cloud folder.
const BARE_DISK: &str = r#"
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define FAIL(value, error) BPF_JUMP(BPF_JMP | BPF_JEQ, value, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | error)
int main(int count, char **words) {
    struct sock_filter rules[] = {
        LOAD(nr), FAIL(SYS_linkat, EPERM), FAIL(SYS_flock, ENOLCK),
#ifdef SYS_link
        FAIL(SYS_link, EPERM),
#endif
        FAIL(SYS_renameat2, EINVAL), BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_fcntl, 0, 5),
        LOAD(args[1]), FAIL(F_SETLK, ENOLCK), FAIL(F_GETLK, ENOLCK), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 9;
    return execv(words[1], words + 1);
}"#;

#[cfg(target_os = "linux")]
#[test]
fn a_run_is_saved_and_read_without_hard_links_or_locks() {
    if lacks("cc") {
        return;
    }
    let tools = Sandbox::new();
    let (source, wrapper) = (tools.write("bare.c", BARE_DISK), tools.path("bare"));
    assert!(Command::new("cc").arg(source).arg("-o").arg(&wrapper).status().unwrap().success());
    let sandbox = Sandbox::running(wrapper);
    let manilha = |line: &str| sandbox.sh(&format!("'{}' {line}", env!("CARGO_BIN_EXE_manilha")));
    let run = "tournament uno random expert --matches 20 --out run.sqlite --json";
    let played = manilha(run).json();
    assert_eq!(manilha("report run.sqlite --json").json(), played);
    manilha(run).refused("exists already");
}

#[test]
fn the_page_of_a_large_class_is_small_and_readable() {
    let sandbox = Sandbox::new();
    let players: String = (0..150).map(|player| format!(" aluno-{player}=call")).collect();
    let rules = "--rule seats=2 --rule hands=2 --html run.html";
    let report = sandbox.sh(&format!("tournament holdem{players} {rules}"));
    let page = sandbox.read("run.html");
    assert!(page.len() < 600_000 && page.contains("aluno-149"), "{} bytes", page.len());
    assert!(report.stdout().contains('≈') && !report.stdout.contains("; aluno"));
}

#[test]
fn a_stand_in_is_named_in_the_standings_and_on_the_page() {
    let sandbox = Sandbox::new();
    let flags = "--matches 1 --rule max-turns=1 --fixed-seats --html run.html --json";
    let stand_in = |players: &str| {
        let results = sandbox.sh(&format!("tournament onca {players} {flags}")).json();
        standing(&results, "perfect")["stand_in"].clone()
    };
    assert_eq!(stand_in("random perfect"), Value::Null);
    assert_eq!(stand_in("perfect random"), "engine:nodes=1000000");
    assert!(sandbox.read("run.html").contains("perfect (partly played by engine:nodes=1000000)"));
}
