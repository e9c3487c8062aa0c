"""The tool that draws walls, trenches, rivers and the like as lines."""

from collections.abc import Collection
from math import dist

import numpy as np

from editor.items import Item
from editor.motion import XY, xy
from editor.pieces import added, ends, free_group
from editor.reshaping import bounded
from editor.squads import in_3d
from editor.tools.tool import Box, Preview, Tool
from editor.workshop import REACH, Ray, Workshop
from models.terrain.piece import Run

FIRST = "Click where the {} starts, or drag one straight length."
NEXT = "Click the next point. Double-click, Enter or a right click ends; Backspace goes back."
STRANDED = "This line began on an upper floor, and has to stay on it. Backspace goes back."


def joint_under(shop: Workshop, ray: Ray, ignoring: Collection[str] = ()) -> XY | None:
    """The end of a run that the pointer is on. Ctrl lets go of it."""
    table = shop.board.table
    tips = [
        (*tip, *run.at[2:])
        for id, run in table.pieces.items()
        if isinstance(run, Run) and not run.hidden and id not in ignoring
        for tip in ends(run).tolist()
    ]
    if ray.ctrl or not tips:
        return None
    spots = np.array([tip[:2] for tip in tips])
    heights = [
        t[2] if t[2:] else z for t, z in zip(tips, table.ground.height_at(spots), strict=True)
    ]
    gaps = shop.pixels_from(ray, np.c_[spots, heights])
    return xy(spots[gaps.argmin()]) if gaps.min() <= REACH else None


class Draw(Tool):
    """The front of a run is on the left of the line as it is drawn."""

    def __init__(self, workshop: Workshop, pattern: Run) -> None:
        super().__init__(workshop)
        self.pattern = pattern
        self._points: list[XY] = []
        self._height: tuple[float, ...] = ()  # of the roof that the line was begun on
        self._spot: XY | None = None
        self._fresh = False
        self.hint = FIRST.format(pattern.kind)

    def press(self, ray: Ray) -> None:
        super().press(ray)
        self._fresh = not self._points
        if self._fresh and self._spot:
            self._points.append(self._spot)

    def move(self, ray: Ray) -> None:
        self._spot = self._spot_under(ray)
        self.hint = NEXT if self._points else FIRST.format(self.pattern.kind)
        if self._points and self._height and not self._spot:
            self.hint = STRANDED
        if not (points := self._extended()):
            self.preview = Preview()
            return
        line = tuple(in_3d(self.shop.board.table.ground, (*p, *self._height)) for p in points)
        runs = self._runs(points)
        self.preview = Preview(
            drafts=tuple(runs),
            boxes=tuple(Box(run.at, run.footprint(), run.facing) for run in runs[-1:]),
            line=line if runs else (),
            grips=tuple((point, "point") for point in line),
            caption=(line[-1], f'{runs[-1].length:.1f}"') if runs else None,
        )

    def finish(self, start: Ray, end: Ray) -> None:
        dragged = self._fresh and self.is_dragged_to(end)
        self._spot = self._spot_under(end)
        self._points = self._extended()
        if dragged or (len(self._points) > 3 and self._points[0] == self._points[-1]):
            self.cancel()

    def double_click(self, ray: Ray) -> None:
        self.cancel()

    def step_back(self) -> bool:
        had_points, self._points = bool(self._points), self._points[:-1]
        return had_points

    def cancel(self) -> bool:
        """Ends the line. What has been clicked is kept, since it can be undone."""
        points, self._points = self._points, []
        self.interrupt()
        if runs := self._runs(points):
            kind = self.pattern.kind
            group = free_group(self.shop.scenario, f"{kind}-line") if len(runs) > 1 else None
            scenario, ids = added(self.shop.scenario, [run.but(group=group) for run in runs])
            self.shop.commit(scenario, f"Draw {kind}", [Item("piece", id) for id in ids])
        return bool(points)

    def _spot_under(self, ray: Ray) -> XY | None:
        shop = self.shop
        if self._points:
            first = in_3d(shop.board.table.ground, (*self._points[0], *self._height))
            if shop.pixels_from(ray, first) <= REACH:
                return self._points[0]
        if not (surfaces := shop.shelves(ray, self.pattern.but(length=1))):
            return None
        if not self._points:
            self._height = (round(surfaces[0].point[2], 3),) if surfaces[0].piece else ()
        point = np.array(surfaces[-1].point)
        if self._height:
            point = (
                ray.origin + ray.direction * (self._height[0] - ray.origin[2]) / ray.direction[2]
            )
        spot = joint_under(shop, ray) or shop.on_table(shop.snapped(point, ray))
        floating = self._height and not shop.picker.carrier((*spot, *self._height))
        return None if floating else spot

    def _extended(self) -> list[XY]:
        """With the pointer's spot, if a run could reach it."""
        if not self._points or not self._spot:
            return self._points or ([self._spot] if self._spot else [])
        span = round(dist(self._points[-1], self._spot), 3)
        reaches = bounded(self.pattern, "length", span) == span
        return [*self._points, self._spot] if reaches else self._points

    def _runs(self, points: list[XY]) -> list[Run]:
        return self.pattern.but(at=(0, 0, *self._height)).along(points) if points[1:] else []
