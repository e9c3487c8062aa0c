"""What a vehicle is, how fast it is going, and what damage has left of it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, StrEnum

import numpy as np

from engine.actions import Action, mark
from engine.board import Board as AnyBoard
from engine.events import Noted
from engine.rules.classic.codex import AnyTroop, AnyWeapon, Board, Kit, Rulebook, kit_of, troop_of
from engine.rules.classic.vehicles.datafax import Damage, Datafax, Mounting
from models.geometry import Floats

STAND_IN = " (stand-in chart)"
_HALVED = ("weapon_skill", "ballistic_skill", "strength", "initiative", "attacks")


class Band(IntEnum):
    STATIONARY = 0
    SLOW = 1
    COMBAT = 2
    FAST = 3

    @property
    def pace(self) -> str:
        """What a move at this speed is called in an order, and the mark that it leaves."""
        return "stationary" if self is Band.STATIONARY else f"{self.name.lower()} speed"


class Token(StrEnum):
    """Marks on a vehicle, besides its speed and its damage."""

    DAMAGED = "damaged"
    DRIVEN = "driven"  # it has made this turn's move, by choice or not
    STALLED = "stalled"  # until its next turn; on a mount, the gun will not fire
    ROOTED = "rooted"  # a walker that does not move this turn
    POPPED_UP = "popped up"
    STRUCK = "struck"  # on "model/table": the face that destroyed it
    CLEARED = "cleared"  # destroyed, and its wreck has been seen to


BADGES: dict[str, str] = {
    Damage.IMMOBILE: "Immobile",
    Damage.OUT_OF_CONTROL: "Out of control",
    Damage.SLOWED: "Slow only",
    Damage.ERRATIC: "Erratic",
    Damage.DRIVER_DEAD: "No driver",
    Damage.HALTED: "Halted",
    Damage.LIMPING: "Limping",
    Damage.FALTERING: "Faltering",
    Damage.HALVED: "Weakened",
    Damage.UNSTABLE: "May explode",
    Damage.GUN_FAULTY: "Gun faulty",
    Damage.GUN_LOST: "Gun lost",
    Damage.GUNNER_DEAD: "Gunner lost",
    Damage.TURRET_JAMMED: "Turret jammed",
    Damage.ARM_HURT: "Arm hurt",
    Token.STALLED: "Stalled",
    Band.COMBAT.pace: "Combat speed",
    Band.FAST.pace: "Fast",
}


def card_of(board: Board, model: str) -> Datafax:
    card = troop_of(board, model).vehicle
    assert card, f"{model} is not a vehicle"
    return card


def machines(board: Board) -> list[str]:
    """Every model with a datafax, whole or destroyed."""
    return board.remember(
        "machines", lambda: [id for id in board.state.models if troop_of(board, id).vehicle]
    )


def is_driven(board: Board, unit: str) -> bool:
    card = troop_of(board, board.state.units[unit].models[0]).vehicle
    return bool(card and card.driven)


def is_platform(board: Board, model: str) -> bool:
    card = troop_of(board, model).vehicle
    return bool(card and card.motive == "platform")


def station(model: str, mount: Mounting) -> str:
    return f"{model}/{mount.name}"


def tell(board: Board, model: str, words: str) -> Noted:
    return Noted(f"{board.numbered(model)}: {words}.", board.state.models[model].unit)


def band_of(board: Board, model: str) -> Band:
    return next((band for band in Band if board.state.mark(band.pace, model)), Band.STATIONARY)


def set_band(board: Board, models: Sequence[str], band: Band) -> Action[None]:
    for each in (Band.SLOW, Band.COMBAT, Band.FAST):
        changed = (m for m in models if bool(board.state.mark(each.pace, m)) != (band is each))
        yield from mark(each.pace, changed, int(band is each))


def as_damaged(
    board: AnyBoard[Rulebook[AnyTroop, AnyWeapon]], model: str
) -> Kit[AnyTroop, AnyWeapon]:
    """A model's kit, less whatever a damage table has taken from it."""
    kit, state = kit_of(board, model), board.state
    if not kit.troop.vehicle or not state.mark(Token.DAMAGED, model):
        return kit
    stations = list(enumerate(station(model, mount) for mount in kit.troop.vehicle.mounts))
    hurt = [index for index, at in stations if state.mark(Damage.ARM_HURT, at)]
    idle = hurt + [index for index, at in stations if state.mark(Token.STALLED, at)]
    figures = {name: getattr(kit.troop, name) for name in _HALVED}
    figures["attacks"] = max(figures["attacks"] - len(hurt), 0)
    if state.mark(Damage.HALVED, model):
        figures = {name: math.ceil(value / 2) for name, value in figures.items()}
    carried = tuple(weapon for index, weapon in enumerate(kit.carried) if index not in idle)
    if state.mark(Token.STALLED, model):
        figures["attacks"], carried = 0, ()
    return replace(kit, troop=kit.troop.model_copy(update=figures), carried=carried)


def hobbled(board: Board, models: Sequence[str], allowances: Floats) -> Floats:
    """How far damaged walkers go. The mark of a limp holds this turn's inches."""
    state = board.state
    if not any(state.mark(Token.DAMAGED, model) for model in models):
        return allowances
    held = (Damage.IMMOBILE, Token.ROOTED, Token.STALLED)
    halved = [state.mark(Damage.HALVED, model) for model in models]
    limits = [
        0 if any(state.mark(name, m) for name in held) else state.mark(Damage.LIMPING, m) or np.inf
        for m in models
    ]
    return np.minimum(allowances / (1 + np.array(halved)), limits)
