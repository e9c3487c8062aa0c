"""A catalogue's entries, and what choosing one gives before the player changes anything."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from engine.spelling import folded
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
from scenarios.battlescribe.modifiers import Setting, changed, changed_amount
from scenarios.battlescribe.selections import Card, Selection, points_of, prices_of, rule_names

# Each has its name since BattleScribe 2 first, and then its older one.
ENTRIES = ("selectionEntries", "sharedSelectionEntries", "entries", "sharedEntries")
GROUPS = ("selectionEntryGroups", "sharedSelectionEntryGroups", "entryGroups", "sharedEntryGroups")
LINKS = ("entryLinks", "infoLinks", "links")
PROFILES, RULES = ("profiles", "sharedProfiles"), ("rules", "sharedRules")
INFO_GROUPS = ("infoGroups", "sharedInfoGroups")
MOST_STEPS, MOST_LINKS_DEEP = 1_000_000, 40
CHOICE, OPTION = 16, 4  # steps, as making one or weighing one is slower than following a link
MOST_DRAFTS = 4  # of a unit, each made with the modifiers that the one before it sets off
_SORTS = {
    "entry": ENTRIES,
    "group": GROUPS,
    "profile": PROFILES,
    "rule": RULES,
    "info": INFO_GROUPS,
}
_INFO = ("profile", "rule", "info")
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
        types = (each for root in roots for each in parts(root, "costTypes"))
        named = [each for each in types if folded(name_of(each)) in ("pts", "points")]
        self.price_fields = ["points", *(text(each, "id") for each in named)]

    def setting(self, *drafts: Selection) -> Setting:
        return Setting.of(list(drafts), partial(self.step, 0))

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
    def ids(self) -> frozenset[str]:
        links = (link for node in self.nodes for link in parts(node, "categoryLinks"))
        categories = (text(link, "targetId") for link in links)
        return frozenset([*(text(node, "id") for node in self.nodes), *categories]) - {""}

    @cached_property
    def alone(self) -> "Offer":
        """In an empty roster."""
        return Offer(self, self.index.setting())

    @property
    def cards(self) -> list[Card]:
        return self.alone.terms.cards

    @cached_property
    def fixed_terms(self) -> "Terms | None":
        """If no modifier can change it."""
        nodes = (*self.nodes, *(node for _, way in self.info for node in way))
        varies = any(parts(node, "modifiers", "modifierGroups") for node in nodes)
        return None if varies else Terms(self, self.index.setting())

    def offered(self, parent: Setting) -> "Offer":
        return Offer(self, parent)

    def chosen(self, wanted: Sequence["Entry"] = ()) -> Selection:
        """With what it must have, and with `wanted`: an option, an option of that, and so on."""
        draft = self.alone.chosen(wanted, 1, 0)
        for _ in range(MOST_DRAFTS - 1):
            before, draft = draft, self.offered(self.index.setting(draft)).chosen(wanted, 1, 0)
            if _outline(before) == _outline(draft):
                break
        return draft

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

    @cached_property
    def info(self) -> list[tuple[str, tuple[Node, ...]]]:
        """Each profile and rule with its sort, and then any link or group that leads to it."""
        return list(self._info(self.nodes, ()))

    def _info(
        self, nodes: Sequence[Node], way: tuple[Node, ...]
    ) -> Iterator[tuple[str, tuple[Node, ...]]]:
        self.index.step(len(way) // 2)
        for node in nodes:
            found = [(sort, (each,)) for sort in _INFO for each in parts(node, _SORTS[sort][0])]
            links = ((self.index.target(link), link) for link in parts(node, *LINKS))
            for sort, own in [*found, *((sort, (to, link)) for (sort, to), link in links)]:
                if sort == "info":
                    yield from self._info(own[:1], (*own, *way))
                elif sort in _INFO:
                    yield sort, (*own, *way)


@dataclass(eq=False)
class Offer:
    """An entry under one parent, and what choosing it there gives."""

    entry: Entry
    parent: Setting

    def __post_init__(self) -> None:
        # Most entries have no modifiers, and their terms are worked out once.
        self.terms = self.entry.fixed_terms or Terms(self.entry, self.setting)

    @cached_property
    def setting(self) -> Setting:
        return self.parent.inside(self.entry.ids)

    def chosen(self, wanted: Sequence[Entry], number: int, depth: int) -> Selection:
        selection = self.terms.bare(number)
        selection.children = list(self._choices(self.setting, wanted, number, depth + 1))
        return selection

    def _choices(
        self, parent: Setting, wanted: Sequence[Entry], times: int, depth: int, least: int = 0
    ) -> Iterator[Selection]:
        """`least` is how many a group above asks of this one."""
        entry = self.entry
        least = max(least, self.terms.limits[0]) * entry.is_group
        entry.index.step(depth, CHOICE + OPTION * len(entry.options))
        offers = (option.offered(parent) for option in entry.options)
        shown = [o for o in offers if o.entry in wanted[:1] or not o.terms.is_hidden]
        numbers = {
            o: 0 if o.entry.is_group else max(self._least(o), o.entry in wanted[:1]) for o in shown
        }
        if shown and (short := least - sum(numbers.values())) > 0:
            asked = (o for o in shown if o.entry in wanted[:1])
            numbers[next(asked, None) or self._usual(shown, parent)] += short
        for offer, number in numbers.items():
            inner = wanted[1:] if offer.entry in wanted[:1] else ()
            if offer.entry.is_group:
                for each in offer._choices(parent, inner, times, depth + 1, number):
                    each.ids |= offer.entry.ids
                    yield each
            elif number:
                yield offer.chosen(inner, min(number * times, 1000), depth)

    def _least(self, offer: "Offer") -> int:
        """A model's free weapon with no limits is part of it, though its author left that out."""
        is_model = text(self.entry.nodes[-1], "type") == "model"
        is_kit = is_model and not (
            offer.terms.points or any(offer.terms.limits) or offer.entry.options
        )
        return offer.terms.limits[0] or (
            is_kit and any(card.has("range") for card in offer.terms.cards)
        )

    def _usual(self, offers: list["Offer"], parent: Setting) -> "Offer":
        default = text(self.entry.nodes[-1], "defaultSelectionEntryId", "defaultEntryId")
        named = (offer for offer in offers if default in offer.entry.ids)
        return next(named, None) or min(offers, key=lambda offer: offer._price(parent))

    def _price(self, parent: Setting) -> float:
        if not self.entry.is_group:
            return self.terms.points
        options = (option for option in self.entry.options if not option.is_group)
        return min((option.offered(parent).terms.points for option in options), default=math.inf)


@dataclass(eq=False)
class Terms:
    """What an entry costs, allows and holds, as its modifiers leave it in one setting."""

    entry: Entry
    setting: Setting

    @cached_property
    def modifiers(self) -> list[tuple[Node, int]]:
        self.setting.step(CHOICE)
        return list(self.setting.modifiers(reversed(self.entry.nodes)))

    @cached_property
    def is_hidden(self) -> bool:
        return _is_hidden(self.entry.nodes, self.modifiers)

    @cached_property
    def cards(self) -> list[Card]:
        return [Card.of(node) for node in self._info("profile")]

    @cached_property
    def name(self) -> str:
        written = self.entry.name
        return name_of({"name": changed(written, ["name"], self.modifiers)}) or written

    @cached_property
    def rules(self) -> list[str]:
        return rule_names(list(self._info("rule")))

    @cached_property
    def points(self) -> float:
        nodes = self.entry.nodes
        fields = [text(c, "typeId", "costTypeId") for node in nodes for c in prices_of(node)]
        listed = next(filter(None, map(points_of, nodes)), 0)
        return changed_amount(listed, fields + self.entry.index.price_fields, self.modifiers)

    @cached_property
    def limits(self) -> tuple[int, int]:
        """The fewest and the most that its parent takes. The most is 0 where there is none."""
        bounds = {"min": [0.0], "max": [0.0]}
        for node in self.entry.nodes:
            found = [(k, f"{k}Selections", amount(node, f"{k}Selections")) for k in bounds]
            found += [
                (text(rule, "type"), text(rule, "id"), amount(rule, "value"))
                for rule in parts(node, "constraints")
                if (text(rule, "field"), text(rule, "scope")) == ("selections", "parent")
            ]
            for kind, field, value in found:
                bounds.get(kind, []).append(changed_amount(value, [field], self.modifiers))
        return int(max(bounds["min"])), int(max(bounds["max"]))

    def bare(self, number: int = 1) -> Selection:
        """Without its children."""
        entry, name, rules = self.entry, self.name, self.rules
        kind, points = text(entry.nodes[-1], "type"), self.points * number
        return Selection(
            name, kind, number, points, self.cards, rules, most=self.limits[1], ids=entry.ids
        )

    def _info(self, sort: str) -> Iterator[Node]:
        """Its profiles or its rules, as they are shown."""
        for found, nodes in self.entry.info:
            modifiers = list(self.setting.modifiers(nodes)) if found == sort else []
            if found == sort and not _is_hidden(nodes, modifiers):
                yield _reworded(nodes[0], modifiers) if modifiers else nodes[0]


def _is_hidden(nodes: Sequence[Node], modifiers: list[tuple[Node, int]]) -> bool:
    return changed(str(any(map(is_hidden, nodes))), ["hidden"], modifiers).lower() == "true"


def _reworded(info: Node, modifiers: list[tuple[Node, int]]) -> Node:
    def figure(node: Node) -> Node:
        field = text(node, "typeId", "characteristicTypeId", "characteristicId")
        return node | {"$text": changed(text(node, "$text", "value"), [field], modifiers)}

    figures = list(map(figure, parts(info, "characteristics")))
    return {"name": changed(name_of(info), ["name"], modifiers), "characteristics": figures}


def _outline(draft: Selection) -> list[tuple[frozenset[str], int]]:
    return [(each.ids, each.number) for each in draft.all()]
