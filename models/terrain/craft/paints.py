"""The paint box."""

from typing import NamedTuple

from models.ground import Theme
from models.mesh import Finish

Colour = tuple[float, float, float]


class Paint(NamedTuple):
    colour: Colour  # sRGB
    finish: Finish = Finish.PAINT
    mottle: float = 0.0  # how far the copies of a form differ in brightness

    def shade(self, factor: float) -> "Paint":
        red, green, blue = (channel * factor for channel in self.colour)
        return self._replace(colour=(red, green, blue))

    def finished(self, finish: Finish, mottle: float = 0.0) -> "Paint":
        return Paint(self.colour, finish, mottle)


def mix(code: str, finish: Finish = Finish.PAINT, mottle: float = 0.0) -> Paint:
    """A paint from six hexadecimal digits."""
    red, green, blue = (channel / 255 for channel in bytes.fromhex(code))
    return Paint((red, green, blue), finish, mottle)


def by_theme(finish: Finish, mottle: float, *codes: str) -> dict[Theme, Paint]:
    """One paint each for grassland, ash waste, desert, snow and city."""
    themes: tuple[Theme, ...] = ("grassland", "ash-waste", "desert", "snow", "city")
    return {theme: mix(code, finish, mottle) for theme, code in zip(themes, codes, strict=True)}


STONE = by_theme(Finish.MASONRY, 0, "948e80", "716e6e", "c2a378", "84888f", "83858a")
DRESSED_STONE = by_theme(Finish.CONCRETE, 0.05, "c0b8a3", "99938c", "e0c9a0", "adb0b4", "b3afa6")
CONCRETE = by_theme(Finish.CONCRETE, 0.04, "93948a", "7b7976", "b8a687", "93989e", "8c8d8e")
ROCK = by_theme(Finish.ROCK, 0.12, "85827a", "5c5859", "ad7f58", "757a83", "7b7a79")
GRASS = by_theme(Finish.FOLIAGE, 0.2, "72873c", "6b6350", "ad9a5e", "968b6c", "6b7347")
LEAVES = by_theme(Finish.FOLIAGE, 0.12, "4d7230", "5c523c", "737a45", "335240", "526b38")
HESSIAN = by_theme(Finish.CLOTH, 0.1, "a3936c", "857b68", "c4ae80", "9c957f", "94896e")

# The colours that industrial fittings come in. A piece's seed picks one.
LIVERIES = tuple(
    mix(code, Finish.RUSTY) for code in ("8f3a2c", "3a6079", "566b3f", "b98a30", "3f7069", "a8a294")
)

SOIL = mix("d9d2c9", Finish.EARTH)
SNOW = mix("eef2f8")
TIMBER = mix("7d6144", Finish.TIMBER, 0.16)
OLD_TIMBER = mix("5e4d3b", Finish.TIMBER, 0.16)
BARK = mix("544333", Finish.ROCK, 0.1)
IRON = mix("474a4f", Finish.METAL, 0.05)
STEEL = mix("7d8288", Finish.METAL, 0.05)
RUST = mix("75482f", Finish.RUSTY, 0.12)
BRASS = mix("ad8a45", Finish.METAL)
HAZARD = mix("d1a32b", Finish.RUSTY)
SOOT = mix("222224")
WATER = by_theme(Finish.WATER, 0, "2f5560", "3d4a2b", "34707a", "5d8296", "36484a")
MUD = mix("9c9488", Finish.EARTH)
LAMP = mix("ffc670", Finish.GLOW)
