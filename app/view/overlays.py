"""What can be drawn over the table, as plain values for `Stage.set_overlay`.

Colours are `#rrggbb`. Outlines and tints are draped over the ground and every floor, so they
need only the x and y of a place. Widths and text keep their size in pixels.
"""

from dataclasses import dataclass
from typing import Literal

from models.geometry import Floats, Point
from models.terrain.piece import Shape

WHITE = "#f4f1e8"
YELLOW = "#ffd34d"
ORANGE = "#ff9a3c"
RED = "#ff5347"
GREEN = "#6fe08a"
BLUE = "#5cc3ff"
SMOKE = "#b9b8b4"
# Dark to light, so that it reads without colour vision too.
HEAT = ("#3b2a8c", "#b5367a", "#fb8761", "#fcf3a0")

Place = tuple[float, ...]


@dataclass(frozen=True)
class Path:
    """A route. Between its points it rises over the ground."""

    points: tuple[Point, ...]
    colour: str = WHITE
    arrow: bool = True
    dashed: bool = False
    width: float = 3.0


@dataclass(frozen=True)
class SightLine:
    """Straight through the air, and fainter where something is in front of it."""

    start: Point
    end: Point
    colour: str = GREEN
    dashed: bool = False
    width: float = 2.0


@dataclass(frozen=True)
class Ruler:
    """A tape marked in inches. It shows its own length, unless given other `text`."""

    start: Point
    end: Point
    colour: str = YELLOW
    text: str | None = None


@dataclass(frozen=True)
class Ring:
    at: Place
    radius: float
    colour: str = WHITE
    dashed: bool = False
    text: str = ""


@dataclass(frozen=True)
class Arc:
    """A sector `degrees` wide, centred on `facing`."""

    at: Place
    facing: float
    degrees: float
    radius: float
    colour: str = YELLOW


@dataclass(frozen=True)
class Disc:
    at: Place
    radius: float
    colour: str = ORANGE


@dataclass(frozen=True)
class Teardrop:
    """A flame template: its point is `at`, and its round end has this `radius`."""

    at: Place
    facing: float
    length: float = 8.0
    radius: float = 1.25
    colour: str = ORANGE


@dataclass(frozen=True)
class Zone:
    """A rectangle centred on `at`. It lies on the ground, and not on the floors above."""

    at: Place
    size: tuple[float, float]
    facing: float = 0.0
    colour: str = BLUE
    text: str = ""
    dashed: bool = False


@dataclass(frozen=True)
class Marker:
    """A point or a handle, `size` pixels across and never hidden."""

    at: Point
    shape: Literal["dot", "square", "diamond", "triangle", "cross"] = "dot"
    colour: str = WHITE
    size: int = 14


@dataclass(frozen=True)
class Flag:
    """An objective, with a ring on its own floor at the `radius` within which it is held."""

    at: Point
    colour: str = YELLOW
    text: str = ""
    radius: float = 0.0


@dataclass(frozen=True)
class Label:
    """Plain text, just above a point."""

    at: Point
    text: str
    colour: str = WHITE


@dataclass(frozen=True)
class Puff:
    """A soft ball in the air: a muzzle flash or a blast."""

    at: Point
    radius: float
    colour: str = ORANGE
    opacity: float = 0.8


DomeForm = Literal["smoke", "chaff", "mist", "froth", "plasma", "glass", "vortex", "trefoil", "net"]
"""As numbered in dome.frag."""
FLAT = ("trefoil", "net")


@dataclass(frozen=True)
class Dome:
    """A lasting cloud or field centred on `at`."""

    at: Point
    radius: float
    colour: str = SMOKE
    opacity: float = 0.8
    form: DomeForm = "smoke"


@dataclass(frozen=True, eq=False)
class Field:
    """A tint, with a clear edge, on the surfaces round (n, 3) points of the half-inch lattice.

    Each point takes its row of `colours` (sRGB from 0 to 1), or else its place on `ramp` from
    its entry in `values` (0 to 1), or else `colour`.
    """

    points: Floats
    values: Floats | None = None
    colours: Floats | None = None
    colour: str = BLUE
    ramp: tuple[str, ...] = HEAT
    opacity: float = 0.33


Pattern = Literal["fill", "frame", "hatch", "corners", "pulse"]


@dataclass(frozen=True)
class Tiles:
    """Level squares, `side` inches across, painted wherever the floor shows at their height."""

    centres: tuple[Point, ...]
    side: float
    pattern: Pattern = "fill"
    colour: str = BLUE
    opacity: float = 0.9
    afloat: bool = False  # painted even where there is no floor


@dataclass(frozen=True)
class Fire:
    """Flickering flames that stand on `at`."""

    at: Point
    radius: float


@dataclass(frozen=True)
class Ghost:
    """A translucent piece, turned about its middle and shifted. Moving one rebuilds nothing."""

    shape: Shape
    offset: Point = (0.0, 0.0, 0.0)
    turn: float = 0.0
    colour: str = WHITE


@dataclass(frozen=True)
class Highlight:
    """Picks out one of the stage's pieces."""

    piece_id: str
    colour: str = YELLOW


Draped = Ring | Arc | Disc | Teardrop | Zone
Overlay = (
    Draped
    | Path
    | SightLine
    | Ruler
    | Marker
    | Flag
    | Label
    | Puff
    | Dome
    | Field
    | Tiles
    | Fire
    | Ghost
    | Highlight
)
