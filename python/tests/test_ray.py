import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import manilha
from conftest import FIRST_BOT, command_json, first
from loopback import two_nodes


@pytest.fixture(scope="module")
def nodes():
    with two_nodes() as nodes:
        yield nodes


def without_times(run):
    summary = run.to_dict()
    return summary | {"timings": [(timing["player"], timing["moves"]) for timing in summary["timings"]]}


def test_bots_and_data_travel_with_the_run(nodes, monkeypatch):
    from manilha._ray import Cluster

    Path("files/class/ana").mkdir(parents=True)
    Path("files/class/ana/bot.py").write_text(FIRST_BOT)
    for name in ("class/bia.py", "far.py", "run.py"):
        Path("files", name).write_text(FIRST_BOT.replace("[0]", "[-1]") + f"# {name}")
    command_json("uno train q-learning --matches 200 --out files/q.json")
    files = Path("files").resolve()
    players = ["files/class", files / "far.py", "cmd:python3 files/run.py", f"q-learning:model={files}/q.json"]
    settings = {"matches": 2, "seed": 1, "move_time": 10, "seats": 5, "fixed_seats": True}
    local = manilha.tournament("uno", players, **settings)

    send = Cluster.send
    monkeypatch.setattr(Cluster, "send", lambda *arguments: (send(*arguments), shutil.rmtree(files)))
    assert without_times(manilha.tournament("uno", players, ray=True, **settings)) == without_times(local)
    assert len(local.to_dict()["timings"]) == 4 and not local.to_dict()["faults"] and not files.exists()


def test_a_workers_failure_is_raised_here(nodes):
    # Workers cannot import the module that this function comes from.
    with pytest.raises(Exception, match="conftest"):
        manilha.tournament("uno", [first, "random"], matches=2, ray=True)


def test_a_run_outlives_a_node_and_equals_the_local_one(nodes, tmp_path):
    import ray

    cluster, doomed = nodes
    doomed_id, holding, killed = doomed.node_id, tmp_path / "holding", tmp_path / "killed"

    class Witness:
        """From its eighth block on, each node holds what it has until the kill, which thus comes midway."""

        def __init__(self):
            if not on_ray:
                return
            node = ray.get_runtime_context().get_node_id()
            with open(tmp_path / node, "a") as blocks:
                blocks.write(".")
                while blocks.tell() >= 8 and not killed.exists():
                    if node == doomed_id:
                        holding.touch()
                    time.sleep(0.05)

        def __call__(self, view, legal):
            return legal[0]

    def play(**how):
        return manilha.tournament("truco-mineiro", [Witness, "expert", "random"], matches=200, seed=5, block=5, **how)

    def kill_midway():
        deadline = time.monotonic() + 120
        try:
            while not (holding.exists() and manilha.open_run("ray.sqlite").to_dict()["matches"]):
                assert time.monotonic() < deadline
                time.sleep(0.05)
            cluster.remove_node(doomed, allow_graceful=False)
            return manilha.open_run("ray.sqlite").to_dict()["matches"]
        finally:
            killed.touch()

    on_ray = False
    local = play(out="local.sqlite")
    on_ray = True
    with ThreadPoolExecutor() as pool:
        saved_at_the_kill = pool.submit(kill_midway)
        run = play(ray=True, out="ray.sqlite")
    assert 0 < saved_at_the_kill.result() < 600 == run.to_dict()["matches"]
    assert run.to_dict() == local.to_dict()
    assert command_json("replay ray.sqlite 555") == command_json("replay local.sqlite 555")
