"""The schema of 2nd edition's troops, weapons and charts."""

from typing import Annotated, Literal

from pydantic import Field

from engine import catalogue
from engine.board import Board as AnyBoard
from engine.dice import Dice, DiceField, Need
from engine.rules.second_edition.card_faces import Mission, StrategyCard
from engine.rules.second_edition.special import SPECIAL_RULES, SpecialRule
from models.spec import Spec, one_of

Stat = Annotated[int, Field(ge=0, le=10)]
Might = Annotated[int, Field(ge=1, le=10)]
Inches = Annotated[float, Field(ge=0, le=240)]
Adjustment = Annotated[int, Field(ge=-10, le=10)]
SpecialName = Annotated[str, one_of("special rule", SPECIAL_RULES)]
Row = Annotated[tuple[Need, ...], Field(min_length=10, max_length=10)]


class Special(Spec):
    special: tuple[SpecialName, ...] = ()

    @property
    def rules(self) -> list[SpecialRule]:
        return [SPECIAL_RULES[name] for name in self.special]


class Troop(catalogue.Profile, Special):
    move: Annotated[float, Field(ge=0, le=24)] = 4
    weapon_skill: Stat = 3
    ballistic_skill: Stat = 3
    strength: Might = 3
    toughness: Might = 3
    initiative: Stat = 3
    attacks: Stat = 1
    leadership: Stat = 7
    save: Annotated[Need, Field(ge=2, le=12)] | None = None
    save_dice: Annotated[int, Field(ge=1, le=2)] = 1
    mastery: Annotated[int, Field(ge=0, le=4)] = 0  # a psyker's level
    vehicle: bool = False


class Weapon(catalogue.Weapon, Special):
    kind: Literal["pistol", "basic", "special", "heavy", "melee"] = "basic"
    range: tuple[Inches, Inches] = (0, 0)
    to_hit: tuple[Adjustment, Adjustment] = (0, 0)
    strength: Might | None = None  # its user's, when absent
    damage: DiceField = Dice(plus=1)
    save_modifier: Adjustment = 0
    sustained_fire: Annotated[int, Field(ge=0, le=6)] = 0

    @property
    def in_melee(self) -> bool:
        return self.kind in ("pistol", "melee")


class Charts(Spec):
    to_wound: Annotated[tuple[Row, ...], Field(min_length=10, max_length=10)]
    sustained_fire: Annotated[tuple[Stat, ...], Field(min_length=6, max_length=6)]
    higher_ground: Annotated[float, Field(gt=0)]
    parry_from: Annotated[int, Field(ge=1, le=6)]
    points_per_victory_point: Annotated[int, Field(ge=1)]
    strategy_ratings: dict[str, Stat]


class Codex(catalogue.Catalogue[Troop, Weapon]):
    charts: Charts
    missions: dict[str, Mission]
    strategy_cards: dict[str, StrategyCard]


Board = AnyBoard[Codex]


def troop_of(board: Board, model: str) -> Troop:
    return board.catalogue.profiles[board.state.models[model].profile]


def weapons_of(board: Board, model: str) -> list[Weapon]:
    return [board.catalogue.weapons[id] for id in board.state.models[model].weapons]
