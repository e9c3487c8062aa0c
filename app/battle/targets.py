"""What an attack was aimed at, where that is no unit."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

from msgspec.structs import replace

from engine import events as ev
from engine.board import Board
from engine.state import State
from engine.table.grid import Grid
from engine.timeline import Step
from models.geometry import Point
from models.hulk.fixtures import Fixture
from models.hulk.plan import Square, fixture_id

CLOSE_BY = 2.0  # inches from a spot that is shot at, to a unit that it is named by
HARMLESS = "rubble"  # the fixture that nothing shoots at


def with_its_aim(board: Board[Any], beat: Sequence[Step]) -> list[Step]:
    """A shot on decks that names no target is given the one that the rest of its beat shows."""
    lead, attack, surveyor = beat[0], beat[0].event, board.rules.surveyor
    if not surveyor or not isinstance(attack, ev.Attacked) or attack.target:
        return list(beat)
    board = board.with_state(lead.before)
    grid, firers = surveyor.grid(board), board.members(attack.unit)
    if firers and (at := attack.at or _spot(board, grid, firers[0], beat)):
        piece = attack.piece or _standing(board, grid).get(grid.square(at))
        attack = replace(attack, at=at, piece=piece, lines=attack.lines or ((firers[0], ""),))
    return [Step(lead.moment, attack, lead.before, lead.after), *beat[1:]]


def target_in_words(board: Board[Any], state: State, attack: ev.Attacked) -> str:
    if attack.target:
        return state.units[attack.target].name
    if surveyor := board.rules.surveyor:
        return _on_a_deck(surveyor.grid(board), attack)
    if attack.piece:
        return f"the {attack.piece.replace('-', ' ')}"
    places = ((model.at, model.unit) for model in state.models.values())
    gaps = [(math.dist(at, attack.at), unit) for at, unit in places if at and attack.at]
    gap, unit = min(gaps, default=(math.inf, ""))
    return f"the ground by {state.units[unit].name}" if gap < CLOSE_BY else "a spot on the table"


def _on_a_deck(grid: Grid, attack: ev.Attacked) -> str:
    kinds = {fixture_id(kind, square): kind for kind, square in grid.fixtures()}
    if attack.piece in kinds:
        return f"the {kinds[attack.piece]}"
    if not attack.at:
        return "a fixture"
    return "a room" if _is_in_a_room(grid, grid.square(attack.at)) else "a corridor"


def _is_in_a_room(grid: Grid, square: Square) -> bool:
    """It is a corner of a block of four squares."""
    column, row, deck = square
    return any(
        all((column + c, row + r, deck) in grid.floor for c, r in product((0, across), (0, down)))
        for across, down in product((-1, 1), repeat=2)
    )


def _standing(board: Board[Any], grid: Grid) -> dict[Square, str]:
    """The fixtures that a shot could break."""
    ids = {at: fixture_id(kind, at) for kind, at in grid.fixtures() if kind != HARMLESS}
    pieces = {at: board.table.pieces.get(id) for at, id in ids.items()}
    return {at: ids[at] for at, it in pieces.items() if isinstance(it, Fixture) and not it.open}


def _spot(board: Board[Any], grid: Grid, firer: str, beat: Sequence[Step]) -> Point | None:
    """Where it landed, or what it broke, or the only fixture that it can have missed."""
    standing = _standing(board, grid)
    squares = {id: square for square, id in standing.items()}
    for step in beat:
        match step.event:
            case ev.Landed(template):
                return template.at
            case ev.PieceChanged(piece, changes, destroyed) if piece in squares:
                if destroyed or changes is None:
                    return grid.point(squares[piece])
    assert board.rules.surveyor
    in_arc = board.rules.surveyor.outlook(board, firer).in_arc & standing.keys()
    return grid.point(min(in_arc)) if len(in_arc) == 1 else None
