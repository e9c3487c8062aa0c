"""The part of a table that can matter to where some models stand."""

from collections.abc import Hashable, Sequence
from math import radians, sqrt

import numpy as np

from engine.table.bodies import Bodies, Body
from engine.table.layout import lay_out
from engine.table.spots import ELBOW_ROOM
from engine.table.table import Table
from models.geometry import Point, lengths

OVERHANG = 3.0  # inches by which a piece may stand out of its footprint, as at a mitre
REMEMBERED = 500  # layouts

Circle = tuple[float, float, float]
Layout = tuple[Point, ...] | None


class Surroundings:
    """Inherits the layouts from `before` an edit, for squads that the edit left alone."""

    def __init__(self, table: Table, before: "Surroundings | None" = None) -> None:
        self._table = table
        earlier = list(before._layouts.items())[-REMEMBERED:] if before else []
        self._layouts: dict[Hashable, Layout] = dict(earlier)
        plans = [(*p.at[:2], *p.footprint(), radians(p.facing)) for p in table.pieces.values()]
        self._plans = np.array(plans).reshape(-1, 5).T[..., None]

    def of(self, circles: Sequence[Circle]) -> Table:
        """The table with only the pieces that reach into these circles, so its rays cost little."""
        table, (x, y, reach) = self._table, np.array(circles).reshape(-1, 3).T
        east, north, across, along, facing = self._plans
        x, y, sin, cos = x - east, y - north, np.sin(facing), np.cos(facing)
        beside, ahead = abs(x * cos - y * sin) - across / 2, abs(x * sin + y * cos) - along / 2
        near = (np.hypot(beside.clip(0), ahead.clip(0)) <= reach + OVERHANG).any(axis=1)
        ids = [id for id, is_near in zip(table.pieces, near, strict=True) if is_near]
        pieces, shapes = {id: table.pieces[id] for id in ids}, {id: table.shapes[id] for id in ids}
        return Table(table.tabletop, table.ground, pieces, shapes)

    def lay_out(
        self, bodies: Sequence[Body], centre: Point, facing: float, others: Bodies, coherency: float
    ) -> Layout:
        """As the engine's, but worked out again only if something within its reach has changed.

        On the ground the nearest free places are taken, so a squad that fits into the circle
        round its ranks owes nothing to what lies beyond that.
        """
        base, spot = max(body.radius for body in bodies), np.array(centre[:2])
        pitch, side = 2 * base + ELBOW_ROOM, sqrt(len(bodies))
        close, farthest = max(0.85 * side, 2.4) * pitch, 1.07 * (side + 2) * pitch
        if centre[2] == self._table.ground.height_at(spot):
            places = self._within(close + base, bodies, centre, facing, others, coherency)
            if places and lengths(np.array(places)[:, :2] - spot).max() <= close:
                return places
        return self._within(farthest + base, bodies, centre, facing, others, coherency)

    def _within(
        self,
        reach: float,
        bodies: Sequence[Body],
        centre: Point,
        facing: float,
        others: Bodies,
        coherency: float,
    ) -> Layout:
        near, ground, spot = (
            self.of([(*centre[:2], reach)]),
            self._table.ground,
            np.array(centre[:2]),
        )
        others = others[lengths(others.at[:, :2] - spot) - others.radius <= reach]
        samples = near.samples_within(spot - reach - 1, spot + reach + 1)
        arrays = [ground.heights.ravel()[samples], ground.going.ravel()[samples]]
        arrays += [others.at, others.radius, others.height]
        key = (
            (tuple(bodies), centre, facing, coherency, ground.size),
            tuple(near.shapes.values()),
            tuple(each.tobytes() for each in arrays),
        )
        known = self._layouts.pop(key, None)
        self._layouts[key] = known or lay_out(near, bodies, centre, facing, others, coherency)
        return self._layouts[key]
