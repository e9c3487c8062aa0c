"""What happened. Each event states its result, so playing a record back runs no rules."""

import hashlib
from collections.abc import Iterable
from itertools import filterfalse
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr, replace

from engine.state import Model, State, Token, Unit
from engine.templates import Cloud, Template
from models.geometry import Point


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    def apply(self, state: State) -> State:
        """The state afterwards. Events that only report something leave it as it is."""
        return state


class PhaseBegan(Event, frozen=True):
    turn: int
    side: int
    phase: str

    def apply(self, state: State) -> State:
        return replace(state, turn=self.turn, active=self.side, phase=self.phase)


class TurnEnded(Event, frozen=True):
    """Every side has played the turn. It must close its action, for the mission to have its say."""

    turn: int

    def apply(self, state: State) -> State:
        return replace(state, turns_ended=self.turn)


class FirstTurnWon(Event, frozen=True):
    side: int

    def apply(self, state: State) -> State:
        return replace(state, first=self.side)


class Moved(Event, frozen=True):
    """A path of one point sets a model down there, or turns it on the spot."""

    unit: str
    pace: str
    paths: dict[str, tuple[Point, ...]]
    facings: dict[str, float]

    def apply(self, state: State) -> State:
        moved = {
            id: replace(state.models[id], at=path[-1], facing=self.facings[id], aboard=None)
            for id, path in self.paths.items()
        }
        return replace(state, models=state.models | moved)


class Marked(Event, frozen=True):
    """Sets a counter on some units or models. A value of 0 takes it off."""

    name: str
    values: dict[str, float]
    by: str = ""  # as for a wound

    def apply(self, state: State) -> State:
        borne = state.marks.get(self.name, {}) | self.values
        for bearer in filterfalse(self.values.get, self.values):
            del borne[bearer]
        return replace(state, marks=state.marks | {self.name: borne})


class Rolled(Event, frozen=True):
    purpose: str
    faces: tuple[int, ...]
    sides: int = 6
    need: str = ""
    unit: str | None = None  # that tests, saves or suffers

    @property
    def tests_nerve(self) -> bool:
        return bool(self.unit) and len(self.faces) > 1 and self.need.endswith("or less")


class Attacked(Event, frozen=True):
    """An attack begins. Its dice and wounds follow."""

    kind: Literal["shooting", "overwatch", "hand-to-hand", "psychic"]
    unit: str
    target: str | None  # None when it is aimed at the ground or a building
    lines: tuple[tuple[str, str], ...]  # each attacking model, and the one that it aims at
    expected: float  # models killed, on average
    thrown: bool = False
    piece: str | None = None  # the building that it is aimed at
    at: Point | None = None  # or the spot
    weapon: str = ""  # its name, where one was chosen by name

    def apply(self, state: State) -> State:
        if len(state.sides) <= 2 or not self.target:
            return state
        latest = {self.target: state.units[self.unit].side}
        return replace(state, assailants=state.assailants | latest)


class Landed(Event, frozen=True):
    """A blast or a gout of flame. If it scattered, it was `aimed_at` somewhere else."""

    template: Template
    aimed_at: Point | None = None
    look: str = ""  # what it is a burst of, such as a gas, where that is not high explosive


class CloudChanged(Event, frozen=True):
    id: str
    cloud: Cloud | None  # None when it clears

    def apply(self, state: State) -> State:
        others = {id: cloud for id, cloud in state.clouds.items() if id != self.id}
        return replace(state, clouds=others | ({self.id: self.cloud} if self.cloud else {}))


class Left(Event, frozen=True):
    """Models leave the table alive, or board a vehicle. A move brings them back."""

    models: tuple[str, ...]
    aboard: str | None = None

    def apply(self, state: State) -> State:
        gone = {id: replace(state.models[id], at=None, aboard=self.aboard) for id in self.models}
        return replace(state, models=state.models | gone)


class Split(Event, frozen=True):
    """Some of a unit's models become a unit of their own, with their share of its points."""

    unit: str
    part: Unit

    def apply(self, state: State) -> State:
        whole, part = state.units[self.unit], self.part
        kept = tuple(id for id in whole.models if id not in part.models)
        rest = replace(whole, models=kept, points=whole.points - part.points)
        moved = {id: replace(state.models[id], unit=part.id) for id in part.models}
        units = state.units | {rest.id: rest, part.id: part}
        return replace(state, units=units, models=state.models | moved)


class Enlisted(Event, frozen=True):
    """A model joins the battle with its unit. Each takes the place of any that has its id."""

    unit: Unit
    model: Model

    def apply(self, state: State) -> State:
        units = state.units | {self.unit.id: self.unit}
        return replace(state, units=units, models=state.models | {self.model.id: self.model})


class Wounded(Event, frozen=True):
    """A model with no wounds left is a casualty, and leaves the table."""

    model: str
    wounds_left: int
    cause: str
    by: str = ""  # whose doing it is, where no attack or move tells that: see `engine.blame`

    def apply(self, state: State) -> State:
        model = state.models[self.model]
        if self.wounds_left:
            hurt = replace(model, wounds=self.wounds_left, fell_at=None, fell_to="")
        else:
            hurt = replace(model, wounds=0, at=None, fell_at=model.at, fell_to=self.cause)
            if len(state.sides) > 2:
                side = state.side_behind(self.by)
                hurt = replace(hurt, fell_by=None if side == state.side_of(model.id) else side)
        return replace(state, models=state.models | {model.id: hurt})


class Noted(Event, frozen=True):
    """A line for the log, in the rule set's words."""

    text: str
    unit: str | None = None
    aside: bool = False  # it is small print, which a report leaves out of its story
    afresh: bool = False  # the dice and wounds that follow are its own, and not the last attack's


class Announced(Event, frozen=True):
    """A message from the scenario's author, which every player should be shown."""

    text: str


class PieceChanged(Event, frozen=True):
    """Rules yield it through `engine.mission.wrecking.change_piece`, which sees to the models."""

    piece: str
    changes: dict[str, Any] | None  # None removes it, and a new id adds one
    destroyed: bool = False  # what remains is only its ruin

    def __post_init__(self) -> None:
        """The changes have no types to be read back by, so they are held as a file gives them."""
        force_setattr(self, "changes", msgspec.json.decode(msgspec.json.encode(self.changes)))

    def apply(self, state: State) -> State:
        earlier = state.terrain.get(self.piece) or {}
        now = None if self.changes is None else earlier | self.changes
        lost = (self.destroyed or now is None) and self.piece not in state.destroyed
        destroyed = (*state.destroyed, self.piece) if lost else state.destroyed
        return replace(state, terrain=state.terrain | {self.piece: now}, destroyed=destroyed)


class TokenChanged(Event, frozen=True):
    objective: str
    token: Token

    def apply(self, state: State) -> State:
        return replace(state, tokens=state.tokens | {self.objective: self.token})


class HandChanged(Event, frozen=True):
    """The cards are the side's secret."""

    deck: str
    side: int
    cards: tuple[str, ...]

    def apply(self, state: State) -> State:
        held = state.hands.get(self.deck, {}) | {self.side: self.cards}
        return replace(state, hands=state.hands | {self.deck: held})


class Scored(Event, frozen=True):
    score: tuple[int, ...]

    def apply(self, state: State) -> State:
        return replace(state, score=self.score)


class Ended(Event, frozen=True):
    winner: int | None
    cause: str = ""  # in a sentence
    on_points: bool = False  # the score decided it, as opposed to a winner who happens to lead

    def apply(self, state: State) -> State:
        return replace(state, over=True, winner=self.winner, ending=self.cause)


AnyEvent = (
    PhaseBegan
    | TurnEnded
    | FirstTurnWon
    | Moved
    | Marked
    | Rolled
    | Attacked
    | Landed
    | CloudChanged
    | Left
    | Split
    | Enlisted
    | Wounded
    | Noted
    | Announced
    | PieceChanged
    | TokenChanged
    | HandChanged
    | Scored
    | Ended
)


def after(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = event.apply(state)
    return state


def digest(events: Iterable[Event]) -> str:
    """A fingerprint of a battle: equal only if every event is."""
    # Decoding makes 1 and 1.0 alike, as they are in a record that has been through a file.
    plain = msgspec.json.decode(msgspec.json.encode(list(events)), type=list[AnyEvent])
    return hashlib.sha256(msgspec.json.encode(plain)).hexdigest()[:32]
