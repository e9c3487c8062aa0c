"""Floors, objectives and enemies that a soldier cannot walk to."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np

from engine.table.bodies import Bodies, Body
from engine.table.table import Table
from models.geometry import Bools, Point, as_points, lengths
from models.terrain.architecture.storeyed import Storeyed
from scenarios.checks.finding import Finding, Fix, warning
from scenarios.checks.survey import SOLDIER, Places, Survey

FLOOR_DEPTH = 0.1  # how near to a floor's height a place must be to count as on it
LEAST_FLOOR = 1.0  # square inches to stand on; less is a ledge, which need not be reached


def unreachable_floors(survey: Survey) -> Iterator[Finding]:
    table = survey.table
    cut_off = _floors_cut_off(table, survey.places)
    fixes = _ways_in(table, cut_off)
    for index, floors in cut_off.items():
        floor, at = next(iter(floors.items()))
        what = f"floor {floor}" if floor else "the ground floor"
        above = f", or to the {len(floors) - 1} above it" if len(floors) > 1 else ""
        message = f"nobody can walk to {what} of {table.names[index]}{above}"
        yield warning(message, ("terrain", index), at, fixes.get(index))


def _floors_cut_off(table: Table, places: Places) -> dict[int, dict[int, Point]]:
    """By the index of a piece, a point on each floor that no ground outside it leads to."""
    found: dict[int, dict[int, Point]] = {}
    if not any(shape.floors for shape in table.shapes.values()):
        return found
    ground_in_region = np.bincount(places.region, places.grounded)
    x, y = places.points[:, 0].copy(), places.points[:, 1].copy()
    for index, shape in enumerate(table.shapes.values()):
        if not shape.floors:
            continue
        centre, radius = table.footprints.centre[index], table.footprints.radius[index]
        near = np.flatnonzero((abs(x - centre[0]) < radius) & (abs(y - centre[1]) < radius))
        own = near[table.footprints.holds(index, places.points[near], at_any_height=True)]
        points, region, grounded = places.points[own], places.region[own], places.grounded[own]
        inside = np.bincount(region, grounded, len(ground_in_region))
        reached = (ground_in_region > inside)[region]
        stacked = len(table.pieces[table.names[index]].at) == 3
        for floor, height in enumerate(shape.floors):
            on = abs(points[:, 2] - height) < FLOOR_DEPTH if floor or stacked else grounded
            # Its walls' outer faces are in its footprint, so a few places may be out of doors.
            if (on & ~reached).sum() * places.square_inches_each >= LEAST_FLOOR and (
                reached[on].mean() < 0.1
            ):
                spot = points[on][lengths(points[on, :2] - centre[:2]).argmin()]
                found.setdefault(index, {})[floor] = as_points(spot[None])[0]
    return found


def _ways_in(table: Table, cut_off: Mapping[int, Mapping[int, Point]]) -> dict[int, Fix]:
    """Tries a remedy on every such building at once, and offers it for those that it cures."""
    fixes: dict[int, Fix] = {}
    for label, remedy in (
        ("Add the missing doors and ways up", _mended),
        ("Use ladders", _laddered),
    ):
        changes, pieces = {}, dict(table.pieces)
        for index in cut_off.keys() - fixes.keys():
            name = table.names[index]
            if isinstance(piece := pieces[name], Storeyed) and (fields := remedy(piece)):
                changes[index], pieces[name] = fields, piece.but(**fields)
        if changes:
            trial = Table.build(table.tabletop, pieces, table)
            for index in changes.keys() - _floors_cut_off(trial, Places(trial)).keys():
                fixes[index] = Fix.changing(label, ("terrain", index), **changes[index])
    return fixes


def _mended(piece: Storeyed) -> dict[str, Any]:
    listed = piece.layout()
    present = {(each.climbs, each.floor) for each in listed if each.kind != "window"}
    missing = [
        each
        for each in piece.automatic_layout()
        if each.kind != "window" and (each.climbs, each.floor) not in present
    ]
    return {"features": (*listed, *missing)} if missing else {}


def _laddered(piece: Storeyed) -> dict[str, Any]:
    return {"access": "ladders"} if piece.features is None and piece.access != "ladders" else {}


def unreachable_objectives(survey: Survey) -> Iterator[Finding]:
    """One that is to be destroyed is a piece, and may be attacked from any side."""
    scenario, places = survey.scenario, survey.places
    open_to = {scenario.sides[side].name: _open_to(survey, side) for side in survey.armed_sides}
    for index, objective in enumerate(scenario.objectives):
        at = survey.board.place_of(objective)
        if objective.kind == "destroy" or not survey.table.on_table(np.array([at]))[0]:
            continue
        seekers = {name: own for name, own in open_to.items() if objective.side in (None, name)}
        seekers = seekers or {"anybody": places.mainland}
        inches = objective.radius if objective.kind == "hold" else objective.reach
        gaps = Bodies.alike(places.points, SOLDIER).gaps(Bodies.of([at], [Body(0, 0)]))[:, 0]
        barred = [name for name, own in seekers.items() if not own[gaps <= inches].any()]
        if not barred:
            continue
        who = "nobody can" if len(barred) == len(seekers) else f"{' and '.join(barred)} cannot"
        fix = None
        if (open_to_all := np.all(list(seekers.values()), axis=0)).any():
            nearest = survey.written(places.points[np.where(open_to_all, gaps, np.inf).argmin()])
            fix = Fix.changing("Move it within reach", ("objectives", index), at=nearest)
        message = f'{who} walk to within {inches:g}" of objective {objective.id}'
        yield warning(message, ("objectives", index, "at"), at, fix)


def parted_sides(survey: Survey) -> Iterator[Finding]:
    regions = {side: survey.starting_regions(side) for side in survey.armed_sides}
    for pair in combinations(regions, 2):
        ours, theirs = (regions[side] for side in pair)
        if len(ours) and len(theirs) and not np.isin(ours, theirs).any():
            message = f"there is no way on foot between {survey.names(pair)}"
            yield warning(message, ("sides", pair[1]), survey.point(survey.zone(pair[1]).at))


def _open_to(survey: Survey, side: int) -> Bools:
    return np.isin(survey.places.region, survey.starting_regions(side))
