"""The whole table. It is derived from a scenario and never stored."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Self

import numpy as np

from engine.table.bodies import Body
from engine.table.clutter import Clutter
from engine.table.lattice import Lattice
from engine.table.terrain import Terrain
from models.ground import Tabletop
from models.heightfield import Heightfield
from models.mesh import join
from models.terrain.piece import Piece, Shape

if TYPE_CHECKING:
    import trimesh


class Table(Terrain):
    def __init__(
        self,
        tabletop: Tabletop,
        ground: Heightfield,
        pieces: Mapping[str, Piece],
        shapes: Mapping[str, Shape],
        undamaged: "Table | None" = None,
    ) -> None:
        super().__init__(ground, pieces, shapes)
        self.tabletop, self._undamaged = tabletop, undamaged

    @classmethod
    def build(
        cls, tabletop: Tabletop, pieces: Mapping[str, Piece], earlier: Self | None = None
    ) -> Self:
        """Whatever is unchanged since an `earlier` table is shared with it, and not built again."""
        if earlier and (earlier.tabletop, earlier.pieces) == (tabletop, pieces):
            return earlier
        same_ground = earlier and (earlier.tabletop.size, earlier.tabletop.ground) == (
            tabletop.size,
            tabletop.ground,
        )
        ground = earlier.ground if earlier and same_ground else tabletop.build()
        kept = earlier._shapes_unchanged(tabletop, ground, pieces) if earlier else {}
        shapes = {
            name: kept.get(name) or piece.build(ground, tabletop.theme)
            for name, piece in pieces.items()
        }
        return cls(tabletop, ground, pieces, shapes)

    def prepare(self, bodies: Iterable[Body]) -> None:
        """Does now what the first shot and the first move would otherwise wait for."""
        self.blocked(np.zeros((1, 3)), np.ones((1, 3)))
        import_module("scipy.sparse.csgraph")
        for body in bodies:
            self.lattice.prepare(body)

    @cached_property
    def mesh(self) -> "trimesh.Trimesh":
        """All solid terrain, the ground included."""
        solids = [shape.solid for shape in self.shapes.values()]
        return join([self.ground.mesh, *solids]).to_trimesh()

    @cached_property
    def clutter(self) -> Clutter:
        """What has been knocked down may still be marked, so only what is new is looked at."""
        if not (before := self._undamaged):
            return super().clutter
        new = [shape for name, shape in self.shapes.items() if shape is not before.shapes.get(name)]
        return Clutter.under(self.ground, [shape.solid for shape in new]) | before.clutter

    @cached_property
    def lattice(self) -> Lattice:
        return Lattice(self, self._undamaged.lattice if self._undamaged else None)

    def _shapes_unchanged(
        self, tabletop: Tabletop, ground: Heightfield, pieces: Mapping[str, Piece]
    ) -> dict[str, Shape]:
        if (tabletop.size, tabletop.theme) != (self.tabletop.size, self.tabletop.theme):
            return {}
        changed = (ground.heights != self.ground.heights).ravel()
        sculpted = changed.any()

        def disturbed(piece: Piece) -> bool:
            centre, reach = np.array(piece.at[:2]), np.hypot(*piece.footprint()) / 2 + 2
            return bool(changed[self.samples_within(centre - reach, centre + reach)].any())

        return {
            name: self.shapes[name]
            for name, piece in pieces.items()
            if self.pieces.get(name) == piece and not (sculpted and disturbed(piece))
        }
