"""Whom each hit of a volley falls on, and the chances of what its single shots leave of them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, count, groupby
from typing import NamedTuple

from engine.odds import PATIENT
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.shots import Shot
from engine.rules.classic.throngs import (
    MOST_STATES,
    Aftermath,
    Course,
    Group,
    Wounds,
    group,
    sampled,
)
from engine.rules.common.blast_odds import Spread
from engine.rules.common.harm import Harm, wounds_left
from engine.table.bodies import TOLERANCE

SAME_TARGET, NEW_TARGET = 1, -1  # to hit, for each further shot of sustained fire
MOST_CHAINS = 400  # that have done equal harm, past which they are sampled


@dataclass(frozen=True)
class Victims:
    """A hit falls at random on one of the pools, by their numbers, and there on the nearest.

    Models that are alike are a pool, so a character or a special weapon takes only its share.
    """

    wounds: Wounds
    pools: tuple[Group, ...]
    neighbours: tuple[Group, ...]  # to whom sustained fire can pass from each

    @classmethod
    def of(cls, board: Board, nearest_first: Sequence[str], sustained: bool) -> "Victims":
        models = [board.state.models[id] for id in nearest_first]
        pools, neighbours = dict[Hashable, list[int]](), list[Group]()
        for index, model in enumerate(models):
            pools.setdefault((model.unit, model.profile, model.weapons), []).append(index)
        if sustained:
            bodies = board.crowd.of(nearest_first)
            near = bodies.gaps(bodies) <= board.catalogue.charts.sustained_reach + TOLERANCE
            neighbours = [group(compress(count(), row)) for row in near.tolist()]
        wounds = tuple(model.wounds for model in models)
        return cls(wounds, tuple(map(group, pools.values())), tuple(neighbours))

    def next_hit(self, left: Wounds, among: Group) -> list[tuple[int, int]]:
        """Who may take it, with his odds in shares."""
        among &= sum(compress(self._each, left))
        alive = [pool & among for pool in self.pools]
        return [((pool & -pool).bit_length() - 1, pool.bit_count()) for pool in alive if pool]

    def first_hit(self, left: Wounds, among: Group, spare: Group) -> list[tuple[int, int]]:
        return self.next_hit(left, among) or self.next_hit(left, spare)

    def next_in_chain(
        self, left: Wounds, last: int, among: Group
    ) -> tuple[list[tuple[int, int]], int]:
        """Who may take a further shot of sustained fire, and its modifier."""
        if left[last]:
            return [(last, 1)], SAME_TARGET
        return self.next_hit(left, self.neighbours[last] & among), NEW_TARGET

    @cached_property
    def _each(self) -> list[Group]:
        return [1 << index for index in range(len(self.wounds))]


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
    among: Group
    spare: Group
    chain: Group


def _dice_of(shot: Shot) -> _Dice:
    modifiers = (0, SAME_TARGET, NEW_TARGET) if shot.sustains else (0,)
    hit = tuple(shot.hit_at(modifier).chance for modifier in modifiers)
    falls = (shot.harms, shot.sustains, shot.among, shot.spare, shot.chain)
    return _Dice(shot.made, shot.weapon.shots, hit, shot.barrels, *falls)


def after_shots(victims: Victims, shots: Sequence[Shot]) -> Aftermath:
    return _after(victims, tuple(map(_dice_of, shots)), PATIENT.get())


def jam_chance(victims: Victims, earlier: Sequence[Shot], shot: Shot) -> float:
    """A jam ends a chain, so its chance is a sixth of the expected further rolls to hit."""
    step = _step(victims, _dice_of(shot)._replace(made=1, shots=1))
    return shot.made * step.followed(after_shots(victims, earlier), PATIENT.get())[1] / 6


@lru_cache(maxsize=256)
def _after(victims: Victims, shots: tuple[_Dice, ...], patient: bool) -> Aftermath:
    now = Aftermath({victims.wounds: 1.0})
    for dice, alike in groupby(shots):
        step = _step(victims, dice._replace(made=1, shots=1))
        for _ in alike:
            before = now.spread
            for _ in range(dice.shots):
                now, _rolls = step.followed(now, patient)
            if dice.made < 1:
                now = now._replace(spread=_either(dice.made, now.spread, before))
    return now


def _either(chance: float, then: Spread, otherwise: Spread) -> Spread:
    return {
        left: chance * then.get(left, 0) + (1 - chance) * otherwise.get(left, 0)
        for left in otherwise | then
    }


@lru_cache(maxsize=16)  # one's working may run to megabytes
def _step(victims: Victims, dice: _Dice) -> "_Step":
    return _Step(victims, dice)


_Result = tuple[Course, int, float]
"""A state, the wounds that are lost by then, and its chance."""


class _Step:
    """What one shot, with any sustained fire after it, makes of any state of the victims."""

    def __init__(self, victims: Victims, dice: _Dice) -> None:
        self._victims, self._dice, self._full = victims, dice, sum(victims.wounds)
        self._known: dict[Course, tuple[list[_Result], float]] = {}

    def followed(self, before: Aftermath, patient: bool) -> tuple[Aftermath, float]:
        """What it leaves, and how many rolls to hit are expected after the first.

        Chains are followed from the least hurt state on, so each is worked out once.
        """
        ended: Spread = defaultdict(float)
        going: dict[int, dict[Course, float]] = defaultdict(lambda: defaultdict(float))
        states: dict[Course, float] = {(left, None): c for left, c in before.spread.items()}
        rolls, exact, most = 0.0, before.exact, MOST_STATES
        while states:
            if not patient and (len(states) > most or not exact):
                states, exact = sampled(states), False
            for state, chance in states.items():
                if not (known := self._known.get(state)):
                    known = self._known[state] = self._results(*state)
                results, its_rolls = known
                rolls += chance * its_rolls
                for after, lost, then in results:
                    if after[1] is None:
                        ended[after[0]] += chance * then
                    else:
                        going[lost][after] += chance * then
            states, most = going.pop(min(going)) if going else {}, MOST_CHAINS
        return Aftermath(ended, exact), rolls

    def _results(self, left: Wounds, last: int | None) -> tuple[list[_Result], float]:
        """With the rolls to hit that a chain is expected to make before it moves on."""
        dice, lost = self._dice, self._full - sum(left)
        if last is None:
            options, modifier = self._victims.first_hit(left, dice.among, dice.spare), 0
        else:
            options, modifier = self._victims.next_in_chain(left, last, dice.chain)
        hit, shares = dice.hit[modifier] * bool(options), sum(share for _, share in options)
        results, unhurt, again = [], 1 - hit, 0.0
        for victim, share in options:
            wounds, chance = left[victim], hit * share / shares
            effects = _effects(dice.harms[victim], dice.barrels, dice.sustains, wounds)
            for remaining, goes_on, then in effects:
                if remaining < wounds or (goes_on and victim != last):
                    now = (*left[:victim], remaining, *left[victim + 1 :])
                    state = now, victim if goes_on else None
                    results.append((state, lost + wounds - remaining, chance * then))
                elif goes_on:  # a saved wound on the same target brings it back to where it was
                    again += chance * then
                else:
                    unhurt += chance * then
        results.append(((left, None), lost, unhurt))
        rolls = 1 / (1 - again) if last is not None and 0 < hit < 1 else 0
        return [(state, lost, c / (1 - again)) for state, lost, c in results if c > 0], rolls


@lru_cache(maxsize=1024)
def _effects(hit: Harm, barrels: int, sustains: bool, wounds: int) -> list[tuple[int, bool, float]]:
    """What its victim has left, whether the chain goes on, and the chance of that."""
    bites, effects = sustains * (1 - (1 - bite(hit, wounds)) ** barrels), []
    for remaining, chance in wounds_left(hit, barrels, wounds).items():
        goes_on = chance * bool(bites) if remaining < wounds else max(bites - 1 + chance, 0)
        effects += [(remaining, True, goes_on), (remaining, False, chance - goes_on)]
    return [effect for effect in effects if effect[2] > 0]
