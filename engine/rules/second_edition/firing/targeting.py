"""Core 5.1 and 5.2: who may shoot at whom."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from engine.orders import IllegalOrder
from engine.rules.classic.codex import all_have, is_vehicle
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.rules.common.contact import engaged, in_combat
from engine.rules.second_edition.buildings.indoors import has_room_to_fire
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import Firer
from engine.rules.second_edition.moving.hiding import is_detected, spots
from engine.rules.second_edition.squads import escort, is_lone_character
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.sight import in_arc
from models.geometry import Bools, Floats, Ints
from models.terrain.piece import Cover
from models.words import at_least

SMALL_TARGETS_MATTER = 6  # inches


def can_bear(board: Board, firers: Sequence[Firer], targets: Bodies) -> tuple[Floats, Bools, Bools]:
    """(firers, targets): the range, whether it is within reach, and whether within the arc."""
    ids = [firer.id for firer in firers]
    ours = board.crowd.of(ids)
    reach, bearing, arc = np.array(
        [(f.reach, f.bearing, 360 if f.may_turn else f.arc) for f in firers]
    ).T
    distance = ours.gaps(targets)
    facing = in_arc(ours, board.crowd.facings(ids) + bearing, targets, arc[:, None])
    return distance, distance <= reach[:, None] + TOLERANCE, facing


class Aim:
    """What some firers can see of one unit. Arrays are (firers, targets)."""

    def __init__(self, board: Board, firers: Sequence[Firer], target: str) -> None:
        self.firers, self.target, self.targets = firers, target, board.members(target)
        if board.state.mark(Mark.HIDDEN, target):  # 2.3 f: only the crew hide
            self.targets = guns_of_battery(board, target) or self.targets
        crowd = board.crowd
        self.distance, self.in_range, self.in_arc = can_bear(board, firers, crowd.of(self.targets))
        self.clear: Bools = self.in_range & self.in_arc
        self._sight = (
            crowd.sight([f.id for f in firers], self.targets) if self.clear.any() else None
        )
        if self._sight:
            self.clear = self.clear & self._sight.visible
        # 5.1.7: fire goes into a combat only when nobody outside it can be hit.
        self.into_combat = in_combat(board, target)
        if self.into_combat:
            outside = self.clear & [model not in engaged(board) for model in self.targets]
            if outside.any():
                self.into_combat, self.clear = False, outside

    @cached_property
    def nearest(self) -> Floats:
        """For each firer, the range to the nearest model that he could hit."""
        return np.where(self.clear, self.distance, np.inf).min(axis=1, initial=np.inf)

    @property
    def each_cover(self) -> Ints:
        assert self._sight
        return self._sight.cover

    @cached_property
    def cover(self) -> Ints:
        """5.1.6: for each firer, the to-hit penalty averaged over the models that he could hit."""
        rows = np.where(self.clear, self.each_cover, -1).tolist()
        kinds = range(len(Cover))
        return np.array([_average_cover(*map(row.count, kinds)) for row in rows], int)

    def why_not(self) -> str:
        if not self.in_range.any():
            return f"It is out of range, at {at_least(self.distance.min())}."
        if not (self.in_range & self.in_arc).any():
            return "It is outside the arc of fire."
        if self._sight and (self._sight.visible & self.in_arc).any():
            return "What can be seen of it is out of range."
        return "There is no line of sight."


def _aim(board: Board, firers: Sequence[Firer], target: str) -> Aim:
    return board.for_now(("aim", target, *firers), lambda: Aim(board, firers, target))


def _average_cover(bare: int, soft: int, hard: int) -> int:
    """From how many targets are in each kind."""
    if bare > soft + hard:
        return Cover.NONE
    if bare:
        return (Cover.HARD if hard > soft else Cover.SOFT) - 1
    return Cover.SOFT if soft else Cover.HARD


def is_unseen(board: Board, unit: str, target: str) -> bool:
    hidden = board.state.mark(Mark.HIDDEN, target) and not guns_of_battery(board, target)
    return bool(hidden) and not spots(board, unit, target)


def take_aim(board: Board, unit: str, firers: Sequence[Firer], target: str) -> tuple[Aim, Ints]:
    """The aim, and the indices of its firers who may shoot. Raises `IllegalOrder` if none may."""
    name = board.name(target)
    if (squad := escort(board, target)) and not _is_quarry(board, unit, target):
        raise IllegalOrder(f"{name} is with {board.name(squad)}, and cannot be picked out.")
    if is_unseen(board, unit, target):
        if not is_detected(board, target, board.side(unit)):
            raise IllegalOrder(f"{name} is hidden.")
        areas = ({id: g for id, g in firer.guns.items() if g.covers_an_area} for firer in firers)
        firers = [replace(f, guns=guns) for f, guns in zip(firers, areas, strict=True) if guns]
        if not firers:
            raise IllegalOrder(f"{name} is only detected, so only blasts and flames can reach it.")
    aim = _aim(board, firers, target)
    if not aim.clear.any():
        raise IllegalOrder(f"{name} cannot be shot at. {aim.why_not()}")
    room = has_room_to_fire(board, [f.id for f in firers], aim.targets, aim.clear)
    if not room.all():
        aim = Aim(board, firers, target)
        aim.clear &= room[:, None]
    return aim, np.flatnonzero(_permitted(board, unit, aim))


def _permitted(board: Board, unit: str, aim: Aim) -> Bools:
    """5.2: all may shoot if it is the squad's nearest target. Else those for whom it is."""
    able = np.isfinite(aim.nearest)
    hero = is_lone_character(board, aim.target)
    free = np.array([firer.free_choice and not hero for firer in aim.firers])
    # 5.2.3: nobody singles out a character by turning his back on a nearer enemy.
    firers = [replace(firer, may_turn=True) for firer in aim.firers] if hero else aim.firers
    squads_nearest, own_nearest, nearer = True, able.copy(), ""
    for other, distance in board.enemy_distances(unit).items():
        # Once it is known to be the squad's nearest, nobody's own nearest matters.
        if distance >= (aim.nearest.min() if squads_nearest else aim.nearest[able].max()):
            break
        if other == aim.target or _may_pass_over(board, unit, other, aim.target, distance):
            continue
        rival = _aim(board, firers, other)
        if not rival.clear.any():
            continue
        # A target in cover may be passed over for one in the open, but not for a lone character.
        sheltered = (aim.cover == 0) & (not hero)
        if sheltered[able].any():
            sheltered &= rival.cover > 0
        ranges = np.where(sheltered, np.inf, rival.nearest) + TOLERANCE
        if (closer := able & ~free & (ranges < aim.nearest)).any():
            own_nearest &= ~closer
            nearer = nearer or other
        squads_nearest &= ranges[able].min() >= aim.nearest.min()
    if squads_nearest or _is_quarry(board, unit, aim.target):
        return able
    if not own_nearest.any():
        raise IllegalOrder(f"{board.name(nearer)} is nearer, and must be shot at first.")
    return own_nearest


def _is_quarry(board: Board, unit: str, target: str) -> bool:
    """5.2 c: the mission's quarry may be shot at whoever is nearer, or with him."""
    return target in board.rules.aims(board, board.side(unit)).quarry


def _may_pass_over(board: Board, unit: str, nearer: str, target: str, distance: float) -> bool:
    return bool(
        board.state.mark(Mark.BROKEN, nearer)
        or in_combat(board, nearer)
        or _sort_of(board, nearer) != _sort_of(board, target)
        or (all_have(board, nearer, Trait.SMALL) and distance > SMALL_TARGETS_MATTER)
        or escort(board, nearer)
        or is_unseen(board, unit, nearer)
    )


def _sort_of(board: Board, unit: str) -> tuple[bool, bool]:
    return is_vehicle(board, unit), all_have(board, unit, Trait.MONSTROUS)
