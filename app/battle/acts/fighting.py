"""Shots, blows and casualties."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from app import staging
from app.battle.acts.act import (
    BLOOD,
    DUST,
    FLASH,
    WARP,
    Act,
    Frame,
    above,
    between,
    progress,
    turned,
)
from app.battle.viewpoint import aim_point, place
from app.view import overlays
from app.view.stage import Figure, Mark
from engine import events as ev
from engine.board import Board
from engine.table.sight import HULL
from models.geometry import Point, as_points, bearing

CHEST = 0.62  # of a model's height


class _Attack(Act):
    def __init__(self, event: ev.Attacked, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.kind, self.attackers = event.kind, [attacker for attacker, _ in event.lines]
        self.pairs = [
            (attacker, start, target, end)
            for attacker, target in event.lines
            if (start := self._chest(attacker))
            and (end := self._chest(target) or aim_point(before, event))
        ]

    def _chest(self, model: str) -> Point | None:
        at = place(self.before.state, model)
        return at and above(at, self.before.state.models[model].body.height * CHEST)

    def places(self) -> list[Point]:
        involved = [*self.attackers, *(target for _, _, target, _ in self.pairs)]
        spots = [end for _, _, target, end in self.pairs if not target]
        return spots or [at for model in involved if (at := place(self.before.state, model))]


class Volley(_Attack):
    """Each firer takes aim, and they loose off a ragged burst."""

    AIM, RAGGED, FLIGHT, ROUNDS, BETWEEN_ROUNDS = 0.35, 0.55, 0.26, 3, 0.11
    lasts, holds, peak = 1.75, 1.2, 0.42

    def draw(self, frame: Frame, seconds: float) -> None:
        colour = WARP if self.kind == "psychic" else FLASH
        aimed = min(progress(seconds, 0, self.AIM), 1 - progress(seconds, self.lasts - 0.2, 0.2))
        for number, (firer, start, target, end) in enumerate(self.pairs):
            turns = self.before.state.models[firer].body.radius < HULL  # a tank's guns swivel
            if turns and (figure := frame.figures.get(firer)):
                facing = turned(figure.facing, bearing(start, end), aimed)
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
    muzzle, drawn = between(start, end, 0.7 * inch), list[overlays.Overlay]()
    if 0 < flown < 0.3:
        drawn.append(overlays.Puff(muzzle, 0.42, colour, 0.95))
    if 0 < flown < 1:
        tail, head = (between(muzzle, end, s) for s in (max(flown - 3 * inch, 0), flown))
        drawn.append(overlays.SightLine(tail, head, colour, width=2.5))
    elif 1 <= flown < 1.9:
        drawn.append(overlays.Puff(end, 0.2 + 0.4 * (flown - 1), DUST, 0.8 * (1.9 - flown)))
    return drawn


class Clash(_Attack):
    """The fighters lunge at each other."""

    BLOWS = 2
    lasts, holds, peak = 0.8, 0.8, 0.25

    def draw(self, frame: Frame, seconds: float) -> None:
        swing = math.sin(self.BLOWS * math.pi * seconds / self.lasts) ** 2
        for attacker, start, target, end in self.pairs:
            for id, here, there in ((attacker, start, end), (target, end, start)):
                if (figure := frame.figures.get(id)) and (at := place(self.before.state, id)):
                    step = np.subtract(there, here) * (0.16, 0.16, 0) * swing
                    facing = turned(figure.facing, bearing(here, there), swing)
                    (at,) = as_points((at + step)[None])
                    frame.figures[id] = replace(figure, at=at, facing=facing, tilt=-14 * swing)
            if swing > 0.7:
                spark = between(start, end, 0.5, lift=0.2)
                frame.effects.append(overlays.Puff(spark, 0.38 * swing, FLASH, 0.9))


class Hurt(Act):
    """A casualty topples and is taken away. A survivor reels."""

    TOPPLE = 0.45
    lasts, holds = 1.25, 0.12

    def __init__(self, event: ev.Wounded, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.model, self.left = event.model, event.wounds_left

    def places(self) -> list[Point]:
        at = place(self.before.state, self.model)
        return [at] if at and self.left < self.before.state.models[self.model].wounds else []

    def draw(self, frame: Frame, seconds: float) -> None:
        model, (at,) = self.before.state.models[self.model], self.places()
        chest, struck = above(at, model.body.height * CHEST), progress(seconds, 0, self.TOPPLE)
        if struck < 1:
            frame.effects.append(overlays.Puff(chest, 0.3 + 0.5 * struck, BLOOD, 1 - struck))
        if not self.left:
            gone = progress(seconds, self.lasts - 0.3, 0.3)
            miniature = staging.miniature(self.before, model)
            frame.figures[self.model] = Figure(
                miniature, at, model.facing, tilt=88 * struck**2, ghost=gone > 0
            )
        elif figure := frame.figures.get(self.model):
            frame.figures[self.model] = replace(figure, tilt=22 * math.sin(math.pi * struck))
            words = f"−{model.wounds - self.left}"
            frame.effects.append(overlays.Label(above(chest, 0.8 + seconds), words, overlays.RED))
