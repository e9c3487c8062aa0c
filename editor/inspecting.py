"""The typed values behind a selection, and what a change to one of them does."""

from dataclasses import dataclass
from typing import Any

from editor import edits, squads
from editor.items import Item, Selection, described, directory, model_of
from editor.motion import zone_of
from editor.reshaping import refitted
from editor.rewriting import REMOVED, fetch, revised
from editor.workshop import Workshop
from engine.board import Board
from engine.setup import Scenario, UnitSetup
from models.spec import Spec
from models.terrain.piece import Piece

ABOUT = {
    "zone": "Where this side deploys. Deleting it restores the standard zone.",
    "area": "A zone that the mission's rules can name.",
    "model": "What is left blank comes from its unit, and then from its profile.",
    "unit": "Double-click one of its models to edit that alone.",
}


@dataclass(frozen=True)
class Subject:
    items: Selection
    spec: Spec  # of the first
    about: str
    differing: tuple[str, ...]  # the keys that are not the same for all


def subject(board: Board[Any], scenario: Scenario, items: Selection) -> Subject | None:
    """None unless the items are all of one kind."""
    paths = directory(scenario)
    specs = [_spec(board, scenario, item, fetch(scenario, paths[item])) for item in items]
    if len({type(spec) for spec in specs}) != 1:
        return None
    about = ABOUT.get(items[0].kind) or (specs[0].__doc__ or "").strip().partition("\n")[0]
    differing = [key for key, value in specs[0] if any(getattr(s, key) != value for s in specs)]
    return Subject(items, specs[0], about, tuple(differing))


def _spec(board: Board[Any], scenario: Scenario, item: Item, written: Spec) -> Spec:
    if item.kind == "zone":
        return zone_of(board, item)
    if item.kind != "model":
        return written
    unit: UnitSetup = fetch(scenario, squads.unit_path(scenario, model_of(item)[0]))
    entry, model = squads.singles(unit)[model_of(item)[1]], board.state.models.get(item.id)
    if model and model.at and not entry.at:
        return revised(entry, at=squads.written(board.table.ground, model.at))
    return entry


def edit(shop: Workshop, subject: Subject, value: Spec) -> None:
    """Whichever keys differ in `value` are set on every one of the items."""
    changes = {key: new for key, new in value if new != getattr(subject.spec, key)}
    scenario, selection = shop.scenario, []
    for item in subject.items:
        if item.kind == "model":
            unit = model_of(item)[0]
            moves = "at" in changes
            scenario = (
                squads.pinned(scenario, shop.board, unit) if moves else squads.split(scenario, unit)
            )
        old = fetch(scenario, directory(scenario)[item]) or zone_of(shop.board, item)
        new: Spec
        if isinstance(old, Piece):
            new = refitted(old, revised(old, **changes))
        elif isinstance(old, UnitSetup) and changes.keys() & {"at", "facing", "reserve", "aboard"}:
            new = _rearranged(old, changes)
        else:
            new = revised(old, **changes)
        scenario, item = edits.rewritten(scenario, item, new)
        selection.append(item)
    label = f"Change {described(subject.items)}"
    shop.commit(scenario, label, selection, merge_key=(tuple(selection), tuple(changes)))


def _rearranged(unit: UnitSetup, changes: dict[str, Any]) -> UnitSetup:
    """A place or a facing typed for the unit overrules those of its models."""
    if "at" in changes or changes.get("reserve") or changes.get("aboard"):
        unit = squads.lifted(unit)
    elif "facing" in changes:
        unit = revised(unit, models=[revised(each, facing=REMOVED) for each in unit.models])
    return revised(unit, **changes)
