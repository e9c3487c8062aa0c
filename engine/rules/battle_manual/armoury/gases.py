"""Choke, hallucinogen, scare, toxin and virus: who breathes each in, and what it does."""

from collections.abc import Sequence
from functools import partial

import numpy as np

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
from engine.rules.classic.vehicles.condition import tell
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.lookups import place_of
from engine.rules.common.markers import Under, under
from engine.templates import Template
from models.geometry import Floats, Point

SPREAD = Dice(1)  # inches from each victim of a virus
OUTBREAKS, MOST_FOLLOWED = 100, 40  # for the odds: how many are tried, on how many models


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


def doomed(board: Board, victim: str) -> Effect:
    """For the odds, in which `outbreaks` has said already how likely he is to die."""
    return Effect(_infect, deadly=1) if _vulnerable(board, victim) else NOTHING


def outbreaks(board: Board, centre: Point, templates: Sequence[Template]) -> list[Under]:
    """Each model's chance of dying wherever the marker falls, from a fixed sample of outbreaks."""
    ids = [id for id in board.crowd.ids if _vulnerable(board, id)]
    ids = sorted(ids, key=lambda id: round(gap(board, id, centre), 3))[:MOST_FOLLOWED]
    if not ids:
        return [{} for _ in templates]
    luck = np.random.RandomState(0)
    reached = _chains(board, ids, luck)
    tests = np.array([breathed(board, id, "virus").bite for id in ids])
    draws, found = luck.random_sample((OUTBREAKS, 1, len(ids))), []
    for caught in under(board, templates):
        first = draws < tests * [caught.get(id, 0) for id in ids]
        deaths = (first.astype("f4") @ reached > 0).mean(axis=(0, 1)).tolist()
        found.append({id: chance for id, chance in zip(ids, deaths, strict=True) if chance})
    return found


def _chains(board: Board, ids: list[str], luck: np.random.RandomState) -> Floats:
    """(outbreaks, models, models): 1 where the death of one would lead to that of the other."""
    bodies, count = board.crowd.of(ids), len(ids)
    gaps = bodies.gaps(bodies) + bodies.radius[:, None]
    spread = luck.randint(1, SPREAD.sides + 1, (OUTBREAKS, count, 1))
    catches = Check(board.catalogue.armoury.virus_spreads_on).chance
    passes = (gaps < spread) & (luck.random_sample((OUTBREAKS, count, count)) < catches)
    reached = (passes | np.identity(count, bool)).astype("f4")
    for _ in range(count.bit_length()):
        reached = np.minimum(reached @ reached, 1)
    return reached
