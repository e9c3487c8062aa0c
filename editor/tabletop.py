"""Edits of the whole table: changing its size, and copying one half onto the other."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from pydantic import Field

from editor import fragments, squads
from editor.deriving import Deriver
from editor.edits import carried, deleted
from editor.items import Item, directory, fresh_id
from editor.mentions import kept_in_step
from editor.motion import Motion, Place, middle, outline, xy, zone_of
from editor.pieces import picked
from editor.rewriting import REMOVED, replaced, revised
from editor.sculpting import with_ground
from engine.board import Board
from engine.setup import Scenario, Side
from models.geometry import Floats
from models.ground import TableSide
from models.heightfield import Heightfield, sample_grid
from models.spec import Spec

BLEND = 3.0  # inches to each side of the centre line, over which turned ground meets the old
ON_THE_LINE = 0.25


class Resize(Spec):
    size: tuple[TableSide, TableSide] = Field(description="Inches along x and along y.")
    keep: Literal["centre", "corner"] = Field(
        "centre", description="What stays put: the table's middle, or its near left corner."
    )


class Symmetry(Spec):
    keep: Literal["near-half", "far-half", "left-half", "right-half"] = Field(
        "near-half", description="It replaces the other half. Near is where y is least."
    )
    copy_by: Literal["rotating", "mirroring"] = Field(
        "rotating", description="Half a turn about the centre is the same for both sides."
    )
    ground: bool = Field(True, description="Copy the ground's shape and paint too.")
    armies: bool = Field(False, description="Give the other side a copy of this half's army.")


def resized(board: Board[Any], scenario: Scenario, resize: Resize, deriver: Deriver) -> Scenario:
    """The ground is cropped or carried on level. Whatever would fall off is pushed back on."""
    old, table = board.table.ground, scenario.table
    growth = np.subtract(resize.size, old.size)
    motion = Motion(xy(growth / 2 if resize.keep == "centre" else (0, 0)))
    hills = [revised(hill, at=motion.place(hill.at)) for hill in table.ground.hills]
    bare = revised(table.ground, hills=hills, sculpted=None, surface=None, going=None)
    scenario = revised(scenario, table=revised(table, size=resize.size, ground=bare))

    sources = np.stack(sample_grid(resize.size), axis=-1) - motion.shift
    nearest, ground = old.nearest_sample(sources), scenario.table.build()
    unsculpted = revised(table, ground=revised(table.ground, sculpted=None)).build()
    heights = ground.heights + old.height_at(sources) - unsculpted.height_at(sources)
    paint = old.surface.ravel()[nearest], old.going.ravel()[nearest]
    scenario = with_ground(scenario, Heightfield(resize.size, heights, *paint))
    return _kept_on_table(fragments.shifted(scenario, motion), deriver)


def _kept_on_table(scenario: Scenario, deriver: Deriver) -> Scenario:
    board, size = deriver.board(scenario)[0], np.array(scenario.table.size)
    cropped = {}
    for item, where in directory(scenario).items():
        if item.kind == "area" or (item.kind == "zone" and scenario.sides[int(where[1])].zone):
            corners = outline(board, [item])[:, :2]
            low, high = corners.min(axis=0).clip(0, size - 1), corners.max(axis=0).clip(1, size)
            cropped[where] = revised(
                zone_of(board, item), at=xy((low + high) / 2), size=xy(high - low)
            )
        elif item.kind not in ("zone", "model") and len(points := outline(board, [item])[:, :2]):
            points = points if item.kind == "unit" else points.mean(axis=0)[None]
            push = np.maximum(-points.min(axis=0), 0) + np.minimum(size - points.max(axis=0), 0)
            if any(xy(push)):
                scenario = carried(scenario, board, [item], Motion(xy(push)))
    return replaced(scenario, cropped)


class _Halves:
    def __init__(self, size: tuple[float, float], symmetry: Symmetry) -> None:
        self.axis = 1 if symmetry.keep in ("near-half", "far-half") else 0
        self.sign = -1 if symmetry.keep in ("near-half", "left-half") else 1
        self.centre = np.divide(size, 2)
        self.mirrored = symmetry.copy_by == "mirroring"
        turn = 0 if self.mirrored and self.axis == 0 else 180
        self.motion = Motion(turn=turn, pivot=xy(self.centre), flip=self.mirrored)

    def depth(self, points: Floats) -> Floats:
        """Inches into the half that is kept."""
        return (points[..., self.axis] - self.centre[self.axis]) * self.sign

    def half(self, at: Place) -> int:
        """1 for what is copied, -1 for what is replaced, and 0 for what is its own image."""
        if abs(depth := float(self.depth(np.array(at)))) > ON_THE_LINE:
            return int(np.sign(depth))
        along = at[1 - self.axis] - self.centre[1 - self.axis]
        return 0 if self.mirrored or abs(along) <= ON_THE_LINE else int(-np.sign(along))


def made_symmetric(
    board: Board[Any], scenario: Scenario, symmetry: Symmetry, deriver: Deriver
) -> Scenario:
    halves = _Halves(scenario.table.size, symmetry)

    def among(half: int, items: Iterable[Item]) -> list[Item]:
        return [i for i in items if halves.half(middle(outline(board, [i]))) == half]

    things = [item for item in directory(scenario) if item.kind in ("piece", "objective")]
    copied = among(1, things)
    kept = picked(scenario, copied).but(
        objectives=[o for o in scenario.objectives if Item("objective", o.id) in copied],
    )
    scenario = deleted(board, scenario, among(-1, things))
    scenario = fragments.merged(scenario, fragments.shifted(kept, halves.motion), deriver)[0]
    if symmetry.ground:
        scenario = _ground_copied(scenario, board.table.ground, halves)
    return _army_copied(board, scenario, halves) if symmetry.armies else scenario


def _ground_copied(scenario: Scenario, ground: Heightfield, halves: _Halves) -> Scenario:
    hills = [hill for hill in scenario.table.ground.hills if halves.half(hill.at) >= 0]
    hills += [h.but(at=halves.motion.place(h.at)) for h in hills if halves.half(h.at) > 0]
    scenario = replaced(scenario, {("table", "ground", "hills"): tuple(hills)})

    x, y = sample_grid(ground.size)
    axes = (1 - halves.axis,) if halves.mirrored else (0, 1)
    depth = halves.depth(np.stack([x, y], axis=-1))
    eased = (1 + np.sin((depth / BLEND).clip(-1, 1) * np.pi / 2)) / 2
    own = 1.0 * (depth >= 0) if halves.mirrored else eased
    heights = own * ground.heights + (1 - own) * np.flip(ground.heights, axes)
    along = (x, y)[1 - halves.axis] <= halves.centre[1 - halves.axis]
    kept = np.where(abs(depth) < 1e-6, along | halves.mirrored, depth > 0)
    surface, going = (np.where(kept, a, np.flip(a, axes)) for a in (ground.surface, ground.going))
    return with_ground(scenario, replace(ground, heights=heights, surface=surface, going=going))


def _army_copied(board: Board[Any], scenario: Scenario, halves: _Halves) -> Scenario:
    """The side whose zone is deepest in the kept half is copied over the one that is least so."""
    if not (sides := list(scenario.sides)):
        return scenario
    depths = [halves.depth(np.array(zone_of(board, Item("zone", s.name)).at)) for s in sides]
    order = np.argsort(depths, kind="stable").tolist()
    source, target = sides[order[-1]], order[0] if len(sides) > 1 else 1
    sides += [Side(name=fresh_id("Side", [source.name]))] * (len(sides) == 1)
    taken = {unit.id for index, side in enumerate(sides) if index != target for unit in side.units}
    names: dict[str, str] = {}
    for unit in source.units:
        names[unit.id] = fresh_id(unit.id, {*taken, *names.values()})
    units = [squads.renamed(squads.carried_bodily(u, halves.motion), names) for u in source.units]
    units = [revised(unit, group=REMOVED) for unit in units]
    zone = revised(source.zone, **halves.motion.zone(source.zone)) if source.zone else REMOVED
    sides[target] = revised(sides[target], units=units, zone=zone)
    return kept_in_step(scenario, revised(scenario, sides=sides))
