"""How much of a ruin still stands. It falls away from its front left corner."""

from dataclasses import dataclass

import numpy as np

from models.geometry import Floats
from models.terrain.architecture.climbs import GANGWAY, LANDING, STAIR_FOOT, Climb
from models.terrain.architecture.plan import THICKNESS, Face
from models.terrain.architecture.walls import Skyline
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import between, stations
from models.terrain.piece import STOREY

BOARD = 0.42  # the width of the boards that a floor breaks into
COURSE = 0.25  # the height of the steps that a wall breaks into
PARAPET = 0.75  # of wall kept above the far end of a floor
LOWEST_STUB, HIGHEST_STUB = 0.2, 0.8  # so that fallen walls are stepped over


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


def remnants(
    bench: Bench, size: tuple[float, float], floors: int, damage: float, climbs: list[Climb]
) -> list[Remnant]:
    """The upper floors, lowest first. Each keeps whatever its stairs and ladders need."""
    across, along = size
    edges = stations(across - THICKNESS, BOARD)
    from_left, whole = between(edges) + across / 2, along - THICKNESS / 2
    found: list[Remnant] = []
    above = np.zeros_like(from_left)
    for floor in range(floors - 1, 0, -1):
        # A diagonal break, at 2 through the far corner and at 1 through the two nearer ones.
        extent = 2.1 - damage * (1.1 + 0.42 * floor) + bench.draw.uniform(-0.06, 0.06)
        width = max(across * min(extent * 0.8, 1), 2.8)
        depths = np.clip(along * (extent - 0.1 - from_left / across), 1.7, whole)
        depths = np.where(from_left < width, np.minimum(depths, max(along * extent * 0.65, 2)), 0)
        depths = np.maximum(depths, above)
        back = float(from_left[depths >= whole].max(initial=0))
        above = depths
        for low, high in _needed(climbs, floor):
            depths = np.where(edges[:-1] < high[0], np.maximum(depths, along / 2 - low[1]), depths)
        depths = np.minimum(depths + (depths > 0) * bench.draw.uniform(0, 0.45, len(depths)), whole)
        front = float(from_left[depths > 0].max()) + BOARD
        found.append(Remnant(edges, depths, (front + depths[-1], depths[0] + back)))
    return found[::-1]


def _needed(climbs: list[Climb], floor: int) -> list[tuple[Floats, Floats]]:
    arriving = [each.rectangle(0, LANDING, GANGWAY) for each in climbs if each.floor == floor - 1]
    leaving = [
        each.rectangle(-each.run - STAIR_FOOT, 0, GANGWAY) for each in climbs if each.floor == floor
    ]
    return arriving + leaving


def skyline(bench: Bench, face: Face, floors: list[Remnant], damage: float) -> Skyline:
    """A wall's broken top: tall enough for the floors it holds, then stepping down to stubs."""
    clockwise = face.name in ("front", "right")
    first_wall = face.length if face.name in ("front", "left") else 2 * face.distance
    half_round = face.length + 2 * face.distance
    edges = stations(face.length, 0.4)
    edges[1:-1] += bench.draw.uniform(-0.1, 0.1, len(edges) - 2)
    offsets = between(edges)
    distance = face.length / 2 + (-offsets if face.is_side else offsets)
    if face.name in ("right", "back"):
        distance += first_wall

    reaches = [remnant.reach[not clockwise] for remnant in floors]
    reaches = np.maximum.accumulate(reaches[::-1]).tolist()  # from the top floor down
    end = max([*reaches, first_wall * (1.2 - 0.6 * damage)]) + 1.2
    end += (half_round - end + 3) * (1 - damage) ** 2
    marks = [*reaches, end]
    peak = len(floors) * STOREY + 2.9
    levels = [level * STOREY + PARAPET for level in range(len(floors), -1, -1)]
    marks = [mark + 0.1 * order for order, mark in enumerate(marks)]
    heights = np.interp(distance, [marks[0] * (1 - 0.75 * damage), *marks], [peak, *levels])
    heights += bench.draw.uniform(-0.2, 0.35, len(heights)) * min(0.4 + 1.5 * damage, 1.2)
    heights = np.round(heights / COURSE) * COURSE

    ground = bench.ground(face.point(offsets, THICKNESS / 2))
    swell = np.sin(distance * 1.3 + bench.draw.uniform(0, 7)) + bench.draw.uniform(
        -1, 1, len(ground)
    )
    stubs = ground + np.clip(0.45 + 0.22 * swell, LOWEST_STUB, HIGHEST_STUB)
    return Skyline(edges, np.where(distance > marks[-1], stubs, np.maximum(heights, stubs)))
