"""Modifiers, which change an entry's cost, limits or figures according to what else is chosen."""

import math
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from engine.spelling import folded
from scenarios.battlescribe.documents import Node, amount, parts, text
from scenarios.battlescribe.selections import Selection

LARGEST = 1e6
TEST = 8  # steps of work, for a modifier, a condition or a count
_COMPARISONS = {
    "lessthan": operator.lt,
    "greaterthan": operator.gt,
    "equalto": operator.eq,
    "notequalto": operator.ne,
    "atleast": operator.ge,
    "atmost": operator.le,
}
_ARITHMETIC: dict[str, Callable[[float, float, int], float]] = {
    "increment": lambda was, by, times: was + by * times,
    "decrement": lambda was, by, times: was - by * times,
    "multiply": lambda was, by, _: was * by,
    "divide": lambda was, by, _: was / (by or 1),
}
_FIGURE = re.compile(r"-?\d{1,9}(\.\d{1,9})?")


@dataclass(frozen=True)
class Setting:
    """Where an entry stands in a draft of its unit, which is all that the roster holds."""

    line: tuple[Selection, ...]  # from the roster down to the entry
    step: Callable[[int], object]  # hears of the work done, and may refuse the file

    @classmethod
    def of(cls, drafts: list[Selection], step: Callable[[int], object]) -> "Setting":
        return cls((Selection("", children=drafts),), step)

    def inside(self, ids: frozenset[str]) -> "Setting":
        """That of an option, whether or not the draft has chosen it."""
        self.step(len(self.line[-1].children) // 8)
        chosen = (child for child in self.line[-1].children if ids <= child.ids)
        return Setting((*self.line, next(chosen, Selection("", number=0, ids=ids))), self.step)

    def modifiers(self, nodes: Iterable[Node]) -> Iterator[tuple[Node, int]]:
        """Those that apply, each with how many times."""
        for node in nodes:
            for modifier in parts(node, "modifiers"):
                if times := self._times(modifier):
                    yield modifier, times
            for group in parts(node, "modifierGroups"):
                if times := self._times(group):
                    yield from ((each, n * times) for each, n in self.modifiers([group]))

    def _times(self, modifier: Node) -> int:
        self.step(TEST)
        if not self._all_hold(modifier):
            return 0
        repeats = [
            (self._count(each) / (amount(each, "value", 1) or 1), each)
            for each in parts(modifier, "repeats")
        ]
        if text(modifier, "repeat").lower() == "true":  # before BattleScribe 2
            keys = ("parentId", "childId", "field")
            counted = {k: text(modifier, f"increment{k[0].upper()}{k[1:]}") for k in keys}
            each = {"repeats": text(modifier, "numRepeats")}
            repeats = [(self._count(counted) / (amount(modifier, "incrementValue") or 1), each)]
        if not repeats:
            return 1
        return sum(_rounded(n, each) * int(amount(each, "repeats", 1)) for n, each in repeats)

    def _all_hold(self, group: Node) -> bool:
        self.step(2)
        held = [*map(self._holds, parts(group, "conditions"))]
        held += map(self._all_hold, parts(group, "conditionGroups"))
        return any(held) if held and text(group, "type") == "or" else all(held)

    def _holds(self, condition: Node) -> bool:
        self.step(TEST)
        kind = folded(text(condition, "type"))
        if kind in ("instanceof", "notinstanceof"):
            is_one = any(text(condition, "childId") in each.ids for each in self._scope(condition))
            return is_one == (kind == "instanceof")
        compare = _COMPARISONS.get(kind)
        return bool(compare and compare(self._count(condition), amount(condition, "value")))

    def _scope(self, query: Node) -> tuple[Selection, ...]:
        """The nearest first."""
        match scope := text(query, "scope", "parentId"):
            case "self":
                return self.line[-1:]
            case "parent" | "direct parent":
                return self.line[-2:-1]
            case "ancestor":
                return self.line[-2::-1]
            case "roster" | "force" | "force type":
                return self.line[:1]
        return tuple(each for each in reversed(self.line) if scope in each.ids)

    def _count(self, query: Node) -> float:
        """For each one of the scope."""
        scope, child = self._scope(query)[:1], text(query, "childId")
        if not scope or "selections" not in text(query, "field"):
            return 0  # of forces, or of a roster's points
        below = [each for top in scope[0].children for each in top.all()]
        self.step(TEST + len(below))
        if child in ("any", ""):
            below = scope[0].children
        else:
            below = [each for each in below if child in each.ids or child == each.type]
        return sum(each.number for each in below) / max(scope[0].number, 1)


def _rounded(share: float, repeat: Node) -> int:
    share = min(max(share, 0), LARGEST)
    return math.ceil(share) if text(repeat, "roundUp").lower() == "true" else math.floor(share)


def changed(written: str, fields: Iterable[str], modifiers: Iterable[tuple[Node, int]]) -> str:
    """A value, after those of the modifiers that are for any of these fields."""
    for modifier, times in modifiers:
        kind, value = text(modifier, "type"), text(modifier, "value")
        if kind in ("hide", "show") and "hidden" in fields:
            written = str(kind == "hide")
        elif text(modifier, "field") not in filter(None, fields):
            continue
        elif kind == "set":
            written = value
        elif kind in ("append", "prepend"):
            written = " ".join((written, value) if kind == "append" else (value, written))[:2000]
        elif kind in _ARITHMETIC and (found := _FIGURE.search(written)):
            figure = _ARITHMETIC[kind](float(found[0]), amount(modifier, "value"), times)
            written = written.replace(found[0], f"{round(min(figure, LARGEST - 1), 3):g}", 1)
    return written


def changed_amount(
    was: float, fields: Iterable[str], modifiers: Iterable[tuple[Node, int]]
) -> float:
    found = _FIGURE.fullmatch(changed(f"{was:.3f}", fields, modifiers))
    return float(found[0]) if found else was
