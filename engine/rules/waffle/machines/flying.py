"""Zooming flyers: one turn of up to 90°, and then a long straight line."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Deed
from engine.events import Left, Moved, Split
from engine.mission.marks import MissionMark
from engine.orders import Declare, IllegalOrder, Move
from engine.rules.common.lookups import place_of
from engine.rules.common.marks import SPEED
from engine.rules.common.roads import PITCH, as_walk
from engine.rules.waffle.codex import Board
from engine.rules.waffle.machines import condition, tactics
from engine.rules.waffle.machines.condition import Token, tell
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.reserves import Entry
from engine.rules.waffle.units import STAND_OFF
from engine.state import Unit
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import can_stand
from engine.table.walking import Path
from models.geometry import (
    Bools,
    Floats,
    Point,
    as_points,
    bearing,
    degrees_apart,
    lengths,
    rotation,
)

ZOOM, BURN = "zoom", "flat out"
MOST_TURN = 90
SLACK = 0.1  # degrees and inches that rounding may add


class Run:
    """Where one flyer could go. A stunned one goes the least that it may, and cannot turn."""

    def __init__(self, board: Board, model: str, pace: str = ZOOM) -> None:
        self.board, self.model, self.pace = board, board.state.models[model], pace
        self.start, charts = place_of(board, model), board.catalogue.vehicle_charts
        self.flown = board.state.mark(SPEED, model)  # in coming on, or before going flat out
        self.least, self.most = (inches - self.flown for inches in charts.zooming)
        self.turn = MOST_TURN
        if pace == BURN:
            self.least, self.most, self.turn = (
                charts.flat_out.zooming / 2,
                charts.flat_out.zooming,
                0,
            )
        elif board.state.mark(Token.STUNNED, model):
            self.most, self.turn = self.least, 0

    @cached_property
    def ends(self) -> Floats:
        """(n, 3) places that it could reach, the straightest and nearest first."""
        turns = sorted(range(-self.turn, self.turn + 1, 6), key=abs)
        ways = np.array([rotation(self.model.facing + turn)[1] for turn in turns])
        inches = np.arange(self.least, self.most + SLACK, 1.5)
        places = self._grounded((self.start + ways[:, None] * inches[:, None]).reshape(-1, 3))
        return places[self._free(places)]

    def area(self) -> Floats:
        """The ground's samples that it could end on."""
        points = self.board.table.ground.mesh.vertices
        offsets = (points - self.start)[:, :2]
        inches, ahead = lengths(offsets), offsets @ rotation(self.model.facing)[1][:2]
        within = ahead >= inches * math.cos(math.radians(self.turn + SLACK))
        near = points[within & (inches >= self.least) & (inches <= self.most)]
        return near[self._free(near)]

    def toward(self, goal: Point) -> Move:
        wanted = np.concatenate([self._grounded(np.array([goal])), self.ends])
        if self._trouble(as_points(wanted[:1])[0]):
            wanted = wanted[1:]
        if not len(wanted):
            raise IllegalOrder("There is nowhere on the table that it can fly to.")
        (end,) = as_points(wanted[[lengths(wanted[:, :2] - goal[:2]).round(2).argmin()]])
        return self.order(end)

    def order(self, end: Point) -> Move:
        facings = {self.model.id: bearing(self.start, end)}
        return Move(self.model.unit, self.pace, {self.model.id: (self.start, end)}, facings)

    def checked(self, order: Move) -> Point:
        path = order.paths.get(self.model.id, ())
        if len(order.paths) != 1 or len(path) != 2 or not (np.abs(path) < 1000).all():
            raise IllegalOrder("A flyer goes in one straight line.")
        (end,) = as_points(self._grounded(np.array(path[1:], float)))
        if trouble := self._trouble(end):
            raise IllegalOrder(trouble)
        return end

    def fly(self, end: Point) -> Action[None]:
        model, inches = self.model, round(math.dist(self.start[:2], end[:2]), 2)
        path = over_the_terrain(self.board, self.start, end)
        yield Moved(model.unit, self.pace, {model.id: path}, {model.id: bearing(self.start, end)})
        yield from mark(SPEED, [model.id], round(self.flown + inches, 2))

    @property
    def can_leave(self) -> bool:
        ways = np.array(
            [rotation(self.model.facing + t)[1] for t in range(-self.turn, self.turn + 1, 6)]
        )
        return not self.board.table.on_table(
            self.start + ways * self.most, self.model.body.radius
        ).all()

    def _trouble(self, end: Point) -> str:
        inches = math.dist(self.start[:2], end[:2])
        if not self.least - SLACK <= inches <= self.most + SLACK:
            return f'It must fly from {self.least:g}" to {self.most:g}".'
        if degrees_apart(bearing(self.start, end), self.model.facing) > self.turn + SLACK:
            return f"It turns by at most {self.turn}°."
        return "" if self._free(np.array([end]))[0] else "There is no room for its stand there."

    def _grounded(self, points: Floats) -> Floats:
        spots = points[:, :2].round(3)
        return np.c_[spots, self.board.table.ground.height_at(spots)].round(3)

    def _free(self, places: Floats) -> Bools:
        board, there = self.board, Bodies.alike(places, self.model.body)
        enemies = board.crowd.enemies_of(board.side(self.model.unit))
        free = board.table.on_table(places, self.model.body.radius)
        free &= ~there.overlaps(board.crowd.apart_from([self.model.id])).any(axis=1)
        free &= (there.gaps(enemies) >= STAND_OFF - TOLERANCE).all(axis=1)
        free[free] = can_stand(board.table, places[free], self.model.body)
        return free


def over_the_terrain(board: Board, start: Point, end: Point) -> Path:
    line = np.linspace(start, end, int(math.dist(start, end) / PITCH) + 2)
    line[1:-1, 2] = board.table.ground.height_at(line[1:-1])
    corners = np.isin(np.arange(len(line)), (0, len(line) - 1))
    walk = as_walk(board.table, line, corners, flying=True)
    return walk.waypoints


def zooming(board: Board, model: str) -> Iterator[Deed]:
    run, unit = Run(board, model), board.state.models[model].unit

    def zoom(end: Point) -> Action[None]:
        yield from mark(Mark.MOVED, [unit])
        yield from mark(Token.HOVERING, [unit], 0)
        yield from run.fly(end)

    def act(order: Move) -> Action[None]:
        return zoom(run.checked(order))

    span = f'A turn of up to {run.turn}°, then from {run.least:g}" to {run.most:g}" straight on.'
    notes = [span, "Only snap shots and Skyfire can hit it, and it cannot be charged."]
    goals = as_points(run.ends[::40])
    offer = Offer(
        "Zoom", Intent.MOVE, aim=run.toward, goals=goals, details=notes.copy, area=run.area
    )
    yield Deed(offer, act, Move(unit, ZOOM))
    if len(run.ends):
        yield Deed(tactics.pilots_choice(board, model, run.ends, run.order), act, Move(unit, ZOOM))
    if run.can_leave:
        note = "It comes back from reserve in the next turn."
        order = Declare(unit, "fly off")
        leaving = Offer("Fly off the table", Intent.OTHER, order, details=lambda: [note])
        yield Deed(leaving, lambda _: fly_off(board, model))


def burning(board: Board, model: str) -> Deed:
    """Flat out, which is straight ahead."""
    run, unit = Run(board, model, BURN), board.state.models[model].unit

    def burn(end: Point) -> Action[None]:
        yield from mark(Token.FLAT_OUT, [unit])
        yield from mark(Mark.FIRED, [unit])
        yield from run.fly(end)

    note = f'From {run.least:g}" to {run.most:g}" straight ahead, in place of shooting.'
    goals = as_points(run.ends[:1])
    offer = Offer("Flat out", Intent.DASH, aim=run.toward, goals=goals, details=lambda: [note])
    return Deed(offer, lambda order: burn(run.checked(order)), Move(unit, BURN))


def fly_off(board: Board, model: str) -> Action[None]:
    unit = board.state.models[model].unit
    yield tell(board, model, "flies off the table, into ongoing reserve")
    yield from mark(Token.HOVERING, [unit], 0)
    yield Left((model,))
    yield from mark(Mark.MOVED, [unit])
    yield from mark(Mark.RESERVE, [unit], Entry.OWN_EDGE)
    yield from mark(Mark.ONGOING, [unit])


def break_formations(board: Board) -> Action[None]:
    """Each flyer is a unit of its own, since one may leave the table without the others."""
    for unit in board.state.units.values():
        for model in unit.models[1:] if condition.is_zooming(board, unit.id) else ():
            share, due = (
                unit.points // len(unit.models),
                board.state.mark(MissionMark.RESERVE, unit.id),
            )
            name = f"{unit.name} #{unit.models.index(model) + 1}"
            yield Split(unit.id, Unit(model, name, unit.side, (model,), share))
            yield from mark(MissionMark.RESERVE, [model], due)


def fly_on(board: Board, model: str) -> Action[None]:
    """A zooming flyer that was given no order cannot stand still."""
    run = Run(board, model)
    yield from run.fly(as_points(run.ends[:1])[0]) if len(run.ends) else fly_off(board, model)
