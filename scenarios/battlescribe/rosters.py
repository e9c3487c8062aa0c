"""A roster as an army that carries its own troops and weapons."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from engine.armies import cost_of, free_id
from engine.problems import Invalid, validate
from engine.rules import RULE_SETS, rule_set
from engine.setup import MAX_MODELS, MAX_UNIT_SIZE
from scenarios.armies import Army
from scenarios.battlescribe.documents import Node, Refused, name_of, parts, within
from scenarios.battlescribe.edition import Data, Edition, id_for
from scenarios.battlescribe.figures import figures_of
from scenarios.battlescribe.games import edition_for
from scenarios.battlescribe.selections import Selection, rule_names, selection_of
from scenarios.battlescribe.unmapped import Gap, Unmapped, Unreadable


@dataclass(frozen=True)
class ImportedRoster:
    army: Army
    points: float  # as the roster adds them up
    fielded_points: int  # less whatever was left out
    unmapped: Unmapped

    def facts(self) -> dict[str, Any]:
        return {
            "kind": "roster",
            "name": self.army.name,
            "rules": self.army.rules,
            "points": self.points,
            "fielded_points": self.fielded_points,
            "units": len(self.army.units),
            "models": sum(unit.size for unit in self.army.units),
        }

    def summary(self) -> str:
        figures = "{points:g} points, {units} units, {models} models".format_map(self.facts())
        short = abs(self.fielded_points - self.points) >= 1
        fielded = f" What is fielded costs {self.fielded_points} points." * short
        return f"An army for {RULE_SETS[self.army.rules]}: {figures}.{fielded}"


def roster_of(root: Node, file_name: str) -> ImportedRoster:
    """Raises `Refused`."""
    if not (chosen := list(_chosen(root))):
        raise Refused("the roster is empty")
    edition, units, models = edition_for([root]), list[Data](), 0
    for force, selection in chosen:
        edition.army_rules = edition.special(rule_names(parts(force, "rules")), "the whole army")
        for name, ids in _units(
            selection, _army_name(name_of(force, "catalogueName"), edition), edition
        ):
            if (models := models + len(ids)) > MAX_MODELS:
                raise Refused(f"it has over the limit of {MAX_MODELS} models")
            entries = [{"profile": id, "count": len(list(run))} for id, run in groupby(ids)]
            id = free_id(id_for(name), {unit["id"] for unit in units})
            units.append({"id": id, "name": name, "models": entries})
    if not units:
        raise Refused("none of its selections has a model's profile that can be read")
    name = name_of(root)
    keys = {"name": name if name not in ("", "New Roster") else file_name[:200], "units": units}
    try:
        army = validate(Army, keys | {"rules": edition.rules, "house_rules": edition.house_rules()})
        fielded = cost_of(army.units, rule_set(army.rules).catalogue(army.house_rules))
    except Invalid as error:
        raise Refused(f"it cannot be made an army: {error.problems[0].message}") from None
    points = round(sum(selection.total for _, selection in chosen), 2)
    return ImportedRoster(
        army, int(points) if points % 1 == 0 else points, fielded, edition.unmapped
    )


def _chosen(root: Node) -> Iterator[tuple[Node, Selection]]:
    """Each top-level selection, with its detachment. Old files list them by category."""
    for force in within(root, "forces"):
        for holder in (force, *parts(force, "categories")):
            category = "" if holder is force else name_of(holder)
            for node in parts(holder, "selections"):
                yield force, selection_of(node, category)


def _army_name(catalogue: str, edition: Edition) -> str:
    """Ours for it, where we have one, so that it has that army's allies and strategy."""
    ours = sorted(
        {troop.army for troop in edition.standard.profiles.values()}, key=lambda a: (-len(a), a)
    )
    return next(
        (army for army in ours if army.lower() in catalogue.lower()), catalogue or "Imported"
    )


def _units(selection: Selection, army: str, edition: Edition) -> Iterator[tuple[str, list[str]]]:
    """One, unless it holds what cannot share a unit, such as a squad and its transport."""
    sorts: dict[object, list[Data]] = {}
    figures = figures_of(selection, edition)
    alike: dict[object, Data] = {}
    for figure in figures:
        try:
            key = figure.body, figure.crew, tuple(figure.gear), figure.points, figure.follows
            if key not in alike:
                alike[key] = edition.troop(figure, army, selection.category)
        except Unreadable as why:
            edition.unmapped.add(Gap.LEFT_OUT, f"{figure.body.name}: {why}", selection.name)
        else:
            sorts.setdefault(_sort_of(alike[key]), []).append(alike[key])
    if not figures:
        _note_all(selection, edition)
    for number, troops in enumerate(sorts.values()):
        ids = [edition.enlist(troop) for troop in _told_apart(troops, edition)]
        for start in range(0, len(ids), MAX_UNIT_SIZE):
            yield (
                troops[0]["name"] if number else selection.name,
                ids[start : start + MAX_UNIT_SIZE],
            )


def _sort_of(troop: Data) -> str:
    vehicle = troop.get("vehicle", {"motive": "platform"})  # which goes with its crew
    kinds = [vehicle.get("motive"), *vehicle.get("types", ())]
    return next((sort for sort in ("platform", "walker") if sort in kinds), "driven")


def _told_apart(troops: list[Data], edition: Edition) -> Iterator[Data]:
    """Those who are armed unlike their fellows are named for it: Space Marine (Lascannon)."""
    kits = Counter((troop["name"], tuple(troop.get("weapons", ()))) for troop in troops)
    for troop in troops:
        usual = next(kit for (name, kit), _ in kits.most_common() if name == troop["name"])
        odd = [edition.weapon(id)["name"] for id in troop.get("weapons", ()) if id not in usual]
        yield troop | {"name": f"{troop['name']} ({odd[0]})"[:200]} if odd else troop


def _note_all(selection: Selection, edition: Edition) -> None:
    """Of a selection with no models: a detachment's settings, or something that has no profile."""
    if selection.total or any(each.type == "model" for each in selection.all()):
        what = f"{selection.name}, of {selection.total:g} points: it has no model's profile"
        edition.unmapped.add(Gap.LEFT_OUT, what)
        return
    for each in selection.all():
        for rule in each.rules:
            edition.unmapped.add(Gap.RULE, rule, each.name)
        for name in [card.name for card in each.cards] or [each.name] * (not each.children):
            edition.unmapped.add(Gap.ITEM, name, selection.name)
