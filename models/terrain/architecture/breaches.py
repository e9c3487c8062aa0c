"""Holes blown through a piece's outer walls, wide enough to walk through."""

from random import Random
from typing import Annotated

import numpy as np
from manifold3d import CrossSection, Manifold
from pydantic import Field

from models.geometry import Floats, Point, rotation
from models.heightfield import Heightfield
from models.spec import Spec
from models.terrain.architecture.plan import Face, WallName, opposite
from models.terrain.architecture.walls import POST_DEPTH
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import UPRIGHT
from models.terrain.piece import STOREY, Cover, Piece

HALF_WIDTH, HEIGHT = 1.2, 2.5  # the most that one takes out
RAGGEDNESS = 0.25
OUTSIDE = 0.6  # buttresses stand out less far than this
CORNER = 0.15  # of wall left beside a corner, to hold up what is above
MOST = 60


class Breach(Spec):
    wall: WallName = Field(description="The front wall is the one the piece faces with.")
    floor: int = Field(0, ge=0, le=5, description="0 is the ground.")
    offset: float = Field(
        0, ge=-24, le=24, description="Inches from the wall's middle, to the right or the front."
    )

    @classmethod
    def at(cls, piece: Piece, floors: int, point: Point, ground: Heightfield) -> "Breach":
        """In the piece's wall that is nearest to a point on the table."""
        local = rotation(piece.facing) @ np.subtract(point, piece.origin(ground))
        face = min(Face.all(piece.footprint()).values(), key=lambda face: face.locate(local)[1])
        floor = max(min(int(local[2] // STOREY), floors - 1), 0)
        return cls(wall=face.name, floor=floor, offset=round(_fit(face, face.locate(local)[0]), 2))

    def flipped(self) -> "Breach":
        return self.but(**opposite(self.wall, self.offset))

    def overlaps(self, other: "Breach") -> bool:
        same_wall = (self.wall, self.floor) == (other.wall, other.floor)
        return same_wall and abs(self.offset - other.offset) < HALF_WIDTH


Breaches = Annotated[
    tuple[Breach, ...], Field(max_length=MOST, description="Holes blown through the outer walls.")
]


def _fit(face: Face, offset: float) -> float:
    limit = max(face.inner_half - HALF_WIDTH - CORNER, 0)
    return min(max(offset, -limit), limit)


def blow_open(
    bench: Bench, size: tuple[float, float], breaches: Breaches, floors: int, thickness: float
) -> None:
    """Cuts through whatever is on the bench so far, to `thickness` inside each wall's face."""
    for breach in breaches:
        if breach.floor >= floors:
            continue
        face = Face.all(size)[breach.wall]
        offset, level = _fit(face, breach.offset), breach.floor * STOREY
        through = face.point(offset, [-OUTSIDE - 0.2, thickness + 0.6], level)
        if not breach.floor:
            through = bench.on_ground(through)
            level = float(through[:, 2].max())
            bench.way("door", through[0], through[1])
        bottom = level if breach.floor else bench.footing - 1
        luck = Random(f"{bench.seed} {breach.wall} {breach.floor} {breach.offset:.2f}")
        outline = _outline(luck, bottom - level) + np.array([offset, level])
        axes = np.array(UPRIGHT) @ face.axes
        hole = Manifold.extrude(CrossSection([outline]), OUTSIDE + thickness + 0.002)
        bench.cut(hole.transform(np.column_stack([*axes, face.point(0, -OUTSIDE)])))
        bench.strip(
            face.point(offset - HALF_WIDTH, -OUTSIDE, level + 0.2),
            face.point(offset + HALF_WIDTH, thickness + 0.1, level + HEIGHT),
        )
        post = (POST_DEPTH, 2 * HALF_WIDTH) if face.is_side else (2 * HALF_WIDTH, POST_DEPTH)
        bench.area(face.point(offset, POST_DEPTH / 2, level), post, 1.0, cover=Cover.HARD)
        fallen = face.point(*bench.whim.normal((offset, -0.4), (0.6, 0.3), (14, 2)).T)
        scatter.rubble(bench, paints.STONE[bench.theme], bench.on_ground(fallen))


def _outline(luck: Random, bottom: float) -> Floats:
    """(offset, z) points up a jagged right edge, over the top and down the left."""

    def side() -> list[tuple[float, float]]:
        heights = [bottom, 0.3, 0.65, 1.0, 1.35, 1.7, 2.0]
        edge = [(HALF_WIDTH - RAGGEDNESS * luck.random(), z) for z in heights]
        return edge + [(x, HEIGHT - x / 3 - RAGGEDNESS * luck.random()) for x in (0.7, 0.45, 0.15)]

    return np.array([*side(), *((-x, z) for x, z in reversed(side()))])
