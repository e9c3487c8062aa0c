"""The figures of a battle, worked out from its events alone."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.blame import Blame
from engine.board import Board
from engine.events import Attacked, Moved, PhaseBegan, Wounded
from engine.state import Model, State
from engine.timeline import Step, Timeline
from models.geometry import Point, as_points

TRAIL_POINTS = 7
SHORTEST_TRAIL = 0.75  # inches


@dataclass
class Deeds:
    """What one unit did."""

    travelled: dict[str, float] = field(default_factory=lambda: defaultdict(float))  # by model
    attacks: int = 0
    kills: int = 0
    points_killed: int = 0

    @property
    def inches(self) -> float:
        """By whichever of its models went furthest."""
        return max(self.travelled.values(), default=0)


@dataclass(frozen=True)
class Trail:
    """One move, as the path of the middle of those who made it."""

    turn: int
    side: int
    unit: str
    pace: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Casualty:
    turn: int
    side: int
    model: Model  # as it last stood, and a passenger where its vehicle did
    points: int


@dataclass(frozen=True)
class Attack:
    turn: int
    side: int
    kind: str
    line: tuple[Point, Point] | None  # from the middle of the attackers to that of their targets
    expected: float
    kills: int


@dataclass(frozen=True)
class Luck:
    expected: float
    kills: int

    @property
    def surplus(self) -> float:
        return self.kills - self.expected


def worth(board: Board[Any], model: Model) -> int:
    points: int = board.catalogue.cost(model.profile, model.weapons)
    return points


def whereabouts(state: State, model: Model) -> Point | None:
    """A passenger is where its vehicle is, or where that was wrecked."""
    if not model.aboard:
        return model.at
    vehicle = state.models[model.aboard]
    return vehicle.at or vehicle.fell_at


def fallen(beat: Sequence[Step]) -> list[Model]:
    """Those whom a beat killed, as they last stood."""
    return [
        model
        for step in beat
        if isinstance(step.event, Wounded) and not step.event.wounds_left
        if (model := step.before.models[step.event.model]).wounds
    ]


class Analysis:
    """Of the battle up to a moment. With a `viewer`, only the moves that that side saw count."""

    def __init__(
        self,
        board: Board[Any],
        timeline: Timeline,
        until: int | None = None,
        viewer: int | None = None,
    ) -> None:
        self.board, self.viewer = board, viewer
        self.state = timeline.state_at(0)
        self.turn_ends: list[State] = []  # the set-up, then each turn, the last perhaps unfinished
        self.deeds: dict[str, Deeds] = defaultdict(Deeds)
        self.trails: list[Trail] = []
        self.casualties: list[Casualty] = []
        self.attacks: list[Attack] = []
        self._blame = Blame()
        for beat in timeline.beats(0, until):
            if timeline.boundary_before(start := beat[0].moment - 1) == start:
                self._blame.begin_action()
            self._take_in(beat)
        self.turn_ends.append(self.state)

    def strength(self, side: int) -> list[int]:
        """The points that a side still had after each of `turn_ends`."""
        return [
            sum(
                worth(self.board, model)
                for model in state.models.values()
                if model.wounds and state.units[model.unit].side == side
            )
            for state in self.turn_ends
        ]

    def score(self, side: int) -> list[int]:
        return [state.score[side] for state in self.turn_ends]

    def luck(self, side: int) -> Luck:
        own = [attack for attack in self.attacks if attack.side == side]
        return Luck(sum(attack.expected for attack in own), sum(attack.kills for attack in own))

    def _take_in(self, beat: Sequence[Step]) -> None:
        first, self.state = beat[0], beat[-1].after
        state, dead = self.state, fallen(beat)
        for model in dead:
            placed = replace(model, at=whereabouts(state, model))
            side, points = state.side_of(model.id), worth(self.board, model)
            self.casualties.append(Casualty(state.turn, side, placed, points))
        match first.event:
            case PhaseBegan(turn) if turn != first.before.turn:
                self.turn_ends.append(first.before)
            case Moved() as move:
                self._move(move, first.after)
            case Attacked() as attack:
                self._attack(attack, first.before, dead)
        for victim, killer in self._blame.kills(beat):
            self.deeds[killer].kills += 1
            self.deeds[killer].points_killed += worth(self.board, state.models[victim])

    def _move(self, move: Moved, state: State) -> None:
        known = self._known(state).models
        paths = {id: path for id, path in move.paths.items() if id in known and known[id].at}
        for id, path in paths.items():
            self.deeds[move.unit].travelled[id] += ground_covered(path)
        walked = [_resampled(p) for p in paths.values() if path_length(p) >= SHORTEST_TRAIL]
        if walked and path_length(middle := as_points(np.mean(walked, axis=0))) >= SHORTEST_TRAIL:
            side = state.units[move.unit].side
            self.trails.append(Trail(state.turn, side, move.unit, move.pace, middle))

    def _attack(self, attack: Attacked, state: State, dead: Sequence[Model]) -> None:
        side, known = state.units[attack.unit].side, self._known(state).models
        self.deeds[attack.unit].attacks += 1
        enemies = [model for model in dead if state.units[model.unit].side != side]
        if attack.kind == "hand-to-hand" and attack.target:
            self.deeds[attack.target].attacks += 1
        pairs = [[known[id].at if id in known else None for id in pair] for pair in attack.lines]
        line = None
        if whole := [pair for pair in pairs if all(pair)]:
            start, end = as_points(np.array(whole).mean(axis=0))
            line = start, end
        self.attacks.append(
            Attack(state.turn, side, attack.kind, line, attack.expected, len(enemies))
        )

    def _known(self, state: State) -> State:
        return state if self.viewer is None else self.board.rules.seen_by(state, self.viewer)


def path_length(path: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(path))


def ground_covered(path: Sequence[Point]) -> float:
    """As a player would say it: the length seen from above, or the height of a sheer climb."""
    flat = sum(math.dist(start[:2], end[:2]) for start, end in pairwise(path))
    return max(flat, abs(path[-1][2] - path[0][2]))


def _resampled(path: Sequence[Point]) -> Any:
    along = np.cumsum([0, *(math.dist(*leg) for leg in pairwise(path))])
    wanted = np.linspace(0, along[-1], TRAIL_POINTS)
    return np.column_stack([np.interp(wanted, along, axis) for axis in np.array(path).T])
