"""Whole battles in which everyone has something strange, with the invariants checked."""

from itertools import cycle
from random import Random

import pytest

from engine.events import CloudChanged, PieceChanged
from engine.rules import rule_set
from tests.invariants import fight_checked
from tests.skirmish import board, unit

TROOPS = ("guardsman", "ork-boy", "space-marine", "terminator", "termagant", "harlequin")
MACHINES = ("rhino", "war-buggy", "marine-dreadnought", "warbike", "predator")
GUNS = (
    *("missile-launcher-full", "heavy-webber", "web-pistol", "graviton-gun", "needle-pistol"),
    *("deathspitter", "conversion-beamer", "cyclone", "heavy-bolter-hellfire", "shrieker-cannon"),
    *("auxiliary-grenade-launcher", "pack-grenade-launcher-hallucinogen"),
)
TERRAIN = [
    {"kind": "wood", "at": [8, 17], "size": [6, 4]},
    {"kind": "building", "at": [26, 17], "size": [6, 5], "floors": 1},
    {"kind": "hedge", "at": [15, 17], "length": 3},
    {"kind": "block", "at": [19, 22], "size": [3, 3, 3]},
]


def mayhem(seed, squads=2, turns=3):
    luck, weapons = Random(seed), rule_set("battle-manual").catalogue().weapons
    grenades = [id for id, weapon in weapons.items() if weapon.kind == "grenade"]
    grenades, guns = (cycle(luck.sample(ids, len(ids))) for ids in (grenades, GUNS))

    def army(name, front, back):
        def man(x):
            return {"at": (x, front), "weapons": [next(guns), next(grenades), next(grenades)]}

        units = [
            unit(f"{name}{n}", luck.choice(TROOPS), *(man(4 + 4.5 * n + 1.4 * m) for m in range(3)))
            for n in range(squads)
        ]
        crew = ({"at": (x, back), "profile": "squat"} for x in (10, 14))
        gun = unit(
            f"{name}-gun", luck.choice(["mole-mortar", "d-cannon-platform"]), (12, back), *crew
        )
        return [
            *units,
            gun,
            unit(f"{name}-machine", luck.choice(MACHINES), (27, front + (back - front) / 2)),
        ]

    red = [*army("red", 21, 31), unit("lookout", "ratling", (19, 22, 3))]
    table = {"size": (34, 34), "ground": {"rolling": 0.8 * (seed % 2), "seed": seed}}
    options = {"pre_measuring": seed % 3 > 0}
    keys = {"rules": "battle-manual", "table": table, "turns": turns, "options": options}
    return board(army("blue", 13, 3), red, TERRAIN, **keys)


@pytest.mark.parametrize(
    ("seed", "players"), [(9, ["random", "random"]), (2, ["recruit", "random"])]
)
def test_battles_with_the_whole_armoury_end_cleanly(seed, players):
    battle = fight_checked(mayhem(seed), seed, players)
    assert battle.state.over
    assert any(isinstance(event, CloudChanged | PieceChanged) for event in battle.events)
