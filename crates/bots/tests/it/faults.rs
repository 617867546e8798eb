use std::time::Duration;

use manilha_bots::LimitFlags;
use manilha_core::FaultKind::{self, Dead, Forfeit, Illegal, Late, Limit, Malformed};

use crate::support::{DICE, Desk, lacks, play, python};

fn quick() -> LimitFlags {
    LimitFlags { move_time: Some("200ms".into()), max_output: Some(1), ..LimitFlags::default() }
}

fn kinds(source: &str, flags: LimitFlags, matches: u64) -> Vec<FaultKind> {
    play(&Desk::new().enter(source, flags), matches).iter().map(|fault| fault.kind).collect()
}

#[test]
fn the_seven_line_bot_plays_as_it_is() {
    if lacks("python3") {
        return;
    }
    let dice = Desk::new().enter(DICE, LimitFlags::default());
    assert_eq!(play(&dice, 20), []);
    assert_eq!(dice.bot_name(), Some("dice"));
    let (time, turns) = dice.thinking();
    assert!(turns > 20 && time > Duration::ZERO);
}

#[test]
fn each_way_of_breaking_has_its_kind_and_its_words() {
    if lacks("python3") {
        return;
    }
    let cases = [
        ("1 / 0", Dead, "crashed (exit", "ZeroDivisionError"),
        ("sys.exit()", Dead, "exited without answering", ""),
        ("os.close(1); time.sleep(60)", Dead, "closed its standard output", ""),
        ("time.sleep(60)", Late, "within 200ms (--move-time)", ""),
        ("print('stuck', file=sys.stderr)\nwhile True: pass", Late, "within 200ms", "stuck"),
        ("print('{}', end=''); time.sleep(60)", Late, "without its newline", ""),
        ("print('my hand')", Malformed, "'my hand', which is not a JSON object", ""),
        ("print({'action': 'fold'})", Malformed, "not valid JSON", ""),
        ("print('{\"action\": 3}')", Malformed, "has no \"action\"", ""),
        ("print('{\"why\":' + '[' * 5000)", Malformed, "recursion limit", ""),
        (
            "print('{\"action\": \"win\\\\u001b[2J\"}')",
            Illegal,
            "'win [2J', but the legal actions were: play",
            "",
        ),
        ("while True: print('x' * 999, end='')", Limit, "line of more than 65536 bytes", ""),
        ("while True: print('\\n' * 9999)", Limit, "more than 1 MB", ""),
        ("while True: print('é' * 999, file=sys.stderr)", Limit, "--max-output", "ééé"),
    ];
    let desk = Desk::new();
    for (place, (on_turn, ..)) in cases.iter().enumerate() {
        desk.put(&format!("{place:02}.py"), python("", on_turn));
    }
    let intake = desk.admit_with(".", quick());
    assert_eq!(intake.rejected, []);
    for (program, (on_turn, kind, detail, stderr)) in intake.entered.iter().zip(cases) {
        let [fault] = &play(program, 1)[..] else { panic!("{on_turn}") };
        let is_as_told =
            fault.kind == kind && fault.detail.contains(detail) && fault.stderr.contains(stderr);
        assert!(is_as_told && fault.stderr.len() <= 2000, "{on_turn}: {fault:?}");
    }
}

#[test]
fn three_faulty_matches_running_forfeit_the_block_even_with_good_moves_between() {
    if lacks("python3") {
        return;
    }
    assert_eq!(
        kinds(&python("", "assert turns < 2"), quick(), 5),
        [Dead, Dead, Dead, Forfeit, Forfeit]
    );
}

#[test]
fn a_bot_is_restarted_and_a_clean_match_wipes_its_slate() {
    if lacks("python3") {
        return;
    }
    let dies_after_a_match = DICE.to_owned() + "    else:\n        sys.exit(3)\n";
    assert_eq!(kinds(&dies_after_a_match, quick(), 8), [Dead; 4]);
}

#[test]
fn the_bank_runs_out_over_a_match_of_moves_that_are_each_in_time() {
    if lacks("python3") {
        return;
    }
    let flags = LimitFlags { match_time: Some("150ms".into()), ..LimitFlags::default() };
    let faults = play(&Desk::new().enter(&python("", "time.sleep(0.1)"), flags), 1);
    assert!(
        faults[0].kind == Late && faults[0].detail.contains("150ms for the match"),
        "{faults:?}"
    );
}

#[test]
fn starting_has_its_own_allowance() {
    if lacks("python3") {
        return;
    }
    let slow_starter = python("time.sleep(0.5)", "");
    assert_eq!(kinds(&slow_starter, quick(), 1), []);
    let desk = Desk::new();
    desk.put("slow.py", python("time.sleep(60)", ""));
    let intake =
        desk.admit_with("slow.py", LimitFlags { start_time: Some("100ms".into()), ..quick() });
    assert!(intake.rejected[0].reason.contains("within 100ms (--start-time)"));
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_referee() {
    if lacks("python3") {
        return;
    }
    let deaf = "print('{}')\nwhile True: print('{\"action\": \"fold\"}')";
    let faults = play(&Desk::new().enter(deaf, quick()), 60);
    assert!(faults[0].detail.contains("does not read its input"), "{faults:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_processor_is_not_charged() {
    if lacks("python3") {
        return;
    }
    // Two bots share one processor: a hog, and a polite one whose move takes 500 ms on the wall.
    let pin = "os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})";
    let hog = python(
        &format!(
            "{pin}\nimport threading\ndef spin():\n    while True: pass\nthreading.Thread(target=spin, daemon=True).start()"
        ),
        "",
    );
    let work = "if turns == 1:\n    os.nice(12); wall, start = time.time(), time.process_time()\n    \
                while time.time() < wall + 0.5: pass\n    assert time.process_time() < start + 0.2";
    let unconfined = || LimitFlags { no_sandbox: true, ..quick() };
    let (hog, polite) = (
        Desk::new().enter(&hog, unconfined()),
        Desk::new().enter(&python(pin, work), unconfined()),
    );
    let game = crate::support::truco(&[]);
    let mut referee = manilha_core::Referee::new(&game, vec![hog.agent(1), polite.agent(1)]);
    referee.play(manilha_core::Deals::new(1, 0), |_| manilha_core::Rng::new(0));
    let faults = &referee.transcript().faults;
    assert!(faults.iter().all(|(_, seat, _)| *seat == 0), "{faults:?}");
    assert!(polite.thinking().1 > 0);
}
