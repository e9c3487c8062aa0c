"""What a kind of terrain piece does in a battle."""

from typing import Annotated

from pydantic import Field

from engine.dice import DiceField
from engine.rules.waffle.charts import Save, Specials
from models.spec import Name, Spec
from models.terrain.emplacements import Gun

Figure = Annotated[int, Field(ge=1, le=10)]


class Hit(Spec):
    """It allows no cover save."""

    strength: Figure
    ap: Annotated[int, Field(ge=1, le=6)] | None = None


class Structure(Spec):
    """The profile of a piece that can be attacked."""

    toughness: Figure
    wounds: Figure
    save: Save


class BuildingDamage(Spec):
    """Any result leaves those inside with only snap shots."""

    name: Name
    hits: DiceField | None = Field(None, description="Of masonry, on each unit inside.")
    collapses: bool = False


class Walls(Spec):
    """The profile of a building, which is attacked as a vehicle is."""

    armour: Annotated[int, Field(ge=1, le=20)]
    wounds: Figure = Field(description="Hull points.")
    damage: tuple[BuildingDamage, ...] = Field(
        min_length=1, description="By the modified D6. The last stands for any higher score."
    )
    masonry: Hit
    collapse: DiceField = Field(description="Hits on each unit inside, when it comes down.")


class Mystery(Spec):
    text: Name
    gun: Gun | None = Field(None, description="It comes out, unless there is one already.")
    trap: Hit | None = Field(None, description="D3 of these, on whoever opens it.")
    grants: Specials = Field((), description="To models that are near it.")


class Feature(Spec):
    name: Name
    cover: Save
    structure: Structure | None = None
    walls: Walls | None = None
    blast: Hit | None = Field(None, description="Under a large blast, when it is destroyed.")
    mysteries: tuple[Mystery, ...] = Field((), description="One for each face of a die.")
    flammable: bool = Field(False, description="A stray shot may destroy it.")
    arcs: Hit | None = Field(None, description="What a stray shot does to the model in cover.")
    feeds_flames: float = Field(0, ge=0, le=12, description="Inches within which it does so.")
    inspires: float = Field(0, ge=0, le=12, description="Inches within which its army is Fearless.")
