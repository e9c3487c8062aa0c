"""The attack dice of a bout, with parries and fumbles, rolled and added up."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from engine.actions import Action, roll
from engine.rules.common.modifiers import Modifier

FUMBLE = 1


class Hand(NamedTuple):
    dice: int
    parried: bool  # his opponent has a sword


def worth_parrying(faces: Sequence[int]) -> bool:
    """A swordsman has the highest die rolled again, unless that would help its owner."""
    *rest, highest = sorted([0, 0, *faces])
    return (
        highest > FUMBLE and sum(max(rest[-1], face) for face in (0, 2, 3, 4, 5, 6)) <= 6 * highest
    )


def _read(faces: Sequence[int]) -> tuple[int, int]:
    """The best die that he keeps, and how many he fumbles."""
    return max((face for face in faces if face != FUMBLE), default=0), faces.count(FUMBLE)


def roll_scores(names: Sequence[str], hands: Sequence[Hand]) -> Action[list[list[Modifier]]]:
    """A fumbled die goes to the opponent, who rolls it as his own and adds 1 for it."""
    throws = []
    for name, hand in zip(names, hands, strict=True):
        faces = sorted((yield from roll(f"{name} attacks", hand.dice)))
        if hand.parried and worth_parrying(faces):
            faces[-1:] = yield from roll("parried")
        throws.append(_read(faces))
    scores = []
    for name, (best, _), (_, gifts) in zip(names, throws, reversed(throws), strict=True):
        seized = yield from roll(f"{name} seizes on a fumble", gifts)
        scores.append([Modifier("best die", max((best, *seized))), Modifier("foe fumbled", gifts)])
    return scores


@cache
def _throw_chances(hand: Hand) -> dict[tuple[int, int], float]:
    chances = defaultdict[tuple[int, int], float](float)
    for faces in combinations_with_replacement(range(1, 7), hand.dice):
        orders = math.factorial(hand.dice) / math.prod(map(math.factorial, Counter(faces).values()))
        again = range(1, 7) if hand.parried and worth_parrying(faces) else ()
        for thrown in (throws := [(*faces[:-1], face) for face in again] or [faces]):
            chances[_read(thrown)] += orders / 6**hand.dice / len(throws)
    return chances


@cache
def _score_chances(best: int, gifts: int) -> dict[int, float]:
    chances = defaultdict[int, float](float)
    for face in range(1, 7) if gifts else ():
        chances[max(best, face) + gifts] += (face / 6) ** gifts - ((face - 1) / 6) ** gifts
    return chances or {best: 1}


@cache
def margin_chances(first: Hand, second: Hand) -> dict[int, float]:
    """By how much the first one's dice beat the second's."""
    margins = defaultdict[int, float](float)
    for (best, fumbles), chance in _throw_chances(first).items():
        for (rival, gifts), then in _throw_chances(second).items():
            for score, own in _score_chances(best, gifts).items():
                for other, his in _score_chances(rival, fumbles).items():
                    margins[score - other] += chance * then * own * his
    return margins
