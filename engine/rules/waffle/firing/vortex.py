"""A Vortex weapon's marker, which stays on the table and wanders."""

from collections import Counter
from itertools import count, permutations

import numpy as np
from msgspec import structs

from engine.actions import Action, mark, roll
from engine.blame import owing_to
from engine.dice import Dice
from engine.events import CloudChanged, Noted
from engine.rules.common.drifting import distances, swept_chance
from engine.rules.common.markers import random_facing, shifted, under
from engine.rules.waffle.attacks.hits import hit_unit, hits_by_unit
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Blow
from engine.templates import Cloud, Template
from models.geometry import Floats

SWEEP = 0.5  # inches between the places where it is tried along its way
DEADLY = 5 / 6  # a Destroyer hit does nothing on a 1
_THROWS = Counter(map(sum, permutations(range(1, 7), 2)))  # on a double it collapses
_INCHES = tuple(_THROWS[inches] / 36 for inches in range(max(_THROWS) + 1))


def open_vortex(board: Board, template: Template, weapon: str, unit: str) -> Action[None]:
    id = next(id for id in map("vortex-{}".format, count(1)) if id not in board.state.clouds)
    yield CloudChanged(id, Cloud("vortex", template.at, template.radius, weapon, by=unit))
    yield from mark(Mark.VORTEX, [id])


def vortex_risk(board: Board, unit: str, places: Floats) -> Floats:
    state, risk = board.state, np.zeros(len(places))
    for id in state.marks.get(Mark.VORTEX, {}) if state.turn < board.scenario.turns else ():
        risk += DEADLY * swept_chance(*distances(board, state.clouds[id], unit, places), _INCHES)
    return risk.clip(max=1)


class Vortices(Extension):
    def begin_turn(self, board: Board) -> Action[None]:
        for id in board.state.marks.get(Mark.VORTEX, {}):
            yield from owing_to(board.state.clouds[id].by, _wander(board, id))


def _wander(board: Board, id: str) -> Action[None]:
    cloud = board.state.clouds[id]
    first, second = yield from roll("inches that the vortex moves", 2)
    way = None
    if first != second:
        facing, inches = (
            (yield from random_facing("the vortex")),
            np.arange(0, first + second + 0.1, SWEEP),
        )
        way = shifted(board, cloud.at, np.full(len(inches), facing), inches)
        swept = under(board, [Template(at, cloud.radius) for at in way])
        blow = Blow.of(board.catalogue.weapons[cloud.weapon], origin=way[-1])
        yield CloudChanged(id, structs.replace(cloud, at=way[-1]))
        for unit, hits in hits_by_unit(
            board, {m: None for caught in swept for m in caught}
        ).items():
            yield Noted(f"{board.name(unit)} is in the path of the vortex.", unit)
            yield from hit_unit(board, unit, Dice(plus=hits), blow, "vortex", from_above=True)
    if not way or not board.table.on_table(np.array(way[-1:]))[0]:
        yield CloudChanged(id, None)
        yield from mark(Mark.VORTEX, [id], 0)
        yield Noted("The vortex collapses.")
