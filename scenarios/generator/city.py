"""Layouts for a city: a grid of streets, with buildings that front onto them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely

from models.geometry import rotation
from models.heightfield import Surface
from models.spec import Spot
from scenarios.generator import scatter
from scenarios.generator.country import add_centrepiece, fill
from scenarios.generator.draft import Draft
from scenarios.generator.scenery import Kit, Scenery

STREET = 4.0
BLOCK = (24.0, 16.5)  # between the centre lines of streets
KERB = 0.9  # between a street and a building
ALLEY = 2.2  # between the two lots of a block
CANAL = 4.5
OPEN_LOTS = 0.25  # the share that is not built on


def streets(draft: Draft) -> None:
    """The block in the middle is a square."""
    grid = _Grid(draft)
    add_centrepiece(draft, grid.turn)
    grid.lay(_steps(draft, BLOCK[0] / 2, BLOCK[0]), _steps(draft, BLOCK[1] / 2, BLOCK[1]))


def canal(draft: Draft) -> None:
    """Every cross street is carried over it. A small table has no room to spare for one."""
    if draft.size[0] < 2.5 * BLOCK[0] or draft.size[1] < 2.5 * BLOCK[1]:
        streets(draft)
        return
    grid, kit = _Grid(draft), draft.kit
    xs, quay = _steps(draft, 0, BLOCK[0]), CANAL / 2 + STREET / 2 - 0.5
    bridge = Scenery((kit.put("bridge", size=(STREET, CANAL + 4.5), hump=1),), "bridge")
    for x in xs:
        if draft.fits(made := bridge.moved(grid.spot(x, 0), grid.turn + 180 * (x > 0)), 0):
            draft.add(made)
    draft.waters.append(grid.line((xs[0], 0), (xs[-1], 0)).buffer(CANAL / 2))
    draft.claim(draft.waters[-1])
    grid.lay(xs, _steps(draft, quay, BLOCK[1] - 1.5))


def _steps(draft: Draft, first: float, pitch: float) -> list[float]:
    """Offsets to both sides of the centre, as far as the table's corners."""
    outward = np.arange(first, np.hypot(*draft.size) / 2 + pitch, pitch).tolist()
    return sorted({*outward, *(-offset for offset in outward)})


class _Grid:
    """It is usually askew, so that no street is a firing lane from one zone to the other."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.kit = draft, draft.kit
        self.turn = draft.kit.choice((0, 12, 18, 25)) * draft.kit.either_way()

    def spot(self, x: float, y: float) -> Spot:
        east, north = (np.array([x, y]) @ rotation(self.turn)[:2, :2] + self.draft.centre).tolist()
        return east, north

    def line(self, start: Spot, end: Spot) -> shapely.LineString:
        return shapely.LineString([self.spot(*start), self.spot(*end)])

    def lay(self, xs: list[float], ys: list[float]) -> None:
        draft = self.draft
        blocks = [(x, y) for x in pairwise(xs) for y in pairwise(ys) if (sum(y), sum(x)) <= (0, 0)]
        blocks = [(x, y) for x, y in blocks if y[1] - y[0] > 2 * STREET + 2]
        for (left, right), (near, far) in blocks:
            size = ((right - left - STREET - ALLEY) / 2 - KERB, far - near - STREET - 2 * KERB)
            for side in (-1, 1):
                x, y = (left + right + side * (size[0] + ALLEY)) / 2, (near + far) / 2
                open_lot = self.kit.chance(OPEN_LOTS)
                ours, theirs = (self._lot(x, y, size, open_lot) for _ in range(2))
                draft.add_pair(ours, (each.moved(draft.size, 180) for each in theirs), 1.2)
        for (left, right), (near, far) in blocks:
            self._obstruct(self.kit.uniform(left + 5, right - 5), near, 90)
            self._obstruct(left, self.kit.uniform(near + 4, far - 4), 0)
        for x in xs:
            draft.add_road(self.line((x, ys[0]), (x, ys[-1])), STREET)
        for y in ys:
            draft.add_road(self.line((xs[0], y), (xs[-1], y)), STREET)
        fill(draft, least_room=4.2)

    def _lot(self, x: float, y: float, size: Spot, open_lot: bool) -> Iterator[Scenery]:
        """What could stand on a lot: smaller and smaller, in case the table's edge cuts it."""
        kit, (across, along) = self.kit, size
        compose = kit.choice((_garden, _yard) if open_lot else (_shell, _shell, _shell, _tenement))
        for width, depth in ((across, along - kit.inches(0, 3)), (across, 6), (6, 6)):
            width, depth = width * 2 // 1 / 2, depth * 2 // 1 / 2
            made = compose(kit, width, depth)
            for facing, north in kit.sample([(0, 1), (180, -1)], 2):
                for east in (-1, 1) if width < across - 1 else (0,):
                    shift = east * (across - width) / 2, north * (along - depth) / 2
                    yield made.moved(self.spot(x + shift[0], y + shift[1]), self.turn + facing)

    def _obstruct(self, x: float, y: float, facing: float) -> None:
        """Something across part of a street."""
        kinds = (scatter.barricade, scatter.barricade, scatter.crater, scatter.drums)
        near, far = (
            self.kit.choice(kinds)(self.kit).moved(self.spot(x, y), self.turn + facing)
            for _ in range(2)
        )
        self.draft.add_pair([near], [far.moved(self.draft.size, 180)], 0.6)


def _shell(kit: Kit, across: float, along: float) -> Scenery:
    floors, damage = kit.choice((2, 2, 3, 3, 4)), round(kit.uniform(0.3, 0.7), 2)
    ruin = kit.put("ruin", size=(across, along), floors=floors, damage=damage)
    return Scenery((ruin,), kit.choice(("basilica", "archive", "courthouse", "hall")), Surface.DIRT)


def _tenement(kit: Kit, across: float, along: float) -> Scenery:
    floors, damage = kit.choice((1, 2, 2)), kit.choice((0, 0.2, 0.35))
    block = kit.put("building", size=(across, min(along, 8)), floors=floors, damage=damage)
    return Scenery((block,), kit.choice(("tenement", "barracks", "exchange")), Surface.PAVING)


def _garden(kit: Kit, across: float, along: float) -> Scenery:
    x, y = across / 2 - 0.2, along / 2 - 0.2
    trees = kit.put("wood", size=(across - 1.5, along - 2), height=4)
    walls = kit.line("wall", [(-x, -y / 3), (-x, y), (x / 3, y)], height=0.8)
    lawn = (Surface.GRASS, shapely.box(-x, -y, x, y))
    return Scenery((trees, *walls), "garden", patches=(lawn,))


def _yard(kit: Kit, across: float, along: float) -> Scenery:
    stack = replace(scatter.cargo(kit).centred(), name="yard", yard=Surface.DIRT)
    fence = kit.put("fence", 0, -along / 2 + 0.2, length=across)
    return replace(stack, pieces=(*stack.pieces, fence)) if along > 7.5 else stack
