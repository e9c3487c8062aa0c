"""The schema of 2nd edition's troops, weapons and charts."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.board import Board as AnyBoard
from engine.dice import Check
from engine.rules.classic import codex as classic
from engine.rules.classic.codex import Inches, Might, Save, Stat
from engine.rules.classic.vehicles import forming
from engine.rules.second_edition.psychic.schema import Power, Warp
from engine.rules.second_edition.set_up.card_faces import Mission, StrategyCard
from engine.rules.second_edition.special import SPECIAL_NAMES, SPECIAL_RULES, SpecialRule
from models.spec import FieldError, Name, Spec, one_of

SpecialName = Annotated[str, one_of("special rule", SPECIAL_NAMES)]
Faces = Annotated[tuple[Stat, ...], Field(min_length=6, max_length=6)]
Fate = Literal["fades", "stays", "halves", "drifts", "swells", "shrinks", "goes"]
Fates = Annotated[tuple[Fate, ...], Field(min_length=6, max_length=6)]


class Special(classic.Special):
    special: tuple[SpecialName, ...] = ()

    @property
    def rules(self) -> list[SpecialRule]:
        return [SPECIAL_RULES[name] for name in self.special if name in SPECIAL_RULES]


class Splash(Spec):
    """A hit that others near its victim take on a 4+."""

    radius: Inches = 2
    strength: Might = 3


class Troop(Special, classic.Troop):
    blast_save: Save | None = Field(None, description="Its save against blasts and templates.")
    worst_save: Save | None = Field(None, description="No modifier makes its save worse than this.")
    hates: tuple[Name, ...] = Field((), description="The armies that it hates.")

    @property
    def hated_armies(self) -> tuple[str, ...]:
        return self.hates

    def armour_save(self, modifier: int, *, area: bool) -> Check:
        save = (self.blast_save if area else None) or self.save
        return self._saving_on(save, modifier, self.worst_save or 99)


class Weapon(Special, classic.Weapon):
    sustained_fire: Annotated[int, Field(ge=0, le=6)] = 0
    splash: Splash | None = None
    cloud: Literal["smoke", "plasma"] | None = Field(None, description="What its blast leaves.")

    @model_validator(mode="after")
    def _cloud_has_a_blast(self) -> Self:
        if self.cloud and not self.blast:
            raise FieldError("a weapon needs a 'blast' to leave a cloud", "cloud")
        return self

    @property
    def only_when_named(self) -> bool:
        return super().only_when_named or self.cloud == "smoke"

    @property
    def rate_of_fire(self) -> float:
        return max(1.5 * self.sustained_fire, 1)


class Charts(classic.Charts):
    sustained_fire: Faces = Field(description="Hits for each face of the die. 0 is a jam.")
    artillery: Faces = Field(description="Inches of scatter for each face. 0 is a misfire.")
    smoke: Fates = Field(description="What each face of a D6 does to a cloud.")
    plasma: Fates = Field(description="What each face of a D6 does to a plasma ball.")
    parry_from: Annotated[int, Field(ge=1, le=6)]
    hatred_rerolls_below: Annotated[int, Field(ge=1, le=6)]
    leap: Inches
    leap_per_storey: Inches
    strategy_ratings: dict[str, Stat]


class Codex(classic.Rulebook[Troop, Weapon]):
    charts: Charts
    missions: dict[str, Mission]
    strategy_cards: dict[str, StrategyCard]
    powers: dict[str, Power]
    warp: Warp

    @model_validator(mode="after")
    def _disciplines_exist(self) -> Self:
        self.warp.check_against(self.powers)
        return self

    def breaches(self, units: Iterable[Sequence[tuple[str, tuple[str, ...]]]]) -> Iterable[str]:
        machines = ([kit for kit in unit if self.profiles[kit[0]].vehicle] for unit in units)
        return forming.breaches(
            [[(self.profiles[k[0]], self.cost(*k)) for k in u] for u in machines]
        )


Board = AnyBoard[Codex]
