"""Standing squads and single models on the table, and writing down where they stand."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from editor.motion import Motion, Place
from editor.rewriting import REMOVED, fetch, replaced, revised
from engine.armies import off_the_table
from engine.board import Board
from engine.problems import Invalid, Where
from engine.rules import rule_set
from engine.setup import ModelSetup, Scenario, UnitSetup
from engine.table.bodies import NOBODY, Bodies
from engine.table.footing import set_down
from engine.table.layout import lay_out
from models.geometry import Floats, Point, as_points
from models.heightfield import Heightfield

RAISED = 0.3  # inches above the ground from which a place is written with its height
SAME_FLOOR = 1.2


@dataclass(frozen=True)
class Stance:
    """Where some or all of a unit's models would stand."""

    unit: str
    places: Mapping[str, Point]
    facings: Mapping[str, float]
    facing: float  # the unit's own
    centre: Place | None = None  # if they are laid out in ranks round it
    fits: bool = True


def written(ground: Heightfield, point: Place) -> Place:
    """A point as a file gives it: without a height where it is on the ground."""
    x, y, z = as_points(np.array([point]))[0]
    return (x, y, z) if z - ground.height_at(np.array(point)) > RAISED else (x, y)


def in_3d(ground: Heightfield, at: Place) -> Point:
    return at[0], at[1], at[2] if len(at) == 3 else float(ground.height_at(np.array(at)))


def unit_path(scenario: Scenario, id: str) -> Where:
    return next(where for where, unit in scenario.units() if unit.id == id)


def is_in_ranks(unit: UnitSetup) -> bool:
    """Whether it has one place, round which its models are laid out."""
    return bool(unit.at) and not any(model.at for model in unit.models)


def singles(unit: UnitSetup) -> list[ModelSetup]:
    """An entry for each model."""
    entries = unit.models or (ModelSetup(count=unit.size),)
    return [revised(entry, count=REMOVED) for entry in entries for _ in range(entry.count)]


def lifted(unit: UnitSetup) -> UnitSetup:
    """With no place, reserve or transport, but facing as it did and in the same group."""
    kept = {"facing", "group", "locked", "hidden"} & unit.model_fields_set
    return revised(off_the_table(unit), **{key: getattr(unit, key) for key in kept})


def in_ranks(
    board: Board[Any], unit: str, ids: list[str], centre: Place, facing: float, others: Bodies
) -> Stance:
    """In formation round a place, flowing round what is in the way."""
    table, point = board.table, in_3d(board.table.ground, centre)
    bodies = [board.state.models[id].body for id in ids]
    coherency, places = rule_set(board.scenario.rules).coherency, None
    if table.on_table(np.array([point]))[0]:
        places = lay_out(table, bodies, point, facing, others, coherency)
    spots = dict(zip(ids, places or [point] * len(ids), strict=True))
    return Stance(unit, spots, dict.fromkeys(ids, facing), facing, centre, fits=bool(places))


def bystanders(board: Board[Any], moving: Collection[str]) -> Bodies:
    staying = [m for id, m in board.state.models.items() if m.at and id not in moving]
    return Bodies.of([m.at for m in staying if m.at], [model.body for model in staying])


def stances(board: Board[Any], ids: list[str], motion: Motion, climb: float = 0) -> list[Stance]:
    """These models, moved and then `climb` inches higher. None is left in a wall or on another."""
    others, found = bystanders(board, ids), []
    models = board.state.models
    for unit in dict.fromkeys(models[id].unit for id in ids):
        own = [id for id in board.state.units[unit].models if id in ids]
        found.append(stance := _stance(board, unit, own, motion, climb, others))
        others += Bodies.of(list(stance.places.values()), [models[id].body for id in own])
    return found


def _stance(
    board: Board[Any], id: str, ids: list[str], motion: Motion, climb: float, others: Bodies
) -> Stance:
    unit: UnitSetup = fetch(board.scenario, unit_path(board.scenario, id))
    ground, models = board.table.ground, [board.state.models[id] for id in ids]
    whole = len(ids) == unit.size
    facing = motion.facing(unit.facing) if whole else unit.facing

    def carried(points: Floats) -> Floats:
        spots, above = motion.points(points), points[:, 2] - ground.height_at(points)
        return np.c_[spots, ground.height_at(spots) + np.maximum(above + climb, 0)]

    if whole and unit.at and unit.size > 1 and is_in_ranks(unit):
        centre = written(ground, tuple(carried(np.array([in_3d(ground, unit.at)]))[0]))
        return in_ranks(board, id, ids, centre, facing, others)
    wanted = carried(np.array([model.at for model in models]))
    places, bodies = wanted.copy(), [model.body for model in models]
    for body in set(bodies):
        alike = np.array([each == body for each in bodies])
        places[alike] = set_down(board.table, wanted[alike], body)
    facings = {model.id: motion.facing(model.facing) for model in models}
    level = (abs(places[:, 2] - wanted[:, 2]) < SAME_FLOOR).all()
    if level and not Bodies.of(places, bodies).overlaps(others).any():
        return Stance(id, dict(zip(ids, as_points(places), strict=True)), facings, facing)
    centre = written(ground, (*wanted[:, :2].mean(axis=0), float(np.median(wanted[:, 2]))))
    ranks = in_ranks(board, id, ids, centre, facing, others)
    return Stance(id, ranks.places, facings, facing, fits=ranks.fits)


def stood(scenario: Scenario, board: Board[Any], stances: Iterable[Stance]) -> Scenario:
    """A squad in plain ranks keeps its one place; any other gives each model its own."""
    changes = {}
    for stance in stances:
        if not stance.fits:
            raise Invalid.because(f"there is no room there for {board.name(stance.unit)}")
        where = unit_path(scenario, stance.unit)
        changes[where] = _placed(fetch(scenario, where), board, stance)
    return replaced(scenario, changes)


def _placed(unit: UnitSetup, board: Board[Any], stance: Stance) -> UnitSetup:
    ground, ids = board.table.ground, list(board.state.units[unit.id].models)
    if len(ids) == 1:
        at, facing = written(ground, stance.places[ids[0]]), stance.facings[ids[0]]
        return revised(lifted(unit), at=at, facing=facing)
    if stance.centre:
        alone = in_ranks(board, unit.id, ids, stance.centre, stance.facing, NOBODY)
        if alone.places == stance.places:
            return revised(lifted(unit), at=stance.centre, facing=stance.facing)
    return _one_by_one(unit, board, stance)


def _one_by_one(unit: UnitSetup, board: Board[Any], stance: Stance) -> UnitSetup:
    ground, ids, entries = board.table.ground, board.state.units[unit.id].models, []
    for id, entry in zip(ids, singles(unit), strict=True):
        model = board.state.models[id]
        facing, place = stance.facings.get(id, model.facing), stance.places.get(id, model.at)
        assert place
        own = REMOVED if facing == stance.facing % 360 else facing
        entries.append(revised(entry, at=written(ground, place), facing=own))
    return revised(unit, at=REMOVED, count=REMOVED, models=entries, facing=stance.facing)


def split(scenario: Scenario, id: str) -> Scenario:
    """With an entry for each of a unit's models, so that one can be changed alone."""
    unit: UnitSetup = fetch(scenario, where := unit_path(scenario, id))
    return replaced(scenario, {where: revised(unit, count=REMOVED, models=singles(unit))})


def pinned(scenario: Scenario, board: Board[Any], id: str) -> Scenario:
    """Split, and with each model's place written, so that one can go and the rest stay."""
    unit: UnitSetup = fetch(scenario, where := unit_path(scenario, id))
    if not board.members(id) or (unit.models and all(model.at for model in unit.models)):
        return split(scenario, id)
    return replaced(scenario, {where: _one_by_one(unit, board, Stance(id, {}, {}, unit.facing))})


def carried_bodily(unit: UnitSetup, motion: Motion) -> UnitSetup:
    """Moved with no regard for what is in the way, as when the terrain moves with it."""
    models = [
        revised(
            entry,
            at=entry.at and motion.place(entry.at),
            facing=None if entry.facing is None else motion.facing(entry.facing),
        )
        for entry in unit.models
    ]
    at = unit.at and motion.place(unit.at)
    return revised(unit, at=at, facing=motion.facing(unit.facing), models=models)


def renamed(unit: UnitSetup, names: Mapping[str, str]) -> UnitSetup:
    """With its id, and that of its transport, looked up among new names."""
    return revised(
        unit, id=names.get(unit.id, unit.id), aboard=names.get(unit.aboard or "", unit.aboard)
    )


def enlisted(scenario: Scenario, side: int, unit: UnitSetup) -> Scenario:
    """With this unit in place of that side's one of the same id, or after the others."""
    units = {each.id: each for each in scenario.sides[side].units} | {unit.id: unit}
    return replaced(scenario, {("sides", side, "units"): tuple(units.values())})
