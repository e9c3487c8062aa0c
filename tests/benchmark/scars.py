"""Changing the table in battle, when it is whole and when it is cratered all over."""

from statistics import median

import scenarios
from engine.events import PieceChanged
from engine.muster import muster
from tests.benchmark.budget import Budget, cpu_seconds

BUDGETS = {
    "one of the first ten craters on chapel-hill": Budget(at_most=30),
    "one of the craters from the 91st to the 100th": Budget(at_most=100),
}


def measure(tick_seconds):
    scenario = scenarios.load("chapel-hill")
    board, times = muster(scenario, scenario.build_table()), []
    for n in range(100):
        crater = {"kind": "shell-hole", "at": [4 + n * 17 % 64, 4 + n * 7 % 41], "radius": 2}
        board.state = PieceChanged(f"shell-hole/{n}", crater).apply(board.state)
        times.append(cpu_seconds(lambda: board.table))
    figures = [median(some) / tick_seconds for some in (times[:10], times[90:])]
    return dict(zip(BUDGETS, figures, strict=True))
