"""Stairs and ladders: how much room they need, and their shapes."""

import math
from dataclasses import dataclass

import numpy as np

from models.geometry import Floats, cross, lengths, unit
from models.terrain.architecture.plan import THICKNESS, Face, Feature
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import Form, box, plate, rod
from models.terrain.piece import STOREY

RISER = 0.25
TREAD = 0.335  # with the riser, just under 37 degrees
STAIR_WIDTH = 1.44
STAIR_RUN = (STOREY / RISER - 1) * TREAD  # from the first riser to the last
STAIR_FOOT = 0.55  # between the first riser and a wall behind it
LANDING = 1.16  # from the last riser or rung to a wall ahead
HATCH = 1.22
GANGWAY = 1.3  # of floor kept clear beside a way up
STANCE = 0.56  # how far from a ladder's edge or a top step a model stands
STAIRS_NEED = 6.0  # the shortest wall with room for the foot, the run and the landing

Rectangle = tuple[Floats, Floats]  # lowest and highest corner


@dataclass(frozen=True)
class Climb:
    """A way up one storey, alongside a wall."""

    face: Face
    floor: int
    stairs: bool
    edge: float  # the offset at which it meets the floor above
    heading: int  # 1 if it rises towards greater offsets, else -1

    @classmethod
    def of(cls, feature: Feature, face: Face) -> "Climb":
        """Moved clear of the corners. Stairs too long for their wall become a ladder."""
        stairs = feature.kind == "stairs" and face.length >= STAIRS_NEED
        heading = 1 if face.is_side != feature.reverse else -1
        ahead = feature.offset * heading + (STAIR_RUN / 2 if stairs else 0)
        behind = STAIR_RUN + STAIR_FOOT if stairs else HATCH
        ahead = min(max(ahead, behind - face.inner_half), face.inner_half - LANDING)
        return cls(face, feature.floor, stairs, ahead * heading, heading)

    @property
    def width(self) -> float:
        return STAIR_WIDTH if self.stairs else HATCH

    @property
    def run(self) -> float:
        """From the edge back to where a model stands at the foot."""
        return STAIR_RUN + 0.02 if self.stairs else HATCH / 2

    def point(self, ahead: float, z: float = 0.0) -> Floats:
        """A point on the centre line, `ahead` of the edge."""
        return self.face.point(self.edge + ahead * self.heading, THICKNESS + self.width / 2, z)

    def rectangle(self, start: float, end: float, beside: float = 0.0) -> Rectangle:
        """The strip between two distances ahead of the edge, made wider by `beside`."""
        offsets = self.edge + self.heading * np.array([start, end])
        corners = self.face.point(offsets, [THICKNESS / 3, THICKNESS + self.width + beside])
        return corners.min(axis=0), corners.max(axis=0)

    def well(self) -> Rectangle:
        """The hole that it needs in the floor above."""
        return self.rectangle(2 * TREAD - STAIR_RUN if self.stairs else -HATCH, 0)

    def passes(self, offset: float, margin: float) -> bool:
        """Whether it takes up the wall within `margin` of this offset."""
        return -self.run - margin < (offset - self.edge) * self.heading < margin

    def build(self, bench: Bench, paint: paints.Paint) -> None:
        level = self.floor * STOREY
        foot, top = self.point(-self.run, level), self.point(STANCE, level + STOREY)
        if not self.floor:
            foot = bench.on_ground(foot)
        if not self.stairs:
            ladder(bench, foot, top)
            return
        if self.floor:
            steps = flight(level, level + STOREY, self.width + 0.05)
        else:
            steps = flight(level, level + STOREY, self.width + 0.05, bench.footing)
            foot = self._podium(bench, paint, foot)
        steps = steps.mapped(np.diag([self.heading, 1, 1]))
        middle = THICKNESS + self.width / 2 - 0.035
        bench.solid(paint, self.face.place(steps.moved((self.edge, middle, 0))))
        bench.way("stairs", foot, top)

    def _podium(self, bench: Bench, paint: paints.Paint, foot: Floats) -> Floats:
        """Fans more steps out where the ground falls away. Returns where a model then starts."""
        if foot[2] > -RISER:
            return foot
        for step in range(min(math.ceil(-foot[2] / RISER), 4)):
            spread = step * TREAD
            low, high = self.rectangle(-STAIR_RUN - STAIR_FOOT, spread - STAIR_RUN + TREAD, spread)
            low[2], high[2] = bench.footing, -step * RISER
            bench.solid(paint, box(low, high))
        return self.point(-self.run)


def flight(bottom: float, top: float, width: float, footing: float | None = None) -> Form:
    """Steps that rise along +x to `top` at x = 0: a thin flight, or solid down to `footing`."""
    count = max(math.ceil((top - bottom) / RISER - 1e-6), 1)
    heights = np.linspace(top, bottom, count + 1)
    treads = np.stack([-TREAD * np.arange(count).repeat(2), heights.repeat(2)[1:-1]], axis=1)
    start, lap = treads[-1, 0], 0.05
    if footing is None:
        under = [(start, bottom - 0.1), (start + 0.25, bottom - 0.1), (lap, top - 0.46)]
    else:
        under = [(start, footing), (lap, footing)]
    return plate([*treads[:-1], *under, (lap, top)], -width / 2, width / 2)


def ladder(bench: Bench, foot: Floats, top: Floats) -> None:
    """A ladder between two places to stand, leaning on the edge that is `STANCE` short of `top`."""
    ahead = unit((top - foot) * (1, 1, 0))
    head = top - ahead * (STANCE + 0.03)
    heel = head - ahead * 0.25
    heel[2] = foot[2] - 0.1
    rails_and_rungs(bench, heel, head, ahead)
    bench.way("ladder", foot, top)


def rails_and_rungs(bench: Bench, heel: Floats, head: Floats, ahead: Floats) -> None:
    side = cross(ahead, np.array([0.0, 0.0, 1.0])) * 0.27
    tip = head + unit(head - heel) * 0.45
    rungs = np.linspace(heel, head, max(int(lengths(head - heel) / 0.3), 1) + 1)[1:]
    rails = rod([heel - side, heel + side], [tip - side, tip + side], 0.05)
    bench.ornament(paints.RUST, rails, rod(rungs - side, rungs + side, 0.03, 3))
