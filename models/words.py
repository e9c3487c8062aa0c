"""Small things done to words, for any package. It imports nothing heavy."""

import math
import re
from collections.abc import Sequence


def slug(title: str, longest: int = 60) -> str:
    """Lower-case words with hyphens, which are safe in a file name on every system."""
    return re.sub(r"[\W_]+", "-", title.lower())[:longest].strip("-")


def spaced(key: str) -> str:
    """A key or an id as words: "left_bend" reads "left bend"."""
    return "HQ" if key == "hq" else re.sub("[-_]", " ", key).strip()


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def at_least(inches: float) -> str:
    """Rounded up to a tenth, so that what is just out of range never reads as within it."""
    return f'{math.ceil(round(inches * 10, 3)) / 10:.1f}"'


def abridged(lines: Sequence[str], most: int) -> list[str]:
    """The first so many, and a last line that counts the rest."""
    more = len(lines) - most
    return [*lines[:most], f"… and {more} more"] if more > 0 else list(lines)
