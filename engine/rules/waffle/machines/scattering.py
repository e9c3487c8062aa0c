"""Getting out from under a tank."""

import numpy as np

from engine.actions import Action
from engine.events import Moved, Noted, Wounded
from engine.rules.common.lookups import place_of
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.moving.paces import Pace, mobile
from engine.rules.waffle.units import COHERENCY, STAND_OFF, locked_with
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import set_down
from models.geometry import Floats, Point, as_points, lengths

FURTHEST = 6  # inches that a model will go to get clear
_STEPS = np.arange(-FURTHEST, FURTHEST + 0.1, 0.4)
_OFFSETS: Floats = np.stack(
    [*np.meshgrid(_STEPS, _STEPS), np.zeros((len(_STEPS),) * 2)], -1
).reshape(-1, 3)
_OFFSETS = _OFFSETS[lengths(_OFFSETS).round(3).argsort(kind="stable")]


def _refuge(board: Board, id: str, waiting: list[str]) -> Point | None:
    """The nearest place that is clear of the enemy, and in touch with comrades who are."""
    model, crowd = board.state.models[id], board.crowd
    places = set_down(board.table, _OFFSETS + place_of(board, id), model.body)
    there = Bodies.alike(places[~np.isnan(places[:, 2])], model.body)
    free = ~there.overlaps(crowd.apart_from([id])).any(axis=1)
    free &= there.gaps(crowd.enemies_of(board.side(model.unit))).min(axis=1) >= STAND_OFF
    free &= there.level_gaps(crowd.enemies_of(board.side(model.unit))).min(axis=1) >= 0
    if comrades := [other for other in board.members(model.unit) if other not in waiting]:
        free &= there.body_gaps(crowd.of(comrades)).min(axis=1) <= COHERENCY
    return as_points(there.at[free][:1])[0] if free.any() else None


def make_way(board: Board, tank: str) -> Action[None]:
    """Enemies within 1" of it step away, the outermost first. One trapped under it is crushed."""
    crowd, hull = board.crowd, board.crowd.of([tank])
    foes = crowd.enemy_ids(board.state.side_of(tank))
    near = hull.body_gaps(crowd.of(foes))[0] < STAND_OFF - TOLERANCE
    depth = dict(zip(foes, hull.level_gaps(crowd.of(foes))[0].round(3).tolist(), strict=True))
    waiting = [
        id
        for id, close in zip(foes, near, strict=True)
        if close
        and not troop_of(board, id).vehicle
        and not locked_with(board, crowd.models[id].unit)
    ]
    waiting.sort(key=lambda id: -depth[id])
    for index, id in enumerate(waiting):
        model = board.state.models[id]
        if id in mobile(board, model.unit) and (place := _refuge(board, id, waiting[index:])):
            path = place_of(board, id), place
            yield Moved(model.unit, Pace.ASIDE, {id: path}, {id: model.facing})
        elif hull.overlaps(board.crowd.of([id]))[0, 0]:
            yield Noted(f"One of {board.name(model.unit)} is crushed.", model.unit)
            yield Wounded(id, 0, "crushed")
