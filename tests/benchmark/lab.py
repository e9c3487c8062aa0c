"""How the balance lab scales. It goes by the clock, so the machine must be quiet."""

import json
import subprocess
import sys
import time

from tests.benchmark.budget import Budget

GAMES = 100
BUDGETS = {
    f"simulate {GAMES} recruit games of chapel-hill on one core": Budget(),
    "share of that spent in the battles": Budget("of 1"),
    "speed on two cores": Budget("× one", at_least=1.8),
}


def timed(jobs):
    """The whole command, start-up included."""
    line = f"app simulate chapel-hill --games {GAMES} --seed 1 --players recruit,recruit --json"
    began = time.perf_counter()
    told = subprocess.check_output([sys.executable, "-m", *line.split(), "--jobs", str(jobs)])
    return time.perf_counter() - began, json.loads(told)


def measure(tick_seconds):
    (one, alone), (two, shared) = timed(1), timed(2)
    assert alone["battles"] == shared["battles"]
    figures = [one / tick_seconds, alone["cpu_seconds"] / one, one / two]
    return dict(zip(BUDGETS, figures, strict=True))
