"""Choke, hallucinogen, scare, toxin and virus: who breathes each in, and what it does."""

from functools import partial

from engine.actions import Action, mark
from engine.dice import Check, Dice
from engine.events import Landed
from engine.rules.battle_manual.armoury.conditions import Ail
from engine.rules.battle_manual.armoury.delusions import hallucinate
from engine.rules.battle_manual.armoury.effects import NOTHING, Effect, afflict, slay
from engine.rules.battle_manual.armoury.schema import Gas
from engine.rules.battle_manual.armoury.troops import gap, near, protection
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import troop_of
from engine.rules.classic.vehicles.condition import place_of, tell
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.markers import Under
from engine.templates import Template

SPREAD = Dice(1)  # inches from each victim of a virus


def breathed(board: Board, victim: str, gas: Gas) -> Effect:
    need = board.catalogue.armoury.gases.get(gas, {}).get(protection(board, victim))
    if not need or (gas == "choke" and board.state.mark(Ail.CHOKING, victim)):
        return NOTHING
    test = partial(Effect, test=Check(need), purpose="to be overcome by gas")
    if gas == "toxin":
        return test(_poison, deadly=1)
    if gas == "virus":
        return test(_infect, deadly=1)
    if troop_of(board, victim).vehicle:
        return test(_overcome_crew, hampers=0.2)
    then, hampers = _DISABLING[gas]
    return test(then, hampers=hampers)


def _choke(board: Board, victim: str) -> Action[None]:
    return afflict(board, victim, Ail.CHOKING, "he falls choking")


def _scare(board: Board, victim: str) -> Action[None]:
    return afflict(board, victim, Ail.SCARED, "he is scared out of his wits")


def _poison(board: Board, victim: str) -> Action[None]:
    return slay(board, victim, "toxin")


def _overcome_crew(board: Board, victim: str) -> Action[None]:
    yield from mark(Damage.OUT_OF_CONTROL, [victim])
    yield tell(board, victim, "its driver is overcome")


_DISABLING = {"choke": (_choke, 0.5), "scare": (_scare, 0.5), "hallucinogen": (hallucinate, 0.7)}


def _vulnerable(board: Board, model: str) -> bool:
    immune = protection(board, model) not in board.catalogue.armoury.gases.get("virus", {})
    return not immune and not board.state.mark(Ail.FROZEN, model)


def _infect(board: Board, victim: str) -> Action[None]:
    """Each victim passes it on, until there is nobody left within its reach."""
    catches, dead = Check(board.catalogue.armoury.virus_spreads_on), [victim]
    yield from slay(board, victim, "virus")
    for carrier in dead:
        at = place_of(board, carrier)
        inches = yield from SPREAD.roll("inches that the virus spreads")
        exposed = [model for model in near(board, at, inches) if _vulnerable(board, model)]
        if exposed:
            yield Landed(Template(at, inches), look="virus")
        for model in exposed:
            if (yield from catches.roll("to catch the virus")):
                yield from slay(board, model, "virus")
                dead.append(model)


def first_spread(board: Board, victim: str) -> Under:
    """The chance that each other model catches it straight from this one."""
    at, catches = place_of(board, victim), Check(board.catalogue.armoury.virus_spreads_on).chance
    return {
        model: catches * sum(SPREAD.chances()[int(gap(board, model, at)) + 1 :])
        for model in near(board, at, SPREAD.sides)
        if model != victim and _vulnerable(board, model)
    }


def infected(board: Board, victim: str) -> Effect:
    return Effect(_infect, deadly=1)
