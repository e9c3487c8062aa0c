"""The base of storeyed pieces that still have all four walls and every floor."""

from models.terrain.architecture.breaches import blow_open
from models.terrain.architecture.climbs import Climb
from models.terrain.architecture.floors import lay_floor, pave
from models.terrain.architecture.plan import THICKNESS, Face
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.architecture.walls import Arch, Masonry, Skyline
from models.terrain.craft import paints
from models.terrain.craft.bench import Bench
from models.terrain.emplacements import Armed
from models.terrain.piece import STOREY


class Roofed(Storeyed, Armed):
    """A kind supplies the tops of its walls and whatever stands above them."""

    def gun_line(self) -> tuple[float, float]:
        """On brackets, above the highest windows."""
        return self.size[1] / 2 + 0.35, self.floors * STOREY - 0.3

    def _skyline(self, bench: Bench, face: Face) -> Skyline:
        raise NotImplementedError

    def _raise_shell(self, bench: Bench, paint: paints.Paint, arch: Arch) -> list[Climb]:
        """Builds the walls, the floors, any flat roof and the ways up, which it returns."""
        layout = self.layout()
        climbs = self._climbs(layout)
        for face in Face.all(self.size).values():
            masonry = Masonry(bench, face, self._skyline(bench, face), arch)
            masonry.build(paint, self._openings(layout, face), self.damage, self.floors)
        blow_open(bench, self.size, self.breaches, self.floors, THICKNESS)
        for floor in range(1, self.levels()):
            lay_floor(bench, self._corners()[::-1, :2], floor, climbs, roof=floor == self.floors)
        for climb in climbs:
            climb.build(bench, paints.DRESSED_STONE[bench.theme].shade(0.85))
        pave(bench, self.size, lost=0.2 * self.damage)
        self.mount_guns(bench)
        return climbs
