"""Who may shoot at whom."""

from collections.abc import Sequence
from itertools import compress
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
from engine.table.sight import beyond_arc
from models.geometry import Bools, Floats, Ints
from models.terrain.piece import Cover
from models.words import at_least

Manner = Literal["", "heads down", "at the weapon", "at the crew"]


def can_bear(
    board: Board, firers: Sequence[Firer], targets: Bodies, stretch: float = 1
) -> tuple[Floats, Bools, Bools]:
    """(firers, targets): the range, whether it is within reach, and whether within the arc."""
    distance, in_range, aside = _measured(board, firers, targets, stretch)
    return distance, in_range, aside <= targets.radius


def _measured(
    board: Board, firers: Sequence[Firer], targets: Bodies, stretch: float
) -> tuple[Floats, Bools, Floats]:
    """The same, but with how far each centre is beyond the arc."""
    ours, models = board.crowd.of([firer.id for firer in firers]), board.state.models
    reach, facings, arc = np.array(
        [(f.reach * stretch + TOLERANCE, models[f.id].facing + f.bearing, f.arc) for f in firers]
    ).T
    distance = ours.gaps(targets)
    return distance, distance <= reach[:, None], beyond_arc(ours, facings, targets, arc[:, None])


class Aim:
    """What some firers can hit of one unit. Arrays are (firers, targets).

    `stretch` is how much further than they do the firers think that their guns carry.
    """

    def __init__(
        self, board: Board, firers: Sequence[Firer], target: str, manner: Manner, stretch: float
    ) -> None:
        self.firers, self.target, self.targets = firers, target, board.members(target)
        theirs = board.crowd.of(self.targets)
        self.distance, self._in_range, aside = _measured(board, firers, theirs, stretch)
        self._in_arc = aside <= theirs.radius
        self.clear: Bools = self._in_range & self._in_arc
        self.into_combat = False
        if not self.clear.any():
            return
        self._look = lookout(board, board.state.models[firers[0].id].unit, target)
        self._rows = [self._look.viewers.index(firer.id) for firer in firers]
        heads_down, visible = self._look.heads_down.take(self._rows, 0), self._look.visible
        self.clear &= heads_down if manner == "heads down" else visible.take(self._rows, 0)
        if not self.clear.any():
            return
        if any(spared := [condition(board, model).untouchable for model in self.targets]):
            self.clear &= np.logical_not(spared)
        if manner in ("at the weapon", "at the crew"):
            short = [max(f.ranges(gun)[0] for gun in f.guns) * stretch for f in firers]
            self.clear &= self.distance <= np.array(short)[:, None] + TOLERANCE
            self.clear &= [
                is_platform(board, m) == (manner == "at the weapon") for m in self.targets
            ]
        # Fire goes into a combat only when nobody outside it can be hit.
        if in_combat(board, target):
            outside = np.array([model not in engaged(board) for model in self.targets])
            self.into_combat = not (self.clear & outside).any()
            self.clear &= outside | self.into_combat
        # Nobody picks a target on the line of his arc, or shows himself, when he need not.
        # A base is on the line if it is in the arc and its centre is not.
        self.on_line = self._prefer(aside <= TOLERANCE)
        self.shows = self._prefer(heads_down)

    def _prefer(self, better: Bools) -> Bools:
        """Each firer keeps to the better targets. Returns who has targets, but none of those."""
        preferred = self.clear & better
        must: Bools = self.clear.any(axis=1) > preferred.any(axis=1)
        self.clear = np.where(must[:, None], self.clear, preferred)
        return must

    @property
    def nearest(self) -> Floats:
        """For each firer, the range to the nearest model that he could hit."""
        return np.where(self.clear, self.distance, np.inf).min(axis=1, initial=np.inf)

    @property
    def firing(self) -> list[Firer]:
        return list(compress(self.firers, map(any, self.clear.tolist())))

    def cover(self) -> Ints:
        """For each firer, the commonest among those that he could hit, or the softer in a tie."""
        rows = np.where(self.clear, self._look.cover.take(self._rows, 0), -1).tolist()
        kinds = range(len(Cover))
        return np.array([max(kinds, key=row.count) for row in rows])

    def lean_of(self, firer: int) -> float | None:
        return self._look.lean_of(self._rows[firer])

    def why_not(self, measuring: bool) -> str:
        if not self._in_range.any():
            return "It is out of range" + f", at {at_least(self.distance.min())}" * measuring + "."
        if not (self._in_range & self._in_arc).any():
            return "It is outside the arc of fire."
        if (self._look.visible.take(self._rows, 0) & self._in_arc & ~self._in_range).any():
            return "What can be seen of it is out of range."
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
