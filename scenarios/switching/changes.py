"""One thing that a switch of rule set does."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from engine.problems import Where


class Kind(Enum):
    """In the order that they are listed, each with its heading."""

    TROOP = "Troops"
    WEAPON = "Weapons"
    UNIT = "Units"
    MINIATURE = "Imported miniatures"
    PIECE = "Terrain"
    BUDGET = "Budgets"
    OPTION = "Options"
    HOUSE_RULE = "House rules"
    MISSION = "Missions"
    NOTE = "Kept, but different"

    @property
    def noun(self) -> str:
        return self.name.lower().replace("_", " ")


Picks = Mapping[tuple[Kind, str], str | None]
"""What stands in for a troop or a weapon, by its id. None removes it."""


@dataclass(frozen=True)
class Change:
    kind: Kind
    where: Where  # in the scenario as it was
    lack: str
    fate: str
    id: str = ""  # of the troop or weapon, for which another stand-in may be picked

    def __str__(self) -> str:
        return f"{self.lack} → {self.fate}"


def setting(key: str, value: object) -> str:
    return f"{key.replace('_', ' ')} = {str(value).lower() if isinstance(value, bool) else value}"
