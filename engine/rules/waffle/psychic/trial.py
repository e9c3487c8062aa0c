"""The Psychic test and its denial, as one plan that is both rolled and added up."""

from dataclasses import dataclass
from math import comb

from engine.actions import Action, roll
from engine.odds import Chances

HARNESS, PERILOUS_SIXES = 4, 2


def _successes(dice: int, need: int) -> Chances:
    each = (7 - need) / 6
    return tuple(comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(dice + 1))


@dataclass(frozen=True)
class Denial:
    dice: int
    need: int

    def chance(self, successes: int) -> float:
        return sum(_successes(self.dice, self.need)[successes:])

    def roll(self, successes: int) -> Action[bool]:
        faces = yield from roll("to deny the witch", self.dice, need=f"{successes} of {self.need}+")
        return sum(face >= self.need for face in faces) >= successes


@dataclass(frozen=True)
class Casting:
    charge: int
    dice: int
    need: int
    denial: Denial  # the most that the foe could throw against it
    failure_is_perilous: bool = False

    @property
    def passes(self) -> float:
        return sum(_successes(self.dice, self.need)[self.charge :])

    @property
    def works(self) -> float:
        """If the foe throws all that he has."""
        passing = list(enumerate(_successes(self.dice, self.need)))[self.charge :]
        return sum(chance * (1 - self.denial.chance(count)) for count, chance in passing)

    @property
    def perils(self) -> float:
        safe = 0.0
        for sixes, chance in enumerate(_successes(self.dice, 6)[:PERILOUS_SIXES]):
            others, each = self.dice - sixes, (6 - self.need) / 5
            wanted = max(self.charge - sixes, 0) if self.failure_is_perilous else 0
            ways = range(wanted, others + 1)
            safe += chance * sum(
                comb(others, n) * each**n * (1 - each) ** (others - n) for n in ways
            )
        return max(1 - safe, 0)

    def roll(self) -> Action[tuple[int, bool]]:
        """Its successes, and whether it brings on Perils of the Warp."""
        faces = yield from roll("Psychic test", self.dice, need=f"{self.charge} of {self.need}+")
        successes = sum(face >= self.need for face in faces)
        failed = self.failure_is_perilous and successes < self.charge
        return successes, failed or faces.count(6) >= PERILOUS_SIXES
