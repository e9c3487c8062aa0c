"""A piece made from an imported mesh."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, model_validator

from models.geometry import Floats, Ints, Point, as_points, cross, lengths, rotation, unit
from models.ground import Theme
from models.heightfield import Heightfield
from models.imported.sculpture import LEAST_SIDE, Guise, Sculpture, Size, unpack_solid
from models.mesh import Finish, Mesh
from models.spec import MAX_TABLE_SIDE, Coordinate, FieldError, Spec
from models.terrain.architecture.climbs import STANCE, rails_and_rungs
from models.terrain.craft import paints
from models.terrain.craft.bench import SINK, Bench
from models.terrain.craft.forms import Form
from models.terrain.piece import Cover, Piece, Plot, Shape
from models.words import slug

MOST_LADDERS = 24
MOST_TRIANGLES_IN_ALL = 1_000_000
LEVEL = 0.97  # the least upness of a floor
LEAST_FLOOR = 1.5  # square inches
HEADROOM = 1.3
SOLE = 0.06  # inches: below this a face is part of what it stands on
HEEL, LEAN, PARAPET = 0.25, 0.2, 0.3  # inches, in plan, along a ladder

CoverName = Literal["hard", "soft", "none"]
LocalPoint = tuple[Coordinate, Coordinate, Coordinate]


class Ladder(Spec):
    """Between two places to stand. They are in the mesh's own inches, so they scale with it.

    A foot at height 0 is on the ground, wherever that is.
    """

    foot: LocalPoint
    top: LocalPoint


class Imported(Plot):
    """An imported mesh. The Building tool adds ladders to it."""

    kind: Literal["mesh"] = "mesh"
    mesh: Sculpture
    size: Size = Field(description="Inches across, along and up. When absent, as it was imported.")
    cover: CoverName = Field("hard", description="What it gives a model that it partly hides.")
    paint: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = Field(
        None, description="Its colour, or a tint over colours of its own."
    )
    ladders: Annotated[tuple[Ladder, ...], Field(max_length=MOST_LADDERS)] = ()

    @model_validator(mode="before")
    @classmethod
    def _sized(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "size" in data:
            return data
        mesh = data.get("mesh")
        size = mesh.get("size") if isinstance(mesh, dict) else getattr(mesh, "size", None)
        return data | {"size": size or (1, 1, 1)}  # without one, the mesh is what is wrong

    @property
    def stem(self) -> str:
        return slug(self.mesh.name, 40) or self.kind

    def scaled(self, factor: float) -> "Imported":
        """In proportion, as far as the bounds of a size allow."""
        factor = min(max(factor, LEAST_SIDE / min(self.size)), MAX_TABLE_SIDE / max(self.size))
        return self.but(size=[round(side * factor, 4) for side in self.size])

    def build(self, ground: Heightfield, theme: Theme) -> Shape:
        bench = Bench(self, ground, theme)
        bench.level()
        solid = unpack_solid(self.mesh.solid)
        points, faces = solid.points * self.size, solid.faces
        floors = _floors(points, faces)
        if bench.footing < -SINK - 1e-3:
            own = len(faces)
            points, faces = _underpinned(points, faces, bench.footing)
            bench.ornament(paints.CONCRETE[theme], Form(points[None], faces[own:]))
        transform = np.eye(4)
        transform[:3, :3] = self._scale[:, None] * rotation(self.facing)
        transform[3, :3] = origin = bench.origin
        for each in self.ladders:
            self._hang(bench, each)
        return replace(
            bench.shape(Cover[self.cover.upper()], floors),
            solid=_plain(points, faces).placed(origin, self.facing),
            guise=Guise(self.mesh, transform, self.paint),
        )

    def with_ladder(self, shape: Shape, foot: Point, top: Point, grounded: bool) -> "Imported":
        """With one more, between two points of the table on which it was built as `shape`."""
        assert shape.guise
        ends = np.c_[[foot, top], [1, 1]] @ np.linalg.inv(shape.guise.transform)
        ends[0, 2] *= not grounded
        foot, top = as_points(ends[:, :3])
        return self.but(ladders=(*self.ladders, Ladder(foot=foot, top=top)))

    @property
    def _scale(self) -> Floats:
        return np.divide(self.size, self.mesh.size)

    def _hang(self, bench: Bench, each: Ladder) -> None:
        foot, top = self._scale * each.foot, self._scale * each.top
        if each.foot[2] <= 0:
            foot = bench.on_ground((foot[0], foot[1], 0))
        ahead = unit((top - foot) * (1, 1, 0) + (0, 1e-6, 0))
        # Its head stays outside a parapet, if the gap between its ends leaves room for one.
        head = foot + ahead * max(float((top - foot) @ ahead) - STANCE - PARAPET, LEAN + HEEL)
        head[2] = max(top[2], foot[2] + LEAN)
        rails_and_rungs(bench, foot + ahead * HEEL - (0, 0, SINK), head, ahead)
        bench.way("ladder", foot, top)


def check_load(terrain: Iterable[Piece]) -> None:
    """Raises `FieldError` if the imported pieces together are too much to build."""
    total = sum(piece.mesh.triangles for piece in terrain if isinstance(piece, Imported))
    if total > MOST_TRIANGLES_IN_ALL:
        limit = f"at most {MOST_TRIANGLES_IN_ALL:,} triangles in all, not {total:,}"
        raise FieldError(f"the solids of the imported pieces have {limit}", "terrain")


def _spans(points: Floats, faces: Ints) -> Floats:
    """Each face's normal, as long as its area."""
    a, b, c = points[faces.T]
    return cross(b - a, c - a) / 2


def _plain(points: Floats, faces: Ints) -> Mesh:
    normals = np.full(points.shape, 1e-12)
    np.add.at(normals, faces, _spans(points, faces)[:, None])
    grey, finishes = np.full(points.shape, 0.6), np.full(len(points), Finish.PAINT)
    return Mesh(points, faces, unit(normals), grey, finishes)


def _floors(points: Floats, faces: Ints) -> list[float]:
    """The ground, and each broad level a storey from the rest. None if nothing has a ceiling."""
    spans, heights = _spans(points, faces), points[faces, 2].mean(axis=1)
    areas = spans[:, 2] * (abs(spans[:, 2]) > LEVEL * lengths(spans)) * (heights > HEADROOM)
    if -areas[areas < 0].sum() < LEAST_FLOOR:
        return []
    floors, areas = [0.0], areas.clip(0)
    while True:
        totals = np.bincount(bands := (heights / SOLE).astype(int).clip(0), areas)
        totals = np.convolve(totals, [1, 1, 1], "same")
        if totals.max() < LEAST_FLOOR:
            return sorted(floors)
        level = abs(bands - totals.argmax()) <= 1
        floors.append(round(float(np.average(heights[level], weights=areas[level])), 3))
        areas[abs(heights - floors[-1]) < HEADROOM] = 0


def _underpinned(points: Floats, faces: Ints, footing: float) -> tuple[Floats, Ints]:
    """With its sole carried down to `footing`, for sloping ground. The new walls come last."""
    sole = (points[faces, 2] < SOLE).all(axis=1) & (_spans(points, faces)[:, 2] < 0)
    count, edges = len(points), faces[sole][:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    a, b = edges[~np.isin(edges @ [count, 1], edges @ [1, count])].T
    walls = np.c_[a, b, b + count, a, b + count, a + count].reshape(-1, 3)
    lowered = np.c_[points[:, :2], np.full(count, footing)]
    used, joined = np.unique(np.r_[faces + count * sole[:, None], walls], return_inverse=True)
    return np.r_[points, lowered][used], joined.reshape(-1, 3)
