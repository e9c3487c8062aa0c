"""A scenario's units, in the troops and weapons of another rule set."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from engine.armies import kits
from engine.problems import Where
from engine.setup import ModelSetup, Scenario, Side, UnitSetup
from scenarios.switching.changes import Change, Kind
from scenarios.switching.stand_ins import StandIns

Entry = TypeVar("Entry", UnitSetup, ModelSetup)


class Reenlistment:
    """`renumbered` gives each old unit's and model's id now, if it is still there."""

    def __init__(self, scenario: Scenario, stand_ins: StandIns) -> None:
        self._stand_ins = stand_ins
        self.renumbered: dict[str, str] = {}
        self.changes = [*self._lacking(scenario), *self._standard_kits(scenario)]
        self.sides = tuple(self._side(n, side) for n, side in enumerate(scenario.sides))

    def _lacking(self, scenario: Scenario) -> Iterator[Change]:
        """One for each troop or weapon, however many units have it."""
        users = defaultdict[tuple[Kind, str], dict[str, Where]](dict)
        for where, unit in scenario.units():
            entries: list[tuple[Where, UnitSetup | ModelSetup]] = [((), unit)]
            entries += [(("models", index), model) for index, model in enumerate(unit.models)]
            for inner, entry in entries:
                named = [(Kind.TROOP, entry.profile)] if entry.profile else []
                for key in named + [(Kind.WEAPON, id) for id in entry.weapons or ()]:
                    users[key].setdefault(unit.title, (*where, *inner))
        for (kind, id), units in users.items():
            if (other := self._stand_ins.of(kind, id)) != id:
                lack = f"{self._stand_ins.name(kind, id)} (in {', '.join(units)})"
                fate = f"becomes {self._stand_ins.name(kind, other)}" if other else "removed"
                yield Change(kind, next(iter(units.values())), lack, fate, id)

    def _standard_kits(self, scenario: Scenario) -> Iterator[Change]:
        old, new = self._stand_ins.old, self._stand_ins.new
        usual = {
            model.profile or "": where
            for where, unit in scenario.units()
            for _, model in unit.roster()
            if model.weapons is None
        }
        for id, where in usual.items():
            if id in old.profiles and (other := self._stand_ins.of(Kind.TROOP, id)):
                was, now = Counter(old.profiles[id].weapons), Counter(new.profiles[other].weapons)
                shifts = [
                    f"{verb} {', '.join(self._stand_ins.name(Kind.WEAPON, each) for each in ids)}"
                    for verb, ids in (("loses", was - now), ("gains", now - was))
                    if ids
                ]
                if shifts:
                    lack = f"the standard kit of {old.profiles[id].name}"
                    yield Change(Kind.NOTE, where, lack, "; ".join(shifts))

    def _side(self, number: int, side: Side) -> Side:
        places = {unit.id: ("sides", number, "units", n) for n, unit in enumerate(side.units)}
        units = [made for unit in side.units if (made := self._unit(places[unit.id], unit))]
        seats = {
            unit.id: [self._stand_ins.new.profiles[id].seats for id in self._troops(unit)]
            for unit in units
        }
        seated = tuple(self._seated(places[unit.id], unit, seats) for unit in units)
        return side if seated == side.units else side.but(units=seated)

    def _unit(self, where: Where, unit: UnitSetup) -> UnitSetup | None:
        stays = [self._stand_ins.of(Kind.TROOP, m.profile or "") for _, m in unit.roster()]
        if not any(stays):
            self._note(where, f"{unit.title} (no troops left)", "removed")
            return None
        if reason := self._stand_ins.new.why_not_a_unit(filter(None, stays)):
            self._note(where, f"{unit.title} ({reason})", "removed")
            return None
        survivors = [number for number, troop in enumerate(stays, 1) if troop]
        self.renumbered[unit.id] = unit.id
        for now, was in enumerate(survivors, 1):
            self.renumbered[f"{unit.id}.{was}"] = f"{unit.id}.{now}"
        models = tuple(
            self._entry(where, unit, model)
            for model in unit.models
            if self._stand_ins.of(Kind.TROOP, model.profile or unit.profile or "")
        )
        made = self._entry(where, unit, unit, **({"models": models} if models else {}))
        old = next(unit.roster())[1].profile or ""
        old_name, name = (self._stand_ins.name(Kind.TROOP, id) for id in (old, stays[0] or old))
        stem = unit.title.rstrip(" 0123456789")  # as of "Sorcerer 2"
        named_after_it = stem.lower() == old_name.lower() != name.lower()
        return made.but(name=name + unit.title.removeprefix(stem)) if named_after_it else made

    def _entry(self, where: Where, unit: UnitSetup, entry: Entry, **parts: Any) -> Entry:
        if entry.profile:
            parts["profile"] = self._stand_ins.of(Kind.TROOP, entry.profile)
        if entry.weapons:
            found = (self._stand_ins.of(Kind.WEAPON, id) for id in entry.weapons)
            parts["weapons"] = tuple(filter(None, found)) or None
            if not parts["weapons"]:
                lack = f"{unit.title} (models with no weapon left)"
                self._note(where, lack, "they take their unit's kit, or else the standard one")
        changed = {key: new for key, new in parts.items() if new != dict(entry)[key]}
        return entry.but(**changed) if changed else entry

    def _seated(self, where: Where, unit: UnitSetup, seats: dict[str, list[int]]) -> UnitSetup:
        if not unit.aboard:
            return unit
        needs = [self._stand_ins.new.profiles[id].seats_taken for id in self._troops(unit)]
        free = seats.get(unit.aboard, [])
        for index in (n for n, room in enumerate(free) if all(needs) and room >= sum(needs)):
            free[index] -= sum(needs)
            return unit
        self._note(where, f"{unit.title} cannot ride in {unit.aboard}", "it deploys on foot")
        return unit.but(aboard=None)

    def _troops(self, unit: UnitSetup) -> list[str]:
        return [profile for profile, _ in kits(unit, self._stand_ins.new)]

    def _note(self, where: Where, lack: str, fate: str) -> None:
        if (change := Change(Kind.UNIT, where, lack, fate)) not in self.changes:
            self.changes.append(change)
