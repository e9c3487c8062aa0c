"""How the balance lab scales. It goes by the clock, so the machine must be quiet."""

import json
import subprocess
import sys
import time

from tests.benchmark.budget import Budget

RUNS = {"recruit": 100, "veteran": 40}
BUDGETS = {}
for player, games in RUNS.items():
    BUDGETS |= {
        f"simulate {games} {player} games of chapel-hill on one core": Budget(),
        f"{player}: share of that spent in the battles": Budget("of 1"),
        f"{player}: speed on two cores": Budget("× one", at_least=1.8),
    }


def timed(player, jobs):
    """The whole command, start-up included."""
    line = f"app simulate chapel-hill --games {RUNS[player]} --seed 1 --players {player} --json"
    began = time.perf_counter()
    told = subprocess.check_output([sys.executable, "-m", *line.split(), "--jobs", str(jobs)])
    return time.perf_counter() - began, json.loads(told)


def measure(tick_seconds):
    figures = []
    for player in RUNS:
        (one, alone), (two, shared) = timed(player, 1), timed(player, 2)
        assert alone["battles"] == shared["battles"]
        figures += [one / tick_seconds, alone["cpu_seconds"] / one, one / two]
    return dict(zip(BUDGETS, figures, strict=True))
