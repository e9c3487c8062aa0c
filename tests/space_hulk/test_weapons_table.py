"""The weapons against the Genestealer expansion's table, with Extended's changes to it."""

import pytest

from engine.rules import rule_set
from engine.rules.space_hulk.codex import AUTOMATIC

WEAPONS = rule_set("space-hulk").catalogue().weapons
COLUMNS = ("blip", "stealer", "hybrid", "marine", "door", "bulkhead")
# Range, area, dice, the score for each column, cost, and overwatch, sustained fire, move and fire.
ROWS = {
    "storm-bolter": (None, "target", 2, "- 6 4 6 6 -", 1, "watch sustain move"),
    "nemesis-weapon": (None, "target", 2, "- 6 4 6 6 -", 1, "watch sustain move"),
    "nemesis-sword": (None, "target", 2, "- 6 4 6 6 -", 1, "watch sustain move"),
    "heavy-flamer": (12, "section", 1, "2 2 1 2 - -", 2, ""),
    "assault-cannon": (None, "target", 3, "- 5 3 5 5 6", 1, "watch sustain move"),
    "assault-cannon-full-auto": (None, "arc", 3, "- 3 1 3 3 -", 2, ""),
    "assault-cannon-malfunction": (None, "own-section", 1, "A A A A A 5", 1, ""),
    "flamer-self-destruct": (None, "own-section", 1, "A A A A A -", 1, ""),
    "thunder-hammer-self-destruct": (None, "own-section", 1, "A A A A A -", 1, ""),
    "grenade-launcher": (8, "section", 1, "4 4 2 6 5 -", 1, "move"),
    "terminator-autocannon": (None, "target", 1, "- 3 1 4 2 -", 1, "sustain move"),
    "autocannon": (None, "target", 1, "- 3 1 5 3 -", 1, "sustain"),
    "conversion-beamer": (None, "target", 1, "- 4 5 2 1 1", 2, ""),
    "missile-launcher": (None, "target", 1, "- 2 1 3 1 5", 2, ""),
    "plasma-missile": (None, "section", 1, "4 4 2 6 6 -", 2, ""),
    "boltgun": (None, "target", 1, "- 6 4 6 - -", 1, "watch sustain move"),
    "bolt-pistol": (12, "target", 1, "- 6 4 6 - -", 1, "watch sustain move"),
    "heavy-bolter": (None, "target", 2, "- 6 4 6 6 -", 1, "watch sustain"),
    "lasgun": (None, "target", 1, "- 6 4 6 - -", 1, "watch move"),
    "laspistol": (12, "target", 1, "- 6 4 6 - -", 1, "watch move"),
    "lascannon": (None, "target", 1, "- 2 1 2 1 2", 2, ""),
    "plasma-gun": (None, "target", 1, "- 4 2 3 5 -", 1, "move"),
    "plasma-pistol": (12, "target", 1, "- 5 2 4 5 -", 1, "watch move"),
    "heavy-plasma-gun": (None, "target", 1, "- 4 2 4 4 6", 1, ""),
    "heavy-plasma-maximal": (None, "section", 1, "2 2 1 2 2 4", 3, ""),
    "nemesis-strike": (1, "target", 1, "- 3 1 3 - -", 0, ""),
}


def scores(gun):
    written = {None: "-", AUTOMATIC: "A"}
    return " ".join(written.get(need, str(need)) for need in map(gun.kills.get, COLUMNS))


@pytest.mark.parametrize("id", ROWS)
def test_each_weapon_has_its_row(id):
    gun = WEAPONS[id]
    ways = {"watch": gun.overwatch, "sustain": gun.sustained, "move": gun.move_and_fire}
    allowed = " ".join(way for way, may in ways.items() if may)
    assert (gun.range, gun.area, gun.dice, scores(gun), gun.cost, allowed) == ROWS[id]


@pytest.mark.parametrize(
    ("id", "row"),
    [
        ("twin-heavy-bolters", "heavy-bolter"),
        ("mounted-assault-cannon", "assault-cannon"),
        ("mounted-full-auto", "assault-cannon-full-auto"),
        ("mounted-heavy-flamer", "heavy-flamer"),
        ("mounted-missile-launcher", "missile-launcher"),
        ("mounted-plasma-missile", "plasma-missile"),
        ("mounted-heavy-plasma", "heavy-plasma-gun"),
        ("mounted-maximal", "heavy-plasma-maximal"),
        ("mounted-lascannon", "lascannon"),
        ("jester-missile-launcher", "missile-launcher"),
        ("jester-plasma-missile", "plasma-missile"),
        ("combi-bolter-flamer", "boltgun"),
        ("needler-bolter", "boltgun"),
        ("kombi-weapon", "boltgun"),
    ],
)
def test_a_gun_keeps_its_row_on_another_mount(id, row):
    gun = WEAPONS[id]
    assert (gun.range, gun.area, gun.dice // gun.linked, scores(gun), gun.cost) == ROWS[row][:5]
