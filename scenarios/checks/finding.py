"""What a check reports, and the edits that fixes are made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engine.problems import Problem, Where
from engine.setup import Scenario
from models.geometry import Point


class Severity(StrEnum):
    ERROR = "error"  # a battle cannot be played properly
    WARNING = "warning"  # it can, but the author may not have meant this


@dataclass(frozen=True)
class Fix:
    """New values for the fields of one part of a scenario."""

    label: str
    where: Where
    fields: dict[str, Any]

    @classmethod
    def changing(cls, label: str, where: Where, **fields: Any) -> "Fix":
        return cls(label, where, fields)

    def apply(self, scenario: Scenario) -> Scenario:
        """To the scenario that was checked."""
        mended: Scenario = changed(scenario, self.where, **self.fields)
        return mended


@dataclass(frozen=True)
class Finding:
    severity: Severity
    message: str
    where: Where = ()
    at: Point | None = None  # None for what concerns no one place
    fix: Fix | None = None

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    @property
    def problem(self) -> Problem:
        return Problem(self.message, self.where)


def warning(message: str, where: Where, at: Point | None = None, fix: Fix | None = None) -> Finding:
    return Finding(Severity.WARNING, message, where, at, fix)


def changed(whole: Any, where: Where, **fields: Any) -> Any:
    """A copy of the whole, with new values in the part that `where` leads to."""
    if not where:
        return whole.but(**fields)
    step, rest = where[0], where[1:]
    if isinstance(step, int):
        return (*whole[:step], changed(whole[step], rest, **fields), *whole[step + 1 :])
    return whole.but(**{step: changed(getattr(whole, step), rest, **fields)})
