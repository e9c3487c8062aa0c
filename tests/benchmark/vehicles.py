"""A battle of vehicles, and aiming a squadron as the pointer moves."""

from statistics import median

import scenarios
from engine.muster import muster
from engine.rules.classic.vehicles.condition import Band
from engine.rules.classic.vehicles.convoy import Convoy
from tests.benchmark.battles import battle_seconds
from tests.benchmark.budget import Budget, cpu_seconds

BUDGETS = {
    "recruit battle of armoured-clash": Budget(at_most=2500),
    "aiming four jetbikes at combat speed": Budget(at_most=30),
}


def measure(tick_seconds):
    scenario = scenarios.load("armoured-clash")
    board = muster(scenario, scenario.build_table())
    convoy = Convoy.of(board, board.members("jetbikes"), Band.COMBAT)
    aims = [cpu_seconds(lambda x=x: convoy.plan((x, 26, 0))) for x in range(40, 70, 2)]
    battles = [battle_seconds(scenario, seed) for seed in range(3)]
    figures = [median(battles) / tick_seconds, median(aims) / tick_seconds]
    return dict(zip(BUDGETS, figures, strict=True))
