"""What an attack was aimed at, where that is no unit."""

import math
from itertools import product
from typing import Any

from engine import events as ev
from engine.board import Board
from engine.state import State
from engine.table.grid import Grid
from models.hulk.plan import Square, fixture_id

CLOSE_BY = 2.0  # inches from a spot that is shot at, to a unit that it is named by


def target_in_words(board: Board[Any], state: State, attack: ev.Attacked) -> str:
    if attack.target:
        return state.units[attack.target].name
    if surveyor := board.rules.surveyor:
        return _on_a_deck(surveyor.grid(board), attack)
    if attack.piece:
        return "the " * (not attack.piece[-1].isdigit()) + attack.piece.replace("-", " ")
    places = ((model.at, model.unit) for model in state.models.values())
    gaps = [(math.dist(at, attack.at), unit) for at, unit in places if at and attack.at]
    gap, unit = min(gaps, default=(math.inf, ""))
    return f"the ground by {state.units[unit].name}" if gap < CLOSE_BY else "a spot on the table"


def _on_a_deck(grid: Grid, attack: ev.Attacked) -> str:
    kinds = {fixture_id(kind, square): kind for kind, square in grid.fixtures()}
    if attack.piece in kinds:
        return f"the {kinds[attack.piece]}"
    return "a room" if attack.at and _is_in_a_room(grid, grid.square(attack.at)) else "a corridor"


def _is_in_a_room(grid: Grid, square: Square) -> bool:
    """It is a corner of a block of four squares."""
    column, row, deck = square
    return any(
        all((column + c, row + r, deck) in grid.floor for c, r in product((0, across), (0, down)))
        for across, down in product((-1, 1), repeat=2)
    )
