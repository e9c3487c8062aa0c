"""Everything in a file that our rules do not play as it is written."""

from enum import StrEnum

MOST_OWNERS_SHOWN = 3


class Gap(StrEnum):
    LEFT_OUT = "Left out"
    WEAPON = "Weapons that cannot be played"
    CHANGED = "Changed to fit the rules"
    RULE = "Rules that are not played"
    ITEM = "Wargear and options with no effect"


class Unreadable(Exception):
    """Why one troop or weapon cannot be mapped."""


class Unmapped:
    def __init__(self) -> None:
        self._found: dict[Gap, dict[str, dict[str, None]]] = {gap: {} for gap in Gap}

    def add(self, gap: Gap, what: str, owner: str = "") -> None:
        owners = self._found[gap].setdefault(what, {})
        if owner and owner != what:
            owners[owner] = None

    def __len__(self) -> int:
        return sum(map(len, self._found.values()))

    def rows(self) -> dict[str, list[tuple[str, str]]]:
        """Under each heading, what it is and whose."""
        return {
            str(gap): [(what, _some(list(found[what]))) for what in sorted(found, key=str.casefold)]
            for gap, found in self._found.items()
            if found
        }


def _some(owners: list[str]) -> str:
    more = len(owners) - MOST_OWNERS_SHOWN
    return ", ".join(owners[:MOST_OWNERS_SHOWN]) + (f" and {more} more" if more > 0 else "")
