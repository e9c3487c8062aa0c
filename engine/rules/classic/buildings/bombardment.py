"""The plan of a unit's shots at a building, whatever its guns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, Protocol, TypeVar

import numpy as np

from engine.actions import Action
from engine.events import Noted
from engine.mission.demolition import wanted_down
from engine.odds import Chances, Odds, percent
from engine.rules.classic.buildings.sites import Site, damage_so_far
from engine.rules.classic.buildings.wrecking import Toll, fates
from engine.rules.classic.codex import Board
from engine.rules.classic.vehicles.armour import Penetration
from engine.table.bodies import Bodies, Body
from engine.table.sight import eyes
from models.geometry import Point, as_points, lengths
from models.terrain.piece import STOREY

IMPACT = Body(0.25, 0.4)  # what must be seen of the point that is aimed at
STAND_OUT = 0.3  # inches in front of the wall, where it is looked for
FLASH = 0.7  # the radius of the burst that shows a hit
MISSION_PRIZE = 200  # what the AI reckons a collapse at, in points, when its mission wants one
CORNERS_TRIED, GOALS = 12, 3


@lru_cache(maxsize=1024)
def chance_through(penetration: Penetration, armour: int) -> float:
    return penetration.chance(armour)


class Salvo(Protocol):
    """One gun's shots at a building."""

    @property
    def through(self) -> float:
        """The chance that a hit penetrates."""

    def hits(self) -> Chances: ...

    def describe(self) -> str: ...


AnySalvo = TypeVar("AnySalvo", bound=Salvo)


@dataclass(frozen=True, eq=False)
class Bombardment(Generic[AnySalvo]):
    board: Board  # as it was planned
    unit: str
    site: Site
    at: Point
    salvoes: Sequence[AnySalvo]

    @cached_property
    def toll(self) -> Toll:
        volleys = [(salvo.hits(), salvo.through) for salvo in self.salvoes]
        return Toll(self.board, self.site, fates(self.board, self.site, volleys))

    def odds(self) -> Odds:
        return self.toll.odds(self.board.side(self.unit))

    def worth(self) -> float:
        """The enemy's points that it should kill, less twice its own, and any prize."""
        state, side = self.board.state, self.board.side(self.unit)
        worth = MISSION_PRIZE * self.toll.collapse * wanted_down(self.board, side, self.site.id)
        for model, death in self.toll.mean_deaths().items():
            unit = state.units[state.models[model].unit]
            worth += death * unit.points / len(unit.models) * (-2 if unit.side == side else 1)
        return worth

    def details(self) -> list[str]:
        lines = Counter(f"{s.describe()}, and {percent(s.through)} penetrate" for s in self.salvoes)
        breach, collapse = percent(self.toll.breach), percent(self.toll.collapse)
        chances = f"{breach} to breach it, and {collapse} to bring it down."
        return [f"Armour {self.site.armour}: {chances}", *(f"{n} × {s}" for s, n in lines.items())]


def gets_through(unit: str, weapon: str, penetration: Penetration, site: Site) -> Action[bool]:
    assert site.armour
    if penetration.certain:
        yield Noted(f"{weapon}: it penetrates automatically.", unit)
        return True
    score = yield from penetration.roll(site.armour)
    outcome = "penetrates" if score >= site.armour else "does not penetrate"
    yield Noted(f"{weapon}: {score} against armour {site.armour} {outcome}.", unit)
    return score >= site.armour


def aim_points(board: Board, ids: tuple[str, ...], site: Site) -> tuple[Point, ...]:
    """Points on the piece that a gun can be laid on: if it can, in the middle of a wall."""
    table = board.table

    def find() -> tuple[Point, ...]:
        corners = table.shapes[site.id].solid.vertices
        corners = corners[corners[:, 2] > site.origin[2] + 0.5]
        middles = site.origin + np.outer(np.arange(site.floors) * STOREY + 0.55, (0, 0, 1))
        marks = np.concatenate([middles, corners[:: len(corners) // CORNERS_TRIED + 1]])
        starts = np.tile(eyes(board.crowd.of(ids)), (len(marks), 1))
        spans = np.repeat(marks, len(ids), axis=0) - starts
        hits = table.everything.first_hits(starts, spans)
        met = hits.mesh == table.names.index(site.id)
        return as_points((starts[met] + spans[met] * hits.distance[met, None])[:GOALS])

    places = tuple(board.state.models[id].at for id in ids)
    return board.remember(("goals", damage_so_far(board), site.id, ids, places), find)


def spot_before(firers: Bodies, at: Point) -> Bodies:
    """What they must see in order to shoot at a point on a wall."""
    toward = firers.at.mean(axis=0) - np.array([at])
    return Bodies.alike(at + toward / max(lengths(toward)[0], 1e-6) * STAND_OUT, IMPACT)
