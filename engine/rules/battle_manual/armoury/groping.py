"""Moving blindly, for those who are dazzled or lost in a cloud."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.orders import Declare
from engine.rules.battle_manual.armoury.conditions import (
    Ail,
    could_move_but_for,
    is_lost,
)
from engine.rules.battle_manual.armoury.troops import is_driven
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.collisions import plan_rush, rush
from engine.rules.classic.vehicles.condition import Band, card_of, is_platform
from engine.rules.classic.wandering import stagger
from engine.rules.common.contact import unengaged
from engine.rules.common.markers import random_facing


def _gropers(board: Board, unit: str) -> list[str]:
    """Those whom nothing but their sight keeps from moving."""
    state = board.state
    if not state.clouds and not state.marks.get(Ail.BLINDED):
        return []
    if any(state.mark(name, unit) for name in (Mark.OVERWATCH, Mark.BROKEN)):
        return []
    return [
        model
        for model in unengaged(board, unit)
        if (state.mark(Ail.BLINDED, model) or is_lost(state, model))
        and could_move_but_for(board, model, Ail.BLINDED)
        and not (state.mark(Ail.DRIVEN_ON, model) or state.mark(Mark.SPEED, model))
        and not is_platform(board, model)
    ]


def _grope(board: Board, models: list[str], order: Declare) -> Action[None]:
    yield from mark(Ail.DRIVEN_ON, models)
    for model in models:
        if not board.state.models[model].at:
            continue
        facing = yield from random_facing("direction")
        if is_driven(board, model):
            inches = card_of(board, model).speed[0] / 2
            yield from rush(board, plan_rush(board, model, facing, inches, Band.SLOW))
        else:
            yield from stagger(board, [model], facing, troop_of(board, model).pace / 2)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if models := _gropers(board, unit):
        offer = Offer(
            "Grope blindly",
            Intent.OTHER,
            Declare(unit, "grope"),
            worth=lambda: float(any(is_lost(board.state, model) for model in models)),
            details=lambda: ["Those who cannot see go half their Movement, each a random way."],
        )
        yield Deed(offer, partial(_grope, board, models))


GROPING = Activity(_gropers, _deeds)
