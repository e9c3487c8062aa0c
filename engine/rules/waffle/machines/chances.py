"""The odds of a short procedure, found by running it with every throw of its dice."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import product
from typing import TypeVar

from engine.actions import Action, Roll

Outcome = TypeVar("Outcome", bound=Hashable)


def chances_of(procedure: Callable[[], Action[Outcome]]) -> dict[Outcome, float]:
    """It may yield nothing but rolls, and only a few dice in all."""
    found = defaultdict[Outcome, float](float)
    pending: list[tuple[tuple[tuple[int, ...], ...], float]] = [((), 1.0)]
    while pending:
        throws, chance = pending.pop()
        steps = procedure()
        try:
            step = next(steps)
            for faces in throws:
                step = steps.send(faces)
        except StopIteration as end:
            found[end.value] += chance
            continue
        assert isinstance(step, Roll)
        each = chance / step.sides**step.count
        every = product(range(1, step.sides + 1), repeat=step.count)
        pending += [((*throws, faces), each) for faces in every]
    return dict(found)
