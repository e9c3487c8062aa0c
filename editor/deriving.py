"""From a scenario to its table and its board, redoing as little as possible after each edit."""

from collections import deque
from math import radians, sqrt
from typing import Any

import numpy as np

from editor.rewriting import REMOVED, replaced
from engine.board import Board
from engine.muster import try_muster
from engine.problems import Invalid, Problem
from engine.setup import Scenario
from engine.table.table import Table
from models.terrain.piece import Piece

LABELS = {"id", "group", "locked", "hidden"}  # the keys of a piece that leave its shape alone
OVERHANG = 3.0  # inches by which a piece may stand out of its footprint, as at a mitre
REMEMBERED = 6  # boards, so that undoing a few steps builds nothing


class Deriver:
    def __init__(self) -> None:
        self._table: Table | None = None
        self._underfoot: Table | None = None
        self._widest_base = 0.5
        self._recent = deque[tuple[Scenario, Board[Any], list[Problem]]](maxlen=REMEMBERED)

    def table(self, scenario: Scenario) -> Table:
        earlier = self._table and _relabelled(self._table, scenario.pieces())
        self._table = scenario.lazy_table(earlier)
        return self._table

    def board(self, scenario: Scenario) -> tuple[Board[Any], list[Problem]]:
        """Whatever the rule set does not know is left out, and reported."""
        found = next((each for each in self._recent if each[0] is scenario), None)
        if not found:
            self._recent.append(found := (scenario, *self._derive(scenario)))
        self._table = found[1].table
        return found[1:]

    def _derive(self, scenario: Scenario) -> tuple[Board[Any], list[Problem]]:
        table = self.table(scenario)
        try:
            board, problems = self._muster(scenario, table)
        except Invalid as error:
            return self._derive(_without(scenario, error.problems))[0], list(error.problems)
        return Board(scenario, board.catalogue, table, board.state), problems

    def _muster(self, scenario: Scenario, table: Table) -> tuple[Board[Any], list[Problem]]:
        """Only pieces near the armies matter, so editing any other leaves their rays' tree be."""
        near = {id: table.shapes[id] for id in _near_units(scenario, table, self._widest_base)}
        old = self._underfoot
        if not old or old.ground is not table.ground or old.shapes != near:
            pieces = {id: table.pieces[id] for id in near}
            old = self._underfoot = Table(table.tabletop, table.ground, pieces, near)
        board, problems = try_muster(scenario, old)
        widest = max((model.body.radius for model in board.state.models.values()), default=0)
        if widest > self._widest_base:
            self._widest_base = widest
            return self._muster(scenario, table)
        return board, problems


def _near_units(scenario: Scenario, table: Table, base: float) -> list[str]:
    circles = [(*m.at[:2], base) for _, unit in scenario.units() for m in unit.models if m.at]
    circles += [  # a squad that has to flow round something spreads this far, in its own frame
        (*unit.at[:2], base + (sqrt(unit.size) + 2) * (2 * base + 0.5) * 1.07)
        for _, unit in scenario.units()
        if unit.at
    ]
    x, y, reach = np.array(circles).reshape(-1, 3).T
    plans = [(*p.at[:2], *p.footprint(), radians(p.facing)) for p in table.pieces.values()]
    east, north, across, along, facing = np.array(plans).reshape(-1, 5).T[..., None]
    x, y, sin, cos = x - east, y - north, np.sin(facing), np.cos(facing)
    beside, ahead = abs(x * cos - y * sin) - across / 2, abs(x * sin + y * cos) - along / 2
    near = (np.hypot(beside.clip(0), ahead.clip(0)) <= reach + OVERHANG).any(axis=1)
    return [id for id, is_near in zip(table.pieces, near, strict=True) if is_near]


def _relabelled(table: Table, pieces: dict[str, Piece]) -> Table:
    """The same shapes, credited to the pieces that differ from theirs only in a label."""
    alike = {
        id: piece
        for id, piece in pieces.items()
        if (old := table.pieces.get(id))
        and old is not piece
        and old != piece
        and old.model_dump(exclude=LABELS) == piece.model_dump(exclude=LABELS)
    }
    if not alike:
        return table
    return Table(table.tabletop, table.ground, {**table.pieces, **alike}, table.shapes)


def _without(scenario: Scenario, problems: tuple[Problem, ...]) -> Scenario:
    """Less each blamed unit, and with each other blamed key back at its default."""
    depths = [(p.where, 4 if p.where[2:3] == ("units",) else 3) for p in problems]
    blamed = {where[: depth if where[0] == "sides" else 1]: REMOVED for where, depth in depths}
    if (rest := replaced(scenario, blamed)) == scenario:
        raise Invalid(problems)
    return rest
