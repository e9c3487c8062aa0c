"""What a player has chosen, as a tree. A roster is one, and a catalogue's entries make them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.setup import MAX_MODELS
from engine.spelling import folded
from scenarios.battlescribe.documents import Node, Refused, amount, is_hidden, name_of, parts, text

_PLAIN = str.maketrans("−–—“”″\xa0", '---""" ')  # of what is pasted from a codex
_SYNONYMS = {"sv": "save", "leadership": "ld", "str": "strength", "hullpoints": "hp", "move": "m"}


@dataclass(frozen=True, eq=False)
class Card:
    """What they call a profile: a line of figures for a model, a weapon or anything else."""

    name: str
    figures: dict[str, str]  # by folded heading

    @classmethod
    def of(cls, node: Node) -> "Card":
        figures = (
            (folded(name_of(each)), text(each, "$text", "value").translate(_PLAIN))
            for each in parts(node, "characteristics")
        )
        return cls(name_of(node) or "Unnamed", {_SYNONYMS.get(k, k): v for k, v in figures})

    def has(self, *headings: str) -> bool:
        return all(heading in self.figures for heading in headings)

    def __getitem__(self, heading: str) -> str:
        return self.figures.get(heading, "")


@dataclass(eq=False)
class Selection:
    name: str
    type: str = "upgrade"  # or unit or model, though authors use them loosely
    number: int = 1
    points: float = 0  # for all of that number, without the children
    cards: list[Card] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    children: list["Selection"] = field(default_factory=list)
    category: str = ""
    most: int = 0  # that a catalogue allows
    ids: frozenset[str] = frozenset()  # all that a catalogue's modifiers may know it by

    def all(self) -> Iterator["Selection"]:
        yield self
        for child in self.children:
            yield from child.all()

    @property
    def total(self) -> float:
        return sum(each.points for each in self.all())


def points_of(node: Node) -> float:
    return amount(node, "points") + sum(amount(cost, "value") for cost in prices_of(node))


def prices_of(node: Node) -> list[Node]:
    """Any other costs are such as power levels."""
    costs = parts(node, "costs")
    return [c for c in costs if not costs[1:] or folded(name_of(c)) in ("pts", "points")]


def selection_of(node: Node, category: str = "") -> Selection:
    """From a roster."""
    primary = (c for c in parts(node, "categories") if text(c, "primary").lower() == "true")
    if not 0 <= (number := amount(node, "number", 1)) <= 10 * MAX_MODELS:
        raise Refused(
            f"it has {number:g} of '{name_of(node)}'; an army has {MAX_MODELS} models at most"
        )
    children = map(selection_of, parts(node, "selections"))
    return Selection(
        name=name_of(node, "customName") or name_of(node) or "Unnamed",
        type=text(node, "type"),
        number=int(number),
        points=points_of(node),
        cards=[Card.of(each) for each in parts(node, "profiles") if not is_hidden(each)],
        rules=rule_names(parts(node, "rules")),
        children=[child for child in children if child.number],
        category=next(map(name_of, primary), category),
    )


def rule_names(rules: list[Node]) -> list[str]:
    return [name for rule in rules if not is_hidden(rule) and (name := name_of(rule))]
