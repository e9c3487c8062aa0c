"""Teleporting: holding a unit back at set-up, and bringing it in."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Activity, Deed
from engine.events import Moved, Noted, Wounded
from engine.mission.landing import near_enemy
from engine.orders import Declare
from engine.rules.classic.codex import all_have, edition
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.common.markers import random_facing, shifted
from engine.rules.common.places import point_on_table
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.squads import coherency
from engine.table.layout import lay_out
from engine.table.walking import Path
from models.geometry import Point, as_points, bearing

ROOM_TO_SCATTER = 40  # inches of table


def hold_back(board: Board, unit: str) -> Action[None]:
    """At set-up, for a unit that has yet to deploy."""
    if all_have(board, unit, Trait.TELEPORT):
        advised = "teleport" if min(board.table.ground.size) >= ROOM_TO_SCATTER else None
        options = {"deploy": "Deploy it", "teleport": "Hold it back, to teleport in"}
        question = f'{board.name(unit)} can teleport. It scatters 2D10", and is lost on a double 1.'
        if (yield from choose(board.side(unit), question, options, advised)) == "teleport":
            yield from mark(Mark.TELEPORTING, [unit])


def _teleport(board: Board, order: Declare) -> Action[None]:
    unit, name, models = order.unit, board.name(order.unit), board.state.survivors(order.unit)
    assert order.at
    yield from mark(Mark.TELEPORTING, [unit], 0)
    dice, places = (yield from roll("inches of scatter", 2, sides=10)), None
    if dice != (1, 1):
        facing = yield from random_facing("scatter")
        (at,) = shifted(board, order.at, np.array([facing]), np.array([sum(dice)]))
        places = _materialise(board, unit, at)
    if not places:
        yield Noted(f"{name} is lost in the warp.", unit)
        for model in models:
            yield Wounded(model.id, 0, "teleport")
        return
    paths: dict[str, Path] = {model.id: (at,) for model, at in zip(models, places, strict=True)}
    yield Moved(unit, "teleport", paths, {id: bearing(at, order.at) for id, (at,) in paths.items()})
    yield Noted(f"{name} teleports in.", unit)
    yield from mark(Mark.SPEED, paths, 1)
    yield from edition(board).arrived(board, unit)


def _materialise(board: Board, unit: str, at: Point) -> tuple[Point, ...] | None:
    """In the nearest free ground, brought back onto the table if it scattered off."""
    bodies = [model.body for model in board.state.survivors(unit)]
    x, y = np.clip(at[:2], 1, np.subtract(board.table.ground.size, 1)).tolist()
    barred = partial(near_enemy, board, board.side(unit), max(bodies))
    others, together = board.crowd.bodies, coherency(board, unit)
    return lay_out(board.table, bodies, (x, y, at[2]), 0, others, together, barred)


def _teleport_deeds(board: Board, unit: str) -> Iterator[Deed]:
    def aim(at: Point | None) -> Declare:
        return Declare(unit, "teleport", at=point_on_table(board, at))

    if board.state.mark(Mark.TELEPORTING, unit):
        width, depth = board.table.ground.size
        middle = np.array([[width / 2, depth / 2, 0]])
        middle[:, 2] = board.table.ground.height_at(middle)
        offer = Offer(
            "Teleport in", Intent.OTHER, aim=aim, goals=as_points(middle), worth=lambda: 1
        )
        yield Deed(offer, lambda order: _teleport(board, aim(order.at)), Declare(unit, "teleport"))


TELEPORTING = Activity(
    lambda board, unit: board.state.mark(Mark.TELEPORTING, unit), _teleport_deeds
)
