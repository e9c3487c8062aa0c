"""Choosing your army: Combined Arms and Allied Detachments. There are no Unbound armies."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.rules.waffle.charts import ArmyList, Detachment, Role
from models.words import spaced

Slots = Mapping[Role, tuple[int, int]]


class Choice(NamedTuple):
    army: str
    role: Role


@dataclass(frozen=True)
class Muster:
    """One side's choices. The army with the most is the primary, and each other is an ally."""

    army_list: ArmyList
    choices: tuple[Choice, ...]
    points: int
    siege: Slots = field(default_factory=dict)  # added to a Combined Arms Detachment
    fortifications: int = 0

    def excesses(self) -> Iterator[str]:
        for title, slots, taken in self._detachments():
            for role, number in taken.items():
                if role != "dedicated-transport" and number > (most := slots.get(role, (0, 0))[1]):
                    yield f"{title} may take {most} {role_in_words(role)}, not {number}."
            if taken["dedicated-transport"] > taken.total() / 2:
                yield f"{title} has more Dedicated Transports than units to ride in them."

    def shortfalls(self) -> Iterator[str]:
        if self.points < self.army_list.skirmish:
            return
        for title, slots, taken in self._detachments():
            for role, (least, _) in slots.items():
                if taken[role] < least:
                    yield f"{title} must take {least} {role_in_words(role)}, not {taken[role]}."

    def _detachments(self) -> Iterator[tuple[str, Slots, Counter[Role]]]:
        armies = Counter(choice.army for choice in self.choices)
        for number, (army, _) in enumerate(armies.most_common()):
            taken = Counter(choice.role for choice in self.choices if choice.army == army)
            chart: Detachment = self.army_list.allied if number else self.army_list.combined_arms
            slots = chart.slots
            if not number:
                taken["fortification"] += self.fortifications
                slots = self._primary_slots(chart)
            yield f"The {chart.name} of {army}", slots, taken

    def _primary_slots(self, chart: Detachment) -> dict[Role, tuple[int, int]]:
        """A large army is several detachments, whose optional choices add up."""
        several = 1 + self.points // self.army_list.points_per_detachment
        slots = {}
        for role, (least, most) in chart.slots.items():
            more = self.siege.get(role, (0, 0))
            slots[role] = least + more[0], (most + more[1]) * several
        return slots


def role_in_words(role: Role) -> str:
    return re.sub(r"\b(?!of\b)[a-z]", lambda initial: initial[0].upper(), spaced(role))
