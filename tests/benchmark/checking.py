"""Checking a table, mapping its exposure, and generating one."""

from statistics import median

import scenarios
from scenarios.checks import check
from scenarios.checks.exposure import exposure
from scenarios.generator import Recipe, generate
from tests.benchmark.budget import Budget, cpu_seconds, median_seconds
from tests.benchmark.tenfold import tenfold

BUDGETS = {
    "check() with ten times the pieces and ground": Budget("times as long", at_most=15),
    "exposure map of chapel-hill": Budget(at_most=1000),
    "generate() of a standard table": Budget(at_most=1500),
}


def measure(tick_seconds):
    scenario = scenarios.load("chapel-hill")
    large = tenfold(scenario)
    figures = [
        median_seconds(lambda: check(large), 3) / median_seconds(lambda: check(scenario), 3),
        median_seconds(lambda: exposure(scenario, 0), 3) / tick_seconds,
        median(cpu_seconds(lambda n=n: generate(Recipe(seed=n))) for n in range(5)) / tick_seconds,
    ]
    return dict(zip(BUDGETS, figures, strict=True))
