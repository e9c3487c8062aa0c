"""The veteran on both sides: whole battles, and its slowest decision."""

import gc
import time
from statistics import median

import scenarios
from engine.ai import advise
from engine.ai.veteran import proving
from engine.battle import Battle
from engine.muster import muster
from tests.benchmark.battles import RULE_SETS
from tests.benchmark.budget import Budget
from tests.benchmark.tenfold import tenfold

BUDGETS = {}
for rules in RULE_SETS:
    BUDGETS |= {
        f"{rules}: veteran battle of chapel-hill": Budget(at_most=3000),
        f"{rules}: its slowest decision, with no weapon known yet": Budget(at_most=200),
    }
BUDGETS |= {
    "second-edition: veteran battle ten times over": Budget("times as long", at_most=15),
    "space-hulk: veteran battle of first-boarding": Budget(at_most=1000),
    "space-hulk: its slowest decision in expunge-4-hold-tight": Budget(at_most=200),
}


def fought(scenario, seed):
    """The CPU seconds of the battle, and of its slowest decision."""
    table, slowest = scenario.build_table(), 0
    gc.collect()  # of earlier battles, which would be charged to some decision in this one
    began = time.process_time()
    battle = Battle(muster(scenario, table), seed)
    while battle.prompt:
        asked = time.process_time()
        advice = advise(battle, "veteran")
        slowest = max(slowest, time.process_time() - asked)
        battle.answer(advice.order)
    return time.process_time() - began, slowest


def measure(tick_seconds):
    seconds = []
    for rules in RULE_SETS:
        scenario = scenarios.load("chapel-hill", rules)
        fought(scenario, seed=99)
        proving._standard.cache_clear()
        battles, decisions = zip(*(fought(scenario, seed) for seed in range(3)), strict=True)
        seconds += [median(battles), max(decisions)]
    large = fought(tenfold(scenarios.load("chapel-hill"), armies=True), seed=0)[0]
    starter = scenarios.load("first-boarding")
    figures = [
        *(each / tick_seconds for each in seconds),
        large / seconds[0],
        median(fought(starter, seed)[0] for seed in range(5)) / tick_seconds,
        fought(scenarios.load("expunge-4-hold-tight"), seed=0)[1] / tick_seconds,
    ]
    return dict(zip(BUDGETS, figures, strict=True))
