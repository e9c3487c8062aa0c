"""Building the table, and whole battles: shipped, generated and ten times the size."""

import subprocess
import sys
from itertools import count, islice
from statistics import median

import scenarios
from engine.ai import decide, play_out
from engine.battle import Battle
from engine.muster import muster
from scenarios.generator import Recipe, generate
from tests.benchmark.budget import Budget, cpu_seconds, median_seconds
from tests.benchmark.tenfold import tenfold, times_as_long

RULE_SETS = ("second-edition", "battle-manual", "waffle")
BUDGETS = {
    "build_table() of chapel-hill": Budget(at_most=500),
    "memory of a chapel-hill battle's process": Budget("MB", at_most=400),
}
for rules in RULE_SETS:
    BUDGETS |= {
        f"{rules}: recruit battle of chapel-hill": Budget(at_most=250),
        f"{rules}: the same ten times over": Budget("times as long", at_most=15),
        f"{rules}: generated battle of about 60 models": Budget(at_most=250),
        f"{rules}: the referee's part of that": Budget(),
    }


def battle_seconds(scenario, seed):
    """Each battle gets a new table, so that none inherits another's routes."""
    table = scenario.build_table()
    return cpu_seconds(lambda: play_out(Battle(muster(scenario, table), seed), ["recruit"] * 2))


def referee_seconds(scenario, seed):
    """The same battle with its orders known beforehand, so that no AI thinks."""
    rehearsal, orders = Battle(muster(scenario), seed), []
    while rehearsal.prompt:
        orders.append(decide(rehearsal, "recruit"))
        rehearsal.answer(orders[-1])
    table = scenario.build_table()

    def referee():
        battle = Battle(muster(scenario, table), seed)
        for order in orders:
            battle.answer(order)

    return cpu_seconds(referee)


def generated(rules):
    """The first five, by seed, that have 50 to 70 models."""
    made = (generate(Recipe(seed=seed, rules=rules, points=750)) for seed in count(100))
    return islice((s for s in made if 50 <= sum(unit.size for _, unit in s.units()) <= 70), 5)


def peak_megabytes():
    """A child's peak starts at its parent's, so the parent is a small process in between."""
    watcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    battle = [sys.executable, "-m", "app", "battle", "chapel-hill"]
    return int(subprocess.check_output([sys.executable, "-c", watcher, *battle]).split()[-1]) / 1024


def measure(tick_seconds):
    build_table = scenarios.load("chapel-hill").build_table
    figures = [median_seconds(build_table, 5) / tick_seconds, peak_megabytes()]
    for rules in RULE_SETS:
        scenario = scenarios.load("chapel-hill", rules)
        battle_seconds(scenario, seed=99)
        usual = median(battle_seconds(scenario, seed) for seed in range(10))
        large, tables = tenfold(scenario, armies=True), list(generated(rules))
        figures += [
            usual / tick_seconds,
            times_as_long(battle_seconds, scenario, large, rounds=4),
            median(battle_seconds(each, seed=0) for each in tables) / tick_seconds,
            median(referee_seconds(each, seed=0) for each in tables) / tick_seconds,
        ]
    return dict(zip(BUDGETS, figures, strict=True))
