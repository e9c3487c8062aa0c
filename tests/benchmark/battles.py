"""Building the table, and a whole battle on it."""

import subprocess
import sys
from statistics import median

import scenarios
from engine.ai import play_out
from engine.battle import Battle
from engine.muster import muster
from tests.benchmark.budget import Budget, cpu_seconds, median_seconds

BUDGETS = {
    "build_table() of chapel-hill": Budget(at_most=500),
    "recruit battle of chapel-hill": Budget(at_most=1000),
    "memory of that battle's process": Budget("MB", at_most=400),
}


def battle_seconds(scenario, seed):
    """Each battle gets a new table, so that none inherits another's routes."""
    table = scenario.build_table()
    return cpu_seconds(lambda: play_out(Battle(muster(scenario, table), seed), ["recruit"] * 2))


def peak_megabytes():
    """A child's peak starts at its parent's, so the parent is a small process in between."""
    watcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    battle = [sys.executable, "-m", "app", "battle", "chapel-hill"]
    return int(subprocess.check_output([sys.executable, "-c", watcher, *battle]).split()[-1]) / 1024


def measure(tick_seconds):
    scenario = scenarios.load("chapel-hill")
    battle_seconds(scenario, seed=99)
    figures = [
        median_seconds(scenario.build_table, 5) / tick_seconds,
        median(battle_seconds(scenario, seed) for seed in range(10)) / tick_seconds,
        peak_megabytes(),
    ]
    return dict(zip(BUDGETS, figures, strict=True))
