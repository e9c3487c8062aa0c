"""Core 2.2 and 2.3: which models may form a unit, and how an army's light vehicles are grouped."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.rules.classic.codex import Troop

LIGHT = 100  # points below which a vehicle or a support weapon does not go alone
ONE_FOR_EVERY = 3


def _sort_of(troop: "Troop") -> str:
    if not troop.vehicle:
        return "foot"
    return "driven" if troop.vehicle.driven else troop.vehicle.motive


def why_not_a_unit(troops: Sequence["Troop"]) -> str:
    sorts = {_sort_of(troop) for troop in troops}
    if sorts == {"platform"}:
        return "a support weapon needs a crew on foot in its unit"
    if len(sorts) > 1 and sorts != {"platform", "foot"}:
        return "driven vehicles, walkers and models on foot cannot share a unit"
    return ""


def _must_band(troop: "Troop", points: int, guns: bool) -> bool:
    """2.2.1 and 2.2.2: transports, bikes and characters are let off."""
    card = troop.vehicle
    if not card or points >= LIGHT or (card.motive == "platform") != guns:
        return False
    return not (card.carries or card.bike or troop.is_character)


def breaches(units: Sequence[Sequence[tuple["Troop", int]]]) -> Iterator[str]:
    """Each unit is given as its models, with what each costs."""
    for guns, things, groups in (
        (False, "vehicles", "squadrons"),
        (True, "support weapons", "batteries"),
    ):
        counts = [sum(_must_band(*model, guns) for model in unit) for unit in units]
        formed, most = sum(map(bool, counts)), math.ceil(sum(counts) / ONE_FOR_EVERY)
        alone = any(
            count and _machines(unit) == 1 for count, unit in zip(counts, units, strict=True)
        )
        if sum(counts) > 1 and alone:
            yield f"Several {things} of under {LIGHT} points must be formed into {groups}."
        elif formed > most:
            yield f"{sum(counts)} light {things} may form at most {most} {groups}, not {formed}."


def _machines(unit: Sequence[tuple["Troop", int]]) -> int:
    return sum(bool(troop.vehicle) for troop, _ in unit)
