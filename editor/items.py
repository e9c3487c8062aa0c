"""The things that can be selected, and where each is written in a scenario."""

from typing import Literal, NamedTuple

from engine.problems import Where
from engine.setup import Scenario

Kind = Literal["piece", "unit", "model", "objective", "zone"]


class Item(NamedTuple):
    """A model's id is its unit's and its number, "mob.3". A zone's is the name of its side."""

    kind: Kind
    id: str


Selection = tuple[Item, ...]


def model_of(item: Item) -> tuple[str, int]:
    """A model's unit, and its place in that unit's roster."""
    unit, _, number = item.id.rpartition(".")
    return unit, int(number) - 1


def directory(scenario: Scenario) -> dict[Item, Where]:
    """Everything that can be selected."""
    found: dict[Item, Where] = {}
    for index, id in enumerate(scenario.pieces()):
        found[Item("piece", id)] = ("terrain", index)
    for index, objective in enumerate(scenario.objectives):
        found[Item("objective", objective.id)] = ("objectives", index)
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
