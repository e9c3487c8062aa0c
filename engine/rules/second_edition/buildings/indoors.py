"""Core 11.1, 11.2 and 11.4: what an intact building does to moves, charges and fire from it.

The rest of the rules call these, and on a table with no such building they change nothing.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.rules.classic.buildings.sites import (
    Site,
    around,
    house_of,
    houses_around,
    indoors,
    intact_sites,
)
from engine.rules.second_edition.codex import Board
from engine.table.bodies import Bodies
from engine.table.footing import STEP
from engine.table.routes import Barred
from models.geometry import Bools, Floats, Point, as_points, lengths
from models.terrain.architecture.roofed import Roofed
from models.terrain.piece import STOREY

CLEAR_OF_THE_DOOR = 3  # inches outside it, where those who flee make for


def within_walls(
    board: Board, movers: Bodies, barred: Barred, walk: float | None, confined: bool
) -> Barred:
    """Adds to what is barred. Indoors no move goes more than one floor up or down.

    A runner goes in no further than he could `walk`, and the `confined` do not leave.
    """
    if not (houses := intact_sites(board)):
        return barred
    low, high = movers.at[:, 2].min() - STOREY - STEP, movers.at[:, 2].max() + STOREY + STEP
    homes = [site for site in houses if confined and site.holds(movers.at).any()]

    def also_barred(points: Floats) -> Bools:
        too_far = np.zeros(len(points), bool)
        for site in around(points, houses):
            inside = site.roofs(points).nonzero()[0]
            too_far[inside] = (points[inside, 2] < low) | (points[inside, 2] > high)
            if walk is not None and len(inside):
                too_far[inside] |= lengths(points[inside, None] - movers.at).min(axis=1) > walk
        if homes:
            too_far |= ~np.any([site.holds(points) for site in homes], axis=0)
        return barred(points) | too_far

    return also_barred


def out_of_sight(board: Board, chargers: list[str], side: int) -> Bools | None:
    """For each enemy: must he be seen to be charged, since he or they are indoors, and is not?"""
    if not intact_sites(board):
        return None
    enemies = board.crowd.enemy_ids(side)
    unseen = indoors(board, board.crowd.enemies_of(side).at) | bool(house_of(board, chargers))
    if doubtful := [enemy for enemy, hidden in zip(enemies, unseen, strict=True) if hidden]:
        unseen[unseen.copy()] = ~board.crowd.sight(chargers, doubtful).visible.any(axis=0)
    return unseen


def way_out(board: Board, models: list[str]) -> Point | None:
    """8.1: just outside the nearest door or breach, for a unit that is in a building."""
    if not (site := house_of(board, models)):
        return None
    doors = [(way.foot, way.top) for way in board.table.shapes[site.id].ways if way.kind == "door"]
    outer, inner = np.array(doors).reshape(-1, 2, 3).transpose(1, 0, 2)
    usable = ~site.holds(outer) & (site.local(outer)[:, 2] < STOREY - STEP)
    if not usable.any():
        return None
    centre = board.crowd.of(models).at.mean(axis=0)
    nearest = np.where(usable, lengths(inner - centre), np.inf).round(3).argmin()
    outward = (outer - inner)[nearest] * (1, 1, 0)
    goal = outer[nearest] + outward / lengths(outward) * CLEAR_OF_THE_DOOR
    goal[2] = board.table.ground.height_at(goal)
    return as_points(goal[None])[0]


def has_room_to_fire(
    board: Board, firers: Sequence[str], targets: list[str], clear: Bools
) -> Bools:
    """Of those with a clear shot out through one window or door, only the nearest two to it."""
    room = np.ones(len(firers), bool)
    ours, theirs = board.crowd.of(firers), board.crowd.of(targets)
    for site in houses_around(board, firers):
        if not isinstance(site.piece, Roofed) or not site.roofs(ours.at).any():
            continue
        marks = theirs.at[np.where(clear, ours.gaps(theirs), np.inf).argmin(axis=1)]
        outward = np.flatnonzero(site.roofs(ours.at) & clear.any(axis=1) & ~site.holds(marks))
        # Each window, door and breach has an area that gives cover to whoever stands at it.
        openings = [(*area.centre, area.bottom) for area in board.table.shapes[site.id].areas]
        if len(outward) and openings:
            posts, starts = site.local(np.array(openings)), site.local(ours.at[outward])
            crossings = _through_the_wall(site, starts, site.local(marks[outward]))
            used = lengths(crossings[:, None] - posts).round(3).argmin(axis=1)
            taken = Counter[int]()
            for index in lengths(starts - posts[used]).round(3).argsort(kind="stable").tolist():
                taken[used[index]] += 1
                room[outward[index]] = taken[used[index]] <= board.catalogue.buildings.per_opening
    return room


def _through_the_wall(site: Site, starts: Floats, ends: Floats) -> Floats:
    """Where each line from inside leaves the footprint, at the height that it started from."""
    spans = (ends - starts) * (1, 1, 0)
    ahead = site.half - np.sign(spans[:, :2]) * starts[:, :2]
    return starts + spans * (ahead / np.maximum(abs(spans[:, :2]), 1e-9)).min(axis=1, keepdims=True)
