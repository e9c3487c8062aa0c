"""Buildings: who is in them, the Building Damage chart, which is a stand-in, and their collapse."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import Self

from engine.actions import Action, mark, roll
from engine.dice import Dice
from engine.events import Noted
from engine.mission.wrecking import bring_down
from engine.odds import Chances
from engine.rules.waffle.attacks.hits import hit_unit
from engine.rules.waffle.codex import Board
from engine.rules.waffle.machines.armour import Hit, Penetration
from engine.rules.waffle.machines.chances import chances_of
from engine.rules.waffle.machines.damage import piercing_bonus
from engine.rules.waffle.machines.schema import Facing
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.scenery import debris
from engine.rules.waffle.scenery.debris import Prop, named
from engine.rules.waffle.scenery.schema import BuildingDamage, Walls
from engine.rules.waffle.terms import Blow
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import until_it_has_acted
from models.terrain.architecture.roofed import Roofed
from models.terrain.bunker import Bunker


def buildings(board: Board) -> list[str]:
    pieces = board.table.pieces.items()
    return board.remember(
        ("buildings", board.table),
        lambda: [id for id, p in pieces if isinstance(p, Roofed | Bunker)],
    )


def garrison(board: Board, piece: str) -> list[str]:
    """The models that are in it, or on its roof."""
    if not (inside := debris.near(board, piece, 0)):
        return []

    def find() -> list[str]:
        bodies = board.crowd.of(inside)
        return list(compress(inside, debris.gaps_to(board, piece, bodies) + bodies.radius < 0.01))

    return board.crowd.while_still(("garrison", piece), find)


def _units_in(board: Board, piece: str) -> list[str]:
    return list({board.state.models[model].unit: None for model in garrison(board, piece)})


def sides_holding(board: Board, piece: str) -> set[int]:
    """Those with models in it, or else the one that has claimed it."""
    claimed = int(board.state.mark(Prop.CLAIMED, piece))
    return set(map(board.side, _units_in(board, piece))) or ({claimed - 1} if claimed else set())


def _rain_masonry(board: Board, piece: str, walls: Walls, hits: Dice) -> Action[None]:
    for unit in _units_in(board, piece):
        yield from hit_unit(board, unit, hits, debris.blow_of(walls.masonry), "collapse")


@dataclass(frozen=True)
class Battering:
    """The `Harm` of one hit on a building, whose wounds are hull points."""

    walls: Walls
    penetration: Penetration
    bonus: int

    @classmethod
    def of(cls, walls: Walls, blow: Blow) -> Self:
        bonus = piercing_bonus(blow.ap) + (Trait.SUNDER in blow.traits)
        return cls(walls, Penetration.of(blow, Facing.FRONT, walls.armour), bonus)

    def __str__(self) -> str:
        return str(self.penetration)

    def wounds(self, most: int) -> Chances:
        return _losses(self, most)

    def effect(self) -> Action[tuple[int, BuildingDamage | None]]:
        """The hull points that it costs, and any result from the chart."""
        hit, chart = (yield from self.penetration.roll()), self.walls.damage
        if hit is not Hit.PENETRATING:
            return (yield from hit.hull_points()), None
        (face,) = yield from roll("Building Damage" + f" at +{self.bonus}" * bool(self.bonus))
        result = chart[min(face + self.bonus, len(chart)) - 1]
        return self.walls.wounds if result.collapses else 1, result

    def wounds_lost(self, board: Board, piece: str, left: int) -> Action[int]:
        lost, result = yield from self.effect()
        if result and lost < left:
            yield Noted(f"{named(piece).capitalize()}: {result.name}.")
            for unit in _units_in(board, piece):
                yield from until_it_has_acted(board, Mark.SNAP_SHOTS, unit)
            if result.hits:
                yield from _rain_masonry(board, piece, self.walls, result.hits)
        return min(lost, left)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[int]:
        return self.wounds_lost(board, victim, debris.wounds_left(board, victim))


@lru_cache(maxsize=1024)
def _losses(battering: Battering, most: int) -> Chances:
    chances = [0.0] * (most + 1)
    for (lost, _), chance in chances_of(battering.effect).items():
        chances[min(lost, most)] += chance
    return tuple(chances)


def collapse(board: Board, piece: str, walls: Walls) -> Action[None]:
    """It is left a ruin, and whoever was upstairs falls."""
    yield from mark(Prop.DOOMED, [piece], 0)
    yield from mark(Prop.CLAIMED, [piece], 0)
    yield Noted(f"{named(piece).capitalize()} suffers a Total Collapse.")
    yield from _rain_masonry(board, piece, walls, walls.collapse)
    yield from bring_down(board, piece)
