"""How much of a ruin still stands. It falls away from its front left corner."""

from dataclasses import dataclass

import numpy as np

from models.geometry import Floats
from models.terrain.architecture.climbs import GANGWAY, LANDING, STAIR_FOOT, Climb, Rectangle
from models.terrain.architecture.floors import BOARD
from models.terrain.architecture.plan import THICKNESS, Face
from models.terrain.architecture.walls import Skyline
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, stations
from models.terrain.piece import STOREY

COURSE = 0.25  # the height of the steps that a wall breaks into
PARAPET = 0.75  # of wall kept above the far end of a floor
STUBS = (0.2, 0.8)  # the range of heights of fallen walls, all of which are stepped over
FAR_CORNER = 2.8  # the tallest that the corner opposite the tall one may stand
LEAST_FLOOR = (3.2, 1.8)  # across and along


@dataclass(frozen=True, eq=False)
class Remnant:
    """What is left of one floor: boards that run back from the front wall."""

    edges: Floats  # the x of the gaps between boards
    depths: Floats  # of each board, from the front wall's outer face; 0 where it has gone
    reach: tuple[float, float]  # the wall that holds it up, clockwise and anticlockwise

    def outline(self, front: float) -> Floats:
        count = np.count_nonzero(self.depths)
        edges, ends = self.edges[: count + 1], front - self.depths[:count]
        broken = np.stack([edges.repeat(2)[1:-1], ends.repeat(2)], axis=1)
        wall = front - THICKNESS / 2
        return np.concatenate([broken, [(edges[-1], wall), (edges[0], wall)]])


class Collapse:
    """One ruin's damage, drawn once so that its walls and floors agree."""

    def __init__(
        self,
        bench: Bench,
        size: tuple[float, float],
        floors: int,
        damage: float,
        climbs: list[Climb],
    ) -> None:
        self._bench, self._size, self._damage = bench, size, damage
        self._skew = 1 + damage * bench.draw.uniform(-0.45, 0.45)  # above 1, more front survives
        self._far_corner = bench.draw.uniform(-1, FAR_CORNER) if min(size) >= 5 else 0
        self._edges = stations(size[0] - THICKNESS, BOARD)
        self.remnants: list[Remnant] = []  # the upper floors, lowest first
        unbroken = np.zeros(len(self._edges) - 1)
        for floor in range(floors - 1, 0, -1):
            unbroken = np.maximum(unbroken, self._unbroken(floor))
            self.remnants.insert(0, self._remnant(unbroken, _needed(climbs, floor)))

    def _unbroken(self, floor: int) -> Floats:
        """The depth of each board, up to a diagonal break."""
        across, along = self._size
        # At 2 the break is at the far corner, and at 1 it runs through the two nearer ones.
        extent = 2.1 - self._damage**0.6 * (0.95 + 0.46 * floor)
        wide, deep = across * self._skew, along / self._skew
        from_left = between(self._edges) + across / 2
        depths = deep * np.minimum(extent - 0.1 - from_left / wide, extent * 0.65)
        depths = np.clip(depths, LEAST_FLOOR[1], along - THICKNESS / 2)
        return np.where(from_left < max(wide * extent * 0.82, LEAST_FLOOR[0]), depths, 0)

    def _remnant(self, unbroken: Floats, needed: list[Rectangle]) -> Remnant:
        """Adds the boards that the ways up need, and splinters the ends."""
        across, along = self._size
        from_left, whole = between(self._edges) + across / 2, along - THICKNESS / 2
        depths = unbroken
        for low, high in needed:
            depths = np.maximum(depths, (self._edges[:-1] < high[0]) * (along / 2 - low[1]))
        splinters = self._bench.draw.uniform(0, 0.45, len(depths))
        depths = np.minimum(depths + (depths > 0) * splinters, whole)
        front = from_left[depths > 0].max() + BOARD
        back = from_left[unbroken >= whole].max(initial=0)
        return Remnant(self._edges, depths, (front + depths[-1], depths[0] + back))

    def skyline(self, face: Face) -> Skyline:
        """A wall's top: tall enough for the floors that it holds, then stepping down to stubs."""
        draw = self._bench.draw
        edges = stations(face.length, 0.46)
        edges[1:-1] += draw.uniform(-0.15, 0.15, len(edges) - 2)
        offsets, count = between(edges), len(edges) - 1
        distance = face.length / 2 + (-offsets if face.is_side else offsets)
        if face.name in ("right", "back"):
            distance += 2 * face.distance
        swell = np.sin(distance * 1.3 + draw.uniform(0, 7))
        stubs = np.clip(0.45 + 0.22 * (swell + draw.uniform(-1, 1, count)), *STUBS)
        ground = self._bench.ground(face.point(offsets, THICKNESS / 2))

        heights = self._envelope(distance, clockwise=face.name in ("front", "right"))
        fragment = self._far_corner - 1.3 * (sum(self._size) - distance - 0.6)
        heights = np.maximum(heights, ground + np.minimum(fragment, self._far_corner))
        slopes = np.gradient(heights) * draw.choice([0, 0.2, 0.4], count)
        tilts = np.clip(slopes + draw.uniform(-0.07, 0.07, count), -0.3, 0.3)
        roughness = min(0.4 + 1.5 * self._damage, 1.2)
        heights += (draw.uniform(-0.2, 0.3, count) + 0.3 * np.maximum(swell, 0)) * roughness
        heights = np.round(heights / COURSE) * COURSE
        fallen = heights < ground + stubs + 0.3
        heights = np.where(fallen, ground + stubs, heights)
        return Skyline(edges, heights, np.where(fallen, tilts / 3, tilts))

    def _envelope(self, distance: Floats, clockwise: bool) -> Floats:
        """The height of the wall at each distance round from the tall corner."""
        damage, side = self._damage, int(not clockwise)
        held = np.maximum.accumulate([each.reach[side] for each in reversed(self.remnants)])
        first_wall = self._size[side] * (self._skew if clockwise else 1 / self._skew)
        end = max([*held, first_wall * (1.2 - 0.6 * damage)]) + 1.2
        end += (sum(self._size) - end + 3) * (1 - damage) ** 3
        marks = np.array([*held, end, end + 0.5]) + 0.1 * np.arange(len(held) + 2)
        levels = np.arange(len(held), -1, -1) * STOREY + PARAPET
        crest = marks[0] * (1 - 0.9 * damage**0.6)
        peak = (len(held) + 1) * STOREY - 0.1
        return np.interp(distance, [crest, *marks], [peak, *levels, self._bench.footing])


def _needed(climbs: list[Climb], floor: int) -> list[Rectangle]:
    arriving = [each.rectangle(0, LANDING, GANGWAY) for each in climbs if each.floor == floor - 1]
    leaving = [
        each.rectangle(-each.run - STAIR_FOOT, 0, GANGWAY) for each in climbs if each.floor == floor
    ]
    return arriving + leaving
