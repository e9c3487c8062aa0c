"""A miniature as a value, and the caches that make its mesh cheap to ask for again."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from models.colours import rgb
from models.imported.sculpture import Figurine
from models.mesh import Finish, Mesh
from models.miniatures import brushwork
from models.miniatures.assembly import TRIANGLE_BUDGETS, Build, assemble, triangle_budget
from models.miniatures.paint import Scheme
from models.miniatures.parts import LOOKS, WEAPONS, Look
from models.terrain.craft.forms import lathe
from models.terrain.craft.shading import Coat, shade

DETAIL_LEVELS = len(TRIANGLE_BUDGETS)
VARIANTS = 6
PLINTH = 0.07  # the height of the base that an imported mesh stands on


def look_names() -> list[str]:
    return LOOKS.names()


def weapon_look_names() -> list[str]:
    return WEAPONS.names()


def find_look(look: str | Look) -> Look:
    """The recipe itself, given it or the name of a shipped one."""
    return LOOKS[look] if isinstance(look, str) else look


@dataclass(frozen=True)
class Miniature:
    look: str | Look
    weapons: tuple[str, ...]  # weapon looks, as carried
    scheme: Scheme
    radius: float  # of the base
    height: float  # from the table to the top of the head; banners and raised blades go higher
    leader: bool = False
    variant: int = 0  # any number; squad mates with different ones take different poses
    figurine: Figurine | None = None  # drawn in place of the look

    @classmethod
    def natural(cls, look: str | Look, scheme: Scheme) -> Self:
        """At the look's own size, with its usual weapons."""
        recipe = find_look(look)
        return cls(look, recipe.weapons, scheme, recipe.radius, recipe.height)

    def mesh(self, detail: int = 0) -> Mesh:
        """Standing at the origin and facing +y. Detail 0 is the finest. The arrays are shared."""
        if not 0 <= detail < DETAIL_LEVELS:
            raise ValueError(f"detail must be from 0 to {DETAIL_LEVELS - 1}, not {detail}")
        if self.figurine:  # the view stands it on this
            return _plinth(self.radius, self.scheme.primary)
        look = find_look(self.look)
        variant = self.variant % VARIANTS if look.body else 0
        build = Build(look, self.weapons, self.radius, self.height, self.leader, variant, detail)
        return _painted(build, self.scheme)


@lru_cache(maxsize=64)
def _sculpted(build: Build) -> brushwork.Sculpt:
    return brushwork.shade(assemble(build), triangle_budget(build.look, build.detail), build.detail)


@lru_cache(maxsize=128)
def _painted(build: Build, scheme: Scheme) -> Mesh:
    return brushwork.paint(_sculpted(build), build.look, scheme)


@lru_cache(maxsize=32)
def _plinth(radius: float, colour: str) -> Mesh:
    """In its side's colour, since a mesh with colours of its own shows no other."""
    disc = lathe([(radius, 0), (radius - 0.02, PLINTH)], 24)
    colours = np.broadcast_to(rgb(colour), disc.points[0].shape)
    return shade([Coat(disc.points[0], disc.faces, colours, Finish.PAINT, rounded=True)])
