"""Who may shoot at whom."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from engine.orders import IllegalOrder
from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer
from engine.rules.battle_manual.firing.lookout import lookout
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import is_platform
from engine.rules.common.contact import engaged, in_combat
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.sight import in_arc
from models.geometry import Bools, Floats, Ints
from models.terrain.piece import Cover

Manner = Literal["", "heads down", "at the weapon", "at the crew"]


def can_bear(
    board: Board, firers: Sequence[Firer], targets: Bodies, stretch: float = 1
) -> tuple[Floats, Bools, Bools, Bools]:
    """(firers, targets): the range, and whether within reach, within the arc, and on its line.

    A base is on the line if it is in the arc and its centre is not.
    """
    ids = [firer.id for firer in firers]
    distance = (ours := board.crowd.of(ids)).gaps(targets)
    reach, bearing, arc = np.array([(f.reach, f.bearing, f.arc) for f in firers]).T
    facings = board.crowd.facings(ids) + bearing
    centres = Bodies(targets.at, np.full(len(targets), TOLERANCE), targets.height)
    touched = in_arc(ours, facings, targets, arc[:, None])
    on_line = touched & ~in_arc(ours, facings, centres, arc[:, None])
    return distance, distance <= reach[:, None] * stretch + TOLERANCE, touched, on_line


class Aim:
    """What some firers can hit of one unit. Arrays are (firers, targets).

    `stretch` is how much further than they do the firers think that their guns carry.
    """

    def __init__(
        self, board: Board, firers: Sequence[Firer], target: str, manner: Manner, stretch: float
    ) -> None:
        self.firers, self.target, self.targets = firers, target, board.members(target)
        bearing = can_bear(board, firers, board.crowd.of(self.targets), stretch)
        self.distance, self._in_range, self._in_arc, on_line = bearing
        self.clear: Bools = self._in_range & self._in_arc
        self.into_combat = False
        if not self.clear.any():
            return
        self._look = lookout(board, board.state.models[firers[0].id].unit, target)
        self._rows = [self._look.viewers.index(firer.id) for firer in firers]
        seen = self._look.heads_down if manner == "heads down" else self._look.visible
        self.clear &= seen[self._rows]
        if not self.clear.any():
            return
        self.clear &= [not condition(board, model).untouchable for model in self.targets]
        if manner in ("at the weapon", "at the crew"):
            short = [max(f.ranges(gun)[0] for gun in f.guns) * stretch for f in firers]
            self.clear &= self.distance <= np.array(short)[:, None] + TOLERANCE
            self.clear &= [
                is_platform(board, m) == (manner == "at the weapon") for m in self.targets
            ]
        # Fire goes into a combat only when nobody outside it can be hit.
        fighting = engaged(board)
        outside = np.array([model not in fighting for model in self.targets])
        self.into_combat = not (self.clear & outside).any()
        self.clear &= outside | self.into_combat
        # Nobody picks a target on the line of his arc, or shows himself, when he need not.
        self.on_line: Bools = ~(self.clear & ~on_line).any(axis=1)
        self.clear &= ~on_line | self.on_line[:, None]
        self.shows: Bools = self.clear.any(axis=1)
        self.shows &= ~(self.clear & self._look.heads_down[self._rows]).any(axis=1)
        self.clear &= self._look.heads_down[self._rows] | self.shows[:, None]

    @property
    def nearest(self) -> Floats:
        """For each firer, the range to the nearest model that he could hit."""
        return np.where(self.clear, self.distance, np.inf).min(axis=1, initial=np.inf)

    @property
    def firing(self) -> list[Firer]:
        return [self.firers[index] for index in np.flatnonzero(self.clear.any(axis=1)).tolist()]

    def cover(self) -> Ints:
        """For each firer, the commonest among those that he could hit, or the softer in a tie."""
        covers = np.where(self.clear, self._look.cover[self._rows], -1)
        return np.argmax([(covers == kind).sum(axis=1) for kind in Cover], axis=0)

    def lean_of(self, firer: int) -> float | None:
        return self._look.lean_of(self._rows[firer])

    def why_not(self, measuring: bool) -> str:
        if not self._in_range.any():
            return "It is out of range" + f', at {self.distance.min():.1f}"' * measuring + "."
        if not (self._in_range & self._in_arc).any():
            return "It is outside the arc of fire."
        if self._look.hindrances:
            return "An obstacle, a wood or another model blocks the line of sight."
        return "There is no line of sight."


def take_aim(
    board: Board, firers: Sequence[Firer], target: str, manner: Manner = "", stretch: float = 1
) -> Aim:
    """Raises `IllegalOrder` if none of the firers may shoot."""
    aim = Aim(board, firers, target, manner, stretch)
    if not aim.clear.any():
        reason = aim.why_not(board.options.pre_measuring)
        raise IllegalOrder(f"{board.name(target)} cannot be shot at. {reason}")
    return aim


def keep_to_the_nearest(board: Board, unit: str, aim: Aim, stretch: float) -> None:
    """The optional rule. Each firer who has a nearer target that he may not ignore holds fire."""
    nearest, nearer = aim.nearest, ""
    for other, distance in board.enemy_distances(unit).items():
        if distance >= nearest[np.isfinite(nearest)].max():
            break
        ignored = board.state.mark(Mark.BROKEN, other) or in_combat(board, other)
        if (
            other == aim.target
            or ignored
            or is_vehicle(board, other) != is_vehicle(board, aim.target)
        ):
            continue
        if (rival := Aim(board, aim.firers, other, "", stretch)).clear.any():
            alike = (rival.cover() > 0) == (aim.cover() > 0)
            if (barred := alike & (rival.nearest + TOLERANCE < nearest)).any():
                aim.clear, nearer = aim.clear & ~barred[:, None], nearer or other
    if not aim.clear.any():
        raise IllegalOrder(f"{board.name(nearer)} is nearer, and must be shot at first.")
