"""Core 5.1 and 5.2: who may shoot at whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.orders import FireGroup, IllegalOrder
from engine.rules.second_edition.codex import Board, Weapon, troop_of, weapons_of
from engine.rules.second_edition.contact import in_combat, unengaged
from engine.rules.second_edition.marks import Mark
from engine.table.bodies import TOLERANCE
from engine.table.sight import in_arc
from models.geometry import Bools, Floats, Ints
from models.terrain.piece import Cover

FIRE_ARC = 90


@dataclass(frozen=True)
class Firer:
    id: str
    guns: list[Weapon]  # those that he can fire now
    may_turn: bool = False

    @property
    def reach(self) -> float:
        return max(gun.range[1] for gun in self.guns)


class Aim:
    """What some firers can see of one unit. Arrays are (firers, targets)."""

    def __init__(self, board: Board, firers: Sequence[Firer], target: str) -> None:
        self.firers, self.target = firers, target
        self.targets = unengaged(board, target)
        crowd, ids = board.crowd, [firer.id for firer in firers]
        ours, theirs = crowd.of(ids), crowd.of(self.targets)
        self.distance: Floats = ours.gaps(theirs)
        self.in_range = self.distance <= np.array([[f.reach + TOLERANCE] for f in firers])
        may_turn = np.array([[firer.may_turn] for firer in firers])
        self.in_arc = may_turn | in_arc(ours, crowd.facings(ids), theirs, FIRE_ARC)
        self.clear: Bools = self.in_range & self.in_arc
        self._sight = crowd.sight(ids, self.targets) if self.clear.any() else None
        if self._sight:
            self.clear = self.clear & self._sight.visible

    @cached_property
    def nearest(self) -> Floats:
        """For each firer, the range to the nearest model that he could hit."""
        return np.where(self.clear, self.distance, np.inf).min(axis=1, initial=np.inf)

    @cached_property
    def cover(self) -> Ints:
        """5.1.6: for each firer, the to-hit penalty averaged over the models that he could hit."""
        assert self._sight
        bare, soft, hard = (
            ((self._sight.cover == kind) & self.clear).sum(axis=1) for kind in Cover
        )
        covered = np.where(soft > 0, Cover.SOFT, Cover.HARD)
        partly = np.where(hard > soft, Cover.HARD, Cover.SOFT) - 1
        return np.where(bare > soft + hard, Cover.NONE, np.where(bare > 0, partly, covered))

    def why_not(self) -> str:
        if not self.targets:
            return "It is locked in hand-to-hand combat."
        if not self.in_range.any():
            return f'It is out of range, at {self.distance.min():.1f}".'
        if not (self.in_range & self.in_arc).any():
            return f"It is outside the {FIRE_ARC}° arc of fire."
        return "There is no line of sight."


def is_specialist(board: Board, model: str) -> bool:
    return any(weapon.kind in ("special", "heavy") for weapon in weapons_of(board, model))


def ready_firers(
    board: Board, unit: str, group: FireGroup = "all", *, on_overwatch: bool = False
) -> list[Firer]:
    """Those who could shoot now. Raises `IllegalOrder` with the reason if nobody can."""
    state, firers, reason = board.state, [], "it is locked in hand-to-hand combat"
    for model in unengaged(board, unit):
        if group != "all" and is_specialist(board, model) != (group == "specialists"):
            continue
        guns = [gun for gun in weapons_of(board, model) if gun.range[1]]
        if not guns or not troop_of(board, model).ballistic_skill:
            reason = "nobody has anything to shoot with"
        elif state.mark(Mark.FIRED, model):
            reason = "it has fired"
        elif state.mark(Mark.JAMMED, model):
            reason = "a jam is being cleared"
        else:
            bans = [[rule.forbids_firing(state, model) for rule in gun.rules] for gun in guns]
            usable = [gun for gun, why in zip(guns, bans, strict=True) if not any(why)]
            if not usable:
                reason = max(bans[0])
                continue
            turns = all(rule.turns_on_overwatch for gun in usable for rule in gun.rules)
            firers.append(Firer(model, usable, may_turn=on_overwatch and turns))
    if not firers:
        raise IllegalOrder(f"{board.name(unit)} cannot shoot: {reason}.")
    return firers


def permitted(board: Board, unit: str, aim: Aim) -> Bools:
    """5.2: which firers may shoot at this target. Raises `IllegalOrder` if none may.

    All may if it is the squad's nearest target. Otherwise those may for whom it is the nearest.
    """
    able = np.isfinite(aim.nearest)
    if not able.any():
        raise IllegalOrder(f"{board.name(aim.target)} cannot be shot at. {aim.why_not()}")
    squads_nearest, own_nearest, nearer = True, able.copy(), ""
    for other, distance in board.enemy_distances(unit).items():
        if distance >= aim.nearest[able].max():
            break
        if other == aim.target or board.state.mark(Mark.BROKEN, other) or in_combat(board, other):
            continue
        rival = Aim(board, aim.firers, other)
        if not rival.clear.any():
            continue
        # A target in cover may be passed over for one in the open.
        ranges = np.where((rival.cover > 0) & (aim.cover == 0), np.inf, rival.nearest) + TOLERANCE
        if (closer := able & (ranges < aim.nearest)).any():
            own_nearest &= ~closer
            nearer = nearer or other
        squads_nearest &= ranges[able].min() >= aim.nearest.min()
    if squads_nearest:
        return able
    if not own_nearest.any():
        raise IllegalOrder(f"{board.name(nearer)} is nearer, and must be shot at first.")
    return own_nearest
