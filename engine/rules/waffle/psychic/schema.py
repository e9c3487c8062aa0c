"""Psykers and their powers."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.dice import Dice, DiceField
from engine.rules.waffle.charts import Specials
from models.spec import FieldError, Name, Spec


class Psyker(Spec):
    level: Annotated[int, Field(ge=1, le=4)] = 1
    powers: tuple[str, ...] = ("smite",)

    def __str__(self) -> str:
        return f"Level {self.level} psyker: {', '.join(self.powers).replace('-', ' ')}"


class Power(Spec):
    name: Name
    kind: Literal["witchfire", "shriek", "blessing", "conjuration"]
    charge: int = Field(1, ge=1, le=6, description="The successes that it needs.")
    range: float = Field(0, ge=0, le=72, description="Inches. A witchfire has its weapon's.")
    weapon: str | None = Field(None, description="What a witchfire shoots.")
    dice: DiceField = Field(Dice(), description="A shriek wounds by this less the Leadership.")
    grants: Specials = Field((), description="The special rules that a blessing gives.")
    conjures: tuple[str, ...] = Field((), description="The troops to choose from.")
    points: int = Field(
        0, ge=0, le=1000, description="As many are conjured as this buys. With 0, just one."
    )
    price: Literal["nothing", "a-wound", "the-psyker"] = "nothing"
    note: str = ""

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        needed = {"witchfire": "weapon", "blessing": "grants", "conjuration": "conjures"}
        if (key := needed.get(self.kind)) and not getattr(self, key):
            raise FieldError(f"a {self.kind} needs '{key}'", "kind")
        return self
