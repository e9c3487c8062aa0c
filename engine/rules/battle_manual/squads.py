"""Who in a unit can act, how far each goes, and how the unit hangs together."""

from functools import lru_cache

import numpy as np

from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.codex import Board, Troop, Weapon
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import Knack
from engine.rules.classic.codex import Kit, has, is_vehicle, kit_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import chains_of
from engine.rules.classic.vehicles.squadrons import CREW_LEASH, SQUADRON, guns_of_battery
from engine.rules.common.contact import unengaged

COHERENCY = 2.0


def coherency(board: Board, unit: str) -> float:
    if guns := guns_of_battery(board, unit):
        return np.inf if has(board, guns[0], Knack.SPOTTER) else CREW_LEASH
    return SQUADRON if is_vehicle(board, unit) else COHERENCY


def parts(board: Board, unit: str) -> list[list[str]]:
    """Its chains of models, largest first, leaving out those who are loose."""
    members = [model for model in board.members(unit) if not condition(board, model).loose]
    return chains_of(board, members, coherency(board, unit))


def free(board: Board, unit: str) -> list[str]:
    """Its models that are neither in combat nor beating out flames."""
    busy = board.state.marks.get(Mark.BUSY, {})
    return [model for model in unengaged(board, unit) if model not in busy]


def able(board: Board, unit: str) -> list[str]:
    """Its models that are free to move. A support weapon goes nowhere without its crew."""
    prone = board.state.marks.get(Tag.PRONE, {})
    models = [m for m in free(board, unit) if m not in prone and condition(board, m).moves]
    return [] if set(models) <= set(guns_of_battery(board, unit)) else models


def movement(board: Board, model: str) -> float:
    """Its Movement, less the heaviest of its weapons if it is on foot and has no suspensors."""
    return _movement(kit_of(board, model))


@lru_cache(maxsize=1024)
def _movement(kit: Kit[Troop, Weapon]) -> float:
    unburdened = kit.troop.vehicle or kit.troop.mount or Knack.SUSPENSORS in kit.traits
    weapons = () if unburdened else (*kit.carried, *kit.weapons.values())
    return max(kit.troop.pace - max((weapon.heavy for weapon in weapons), default=0), 0)
