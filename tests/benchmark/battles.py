"""Building the table, and a whole battle on it."""

import resource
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
    subprocess.run(
        [sys.executable, "-m", "app", "battle", "chapel-hill", "--json"],
        check=True,
        capture_output=True,
    )
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def measure(tick_seconds):
    scenario = scenarios.load("chapel-hill")
    battle_seconds(scenario, seed=99)
    figures = [
        median_seconds(scenario.build_table, 5) / tick_seconds,
        median(battle_seconds(scenario, seed) for seed in range(10)) / tick_seconds,
        peak_megabytes(),
    ]
    return dict(zip(BUDGETS, figures, strict=True))
