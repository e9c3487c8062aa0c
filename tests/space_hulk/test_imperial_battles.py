"""Whole battles between Marines, Chaos and a brood, with all of their wargear."""

import pytest

from tests.invariants import fight_checked
from tests.space_hulk.staging import LEFT, board, model

PLAN = """
aaaa...ccccc...eeee
aaaabbbcccccdddeeee
aaaa...ccccc...eeee
aaaa...ccccc...eeee
aaaaffffffffffgeeee
aaaaffffffffffgeeee
"""
FORCES = {
    "terminators": [
        ("chief-librarian", None),
        ("grey-knight", None),
        ("grey-knight-sergeant", None),
        ("cyclone-terminator", None),
        ("terminator", ["thunder-hammer", "storm-shield", "power-field-generator"]),
    ],
    "power armour": [
        ("tarantula-gunner", None),
        ("space-marine", ["boltgun", "crack-grenades"]),
        ("space-marine", ["needler-bolter", "proximity-grenades"]),
        ("space-marine", ["heavy-bolter", "hellfire-shell", "power-field-generator"]),
        ("space-marine", ["missile-launcher"]),
        ("marine-sergeant", ["boltgun", "plasma-grenades"]),
    ],
    "chaos": [
        ("chaos-chief-librarian", None),
        ("chaos-terminator", ["combi-bolter-flamer"]),
        ("chaos-terminator", ["reaper-autocannon"]),
        ("chaos-marine", ["heavy-plasma-gun"]),
        ("chaos-dreadnought", None),
    ],
    "brood": [
        ("patriarch", None),
        ("magus", None),
        ("hybrid", ["conversion-beamer"]),
        ("mutant-warrior", None),
        ("mutant-genestealer", None),
        ("deathspitter-genestealer", None),
    ],
}
PAIRS = [("terminators", "brood"), ("power armour", "chaos"), ("power armour", "brood")]
WEST = [(0, 1), (3, 0), (3, 2), (3, 3), (1, 4), (3, 5)]
EAST = [(18, 1), (15, 0), (15, 2), (15, 3), (17, 4), (15, 5)]


def opening(one, other, turns=6):
    def force(name, squares, **keys):
        troops = enumerate(zip(FORCES[name], squares, strict=False))
        return [
            model(f"{name[0]}{n}", id, *at, weapons=kit, **keys) for n, ((id, kit), at) in troops
        ]

    return board(
        PLAN,
        force(one, WEST),
        force(other, EAST, facing=LEFT),
        options={1: {"blips": {"each_turn": 1}}} if other == "brood" else {},
        keys={"turns": turns, "victory": {"last_standing": True}},
        doors=[[12, 1]],
        crates=[[9, 2]],
        entries=[[9, 0]],
    )


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("players", [("recruit", "random"), ("random", "recruit")])
def test_battles_with_every_kind_of_wargear_end_cleanly(pair, players):
    assert fight_checked(opening(*pair, turns=3), 1, players).state.over
