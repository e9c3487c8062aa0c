"""A whole battle of the Space Hulk starter, and of ten of it side by side on one deck."""

from itertools import product
from statistics import median

import scenarios
from engine.problems import validate
from engine.setup import Scenario
from tests.benchmark.battles import battle_seconds
from tests.benchmark.budget import Budget
from tests.benchmark.tenfold import times_as_long

BUDGETS = {
    "recruit battle of first-boarding": Budget(at_most=250),
    "first-boarding ten times over, on one deck": Budget("times as long", at_most=15),
}
ACROSS, DOWN = 5, 2


def tiled(scenario, across, down):
    """It has every square, model and blip once for each tile, and is played for six turns."""
    data = scenario.but(triggers=()).model_dump(mode="json", exclude_defaults=True, by_alias=True)
    (deck,), (marines, brood) = data["decks"], data["sides"]
    rows = deck["plan"].splitlines()
    width, height = len(rows[0]) + 1, len(rows) + 1
    tiles = list(
        enumerate(product(range(0, across * width, width), range(0, down * height, height)))
    )

    def copies(things):
        for (number, (x, y)), thing in product(tiles, things):
            if isinstance(thing, list):
                yield [thing[0] + x, thing[1] + y]
            else:
                at = [thing["at"][0] + x, thing["at"][1] + y]
                yield thing | {"id": f"{thing['id']}-{number}", "at": at}

    plan = "\n".join([*(f"{row}." * across for row in rows), "."] * down)
    decks = [{key: [*copies(deck[key])] for key in deck if key != "plan"} | {"plan": plan}]
    blips = {key: int(count) * len(tiles) for key, count in brood["options"]["blips"].items()}
    sides = [
        marines | {"units": [*copies(marines["units"])]},
        brood | {"options": brood["options"] | {"blips": blips}},
    ]
    return validate(Scenario, data | {"decks": decks, "sides": sides, "turns": 6})


def measure(tick_seconds):
    scenario = scenarios.load("first-boarding")
    battle_seconds(scenario, seed=99)
    seconds = median(battle_seconds(scenario, seed) for seed in range(15))
    one, ten = tiled(scenario, 1, 1), tiled(scenario, ACROSS, DOWN)
    battle_seconds(ten, seed=99)
    figures = seconds / tick_seconds, times_as_long(battle_seconds, one, ten, rounds=4)
    return dict(zip(BUDGETS, figures, strict=True))
