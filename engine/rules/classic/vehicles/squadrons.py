"""Core 2.2 to 2.4: squadrons and support batteries on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from engine.rules.classic.codex import Board, troop_of
from engine.rules.classic.vehicles.condition import Token, is_platform, machines
from engine.rules.common.contact import engaged
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.formation import Squad

SQUADRON = 6.0  # inches of coherency
CREW_LEASH = 4.0  # inches from a weapon
BATTERY_LEADERSHIP = 2


def guns_of_battery(board: Board, unit: str) -> list[str]:
    """Its support weapons that are on the table. Other units have none."""
    members = board.members(unit)
    return board.remember(
        ("battery", *members), lambda: [model for model in members if is_platform(board, model)]
    )


def crew_of(board: Board, unit: str) -> list[str]:
    """All of a unit but its support weapons."""
    guns = guns_of_battery(board, unit)
    return [model for model in board.members(unit) if model not in guns]


def crew_in_combat(board: Board, unit: str) -> bool:
    """An enemy who touches only a gun has no hold on its crew."""
    return any(model in engaged(board) for model in crew_of(board, unit))


def hiders(board: Board, unit: str) -> list[str]:
    """2.3 f: those who must be concealed for a unit to hide."""
    return crew_of(board, unit) or board.members(unit)


def manning(board: Board, unit: str, free: Sequence[str]) -> dict[str, str]:
    """Who fires each gun: the nearest of the crew who are free, and near enough."""
    guns, served = guns_of_battery(board, unit), dict[str, str]()
    for gun in guns:
        spare = [model for model in free if model not in guns and model not in served.values()]
        gaps = board.crowd.of(spare).gaps(board.crowd.of([gun]))[:, 0].round(3)
        if gaps.min(initial=np.inf) <= CREW_LEASH + TOLERANCE:
            served[gun] = spare[int(gaps.argmin())]
    return served


def in_formation(board: Board, vehicles: Sequence[str]) -> list[str]:
    """2.4: the largest group of a squadron's machines. The rest count as lost."""
    return [vehicles[index] for index in board.crowd.of(vehicles).groups(SQUADRON)[0]]


def strength(board: Board, unit: str) -> float:
    """Its numbers for victory points. A stray machine is lost, and a damaged one half so."""
    left = [model.id for model in board.state.survivors(unit)]
    if not (own := [model for model in board.members(unit) if troop_of(board, model).vehicle]):
        return len(left)
    kept = in_formation(board, own)
    damaged = sum(board.state.mark(Token.DAMAGED, model) for model in kept)
    return len(left) - (len(own) - len(kept)) - damaged / 2


@dataclass(frozen=True, eq=False)
class Battery(Squad):
    """A squad whose crew may not stray from its guns, nor its guns move without them."""

    is_gun: tuple[bool, ...] = ()

    @property
    def coherency_rule(self) -> str:
        return (
            f'A battery keeps within {SQUADRON:g}", and its crew within {CREW_LEASH:g}" of a gun.'
        )

    def scatters(self, ends: Bodies) -> bool:
        whole = len(ends) == len(self.is_gun)
        return super().scatters(ends) or (whole and self._strays(ends) > self._strays(self.bodies))

    def _strays(self, bodies: Bodies) -> int:
        guns = np.array(self.is_gun)
        near = bodies[guns].gaps(bodies[~guns]) <= CREW_LEASH + TOLERANCE
        return int((~near.any(axis=0)).sum() + (~near.any(axis=1)).sum())


def leashed(board: Board, models: Sequence[str], movers: Squad) -> Squad:
    """The same squad, but as a `Battery` if it has guns with it."""
    if not machines(board) or not any(is_gun := tuple(is_platform(board, m) for m in models)):
        return movers
    return Battery(**{f.name: getattr(movers, f.name) for f in fields(movers)}, is_gun=is_gun)
