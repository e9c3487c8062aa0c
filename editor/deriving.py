"""From a scenario to its table and its board, redoing as little as possible after each edit."""

from collections import deque
from typing import Any

from editor.rewriting import REMOVED, replaced
from editor.surroundings import Surroundings
from engine.board import Board
from engine.muster import try_muster
from engine.problems import Invalid, Problem
from engine.setup import Scenario
from engine.table.table import Table
from models.spec import Spot
from models.terrain.piece import Piece

LABELS = {"id", "group", "locked", "hidden"}  # the keys of a piece that leave its shape alone
WIDEST_BASE = 4.5  # the greatest radius that a profile may have, and room to be nudged
REMEMBERED = 6  # boards, so that undoing a few steps builds nothing


class Deriver:
    def __init__(self) -> None:
        self._table: Table | None = None
        self._underfoot: Table | None = None
        self._surroundings: Surroundings | None = None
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
        around = self._surroundings = Surroundings(table, self._surroundings)
        old, near = self._underfoot, around.of([(*at, WIDEST_BASE) for at in _own_places(scenario)])
        if not old or old.ground is not near.ground or old.shapes != near.shapes:
            old = self._underfoot = near
        return try_muster(scenario, old, around.lay_out)


def _own_places(scenario: Scenario) -> list[Spot]:
    """Those of the models that are not laid out in ranks."""
    units = [unit for _, unit in scenario.units()]
    written = [model.at for unit in units for model in unit.models]
    written += [unit.at for unit in units if unit.size == 1]
    return [(at[0], at[1]) for at in written if at]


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
