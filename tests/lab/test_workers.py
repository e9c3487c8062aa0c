"""Real processes, and a real Dask scheduler on loopback."""

import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from scenarios.lab import Cluster, Cores, LabError, Run, Trial, crews, simulate
from scenarios.writing import write
from tests.lab.trials import Threads, digests, skirmish

ROOT = Path(__file__).parents[2]
TRIAL, GAMES = Trial(skirmish(), ("recruit", "recruit"), seed=8), 16
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def expected():
    return digests(simulate(TRIAL, GAMES, Threads()))


@pytest.fixture
def start(tmp_path):
    """Runs a Python module, away from the project's folder."""
    started = []

    def start(*words, **pipes):
        env = os.environ | {"PYTHONPATH": str(ROOT), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
        command = [sys.executable, "-m", *map(str, words)]
        started.append(subprocess.Popen(command, cwd=tmp_path, env=env, text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def once_under_way(run, deed):
    deeds = [deed]
    return lambda: 0 < run.done < run.wanted and deeds and deeds.pop()(), deeds


def test_a_killed_process_loses_no_game(expected):
    run = Run(TRIAL, GAMES)
    heard, undone = once_under_way(run, lambda: multiprocessing.active_children()[0].kill())
    assert digests(run.fight(Cores(2), heard)) == expected
    assert not undone and not multiprocessing.active_children()


def test_a_cluster_gives_the_same_games_through_a_killed_worker_and_tells_of_its_end(
    start, tmp_path, expected
):
    pytest.importorskip("distributed")
    card = tmp_path / "scheduler.json"
    scheduler = start("dask", "scheduler", "--port", 0, "--scheduler-file", card, *LOOPBACK)
    wait_for(lambda: card.exists() and card.read_text().endswith("}"))
    address = json.loads(card.read_text())["address"]

    def join():
        return start("dask", "worker", address, "--nthreads", 2, "--no-nanny", *LOOPBACK)

    run, first = Run(TRIAL, GAMES), join()
    heard, undone = once_under_way(run, lambda: first.kill() or join())
    assert digests(run.fight(Cluster(address), heard)) == expected and not undone

    run.wanted = 1000
    with pytest.raises(LabError, match="scheduler"):
        run.fight(Cluster(address), lambda: run.done > GAMES and scheduler.kill())
    assert digests(run.results)[:GAMES] == expected


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(crews, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*ours.getsockname())
        with pytest.raises(LabError, match=f"no Dask scheduler answers at {address}"):
            simulate(TRIAL, 1, Cluster(address))


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(LabError, match=r"\.\[cluster\]"):
        Cluster("tcp://127.0.0.1:1")


@pytest.mark.skipif(os.name == "nt", reason="it has no SIGINT to send")
def test_an_interrupted_command_reports_and_keeps_its_games(start, tmp_path, home, expected):
    write(path := tmp_path / "x.yaml", TRIAL.scenario)
    words = ["simulate", path, "--games", 5000, "--jobs", 1, "--players", "recruit,recruit"]
    process = start("app", *words, "--seed", 8, "--json", stdout=-1, stderr=-1)
    wait_for(lambda: any(home.glob("lab/*")))
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    told = json.loads(out)
    assert process.returncode == 130 and "The same command goes on" in err
    assert not told["complete"] and told["battles"][0]["digest"] == expected[0][1]
    assert Run(TRIAL, 5000, home / "lab").done == told["games"]
