"""The schema of the Battle Manual's troops, weapons and charts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.board import Board as AnyBoard
from engine.dice import Need
from engine.rules.battle_manual.armoury.schema import Armoury, Payload, Protection
from engine.rules.battle_manual.special import FITTED, SPECIAL_NAMES, SPECIAL_RULES, SpecialRule
from engine.rules.classic import codex as classic
from engine.rules.classic.codex import Inches, Stat
from models.spec import FieldError, one_of, unknown

Score = Annotated[Need, Field(ge=1, le=7)]
Dud = Literal["explodes", "premature", "jams", "misfires", "mid-air", "wild"]


class Special(classic.Special):
    special: tuple[Annotated[str, one_of("special rule", SPECIAL_NAMES)], ...] = ()

    @property
    def rules(self) -> list[SpecialRule]:
        return [SPECIAL_RULES[name] for name in self.special if name in SPECIAL_RULES]


class Troop(Special, classic.Troop):
    cool: Stat | None = Field(None, description="For fear and frenzy. Its Leadership, when absent.")
    protection: Protection = Field("unprotected", description="Its row on the grenade charts.")


class Weapon(Special, classic.Weapon):
    heavy: Annotated[float, Field(ge=0, le=12)] = Field(0, description="Inches off its Movement.")
    sustained_fire: bool = False
    shots: Annotated[int, Field(ge=1, le=12)] = 1
    bursts: Annotated[int, Field(ge=1, le=9)] = Field(1, description="Markers, side by side.")
    payload: Payload | None = Field(None, repr=False)
    burst_look: str = Field(
        "", repr=False, description="What its marker is drawn as, if not high explosive."
    )
    only_for: tuple[str, ...] = Field(
        (), repr=False, description="The only troops that may be bought with it."
    )

    @property
    def is_fitted(self) -> bool:
        return FITTED in self.special

    @property
    def is_extra(self) -> bool:
        return super().is_extra or self.is_fitted

    @property
    def only_when_named(self) -> bool:
        return super().only_when_named or any(rule.only_when_named for rule in self.rules)

    @property
    def rate_of_fire(self) -> float:
        return self.shots * (1.5 if self.sustained_fire else 1)


class Charts(classic.Charts):
    duds: Annotated[tuple[Dud, ...], Field(min_length=6, max_length=6)]
    mends_on: Score
    sustained_reach: Inches = Field(description="From one target of sustained fire to the next.")
    shots_reach: Inches = Field(description="From a scatter laser's first target to the rest.")
    directly_behind: Inches = Field(description="From a base to the cover that it fires from.")
    occupants_covered_on: Score = Field(description="Against a shot at an open vehicle.")
    knock_back: Inches
    knocked_over_on: Score
    reserve_room: Inches = Field(description="An enemy so near forbids a reserve move.")
    first_flight: Inches = Field(description="How far a unit goes as soon as it is routed.")
    tow_reach: Inches
    most_first_strikes: Annotated[int, Field(ge=1, le=20)]
    kiss_kills_crew_on: Annotated[
        tuple[Score | Literal["one"], ...], Field(min_length=6, max_length=6)
    ] = Field(description="For each face of a D6: the score that kills each crewman, or 'one'.")


class Codex(classic.Rulebook[Troop, Weapon]):
    charts: Charts
    armoury: Armoury

    @model_validator(mode="after")
    def _bearers_exist(self) -> Self:
        for id, weapon in self.weapons.items():
            for index, profile in enumerate(weapon.only_for):
                if profile not in self.profiles:
                    message = unknown("profile", profile, self.profiles)
                    raise FieldError(message, "weapons", id, "only_for", index)
        return self

    def breaches(self, units: Iterable[Sequence[tuple[str, tuple[str, ...]]]]) -> Iterator[str]:
        borne = Counter((troop, id) for unit in units for troop, ids in unit for id in ids)
        for troop, id in borne:
            if (weapon := self.weapons[id]).only_for and troop not in weapon.only_for:
                yield f"A {self.profiles[troop].name} may not have a {weapon.name.lower()}."

    @cached_property
    def rules_by_weapon(self) -> dict[str, list[SpecialRule]]:
        return {id: weapon.rules for id, weapon in self.weapons.items()}


Board = AnyBoard[Codex]
