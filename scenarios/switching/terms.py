"""A scenario's options, budgets and missions under another rule set."""

from collections.abc import Mapping
from typing import Any

from engine.armies import EITHER
from engine.mission.terms import (
    Budget,
    CountReached,
    ModelDestroyed,
    Reinforce,
    Trigger,
    UnitDestroyed,
    ZoneEntered,
)
from engine.problems import Invalid, Where
from engine.rules import rule_set
from engine.setup import Scenario, Side
from scenarios.switching.changes import Change, Kind, setting
from scenarios.switching.stand_ins import StandIns


class Terms:
    def __init__(
        self, scenario: Scenario, stand_ins: StandIns, renumbered: Mapping[str, str]
    ) -> None:
        """The scenario already names the new rules."""
        self._scenario, self._rules = scenario, rule_set(scenario.rules)
        self._stand_ins, self._renumbered = stand_ins, renumbered
        self.changes: list[Change] = []
        self.options = {k: v for k, v in scenario.options.items() if self._has_option(k, v)}
        self.sides = tuple(self._side(n, side) for n, side in enumerate(scenario.sides))
        triggers = (self._trigger(n, each) for n, each in enumerate(scenario.triggers))
        self.triggers = tuple(filter(None, triggers))

    def _has_option(self, key: str, value: Any) -> bool:
        try:
            self._rules.options({key: value})
        except Invalid:
            self._lose(Kind.OPTION, ("options", key), setting(key, value), "dropped")
            return False
        return True

    def _side(self, number: int, side: Side) -> Side:
        where, catalogue = ("sides", number), self._stand_ins.new
        if side.mission and side.mission not in self._rules.missions(catalogue):
            lack, fate = f"{side.mission} (of {side.name})", "the side has no mission of its own"
            self._lose(Kind.MISSION, (*where, "mission"), lack, fate)
            side = side.but(mission=None)
        if side.options and not self._takes_options(number):
            written = ", ".join(setting(key, value) for key, value in side.options.items())
            self._lose(Kind.OPTION, (*where, "options"), f"{written} (of {side.name})", "dropped")
            side = side.but(options={})
        if side.budget and (budget := self._budget((*where, "budget"), side)) != side.budget:
            side = side.but(budget=budget)
        return side

    def _takes_options(self, side: int) -> bool:
        try:
            return not any(self._rules.side_problems(self._scenario, self._stand_ins.new, side))
        except Invalid:
            return False

    def _budget(self, where: Where, side: Side) -> Budget:
        budget, new = side.budget, self._stand_ins.new
        assert budget

        def exists(id: str, key: str) -> bool:
            if not (
                found := id in new.profiles or (key in ("most", "least") and id in new.weapons)
            ):
                lack = f"{id} (under '{key}' for {side.name})"
                self._lose(Kind.BUDGET, (*where, key), lack, "struck out")
            return found

        parts: dict[str, Any] = {}
        for key, ids in (("allowed", budget.allowed), ("banned", budget.banned)):
            parts[key] = tuple(id for id in ids if exists(id, key))
        for key, limits in (("most", budget.most), ("least", budget.least)):
            left = {
                EITHER.join(id for id in limit.split(EITHER) if exists(id, key)): number
                for limit, number in limits.items()
            }
            parts[key] = {limit: number for limit, number in left.items() if limit}
        if budget.allowed and not parts["allowed"]:
            lack = f"{side.name} has none of its allowed troops left"
            self._lose(Kind.BUDGET, (*where, "allowed"), lack, "any may be bought")
        if budget.army and (army := self._stand_ins.army(budget.army)) != budget.army:
            fate = f"becomes {army}" if army else "any army may be bought"
            self._lose(Kind.BUDGET, (*where, "army"), f"{budget.army} (for {side.name})", fate)
            parts["army"] = army
        return budget.but(**{key: part for key, part in parts.items() if part != dict(budget)[key]})

    def _trigger(self, index: int, trigger: Trigger) -> Trigger | None:
        """It goes if it waits for what can never be. A lost `unless` or effect goes alone."""
        where, title = ("triggers", index), f"when/then rule {index + 1}"
        clauses = [trigger.when, trigger.unless, *trigger.then]
        when, unless, *then = now = [each and self._clause(each) for each in clauses]
        gone = [_subject(was) for was, kept in zip(clauses, now, strict=True) if was and not kept]
        whole = when and any(then)
        if gone:
            fate = "that clause is dropped" if whole else "the rule is dropped"
            self._lose(Kind.MISSION, where, f"{', '.join(gone)} (in {title})", fate)
        if not whole:
            return None
        changed = {"when": when, "unless": unless, "then": tuple(filter(None, then))}
        return trigger if now == clauses else trigger.but(**changed)

    def _clause(self, clause: Any) -> Any:
        match clause:
            case CountReached(of=what) if what not in self._rules.tallies():
                return None
            case ModelDestroyed(model=id) if (now := self._renumbered.get(id)) != id:
                return now and clause.but(model=now)
            case UnitDestroyed(unit=id) | Reinforce(unit=id) | ZoneEntered(unit=str(id)):
                return clause if id in self._renumbered else None
        return clause

    def _lose(self, kind: Kind, where: Where, lack: str, fate: str) -> None:
        self.changes.append(Change(kind, where, lack, fate))


def _subject(clause: Any) -> str:
    match clause:
        case CountReached(of=what):
            return f"the count of {what}"
        case ModelDestroyed(model=id):
            return f"model {id}"
    return f"unit {clause.unit}"
