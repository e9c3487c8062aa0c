"""A whole battle of the Space Hulk starter."""

from statistics import median

import scenarios
from tests.benchmark.battles import battle_seconds
from tests.benchmark.budget import Budget

BUDGETS = {"recruit battle of first-boarding": Budget(at_most=250)}


def measure(tick_seconds):
    scenario = scenarios.load("first-boarding")
    battle_seconds(scenario, seed=99)
    seconds = median(battle_seconds(scenario, seed) for seed in range(15))
    return dict.fromkeys(BUDGETS, seconds / tick_seconds)
