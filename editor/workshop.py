"""What the tools and commands share: the document, how it is seen, and how edits are made."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from math import dist
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from editor.document import Document
from editor.edits import unlocked
from editor.items import Item, directory
from editor.motion import XY, outline, xy
from editor.picking import Picker, ground_under
from editor.settling import settled
from editor.squads import in_3d
from engine.board import Board
from engine.setup import Scenario
from engine.table.footing import LEAST_UPNESS
from engine.table.terrain import Pick
from models.geometry import Floats, lengths
from models.terrain.piece import Piece

GRID, ANGLE = 0.5, 15.0  # what snapping rounds to, in inches and degrees
REACH = 8.0  # pixels within which the pointer is on a handle or a line
RIM = 1.0  # inches beyond the edge, within which the pointer is taken to be on it
LEVEL = 0.98
FLAG = np.array([(0, 0, 0), (0, 0, 2.6)])  # the ends of an objective's pole


@dataclass(frozen=True, eq=False)
class Ray:
    """The pointer, and the keys that are held."""

    origin: Floats
    direction: Floats
    pixel: XY
    shift: bool = False
    ctrl: bool = False


class Eye(Protocol):
    """What the tools need to know of the picture."""

    def project(self, points: ArrayLike) -> Floats:
        """Pixel x, pixel y and depth."""

    def figure_under(self, origin: Floats, direction: Floats) -> str | None: ...
    def is_cut_away(self, piece_id: str, z: float) -> bool: ...


class Workshop:
    def __init__(self, document: Document, eye: Eye) -> None:
        self.document, self.eye = document, eye
        self.snap = True
        self.stack = True
        self._picker: Picker | None = None

    @property
    def scenario(self) -> Scenario:
        return self.document.scenario

    @property
    def board(self) -> Board[Any]:
        return self.document.board

    @property
    def picker(self) -> Picker:
        if not self._picker or self._picker.table is not self.document.table:
            self._picker = Picker(self.document.table)
        return self._picker

    def commit(
        self,
        scenario: Scenario,
        label: str,
        select: Iterable[Item] | None = None,
        merge_key: Hashable = None,
    ) -> None:
        """One undo entry, in which whatever is stacked has followed what it stands on."""
        scenario = settled(self.scenario, self.picker, scenario, self.document.deriver)
        self.document.apply(scenario, label, merge_key, select=select)

    def snapped(self, values: ArrayLike, ray: Ray, step: float = GRID) -> Floats:
        """Ctrl turns snapping on while it is off, and off while it is on."""
        step = step if self.snap != ray.ctrl else 0.01
        return np.round(np.round(np.asarray(values, float) / step) * step, 3) + 0.0

    def on_table(self, point: ArrayLike) -> XY:
        return xy(np.asarray(point, float)[:2].clip(0, self.scenario.table.size))

    def misses_the_table(self, ray: Ray) -> bool:
        """It points at the room round the table."""
        point = next((pick.point for pick in self.seen(ray)), None)
        return not point or dist(point[:2], self.on_table(point)) > RIM

    def ground_spot(self, ray: Ray) -> XY | None:
        """Snapped, and held to the table."""
        point = ground_under(self.board.table.ground, ray.origin, ray.direction)
        return None if point is None else self.on_table(self.snapped(point, ray))

    def seen(self, ray: Ray, *, foliage: bool = False) -> list[Pick]:
        """The drawn faces along a ray, nearest first, ending at the ground."""
        pieces = self.board.table.pieces
        return [
            pick
            for pick in self.picker.picks(ray.origin, ray.direction, foliage=foliage)
            if not pick.piece
            or not (pieces[pick.piece].hidden or self.eye.is_cut_away(pick.piece, pick.point[2]))
        ]

    def floors(self, ray: Ray) -> list[Pick]:
        """The surfaces along a ray that a model might stand on."""
        return [pick for pick in self.seen(ray) if pick.upness > LEAST_UPNESS]

    def shelves(self, ray: Ray, piece: Piece | None, moving: Collection[str] = ()) -> list[Pick]:
        """The ground, after any level tops that are big enough to stack a piece on."""
        pieces = self.board.table.pieces

        def holds(pick: Pick) -> bool:
            if not (piece and pick.piece and self.stack) or pick.piece in moving:
                return False
            its, (across, along) = pieces[pick.piece].footprint(), piece.footprint()
            roomy = min(its) >= min(across, along, 1) and its[0] * its[1] >= across * along / 2
            return pick.upness > LEVEL and roomy

        return [pick for pick in self.seen(ray) if not pick.piece or holds(pick)]

    def pixels_from(self, ray: Ray, points: ArrayLike) -> Floats:
        seen = self.eye.project(points)
        return np.where(seen[..., 2] > 0, lengths(seen[..., :2] - ray.pixel), np.inf)

    def item_under(self, ray: Ray) -> Item | None:
        """The innermost thing: a model and not its unit. Locked things are passed over."""
        board, model = self.board, self.eye.figure_under(ray.origin, ray.direction) or ""
        if model in board.state.models and unlocked(self.scenario, [Item("model", model)]):
            return Item("model", model)
        for objective in self.scenario.objectives:
            if self._near_line(ray, FLAG + in_3d(board.table.ground, objective.at)):
                return Item("objective", objective.id)
        return self.piece_under(ray) or self._zone_under(ray)

    def locked_under(self, ray: Ray) -> Item | None:
        """The unit or piece that `item_under` passes over."""
        model = self.board.state.models.get(self.eye.figure_under(ray.origin, ray.direction) or "")
        if model and not unlocked(self.scenario, [unit := Item("unit", model.unit)]):
            return unit
        return self.piece_under(ray, locked=True)

    def piece_under(self, ray: Ray, *, locked: bool = False) -> Item | None:
        pieces = self.board.table.pieces
        for pick in self.seen(ray, foliage=True):
            for id in [pick.piece] if pick.piece else self.picker.plots(pick.point):
                if pieces[id].locked == locked and not pieces[id].hidden:
                    return Item("piece", id)
        return None

    def _zone_under(self, ray: Ray) -> Item | None:
        """Only by its edge or its name, so that a box can be dragged out inside one."""
        ground = self.board.table.ground
        point = ground_under(ground, ray.origin, ray.direction)
        if point is None:
            return None
        for item in (each for each in directory(self.scenario) if each.kind in ("area", "zone")):
            corners = outline(self.board, [item])[:, :2]
            low, high = corners.min(axis=0), corners.max(axis=0)
            x, y = point[:2].clip(low, high)
            spots = [(low[0], y), (high[0], y), (x, low[1]), (x, high[1]), corners.mean(axis=0)]
            gaps = self.pixels_from(ray, [in_3d(ground, tuple(spot)) for spot in spots])
            if gaps[:4].min() < REACH / 2 or gaps[4] < 3 * REACH:
                return item
        return None

    def _near_line(self, ray: Ray, ends: Floats) -> bool:
        return bool(self.pixels_from(ray, np.linspace(ends[0], ends[1], 16)).min() < REACH)
