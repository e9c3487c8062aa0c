"""The handles round a selection, and the drags that resize it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

import numpy as np

from editor import edits
from editor.items import Item, described, directory, ids_of
from editor.motion import CORNERS, XY, level_axes, outline, rectangle, xy, zone_of
from editor.pieces import JOINED, ends, stretched, with_pieces
from editor.reshaping import bounded, height_of, with_footprint, with_height
from editor.rewriting import fetch, revised
from editor.squads import in_3d
from editor.tools.drawing import joint_under
from editor.tools.moving import Drag, Turn, level_with, pivot_of
from editor.tools.tool import Box, Grip, Preview
from editor.workshop import Ray, Workshop
from engine.setup import Objective
from models.geometry import Point, lengths
from models.spec import MAX_TABLE_SIDE, Spec
from models.terrain.piece import Piece, Plot, Run
from models.words import counted

STALK = 2.0  # inches from a selection to the handle that turns it
MOST_RUNS = 40  # that are shown with a handle at each end


@dataclass(frozen=True, eq=False)
class Handle:
    at: Point
    grip: Grip
    hint: str
    begin: Callable[[Ray], Drag]


def range_key(objective: Objective) -> str:
    """Which of its distances counts for its kind."""
    return "radius" if objective.kind == "hold" else "reach"


def handles(shop: Workshop) -> list[Handle]:
    items = edits.unlocked(shop.scenario, shop.document.selection)
    if not len(points := outline(shop.board, items)):
        return []
    pieces = [shop.board.table.pieces[id] for id in ids_of("piece", items)]
    found = _sizing(shop, items[0]) if len(items) == 1 else []
    if len(items) == len(pieces) <= MOST_RUNS and all(isinstance(p, Run) for p in pieces):
        found += _joints(shop, ids_of("piece", items))
    if len(items) > 1 or items[0].kind in ("piece", "unit", "model"):
        pivot, z, facing = pivot_of(shop, items)
        ways = np.vstack([level_axes(facing), -level_axes(facing)])
        reaches = ((points[:, :2] - pivot) @ ways.T).max(axis=0) + STALK
        spots = np.c_[pivot + ways * reaches[:, None], np.full(4, z)]
        # On the side that is lowest in the picture, where the thing itself is not in the way.
        x, y, z = spots[shop.eye.project(spots)[:, 1].argmax()].tolist()
        found.append(Handle((x, y, z), "turn", "Drag to turn it.", partial(Turn, shop)))
    return found


def _sizing(shop: Workshop, item: Item) -> list[Handle]:
    ground, found = shop.board.table.ground, []
    spec = fetch(shop.scenario, directory(shop.scenario)[item])
    if item.kind == "objective":
        x, y, z = in_3d(ground, spec.at)
        reach = partial(Reach, shop, item, spec)
        key = range_key(spec)
        return [Handle((x + getattr(spec, key), y, z), "size", f"Drag to set its {key}.", reach)]
    if item.kind in ("zone", "area"):
        spec = zone_of(shop.board, item)
    if item.kind in ("zone", "area") or isinstance(spec, Plot):
        corners = rectangle(spec.at, spec.size[:2], getattr(spec, "facing", 0))
        for index, corner in enumerate(corners.tolist()):
            at = in_3d(ground, (*corner, *spec.at[2:]))
            drag = partial(Stretch, shop, item, spec, index, at[2])
            found.append(Handle(at, "size", "Drag to resize it.", drag))
    if isinstance(spec, Piece) and (height := height_of(spec)):
        x, y, z = spec.origin(ground)
        top = (x, y, z + height + 1)
        # From above it would only be in the way of moving the piece.
        if dist(*shop.eye.project([(x, y, z), top])[:, :2]) > 12:
            lift = partial(Heighten, shop, item, spec)
            found.append(Handle(top, "height", "Drag up or down to set its height.", lift))
    return found


def _joints(shop: Workshop, ids: list[str]) -> list[Handle]:
    table, spots = shop.board.table, list[tuple[float, ...]]()
    for run in (table.pieces[id] for id in ids):
        assert isinstance(run, Run)
        tips = [(*xy(tip), *run.at[2:]) for tip in ends(run)]
        spots += [tip for tip in tips if all(dist(tip[:2], s[:2]) >= JOINED for s in spots)]
    hint = "Drag to move this point of the line."
    points = [in_3d(table.ground, spot) for spot in spots]
    return [Handle(at, "point", hint, partial(Bend, shop, ids, at)) for at in points]


class _Reshape(Drag):
    def __init__(self, shop: Workshop, item: Item, spec: Spec) -> None:
        self.shop, self.item, self.spec = shop, item, spec
        self.result = spec

    def finish(self) -> None:
        scenario, _ = edits.rewritten(self.shop.scenario, self.item, self.result)
        self.shop.commit(scenario, f"Resize {self.item.id}")


class Stretch(_Reshape):
    """The opposite corner stays put, or with Shift the centre does."""

    hint = "Shift keeps the centre still. Ctrl switches snapping."

    def __init__(
        self, shop: Workshop, item: Item, spec: Spec, corner: int, z: float, _: Ray
    ) -> None:
        super().__init__(shop, item, spec)
        self.box = Box(fetch(spec, ("at",)), fetch(spec, ("size",))[:2], getattr(spec, "facing", 0))
        self.outward, self.z = CORNERS[corner], z

    def step(self, ray: Ray) -> Preview:
        box, axes, point = self.box, level_axes(self.box.facing), level_with(ray, self.z)
        fixed = box.at[:2] - (0 if ray.shift else self.outward * box.size / 2) * np.ones(2) @ axes
        spans = axes @ (point[:2] - fixed) * self.outward * (2 if ray.shift else 1)
        size = xy(self.shop.snapped(spans, ray).clip(1, MAX_TABLE_SIDE))
        if isinstance(self.spec, Plot):
            size = with_footprint(self.spec, xy(self.shop.snapped(spans, ray))).footprint()
        centre = fixed if ray.shift else fixed + self.outward * size / 2 @ axes
        at = (*self.shop.on_table(centre), *box.at[2:])
        self.result = revised(self.spec, at=at, size=(*size, *fetch(self.spec, ("size",))[2:]))
        return Preview(
            reshaped={self.item.id: self.result} if isinstance(self.result, Piece) else {},
            boxes=(Box(at, size, box.facing),),
            caption=(tuple(point.tolist()), "{:g} × {:g}".format(*size)),
        )


class Heighten(_Reshape):
    def __init__(self, shop: Workshop, item: Item, piece: Piece, ray: Ray) -> None:
        super().__init__(shop, item, piece)
        self.piece, self.foot = piece, piece.origin(shop.board.table.ground)
        self.slack = self._height(ray) - (height_of(piece) or 0)

    def step(self, ray: Ray) -> Preview:
        wanted = float(self.shop.snapped(self._height(ray) - self.slack, ray, 0.25))
        self.result = piece = with_height(self.piece, wanted)
        (x, y, z), inches = self.foot, height_of(piece) or 0
        floors = getattr(piece, "floors", None)
        text = f'{inches:g}"' if not floors else counted(floors, "floor")
        return Preview(reshaped={self.item.id: piece}, caption=((x, y, z + inches + 1), text))

    def _height(self, ray: Ray) -> float:
        """Where the ray passes the piece's upright axis."""
        level = ray.direction[:2]
        along = (self.foot[:2] - ray.origin[:2]) @ level / max(float(level @ level), 1e-6)
        return float(ray.origin[2] + along * ray.direction[2])


class Reach(_Reshape):
    def __init__(self, shop: Workshop, item: Item, objective: Objective, _: Ray) -> None:
        super().__init__(shop, item, objective)
        self.at = in_3d(shop.board.table.ground, objective.at)
        self.key = range_key(objective)

    def step(self, ray: Ray) -> Preview:
        point = level_with(ray, self.at[2])
        radius = float(self.shop.snapped(dist(point[:2], self.at[:2]), ray).clip(0.5, 48))
        self.result = revised(self.spec, **{self.key: radius})
        return Preview(rings=((self.at, radius),), caption=(tuple(point.tolist()), f'{radius:g}"'))


class Bend(Drag):
    """Every selected run that ends at a point has that end moved."""

    def __init__(self, shop: Workshop, ids: list[str], at: Point, _: Ray) -> None:
        self.shop, self.at = shop, at
        runs = {id: run for id in ids if isinstance(run := shop.board.table.pieces[id], Run)}
        self.runs = {id: r for id, r in runs.items() if lengths(ends(r) - at[:2]).min() < JOINED}
        self.results = self.runs

    def step(self, ray: Ray) -> Preview:
        shop = self.shop
        spot = joint_under(shop, ray, self.runs) or shop.on_table(
            shop.snapped(level_with(ray, self.at[2]), ray)
        )
        lines: dict[str, list[XY]] = {
            id: [spot if dist(tip, self.at[:2]) < JOINED else xy(tip) for tip in ends(run)]
            for id, run in self.runs.items()
        }
        spans = {id: round(dist(*line), 3) for id, line in lines.items()}
        if all(bounded(self.runs[id], "length", span) == span for id, span in spans.items()):
            self.results = {id: stretched(self.runs[id], *line) for id, line in lines.items()}
        runs = tuple(self.results.values())
        return Preview(
            reshaped=self.results,
            boxes=tuple(Box(run.at, run.footprint(), run.facing) for run in runs),
            caption=((*spot, self.at[2]), ", ".join(f'{run.length:.1f}"' for run in runs)),
        )

    def finish(self) -> None:
        scenario = with_pieces(self.shop.scenario, self.shop.scenario.pieces() | self.results)
        self.shop.commit(scenario, f"Reshape {described([Item('piece', id) for id in self.runs])}")
