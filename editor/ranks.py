"""A unit as runs of models that are alike, which is how an army list shows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from engine.armies import AnyCatalogue, usual_unit
from engine.problems import validate
from engine.setup import ModelSetup, UnitSetup


@dataclass(frozen=True)
class Rank:
    profile: str
    weapons: tuple[str, ...] | None = None  # None for the standard kit
    count: int = 1
    leader: bool | None = None
    placed: tuple[ModelSetup, ...] = ()  # the models as they were written, for their places

    def kit(self, catalogue: AnyCatalogue) -> tuple[str, ...]:
        return catalogue.profiles[self.profile].weapons if self.weapons is None else self.weapons

    def cost(self, catalogue: AnyCatalogue) -> int:
        return self.count * catalogue.cost(self.profile, self.kit(catalogue))

    def toggled(self, weapon: str, catalogue: AnyCatalogue) -> "Rank":
        """A new weapon goes first, which is where the miniature shows it."""
        kit, standard = self.kit(catalogue), catalogue.profiles[self.profile].weapons
        kit = tuple(each for each in kit if each != weapon) if weapon in kit else (weapon, *kit)
        return replace(self, weapons=None if sorted(kit) == sorted(standard) else kit)


def ranks_of(unit: UnitSetup) -> list[Rank]:
    models = (model for _, model in unit.roster())
    runs = groupby(models, lambda model: (model.profile or "", model.weapons, model.leader))
    return [
        Rank(profile, weapons, len(placed := tuple(run)), leader, placed)
        for (profile, weapons, leader), run in runs
    ]


def with_ranks(unit: UnitSetup, ranks: Sequence[Rank]) -> UnitSetup:
    """Those who have places keep them, and newcomers form up round them. Raises `Invalid`."""
    usual = Counter(rank.profile for rank in ranks for _ in range(rank.count)).most_common(1)[0][0]
    singles = [single for rank in ranks for single in _singles(rank, usual, unit.facing)]
    entries = [
        single | ({"count": count} if (count := len(list(run))) > 1 else {})
        for single, run in groupby(singles)
    ]
    data = unit.model_dump(exclude={"weapons", "count", "models"}, exclude_defaults=True)
    were_at = [model.at for model in unit.models if model.at]
    if were_at and not all("at" in single for single in singles):
        data.setdefault("at", were_at[0])
    plain = len(entries) == 1 and set(entries[0]) <= {"weapons", "count"}
    return validate(
        UnitSetup, data | {"profile": usual} | (entries[0] if plain else {"models": entries})
    )


def recruited(profile: str, catalogue: AnyCatalogue, on_offer: Sequence[str]) -> UnitSetup:
    unit = usual_unit(profile, catalogue, on_offer)
    return with_ranks(unit, ranks_of(unit))


def _singles(rank: Rank, usual: str, facing: float) -> list[dict[str, Any]]:
    alike = {
        "profile": None if rank.profile == usual else rank.profile,
        "weapons": rank.weapons,
        "leader": rank.leader,
    }
    own = [
        {"at": model.at, "facing": None if model.facing == facing else model.facing}
        for model in rank.placed
    ]
    return [
        {key: value for key, value in (alike | each).items() if value is not None}
        for each in (own + [{}] * rank.count)[: rank.count]
    ]
