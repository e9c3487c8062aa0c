"""Psykers, Blanks, and each side's dice for the turn."""

import json
from enum import StrEnum
from typing import NamedTuple

from engine.actions import Action, mark, roll
from engine.events import Noted
from engine.rules.common.marks import clear
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.traits import Trait
from engine.table.bodies import TOLERANCE, Bodies

BLANK_REACH = 12
BLANK_LEADERSHIP = -3


class Warp(StrEnum):
    CHARGE = "warp charge"  # on sides: dice left to cast with
    DENIAL = "denial dice"
    TRIED = "power tried"  # on "unit/power"
    SUSTAINED = "power sustained"  # on each `Blessing.bearer`
    BLESSED = "blessed"  # on units that have any such power on them
    CONJURED = "conjured"  # on units, in the turn that they appear


class Blessing(NamedTuple):
    psyker: str
    power: str
    unit: str

    @property
    def bearer(self) -> str:
        """Ids may hold any character, so they are joined as JSON."""
        return json.dumps(self)


def blessings(board: Board) -> list[Blessing]:
    return [Blessing(*json.loads(bearer)) for bearer in board.state.marks.get(Warp.SUSTAINED, ())]


def psykers(board: Board) -> list[str]:
    """Living or dead."""
    models = board.state.models
    question = ("psykers", tuple(board.state.units))
    return board.remember(question, lambda: [m for m in models if troop_of(board, m).psyker])


def level(board: Board, unit: str) -> int:
    return max((troop_of(board, m.id).psyker_level for m in board.state.survivors(unit)), default=0)


def blanks(board: Board) -> list[str]:
    """Those that live."""
    models = board.state.models
    every = board.remember(
        ("blanks", len(models)),
        lambda: [model for model in models if Trait.BLANK in kit_of(board, model).traits],
    )
    return [model for model in every if models[model].wounds]


def whereabouts(board: Board, models: list[str]) -> Bodies:
    """A passenger is where his transport is. Whoever is off the table is left out."""
    state = board.state
    stand_ins = (state.models[model].aboard or model for model in models)
    return board.crowd.of([model for model in stand_ins if state.models[model].at])


def is_smothered(board: Board, models: list[str]) -> bool:
    """Whether any of them is within reach of a Blank, friend or foe."""
    if not (voids := blanks(board)):
        return False
    gaps = whereabouts(board, models).gaps(whereabouts(board, voids))
    return bool((gaps <= BLANK_REACH + TOLERANCE).any())


def is_blank(board: Board, unit: str) -> bool:
    return any(board.state.models[model].unit == unit for model in blanks(board))


def leadership_modifier(board: Board, model: str) -> int:
    kit = kit_of(board, model)
    attuned = kit.troop.psyker or Trait.DAEMON in kit.traits
    return BLANK_LEADERSHIP if attuned and is_smothered(board, [model]) else 0


def dice_left(board: Board, pool: Warp, side: int) -> int:
    return int(board.state.mark(pool, board.state.sides[side]))


def spend(board: Board, pool: Warp, side: int, dice: int) -> Action[None]:
    return mark(pool, [board.state.sides[side]], dice_left(board, pool, side) - dice)


def _chorus(board: Board, psyker: str) -> str:
    """A Brotherhood of Psykers counts as one."""
    shared = Trait.BROTHERHOOD in kit_of(board, psyker).traits
    return board.state.models[psyker].unit if shared else psyker


def gather_charge(board: Board) -> Action[None]:
    """One D6 for everyone. A side has as many dice to deny with as to cast with."""
    yield from clear(board, Warp.CHARGE, Warp.DENIAL, Warp.TRIED, Warp.CONJURED)
    state = board.state
    if not (living := [model for model in psykers(board) if state.models[model].wounds]):
        return
    (shared,) = yield from roll("warp charge")
    present = [m for m in living if len(whereabouts(board, [m])) and not is_smothered(board, [m])]
    pools = []
    for side, name in enumerate(state.sides):
        own = {_chorus(board, m): m for m in present if state.side_of(m) == side}
        dice = shared + sum(troop_of(board, model).psyker_level for model in own.values())
        yield from mark(Warp.CHARGE, [name], dice)
        yield from mark(Warp.DENIAL, [name], dice)
        pools.append(f"{name} {dice}")
    yield Noted(f"Warp charge: {', '.join(pools)}.")
