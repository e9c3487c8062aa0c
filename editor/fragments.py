"""Parts of a scenario that are copied, pasted and kept as prefabs.

A fragment is itself a scenario. It is centred on the origin, with heights from the ground.
"""

from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from editor import squads
from editor.deriving import Deriver
from editor.edits import deleted, moved
from editor.items import Item, directory, ids_of, labelled, model_of
from editor.mentions import own_armour, with_armour
from editor.motion import Motion, Place, middle, outline, xy
from editor.picking import Picker
from editor.pieces import added, free_group, moved_piece, picked
from editor.rewriting import fetch, replaced, revised
from editor.settling import carriers, raised
from engine.armies import free_id
from engine.board import Board
from engine.muster import check_names
from engine.problems import Invalid, validate
from engine.setup import Scenario, Side
from engine.yaml_text import BadYaml, read_yaml
from models.heightfield import Heightfield


def cut_out(board: Board[Any], picker: Picker, items: Collection[Item]) -> Scenario:
    """What stands on a piece that is left behind comes down to the ground."""
    scenario, ground = board.scenario, board.table.ground
    items = [item for item in items if item.kind != "zone"]
    heights, paths = {}, directory(scenario)
    for item, carrier in carriers(scenario, picker).items():
        at = fetch(scenario, paths[item]).at
        stays_up = carrier is None or Item("piece", carrier) in items
        heights[*paths[item], "at"] = _risen(at, -_under(ground, at)) if stays_up else at[:2]
    units = {*ids_of("unit", items), *(model_of(i)[0] for i in items if i.kind == "model")}
    in_part = units.difference(ids_of("unit", items))
    others = [
        i for i in paths if i.kind == "model" and model_of(i)[0] in in_part and i not in items
    ]
    scenario = deleted(board, replaced(scenario, heights), others)
    fragment = picked(scenario, items).but(
        zones=tuple(area for area in scenario.zones if Item("area", area.id) in items),
        objectives=tuple(o for o in scenario.objectives if Item("objective", o.id) in items),
        sides=tuple(
            Side(name=side.name, units=tuple(unit for unit in side.units if unit.id in units))
            for side in (scenario.sides if units else ())
        ),
    )
    points = outline(board, items)
    return shifted(fragment, Motion(xy(np.negative(middle(points) if len(points) else (0, 0)))))


def is_empty(fragment: Scenario) -> bool:
    return all(item.kind == "zone" for item in directory(fragment))


def from_text(text: str) -> Scenario:
    """What a copy left on the clipboard. Raises `Invalid`."""
    try:
        if not is_empty(fragment := validate(Scenario, read_yaml(text).value)):
            return fragment
    except (BadYaml, Invalid):
        pass
    raise Invalid.because("the clipboard holds no pieces, units or objectives")


def shifted(scenario: Scenario, motion: Motion) -> Scenario:
    """With all that has a place moved, apart from the ground."""
    sides = [
        revised(
            side,
            zone=side.zone and revised(side.zone, **motion.zone(side.zone)),
            units=[squads.carried_bodily(unit, motion) for unit in side.units],
        )
        for side in scenario.sides
    ]
    return revised(
        scenario,
        terrain=[moved_piece(piece, motion) for piece in scenario.terrain],
        zones=[revised(area, **motion.zone(area)) for area in scenario.zones],
        objectives=[revised(each, at=motion.place(each.at)) for each in scenario.objectives],
        sides=sides,
    )


def put_down(fragment: Scenario, ground: Heightfield, motion: Motion, on: float | None) -> Scenario:
    """In the table's own terms: on the ground, or stacked at the height `on`."""
    fragment = shifted(fragment, motion)
    base: Callable[[Place], float] = (lambda at: _under(ground, at)) if on is None else lambda _: on
    heights = {(*where, "at"): _risen(at, base(at)) for where, at in raised(fragment).values()}
    if on is not None:
        for index, piece in enumerate(fragment.terrain):
            heights.setdefault(("terrain", index, "at"), (*piece.at[:2], on))
    return replaced(fragment, heights)


def merged(scenario: Scenario, fragment: Scenario, deriver: Deriver) -> tuple[Scenario, list[Item]]:
    """With a fragment that has been put down added to it, under new ids, which are returned."""
    fragment = _regrouped(fragment, scenario)
    scenario, ids = added(scenario, fragment.terrain)
    new = [Item("piece", id) for id in ids]
    pieces = {piece.id: id for piece, id in zip(fragment.terrain, ids, strict=True) if piece.id}
    armour = {pieces[id]: value for id, value in own_armour(fragment).items() if id in pieces}
    scenario, zones = with_armour(scenario, armour), {}
    for area in fragment.zones:
        zones[area.id] = id = free_id(area.id, {other.id for other in scenario.zones})
        scenario = revised(scenario, zones=(*scenario.zones, revised(area, id=id)))
        new.append(Item("area", id))
    for each in fragment.objectives:
        id = free_id(each.id, {other.id for other in scenario.objectives})
        copied = {"piece": pieces.get(each.piece or ""), "to": zones.get(each.to or "")}
        objective = revised(each, id=id, **{key: name for key, name in copied.items() if name})
        scenario = revised(scenario, objectives=(*scenario.objectives, objective))
        new.append(Item("objective", id))
    scenario, units = _with_units(scenario, fragment)
    if units:
        check_names(scenario)
        board = deriver.board(scenario)[0]
        scenario = moved(scenario, board, units, Motion())  # which finds them room
    return scenario, new + units


def _regrouped(fragment: Scenario, scenario: Scenario) -> Scenario:
    """With nothing hidden, and in groups that the scenario does not have."""
    groups: dict[str | None, str | None] = {None: None}
    paths, changes = directory(fragment), {}
    for item, each in labelled(fragment).items():
        if each.group and each.group not in groups:
            groups[each.group] = free_group(scenario, each.group, filter(None, groups.values()))
        changes[paths[item]] = revised(each, group=groups[each.group], hidden=False)
    return replaced(fragment, changes)


def _with_units(scenario: Scenario, fragment: Scenario) -> tuple[Scenario, list[Item]]:
    """Each joins the side of its name, or else the one in the same position."""
    taken, ids = {unit.id for _, unit in scenario.units()}, dict[str, str]()
    for _, unit in fragment.units():
        ids[unit.id] = free_id(unit.id, {*taken, *ids.values()})
    for position, side in enumerate(fragment.sides):
        names = [each.name for each in scenario.sides]
        if side.units and side.name not in names and position >= len(names):
            scenario = revised(scenario, sides=(*scenario.sides, Side(name=side.name)))
            names.append(side.name)
        for unit in side.units:
            index = names.index(side.name) if side.name in names else position
            scenario = squads.enlisted(scenario, index, squads.renamed(unit, ids))
    return scenario, [Item("unit", id) for id in ids.values()]


def _under(ground: Heightfield, at: Place) -> float:
    return float(ground.height_at(np.array(at)))


def _risen(at: Place, inches: float) -> Place:
    return at[0], at[1], round(at[2] + inches, 3)
