"""The paint box."""

from typing import NamedTuple

from models.colours import Rgb, rgb
from models.ground import Theme
from models.mesh import Finish


class Paint(NamedTuple):
    colour: Rgb  # sRGB
    finish: Finish = Finish.PAINT
    mottle: float = 0.0  # how far the copies of a form differ in brightness

    def shade(self, factor: float) -> "Paint":
        return self.tinted((factor, factor, factor))

    def tinted(self, factors: Rgb) -> "Paint":
        red, green, blue = (a * b for a, b in zip(self.colour, factors, strict=True))
        return self._replace(colour=(red, green, blue))

    def finished(self, finish: Finish, mottle: float = 0.0) -> "Paint":
        return Paint(self.colour, finish, mottle)


def mix(code: str, finish: Finish = Finish.PAINT, mottle: float = 0.0) -> Paint:
    """A paint from six hexadecimal digits."""
    return Paint(rgb(code), finish, mottle)


def by_theme(finish: Finish, mottle: float, *codes: str) -> dict[Theme, Paint]:
    """One paint each for grassland, ash waste, desert, snow and city."""
    themes: tuple[Theme, ...] = ("grassland", "ash-waste", "desert", "snow", "city")
    return {theme: mix(code, finish, mottle) for theme, code in zip(themes, codes, strict=True)}


STONE = by_theme(Finish.MASONRY, 0, "8f8775", "716e6e", "c2a378", "84888f", "83858a")
DRESSED_STONE = by_theme(Finish.CONCRETE, 0.05, "b8ae96", "99938c", "e0c9a0", "adb0b4", "b3afa6")
CONCRETE = by_theme(Finish.CONCRETE, 0.04, "83847a", "73716e", "ad9c7f", "858a90", "808182")
ROCK = by_theme(Finish.ROCK, 0.12, "7b776c", "5c5859", "ad7f58", "757a83", "7b7a79")
GRASS = by_theme(Finish.FOLIAGE, 0.2, "72873c", "6b6350", "ad9a5e", "968b6c", "6b7347")
LEAVES = by_theme(Finish.FOLIAGE, 0.12, "4a6630", "5c523c", "68703f", "2f4a38", "4f6338")
HESSIAN = by_theme(Finish.CLOTH, 0.1, "a3936c", "857b68", "c4ae80", "9c957f", "94896e")

# The colours that industrial fittings come in. A piece's seed picks one.
LIVERIES = tuple(
    mix(code, Finish.RUSTY) for code in ("7d3a2f", "3a586d", "535f3e", "a88238", "3f7069", "a8a294")
)

SOIL = mix("d9d2c9", Finish.EARTH)
SNOW = mix("eef2f8")
TIMBER = mix("75604a", Finish.TIMBER, 0.16)
OLD_TIMBER = mix("5e4d3b", Finish.TIMBER, 0.16)
BARK = mix("544333", Finish.ROCK, 0.1)
IRON = mix("474a4f", Finish.METAL, 0.05)
STEEL = mix("7d8288", Finish.METAL, 0.05)
RUST = mix("75482f", Finish.RUSTY, 0.12)
BRASS = mix("ad8a45", Finish.METAL)
HAZARD = mix("d1a32b", Finish.RUSTY)
WATER = by_theme(Finish.WATER, 0, "253d3d", "2f3820", "2a5052", "3d5866", "2a3636")
MUD = mix("c4c2bf", Finish.EARTH)
LAMP = mix("ffc670", Finish.GLOW)
