"""How each kind of event looks while it happens. An act draws any instant of itself on demand."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from app import staging
from app.battle.viewpoint import place
from app.view import overlays
from app.view.stage import Figure, Mark
from engine import events as ev
from engine.board import Board
from engine.table.footing import STEP, on_ground, surface_near
from engine.table.table import Table
from models.geometry import Floats, Point, as_points, bearing, lengths, rotation

FLASH, FIRE, SMOKE, DUST, BLOOD, WARP = (
    "#ffe9a8",
    "#ff7a1f",
    "#4a4540",
    "#b5a88f",
    "#c4261c",
    "#b98cff",
)
INCHES_A_SECOND = {"walk": 4.0, "follow-up": 4.0}  # any other pace is a rush
RUSH = 6.5
STRIDE = 0.25  # inches between the samples of a path
HOP, HOP_LENGTH = 0.09, 1.1
CLIMB_EFFORT, DROP_EFFORT = 1.6, 0.3  # time taken by an inch up and an inch down
CHEST = 0.62  # of a model's height


@dataclass
class Frame:
    """One instant. Acts move its figures and add to its effects."""

    moment: int
    board: Board[Any]
    figures: dict[str, Figure]
    effects: list[overlays.Overlay] = field(default_factory=list)


class Act(ABC):
    """Its event has taken effect by the time that it draws."""

    lasts: float  # seconds
    holds: float  # before the next event of its beat may begin

    def __init__(self, before: Board[Any], after: Board[Any]) -> None:
        self.before, self.after = before, after

    @abstractmethod
    def places(self) -> list[Point]:
        """Where to look."""

    @abstractmethod
    def draw(self, frame: Frame, seconds: float) -> None: ...


def act_for(event: ev.Event, before: Board[Any], after: Board[Any]) -> Act | None:
    """None for an event with nothing to see."""
    act: Act
    match event:
        case ev.Moved():
            act = March(event, before, after)
        case ev.Attacked(kind="hand-to-hand"):
            act = Clash(event, before, after)
        case ev.Attacked():
            act = Volley(event, before, after)
        case ev.Landed(template):
            act = (Flame if template.length else Blast)(event, before, after)
        case ev.Wounded():
            act = Hurt(event, before, after)
        case _:
            return None
    return act if act.places() else None


def _share(seconds: float, start: float, length: float) -> float:
    return min(max((seconds - start) / length, 0.0), 1.0)


def _between(start: Point, end: Point, share: float, lift: float = 0.0) -> Point:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z + lift


def _above(at: Point, inches: float) -> Point:
    return at[0], at[1], at[2] + inches


def _turned(start: float, end: float, share: float) -> float:
    return start + ((end - start + 180) % 360 - 180) * share


def draped(table: Table, path: tuple[Point, ...]) -> Floats:
    """A path in short steps that follow the ground, and go over whatever is low enough."""
    corners = np.array(path)
    grounded, steps = on_ground(table, corners), [corners[:1]]
    for leg, (start, end) in enumerate(pairwise(corners)):
        run = math.dist(start[:2], end[:2])
        points = np.linspace(start, end, math.ceil(run / STRIDE) + 1)[1:-1]
        if len(points) and abs(end[2] - start[2]) < 1.5 * run:
            if grounded[leg] and grounded[leg + 1]:
                points[:, 2] = table.ground.height_at(points)
            surface = surface_near(table, points, STEP)
            points[:, 2] = np.where(np.isnan(surface), points[:, 2], surface)
        steps += [points, end[None]]
    return np.concatenate(steps)


class March(Act):
    """Models walk, climb and drop along their paths, or turn, or are set down."""

    def __init__(self, event: ev.Moved, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.paths = {id: path for id, path in event.paths.items() if place(after.state, id)}
        walks = (sum(math.dist(*leg) for leg in pairwise(path)) for path in self.paths.values())
        seconds = max(walks, default=0) / INCHES_A_SECOND.get(event.pace, RUSH)
        self.lasts = self.holds = min(0.3 + seconds, 3.5)

    def places(self) -> list[Point]:
        return [at for path in self.paths.values() for at in (path[0], path[-1])]

    @cached_property
    def _routes(self) -> dict[str, tuple[Floats, Floats]]:
        """Each model's steps, and the effort spent on reaching each."""
        routes = {}
        for id, path in self.paths.items():
            points = draped(self.before.table, path)
            legs = np.diff(points, axis=0)
            rise = np.maximum(legs[:, 2] * CLIMB_EFFORT, -legs[:, 2] * DROP_EFFORT)
            effort = np.hypot(lengths(legs[:, :2]), rise)
            routes[id] = points, np.append(0, effort.cumsum())
        return routes

    def draw(self, frame: Frame, seconds: float) -> None:
        share = seconds / self.lasts
        for number, (id, (points, effort)) in enumerate(self._routes.items()):
            if not (figure := frame.figures.get(id)):
                continue
            if not place(self.before.state, id) and effort[-1] == 0:
                lift = 1.5 * (1 - _share(share, number % 5 * 0.08, 0.6)) ** 2
                frame.figures[id] = replace(figure, at=_above(figure.at, lift))
                continue
            spent = effort[-1] * share * share * (3 - 2 * share)
            samples = [
                [np.interp(spent + d, effort, axis) for axis in points.T] for d in (0, -0.4, 0.4)
            ]
            at, behind, ahead = as_points(np.array(samples))
            walking = math.dist(behind[:2], ahead[:2]) > 0.15
            heading = bearing(behind, ahead) if walking else figure.facing
            was = self.before.state.models[id].facing if id in self.before.state.models else heading
            facing = _turned(was, heading, _share(seconds, 0, 0.2))
            facing = _turned(facing, figure.facing, _share(seconds, self.lasts - 0.2, 0.2))
            hops = max(round(effort[-1] / HOP_LENGTH), 1)
            hop = HOP * abs(math.sin(math.pi * hops * spent / effort[-1])) if walking else 0
            frame.figures[id] = replace(figure, at=_above(at, hop), facing=facing)


class _Attack(Act):
    def __init__(self, event: ev.Attacked, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.kind, self.attackers = event.kind, [attacker for attacker, _ in event.lines]
        self.pairs = [
            (attacker, start, target, end)
            for attacker, target in event.lines
            if (start := self._chest(attacker)) and (end := self._chest(target))
        ]

    def _chest(self, model: str) -> Point | None:
        at = place(self.before.state, model)
        return at and _above(at, self.before.state.models[model].body.height * CHEST)

    def places(self) -> list[Point]:
        involved = [*self.attackers, *(target for _, _, target, _ in self.pairs)]
        return [at for model in involved if (at := place(self.before.state, model))]


class Volley(_Attack):
    """Each firer takes aim, and they loose off a ragged burst."""

    AIM, RAGGED, FLIGHT, ROUNDS, BETWEEN_ROUNDS = 0.35, 0.55, 0.26, 3, 0.11
    lasts, holds = 1.75, 1.2

    def draw(self, frame: Frame, seconds: float) -> None:
        colour = WARP if self.kind == "psychic" else FLASH
        aimed = min(_share(seconds, 0, self.AIM), 1 - _share(seconds, self.lasts - 0.2, 0.2))
        for number, (firer, start, target, end) in enumerate(self.pairs):
            if figure := frame.figures.get(firer):
                facing = _turned(figure.facing, bearing(start, end), aimed)
                frame.figures[firer] = replace(figure, facing=facing)
            if figure := frame.figures.get(target):
                frame.figures[target] = replace(figure, ring=Mark.TARGET)
            opens = self.AIM + number * 0.618 % 1 * self.RAGGED
            for shot in range(self.ROUNDS):
                flown = (seconds - opens - shot * self.BETWEEN_ROUNDS) / self.FLIGHT
                stray = number * 2.4 + shot * 2.1
                hit = (end[0] + 0.25 * math.sin(stray), end[1] + 0.25 * math.cos(stray), end[2])
                frame.effects += _round(start, hit, flown, colour)


def _round(start: Point, end: Point, flown: float, colour: str) -> list[overlays.Overlay]:
    """A muzzle flash, a tracer, and a spurt where it strikes."""
    inch = 1 / max(math.dist(start, end), 1)
    muzzle, drawn = _between(start, end, 0.7 * inch), list[overlays.Overlay]()
    if 0 < flown < 0.3:
        drawn.append(overlays.Puff(muzzle, 0.42, colour, 0.95))
    if 0 < flown < 1:
        tail, head = (_between(muzzle, end, s) for s in (max(flown - 3 * inch, 0), flown))
        drawn.append(overlays.SightLine(tail, head, colour, width=2.5))
    elif 1 <= flown < 1.9:
        drawn.append(overlays.Puff(end, 0.2 + 0.4 * (flown - 1), DUST, 0.8 * (1.9 - flown)))
    return drawn


class Clash(_Attack):
    """The fighters lunge at each other."""

    BLOWS = 2
    lasts = holds = 0.8

    def draw(self, frame: Frame, seconds: float) -> None:
        swing = math.sin(self.BLOWS * math.pi * seconds / self.lasts) ** 2
        for attacker, start, target, end in self.pairs:
            for id, here, there in ((attacker, start, end), (target, end, start)):
                if (figure := frame.figures.get(id)) and (at := place(self.before.state, id)):
                    step = np.subtract(there, here) * (0.16, 0.16, 0) * swing
                    facing = _turned(figure.facing, bearing(here, there), swing)
                    (at,) = as_points((at + step)[None])
                    frame.figures[id] = replace(figure, at=at, facing=facing, tilt=-14 * swing)
            if swing > 0.7:
                spark = _between(start, end, 0.5, lift=0.2)
                frame.effects.append(overlays.Puff(spark, 0.38 * swing, FLASH, 0.9))


class Hurt(Act):
    """A casualty topples and is taken away. A survivor reels."""

    TOPPLE = 0.45
    lasts, holds = 1.25, 0.12

    def __init__(self, event: ev.Wounded, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.model, self.left = event.model, event.wounds_left

    def places(self) -> list[Point]:
        return [at] if (at := place(self.before.state, self.model)) else []

    def draw(self, frame: Frame, seconds: float) -> None:
        model, (at,) = self.before.state.models[self.model], self.places()
        chest, struck = _above(at, model.body.height * CHEST), _share(seconds, 0, self.TOPPLE)
        if struck < 1:
            frame.effects.append(overlays.Puff(chest, 0.3 + 0.5 * struck, BLOOD, 1 - struck))
        if not self.left:
            gone = _share(seconds, self.lasts - 0.3, 0.3)
            miniature = staging.miniature(self.before, model)
            frame.figures[self.model] = Figure(
                miniature, at, model.facing, tilt=88 * struck**2, ghost=gone > 0
            )
        elif figure := frame.figures.get(self.model):
            frame.figures[self.model] = replace(figure, tilt=22 * math.sin(math.pi * struck))
            words = f"−{model.wounds - self.left}"
            frame.effects.append(overlays.Label(_above(chest, 0.8 + seconds), words, overlays.RED))


class _Landing(Act):
    def __init__(self, event: ev.Landed, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.template, self.aimed_at = event.template, event.aimed_at


class Blast(_Landing):
    """The marker slides from where it was aimed, and bursts."""

    BURST = 1.1

    def __init__(self, event: ev.Landed, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(event, before, after)
        self.scatter = 0.7 if event.aimed_at else 0.15
        self.lasts, self.holds = self.scatter + self.BURST, self.scatter + 0.25

    def places(self) -> list[Point]:
        return [self.template.at, self.aimed_at or self.template.at]

    def draw(self, frame: Frame, seconds: float) -> None:
        at, radius = self.template.at, self.template.radius
        marker = _between(self.aimed_at or at, at, _share(seconds, 0.15, self.scatter * 0.7))
        frame.effects.append(overlays.Disc(marker, radius))
        if self.aimed_at:
            frame.effects.append(overlays.Ring(self.aimed_at, radius, dashed=True))
            frame.effects.append(overlays.Path((self.aimed_at, marker), overlays.ORANGE))
        if burst := _share(seconds, self.scatter, self.BURST):
            frame.effects += billow(at, radius, burst, SMOKE)
            heat, size = max(1 - burst * 2, 0), radius * min(0.3 + burst * 4, 1.1)
            frame.effects.append(overlays.Puff(_above(at, size * 0.4), size, FIRE, heat))
            frame.effects.append(overlays.Puff(_above(at, size * 0.4), size * 0.6, FLASH, heat))


def billow(at: Point, radius: float, share: float, colour: str) -> list[overlays.Overlay]:
    """A ring of smoke or dust that swells, rises and thins."""
    spread, opacity = radius * 0.7 * math.sqrt(share), 0.75 * math.sin(math.pi * share**0.6)
    return [
        overlays.Puff(
            (
                at[0] + spread * math.sin(turn * 2.4),
                at[1] + spread * math.cos(turn * 2.4),
                at[2] + radius * (0.25 + share * (0.3 + turn % 3 * 0.3)),
            ),
            radius * (0.35 + 0.35 * share),
            colour,
            opacity,
        )
        for turn in range(7)
    ]


class Flame(_Landing):
    """Fire rolls along the template."""

    TONGUES = 14
    lasts, holds = 1.3, 0.7

    def places(self) -> list[Point]:
        at, reach = self.template.at, self.template.length
        return [at, *as_points((at + rotation(self.template.facing)[1] * reach)[None])]

    def draw(self, frame: Frame, seconds: float) -> None:
        shape, (nozzle, tip) = self.template, self.places()
        frame.effects.append(overlays.Teardrop(shape.at, shape.facing, shape.length, shape.radius))
        for tongue in range(self.TONGUES):
            if 0 < (flown := (seconds - tongue * 0.05) / 0.6) < 1:
                at = _between(nozzle, tip, flown * (1 - shape.radius / shape.length), lift=0.8)
                colour = FLASH if flown < 0.25 else FIRE if flown < 0.85 else SMOKE
                size = 0.2 + shape.radius * flown
                frame.effects.append(overlays.Puff(at, size, colour, 0.9 - 0.5 * flown**3))
