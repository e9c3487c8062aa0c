"""Where a piece is put together, in its own frame, and then set on the table."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal

import numpy as np
from manifold3d import Manifold, Mesh64, OpType
from numpy.typing import ArrayLike

from models.geometry import Floats, Ints, as_points, rotation
from models.ground import Theme
from models.heightfield import Heightfield
from models.mesh import EMPTY, Mesh, join
from models.terrain.craft.forms import Form, stations, sweep, vectors
from models.terrain.craft.paints import Paint
from models.terrain.craft.shading import Coat, shade, weather
from models.terrain.piece import SEAM, Area, Cover, Piece, Shape, Way

SINK = 0.1  # how far solids reach below whatever they stand on; less than a floor's thickness
FOOTING_MARGIN = 1.0  # buttresses and steps stand this far outside a footprint at most

Tone = Callable[[Floats], Floats]
"""From (n, 3) points to the (n, 1) or (n, 3) factors by which their paint is multiplied."""


def fuse(parts: Iterable[Form | Manifold]) -> Manifold:
    """The union of closed forms, as a body from which others can be cut."""
    bodies = []
    for part in parts:
        if isinstance(part, Form):
            faces = np.array(part.faces, np.uint64, order="C")
            bodies += [Manifold(Mesh64(np.array(copy, order="C"), faces)) for copy in part.points]
        else:
            bodies.append(part)
    return Manifold.batch_boolean(bodies, OpType.Add)


class Bench:
    """Collects the parts of one piece.

    Here x runs across the piece and y along its facing, and z is 0 at the ground under its centre.
    """

    def __init__(self, piece: Piece, ground: Heightfield, theme: Theme) -> None:
        self.theme, self.seed = theme, piece.seed
        # Solids and ornament draw from separate frozen streams, so a theme cannot shift a solid.
        self.draw = np.random.RandomState(piece.seed)
        self.whim = np.random.RandomState(piece.seed ^ 0x5EED)
        self._facing = piece.facing
        self._turn = rotation(piece.facing)
        self._stacked = len(piece.at) == 3
        self._ground = ground
        self.origin = piece.origin(ground)
        self._solids: list[tuple[Manifold, Paint, bool, Tone | None]] = []
        self._coats: list[Coat] = []
        self._meshes: list[Mesh] = []
        self._areas: list[Area] = []
        self._ways: list[Way] = []

        x, y = (stations(side + 2 * FOOTING_MARGIN, 0.5) for side in piece.footprint())
        heights = self.ground(vectors(x, y[:, None]))
        self.footing = min(float(heights.min()), 0.0) - SINK  # below the ground everywhere
        self.crest = max(float(heights[2:-2, 2:-2].max()), 0.0)  # the highest ground under it

    def level(self) -> None:
        """Raises z = 0 to the crest, for a rigid piece on a foundation. Call it first."""
        x, y, z = self.origin
        self.origin = x, y, z + self.crest
        self.footing, self.crest = self.footing - self.crest, 0.0

    def ground(self, points: ArrayLike) -> Floats:
        """The height of what the piece stands on, under (..., 3) points."""
        local = np.asarray(points, float)
        if self._stacked:
            return np.zeros(local.shape[:-1])
        heights = self._ground.height_at(local @ self._turn + self.origin) - self.origin[2]
        return np.round(heights, 9)  # so that a piece and its opposite number agree exactly

    def on_ground(self, points: ArrayLike) -> Floats:
        """Points with their z counted from the ground under each."""
        raised = np.array(points, float)
        raised[..., 2] += self.ground(raised)
        return raised

    def lifted(self, form: Form) -> Form:
        """Bent to follow the ground."""
        return Form(self.on_ground(form.points), form.faces)

    def draped(self, form: Form) -> Form:
        """Bent to follow the ground, with its points below z = 0 taken down to the footing."""
        points = self.on_ground(form.points)
        points[form.points[..., 2] < 0, 2] = self.footing
        return Form(points, form.faces)

    def ridge(self, length: float, side: list[tuple[float, float]]) -> Form:
        """The body of a run, on the ground. `side` is (half breadth, z) pairs, going up."""
        right = [(side[0][0], -1.0), *side]
        section = right + [(-y, z) for y, z in reversed(right)]
        return self.draped(sweep(section, stations(length + 2 * SEAM, 0.5)))

    def solid(
        self, paint: Paint, *parts: Form | Manifold, rounded: bool = False, tone: Tone | None = None
    ) -> None:
        """Adds closed parts that block sight and can be stood on."""
        body = fuse(parts)
        if not body.is_empty():
            self._solids.append((body.as_original(), paint, rounded, tone))

    def ornament(
        self, paint: Paint, *forms: Form, rounded: bool = False, tone: ArrayLike = 1.0
    ) -> None:
        """Adds parts that are only drawn. `tone` multiplies the paint of (copies, n, 3) points."""
        for form in forms:
            colours = self._colours(paint, form, tone)
            self._coats.append(Coat(*_flattened(form), colours, paint.finish, rounded))

    def cut(self, hole: Manifold) -> None:
        """Takes a hole out of every solid so far."""
        whole, self._solids = self._solids, []
        for body, paint, rounded, tone in whole:
            self.solid(paint, body - hole, rounded=rounded, tone=tone)

    def strip(self, corner: Floats, opposite: Floats) -> None:
        """Removes whatever ornament so far reaches into the box between two corners."""
        low, high = np.minimum(corner, opposite), np.maximum(corner, opposite)
        for index, coat in enumerate(self._coats):
            within = np.minimum(coat.points - low, high - coat.points).min(axis=1) > 0
            self._coats[index] = replace(coat, faces=coat.faces[~within[coat.faces].any(axis=1)])

    def foliage(self, paint: Paint, form: Form, normals: Floats, tone: ArrayLike = 1.0) -> None:
        """Adds ornament lit by the given normals, so that loose leaves shade as one mass."""
        points, faces = _flattened(form)
        normals = np.broadcast_to(normals, form.points.shape).reshape(-1, 3)
        finishes = np.full(len(points), paint.finish)
        self._meshes.append(
            Mesh(points, faces, normals, self._colours(paint, form, tone), finishes)
        )

    def area(
        self, centre: ArrayLike, size: tuple[float, float], height: float, **effects: Any
    ) -> None:
        """Adds an area for models that stand at about the height of `centre`."""
        x, y, z = as_points(self._on_table([centre]))[0]
        self._areas.append(Area((x, y), size, self._facing, z - 0.5, z + height, **effects))

    def ground_area(
        self, size: tuple[float, float], height: float, across: float = 0.0, **effects: Any
    ) -> None:
        """Adds an area, `across` from the piece's centre, that takes in all the ground beneath."""
        x, y, z = as_points(self._on_table([(across, 0, 0)]))[0]
        span = z + self.footing, z + self.crest + height
        self._areas.append(Area((x, y), size, self._facing, *span, **effects))

    def way(
        self, kind: Literal["door", "stairs", "ladder"], foot: ArrayLike, top: ArrayLike
    ) -> None:
        self._ways.append(Way(kind, *as_points(self._on_table([foot, top]))))

    def shape(self, cover: Cover = Cover.HARD, floors: Iterable[float] = ()) -> Shape:
        """The finished piece, on the table."""
        solid = shade(self._fused_coats()) if self._solids else EMPTY
        ornament = join([shade(self._coats) if self._coats else EMPTY, *self._meshes])
        return Shape(
            self._finished(solid),
            self._finished(ornament),
            cover,
            tuple(self._areas),
            tuple(self._ways),
            tuple(self.origin[2] + floor for floor in floors),
        )

    def _on_table(self, points: list[ArrayLike]) -> Floats:
        return np.array(points, float) @ self._turn + self.origin

    def _finished(self, mesh: Mesh) -> Mesh:
        above_ground = mesh.vertices[:, 2] - self.ground(mesh.vertices)
        return weather(mesh, above_ground, self.theme == "snow").placed(self.origin, self._facing)

    def _colours(self, paint: Paint, form: Form, tone: ArrayLike) -> Floats:
        mottle = 1 + self.whim.uniform(-paint.mottle, paint.mottle, (len(form.points), 1, 1))
        return np.broadcast_to(
            mottle * paint.colour * np.asarray(tone, float), form.points.shape
        ).reshape(-1, 3)

    def _fused_coats(self) -> list[Coat]:
        """The union of all solids, with each surviving triangle in the paint of its part."""
        fused = fuse(body for body, *_ in self._solids).to_mesh64()
        points, faces = np.array(fused.vert_properties), np.array(fused.tri_verts, int)
        owners = np.repeat(fused.run_original_id, np.diff(np.array(fused.run_index, int)) // 3)
        coats = []
        for body, paint, rounded, tone in self._solids:
            colours = np.tile(paint.colour, (len(points), 1)) * (tone(points) if tone else 1)
            own = faces[owners == body.original_id()]
            coats.append(Coat(points, own, colours, paint.finish, rounded))
        return coats


def _flattened(form: Form) -> tuple[Floats, Ints]:
    copies, count = form.points.shape[:2]
    faces = form.faces + count * np.arange(copies)[:, None, None]
    return form.points.reshape(-1, 3), faces.reshape(-1, 3)
