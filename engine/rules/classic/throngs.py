"""Counting who is hurt in a throng, where bursts can fall in more ways than can be listed."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from engine.rules.common.blast_odds import Spread

MOST_STATES = 2000  # past which they are sampled, and the odds are no longer exact
RARE = 1 / 1000  # the chance that each sample stands for
OFF_CENTRE = 0.5**0.5  # so that no pick falls between equals, where rounding would decide it

Wounds = tuple[int, ...]
"""What each victim has left."""
Course = tuple[Wounds, int | None]
"""With the victim that a burst goes on from, if one is under way."""

Group = int
"""Some of a volley's victims: a bit for each, the nearest lowest."""
EVERYONE: Group = -1


class Aftermath(NamedTuple):
    spread: Spread
    exact: bool = True


def group(members: Iterable[int]) -> Group:
    return sum(1 << index for index in members)


def sampled(courses: dict[Course, float]) -> dict[Course, float]:
    """The likely ones, and an even sample of the rest. Each number of dead keeps its chance."""
    kept, rare = defaultdict[Course, float](float), defaultdict[int, list[Course]](list)
    for course, chance in courses.items():
        if chance >= RARE:
            kept[course] = chance
        elif chance:
            rare[course[0].count(0)].append(course)
    for alike in rare.values():
        alike.sort(key=lambda course: sorted(course[0]))
        sums = list(accumulate(map(courses.__getitem__, alike)))
        picks = math.ceil(sums[-1] / RARE - 1e-9) or 1
        for pick in range(picks):
            kept[alike[bisect(sums, sums[-1] * (pick + OFF_CENTRE) / picks)]] += sums[-1] / picks
    return kept
