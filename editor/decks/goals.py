"""A mission's objectives and zones, which on decks are written in squares."""

from typing import Any

from editor.decks.berths import written
from editor.rewriting import REMOVED, replaced, revised
from engine.armies import free_id
from engine.mission.references import references
from engine.mission.terms import NamedZone, Objective
from engine.problems import Invalid, Where
from engine.setup import Scenario
from engine.table.grid import apart
from models.hulk.plan import Cell, Layout, Square, fixture_id


def fixtures(scenario: Scenario) -> dict[str, Square]:
    return {fixture_id(kind, at): at for kind, at in Layout(scenario.decks).fixtures()}


def nearest_fixture(scenario: Scenario, objective: Objective) -> str:
    found, (column, row, *_) = fixtures(scenario), map(int, objective.at)
    if not found:
        raise Invalid.because("there is no fixture on the decks to destroy")
    return min(found, key=lambda id: apart(found[id], (column, row, 0)))


def with_objective(scenario: Scenario, square: Square) -> Scenario:
    """To destroy the fixture there, or else to carry off. One already there is taken away."""
    if square not in Layout(scenario.decks).floor:
        raise Invalid.because("there is no floor there")
    others = tuple(each for each in scenario.objectives if (*each.at, 0)[:3] != square)
    if others != scenario.objectives:
        return revised(scenario, objectives=others or REMOVED)
    piece = next((id for id, at in fixtures(scenario).items() if at == square), None)
    keys = {"kind": "destroy", "piece": piece} if piece else {"kind": "carry"}
    id = free_id("objective", [each.id for each in others])
    new = Objective.model_validate(keys | {"id": id, "at": written(square)})
    return revised(scenario, objectives=(*others, new))


def between(first: Square, second: Square) -> dict[str, Any]:
    """The keys of the zone with these squares at opposite corners."""
    pairs = list(zip(first[:2], second[:2], strict=True))
    return {"at": [(a + b) / 2 for a, b in pairs], "size": [abs(a - b) + 1 for a, b in pairs]}


def with_zone(scenario: Scenario, first: Square, second: Square) -> Scenario:
    id = free_id("zone", [zone.id for zone in scenario.zones])
    return revised(scenario, zones=(*scenario.zones, NamedZone(id=id, **between(first, second))))


def shifted(scenario: Scenario, shift: Cell) -> Scenario:
    """Before its decks move. A fixture's id holds its square, so whatever names one follows."""
    ids = {
        fixture_id(kind, at): fixture_id(kind, (at[0] + shift[0], at[1] + shift[1], at[2]))
        for kind, at in Layout(scenario.decks).fixtures()
    }
    changes: dict[Where, Any] = {
        where: ids[name]
        for where, kind, name in references(scenario)
        if kind == "piece" and name in ids
    }
    for key in ("objectives", "zones"):
        for index, each in enumerate(getattr(scenario, key)):
            changes[key, index, "at"] = (each.at[0] + shift[0], each.at[1] + shift[1], *each.at[2:])
    return replaced(scenario, changes)
