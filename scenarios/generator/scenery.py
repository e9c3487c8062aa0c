"""A few pieces and the ground beneath them, which are put down as one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np
import shapely
from shapely import Geometry

from models.geometry import Floats, rotation
from models.heightfield import Surface
from models.spec import Spot
from models.terrain import KINDS
from models.terrain.piece import Piece, Run
from scenarios.checks.pieces import outline

Patch = tuple[Surface, Geometry]

_BUILT = ("ruin", "building", "tower", "bunker", "gantry", "container", "reactor", "statue")


@dataclass(frozen=True)
class Scenery:
    """It is composed round the origin, with its front towards +y, and then `moved`."""

    pieces: tuple[Piece, ...]
    name: str = ""  # of a landmark, which an objective can be named after
    yard: Surface | None = None  # painted under all of it
    patches: tuple[Patch, ...] = ()
    pool: Geometry | None = None
    knoll: float = 0  # the height of the hill that it stands on

    @cached_property
    def plan(self) -> Geometry:
        """The ground that it claims."""
        corners = [shapely.multipoints(outline(piece)) for piece in self.pieces]
        return shapely.convex_hull(shapely.geometrycollections([*corners, self.pool]))

    @property
    def middle(self) -> Spot:
        return round(self.plan.centroid.x, 2), round(self.plan.centroid.y, 2)

    @property
    def is_built(self) -> bool:
        """Whether it has floors or foundations, which want level ground."""
        return any(piece.kind in _BUILT for piece in self.pieces)

    def centred(self) -> "Scenery":
        x, y = self.middle
        return self.moved((-x, -y), 0)

    def moved(self, to: Spot, facing: float) -> "Scenery":
        """Turned about the origin, and then shifted."""
        turn = rotation(facing)[:2, :2]

        def carry(points: Floats) -> Floats:
            return points @ turn + to

        def carried(piece: Piece) -> Piece:
            # Runs must meet exactly; anything else may as well be easy to read.
            at = carry(np.array(piece.at[:2])).round(3 if isinstance(piece, Run) else 2) + 0.0
            turned = round((piece.facing + facing) % 360, 3)
            return piece.but(at=(*at.tolist(), *piece.at[2:]), facing=turned)

        return replace(
            self,
            pieces=tuple(map(carried, self.pieces)),
            patches=tuple((paint, shapely.transform(area, carry)) for paint, area in self.patches),
            pool=shapely.transform(self.pool, carry),
        )


Composer = Callable[["Kit"], Scenery]


class Kit(Random):
    """Makes pieces, each in a variation of its own. A stacked piece's z counts from the ground."""

    def put(self, kind: str, x: float = 0, y: float = 0, facing: float = 0, **fields: Any) -> Piece:
        fields = {"at": (x, y), "facing": facing, "seed": self.randrange(1000)} | fields
        return KINDS[kind].model_validate(fields)

    def line(self, kind: str, points: Iterable[Spot], **fields: Any) -> list[Piece]:
        """Runs from each point to the next, facing the left of the line."""
        first = self.put(kind, **fields)
        assert isinstance(first, Run)
        return [run.but(seed=self.randrange(1000)) for run in first.along(list(points))]

    def inches(self, least: float, most: float) -> float:
        """A length in whole half inches."""
        return round(self.uniform(least, most) * 2) / 2

    def askew(self, degrees: int) -> int:
        return self.randint(-degrees, degrees)

    def either_way(self) -> int:
        return self.choice((-1, 1))

    def chance(self, probability: float) -> bool:
        return self.random() < probability
