"""Rout tests, flight, pursuit and rallying, from the 1987 rules."""

from dataclasses import replace

import numpy as np

from engine.actions import Action, choose, mark, roll
from engine.events import Noted, Wounded
from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.moving.paces import squad
from engine.rules.classic.codex import is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out_plan
from engine.rules.classic.paces import Pace
from engine.rules.classic.vehicles.squadrons import crew_of
from engine.rules.common.contact import in_combat, opponents
from engine.rules.common.fleeing import flight_in_words, refuge
from engine.rules.common.marks import drop, unmark

ROUTING_SHARE = 1 / 3
RESTRAINT = "hold"  # the option of trying not to pursue
AT_THE_EDGE = 1.0  # inches between a base and the table's edge


def best_nerve(board: Board, unit: str, *, cool: bool = False) -> int:
    """The best Leadership or Cool that is left in the unit."""
    troops = [troop_of(board, model) for model in crew_of(board, unit) or board.members(unit)]
    return max(t.cool if cool and t.cool is not None else t.leadership for t in troops)


def passes(board: Board, unit: str, purpose: str, *, cool: bool = False) -> Action[bool]:
    """2D6, equal to or under its `best_nerve`."""
    most = best_nerve(board, unit, cool=cool)
    return sum((yield from roll(purpose, 2, need=f"{most} or less", about=unit))) <= most


def is_steady(board: Board, unit: str) -> bool:
    """It could yet rout."""
    routing = board.state.mark(Mark.BROKEN, unit)
    return bool(not routing and crew_of(board, unit)) and not is_vehicle(board, unit)


def is_mauled(board: Board, unit: str) -> bool:
    """It has been made to test, or a third of those who began this player's turn have fallen."""
    state, left = board.state, len(board.members(unit))
    mauled = left <= state.mark(Mark.MUSTERED, unit) * (1 - ROUTING_SHARE) + 1e-9
    due = state.mark(Mark.MUST_TEST, unit) or (mauled and not state.mark(Mark.TESTED, unit))
    return bool(due) and is_steady(board, unit)


def rout_test(board: Board, unit: str) -> Action[bool]:
    """Returns whether the unit holds. One that does not is left to take flight."""
    yield from mark(Mark.TESTED, [unit])
    yield from unmark(board, Mark.MUST_TEST, [unit])
    if holds := (yield from passes(board, unit, "rout test")):
        yield Noted(f"{board.name(unit)} holds its nerve.", unit)
    else:
        yield from rout(board, unit)
    return holds


def rout(board: Board, unit: str) -> Action[None]:
    yield from drop(board, unit, Mark.OVERWATCH, Mark.FRENZIED, Tag.PURSUING)
    for name in (Mark.BROKEN, Mark.ROUTING, Mark.TRIED_TO_RALLY):
        yield from mark(name, [unit])
    yield Noted(f"{board.name(unit)} is routed.", unit)


def take_flight(board: Board, unit: str) -> Action[None]:
    """It goes 4 inches at once, and whoever it was fighting gives chase unless held back."""
    yield from mark(Mark.ROUTING, [unit], 0)
    state, units = board.state, board.crowd.units
    met = {state.models[foe].unit for id in board.members(unit) for foe in opponents(board, id)}
    foes = [foe for foe in units if foe in met or state.mark(Tag.FOES, f"{unit}/{foe}")]
    yield from flee(board, unit, board.catalogue.charts.first_flight)
    for winner in foes:
        if is_steady(board, winner) and board.members(unit) and not in_combat(board, winner):
            yield from _give_chase(board, winner, unit)


def _give_chase(board: Board, winner: str, unit: str) -> Action[None]:
    options = {"pursue": "Pursue", RESTRAINT: "Try to hold"}
    names = f"{board.name(winner)} must pursue {board.name(unit)}"
    question = f"{names}, unless it passes a Leadership test."
    wish = yield from choose(board.side(winner), question, options)
    if wish == RESTRAINT and (yield from passes(board, winner, "not to pursue")):
        yield Noted(f"{board.name(winner)} holds its ground.", winner)
    else:
        yield from mark(Tag.PURSUING, [winner])
        yield Noted(f"{board.name(winner)} gives chase.", winner)


def flee(board: Board, unit: str, inches: float | None = None) -> Action[None]:
    """Straight away from the nearest enemy, by default at double rate. Routers leave the table."""
    prone = board.state.marks.get(Tag.PRONE, {})
    models = [m for m in crew_of(board, unit) if m not in prone and condition(board, m).moves]
    if not models or not board.enemy_distances(unit):
        return
    runners = replace(squad(board, models, Pace.FLEE, inches), coherency=np.inf)
    goal = refuge(board, board.crowd.enemies_of(board.side(unit)), runners, straight_away=True)
    paths, furthest = runners.plan(goal), float(runners.allowances.max())
    yield Noted(f"{board.name(unit)} {flight_in_words(paths, furthest)}.", unit)
    yield from carry_out_plan(board, Pace.FLEE, models, runners, paths)
    if board.state.mark(Mark.BROKEN, unit) and not board.table.on_table(np.array([goal]))[0]:
        left = board.crowd.of([model for model in models if board.state.models[model].at])
        if not board.table.on_table(left.at, left.radius.max(initial=0) + AT_THE_EDGE).all():
            yield Noted(f"{board.name(unit)} runs off the table.", unit)
            for model in models:
                if board.state.models[model].at:
                    yield Wounded(model, 0, "flight")


def rally(board: Board, unit: str) -> Action[None]:
    yield from mark(Mark.TRIED_TO_RALLY, [unit])
    if in_combat(board, unit):
        yield Noted(f"{board.name(unit)} cannot rally while it is in combat.", unit)
    elif (yield from passes(board, unit, "to rally")):
        yield from mark(Mark.BROKEN, [unit], 0)
        yield from unmark(board, Mark.MUST_TEST, [unit])
        yield Noted(f"{board.name(unit)} rallies.", unit)
    else:
        yield Noted(f"{board.name(unit)} fails to rally.", unit)
