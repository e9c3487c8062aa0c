"""Checking a table, mapping its exposure, and generating one."""

import resource
import subprocess
import sys
from statistics import median

import scenarios
from scenarios.checks import check
from scenarios.checks.exposure import exposure
from scenarios.generator import Recipe, generate
from tests.benchmark.budget import Budget, cpu_seconds, median_seconds
from tests.benchmark.tenfold import tenfold

BUDGETS = {
    "check chapel-hill, from process start": Budget(at_most=1500),
    "check() with ten times the pieces and ground": Budget("times as long", at_most=15),
    "exposure map of chapel-hill": Budget(at_most=1000),
    "generate() of a standard table": Budget(at_most=1500),
}


def command_seconds(*arguments):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run([sys.executable, "-m", "app", *arguments], check=True, capture_output=True)
    return spent() - before


def measure(tick_seconds):
    scenario = scenarios.load("chapel-hill")
    large = tenfold(scenario)
    figures = [
        median(command_seconds("check", "chapel-hill") for _ in range(3)) / tick_seconds,
        median_seconds(lambda: check(large), 3) / median_seconds(lambda: check(scenario), 3),
        median_seconds(lambda: exposure(scenario, 0), 3) / tick_seconds,
        median(cpu_seconds(lambda n=n: generate(Recipe(seed=n))) for n in range(5)) / tick_seconds,
    ]
    return dict(zip(BUDGETS, figures, strict=True))
