"""A catalogue's entries, and what choosing one gives before the player changes anything.

Modifiers, which change an entry according to the rest of a roster, are not worked out.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from scenarios.battlescribe.documents import (
    Node,
    Refused,
    amount,
    is_hidden,
    name_of,
    parts,
    text,
    within,
)
from scenarios.battlescribe.selections import Card, Selection, points_of, rule_names

# Each has its name since BattleScribe 2 first, and then its older one.
ENTRIES = ("selectionEntries", "sharedSelectionEntries", "entries", "sharedEntries")
GROUPS = ("selectionEntryGroups", "sharedSelectionEntryGroups", "entryGroups", "sharedEntryGroups")
LINKS = ("entryLinks", "infoLinks", "links")
PROFILES, RULES = ("profiles", "sharedProfiles"), ("rules", "sharedRules")
INFO_GROUPS = ("infoGroups", "sharedInfoGroups")
MOST_STEPS, MOST_LINKS_DEEP = 1_000_000, 40
CHOICE = 20  # steps, as a choice is slower to make than a link is to follow
_SORTS = {
    "entry": ENTRIES,
    "group": GROUPS,
    "profile": PROFILES,
    "rule": RULES,
    "info": INFO_GROUPS,
}
_LINK_SORTS = {"selectionEntry": "entry", "entry": "entry", "profile": "profile", "rule": "rule"}


class Index:
    """What links can lead to, in a catalogue and in the files that it leans on."""

    def __init__(self, roots: Sequence[Node]) -> None:
        self._by_id = {
            text(node, "id"): (sort, node)
            for root in reversed(roots)
            for sort, keys in _SORTS.items()
            for node in within(root, *keys)
        }
        self._entries: dict[int, Entry] = {}
        self._steps = 0
        self.lost: set[str] = set()  # the targets that no file has

    def target(self, link: Node) -> tuple[str, Node]:
        """Its sort, and itself. A lost one is known only by the link's own name."""
        if found := self._by_id.get(text(link, "targetId")):
            return found
        self.lost.add(text(link, "targetId"))
        return _LINK_SORTS.get(text(link, "linkType", "type"), "lost"), {"name": name_of(link)}

    def entry(self, node: Node, sort: str = "entry", target: Node | None = None) -> "Entry":
        if id(node) not in self._entries:
            nodes = (node,) if target is None else (node, target)
            self._entries[id(node)] = Entry(self, nodes, sort == "group")
        return self._entries[id(node)]

    def step(self, depth: int, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS or depth > MOST_LINKS_DEEP:
            raise Refused("its entries link to one another without end")


@dataclass(eq=False)
class Entry:
    """An entry or a group of them. A link adds its own parts to its target's."""

    index: Index
    nodes: tuple[Node, ...]
    is_group: bool

    @property
    def name(self) -> str:
        return name_of(self.nodes[-1]) or "Unnamed"

    @cached_property
    def options(self) -> list["Entry"]:
        index, found = self.index, list[Entry]()
        for node in reversed(self.nodes):
            found += [index.entry(each) for each in parts(node, ENTRIES[0], ENTRIES[2])]
            found += [index.entry(each, "group") for each in parts(node, GROUPS[0], GROUPS[2])]
            for link in parts(node, *LINKS):
                sort, target = index.target(link)
                found += [index.entry(link, sort, target)] if sort in ("entry", "group") else []
        return found

    @cached_property
    def cards(self) -> list[Card]:
        return [Card.of(node) for node in self._info("profile", self.nodes) if not is_hidden(node)]

    @cached_property
    def rules(self) -> list[str]:
        return rule_names(list(self._info("rule", self.nodes)))

    @cached_property
    def points(self) -> float:
        return next(filter(None, map(points_of, self.nodes)), 0)

    @cached_property
    def limits(self) -> tuple[int, int]:
        """The fewest and the most that its parent takes. The most is 0 where there is none."""
        bounds = {"min": [0.0], "max": [0.0]}
        for node in self.nodes:
            for kind, values in bounds.items():
                values.append(amount(node, f"{kind}Selections"))
            grown = [text(m, "field") for m in parts(node, "modifiers") if parts(m, "repeats")]
            for rule in parts(node, "constraints"):
                if (text(rule, "field"), text(rule, "scope")) == ("selections", "parent"):
                    bounds.get(text(rule, "type"), []).append(amount(rule, "value"))
                    # "One for each model" is written as none, and a modifier that repeats.
                    bounds["min"].append(text(rule, "type") == "min" and text(rule, "id") in grown)
        return int(max(bounds["min"])), int(max(bounds["max"]))

    def bare(self, number: int = 1) -> Selection:
        """Without its children."""
        kind, points = text(self.nodes[-1], "type"), self.points * number
        return Selection(
            self.name, kind, number, points, self.cards, self.rules, most=self.limits[1]
        )

    def chosen(self, wanted: Sequence["Entry"] = (), number: int = 1, depth: int = 0) -> Selection:
        """With what it must have, and with `wanted`: an option, an option of that, and so on."""
        selection = self.bare(number)
        selection.children = list(self._choices(wanted, number, depth + 1))
        return selection

    @cached_property
    def reach(self) -> list[tuple["Entry", ...]]:
        """The way to each option below it, the nearest first."""
        ways: list[tuple[Entry, ...]] = [(option,) for option in self.options]
        seen = set[int]()
        for way in ways:
            self.index.step(0)
            if (target := id(way[-1].nodes[-1])) not in seen:
                seen.add(target)
                ways += [(*way, option) for option in way[-1].options]
        return ways

    def _choices(
        self, wanted: Sequence["Entry"], times: int, depth: int, least: int = 0
    ) -> Iterator[Selection]:
        """`least` is how many a group above asks of this one."""
        least = max(least, self.limits[0]) * self.is_group
        self.index.step(depth, CHOICE)
        shown = [o for o in self.options if o in wanted[:1] or not any(map(is_hidden, o.nodes))]
        numbers = {o: 0 if o.is_group else max(self._least(o), o in wanted[:1]) for o in shown}
        if shown and (short := least - sum(numbers.values())) > 0:
            numbers[wanted[0] if wanted else self._usual(shown)] += short
        for option, number in numbers.items():
            inner = wanted[1:] if option in wanted[:1] else ()
            if option.is_group:
                yield from option._choices(inner, times, depth + 1, number)
            elif number:
                yield option.chosen(inner, min(number * times, 1000), depth)

    def _least(self, option: "Entry") -> int:
        """A model's free weapon with no limits is part of it, though its author left that out."""
        is_model = text(self.nodes[-1], "type") == "model"
        is_kit = is_model and not (option.points or any(option.limits) or option.options)
        return option.limits[0] or (is_kit and any(card.has("range") for card in option.cards))

    def _usual(self, options: list["Entry"]) -> "Entry":
        default = text(self.nodes[-1], "defaultSelectionEntryId", "defaultEntryId")
        named = (o for o in options if default in (text(node, "id") for node in o.nodes))
        return next(named, min(options, key=Entry._price))

    def _price(self) -> float:
        entries = [o for o in self.options if not o.is_group] if self.is_group else [self]
        return min((entry.points for entry in entries), default=math.inf)

    def _info(self, sort: str, nodes: Sequence[Node], depth: int = 0) -> Iterator[Node]:
        self.index.step(depth)
        for node in nodes:
            yield from parts(node, _SORTS[sort][0])
            groups = parts(node, INFO_GROUPS[0])
            for link in parts(node, *LINKS):
                found, target = self.index.target(link)
                if not is_hidden(link):
                    yield from [target] * (found == sort)
                    groups += [target] * (found == "info")
            yield from self._info(sort, groups, depth + 1) if groups else ()
