"""The things that can be selected, and where each is written in a scenario."""

import re
from collections.abc import Collection, Container, Iterable
from itertools import count
from typing import Literal, NamedTuple

from engine.problems import Where
from engine.setup import Scenario, UnitSetup
from models.terrain.piece import Piece

Kind = Literal["piece", "unit", "model", "objective", "zone", "area"]


class Item(NamedTuple):
    """A model's id is its unit's and its number: "mob.3".

    A zone is where the side of that name deploys, and an area is one of the mission's named zones.
    """

    kind: Kind
    id: str


Selection = tuple[Item, ...]


def model_of(item: Item) -> tuple[str, int]:
    """A model's unit, and its place in that unit's roster."""
    unit, _, number = item.id.rpartition(".")
    return unit, int(number) - 1


def whole(item: Item) -> Item:
    """A model's unit. Anything else is its own whole."""
    return Item("unit", model_of(item)[0]) if item.kind == "model" else item


def labelled(scenario: Scenario) -> dict[Item, Piece | UnitSetup]:
    """The things that can be grouped, locked and hidden."""
    return {
        **{Item("piece", id): piece for id, piece in scenario.pieces().items()},
        **{Item("unit", unit.id): unit for _, unit in scenario.units()},
    }


def out_of_reach(scenario: Scenario) -> set[Item]:
    """What the mouse passes over."""
    return {item for item, each in labelled(scenario).items() if each.locked or each.hidden}


def ids_of(kind: Kind, items: Iterable[Item]) -> list[str]:
    return [item.id for item in items if item.kind == kind]


def described(items: Collection[Item]) -> str:
    """For the name of an edit: "wall-1", "3 pieces" or "5 things"."""
    if len(items) == 1:
        return next(iter(items)).id
    kinds = {item.kind for item in items}
    return f"{len(items)} {kinds.pop() if len(kinds) == 1 else 'thing'}s"


def fresh_id(like: str, taken: Container[str | None]) -> str:
    """The first free one of wall-1, wall-2…, from "wall" or from "wall-7"."""
    stem = re.sub(r"-\d+$", "", like)[:190]
    return next(id for number in count(1) if (id := f"{stem}-{number}") not in taken)


def directory(scenario: Scenario) -> dict[Item, Where]:
    """Everything that can be selected."""
    found: dict[Item, Where] = {}
    for index, id in enumerate(scenario.pieces()):
        found[Item("piece", id)] = ("terrain", index)
    for index, objective in enumerate(scenario.objectives):
        found[Item("objective", objective.id)] = ("objectives", index)
    for index, area in enumerate(scenario.zones):
        found[Item("area", area.id)] = ("zones", index)
    for index, side in enumerate(scenario.sides):
        found[Item("zone", side.name)] = ("sides", index, "zone")
    for where, unit in scenario.units():
        found[Item("unit", unit.id)] = where
        entries = [i for i, entry in enumerate(unit.models) for _ in range(entry.count)]
        for number in range(unit.size):
            inner: Where = ("models", entries[number]) if entries else ()
            found[Item("model", f"{unit.id}.{number + 1}")] = (*where, *inner)
    return found


def item_at(scenario: Scenario, where: Where) -> Item | None:
    """The innermost thing that a path such as ("terrain", 3, "at") leads into."""
    holders = {item: path for item, path in directory(scenario).items() if _leads_to(path, where)}
    return max(holders, key=lambda item: len(holders[item]), default=None)


def _leads_to(path: Where, where: Where) -> bool:
    return where[: len(path)] == path
