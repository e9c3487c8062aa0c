"""A storeyed piece's walls: their openings, buttresses and mouldings."""

from dataclasses import dataclass
from random import Random
from typing import Literal

import numpy as np
from manifold3d import CrossSection, Manifold

from models.geometry import Floats
from models.terrain.architecture.plan import DOOR_WIDTH, THICKNESS, WINDOW_WIDTH, Face, Feature
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import UPRIGHT, Form, around, box, loft, rod, sweep, tiers, vectors
from models.terrain.piece import STOREY, Cover

Arch = Literal["pointed", "square"]

SILL = 0.7
WINDOW_HEADS = {"pointed": 2.4, "square": 2.0}
DOOR_HEADS = {"pointed": 2.68, "square": 2.25}
FRAME = 0.12
BREACH_CHANCE = 0.35  # for each window, at full damage
POST_DEPTH = 1.3  # how far inside a window or door its cover reaches


@dataclass(frozen=True, eq=False)
class Skyline:
    """The top of a wall: steps between `edges`, which are offsets along it."""

    edges: Floats
    heights: Floats
    tilts: Floats | float = 0.0  # how much higher each step ends than its middle

    @classmethod
    def level(cls, face: Face, height: float) -> "Skyline":
        return cls(np.array([-face.length / 2, face.length / 2]), np.array([height]))

    def over(self, offset: float, half_width: float) -> Floats:
        """The heights within `half_width` of an offset."""
        near = (self.edges[1:] > offset - half_width) & (self.edges[:-1] < offset + half_width)
        return self.heights[near]

    def spans_above(self, height: float) -> Floats:
        """The (n, 2) first and last offsets of each stretch that reaches this height."""
        tall = np.concatenate([[False], self.heights >= height, [False]])
        return self.edges[np.flatnonzero(np.diff(tall))].reshape(-1, 2)

    def outline(self, footing: float) -> Floats:
        ends = np.stack([self.heights - self.tilts, self.heights + self.tilts], axis=1)
        top = np.stack([self.edges.repeat(2)[1:-1], ends.ravel()], axis=1)
        return np.concatenate([[(self.edges[0], footing), (self.edges[-1], footing)], top[::-1]])


def opening_outline(width: float, bottom: float, head: float, arch: Arch) -> Floats:
    """(offset, z) points up the right jamb, over the head and down the left jamb."""
    half = width / 2
    if arch == "square":
        return np.array([(half, bottom), (half, head), (-half, head), (-half, bottom)])
    rise = min(width * 0.85, 1.0)
    right = [(half, bottom), (half, head - rise), (half * 0.86, head - rise * 0.62)]
    right.append((half * 0.52, head - rise * 0.27))
    return np.array([*right, (0, head), *((-x, z) for x, z in reversed(right))])


@dataclass(frozen=True, eq=False)
class Masonry:
    """Builds one wall."""

    bench: Bench
    face: Face
    skyline: Skyline
    arch: Arch

    def build(
        self, paint: paints.Paint, openings: list[Feature], damage: float, floors: int
    ) -> None:
        """An outer wall, with its buttresses and a moulding at each floor."""
        self.bench.solid(paint, self.pierced(openings, damage))
        self.bench.solid(paint.shade(1.12), *self._buttresses(openings))
        for floor in range(1, floors + 1):
            self._string_course(floor * STOREY - 0.05)

    def pierced(self, openings: list[Feature], damage: float = 0.0) -> Manifold:
        """The wall, less its doors and windows. Damage blows some windows out into breaches."""
        holes, windows = [], []
        for opening in openings:
            seat = self._seat(opening)
            # Each opening has its own luck, so that adding one leaves the rest as they were.
            luck = Random(f"{self.bench.seed} {opening.wall} {opening.floor} {opening.offset:.2f}")
            if opening.kind == "door":
                holes.append(self._door(seat, opening.floor))
            elif luck.random() < BREACH_CHANCE * damage and self._stands(seat, 2.9):
                holes.append(self._breach(seat, luck))
            else:
                windows.append(seat)
        holes += self._windows(np.array(windows).reshape(-1, 3))
        section = CrossSection([self.skyline.outline(self.bench.footing)]) - CrossSection(holes)
        # Stones that the holes have left hanging in the air fall away.
        standing = [
            contour
            for part in section.decompose()
            if part.bounds()[1] < self.bench.footing + 0.01
            for contour in part.to_polygons()
        ]
        axes = np.array(UPRIGHT) @ self.face.axes
        wall = Manifold.extrude(CrossSection(standing), THICKNESS)
        return wall.transform(np.column_stack([*axes, self.face.origin]))

    def _seat(self, opening: Feature) -> Floats:
        """An opening's offset, and the height of the floor that it is used from, as (x, 0, z)."""
        offset = self.face.fit(opening)
        if opening.floor:
            return vectors(offset, 0, opening.floor * STOREY)
        insets = [-0.4, 0.7] if opening.kind == "door" else [0.7]
        return vectors(offset, 0, self.bench.ground(self.face.point(offset, insets)).max())

    def _windows(self, seats: Floats) -> list[Floats]:
        width, head = WINDOW_WIDTH, WINDOW_HEADS[self.arch]
        whole = self._frame(seats, width, SILL, head)
        sill = box((-width / 2 - 0.16, -0.1, SILL - 0.1), (width / 2 + 0.16, 0.36, SILL + 0.005))
        self._trim(sill.moved(whole))
        if self.arch == "pointed":  # tracery, kept above any model's eyes
            x, y, z = width / 2, THICKNESS / 2, head - 0.72
            starts, ends = vectors([-x, x], y, z), vectors([x * 0.6, -x * 0.6], y, z + 0.5)
            self._trim(rod(starts + whole[:, None], ends + whole[:, None], 0.04, 3))
        for offset, _, level in seats:
            if self.skyline.over(offset, width).max() >= level + SILL:
                self._post(offset, level)
        return [opening_outline(width, SILL, head, self.arch) + seat[::2] for seat in seats]

    def _door(self, seat: Floats, floor: int) -> Floats:
        (offset, _, level), head = seat, DOOR_HEADS[self.arch]
        bottom = 0 if floor else self.bench.footing + 0.02 - level
        self._frame(seat[None], DOOR_WIDTH, bottom, head)
        self._post(offset, level, DOOR_WIDTH)
        through = self.face.point(offset, [-0.8, THICKNESS + 0.6], floor * STOREY)
        self.bench.way("door", *(through if floor else self.bench.on_ground(through)))
        return opening_outline(DOOR_WIDTH, bottom, head, self.arch) + seat[::2]

    def _breach(self, seat: Floats, luck: Random) -> Floats:
        """A ragged hole that leaves the piers on each side standing, with rubble beneath."""
        bench, (offset, _, level) = self.bench, seat
        self._post(offset, level)
        fallen = self.face.point(*bench.whim.normal((offset, -0.35), (0.4, 0.15), (4, 2)).T)
        scatter.rubble(bench, paints.STONE[bench.theme], bench.on_ground(fallen))
        radii = np.diff(self.face.bays())[0] / 2 - 0.15, 1.1
        ragged = around(18)[:, :2] * radii * [[1 - 0.38 * luck.random()] for _ in range(18)]
        return ragged + np.array([offset, level + 1.5])

    def _stands(self, seat: Floats, height: float) -> bool:
        """Whether the wall reaches this height above an opening's floor."""
        return bool(self.skyline.over(seat[0], WINDOW_WIDTH / 2 + FRAME).min() >= seat[2] + height)

    def _frame(self, seats: Floats, width: float, bottom: float, head: float) -> Floats:
        """Lines with dressed stone those openings whose heads still stand, and returns them."""
        whole = seats[np.array([self._stands(seat, head - 0.1) for seat in seats], bool)]
        inner = opening_outline(width - 0.02, bottom, head - 0.01, self.arch)
        outer = opening_outline(width + 2 * FRAME, bottom, head + 1.4 * FRAME, self.arch)
        section = np.stack([inner, outer, outer, inner], axis=1)
        insets = [-0.06, -0.03, THICKNESS + 0.03, THICKNESS + 0.04]
        self._trim(loft(vectors(section[..., 0], insets, section[..., 1]), False).moved(whole))
        return whole

    def _post(self, offset: float, level: float, width: float = 1.3) -> None:
        """Gives hard cover to a model that stands at an opening."""
        size = (POST_DEPTH, width) if self.face.is_side else (width, POST_DEPTH)
        centre = self.face.point(offset, POST_DEPTH / 2, level)
        self.bench.area(centre, size, 1.0, cover=Cover.HARD)

    def _trim(self, form: Form) -> None:
        self.bench.ornament(paints.DRESSED_STONE[self.bench.theme], self.face.place(form))

    def _string_course(self, level: float) -> None:
        """A moulding along the outside, wherever the wall reaches this height."""
        section = [(0.01, level - 0.26), (0.01, level + 0.04), (-0.1, level - 0.04)]
        section.append((-0.1, level - 0.14))
        self._trim(sweep(section, self.skyline.spans_above(level + 0.05)))

    def _buttresses(self, openings: list[Feature]) -> list[Form]:
        """Stepped piers between the bays, as high as the wall behind each."""
        piers = []
        for offset in self.face.bays()[1:-1].tolist():
            top = float(self.skyline.over(offset, 0.2).min()) - 0.3
            ground = float(self.bench.ground(self.face.point(offset, 0)))
            if top < ground + 1 or any(
                abs(self.face.fit(each) - offset) < each.width / 2 + 0.12 for each in openings
            ):
                continue
            knee = ground + min((top - ground) * 0.45, 2.0)
            section = [(0.1, self.bench.footing), (0.1, top), (-0.2, top - 0.4)]
            section += [(-0.2, knee + 0.25), (-0.45, knee - 0.15), (-0.45, self.bench.footing)]
            piers.append(self.face.place(sweep(section, offset + np.array([-0.125, 0.125]))))
        return piers


def corner_pier(
    bench: Bench, paint: paints.Paint, spot: Floats, top: float, pinnacle: bool
) -> None:
    """A square pier round a corner, snapped off or ending in a spire."""
    side = THICKNESS + 0.26
    spot = spot + np.sign(spot) * (0.1, 0.1, 0)  # flush inside, where models need the room
    shaft = tiers(side, side, [(0, bench.footing), (0, top)]).moved(spot)
    bench.solid(paint.shade(1.12), shaft)
    if pinnacle:
        cap = [(0, -0.1), (0.07, 0), (0.07, 0.1), (-0.08, 0.16), (-0.08, 0.4), (-0.02, 0.44)]
        cap += [(-0.12, 0.52), (-0.27, 1.35)]
        spire = tiers(side, side, cap).moved(spot + vectors(0, 0, top))
        bench.ornament(paints.DRESSED_STONE[bench.theme], spire)
