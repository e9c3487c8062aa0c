"""Whom each hit of a volley falls on, and the chances of what its single shots leave of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.shots import Shot
from engine.rules.common.blast_odds import Spread
from engine.rules.common.harm import Harm, wounds_left
from engine.table.bodies import TOLERANCE

SAME_TARGET, NEW_TARGET = 1, -1  # to hit, for each further shot of sustained fire

Wounds = tuple[int, ...]
"""What each victim has left."""
Among = frozenset[int] | None


@dataclass(frozen=True)
class Victims:
    """A hit falls at random on one of the pools, by their numbers, and there on the nearest.

    Models that are alike are a pool, so a character or a special weapon takes only its share.
    """

    wounds: Wounds
    pools: tuple[tuple[int, ...], ...]
    neighbours: tuple[frozenset[int], ...]  # to whom sustained fire can pass from each

    @classmethod
    def of(cls, board: Board, nearest_first: Sequence[str], sustained: bool) -> "Victims":
        models, pools = (
            [board.state.models[id] for id in nearest_first],
            dict[Hashable, list[int]](),
        )
        for index, model in enumerate(models):
            pools.setdefault((model.unit, model.profile, model.weapons), []).append(index)
        bodies = board.crowd.of(nearest_first if sustained else [])
        near = bodies.gaps(bodies) <= board.catalogue.charts.sustained_reach + TOLERANCE
        neighbours = tuple(frozenset(row.nonzero()[0].tolist()) for row in near)
        return cls(tuple(m.wounds for m in models), tuple(map(tuple, pools.values())), neighbours)

    def next_hit(self, left: Wounds, among: Among = None) -> list[tuple[int, int]]:
        """Who may take it, with his odds in shares."""
        alive = (
            [i for i in pool if left[i] and (among is None or i in among)] for pool in self.pools
        )
        return [(pool[0], len(pool)) for pool in alive if pool]

    def first_hit(self, left: Wounds, among: Among, spare: frozenset[int]) -> list[tuple[int, int]]:
        return self.next_hit(left, among) or self.next_hit(left, spare)

    def next_in_chain(self, left: Wounds, last: int) -> tuple[list[tuple[int, int]], int]:
        """Who may take a further shot of sustained fire, and its modifier."""
        if left[last]:
            return [(last, 1)], SAME_TARGET
        return self.next_hit(left, self.neighbours[last]), NEW_TARGET


def bite(hit: Harm, wounds: int) -> float:
    """The chance that a hit lets sustained fire go on. It stops at what it could never hurt."""
    return getattr(hit, "bite", 0) if hit.wounds(wounds)[0] < 1 else 0


class _Dice(NamedTuple):
    """All that a shot's chances depend on."""

    made: float
    shots: int
    hit: tuple[float, ...]  # the chance, at a modifier of 0, +1 and -1
    barrels: int
    harms: tuple[Harm, ...]
    sustains: bool
    among: Among
    spare: frozenset[int]


def _dice_of(shot: Shot) -> _Dice:
    modifiers = (0, SAME_TARGET, NEW_TARGET) if shot.sustains else (0,)
    hit = tuple(shot.hit_at(modifier).chance for modifier in modifiers)
    falls = (shot.harms, shot.sustains, shot.among, shot.spare)
    return _Dice(shot.made, shot.weapon.shots, hit, shot.barrels, *falls)


def after_shots(victims: Victims, shots: Sequence[Shot]) -> Spread:
    return _after(victims, tuple(map(_dice_of, shots)))


def jam_chance(victims: Victims, earlier: Sequence[Shot], shot: Shot) -> float:
    """A jam ends a chain, so its chance is a sixth of the expected further rolls to hit."""
    step = _step(victims, _dice_of(shot)._replace(made=1, shots=1))
    return shot.made * step.followed(after_shots(victims, earlier))[1] / 6


@lru_cache(maxsize=2048)
def _after(victims: Victims, shots: tuple[_Dice, ...]) -> Spread:
    spread: Spread = {victims.wounds: 1.0}
    for dice in shots:
        before, step = spread, _step(victims, dice._replace(made=1, shots=1))
        for _ in range(dice.shots):
            spread, _ = step.followed(spread)
        if dice.made < 1:
            spread = {
                left: dice.made * spread.get(left, 0) + (1 - dice.made) * before.get(left, 0)
                for left in before | spread
            }
    return spread


@lru_cache(maxsize=512)
def _step(victims: Victims, dice: _Dice) -> "_Step":
    return _Step(victims, dice)


class _Step:
    """What one shot, with any sustained fire after it, makes of any state of the victims."""

    def __init__(self, victims: Victims, dice: _Dice) -> None:
        self._victims, self._dice = victims, dice
        self._known: dict[tuple[Wounds, int | None], list[tuple[Wounds, int | None, float]]] = {}
        self._rolls: dict[tuple[Wounds, int | None], float] = {}  # to hit, in a chain at each state

    def followed(self, before: Spread) -> tuple[Spread, float]:
        """What it leaves, and how many rolls to hit are expected after the first.

        Chains are followed from the least hurt state on, so each is worked out once.
        """
        ended: Spread = defaultdict(float)
        rolls = 0.0
        going: dict[int, dict[tuple[Wounds, int | None], float]] = defaultdict(dict)
        going[-1] = {(left, None): chance for left, chance in before.items()}
        while going:
            for state, chance in going.pop(min(going)).items():
                if state not in self._known:
                    self._known[state] = list(self._results(*state))
                rolls += chance * self._rolls.get(state, 0)
                for left, last, then in self._known[state]:
                    if last is None:
                        ended[left] += chance * then
                    else:
                        later = going[self._full - sum(left)]
                        later[left, last] = later.get((left, last), 0) + chance * then
        return ended, rolls

    @cached_property
    def _full(self) -> int:
        return sum(self._victims.wounds)

    def _results(
        self, left: Wounds, last: int | None
    ) -> Iterator[tuple[Wounds, int | None, float]]:
        """Each state that it leaves, with the victim that the chain goes on from, if it does."""
        dice, modifier = self._dice, 0
        options = self._victims.first_hit(left, dice.among, dice.spare)
        if last is not None:
            options, modifier = self._victims.next_in_chain(left, last)
        hit, shares = dice.hit[modifier] * bool(options), sum(share for _, share in options)
        results: list[tuple[Wounds, int | None, float]] = [(left, None, 1 - hit)]
        for victim, share in options:
            blow, wounds, chance = dice.harms[victim], left[victim], hit * share / shares
            bites = dice.sustains * (1 - (1 - bite(blow, wounds)) ** dice.barrels)
            for remaining, then in wounds_left(blow, dice.barrels, wounds).items():
                now = (*left[:victim], remaining, *left[victim + 1 :])
                goes_on = then * bool(bites) if remaining < wounds else max(bites - 1 + then, 0)
                results += [(now, victim, chance * goes_on), (now, None, chance * (then - goes_on))]
        # A saved wound on the same target brings the chain back to where it was.
        again = sum(c for now, on, c in results if last is not None and (now, on) == (left, last))
        if last is not None and 0 < hit < 1:
            self._rolls[left, last] = 1 / (1 - again)
        for now, on, chance in results:
            if chance > 0 and not (again and (now, on) == (left, last)):
                yield now, on, chance / (1 - again)
