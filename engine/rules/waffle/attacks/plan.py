"""An attack as data. `resolve` rolls it and `outcomes` adds it up, so the two cannot differ."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct, field

from engine.actions import Action, roll
from engine.dice import Check, Dice
from engine.frozen import Frozen
from engine.odds import Chances, listed
from engine.rules.common.harm import Harm

Wounds = tuple[int, ...]
"""What each model of the target has left."""
Spread = dict[Wounds, float]
"""The chance of each."""
Outcomes = tuple[tuple[Wounds, float], ...]
"""The same as pairs, in which one may come twice."""

NEGLIGIBLE = 1e-13  # a chain of attacks that is this unlikely to go on is followed no further


class Trial(Struct, frozen=True):
    """A D6 roll. No die is thrown if it needs 1 or less, or more than 6."""

    need: int
    again: int = 7  # what a failure is re-rolled for
    as_six: bool = False  # an automatic success counts as a 6

    def with_reroll(self, allowed: bool = True) -> "Trial":
        return Trial(self.need, self.need, self.as_six) if allowed else self

    @property
    def chances(self) -> tuple[float, float]:
        """Of passing without a 6, and with one."""
        if not 1 < self.need <= 6:
            passes = float(self.need <= 1)
            return (0, passes) if self.as_six else (passes, 0)
        second = (self.need - 1) / 6 * (self.again <= 6)
        return (6 - self.need + second * (6 - self.again)) / 6, (1 + second) / 6

    @property
    def chance(self) -> float:
        return sum(self.chances)

    @property
    def chance_of_a_one(self) -> float:
        """On either throw."""
        return (1 + (self.need - 2) / 6 * (self.again <= 6)) / 6 if 1 < self.need <= 6 else 0

    def __str__(self) -> str:
        if not 1 < self.need <= 6:
            return "automatic" if self.need <= 1 else "impossible"
        return f"{self.need}+" + f", re-rolled for {self.again}+" * (self.again <= 6)

    def roll(self, purpose: str, about: str | None = None) -> Action["Throw"]:
        if not 1 < self.need <= 6:
            return Throw(self.need <= 1, (6,) * self.as_six)
        (first,) = yield from roll(purpose, need=f"{self.need}+", about=about)
        if first >= self.need or self.again > 6:
            return Throw(first >= self.need, (first,))
        (second,) = yield from roll(f"{purpose}, re-rolled", need=f"{self.again}+", about=about)
        return Throw(second >= self.again, (first, second))


AUTOMATIC, HOPELESS = Trial(1), Trial(7)


class Throw(Struct, frozen=True):
    passed: bool
    faces: tuple[int, ...]

    @property
    def six(self) -> bool:
        return self.faces[-1:] == (6,)


class LookOut(Struct, frozen=True):
    """A character's chance of passing a wound to the first of these comrades who still lives."""

    check: Check
    comrades: tuple[int, ...]


class Lot(Frozen, frozen=True, eq=False):
    """Whom a wound falls on, and what it does to him. Victims are indices into the target."""

    order: tuple[int, ...]  # the first who lives takes it
    harm: Callable[[int, bool], Harm]  # to a victim, who may have stepped in for a character
    look_outs: dict[int, LookOut]
    _after: dict[Wounds, Outcomes] = field(default_factory=dict)

    def victim(self, left: Wounds) -> int | None:
        for index in self.order:
            if left[index]:
                return index
        return None

    def stand_in(self, victim: int, left: Wounds) -> int | None:
        comrades = self.look_outs[victim].comrades if victim in self.look_outs else ()
        return next((index for index in comrades if left[index]), None)

    def after(self, left: Wounds) -> Outcomes:
        if (known := self._after.get(left)) is None:
            known = self._after[left] = self._outcomes(left)
        return known

    def _outcomes(self, left: Wounds) -> Outcomes:
        if (victim := self.victim(left)) is None:
            return ((left, 1),)
        own = self.harm(victim, False).wounds(left[victim])
        if victim not in self.look_outs or (other := self.stand_in(victim, left)) is None:
            return _wounded(left, victim, own, 1)
        chance, his = (
            self.look_outs[victim].check.chance,
            self.harm(other, True).wounds(left[other]),
        )
        return _wounded(left, victim, own, 1 - chance) + _wounded(left, other, his, chance)


@lru_cache(maxsize=4096)
def _wounded(left: Wounds, victim: int, losses: Chances, share: float) -> Outcomes:
    """For a wound that has this `share` of a chance to fall on him."""
    return tuple(
        ((*left[:victim], left[victim] - lost, *left[victim + 1 :]), share * chance)
        for lost, chance in enumerate(losses)
        if chance
    )


Lots = tuple[tuple[Lot, Lot], tuple[Lot, Lot]]
"""By a 6 to hit, and then by a 6 to wound."""


class Attack(Frozen, frozen=True, eq=False, dict=True):
    """One model's attacks with one weapon, on one unit."""

    count: Dice
    to_hit: Trial
    to_wound: Trial
    lots: Lots
    chains: bool = False  # each wound earns another attack
    model: str = ""  # who makes it, where a rule needs to know

    @cached_property
    def paths(self) -> dict[Lot, float]:
        """The chance that one attack comes to each lot."""
        paths: dict[Lot, float] = defaultdict(float)
        for lots, hit in zip(self.lots, self.to_hit.chances, strict=True):
            for lot, wound in zip(lots, self.to_wound.chances, strict=True):
                if hit * wound:
                    paths[lot] += hit * wound
        return paths

    def promise(self, left: Wounds) -> float:
        """Roughly the wounds that it would cause, for choosing between weapons."""
        each = sum(
            chance * then * (sum(left) - sum(after))
            for lot, chance in self.paths.items()
            for after, then in lot.after(left)
        )
        return each * (self.count.plus + self.count.count * (self.count.sides + 1) / 2)

    def after_one(self, spread: Spread) -> Spread:
        fails, result = 1 - sum(self.paths.values()), defaultdict[Wounds, float](float)
        paths = list(self.paths.items())
        while spread:
            going_on = defaultdict[Wounds, float](float) if self.chains else result
            for left, chance in spread.items():
                if self.chains and (chance < NEGLIGIBLE or self.lots[0][0].victim(left) is None):
                    result[left] += chance
                    continue
                result[left] += chance * fails
                for lot, share in paths:
                    for after, then in lot.after(left):
                        going_on[after] += chance * share * then
            spread = going_on if self.chains else {}
        return result

    def after(self, spread: Spread, counts: Chances | None = None) -> Spread:
        """`counts` replaces its own dice with the chance of each number of attacks."""
        if not self.paths:
            return spread
        mixed = defaultdict[Wounds, float](float)
        for number, chance in enumerate(counts or self.count.chances()):
            spread = self.after_one(spread) if number else spread
            if chance == 1:
                return spread
            for left, then in spread.items() if chance else ():
                mixed[left] += chance * then
        return mixed


def outcomes(wounds: Wounds, attacks: Iterable[Attack]) -> Spread:
    spread: Spread = {wounds: 1}
    for attack in attacks:
        spread = attack.after(spread)
    return spread


def kills(before: Wounds, spread: Spread) -> Chances:
    chances = defaultdict[int, float](float)
    for left, chance in spread.items():
        if chance > 0:
            chances[left.count(0) - before.count(0)] += chance
    return listed(chances)


class Toll(Struct):
    """What came of some attacks."""

    hits: int = 0
    to_hit: list[tuple[Attack, Throw]] = field(default_factory=list)


def resolve(
    attacks: Sequence[Attack],
    left: Callable[[], Wounds],
    suffer: Callable[[int, Harm], Action[None]],
    toll: Toll,
) -> Action[None]:
    """Every die to hit, then every die to wound, and then the wounds one at a time."""
    waiting = []
    for attack in attacks:
        waiting += [attack] * (yield from attack.count.roll("hits"))
    while waiting:
        hits, wounds = [], []
        for attack in waiting:
            throw = yield from attack.to_hit.roll("to hit")
            toll.to_hit.append((attack, throw))
            hits += [(attack, throw.six)] * throw.passed
        toll.hits += len(hits)
        for attack, six in hits:
            throw = yield from attack.to_wound.roll("to wound")
            wounds += [(attack, attack.lots[six][throw.six])] * throw.passed
        for _, lot in wounds:
            yield from _allocate(lot, left(), suffer)
        waiting = [a for a, _ in wounds if a.chains and a.lots[0][0].victim(left()) is not None]


def _allocate(lot: Lot, left: Wounds, suffer: Callable[[int, Harm], Action[None]]) -> Action[None]:
    if (victim := lot.victim(left)) is None:
        return
    other = lot.stand_in(victim, left)
    if other is not None and (yield from lot.look_outs[victim].check.roll("Look Out, Sir")):
        yield from suffer(other, lot.harm(other, True))
    else:
        yield from suffer(victim, lot.harm(victim, False))
