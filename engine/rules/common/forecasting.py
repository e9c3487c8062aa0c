"""The parts of a move's forecast that are the same under any rules."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any

import numpy as np

from engine.board import Board
from engine.events import Moved
from engine.forecast import Exposure, Fall, Forecast
from engine.odds import Odds, mean, total
from engine.orders import Move
from engine.rules.common.march import speeds
from engine.rules.common.moves import face_the_enemy
from engine.table.sight import SAMPLES, Sight
from engine.table.walking import Path, Walk
from models.geometry import Bools, as_points

HEAD_AND_CHEST = SAMPLES[[0, 5]]


def arrived(board: Board[Any], order: Move, walks: Mapping[str, Walk]) -> Board[Any]:
    """The board as it will be if nothing interrupts the move."""
    members = board.members(order.unit)
    standing = zip(members, as_points(board.crowd.of(members).at), strict=True)
    paths = {model: (point,) for model, point in standing} | order.paths
    facings = face_the_enemy(board, order.unit, paths) | order.facings
    covered = speeds({model: walk.points for model, walk in walks.items()})
    return board.supposing(Moved(order.unit, order.pace, paths, facings), covered)


def outlook(
    board: Board[Any],
    unit: str,
    walks: Mapping[str, Walk],
    after: Board[Any],
    reply: Odds,
    warnings: Sequence[str] = (),
    exposures: Sequence[Exposure] = (),
) -> Forecast:
    return Forecast(
        after,
        cost=max((walk.cost for walk in walks.values()), default=0),
        warnings=tuple(warnings),
        falls=tuple(_falls(board, walks)),
        exposures=tuple(exposures),
        seen=_seen(after, board.members(unit), list(after.enemy_distances(unit))),
        shot_at=cache(partial(board.rules.shooting_odds, after, unit)),
        reply=reply,
    )


def return_fire(theirs: Board[Any], unit: str) -> Odds:
    """Of every enemy's shooting at the unit. `theirs` has the counters of their turn."""
    enemies, models = theirs.enemy_distances(unit), theirs.state.survivors(unit)
    shots = [theirs.rules.shooting_odds(theirs, enemy, unit) for enemy in enemies]
    kills, most = total(shot.kills for shot in shots), len(theirs.members(unit))
    wounds = sum(shot.wounds or mean(shot.kills) for shot in shots)
    return Odds(
        kills if len(kills) <= most else (*kills[:most], sum(kills[most:])),
        wounds=min(wounds, sum(model.wounds for model in models)),
        wound_name=theirs.catalogue.profiles[models[0].profile].wound_name,
    )


class Strides:
    """Every model of a moving unit at every point of its walk."""

    def __init__(self, board: Board[Any], walks: Mapping[str, Walk]) -> None:
        self._board, self._walks = board, walks
        bodies = board.crowd.of([model for model, walk in walks.items() for _ in walk.points])
        self.bodies = bodies.moved_to(np.concatenate([walk.points for walk in walks.values()]))

    def exposure(self, watcher: str, firers: Sequence[str], bearing: Bools) -> list[Exposure]:
        """One, or none. `bearing` is (firers, strides): what is within range and arc."""
        if not bearing.any():
            return []
        table, crowd = self._board.table, self._board.crowd
        viewers, bystanders = crowd.of(firers), crowd.apart_from(list(self._walks))
        seen = bearing & Sight(table, viewers, self.bodies, bystanders, HEAD_AND_CHEST).visible
        stretches = tuple(_stretches(self._walks, seen.any(axis=0)))
        return [Exposure(watcher, stretches)] if stretches else []


def _stretches(walks: Mapping[str, Walk], exposed: Bools) -> Iterator[Path]:
    first = 0
    for walk in walks.values():
        own = exposed[first : first + len(walk.points)].tolist()
        for is_exposed, run in groupby(range(len(own)), own.__getitem__):
            if is_exposed:
                indices = list(run)
                yield walk.path(max(indices[0] - 1, 0), max(indices[-1], 1))
        first += len(own)


def _seen(after: Board[Any], viewers: list[str], enemies: list[str]) -> dict[str, int]:
    """How many of each enemy are in view, nearest first.

    The nearest has a look of its own, which a shot at it will use again. The rest share one.
    """
    seen = Counter[str]()
    for units in (enemies[:1], enemies[1:]):
        if targets := [model for unit in units for model in after.members(unit)]:
            in_view = np.flatnonzero(after.crowd.sight(viewers, targets).visible.any(axis=0))
            seen.update(after.state.models[targets[index]].unit for index in in_view)
    return dict(seen)


def _falls(board: Board[Any], walks: Mapping[str, Walk]) -> Iterator[Fall]:
    for model, walk in walks.items():
        for index in np.flatnonzero(walk.drops).tolist():
            inches, (at,) = round(float(walk.drops[index]), 2), as_points(walk.points[[index]])
            yield Fall(model, at, inches, board.rules.fall_odds(board, model, inches).kills[-1])
