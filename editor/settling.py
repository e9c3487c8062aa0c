"""What is stacked on a piece stays on it when that piece, or the ground beneath, changes."""

from collections.abc import Iterable

import numpy as np

from editor.deriving import Deriver
from editor.items import Item, directory, ids_of
from editor.motion import Place
from editor.picking import RESTING, Picker
from editor.rewriting import fetch, replaced
from engine.problems import Where
from engine.setup import Scenario

NEAR_ENOUGH = 0.75  # something new that is put this near a surface's height was meant to be on it


def raised(scenario: Scenario) -> dict[Item, tuple[Where, Place]]:
    """Everything that is written with a height, lowest first."""
    found: dict[Item, tuple[Where, Place]] = {}
    for item, where in directory(scenario).items():
        if item.kind == "zone" or (item.kind == "model" and "models" not in where):
            continue
        if len(at := fetch(scenario, where).at or ()) == 3:
            found[item] = (where, at)
    return dict(sorted(found.items(), key=lambda each: each[1][1][2]))


def carriers(scenario: Scenario, picker: Picker) -> dict[Item, str | None]:
    """The piece that each raised thing rests on, lowest first."""
    return {
        item: picker.carrier(at, ids_of("piece", [item]))
        for item, (_, at) in raised(scenario).items()
    }


def with_riders(scenario: Scenario, picker: Picker, items: Iterable[Item]) -> list[Item]:
    """These things, and all that is stacked on them."""
    found = dict.fromkeys(items)
    if ids_of("piece", found):
        for rider, carrier in carriers(scenario, picker).items():
            if carrier and Item("piece", carrier) in found:
                found[rider] = None
    return list(found)


def settled(before: Scenario, picker: Picker, after: Scenario, deriver: Deriver) -> Scenario:
    """`picker` is of the table before the edit. A height that the edit itself set is kept."""
    if not (risen := raised(after)) or after == before:
        return after
    was, old, now = raised(before), picker.table, Picker(deriver.table(after))
    known = directory(before)
    for item, (where, at) in risen.items():
        own, place = ids_of("piece", [item]), at
        if item not in known:
            place = _seated(now, at, own)
        elif item in was and (old_at := was[item][1])[2] == at[2]:
            carrier = picker.carrier(old_at, own)
            rise = now.table.ground.height_at(np.array(at)) - old.ground.height_at(np.array(old_at))
            if not carrier:
                place = (*at[:2], round(at[2] + float(rise), 3))
            elif at != old_at or now.table.shapes.get(carrier) is not old.shapes[carrier]:
                place = _reseated(now, at, at[2] + float(rise), carrier, own)
        if place != at:
            after = replaced(after, {(*where, "at"): place})
            now = Picker(deriver.table(after)) if own else now
    return after


def _seated(picker: Picker, at: Place, own: list[str]) -> Place:
    heights = [top.point[2] for top in picker.tops(at, own)]
    nearest = min(heights, key=lambda z: abs(z - at[2]), default=np.inf)
    return (*at[:2], round(nearest, 3)) if abs(nearest - at[2]) < NEAR_ENOUGH else at


def _reseated(picker: Picker, at: Place, expected: float, carrier: str, own: list[str]) -> Place:
    """On its carrier if that is still beneath it, or else on whatever it falls onto."""
    tops = picker.tops(at, own)
    for found in (tops, [] if own else picker.tops_round(at)):
        if heights := [top.point[2] for top in found if top.piece == carrier]:
            return *at[:2], round(min(heights, key=lambda z: abs(z - expected)), 3)
    below = [top.point[2] for top in tops if top.point[2] < at[2] + RESTING]
    return (*at[:2], round(below[0], 3)) if below else at[:2]
