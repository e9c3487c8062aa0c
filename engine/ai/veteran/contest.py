"""Who is likely to hold each objective at the end, and whom to send so that it is this side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

OUSTING = 0.3  # the chance in a turn that an overwhelming force drives a holder off
WORTH_A_CHANGE = 0.01  # points, so that the last bits of a sum decide nothing


@dataclass(frozen=True)
class Bid:
    """What one unit could do for one objective."""

    arrives: float  # the chance that it gets within the radius in time
    lasts: float  # and that it is still steady at the end
    first: float  # the chance that it would be at the flag before the enemy
    might: float
    cost: float = 0  # the points' worth of shooting that it would give up


@dataclass(frozen=True)
class Contest:
    """One objective, and the enemy's bids for it. Worths are in army points."""

    ours: float  # what holding it is worth
    theirs: float  # and what keeping it from the enemy is
    rivals: Sequence[Bid]
    goes: tuple[int, int]  # the turns that each side has left, this one first

    @property
    def contested(self) -> float:
        return _presence(self.rivals)

    def worth(self, bids: Sequence[Bid]) -> float:
        """What the side gains by sending these units, over sending none."""
        if not (might := _might(bids)):
            return 0
        share = might / (might + _might(self.rivals))
        ousts, ousted = (1 - (1 - OUSTING) ** goes for goes in self.goes)
        first = max(bid.first * bid.arrives for bid in bids) / max(bid.arrives for bid in bids)
        prevails = first * (1 - ousted * (1 - share)) + (1 - first) * ousts * share
        contested = self.contested
        gain = (1 - contested) * self.ours + contested * prevails * (self.ours + self.theirs)
        return _presence(bids) * gain

    def part_of(self, bid: Bid, others: Sequence[Bid]) -> float:
        """What it is worth that one unit arrives.

        Were that only what it adds to the others, each would leave it to the rest.
        """
        sure = replace(bid, arrives=1)
        adds = self.worth([sure, *others]) - self.worth(others)
        return max(adds, self.worth([sure]) / (1 + len(others)))


def _presence(bids: Sequence[Bid]) -> float:
    absent = 1.0
    for bid in bids:
        absent *= 1 - bid.arrives * bid.lasts
    return 1 - absent


def _might(bids: Sequence[Bid]) -> float:
    return sum(bid.arrives * bid.might for bid in bids)


def best_plan(contests: Sequence[Contest], bids: Sequence[dict[int, Bid]]) -> list[int | None]:
    """The contest that each unit should join, given its bids for some of them by number.

    Units are moved singly and then exchanged in pairs, for as long as that gains anything.
    """
    known: dict[tuple[int, ...], float] = {}

    def worth_of(plan: list[int | None], number: int | None) -> float:
        if number is None:
            return 0
        sent = [unit for unit, joined in enumerate(plan) if joined == number]
        if (key := (number, *sent)) not in known:
            own = [bids[unit][number] for unit in sent]
            known[key] = contests[number].worth(own) - sum(bid.cost for bid in own)
        return known[key]

    def gain(changes: dict[int, int | None]) -> float:
        changed = [changes.get(unit, joined) for unit, joined in enumerate(plan)]
        touched = dict.fromkeys([*changes.values(), *(plan[unit] for unit in changes)])
        return round(sum(worth_of(changed, n) - worth_of(plan, n) for n in touched), 3)

    plan: list[int | None] = [None] * len(bids)
    choices = [(None, *each) for each in bids]
    while True:
        moves = [{u: n} for u, each in enumerate(choices) for n in each if n != plan[u]]
        best = max(moves, key=gain, default={})
        if gain(best) <= WORTH_A_CHANGE:
            best = max(_reliefs(plan, choices), key=gain, default={})
        if gain(best) <= WORTH_A_CHANGE:
            return plan
        plan = [best.get(unit, joined) for unit, joined in enumerate(plan)]


def _reliefs(
    plan: list[int | None], choices: Sequence[Sequence[int | None]]
) -> list[dict[int, int | None]]:
    """One unit takes another's place, and frees it for something else."""
    pairs = [pair for each in combinations(range(len(plan)), 2) for pair in (each, each[::-1])]
    return [
        {relief: plan[freed], freed: number}
        for relief, freed in pairs
        if plan[freed] not in (None, plan[relief]) and plan[freed] in choices[relief]
        for number in choices[freed]
        if number != plan[freed]
    ]
