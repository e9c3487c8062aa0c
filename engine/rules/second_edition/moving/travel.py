"""What setting off gives away, and what a move may blunder through."""

from collections.abc import Mapping

from engine.actions import Action
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.clouds import scorch
from engine.rules.second_edition.moving.hiding import stays_concealed
from engine.table.walking import Walk
from models.geometry import lengths


def breaks_cover(board: Board, unit: str, pace: Pace, walks: Mapping[str, Walk]) -> bool:
    """4.5.2: whether this move would bring a hidden unit out of hiding."""
    if not board.state.mark(Mark.HIDDEN, unit):
        return False
    return pace in (Pace.RUN, Pace.CHARGE) or not stays_concealed(board, unit, walks)


def through_plasma(board: Board, walks: Mapping[str, Walk]) -> Action[None]:
    """Whoever walks into a plasma ball is hit by it."""
    for cloud in board.state.clouds.values():
        for model, walk in walks.items() if cloud.kind == "plasma" else ():
            inside = lengths(walk.points - cloud.at) < cloud.radius
            if inside.any() and not inside[0] and board.state.models[model].at:
                yield from scorch(board, cloud, model)
