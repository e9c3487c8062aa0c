"""Moving models into a fight: charge moves and pile in moves."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from engine.actions import Action
from engine.events import Moved
from engine.orders import IllegalOrder, Move
from engine.rules.common.closing import nearest_of
from engine.rules.common.contact import engaged
from engine.rules.waffle.assault.routes import contact_paths
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import forbidden
from engine.rules.waffle.moving.flight import Flight
from engine.rules.waffle.moving.paces import CLEAR_OF, Pace, mobile, squad
from engine.rules.waffle.moving.travel import follow, footing_of, travel
from engine.rules.waffle.terms import Act
from engine.table.bodies import TOLERANCE
from engine.table.walking import Path

PILE_IN = 3
SUPPORT = 2  # inches from a comrade in base contact, within which a model fights


def close_in(
    board: Board,
    models: Sequence[str],
    targets: Sequence[str],
    inches: float,
    pace: Pace,
    paths: dict[str, Path],
    stay: Sequence[str] = (),
) -> Action[None]:
    """Those with `paths` make contact. The rest come on behind, but for those that may `stay`."""
    unit = board.state.models[models[0]].unit
    if behind := [model for model in models if model not in paths and model not in stay]:
        arrived = board.supposing(Moved(unit, pace, paths, dict.fromkeys(paths, 0.0)))
        rest = squad(arrived, behind, pace, inches)
        enemies = board.crowd.of([model for target in targets for model in board.members(target)])
        paths = paths | dict(zip(behind, rest.plan(nearest_of(enemies, rest.bodies)), strict=True))
    if paths:
        movers = squad(board, list(paths), pace, inches, targets)
        yield from follow(board, pace, list(paths), movers, list(paths.values()))


def leap_in(
    board: Board,
    models: Sequence[str],
    targets: Sequence[str],
    inches: float,
    paths: dict[str, Path],
) -> Action[None]:
    """A charge by jump pack. Those without `paths` land as near to the fight as they can."""
    unit = board.state.models[models[0]].unit
    if behind := [model for model in models if model not in paths]:
        arrived = board.supposing(Moved(unit, Pace.CHARGE, paths, dict.fromkeys(paths, 0.0)))
        enemies = board.crowd.of([model for target in targets for model in board.members(target)])
        rest = Flight(arrived, behind, Pace.LEAP, inches, stand_off=CLEAR_OF)
        with suppress(IllegalOrder):
            paths = paths | dict(rest.aim(nearest_of(enemies, board.crowd.of(behind))).paths)
    arc = Flight(board, models, Pace.LEAP, inches).arc
    walks = {model: arc(np.array(path[0]), np.array(path[-1])) for model, path in paths.items()}
    yield from travel(board, Move(unit, Pace.CHARGE), walks, footing_of(board, walks, Pace.LEAP))


def fighting(board: Board, unit: str) -> dict[str, str]:
    """Each model that may strike, with himself or the comrade in contact whom he supports."""
    members, crowd = board.members(unit), board.crowd
    if not (front := [model for model in members if model in engaged(board)]):
        return {}
    gaps = crowd.of(members).body_gaps(crowd.of(front)).round(3)
    return {
        model: model if model in front else front[int(row.argmin())]
        for model, row in zip(members, gaps, strict=True)
        if row.min() <= SUPPORT + TOLERANCE
    }


def pile_in(
    board: Board, unit: str, foes: Sequence[str], only: Sequence[str] | None = None
) -> Action[None]:
    foes = [foe for foe in foes if board.members(foe)]
    models = [
        m for m in mobile(board, unit) if m not in engaged(board) and (only is None or m in only)
    ]
    if models and foes and not forbidden(board, unit, Act.FOLLOW):
        paths = contact_paths(board, models, foes, PILE_IN, Pace.PILE_IN)
        yield from close_in(
            board, models, foes, PILE_IN, Pace.PILE_IN, paths, list(fighting(board, unit))
        )
