"""Two versions of a scenario, side by side."""

from dataclasses import dataclass

from scenarios.lab.rates import Shift
from scenarios.lab.results import Results, UnitFigures


@dataclass(frozen=True)
class Comparison:
    wins: dict[str, Shift]  # by the side's later name
    draws: Shift
    units: list[tuple[UnitFigures | None, UnitFigures | None]]  # None where a version lacks it

    @property
    def verdict(self) -> str:
        changes = [
            f"{'more' if shift.size > 0 else 'fewer'} wins for {name}"
            for name, shift in self.wins.items()
            if shift.is_clear
        ]
        changes += [f"{'more' if self.draws.size > 0 else 'fewer'} draws"] * self.draws.is_clear
        if not changes:
            return "No difference beyond what chance would explain. More games may show one."
        return f"A real difference: {', '.join(changes)}."


def compare(before: Results, after: Results) -> Comparison:
    """Sides are matched by name, and those that were renamed in order. Units are by their ids."""
    old, new = before.wins_by_side, after.wins_by_side
    gone, come = [n for n in old if n not in new], [n for n in new if n not in old]
    renamed = dict(zip(gone, come, strict=False))
    old = {renamed.get(name, name): rate for name, rate in old.items()}
    were = {(renamed.get(u.side, u.side), u.listed, u.id): u for u in before.units}
    are = {(unit.side, unit.listed, unit.id): unit for unit in after.units}
    return Comparison(
        {name: Shift(old[name], new[name]) for name in new if name in old},
        Shift(before.draws, after.draws),
        [(were.get(key), are.get(key)) for key in are | were],
    )
