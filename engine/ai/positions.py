"""Places that are worth going to."""

from collections.abc import Collection
from itertools import groupby
from operator import attrgetter
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.ai.errands import Errand, errands
from engine.board import Board
from engine.crowd import Crowd
from engine.mission.marks import MissionMark
from engine.table.bodies import Bodies, Body
from engine.table.routes import Reach
from engine.table.sight import SAMPLES, Sight
from engine.table.table import Table
from engine.table.walking import Gait
from models.geometry import Floats, Point, as_points, lengths

LONG_GUN = 30  # inches of range that make a unit look for an upper floor
POST_SEARCH = 11  # inches that it looks round itself
UPSTAIRS = 2.0  # inches above the ground
MOST_POSTS_TRIED = 24
_RANK = attrgetter("rank")
_ANY_WAY = (1, 2, 2, 4, np.inf)


def centre_of(board: Board[Any], unit: str) -> Floats:
    crowd = board.crowd
    return crowd.while_still("centres", lambda: _centres(crowd))[unit]


def _centres(crowd: Crowd) -> dict[str, Floats]:
    sums = [np.bincount(crowd.unit_numbers, axis) for axis in crowd.bodies.at.T]
    return dict(zip(crowd.units, (sums / np.bincount(crowd.unit_numbers)).T, strict=True))


def nearest_enemy_point(board: Board[Any], unit: str, quarry: Collection[str] = ()) -> Point | None:
    """Of the quarry, if any of it is on the table."""
    if not (enemies := board.enemy_distances(unit)):
        return None
    enemy = min(enemies, key=lambda enemy: enemy not in quarry)
    at = board.crowd.of(board.members(enemy)).at
    return as_points(at[[lengths(at - centre_of(board, unit)).argmin()]])[0]


def has_long_guns(board: Board[Any], unit: str) -> bool:
    """A third or more of its models carry one."""

    def count() -> bool:
        unspent = board.with_state(replace(board.state, marks={}))  # the answer outlasts the turn
        ranges = board.rules.gun_ranges(unspent, unit)
        return 3 * sum(reach >= LONG_GUN for reach in ranges) >= len(ranges)

    return board.remember(("long guns", *board.members(unit)), count)


def errand_for(board: Board[Any], unit: str) -> Errand | None:
    """Each errand is given to the nearest units of the side that have not got one."""
    side, state = board.side(unit), board.state
    progress = (*state.tokens.items(), *state.marks.get(MissionMark.SPENT, {}), state.turn)
    given = board.crowd.remember(("errands", side, progress), lambda: _share_out(board, side))
    return given.get(unit)


def _share_out(board: Board[Any], side: int) -> dict[str, Errand]:
    units, given = sorted(board.units_of(side)), dict[str, Errand]()
    mobile = [unit for unit in units if not has_long_guns(board, unit)] or units
    centres = np.array([centre_of(board, unit) for unit in units])
    for _, alike in groupby(sorted(errands(board, side), key=_RANK), _RANK):
        wanted = list(alike)
        journeys = np.array([errand.distances(centres) for errand in wanted]).T.round(3)
        room = [errand.most_units for errand in wanted]
        which, numbers = np.divmod(journeys.argsort(axis=None, kind="stable"), len(wanted))
        for index, number in zip(which.tolist(), numbers.tolist(), strict=True):
            if not room[number] or (unit := units[index]) in given:
                continue
            if unit in (wanted[number].units or mobile):
                given[unit] = wanted[number]
                room[number] -= 1
                if not any(room):
                    break
    return given


def firing_post(board: Board[Any], unit: str) -> Point | None:
    """For a unit with long guns, the nearby place upstairs that sees the most enemies."""
    if not has_long_guns(board, unit) or errand_for(board, unit):
        return None
    return board.crowd.while_still(("post", unit), lambda: _best_post(board, unit))


def _best_post(board: Board[Any], unit: str) -> Point | None:
    table, bodies = board.table, board.crowd.of(board.members(unit))
    body = Body(float(bodies.radius.max()), float(bodies.height.max()))
    (highest,) = as_points(bodies.at[bodies.at[:, 2].argmax(), None])
    posts, walks = board.remember(
        ("posts", table, highest, body), lambda: _posts_round(table, highest, body)
    )
    enemies = board.crowd.enemies_of(board.side(unit))
    if not len(posts) or not len(enemies):
        return None
    watched = enemies[bodies.gaps(enemies).min(axis=0).argsort(kind="stable")[:30:2]]

    def choose() -> Point:
        seen = Sight(table, Bodies.alike(posts, body), watched, samples=SAMPLES[:1]).visible
        # Seeing everyone is worth a walk of about twelve inches.
        return as_points(posts[[(12 * seen.mean(axis=1) - walks).round(3).argmax()]])[0]

    return board.remember(("best post", table, highest, body, watched.key), choose)


def _posts_round(table: Table, start: Point, body: Body) -> tuple[Floats, Floats]:
    """Some of the sheltered places upstairs, and the walk to each."""
    lattice, starts = table.lattice, np.array([start])
    window = lattice.within(starts, POST_SEARCH)
    nodes = window[lattice.clearance(body).sheltered[window] & ~lattice.grounded[window]]
    points = lattice.points[nodes]
    nodes = nodes[points[:, 2] - table.ground.height_at(points) > UPSTAIRS]
    if not len(nodes):
        return points[:0], np.zeros(0)
    gait = Gait(body, _ANY_WAY, obstacle=2, ladder=2)
    walks = Reach(lattice, starts, gait, 2 * POST_SEARCH, window=window).costs_at(nodes)[0]
    nearest = walks.argsort(kind="stable")[: np.isfinite(walks).sum()]
    nearest = nearest[:: max(-(-len(nearest) // MOST_POSTS_TRIED), 1)]
    return lattice.points[nodes[nearest]], walks[nearest]
