"""The models on the table at one moment, arranged for measuring."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import is_not
from typing import Any, Self, TypeVar

import numpy as np
import scipy
from msgspec.structs import replace

from engine.state import Model, State
from engine.table.bodies import NOBODY, Bodies, Body
from engine.table.sight import SAMPLES, Lines, Sight, View
from engine.table.terrain import Terrain
from engine.templates import Cloud
from models.geometry import Floats, Ints, Point

Answer = TypeVar("Answer")

MOST_CASTS_KEPT = 500  # of about 60 KB each


class Crowd:
    """It lasts until a model moves, turns or is wounded, and remembers its answers till then."""

    def __init__(self, state: State, terrain: Terrain, earlier: Self | None = None) -> None:
        """It shares what it can with an `earlier` crowd, if models have only moved or left."""
        self.models, self._clouds, self._terrain = state.models, state.clouds, terrain
        self.clouds = _balls([cloud for cloud in state.clouds.values() if cloud.blinds is None])
        self._answers: dict[Hashable, Any] = {}
        self._measures: dict[Hashable, Any] = {}
        self._musters: dict[Hashable, Any] = {}
        self._units, self._groups = state.units, dict[tuple[str, ...], Bodies]()
        self._cast: dict[Hashable, _Cast] = (
            earlier._cast if earlier and earlier._terrain is terrain else {}
        )
        if not (earlier and self._follow(earlier)):
            self._gather(state)

    def _gather(self, state: State) -> None:
        present = [model for model in state.models.values() if model.at]
        self.ids = [model.id for model in present]
        self.bodies = Bodies.of([m.at for m in present if m.at], [m.body for m in present])
        self.sides = np.array([state.units[model.unit].side for model in present], int)
        self._index = _numbered(self.ids)
        # The units that have anyone on the table, in file order.
        self.units: dict[str, list[str]] = {}
        for model in present:
            self.units.setdefault(model.unit, []).append(model.id)
        numbers = _numbered(self.units)
        self.unit_numbers = np.array([numbers[model.unit] for model in present], int)

    def _follow(self, earlier: Self) -> bool:
        if earlier._units is not self._units or len(earlier.models) != len(self.models):
            return False
        moved, gone, unhurt = list[Model](), list[Model](), True
        changed = map(is_not, earlier.models.values(), self.models.values())
        for id in compress(self.models, changed):
            was, model = earlier.models[id], self.models[id]
            if model.at and not (was.at and (was.unit, was.body) == (model.unit, model.body)):
                return False
            if was.at and not model.at:
                gone.append(was)
            elif model.at != was.at:
                moved.append(model)
            unhurt = unhurt and was == replace(model, at=was.at, facing=was.facing)
        self.ids, self.sides, self.units = earlier.ids, earlier.sides, earlier.units
        self.unit_numbers, self._index = earlier.unit_numbers, earlier._index
        self.bodies = earlier.bodies.moved_to(earlier.bodies.at.copy())
        for model in moved:
            self.bodies.at[self._index[model.id]] = model.at
        if not moved and not gone and earlier._terrain is self._terrain:
            self._measures, self._groups = earlier._measures, earlier._groups
        if unhurt and not gone:
            self._musters = earlier._musters
        return not gone or self._drop(gone)

    def _drop(self, gone: list[Model]) -> bool:
        """False if that could change the order of the units."""
        keep, self.units = np.ones(len(self.ids), bool), self.units.copy()
        for model in gone:
            if self.units[model.unit][0] == model.id:
                return False
            keep[self._index[model.id]] = False
            self.units[model.unit] = [id for id in self.units[model.unit] if id != model.id]
        self.ids, self.bodies = list(compress(self.ids, keep.tolist())), self.bodies[keep]
        self.sides, self.unit_numbers = self.sides[keep], self.unit_numbers[keep]
        self._index = _numbered(self.ids)
        return True

    def is_current(self, state: State, terrain: Terrain) -> bool:
        same_models = self.models is state.models and self._clouds is state.clouds
        return same_models and self._terrain is terrain

    def of(self, ids: Sequence[str]) -> Bodies:
        """The arrays are shared between callers."""
        if (key := tuple(ids)) not in self._groups:
            self._groups[key] = self.bodies[np.array([self._index[id] for id in key], np.intp)]
            self._groups[key].at.flags.writeable = False
        return self._groups[key]

    def apart_from(self, ids: Sequence[str]) -> Bodies:
        keep = np.ones(len(self.ids), bool)
        keep[[self._index[id] for id in ids if id in self._index]] = False
        return self.bodies[keep]

    def enemies_of(self, side: int) -> Bodies:
        return self.while_still(("enemies", side), lambda: self.bodies[self.sides != side])

    def enemy_ids(self, side: int) -> list[str]:
        """In the order of `enemies_of`."""
        return [self.ids[index] for index in np.flatnonzero(self.sides != side).tolist()]

    def facings(self, ids: Sequence[str]) -> Floats:
        return np.array([self.models[id].facing for id in ids], float)

    def pairs_within(self, gap: float) -> tuple[Ints, Ints]:
        """Indices of at least every two models whose bases are this near, seen from above."""
        apart = gap + 2 * self.bodies.radius.max(initial=0)
        tree = scipy.spatial.cKDTree(
            self.bodies.at[:, :2], compact_nodes=False, balanced_tree=False
        )
        first, second = tree.query_pairs(apart, output_type="ndarray").T
        return first, second

    def clouds_for(self, viewers: Sequence[str]) -> Bodies:
        """Those that any of these models cannot see through."""
        if len(self.clouds) == len(self._clouds):
            return self.clouds
        blinded = {*viewers, *(self.models[id].profile for id in viewers)}
        clouds = self._clouds.values()
        return _balls([c for c in clouds if c.blinds is None or blinded.intersection(c.blinds)])

    def sight(self, viewers: Sequence[str], targets: Sequence[str]) -> View:
        """Everyone else on the table is in the way. It is worked out for their whole units."""
        ours, theirs = self._units_of(viewers), self._units_of(targets)
        clouds = self.clouds_for(viewers)
        cast, sight = self.while_still(
            ("sight", ours, theirs, clouds.key),
            lambda: self._between(ours, theirs, clouds),
        )
        return View(sight, [cast.rows[id] for id in viewers], [cast.columns[id] for id in targets])

    def look(self, viewers: Bodies, targets: Bodies, ids: Sequence[str] = ()) -> Sight:
        """The same, from or at any bodies. `ids` are the viewers', if they are models."""
        return Sight(self._terrain, viewers, targets, self.bodies, clouds=self.clouds_for(ids))

    def remember(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """For answers that depend on nothing but the table and the models."""
        if question not in self._answers:
            self._answers[question] = work_out()
        return self._answers[question]

    def while_still(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """For those that depend only on where they stand, and so outlast a wound or a turn."""
        if question not in self._measures:
            self._measures[question] = work_out()
        return self._measures[question]

    def while_unhurt(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """For those that depend only on who there is, and so outlast a move or a turn."""
        if question not in self._musters:
            self._musters[question] = work_out()
        return self._musters[question]

    def _units_of(self, ids: Sequence[str]) -> tuple[str, ...]:
        return tuple({self.models[id].unit: None for id in ids})

    def _between(
        self, ours: tuple[str, ...], theirs: tuple[str, ...], clouds: Bodies
    ) -> tuple["_Cast", Sight]:
        viewers, targets = ([id for u in units for id in self.units[u]] for units in (ours, theirs))
        models = (self.models[id] for id in viewers + targets)
        stances = {(model.id, model.unit, model.at, model.body) for model in models}
        cast = self._cast.get((ours, theirs))
        if not cast or not stances <= cast.stances:
            if len(self._cast) >= MOST_CASTS_KEPT:
                self._cast.clear()
            lines = Lines(self._terrain, self.of(viewers), self.of(targets), SAMPLES)
            cast = _Cast(stances, _numbered(viewers), _numbered(targets), lines)
            self._cast[ours, theirs] = cast
        return cast, cast.sight(self.bodies, clouds)


@dataclass
class _Cast:
    """The rays between two units. They serve later crowds, until a survivor of either moves."""

    stances: set[tuple[str, str, Point | None, Body]]
    rows: dict[str, int]
    columns: dict[str, int]
    lines: Lines
    _latest: tuple[Hashable, Sight] | None = None

    def sight(self, everyone: Bodies, clouds: Bodies) -> Sight:
        """It is judged again only if something has changed near the lines."""
        near = self.lines.could_meet(everyone)
        scene = near.key, clouds.key
        if not self._latest or self._latest[0] != scene:
            self._latest = scene, Sight.along(self.lines, near, clouds)
        return self._latest[1]


def _numbered(ids: Iterable[str]) -> dict[str, int]:
    return dict(zip(ids, count()))


def _balls(clouds: Sequence[Cloud]) -> Bodies:
    sizes = [Body(cloud.radius, cloud.radius) for cloud in clouds]
    return Bodies.of([cloud.at for cloud in clouds], sizes) if clouds else NOBODY
