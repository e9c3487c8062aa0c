"""Shares of a number of games, with 95% confidence intervals."""

from dataclasses import dataclass
from math import hypot, sqrt

Z = 1.959964


@dataclass(frozen=True)
class Rate:
    count: int
    of: int

    @property
    def share(self) -> float:
        return self.count / self.of if self.of else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays honest with few games and at 0 or 100%."""
        if not self.of:
            return 0.0, 1.0
        middle = self.count + Z**2 / 2
        spread = Z * sqrt(self.count * (1 - self.share) + Z**2 / 4)
        low, high = ((middle + sign * spread) / (self.of + Z**2) for sign in (-1, 1))
        return max(min(low, self.share), 0.0), min(max(high, self.share), 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.0%} ({low * 100:.0f}–{high:.0%})" if self.of else "–"


@dataclass(frozen=True)
class Shift:
    """From one rate to another, measured on other games."""

    before: Rate
    after: Rate

    @property
    def is_known(self) -> bool:
        return bool(self.before.of and self.after.of)

    @property
    def size(self) -> float:
        return self.after.share - self.before.share

    @property
    def interval(self) -> tuple[float, float]:
        """Newcombe's, made from the two Wilson intervals."""
        (low, high), (old_low, old_high) = self.after.interval, self.before.interval
        new, old = self.after.share, self.before.share
        return (
            self.size - hypot(new - low, old_high - old),
            self.size + hypot(high - new, old - old_low),
        )

    @property
    def is_clear(self) -> bool:
        """Whether it is more than chance would explain."""
        low, high = self.interval
        return self.is_known and not low <= 0 <= high

    def __str__(self) -> str:
        size, low, high = map(_signed, (self.size, *self.interval))
        return f"{size} ({low} to {high})" if self.is_known else "–"


def _signed(share: float) -> str:
    """In percentage points."""
    return f"{points:+}" if (points := round(100 * share)) else "0"
