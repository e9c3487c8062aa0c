"""A thudd gun's indirect fire: it is laid on a point in one turn, and fires there in the next."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Marked, Noted
from engine.orders import Declare, IllegalOrder
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer, ready_firers
from engine.rules.battle_manual.firing.shooting import likely_marks, may_shoot, named_guns
from engine.rules.battle_manual.firing.targeting import can_bear
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import SpecialRule
from engine.rules.classic.marks import Mark
from engine.rules.common.places import A_SPOT, point_on_table
from engine.table.bodies import Bodies
from models.geometry import Point

_AXES = (Tag.LAID_X, Tag.LAID_Y, Tag.LAID_Z)


def laid_on(board: Board, model: str) -> Point | None:
    """If it was laid in its side's last turn."""
    if not (turn := board.state.mark(Tag.LAID, model)) or turn != board.state.turn - 1:
        return None
    x, y, z = (board.state.mark(axis, model) for axis in _AXES)
    return x, y, z


class Indirect(SpecialRule):
    def fixed_point(self, board: Board, unit: str) -> Point | None:
        return next(filter(None, (laid_on(board, model) for model in board.members(unit))), None)

    def spotters(self, board: Board, firer: Firer, at: Point) -> Sequence[str] | None:
        laid = laid_on(board, firer.id)
        if not laid or np.hypot(laid[0] - at[0], laid[1] - at[1]) > 0.01:
            raise IllegalOrder("It fires unseen only at the point that it was laid on.")
        return None


INDIRECT = Indirect()


def _layers(board: Board, unit: str) -> list[Firer]:
    for id, gun in named_guns(board, unit).items():
        if INDIRECT in gun.rules and may_shoot(board, unit):
            try:
                return ready_firers(board, unit, weapon=id)
            except IllegalOrder:
                break
    return []


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not (firers := _layers(board, unit)):
        return

    def checked(at: Point | None) -> Point:
        spot = Bodies.of([at := point_on_table(board, at)], [A_SPOT])
        if not can_bear(board, firers, spot)[2].all():
            raise IllegalOrder("That point is outside the arc of fire.")
        return at

    def lay(at: Point) -> Action[None]:
        guns = [firer.id for firer in firers]
        yield from mark(Mark.FIRED, (firer.station for firer in firers))
        yield from mark(Tag.LAID, guns, board.state.turn)
        for axis, value in zip(_AXES, at, strict=True):
            yield Marked(axis, dict.fromkeys(guns, value))
        yield Noted(f"{board.name(unit)} lays its gun on a point, to fire there next turn.", unit)

    note = "It holds its fire now. Next turn, if it has not moved, it may fire there unseen."
    offer = Offer(
        "Lay for indirect fire",
        Intent.ATTACK,
        aim=lambda at: Declare(unit, "lay", at=checked(at)),
        goals=likely_marks(board, unit),
        worth=lambda: 0.01,  # better than nothing
        details=lambda: [note],
    )
    yield Deed(offer, lambda order: lay(checked(order.at)), Declare(unit, "lay"))


LAYING = Activity(_layers, _deeds)
