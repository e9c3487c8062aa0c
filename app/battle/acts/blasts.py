"""Blasts, flames and falling masonry."""

import math
from typing import Any

from msgspec.structs import replace

from app import cloud_looks
from app.battle.acts.act import (
    DUST,
    FIRE,
    FLASH,
    SMOKE,
    Act,
    Frame,
    above,
    between,
    progress,
)
from app.view import overlays
from app.view.pieces import bounding_box
from engine import events as ev
from engine.board import Board
from models.geometry import Point, as_points, rotation
from models.terrain.scars import Scar


class _Landing(Act):
    def __init__(self, event: ev.Landed, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.template, self.aimed_at = event.template, event.aimed_at
        self.tint = cloud_looks.BURSTS.get(event.look)


class Blast(_Landing):
    """The marker slides from where it was aimed, and bursts."""

    BURST = 1.1
    spectacle = 1

    def __init__(self, event: ev.Landed, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(event, before, after)
        self.scatter = 0.7 if event.aimed_at else 0.15
        self.lasts, self.holds = self.scatter + self.BURST, self.scatter + 0.25
        self.peak = (self.scatter + 0.25) / self.lasts

    def places(self) -> list[Point]:
        return [self.template.at, self.aimed_at or self.template.at]

    def draw(self, frame: Frame, seconds: float) -> None:
        at, radius = self.template.at, self.template.radius
        marker = between(self.aimed_at or at, at, progress(seconds, 0.15, self.scatter * 0.7))
        frame.effects.append(overlays.Disc(marker, radius))
        if self.aimed_at:
            frame.effects.append(overlays.Ring(self.aimed_at, radius, dashed=True))
            frame.effects.append(overlays.Path((self.aimed_at, marker), overlays.ORANGE))
        if burst := progress(seconds, self.scatter, self.BURST):
            frame.effects += billow(at, radius, burst, self.tint or SMOKE)
            heat, size = max(1 - burst * 2, 0), radius * min(0.3 + burst * 4, 1.1)
            for share, colour in ((1, FIRE), (0.6, FLASH)):
                heart = above(at, size * 0.4)
                frame.effects.append(overlays.Puff(heart, size * share, self.tint or colour, heat))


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
                at = between(nozzle, tip, flown * (1 - shape.radius / shape.length), lift=0.8)
                colour = FLASH if flown < 0.25 else FIRE if flown < 0.85 else SMOKE
                size = 0.2 + shape.radius * flown
                frame.effects.append(overlays.Puff(at, size, colour, 0.9 - 0.5 * flown**3))


class Collapse(Act):
    """A piece shudders and sinks into its own dust, leaving whatever it has become."""

    lasts, holds, spectacle = 1.8, 0.6, 2

    def __init__(self, event: ev.PieceChanged, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.piece = event.piece
        self.shape = before.table.shapes.get(event.piece)

    def places(self) -> list[Point]:
        return list(as_points(bounding_box(self.shape))) if self.shape else []

    def draw(self, frame: Frame, seconds: float) -> None:
        assert self.shape
        low, high = self.places()
        sunk = progress(seconds, 0.2, 1.1) ** 2
        if sunk < 1:
            offset = (0.08 * math.sin(seconds * 55), 0.0, (low[2] - high[2]) * sunk)
            frame.wreckage[f"{self.piece} falling"] = self.shape, offset
        middle = between(low, (high[0], high[1], low[2]), 0.5)
        frame.effects += billow(
            middle, math.dist(low[:2], high[:2]) * 0.45, seconds / self.lasts, DUST
        )


class Upheaval(Act):
    """Dust hangs over a fresh scar, and thins to show it."""

    lasts, holds, peak = 1.4, 0.5, 0.7

    def __init__(self, scar: Scar, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.scar = scar

    def places(self) -> list[Point]:
        return [self.scar.origin(self.after.table.ground)]

    def draw(self, frame: Frame, seconds: float) -> None:
        share = 0.2 + 0.8 * seconds / self.lasts
        frame.effects += billow(self.places()[0], self.scar.radius * 1.3, share, DUST)


class Drift(Act):
    """A cloud swells up, glides, changes its size or dwindles away."""

    lasts = holds = 0.8

    def __init__(self, event: ev.CloudChanged, before: Board[Any], after: Board[Any]) -> None:
        super().__init__(before, after)
        self.id = event.id
        self.was, self.now = (board.state.clouds.get(event.id) for board in (before, after))

    def places(self) -> list[Point]:
        sizes = [(cloud.at, cloud.radius) for cloud in (self.was, self.now) if cloud]
        on_a_deck = any(cloud and cloud.spread for cloud in (self.was, self.now))
        unchanged = len(sizes) == 2 and sizes[0] == sizes[1]
        return [] if on_a_deck or unchanged else [at for at, _ in sizes]

    def draw(self, frame: Frame, seconds: float) -> None:
        cloud, places, share = self.now or self.was, self.places(), seconds / self.lasts
        assert cloud
        share = share * share * (3 - 2 * share)
        start, end = (each.radius if each else 0.1 for each in (self.was, self.now))
        radius = cloud.radius and round(start + (end - start) * share, 2)
        at = between(places[0], places[-1], share)
        frame.clouds[self.id] = replace(cloud, at=at, radius=radius)
