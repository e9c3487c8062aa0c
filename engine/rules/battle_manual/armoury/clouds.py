"""Clouds and fields that linger: laying them, and what becomes of them from turn to turn."""

import math
from functools import partial
from itertools import count

import numpy as np
from msgspec.structs import replace

from engine.actions import Action, mark
from engine.blame import owing_to
from engine.dice import D6
from engine.events import CloudChanged, Noted
from engine.rules.battle_manual.armoury import vortex
from engine.rules.battle_manual.armoury.conditions import Ail, around
from engine.rules.battle_manual.armoury.effects import bearers, cure, hit_all, roll_on
from engine.rules.battle_manual.armoury.schema import Fate
from engine.rules.battle_manual.armoury.troops import gap, protection_of
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.clouds import drifted, swollen
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.common.drifting import distances, swept_chance
from engine.rules.common.harm import Harm
from engine.rules.common.markers import under
from engine.state import State
from engine.templates import Cloud, Template
from models.geometry import Floats

STEP = 0.5  # inches of radius, and the least that a cloud has
MOST_VORTICES, LARGEST = 40, 12  # clouds on the table beyond which none splits, and inches
OPAQUE = ("blind", "plasma", "vortex")
NOXIOUS = ("choke", "plasma", "toxin")  # whoever stays in one is hit again each turn
_HOLDS = {"choke": (Ail.CHOKING, "he can breathe again"), "stasis": (Ail.FROZEN, "time goes on")}
_WORDS: dict[Fate, str] = {
    "fades": "will be gone at the end of this turn",
    "stays": "stays where it is",
    "thins": "shrinks",
    "halves": "shrinks to half its size",
    "drifts": "drifts",
    "swells": "swells, and will be gone at the end of this turn",
    "shrinks": "shrinks",
    "goes": "vanishes",
    "grows": "grows",
    "splits": "splits in two",
    "implodes": "flares out, and vanishes",
}


def lay(board: Board, weapon: str, template: Template, unit: str) -> Action[None]:
    payload, armoury = board.catalogue.weapons[weapon].payload, board.catalogue.armoury
    if not payload or not board.table.on_table(np.array([template.at]))[0]:
        return
    troops, kind = board.catalogue.profiles.items(), payload.cloud
    blinds = (
        id
        for id, troop in troops
        if kind == "smoke" and protection_of(troop) in armoury.smoke_blinds
    )
    burnt = board.state.marks.get(Ail.VISOR_BURNT, {}) if kind == "smoke" else ()
    cloud = Cloud(
        kind,
        template.at,
        template.radius,
        weapon,
        blinds=None if kind in OPAQUE else (*blinds, *burnt),
        halo=armoury.stasis_halo * (kind == "stasis"),
        secret_of=board.side(unit) if kind == "rad" else None,
        by=unit,
    )
    yield CloudChanged(_fresh_id(board, kind), cloud)


def _fresh_id(board: Board, kind: str) -> str:
    return next(id for n in count(1) if (id := f"{kind} {n}") not in board.state.clouds)


def exposure(board: Board, cloud: Cloud, victim: str) -> Harm:
    """The hit of the weapon that left it."""
    blow = Blow.shot(board.catalogue.weapons[cloud.weapon], troop_of(board, victim))
    return harm(board, victim, blow, cloud.at)


def stir(board: Board) -> Action[None]:
    """As each player's turn begins."""
    for id in list(board.state.clouds):
        yield from _meet_its_fate(board, id)
    yield from _release(board)
    for cloud in board.state.clouds.values():
        if cloud.kind in NOXIOUS:
            (caught,) = under(board, [Template(cloud.at, cloud.radius)])
            hits = hit_all(board, caught, partial(exposure, board, cloud), cloud.kind)
            yield from owing_to(cloud.by, hits)


def disperse(board: Board) -> Action[None]:
    """As each player's turn ends."""
    for id, cloud in board.state.clouds.items():
        if cloud.fading:
            yield CloudChanged(id, None)
    yield from _release(board)


def _release(board: Board) -> Action[None]:
    for kind, (ailment, words) in _HOLDS.items():
        clouds = [cloud for cloud in board.state.clouds.values() if cloud.kind == kind]
        for model in bearers(board, ailment, active=False):
            if not any(gap(board, model, cloud.at) <= cloud.radius for cloud in clouds):
                yield from cure(board, model, ailment, words)


def _meet_its_fate(board: Board, id: str) -> Action[None]:
    before = board.state.clouds[id]
    payload = board.catalogue.weapons[before.weapon].payload
    if not payload or not payload.fates:
        return
    fate = yield from roll_on(payload.fates, f"for the {before.kind}")
    yield Noted(f"The {before.kind} {_WORDS[fate]}.")
    cloud = yield from _changed(board, before, fate)
    if cloud != before:
        yield CloudChanged(id, cloud)
        if cloud and cloud.kind == "vortex":
            swept = vortex.void(cloud.at, cloud.radius, before.at)
            yield from owing_to(cloud.by, vortex.devour(board, swept))
    if cloud and (fate == "implodes" or not board.table.on_table(np.array([cloud.at]))[0]):
        yield CloudChanged(id, None)
    elif fate == "splits" and len(board.state.clouds) < MOST_VORTICES:
        yield CloudChanged(twin := _fresh_id(board, before.kind), before)
        yield from _meet_its_fate(board, id)
        yield from _meet_its_fate(board, twin)


def _changed(board: Board, cloud: Cloud, fate: Fate) -> Action[Cloud | None]:
    match fate:
        case "goes":
            return None
        case "fades":
            return replace(cloud, fading=True)
        case "swells":
            return (yield from swollen(cloud))
        case "drifts":
            return (yield from drifted(board, cloud))
    radius = {
        "thins": max(cloud.radius - STEP, STEP),
        "halves": max(math.floor(cloud.radius / 2 / STEP + 0.5) * STEP, STEP),
        "shrinks": cloud.radius - STEP,
        "grows": min(cloud.radius + STEP, LARGEST),
        "implodes": max(board.catalogue.armoury.vortex_implosion, cloud.radius),
    }.get(fate, cloud.radius)
    return replace(cloud, radius=radius) if radius > 0 else None


def vortex_risk(board: Board, unit: str, places: Floats) -> Floats:
    state, risk = board.state, np.zeros(len(places))
    sides = len(state.sides)
    played = (state.turn - 1) * sides + (state.active - state.first) % sides + 1
    stirs = min(sides, board.scenario.turns * sides - played)
    for cloud in state.clouds.values():
        payload = board.catalogue.weapons[cloud.weapon].payload
        if cloud.kind != "vortex" or not payload or not (fates := payload.fates):
            continue
        apart, reach = distances(board, cloud, unit, places)
        flare = board.catalogue.armoury.vortex_implosion - cloud.radius
        once = (
            fates.count("drifts") * swept_chance(apart, reach, D6.chances())
            + fates.count("grows") * (apart < reach + STEP)
            + fates.count("implodes") * (apart < reach + flare)
        ) / len(fates)
        once *= 1 + 2 * fates.count("splits") / len(fates)  # then each half rolls at once
        lasts = 1 - (fates.count("goes") + fates.count("implodes")) / len(fates)
        risk += once * sum(lasts**earlier for earlier in range(stirs))
    return risk.clip(max=1)


def lag(board: Board) -> Action[None]:
    """Near a stasis loop a model fires only in every second turn of his own."""
    state = board.state
    lagged = bearers(board, Ail.LAGGING)
    own = (id for id in board.crowd.ids if state.side_of(id) == state.active)
    slowed = [id for id in own if any(around(state, id, halo=True)) and id not in lagged]
    yield from mark(Ail.LAGGING, lagged, 0)
    yield from mark(Ail.LAGGING, slowed)


def seen_by(state: State, side: int) -> State:
    """An enemy's rad counter lies face down."""
    secret = (id for id, cloud in state.clouds.items() if cloud.secret_of not in (None, side))
    masked = {id: replace(state.clouds[id], radius=0) for id in secret}
    return replace(state, clouds=state.clouds | masked) if masked else state
