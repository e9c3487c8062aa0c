"""The schema of psychic powers and the warp deck."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.dice import Dice, DiceField, Need
from models.spec import FieldError, Name, Spec, unknown

Effect = Literal[
    "assail",
    "blast",
    "bolt",
    "flame",
    "frenzy",
    "gate",
    "guide",
    "horror",
    "line",
    "paralyse",
    "scan",
    "scream",
    "slay",
    "teleport",
    "ward",
]
Force = Annotated[int, Field(ge=1, le=6)]
Inches = Annotated[float, Field(ge=0, le=240)]
Count = Annotated[int, Field(ge=0, le=200)]

OTHER_PSYKERS, DAEMONS = "others", "daemons"


class Card(StrEnum):
    FORCE = "force"
    NULLIFY = "nullify"
    DESTROY_POWER = "destroy-power"
    ENERGY_DRAIN = "energy-drain"
    REFLECTION = "reflection"
    DAEMONIC_ATTACK = "daemonic-attack"
    PSYCHIC_DUEL = "psychic-duel"
    ULTIMATE_FORCE = "ultimate-force"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Power(Spec):
    """A card. Its effect reads the figures that it needs, and ignores the rest."""

    name: Name
    text: str = ""
    discipline: Name
    effect: Effect
    force: Force = 1
    most_force: Force | None = Field(
        None, description="It may be given up to this much Force, and its range is for each card."
    )
    casting: Annotated[Need, Field(ge=1, le=6)] = Field(1, description="The D6 score it needs.")
    range: Inches = 0
    radius: Inches = Field(0, description="Of a blast or an aura, or half the width of a flame.")
    hits: DiceField = Field(Dice(plus=1), description="On the one model that a bolt strikes.")
    strength: Annotated[int, Field(ge=1, le=10)] = 4
    save_modifier: Annotated[int, Field(ge=-10, le=10)] | None = Field(
        None, description="By its Strength, when absent."
    )
    no_save: bool = Field(False, description="Armour gives no save against it.")
    damage: DiceField = Dice(plus=1)
    test: Literal["leadership", "toughness", "initiative"] | None = Field(
        None, description="A victim who passes this test is unharmed."
    )
    distance: DiceField = Field(Dice(plus=6), description="How far it moves a model.")
    bonus: Annotated[int, Field(ge=1, le=5)] = Field(1, description="To saves, or to hit.")
    lasts: Literal["turn", "until-nullified"] = Field(
        "turn", description="For effects that stay in play."
    )
    stand_in: bool = Field(False, description="Its main figures are recalled or suggested.")
    note: str = ""

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.most_force and self.most_force < self.force:
            raise FieldError("'most_force' cannot be less than 'force'", "most_force")
        if self.effect in ("blast", "flame", "line") and not self.radius:
            raise FieldError(f"a {self.effect} needs a 'radius'", "radius")
        if self.effect in ("flame", "line") and self.range <= 2 * self.radius:
            raise FieldError(f"a {self.effect} is longer than it is wide", "range")
        return self

    @property
    def costs(self) -> Sequence[int]:
        return range(self.force, (self.most_force or self.force) + 1)


class Warp(Spec):
    flux_dice: Annotated[int, Field(ge=0, le=6)] = Field(
        description="The most D6 rolled for the number of warp cards."
    )
    cards: dict[str, Count] = Field(description="How many of each kind the deck has.")
    nullify: Annotated[Need, Field(ge=1, le=7)] = Field(description="Between psykers of one level.")
    destroy_range: Inches = Field(description="Destroy Power guards models this near a psyker.")
    stores: dict[str, Count] = Field(description="Force cards that each force weapon can hold.")
    disciplines: dict[str, Annotated[tuple[Name, ...], Field(min_length=1)]] = Field(
        description="Primary and then tertiary, by profile, 'daemons', army or 'others'."
    )

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for card in self.cards:
            if card not in set(Card):
                raise FieldError(unknown("warp card", card, map(str, Card)), "cards", card)
        if OTHER_PSYKERS not in self.disciplines:
            raise FieldError(f"'{OTHER_PSYKERS}' must have a discipline", "disciplines")
        return self

    def check_against(self, powers: Mapping[str, Power]) -> None:
        known = {power.discipline for power in powers.values()}
        for who, disciplines in self.disciplines.items():
            for index, name in enumerate(disciplines):
                if name not in known:
                    message = unknown("discipline", name, known)
                    raise FieldError(message, "warp", "disciplines", who, index)
