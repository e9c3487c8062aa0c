"""Edits of a selection. Each takes a scenario and returns another, or raises `Invalid`."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Literal

import numpy as np

from editor import squads
from editor.items import Item, directory, ids_of, labelled, model_of, whole
from editor.mentions import armour_renamed, kept_in_step
from editor.motion import Motion, outline, standing, xy, zone_of
from editor.pieces import free_group, moved_piece, with_pieces
from editor.rewriting import REMOVED, fetch, replaced, revised
from engine.board import Board
from engine.mission.references import references
from engine.problems import Invalid, Where
from engine.setup import Scenario
from models.spec import Spec
from models.terrain.piece import Piece

Edge = Literal["low", "middle", "high", "evenly"]


def whole_groups(scenario: Scenario, items: Iterable[Item]) -> list[Item]:
    """With each model's unit in its stead, and with the rest of each group."""
    groups, found = _groups(scenario), dict.fromkeys(map(whole, items))
    touched = {groups.get(item) for item in found}
    alone = [item for item in found if item not in groups]
    return alone + [item for item, group in groups.items() if group in touched]


def _groups(scenario: Scenario) -> dict[Item, str]:
    return {item: each.group for item, each in labelled(scenario).items() if each.group}


def unlocked(scenario: Scenario, items: Iterable[Item]) -> list[Item]:
    locked = {item for item, each in labelled(scenario).items() if each.locked}
    return [item for item in items if whole(item) not in locked]


def moved(
    scenario: Scenario, board: Board[Any], items: Collection[Item], motion: Motion, climb: float = 0
) -> Scenario:
    """Models find room where they land, unless terrain goes with them. Heights are left alone."""
    if not ids_of("piece", items):
        stances = squads.stances(board, standing(board, items), motion, climb)
        scenario = squads.stood(scenario, board, stances)
        items = [item for item in items if item.kind not in ("unit", "model")]
    return carried(scenario, board, items, motion)


def carried(
    scenario: Scenario, board: Board[Any], items: Collection[Item], motion: Motion
) -> Scenario:
    """Moved with no regard for what is in the way."""
    units = ids_of("unit", items)
    strays = [item for item in items if item.kind == "model" and model_of(item)[0] not in units]
    for unit in dict.fromkeys(model_of(item)[0] for item in strays):
        scenario = squads.pinned(scenario, board, unit)
    paths, changes = directory(scenario), dict[Where, Any]()
    for item in items:
        where = paths[item]
        spec = fetch(scenario, where)
        if item.kind in ("zone", "area"):
            zone = zone_of(board, item)
            changes[where] = revised(zone, **motion.zone(zone))
        elif item.kind == "objective":
            changes[*where, "at"] = motion.place(spec.at)
        elif item.kind == "unit":
            changes[where] = squads.carried_bodily(spec, motion)
        elif item in strays and spec.at:
            facing = motion.facing(board.state.models[item.id].facing)
            changes[where] = revised(spec, at=motion.place(spec.at), facing=facing)
    pieces = scenario.pieces()
    pieces |= {id: moved_piece(pieces[id], motion) for id in ids_of("piece", items)}
    return with_pieces(replaced(scenario, changes), pieces)


def deleted(board: Board[Any], scenario: Scenario, items: Collection[Item]) -> Scenario:
    """A side's zone goes back to the standard one. A unit goes with its last model."""
    gone = set(ids_of("unit", items))
    lost = [model_of(item) for item in items if item.kind == "model"]
    for unit in dict.fromkeys(unit for unit, _ in lost if unit not in gone):
        if (
            sum(each == unit for each, _ in lost)
            == fetch(scenario, squads.unit_path(scenario, unit)).size
        ):
            gone.add(unit)
        else:
            scenario = squads.pinned(scenario, board, unit)
    paths = directory(scenario)
    doomed = [item for item in items if item.kind != "piece"] + [Item("unit", id) for id in gone]
    kept = {id: p for id, p in scenario.pieces().items() if Item("piece", id) not in items}
    rest = with_pieces(replaced(scenario, {paths[item]: REMOVED for item in doomed}), kept)
    return kept_in_step(scenario, rest)


def with_keys(scenario: Scenario, items: Collection[Item], **keys: Any) -> Scenario:
    """The pieces and units among these, with keys such as `locked` set."""
    pieces, ids = scenario.pieces(), ids_of("unit", items)
    pieces |= {id: revised(pieces[id], **keys) for id in ids_of("piece", items)}
    units = {where: revised(unit, **keys) for where, unit in scenario.units() if unit.id in ids}
    return with_pieces(replaced(scenario, units), pieces)


def grouped(scenario: Scenario, items: Collection[Item]) -> Scenario:
    return with_keys(scenario, items, group=free_group(scenario, "group"))


def varied(scenario: Scenario, items: Iterable[Item]) -> Scenario:
    pieces = scenario.pieces()
    for id in ids_of("piece", items):
        pieces[id] = revised(pieces[id], seed=(pieces[id].seed + 1) % 2**32)
    return with_pieces(scenario, pieces)


def rewritten(scenario: Scenario, item: Item, spec: Spec) -> tuple[Scenario, Item]:
    """With one thing replaced. If its id is new, whatever the mission says of it follows."""
    name = getattr(spec, "id", None) or item.id
    if name != item.id and Item(item.kind, name) in directory(scenario):
        raise Invalid.because(f"another {item.kind} is already called '{name}'")
    renamed: dict[Where, Any] = {}
    for where, kind, used in references(scenario):
        if (kind, used) == ("zone" if item.kind == "area" else item.kind, item.id):
            renamed[where] = name
        elif (kind, item.kind, used.rpartition(".")[0]) == ("model", "unit", item.id):
            renamed[where] = f"{name}.{used.rpartition('.')[2]}"
    for where, unit in scenario.units():
        if item == ("unit", unit.aboard):
            renamed[*where, "aboard"] = name
    for index, side in enumerate(scenario.sides):
        if item == ("unit", side.options.get("warlord")):
            renamed["sides", index, "options"] = side.options | {"warlord": name}
    if isinstance(spec, Piece):
        renamed |= armour_renamed(scenario, {item.id: name})
        pieces = dict((name, spec) if p[0] == item.id else p for p in scenario.pieces().items())
        scenario = with_pieces(scenario, pieces)
    else:
        scenario = replaced(scenario, {directory(scenario)[item]: spec})
    return replaced(scenario, renamed if name != item.id else {}), Item(item.kind, name)


def clusters(scenario: Scenario, items: Iterable[Item]) -> list[list[Item]]:
    """Those of one group go together, and each other thing alone."""
    groups, found = _groups(scenario), dict[object, list[Item]]()
    for item in items:
        found.setdefault(groups.get(item, item), []).append(item)
    return list(found.values())


def alignment(
    board: Board[Any], groups: Sequence[list[Item]], axis: int, edge: Edge
) -> list[Motion]:
    """A motion for each group that lines up their edges or middles, or spaces them evenly."""
    spans = [outline(board, group)[:, axis] for group in groups]
    low, high = np.array([(span.min(), span.max()) for span in spans]).T
    middles = (low + high) / 2
    shifts = {
        "low": low.min() - low,
        "high": high.max() - high,
        "middle": (low.min() + high.max()) / 2 - middles,
        "evenly": np.linspace(middles.min(), middles.max(), len(groups))[
            middles.argsort().argsort()
        ]
        - middles,
    }[edge]
    return [Motion(xy(np.eye(2)[axis] * shift)) for shift in shifts]
