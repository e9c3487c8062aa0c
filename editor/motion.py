"""Rigid movements over the table, and the outline of each thing that can be moved."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from editor.items import Item
from engine.board import Board
from engine.rules import rule_set
from engine.setup import Zone
from models.geometry import Floats, rotation

XY = tuple[float, float]
Place = tuple[float, ...]

CORNERS = np.array([(-1, 1), (1, 1), (1, -1), (-1, -1)])  # clockwise from the front left


def xy(point: ArrayLike) -> XY:
    """Rounded as files hold it."""
    x, y = np.asarray(point, float)[:2].tolist()
    return round(x, 3) + 0.0, round(y, 3) + 0.0


def level_axes(facing: float) -> Floats:
    """Rows are a thing's right and its forward, seen from above."""
    return rotation(facing)[:2, :2]


def rectangle(centre: Place, size: XY, facing: float = 0) -> Floats:
    return CORNERS * size / 2 @ level_axes(facing) + centre[:2]


@dataclass(frozen=True)
class Motion:
    """About the pivot, x is reversed if `flip` and all is turned clockwise. Then it is shifted."""

    shift: XY = (0.0, 0.0)
    turn: float = 0.0
    pivot: XY = (0.0, 0.0)
    flip: bool = False

    def points(self, points: ArrayLike) -> Floats:
        """Where (..., 2 or 3) points go, seen from above."""
        local = (np.asarray(points, float)[..., :2] - self.pivot) * (-1 if self.flip else 1, 1)
        return local @ level_axes(self.turn) + self.pivot + self.shift

    def place(self, at: Place) -> Place:
        """Any height is kept."""
        return (*xy(self.points(at)), *at[2:])

    def facing(self, facing: float) -> float:
        if not (self.turn or self.flip):
            return facing
        return round(((-facing if self.flip else facing) + self.turn) % 360, 3) % 360

    def zone(self, zone: Zone) -> dict[str, XY]:
        """A zone's changed keys. It lies along the table's edges, so it turns by quarters."""
        across, along = zone.size
        turned = round(self.turn / 90) % 2
        return {"at": xy(self.points(zone.at)), "size": (along, across) if turned else zone.size}


def zone_of(board: Board[Any], item: Item) -> Zone:
    """A side that gives no zone of its own has its rule set's standard one."""
    if item.kind == "area":
        return next(area for area in board.scenario.zones if area.id == item.id)
    return rule_set(board.scenario.rules).zone(board, board.state.sides.index(item.id))


def standing(board: Board[Any], items: Iterable[Item]) -> list[str]:
    """The ids of the models on the table that are among these units and models."""
    units, models = board.state.units, board.state.models
    ids: list[str] = []
    for kind, id in items:
        if kind == "unit" and id in units:
            ids += units[id].models
        elif kind == "model" and id in models:
            ids.append(id)
    return [id for id in dict.fromkeys(ids) if models[id].at]


def outline(board: Board[Any], items: Iterable[Item]) -> Floats:
    """(n, 3) points that span these things where they stand. Units off the table have none."""
    ground, found = board.table.ground, [np.zeros((0, 3))]

    def add(corners: Floats, at: Place) -> None:
        z = at[2] if len(at) == 3 else float(ground.height_at(np.array(at)))
        found.append(np.c_[corners, np.full(len(corners), z)])

    for item in items:
        if item.kind == "piece":
            piece = board.table.pieces[item.id]
            add(rectangle(piece.at, piece.footprint(), piece.facing), piece.at)
        elif item.kind == "objective":
            at = next(each.at for each in board.scenario.objectives if each.id == item.id)
            add(rectangle(at, (1, 1)), at)
        elif item.kind in ("zone", "area"):
            zone = zone_of(board, item)
            add(rectangle(zone.at, zone.size), zone.at)
        for model in (board.state.models[id] for id in standing(board, [item])):
            assert model.at
            add(rectangle(model.at, (2 * model.body.radius,) * 2), model.at)
    return np.concatenate(found)


def middle(points: Floats) -> XY:
    return xy((points.min(axis=0) + points.max(axis=0)) / 2)
