"""The command that the wheel installs is the whole program."""

import json
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

import manilha
from conftest import COMMAND, FIRST_BOT, ROOT, command_json, quick_rules


def start(line):
    return subprocess.Popen([COMMAND, *line.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_the_package_under_test_is_an_installed_one():
    assert ROOT / "python" not in Path(manilha.__file__).parents
    assert start("--version").communicate()[0] == f"manilha {manilha.__version__}\n"


@pytest.mark.parametrize("game", manilha.games())
def test_it_plays_every_game_and_saves_under_the_empty_home(game):
    rules = " ".join(f"--rule {name.replace('_', '-')}={value}" for name, value in quick_rules(game).items())
    assert command_json(f"tournament {game} a=random b=random --matches 6 {rules}")["complete"]
    assert len(list(Path.home().rglob(f"{game}-*.sqlite"))) == 1


def test_bad_usage_exits_with_2():
    for line, cause in [("tournament chess a b", "unknown game"), ("dance", "Usage: manilha")]:
        process = start(line)
        assert cause in process.communicate()[1] and process.returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the sandbox")
def test_bots_are_confined():
    Path("grades.txt").write_text("10")
    Path("honest.py").write_text(FIRST_BOT)
    Path("nosy.py").write_text(f"open({str(Path('grades.txt').resolve())!r})\n{FIRST_BOT}")
    summary = command_json("tournament uno honest.py nosy.py random --matches 2 --move-time 10s")
    if any("cannot confine" in note for note in summary["notes"]):
        pytest.skip("this kernel cannot confine")
    assert "PermissionError" in summary["rejected"][0]["reason"]
    assert (len(summary["standings"]), summary["faults"]) == (2, [])


def test_ctrl_c_stops_a_tournament_in_good_order():
    process = start("tournament uno a=random b=random --matches 1000000000")
    assert process.stderr.readline().startswith("Saving to")
    process.send_signal(signal.SIGINT)
    assert "manilha resume" in process.communicate(timeout=60)[1] and process.returncode == 1


def test_it_serves_the_site_until_ctrl_c():
    process = start("serve --port 0 --json")
    try:
        url = json.loads(process.stdout.readline())["url"]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            assert b"<title>Manilha" in page.read()
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    finally:
        process.kill()
