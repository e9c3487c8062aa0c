"""A battle's figures, put into rows and words."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from app.battle.profiles import kit
from app.battle.viewpoint import units_in_order
from app.battle.wording import listed, tallied
from engine.analysis import Analysis, Deeds
from engine.state import Unit
from models.hulk.plan import SQUARE
from models.words import counted

A_HORDE = 5


@dataclass(frozen=True)
class UnitRecord:
    number: int  # by which the maps know it
    unit: Unit
    left: int
    deeds: Deeds
    troops: str
    weapons: str
    moved: str


def unit_records(analysis: Analysis) -> list[UnitRecord]:
    """Side by side."""
    board = analysis.board.with_state(state := analysis.state)
    units = sorted((u for u in _as_mustered(analysis).values() if u.models), key=lambda u: u.side)
    records = []
    for number, unit in enumerate(units, 1):
        troops = [board.catalogue.profiles[state.models[m].profile].name for m in unit.models]
        # The fewest first, or "3 × Boy and Nob" would read as three of each.
        troops = sorted(troops, key=troops.count)
        inches = analysis.deeds[unit.id].inches
        records.append(
            UnitRecord(
                number,
                unit,
                sum(state.models[model].wounds > 0 for model in unit.models),
                analysis.deeds[unit.id],
                listed(tallied(troops)),
                ", ".join(weapon.name for _, weapon in kit(board, list(unit.models))),
                f"{inches / SQUARE:.0f} sq" if board.rules.on_decks else f'{inches:.0f}"',
            )
        )
    return records


def _as_mustered(analysis: Analysis) -> dict[str, Unit]:
    """A character who has joined a squad is still listed as he began, on his own."""
    state = analysis.state
    units = dict(units_in_order(analysis.board.with_state(state)))
    for id, began in analysis.board.state.units.items():
        hosts = {state.models[model].unit for model in began.models if model in state.models}
        if id in units and not units[id].models and len(hosts) == 1:
            host = units[hosts.pop()]
            own = tuple(model for model in host.models if model not in began.models)
            units |= {
                id: began,
                host.id: replace(host, models=own, points=host.points - began.points),
            }
    return units


def alike_together(records: Iterable[UnitRecord]) -> list[list[UnitRecord]]:
    """Lone models with the same profile and weapons make one entry, once there are many."""
    kinds = defaultdict[object, list[UnitRecord]](list)
    for record in records:
        lone = len(record.unit.models) == 1
        kinds[(record.troops, record.weapons) if lone else record.number].append(record)
    entries = [
        entry
        for alike in kinds.values()
        for entry in ([alike] if len(alike) >= A_HORDE else [[each] for each in alike])
    ]
    return sorted(entries, key=lambda entry: entry[0].number)


def luck_in_words(analysis: Analysis, side: int) -> str:
    name, luck = analysis.state.sides[side], analysis.luck(side)
    if not any(attack.side == side for attack in analysis.attacks):
        return f"{name}: no attacks."
    # Kills vary by roughly the square root of their mean.
    spreads = luck.surplus / max(luck.expected, 1) ** 0.5
    verdict = "about par" if abs(spreads) < 0.75 else "lucky" if spreads > 0 else "unlucky"
    verdict = f"very {verdict}" if abs(spreads) >= 1.75 else verdict
    return f"{name}: {counted(luck.kills, 'kill')} against {luck.expected:.1f} expected, {verdict}."
