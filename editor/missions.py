"""Edits of the sides and the mission. Each returns another scenario, or raises `Invalid`."""

from itertools import count
from typing import Any

import numpy as np

from editor.decks import berths, goals
from editor.rewriting import REMOVED, replaced, revised
from editor.squads import lifted, written
from engine.armies import AnyCatalogue, kits
from engine.board import Board
from engine.catalogue import Profile
from engine.mission.demolition import nearest_on_piece
from engine.mission.references import references
from engine.mission.terms import Objective, Reserve
from engine.problems import Invalid, Where
from engine.setup import Scenario, Side, UnitSetup
from engine.table.footing import raised_surfaces
from models.geometry import Point, lengths
from models.hulk.plan import Layout

LEAST_ZONE = 1.0  # inches


def with_new_side(scenario: Scenario) -> Scenario:
    taken = {side.name for side in scenario.sides}
    names = (f"Side {number}" for number in count(len(taken) + 1))
    side = Side(name=next(name for name in names if name not in taken))
    return revised(scenario, sides=(*scenario.sides, side))


def with_side(scenario: Scenario, index: int, side: Side) -> Scenario:
    """If its name is new, whatever the scenario says of it follows."""
    old = scenario.sides[index].name
    mentions = [where for where, *named in references(scenario) if named == ["side", old]]
    mentions += [("first",)] * (scenario.first == old)
    changes: dict[Where, Any] = dict.fromkeys(mentions, side.name)
    if scenario.options.get("attacker") == old:
        changes["options",] = scenario.options | {"attacker": side.name}
    return replaced(scenario, changes | {("sides", index): side})


def without_side(scenario: Scenario, index: int) -> Scenario:
    starts = scenario.first == scenario.sides[index].name
    gone: list[Where] = [("sides", index), *[("first",)] * starts]
    return replaced(scenario, dict.fromkeys(gone, REMOVED))


def transports_for(unit: UnitSetup, side: Side, catalogue: AnyCatalogue) -> list[UnitSetup]:
    """Those of its side that have seats enough for it."""

    def troops(of: UnitSetup) -> list[Profile]:
        return [catalogue.profiles[id] for id, _ in kits(of, catalogue)]

    needs = [each.seats_taken for each in troops(unit)]
    roomy = (each for each in side.units if max(t.seats for t in troops(each)) >= sum(needs))
    return list(roomy) if all(needs) else []


def held_back(unit: UnitSetup, reserve: Reserve | None) -> UnitSetup:
    """Off the table: in reserve, or without one left to deploy."""
    return revised(lifted(unit), reserve=reserve or REMOVED)


def between(first: Point, second: Point) -> dict[str, tuple[float, ...]]:
    """The keys of the zone with these opposite corners, which go to the nearest half inch."""
    corners = np.round(np.array([first[:2], second[:2]]) * 2) / 2
    size = np.maximum(np.ptp(corners, axis=0), LEAST_ZONE)
    return {"at": tuple(corners.mean(axis=0).tolist()), "size": tuple(size.tolist())}


def zone_between(board: Board[Any], first: Point, second: Point) -> dict[str, Any]:
    """In inches on a table, and in squares on decks."""
    if not board.scenario.decks:
        return between(first, second)
    return goals.between(*map(Layout(board.scenario.decks).square, (first, second)))


def place_written(board: Board[Any], point: Point) -> tuple[float, ...]:
    """The same for a point."""
    if not board.scenario.decks:
        return written(board.table.ground, point)
    return berths.written(Layout(board.scenario.decks).square(point))


def piece_near(board: Board[Any], point: Point) -> str:
    """Of those under the point the smallest, so that a bridge is picked before its river."""
    pieces, here = board.table.pieces, np.array([point])
    if not pieces:
        raise Invalid.because("there is no piece on the table to destroy")

    def remoteness(id: str) -> tuple[float, float]:
        gap = lengths((nearest_on_piece(board, id, here) - here)[0, :2])
        return round(float(gap), 1), float(np.prod(pieces[id].footprint()))

    return min(pieces, key=remoteness)


def of_kind(board: Board[Any], objective: Objective, kind: str) -> Objective:
    """Made into another kind. One that is to be destroyed takes the nearest piece."""
    if kind == "destroy":
        piece = objective.piece or (
            goals.nearest_fixture(board.scenario, objective)
            if board.scenario.decks
            else piece_near(board, board.place_of(objective))
        )
        return aimed_at(board, revised(objective, kind=kind, to=REMOVED, piece=piece))
    return revised(objective, kind=kind, to=REMOVED, piece=REMOVED, need=REMOVED)


def aimed_at(board: Board[Any], objective: Objective) -> Objective:
    """With its flag on top of its piece."""
    table = board.table
    if not objective.piece or objective.piece not in table.pieces:
        return objective
    if board.scenario.decks:
        square = goals.fixtures(board.scenario).get(objective.piece)
        return revised(objective, at=berths.written(square)) if square else objective
    centre = np.array([table.pieces[objective.piece].origin(table.ground)])
    top = max([*centre, *raised_surfaces(table, centre)], key=lambda point: point[2])
    return revised(objective, at=written(table.ground, tuple(top)))
