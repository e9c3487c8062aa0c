"""Dice gathered as players gather them: all the rolls for one purpose together."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.events import Event, Rolled

_NEED = re.compile(r"(\d+)(\+| or less)")
_POOL = re.compile(r"(?:any|(\d+) of) (\d+)\+")  # one die, or so many, must reach the score


def passed(roll: Rolled) -> bool | None:
    """None for a roll that had no score to reach."""
    if pool := _POOL.fullmatch(roll.need):
        return misses(roll).count(False) >= int(pool[1] or 1)
    if not (need := _NEED.fullmatch(roll.need)):
        return None
    total, score = sum(roll.faces), int(need[1])
    return total >= score if need[2] == "+" else total <= score


def misses(roll: Rolled) -> list[bool]:
    """For each die. Those that are added together fail together."""
    if pool := _POOL.fullmatch(roll.need):
        return [face < int(pool[2]) for face in roll.faces]
    return [passed(roll) is False] * len(roll.faces)


def face_value(roll: Rolled) -> str:
    """Its total, or each face where they count separately."""
    return " ".join(map(str, roll.faces if _POOL.fullmatch(roll.need) else [sum(roll.faces)]))


@dataclass(frozen=True)
class Handful:
    purpose: str
    rolls: tuple[Rolled, ...]  # those with the same need together, best first

    @property
    def passes(self) -> int:
        return sum(bool(passed(roll)) for roll in self.rolls)

    @property
    def needs(self) -> list[str]:
        return list(dict.fromkeys(roll.need for roll in self.rolls if roll.need))


def handfuls(events: Iterable[Event]) -> tuple[Handful, ...]:
    gathered: dict[str, list[Rolled]] = {}
    for event in events:
        if isinstance(event, Rolled):
            gathered.setdefault(event.purpose, []).append(event)
    return tuple(
        Handful(purpose, tuple(sorted(rolls, key=_tray_order)))
        for purpose, rolls in gathered.items()
    )


def _tray_order(roll: Rolled) -> tuple[int, str, int]:
    return len(roll.need), roll.need, -sum(roll.faces) if roll.need else 0
