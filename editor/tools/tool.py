"""What every tool is given, and what it shows while it works."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import dist
from typing import Any, Literal

from editor.items import Item
from editor.motion import XY, Motion, Place
from editor.workshop import Ray, Workshop
from engine.board import Board
from models.geometry import Point
from models.heightfield import Heightfield
from models.terrain.piece import Piece

DRAG = 5.0  # pixels that the pointer moves before a click becomes a drag

Grip = Literal["size", "turn", "height", "point", "remove"]


@dataclass(frozen=True)
class Box:
    at: Place
    size: XY
    facing: float = 0.0


@dataclass(frozen=True, eq=False)
class Preview:
    """What an edit would do. The document is untouched until the edit is made."""

    ground: Heightfield | None = None
    moving: tuple[Item, ...] = ()  # drawn after `motion`, and each piece higher by its `rises`
    motion: Motion = field(default_factory=Motion)
    rises: Mapping[str, float] = field(default_factory=dict)
    models: Mapping[str, tuple[Point, float]] = field(default_factory=dict)  # place and facing
    recruits: Board[Any] | None = None  # where to find `models` that are not yet on the table
    ghosts: tuple[Piece, ...] = ()  # shown at once, in the shape that they have on level ground
    drafts: tuple[Piece, ...] = ()  # built in full when the pointer rests
    reshaped: Mapping[str, Piece] = field(default_factory=dict)  # the same, in place of these
    boxes: tuple[Box, ...] = ()
    rings: tuple[tuple[Place, float], ...] = ()
    line: tuple[Point, ...] = ()
    grips: tuple[tuple[Point, Grip], ...] = ()
    caption: tuple[Point, str] | None = None
    band: tuple[XY, XY] | None = None  # in pixels
    hover: tuple[Item, ...] = ()
    refused: bool = False


class Tool:
    """Each method may raise `Invalid`, and then nothing has changed."""

    hint = ""  # what the mouse will do
    spent = False  # whether it has done the one thing that it was taken up for

    def __init__(self, workshop: Workshop) -> None:
        self.shop = workshop
        self.preview = Preview()
        self.pressed: Ray | None = None

    def press(self, ray: Ray) -> None:
        self.pressed = ray
        self.move(ray)

    def move(self, ray: Ray) -> None:
        """With the button down or up."""

    def release(self, ray: Ray) -> None:
        if self.pressed:
            try:
                self.finish(self.pressed, ray)
            finally:
                self.interrupt()
            self.move(ray)

    def finish(self, start: Ray, end: Ray) -> None:
        """The button has come up, after a click or a drag."""

    def double_click(self, ray: Ray) -> None:
        self.press(ray)

    def linger(self) -> None:
        """Called at a steady rate while the button is held."""

    def turn(self, degrees: float) -> bool:
        """Returns whether it holds something to turn."""
        return False

    def vary(self) -> bool:
        """Returns whether it holds something that has variations."""
        return False

    def step_back(self) -> bool:
        """Returns whether there was an unfinished step to take back."""
        return False

    def cancel(self) -> bool:
        """Returns whether it was in the middle of something."""
        busy = self.pressed is not None
        self.interrupt()
        return busy

    def interrupt(self) -> None:
        """Drops any drag, as when the document has changed under it."""
        self.pressed, self.preview = None, Preview()

    def is_dragged_to(self, ray: Ray) -> bool:
        return self.pressed is not None and dist(self.pressed.pixel, ray.pixel) > DRAG
