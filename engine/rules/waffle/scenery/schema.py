"""What a kind of terrain piece does in a battle."""

from typing import Annotated

from pydantic import Field

from engine.dice import Need
from models.spec import Name, Spec

Figure = Annotated[int, Field(ge=1, le=10)]
Save = Annotated[Need, Field(ge=2, le=6)]


class Hit(Spec):
    """It allows no cover save."""

    strength: Figure
    ap: Annotated[int, Field(ge=1, le=6)] | None = None


class Structure(Spec):
    """The profile of a piece that can be attacked."""

    toughness: Figure
    wounds: Figure
    save: Save


class Feature(Spec):
    name: Name
    cover: Save
    structure: Structure | None = None
    blast: Hit | None = Field(None, description="Under a large blast, when it is destroyed.")
    flammable: bool = Field(False, description="A stray shot may destroy it.")
    arcs: Hit | None = Field(None, description="What a stray shot does to the model in cover.")
    feeds_flames: float = Field(0, ge=0, le=12, description="Inches within which it does so.")
    inspires: float = Field(0, ge=0, le=12, description="Inches within which its army is Fearless.")
