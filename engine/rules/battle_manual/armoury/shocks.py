"""Photon flash, haywire and psyk-out, which strike at eyes, machinery and psychic minds."""

from msgspec.structs import replace

from engine.actions import Action, mark
from engine.dice import IMPOSSIBLE, ONE, Check
from engine.events import CloudChanged
from engine.rules.battle_manual.armoury.conditions import IN_FORCE, WAITING, Ail
from engine.rules.battle_manual.armoury.effects import (
    NOTHING,
    Effect,
    afflict,
    bearers,
    cure,
    roll_on,
)
from engine.rules.battle_manual.armoury.troops import protection
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.marks import Tag
from engine.rules.classic.codex import has, is_vehicle, troop_of
from engine.rules.classic.damage import Injury
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.condition import is_platform
from engine.rules.common.harm import Harm

_HAMPERS = {"dazzled": 0.15, "blinded": 0.5, "seizure": 0.25, "rampage": 0.5}
_FOR_A_TURN = (Ail.DAZZLED, Ail.SEIZED)
SIGHT_RETURNS, RAMPAGE_GOES_ON = Check(5), Check(4)


def _hampers(chart: tuple[str, ...]) -> float:
    return sum(_HAMPERS.get(result, 0) for result in chart) / len(chart)


def flashed(board: Board, victim: str) -> Effect:
    chart = board.catalogue.armoury.flash.get(protection(board, victim))
    if not chart or is_platform(board, victim):
        return NOTHING
    return Effect(_flash, hampers=_hampers(chart) * (not board.state.mark(Ail.BLINDED, victim)))


def _flash(board: Board, victim: str) -> Action[None]:
    yield from mark(Tag.RUINED, [f"{victim}/targeter"])
    if protection(board, victim) == "protected" and not board.state.mark(Ail.VISOR_BURNT, victim):
        yield from mark(Ail.VISOR_BURNT, [victim])
        for id, cloud in board.state.clouds.items():
            if cloud.kind == "smoke":
                yield CloudChanged(id, replace(cloud, blinds=(*(cloud.blinds or ()), victim)))
    glare = yield from roll_on(board.catalogue.armoury.flash[protection(board, victim)], "flash")
    if glare != "unharmed":
        yield from afflict(board, victim, glare, f"{glare} by the flash")


def scrambled(board: Board, victim: str) -> Effect:
    machine = is_vehicle(board, board.state.models[victim].unit)
    if not machine and troop_of(board, victim).protection not in ("terminator", "robot"):
        return NOTHING
    return Effect(_haywire, hampers=_hampers(board.catalogue.armoury.haywire))


def _haywire(board: Board, victim: str) -> Action[None]:
    glitch = yield from roll_on(board.catalogue.armoury.haywire, "haywire")
    if glitch == "seizure":
        yield from afflict(board, victim, Ail.SEIZED, "its systems fail for a turn")
    elif glitch == "rampage":
        yield from afflict(board, victim, Ail.RAMPAGING, "its systems run wild")


def psyked_out(board: Board, victim: str) -> Harm:
    troop = troop_of(board, victim)
    if troop.vehicle or not (troop.mastery or has(board, victim, Trait.DAEMON)):
        return NOTHING
    return Injury(Check(board.catalogue.armoury.psyk_out_wounds_on), IMPOSSIBLE, ONE)


def open_turn(board: Board) -> Action[None]:
    """Each lasts for one whole turn of its bearer's before he may roll to be rid of it."""
    for model in bearers(board, Ail.BLINDED):
        tested = _has_run(board, Ail.BLINDED, model)
        if tested and (yield from SIGHT_RETURNS.roll("to see again", model)):
            yield from cure(board, model, Ail.BLINDED, "able to see again")
    for model in bearers(board, Ail.RAMPAGING):
        tested = _has_run(board, Ail.RAMPAGING, model)
        if tested and not (yield from RAMPAGE_GOES_ON.roll("to stay out of control", model)):
            yield from cure(board, model, Ail.RAMPAGING, "it is under control again")
    for ailment in (*_FOR_A_TURN, Ail.BLINDED, Ail.RAMPAGING):
        fresh = (id for id in bearers(board, ailment) if board.state.mark(ailment, id) == WAITING)
        yield from mark(ailment, fresh, IN_FORCE)


def close_turn(board: Board) -> Action[None]:
    for ailment in _FOR_A_TURN:
        yield from mark(
            ailment, (m for m in bearers(board, ailment) if _has_run(board, ailment, m)), 0
        )


def _has_run(board: Board, ailment: Ail, model: str) -> bool:
    return board.state.mark(ailment, model) == IN_FORCE
