"""Everything that holds between actions, as plain frozen data. Only events change it."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from engine.table.bodies import Body
from engine.templates import Cloud
from models.geometry import Point


class Model(Struct, frozen=True):
    id: str
    unit: str
    profile: str
    weapons: tuple[str, ...]
    body: Body
    wounds: int  # left; none when it is a casualty
    at: Point | None  # None while it is off the table
    facing: float
    leader: bool = False
    fell_at: Point | None = None  # where it became a casualty
    fell_to: str = ""  # and the cause
    fell_by: int | None = None  # and among more than two sides, the one that has the credit
    aboard: str | None = None  # the vehicle that carries it


class Unit(Struct, frozen=True):
    id: str
    name: str
    side: int
    models: tuple[str, ...]  # as it began, casualties included
    points: int


class Token(Struct, frozen=True):
    """What has become of an objective."""

    at: Point | None = None  # where it last lay, once it has been moved
    bearer: str | None = None
    won_by: int | None = None  # the side that delivered or destroyed it


def whole_side(side: int) -> str:
    """The `by` for harm that a side does with no unit, such as by a card."""
    return f"/{side}"


class State(Struct, frozen=True):
    """The dictionaries are never changed in place, so states share whatever an event left alone."""

    sides: tuple[str, ...]
    units: dict[str, Unit]
    models: dict[str, Model]
    score: tuple[int, ...]
    # A rule set's counters: the name of each, then its value on each unit or model that bears it.
    marks: dict[str, dict[str, float]] = {}
    clouds: dict[str, Cloud] = {}
    # By piece id: the parameters that have changed, all those of a new piece, or None if removed.
    terrain: dict[str, dict[str, Any] | None] = {}
    destroyed: tuple[str, ...] = ()  # pieces, whether they are gone or left in ruins
    tokens: dict[str, Token] = {}
    hands: dict[str, dict[int, tuple[str, ...]]] = {}  # by deck, and then by side
    turn: int = 0
    turns_ended: int = 0
    first: int = 0  # the side that opens each turn
    active: int = 0
    phase: str = "set-up"
    assailants: dict[str, int] = {}  # among more than two sides, the last to attack each unit
    over: bool = False
    winner: int | None = None
    ending: str = ""  # why it is over, in a sentence

    def mark(self, name: str, bearer: str) -> float:
        """The value of a counter, which is 0 where there is none."""
        return self.marks[name].get(bearer, 0) if name in self.marks else 0

    def token(self, objective: str) -> Token:
        return self.tokens.get(objective) or Token()

    def hand(self, deck: str, side: int) -> tuple[str, ...]:
        return self.hands.get(deck, {}).get(side, ())

    def survivors(self, unit: str) -> list[Model]:
        return [self.models[id] for id in self.units[unit].models if self.models[id].wounds]

    def model_at(self, bearer: str) -> Model:
        """The model that bears a mark, itself or on a part of it named "model/part"."""
        return self.models.get(bearer) or self.models[bearer.rpartition("/")[0]]

    def side_of(self, model: str) -> int:
        return self.units[self.models[model].unit].side

    def enemy_among(self, units: Iterable[str], model: str) -> str | None:
        """The first of these names that is a unit of another side than the model's."""
        own = self.side_of(model)
        return next((id for id in units if id in self.units and self.units[id].side != own), None)

    def side_behind(self, by: str) -> int | None:
        """The side of the unit that a wound names, or the `whole_side` that it names."""
        if by in self.units:
            return self.units[by].side
        return next((side for side in range(len(self.sides)) if by == whole_side(side)), None)

    def credits(self, side: int, model: str) -> bool:
        """Whether a death counts for a side. Against a single enemy, all of his losses do."""
        if len(self.sides) > 2:
            return self.models[model].fell_by == side
        return self.side_of(model) != side

    def casualties(self, side: int) -> int:
        lost = (model for model in self.models.values() if not model.wounds)
        return sum(self.units[model.unit].side == side for model in lost)
