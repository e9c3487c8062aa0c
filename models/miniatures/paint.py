"""Colours: the schemes that sides wear, and the rack of paints that shapes name."""

from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field

from models.colours import rgb
from models.mesh import Finish
from models.miniatures.shelf import Shelf
from models.spec import Spec

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Emblem = Literal[
    "disc",
    "triangle",
    "bar",
    "cross",
    "diamond",
    "chevron",
    "star",
    "bolt",
    "hourglass",
    "crescent",
]
LUMA = np.array([0.3, 0.59, 0.11])


class Scheme(Spec):
    """A side's colours. Its emblem tells it from the others without them."""

    primary: Colour = "#2456b8"
    secondary: Colour = "#e4e0d2"
    trim: Colour = "#d9a936"
    emblem: Emblem = "disc"

    @property
    def marking(self) -> str:
        """The colour of the emblem: whichever of white and black shows on the primary."""
        return "#17171a" if LUMA @ rgb(self.primary) > 0.55 else "#f4f1e6"


SCHEMES = {
    "cobalt": Scheme(),
    "crimson": Scheme(primary="#b01e22", secondary="#2b2a2e", trim="#d8b052", emblem="triangle"),
    "bone": Scheme(primary="#d9cca6", secondary="#7c1f26", trim="#8a6a35", emblem="cross"),
    "amber": Scheme(primary="#e6ac1c", secondary="#2a2a30", trim="#a8281f", emblem="bolt"),
    "violet": Scheme(primary="#67329a", secondary="#d8c9a8", trim="#d5b04c", emblem="crescent"),
    "rust": Scheme(primary="#b4521e", secondary="#38322e", trim="#c9c2ae", emblem="diamond"),
    "teal": Scheme(primary="#13898f", secondary="#ece8dc", trim="#c98a3c", emblem="hourglass"),
    "olive": Scheme(primary="#5b6b34", secondary="#c9b583", trim="#b9a05a", emblem="bar"),
    "sable": Scheme(primary="#2a2c33", secondary="#e2dfd6", trim="#b5342b", emblem="star"),
    "frost": Scheme(primary="#a9c0d2", secondary="#2f4663", trim="#d9b440", emblem="chevron"),
}


class Paint(Spec):
    """`colour` is fixed, or names a colour of the scheme or of the look."""

    colour: Colour | Literal["primary", "secondary", "trim", "marking", "skin", "cloth", "glow"]
    finish: Annotated[Finish, BeforeValidator(lambda name: Finish[name.upper()])] = Finish.PAINT
    tone: float = 1  # multiplies the colour
    mottle: float = 0  # how far the tone wanders from vertex to vertex
    soft: bool = False  # boxes in this paint have rounded corners and no edge highlight


PAINTS: Shelf[Paint] = Shelf("paint", "paints.yaml", Paint)
PaintName = Annotated[str, AfterValidator(PAINTS.check)]
