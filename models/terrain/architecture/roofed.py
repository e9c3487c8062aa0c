"""The base of storeyed pieces that still have all four walls and every floor."""

import numpy as np

from models.geometry import Floats
from models.terrain.architecture.climbs import Climb
from models.terrain.architecture.plan import THICKNESS, Face, Feature
from models.terrain.architecture.storeyed import Storeyed, floor_slab
from models.terrain.architecture.walls import Arch, Masonry, Skyline
from models.terrain.craft import paints, scatter
from models.terrain.craft.bench import Bench
from models.terrain.craft.forms import around, vectors
from models.terrain.piece import STOREY

BREACH_RADII = (0.8, 1.05)


class Roofed(Storeyed):
    """Damage blows windows out into ragged breaches."""

    def _skyline(self, bench: Bench, face: Face) -> Skyline:
        raise NotImplementedError

    def _raise_shell(self, bench: Bench, paint: paints.Paint, arch: Arch) -> list[Climb]:
        """Builds the walls, the floors, any flat roof and the ways up, which it returns."""
        layout = self.layout()
        climbs = self._climbs(layout)
        for face in Face.all(self.size).values():
            masonry = Masonry(bench, face, self._skyline(bench, face), arch)
            openings = self._openings(layout, face)
            shelled = [
                each
                for each in openings
                if bench.draw.uniform() < 0.7 * self.damage and each.kind == "window"
            ]
            breaches = [_breach(bench, masonry, window) for window in shelled]
            whole = [each for each in openings if each not in shelled]
            bench.solid(paint, masonry.pierced(whole, breaches))
            bench.solid(paint.shade(1.1), *masonry.buttresses(openings))
            for floor in range(1, self.floors + 1):
                masonry.string_course(floor * STOREY - 0.05)
        for floor in range(1, self.levels()):
            roof = paints.CONCRETE[bench.theme].shade(0.72)
            slab = floor_slab(self._corners()[::-1, :2], floor, climbs)
            bench.solid(paints.TIMBER if floor < self.floors else roof, slab)
        for climb in climbs:
            climb.build(bench, paints.DRESSED_STONE[bench.theme].shade(0.85))
        self._pave(bench, lost=0.2 * self.damage)
        return climbs


def _breach(bench: Bench, masonry: Masonry, window: Feature) -> Floats:
    """A ragged hole where a window was, with rubble beneath."""
    offset, _, level = masonry.seat(window)
    masonry.post(offset, level)
    spots = vectors(offset, -THICKNESS) + bench.whim.normal(0, (0.4, 0.2, 0), (5, 3))
    scatter.rubble(bench, paints.STONE[bench.theme], bench.on_ground(masonry.face.point(*spots.T)))
    ragged = around(14)[:, :2] * BREACH_RADII * bench.draw.uniform(0.7, 1.05, (14, 1))
    return ragged + np.array([offset, level + 1.55])
