"""Where a blast that missed comes down: the scatter die and the dud table, rolled and added up."""

from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

from engine.actions import Action, roll
from engine.rules.battle_manual.codex import Dud
from engine.rules.common.markers import CLOCK, SCATTER_DIE_HITS, random_facing, scatter_die_hits

D6 = range(1, 7)
_FACINGS = [hour * 360 / CLOCK for hour in range(CLOCK)]
# So rare a result is sampled: inches forward, degrees from the line of fire, and inches that way.
_WILD_SAMPLES = [(1, 90, 3), (2, 330, 6), (3, 30, 1), (4, 270, 4), (5, 60, 5), (6, 300, 2)]


class Stray(NamedTuple):
    """So far one way from the target. Or for a dud, `forward` from the firer and then so far
    at an angle to his line of fire.
    """

    facing: float = 0
    inches: int = 0
    dud: Dud | None = None
    forward: int = 0


def roll_stray(duds: tuple[Dud, ...]) -> Action[Stray]:
    """An arrow goes D6 inches and a Hit 2D6, but a double on those is a dud."""
    faces = yield from roll("inches of scatter", 1 + (yield from scatter_die_hits()))
    if len(set(faces)) == len(faces):
        return Stray((yield from random_facing("scatter")), sum(faces))
    (face,) = yield from roll("dud table")
    if (dud := duds[face - 1]) not in ("premature", "wild"):
        return Stray(dud=dud)
    (forward,) = yield from roll("inches forward")
    if dud == "premature":
        return Stray(dud=dud, forward=forward)
    while 90 < (facing := (yield from random_facing("scatter, 12 being straight on"))) < 270:
        pass
    return Stray(facing, (yield from roll("inches of scatter"))[0], dud, forward)


@cache
def stray_chances(duds: tuple[Dud, ...]) -> dict[Stray, float]:
    chances, hit = defaultdict[Stray, float](float), SCATTER_DIE_HITS / 6
    for facing, first, second in product(_FACINGS, D6, D6):
        chances[Stray(facing, first)] += (1 - hit) / 36 / CLOCK
        if first != second:
            chances[Stray(facing, first + second)] += hit / 36 / CLOCK
    for dud, (forward, facing, inches) in product(duds, _WILD_SAMPLES):
        strays = {
            "premature": Stray(0, 0, dud, forward),
            "wild": Stray(facing, inches, dud, forward),
        }
        chances[strays.get(dud, Stray(dud=dud))] += hit / 6 / 36
    return chances
