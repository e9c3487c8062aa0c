"""The types of the races, troops, weapons and charts in the data folder."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from engine import board, catalogue
from engine.problems import Where
from engine.rules.space_hulk.registry import RULES, STEPS
from engine.templates import CloudKind
from models.spec import FieldError, Name, Spec, unknown

AUTOMATIC = 0
MAIN_PHASE = "actions"

Small = Annotated[int, Field(ge=0, le=20)]
Modifier = Annotated[int, Field(ge=-10, le=10)]
Need = Annotated[int, Field(ge=0, le=6), BeforeValidator(lambda n: AUTOMATIC if n == "A" else n)]
Flank = Literal["front", "left", "right", "rear"]


class Blows(Spec):
    """In close assault: the best of so many dice, plus a modifier."""

    dice: Annotated[int, Field(ge=0, le=6)] = 0
    plus: Modifier = 0
    parries: Annotated[int, Field(ge=0, le=3)] = 0


class Stance(Spec):
    """Blows by where the enemy stands. `side` serves for any of left, right and rear left out."""

    front: Blows = Blows()
    side: Blows = Blows()
    left: Blows | None = None
    right: Blows | None = None
    rear: Blows | None = None

    def against(self, flank: Flank) -> Blows:
        return getattr(self, flank) or self.side


class Weapon(catalogue.Weapon):
    """One that `kills` nothing is not fired. Each other way of firing it is a weapon too."""

    kills: Mapping[str, Need] = Field(
        {}, description="The score that destroys each kind of target."
    )
    dice: Annotated[int, Field(ge=1, le=10)] = 1
    range: Annotated[int, Field(ge=1, le=200)] | None = Field(None, description="In squares.")
    area: Literal["target", "section", "arc", "own-section"] = "target"
    cost: Small = Field(1, description="Action points to fire it.")
    overwatch: bool = False
    sustained: bool = False
    move_and_fire: bool = False
    jams: bool = False
    ammunition: Annotated[int, Field(ge=1, le=100)] | None = None
    reloads: Small = 0
    uses: Small = Field(1, description="The ammunition that a shot takes.")
    fed_by: str | None = Field(
        None, description="The weapon whose ammunition and charge it shares."
    )
    recharge: Small = Field(0, description="The turns, this one included, until it fires again.")
    lingers: CloudKind | None = Field(None, description="The marker that it leaves on a section.")
    modes: tuple[str, ...] = Field((), description="The other ways to fire it.")
    assault: Stance = Field(Stance(), description="What it adds in close assault.")
    special: tuple[str, ...] = ()


class Troop(catalogue.Profile):
    """A base wider than a square covers two squares each way."""

    race: str
    action_points: Small = 4
    gait: str = Field(description="Its column of the action point table.")
    hit_as: str = Field(description="Its column of the weapons table.")
    section_hit_as: str | None = None
    harder: Modifier = Field(0, description="Added to the score needed to shoot it.")
    assault: Stance = Stance()
    commanded: bool = Field(False, description="It may spend command points.")
    command: Small = Field(0, description="Added to its side's command points.")
    falls_on: Annotated[int, Field(ge=0, le=6)] = Field(
        0, description="Stepping on a pitfall, it falls on this score or less."
    )
    blip: Literal["blip", "ambush"] | None = None
    special: tuple[str, ...] = ()


class Race(Spec):
    name: Name
    turn: tuple[str, ...] = Field(description="The steps of its turn, before those of every race.")
    blip: str | None = Field(None, description="The profile of its blips.")
    ambush_blip: str | None = None
    brood: str | None = Field(None, description="The troop that a numbered blip hides.")
    special: tuple[str, ...] = ()


class Feature(Spec):
    """What a kind of fixture does while it is shut."""

    blocks_movement: bool = True
    blocks_sight: bool = True
    shuts: bool = False
    opens: bool = False
    hit_as: str | None = None
    breaks_on: Small | None = Field(None, description="The close assault score that destroys it.")
    slows: bool = False
    note: str = ""


class Codex(catalogue.Catalogue[Troop, Weapon]):
    races: Mapping[str, Race]
    end_of_turn: tuple[str, ...]
    columns: tuple[str, ...]  # of the weapons table
    gaits: Mapping[str, Mapping[str, Small]]  # the cost of each action; one not listed is barred
    features: Mapping[str, Feature]
    blip_sets: Mapping[str, Mapping[str, Annotated[int, Field(ge=0, le=100)]]]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for where, what, names, known in self._references():
            for name in names:
                if name is not None and name not in known:
                    raise FieldError(unknown(what, name, known), *where)
        for id, race in self.races.items():
            steps = (*race.turn, *self.end_of_turn)
            if len(set(steps)) < len(steps):
                raise FieldError("a turn takes each step once", "races", id, "turn")
            if MAIN_PHASE not in race.turn:
                raise FieldError(f"a turn needs the step '{MAIN_PHASE}'", "races", id, "turn")
        return self

    def _references(self) -> Iterator[tuple[Where, str, Iterable[str | None], Iterable[str]]]:
        steps = [*STEPS, MAIN_PHASE]
        yield ("end_of_turn",), "step", self.end_of_turn, STEPS
        for id, troop in self.profiles.items():
            yield ("profiles", id, "race"), "race", [troop.race], self.races
            yield ("profiles", id, "gait"), "gait", [troop.gait], self.gaits
            yield ("profiles", id), "column", [troop.hit_as, troop.section_hit_as], self.columns
            yield ("profiles", id, "special"), "special rule", troop.special, RULES
        for id, weapon in self.weapons.items():
            yield ("weapons", id, "kills"), "column", weapon.kills, self.columns
            yield ("weapons", id), "weapon", [*weapon.modes, weapon.fed_by], self.weapons
            yield ("weapons", id, "special"), "special rule", weapon.special, RULES
        for id, race in self.races.items():
            yield ("races", id, "turn"), "step", race.turn, steps
            yield ("races", id), "profile", [race.blip, race.ambush_blip, race.brood], self.profiles
            yield ("races", id, "special"), "special rule", race.special, RULES


Board = board.Board[Codex]


def troop_of(board: Board, model: str) -> Troop:
    return board.catalogue.profiles[board.state.models[model].profile]


def unit_of(board: Board, model: str) -> str:
    return board.state.models[model].unit


def name_of(board: Board, model: str) -> str:
    return board.name(unit_of(board, model))


def weapons_of(board: Board, model: str) -> dict[str, Weapon]:
    """What it carries, with each other way of firing it."""
    weapons = board.catalogue.weapons
    carried = board.state.models[model].weapons
    return {mode: weapons[mode] for id in carried for mode in (id, *weapons[id].modes)}
