"""What the AI makes of weapons whose worth is not in their immediate casualties."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.rules.battle_manual.armoury.effects import toll
from engine.rules.battle_manual.codex import Board, Dud
from engine.rules.battle_manual.firing.scatter import stray_chances
from engine.rules.battle_manual.firing.shots import FRIENDS_MATTER, AreaShot
from engine.rules.classic.codex import kit_of
from engine.rules.common.harm import Harm
from engine.rules.common.markers import Under
from models.geometry import Floats, lengths

BACKFIRE = 0.02  # roughly the share of misses that burst on or by the firer


def signed(board: Board, firer: str, victim: str, points: float) -> float:
    friend = board.state.side_of(victim) == board.state.side_of(firer)
    return points * (-FRIENDS_MATTER if friend else 1)


@cache
def _strays(duds: tuple[Dud, ...]) -> tuple[Floats, Floats, Floats]:
    """The direction, inches and chance of each plain scatter."""
    plain = [(s.facing, s.inches, p) for s, p in stray_chances(duds).items() if not s.dud]
    facings, inches, chances = np.array(plain).T
    angles = np.radians(facings)
    return np.c_[np.sin(angles), np.cos(angles)], inches, chances


def exposure(board: Board, area: AreaShot, radius: float) -> dict[str, float]:
    """Roughly the chance that it catches each model, scatter and all, if there were no walls."""
    crowd, hit = board.crowd, area.hit.chance
    offsets = crowd.bodies.at - area.template.at
    nearby = np.flatnonzero(lengths(offsets) < area.most_scatter + radius + 1)
    ways, inches, chances = _strays(board.catalogue.charts.duds)
    places = np.vstack([(0, 0), ways * np.minimum(inches, area.most_scatter)[:, None]])
    apart = lengths(offsets[nearby, None, :2] - places)
    covered = np.clip((radius - apart) / (2 * crowd.bodies.radius[nearby, None]) + 0.5, 0, 1)
    found = covered @ np.r_[hit, (1 - hit) * chances] * area.made
    caught = {crowd.ids[index]: float(chance) for index, chance in zip(nearby, found, strict=True)}
    caught[area.firer.id] = caught.get(area.firer.id, 0) + (1 - hit) * BACKFIRE
    return {id: chance for id, chance in caught.items() if chance > 0.001}


def area_worth(board: Board, area: AreaShot, cost: Callable[[str], float], radius: float) -> float:
    """`cost` is in points to a victim who is caught. A squad's throws overlap, and share it."""
    mates = board.members(board.state.models[area.firer.id].unit)
    throws = (
        max(sum(area.gun.id in kit_of(board, m).weapons for m in mates), 1) if area.aimed_at else 1
    )
    return sum(
        signed(board, area.firer.id, victim, cost(victim)) * (1 - (1 - chance) ** throws) / throws
        for victim, chance in exposure(board, area, radius).items()
    )


def whole_worth(board: Board, area: AreaShot) -> float:
    """Over every way that it can come down."""
    caught = dict[str, float]()
    for chance, models in zip(*area.landings(), strict=True):
        for id, covered in models.items():
            caught[id] = caught.get(id, 0) + chance * covered
    return sum(
        chance * signed(board, area.firer.id, id, toll(board, area.harm_to(board, id), id))
        for id, chance in caught.items()
    )


@dataclass(frozen=True, eq=False)
class Aftermath:
    """What follows a hit, for the odds. They take it as a chance of its own, so are not exact."""

    chance: float
    caught: Under
    harm_to: Callable[[Board, str], Harm]
    scatters, barrels = True, 1

    def landings(self) -> tuple[list[float], list[Under]]:
        return [1 - self.chance, self.chance], [{}, self.caught]
