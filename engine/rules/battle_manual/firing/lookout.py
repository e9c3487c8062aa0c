"""The Battle Manual's line of sight.

It starts from true sight. Low obstacles and other models then block it on level ground, and so
does a wood in between. Whoever is directly behind an obstacle, or at a corner, may declare that he
fires over or round it, and can then be shot at until his next turn.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.obstacles import obstacles_of
from engine.rules.classic.codex import troop_of
from engine.rules.classic.traits import Trait
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.sight import eyes, girth
from engine.table.table import Table
from models.geometry import Bools, Floats, Ints, lengths, rotation
from models.terrain.piece import Cover

LEAN = 0.9  # inches that an eye moves aside
WOOD_FRINGE = 0.5  # inches of a wood's edge that do not count as interposing
GLIMPSE = 0.1  # the share of a target that is taken to be seen round a corner
TALLEST_OBSTACLE = 1.5


def is_large(board: Board, model: str) -> bool:
    """It sees, and is seen, over troopers and obstacles."""
    troop = troop_of(board, model)
    if troop.vehicle:
        return troop.vehicle.motive != "platform" and not troop.vehicle.bike
    return Trait.MONSTROUS in troop.special


def _level_crossings(board: Board, starts: Bodies, ends: Bodies) -> tuple[Ints, Ints, Bools, Bools]:
    """Each line that crosses an obstacle on level ground, that obstacle, and whether the line's
    start and its end are directly behind it.
    """
    obstacles, ground, charts = obstacles_of(board), board.table.ground, board.catalogue.charts
    line, which, at = obstacles.crossed(starts.at, ends.at)
    if not len(line):
        return line, which, np.zeros(0, bool), np.zeros(0, bool)
    centres, step = obstacles.foot[which], charts.higher_ground - TOLERANCE
    rise = ground.height_at(at) + centres[:, 2] - ground.height_at(centres) - at[:, 2]
    level = abs(starts.at[line, 2] - ends.at[line, 2]) < step
    matters = level & (rise > -step) & (rise < TALLEST_OBSTACLE)
    line, which = line[matters], which[matters]
    near, far = (
        obstacles.gaps(which, each[line]) <= charts.directly_behind for each in (starts, ends)
    )
    return line, which, near, far


def _woods_between(table: Table, starts: Bodies, ends: Bodies) -> tuple[Ints, Ints]:
    """Each line that crosses a wood which holds neither of its ends, and that wood's area."""
    areas, first, last = table.areas, eyes(starts), eyes(ends)
    low, high = np.minimum(first, last).min(axis=0), np.maximum(first, last).max(axis=0)
    gaps = np.maximum(low - areas.centre, areas.centre - high)[:, :2].max(axis=1, initial=0)
    if not len(woods := np.flatnonzero(areas.obscures & (gaps < areas.radius))):
        return woods, woods
    index, line = (areas.depth(woods[:, None], first[None], last[None]) > WOOD_FRINGE).nonzero()
    if not len(line):
        return line, line
    outside = ~areas.holds(woods[index], first[line]) & ~areas.holds(woods[index], last[line])
    return line[outside], woods[index[outside]]


def unhindered(board: Board, viewers: Bodies, targets: Bodies, seen: Bools) -> Bools:
    """For planning: as if whoever is directly behind an obstacle will fire over it."""
    viewer, target = seen.nonzero()
    clear = seen.copy()
    if len(viewer):
        starts, ends = viewers[viewer], targets[target]
        line, _, near, far = _level_crossings(board, starts, ends)
        blocked = np.concatenate([line[~near & ~far], _woods_between(board.table, starts, ends)[0]])
        clear[viewer[blocked], target[blocked]] = False
    return clear


class Sightlines:
    """Of the lines that true sight leaves open between any bodies, those that the Manual does.

    `shown` says which targets have fired over their cover. Models that are `gone` block nothing.
    """

    def __init__(
        self,
        board: Board,
        ours: Bodies,
        theirs: Bodies,
        seen: Bools,
        large: bool,
        shown: Sequence[bool] = (),
        gone: Sequence[str] = (),
    ) -> None:
        self._board, self._shown, self._gone = board, shown, gone
        self.clear, self.over_cover = seen.copy(), np.zeros_like(seen)
        self.hindrances: list[str] = []
        viewer, target = seen.nonzero()
        if len(viewer):
            starts, ends = ours[viewer], theirs[target]
            blocked = self._by_woods(starts, ends)
            if not large:
                blocked |= self._by_models(starts, ends)
                blocked |= self._by_obstacles(starts, ends, viewer, target)
            self.clear[viewer[blocked], target[blocked]] = False

    def _by_obstacles(self, starts: Bodies, ends: Bodies, viewer: Ints, target: Ints) -> Bools:
        board, blocked = self._board, np.zeros(len(starts), bool)
        line, which, ours, theirs = _level_crossings(board, starts, ends)
        if not len(line):
            return blocked
        theirs &= np.array(self._shown)[target[line]] if self._shown else False
        self.over_cover[viewer[line[ours]], target[line[ours]]] = True
        blocked[line[~ours & ~theirs]] = True
        self.hindrances += [
            obstacles_of(board).ids[index] for index in which[~ours & ~theirs].tolist()
        ]
        return blocked

    def _by_models(self, starts: Bodies, ends: Bodies) -> Bools:
        """One who stands higher than the model in between sees over it, and is seen."""
        crowd, step = self._board.crowd, self._board.catalogue.charts.higher_ground
        near = crowd.bodies.around(np.concatenate([starts.at, ends.at]), 0).nonzero()[0]
        others, span = crowd.bodies[near], (ends.at - starts.at)[:, :2]
        ranges = np.maximum(lengths(span), 1e-9)
        ahead = span / ranges[:, None]
        aside = ahead[:, ::-1] * (1, -1)
        beside = aside @ others.at[:, :2].T - (aside * starts.at[:, :2]).sum(axis=1)[:, None]
        line, other = (abs(beside).round(6) < girth(others)).nonzero()
        offset = others.at[other] - starts.at[line]
        along = (offset[:, :2] * ahead[line]).sum(axis=1)
        between = (along > LEAN / 2) & (along < ranges[line] - LEAN / 2)
        rise = others.at[other, 2] - np.maximum(starts.at[line, 2], ends.at[line, 2])
        between &= (rise > TOLERANCE - step) & (rise < starts.height[line])
        if self._gone:
            between &= ~np.isin(crowd.ids, self._gone)[near[other]]
        self.hindrances += [crowd.ids[index] for index in near[other[between]].tolist()]
        return np.bincount(line[between], minlength=len(starts)) > 0

    def _by_woods(self, starts: Bodies, ends: Bodies) -> Bools:
        table = self._board.table
        line, wood = _woods_between(table, starts, ends)
        self.hindrances += [table.names[piece] for piece in table.areas.piece[wood].tolist()]
        return np.bincount(line, minlength=len(starts)) > 0


class Lookout:
    """What one unit sees of another. Arrays are (viewers, targets)."""

    def __init__(self, board: Board, unit: str, target: str) -> None:
        self._board, crowd = board, board.crowd
        self.viewers, self.targets = board.members(unit), board.members(target)
        self._ours, self._theirs = crowd.of(self.viewers), crowd.of(self.targets)
        self._sight = crowd.sight(self.viewers, self.targets)
        self._large = is_large(board, self.viewers[0]) or is_large(board, self.targets[0])
        self.hindrances: list[str] = []  # what blocks a line that true sight leaves open
        self._round_corners = np.zeros(self._sight.visible.shape, bool)
        self._over_cover = np.zeros_like(self._round_corners)
        self._clear = self._unhindered(self._ours, self._theirs, self._sight.visible)
        self._see_leaners()

    @property
    def heads_down(self) -> Bools:
        """Without any declaration."""
        return self._clear & ~self._over_cover

    @cached_property
    def visible(self) -> Bools:
        """For viewers who fire over or round their cover, where they must."""
        return self._clear | self._leaning[1]

    @property
    def exposed(self) -> Floats:
        return np.where(self.visible, np.maximum(self._sight.exposed, GLIMPSE), 0)

    @cached_property
    def cover(self) -> Ints:
        """Craters, trenches and buildings give theirs even against a firer who is at them."""
        cover, areas = self._sight.cover.copy(), self._board.table.areas
        cover[self._leaning[1]] = self._leaning[2][self._leaning[1]]
        target, area = areas.holding(self._theirs.at + np.array([0, 0, 0.1]))
        np.maximum.at(cover.T, target, areas.cover[area, None])
        cover[self._round_corners] = Cover.HARD
        return cover * self.visible

    def lean_of(self, viewer: int) -> float | None:
        """The bearing that he leans on, if he sees nobody otherwise."""
        return self._leaning[0].get(viewer)

    def _unhindered(self, ours: Bodies, theirs: Bodies, seen: Bools) -> Bools:
        shown = [bool(self._board.state.mark(Tag.EXPOSED, id)) for id in self.targets]
        lines = Sightlines(self._board, ours, theirs, seen, self._large, shown)
        self._over_cover |= lines.over_cover
        self.hindrances += lines.hindrances
        return lines.clear

    def _see_leaners(self) -> None:
        board = self._board
        leans = [board.state.mark(Tag.LEANING, id) for id in self.targets]
        if out := [index for index, lean in enumerate(leans) if lean]:
            shown = self._theirs.at.copy()
            shown[out] += [rotation(leans[index] - 1)[1] * LEAN for index in out]
            there, seen = self._theirs.moved_to(shown), np.zeros_like(self._clear)
            seen[:, out] = board.crowd.look(self._ours, there[out], self.viewers).visible
            self._round_corners = self._unhindered(self._ours, there, seen & ~self._clear)
            self._clear |= self._round_corners

    @cached_property
    def _leaning(self) -> tuple[dict[int, float], Bools, Ints]:
        """Those who see only by leaning, each with his bearing; whom they see; and the cover."""
        board, ours, seen = self._board, self._ours, np.zeros_like(self._clear)
        leans, cover = dict[int, float](), np.zeros(seen.shape, np.intp)
        if self._large or not len(blind := np.flatnonzero(~self._sight.visible.any(axis=1))):
            return leans, seen, cover
        eye, toward = eyes(ours[blind]), (self._theirs.at.mean(axis=0) - ours.at[blind]) * (1, 1, 0)
        toward /= np.maximum(lengths(toward), 1e-9)[:, None]
        ahead = toward * (ours.radius[blind, None] + board.catalogue.charts.directly_behind)
        if not (walled := board.table.blocked(eye, eye + ahead)).any():
            return leans, seen, cover
        asides = np.array([toward[:, [1, 0, 2]] * (side, -side, 0) for side in (LEAN, -LEAN)])
        starts = np.concatenate([eye, eye, *(eye + asides)])
        ends = np.concatenate([*(eye + asides), *(eye + asides + 2 * ahead)])
        is_open = ~np.logical_or(*board.table.blocked(starts, ends).reshape(2, 2, -1))
        for aside, round_it in zip(asides, is_open, strict=True):
            trying = walled & round_it & ~seen[blind].any(axis=1)
            if trying.any():
                out = ours.at.copy()
                out[blind[trying]] += aside[trying]
                self._lean(ours.moved_to(out), blind[trying], leans, seen, cover)
        return leans, seen, cover

    def _lean(
        self, out: Bodies, who: Ints, leans: dict[int, float], seen: Bools, cover: Ints
    ) -> None:
        sight = self._board.crowd.look(out[who], self._theirs, self.viewers)
        found = np.zeros_like(seen)
        found[who], cover[who] = sight.visible, sight.cover
        seen |= (found := self._unhindered(out, self._theirs, found))
        for viewer in np.flatnonzero(found.any(axis=1)).tolist():
            east, north, _ = out.at[viewer] - self._ours.at[viewer]
            leans[viewer] = round(float(np.degrees(np.arctan2(east, north))) % 360, 1)


def lookout(board: Board, unit: str, target: str) -> Lookout:
    mark, members = board.state.mark, board.members(target)
    shown = tuple((mark(Tag.EXPOSED, id), mark(Tag.LEANING, id)) for id in members)
    return board.crowd.remember(
        ("lookout", unit, target, shown),
        lambda: Lookout(board.with_state(board.state), unit, target),
    )


def between(board: Board, viewers: Sequence[str], targets: Sequence[str]) -> Lookout:
    models = board.state.models
    return lookout(board, models[viewers[0]].unit, models[targets[0]].unit)
