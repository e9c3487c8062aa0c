"""A catalogue or a game system as a set of troops and weapons to recruit from."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from engine.problems import Invalid
from engine.rules import RULE_SETS, rule_set
from engine.setup import MAX_UNIT_SIZE
from scenarios.battlescribe.documents import (
    Node,
    Refused,
    name_of,
    parts,
    read_content,
    read_document,
    text,
    within,
)
from scenarios.battlescribe.edition import Data, Edition
from scenarios.battlescribe.entries import ENTRIES, PROFILES, RULES, Entry, Index
from scenarios.battlescribe.figures import figures_of
from scenarios.battlescribe.games import edition_for
from scenarios.battlescribe.gear import Figure
from scenarios.battlescribe.selections import Card, Selection, rule_names
from scenarios.battlescribe.unmapped import Gap, Unmapped, Unreadable
from scenarios.errors import BadFile
from scenarios.house_rules import HouseRules

MOST_NEIGHBOURS = 200
NO_COST = "It has no cost of its own, and is free to recruit"
_HEAD = 4096  # bytes, within which a file gives its own id


@dataclass(frozen=True)
class ImportedCatalogue:
    content: HouseRules
    unmapped: Unmapped

    def facts(self) -> Data:
        content = self.content
        counts = {key: len(content.house_rules.get(key, ())) for key in ("profiles", "weapons")}
        return {"kind": "catalogue", "name": content.name, "rules": content.rules} | counts

    def summary(self) -> str:
        if not self.content.house_rules:
            return (
                "It holds no troops or weapons. They are in the catalogues (.cat) that go with it."
            )
        figures = "{profiles} troops and {weapons} weapons".format_map(self.facts())
        return (
            f"{figures} for {RULE_SETS[self.content.rules]}, besides weapons that it has already."
        )


def catalogue_of(root: Node, path: Path) -> ImportedCatalogue:
    """Raises `Refused`."""
    roots = [root, *_leaned_on(root, path)]
    edition, index, name = edition_for(roots), Index(roots), name_of(root) or path.stem[:200]
    troops = _Troops(edition, name, root, roots)
    edition.army_rules = edition.special(rule_names(parts(root, "rules")), "")
    shared = map(index.entry, parts(root, ENTRIES[1], ENTRIES[3]))
    units = [entry for entry in shared if text(entry.nodes[0], "type") == "unit"]
    troops.take_from(index.entry(root).options, units, map(index.entry, within(root, *ENTRIES)))
    troops.take_the_rest()
    if index.lost:
        what = (
            f"{len(index.lost)} things that it links to. Put its game system (.gst) in its folder"
        )
        edition.unmapped.add(Gap.LEFT_OUT, f"{what}, with any catalogue that it shares")
    content = HouseRules(name=name, rules=edition.rules, house_rules=edition.house_rules())
    try:
        rule_set(content.rules).catalogue(content.house_rules)
    except Invalid as error:
        raise Refused(f"its troops cannot be used: {error.problems[0].message}") from None
    return ImportedCatalogue(content, edition.unmapped)


def _leaned_on(root: Node, path: Path) -> list[Node]:
    """The catalogues that it links to and then its game system, as far as its folder has them."""
    links = [text(link, "targetId") for link in parts(root, "catalogueLinks")]
    wanted = {".cat": links, ".gst": list(filter(None, [text(root, "gameSystemId")]))}
    found = []
    for suffix, ids in wanted.items():
        neighbours = (p for p in sorted(path.parent.iterdir()) if p.suffix.lower()[:4] == suffix)
        for other in islice(neighbours, MOST_NEIGHBOURS if ids else 0):
            with suppress(BadFile):  # a neighbour's faults are not this file's
                head = read_content(other)[:_HEAD] if other.is_file() else b""
                if id := next((id for id in ids if f' id="{id}"'.encode() in head), None):
                    found.append(read_document(other)[1])
                    ids.remove(id)
    return found


class _Troops:
    def __init__(self, edition: Edition, army: str, root: Node, roots: list[Node]) -> None:
        self.edition, self.army, self.root = edition, army, root
        self._seen: set[str] = set()  # the names of the profiles that have been dealt with
        self._arms: dict[Entry, tuple[str, ...]] = {}
        categories = (each for root in roots for each in within(root, "categoryEntries"))
        self._categories = {text(each, "id"): name_of(each) for each in categories}

    def take_from(self, offered: list[Entry], shared: list[Entry], every: Iterable[Entry]) -> None:
        """Each unit as it comes. Then each model that is an option, in the least unit with it."""
        for entry in offered:
            self._take(entry, ())
        for entry in offered:
            for way in entry.reach:
                if self._is_new(way[-1]):
                    self._take(entry, way)
        for entry in shared:  # which other files offer. The unit may hold its models' cost.
            if any(self._is_new(way[-1]) for way in entry.reach):
                self._take(entry, ())
        for entry in every:
            self._arm(entry)
            if self._is_new(entry):
                self._take(entry, ())

    def _take(self, entry: Entry, wanted: tuple[Entry, ...]) -> None:
        if figures := figures_of(entry.chosen(wanted), self.edition):
            wargear = dict.fromkeys(id for way in entry.reach for id in self._arm(way[-1]))
            self._enlist(figures, self._role(entry), list(wargear), usual=not wanted)

    def take_the_rest(self) -> None:
        """The profiles that no entry leads to, and whatever else cannot be played."""
        edition = self.edition
        for card in map(Card.of, within(self.root, *PROFILES)):
            if card.name in self._seen:
                continue
            if edition.is_body(card):
                self._enlist([Figure(card)], "", [], usual=False)
                edition.unmapped.add(Gap.CHANGED, "No entry gives it weapons", card.name)
            elif edition.is_weapon(card):
                edition.gear(Selection(card.name, cards=[card]))
            elif not edition.can_use(card):
                edition.unmapped.add(Gap.ITEM, card.name)
        rules = rule_names(within(self.root, *RULES))
        edition.special([name for name in rules if not edition.is_figure(name)], "")

    def _is_new(self, entry: Entry) -> bool:
        return any(self.edition.is_body(c) and c.name not in self._seen for c in entry.cards)

    def _arm(self, entry: Entry) -> tuple[str, ...]:
        if entry not in self._arms:
            arms = [card.name for card in entry.cards if self.edition.is_weapon(card)]
            is_weapon = arms and not any(map(self.edition.is_body, entry.cards))
            gear = self.edition.gear(entry.alone.terms.bare()) if is_weapon else []
            self._arms[entry] = tuple(id for item in gear for id in item.weapons)
            self._seen.update(arms if is_weapon else ())
        return self._arms[entry]

    def _role(self, entry: Entry) -> str:
        ids = [text(node, "categoryEntryId", "categoryId") for node in entry.nodes]
        for link in (link for node in entry.nodes for link in parts(node, "categoryLinks")):
            ids += [text(link, "targetId")] * (text(link, "primary").lower() == "true")
        return next(filter(None, map(self._categories.get, ids)), "")

    def _enlist(self, figures: list[Figure], role: str, wargear: list[str], usual: bool) -> None:
        """One troop for each profile, armed as most of its models are. Leaders come first."""
        groups: dict[str, list[Figure]] = {}
        for figure in sorted(figures, key=lambda figure: not figure.leads):
            is_rider = figure.crew and figure.body.name in self._seen
            card = figure.crew if figure.crew and is_rider else figure.body
            groups.setdefault(card.name, []).append(figure)
        leaders = list[str]()
        for name, alike in groups.items():
            if name in self._seen:
                continue
            self._seen.add(name)
            kits = Counter(tuple(item.weapons for item in figure.gear) for figure in alike)
            figure = max(alike, key=lambda f: (kits[tuple(i.weapons for i in f.gear)], -f.points))
            try:
                troop = self.edition.troop(figure, self.army, role) | {"wargear": wargear}
            except Unreadable as why:
                self.edition.unmapped.add(Gap.LEFT_OUT, f"{name}: {why}")
                continue
            if not troop.get("points"):
                self.edition.unmapped.add(Gap.CHANGED, NO_COST, name)
            if usual and not troop.get("leader") and 2 * len(alike) > len(figures):
                troop |= _squad(figures, figure.most - len(alike)) | {"led_by": leaders[:]}
            id = self.edition.enlist(troop)
            leaders += [id] * (figure.leads and "vehicle" not in troop)


def _squad(least: list[Figure], extra: int) -> Data:
    fewest = min(len(least), MAX_UNIT_SIZE)
    return {"squad": [fewest, min(fewest + extra, MAX_UNIT_SIZE) if extra >= 0 else MAX_UNIT_SIZE]}
