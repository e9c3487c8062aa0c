"""A few seconds each of the monkey and the soak, which are run at length by hand."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.reliability import soak

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they use Linux's CPU clocks")


def test_the_monkey_finds_nothing():
    command = [sys.executable, "-m", "tests.reliability.monkey", "edit", "play", "watch"]
    done = subprocess.run(
        [
            *command,
            "--gestures",
            "35",
            "--scenario",
            Path(__file__).parent / "stored/scenario.yaml",
        ],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "0 failures" in done.stdout, done.stdout + done.stderr


def test_the_soak_passes_a_sound_battle_and_tells_how_to_reproduce_a_failure(monkeypatch, capsys):
    monkeypatch.setattr(soak, "SHARE_RESUMED", 1)
    monkeypatch.setattr(soak, "SHARE_REPLAYED", 1)
    monkeypatch.setattr(soak, "WEIGHTS", {"recruit": 1})
    failed, passed = soak.soak([15])
    assert not failed and passed["resumed"] == passed["replayed"] == 1
    monkeypatch.setattr(soak, "MOST_DECISIONS", 3)
    assert soak.soak([16])[0] == [16]
    assert "Reproduce: python -m tests.reliability.soak 16" in capsys.readouterr().out
