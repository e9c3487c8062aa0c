"""Exact distributions of casualties."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from itertools import zip_longest

import numpy as np

from engine.frozen import Frozen

Chances = tuple[float, ...]
"""The chance of 0, 1, 2… of something."""

CERTAINLY_NONE: Chances = (1.0,)
PATIENT = ContextVar("patient", default=False)


class Odds(Frozen, frozen=True):
    kills: Chances = CERTAINLY_NONE
    losses: Chances = CERTAINLY_NONE
    reason: str = ""  # why the attack cannot be made
    exact: bool = True  # not where it can fall in too many ways to count, as by scattering
    # What the enemy loses on average. None where it is not worked out, or each wound is a kill.
    wounds: float | None = None
    wound_name: str = "wound"  # what one of them is called

    def provided(self, chance: float) -> "Odds":
        """Of an attack that happens only with this chance."""
        return self.but(
            kills=either(chance, self.kills),
            losses=either(chance, self.losses),
            wounds=self.wounds and chance * self.wounds,
        )


@contextmanager
def patiently() -> Iterator[None]:
    """Bursts into a throng are counted in full. That can take too long for the window or an AI."""
    before = PATIENT.set(True)
    try:
        yield
    finally:
        PATIENT.reset(before)


def mean(chances: Chances) -> float:
    """Without the last bits, which differ between Pythons and would tip a mean such as 3.0875."""
    return round(sum(count * chance for count, chance in enumerate(chances)), 11)


def percent(chance: float) -> str:
    """A long shot is never told as hopeless, nor a risk as none."""
    rounded = f"{chance:.0%}"
    if 1e-9 < chance < 1 - 1e-9:
        return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded)
    return rounded


def total(parts: Iterable[Chances]) -> Chances:
    """The distribution of a sum of independent counts."""
    return tuple(reduce(np.convolve, parts, np.ones(1)).tolist())


def listed(chances: Mapping[int, float]) -> Chances:
    return tuple(chances.get(count, 0.0) for count in range(max(chances) + 1))


def either(chance: float, then: Chances, otherwise: Chances = CERTAINLY_NONE) -> Chances:
    """The first distribution with this chance, and else the second."""
    both = zip_longest(then, otherwise, fillvalue=0)
    return tuple(chance * one + (1 - chance) * other for one, other in both)
