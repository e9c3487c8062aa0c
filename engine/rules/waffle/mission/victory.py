"""Who controls an objective, victory points, and how long the game lasts."""

from collections.abc import Iterator

import numpy as np

from engine.actions import Action, mark
from engine.dice import Check
from engine.events import Noted
from engine.mission.objectives import steady_gaps
from engine.mission.scoring import ON_POINTS, ended_on_points, update_score
from engine.mission.zones import inside
from engine.rules.common.lookups import chief_killers, rivals
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import Extension, forbidden, is_aloft, overriding
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.warlords import warlord_of
from engine.rules.waffle.terms import Act
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has
from engine.setup import Objective
from models.words import counted

EXTRA_TURNS = (Check(3), Check(4))  # for the last turn but one, and for the last


def is_scoring(board: Board, unit: str) -> bool:
    unfit = board.state.mark(Mark.FALLING_BACK, unit) or is_aloft(board, unit)
    return not (unfit or forbidden(board, unit, Act.SCORE))


def holders(board: Board, objective: Objective) -> list[int]:
    """Every side with a scoring model near it. Objective Secured pushes the others aside."""
    crowd = board.crowd
    near = np.isfinite(steady_gaps(board, objective, objective.radius))
    units = {crowd.models[crowd.ids[index]].unit: None for index in np.flatnonzero(near).tolist()}
    for extension in overriding(board, Extension.occupants):
        units |= {u: None for u in extension.occupants(board, objective) if is_scoring(board, u)}
    secured = [unit for unit in units if any_has(board, unit, Trait.OBJECTIVE_SECURED)]
    return sorted(set(map(board.side, secured or units)))


def units_in_zone(board: Board, side: int, owner: int) -> Iterator[str]:
    """The side's scoring units with a model in the owner's deployment zone."""
    zone, crowd = board.rules.zone(board, owner), board.crowd
    there = np.flatnonzero(inside(zone, crowd.bodies.at) & (crowd.sides == side)).tolist()
    units = dict.fromkeys(crowd.models[crowd.ids[index]].unit for index in there)
    return (unit for unit in units if is_scoring(board, unit))


def casualty_points(board: Board, side: int) -> int:
    """One for each enemy unit destroyed."""
    return sum(slayer == side + 1 for slayer in board.state.marks.get(Mark.SLAYER, {}).values())


def mission_points(board: Board, side: int) -> int:
    state = board.state
    points = int(state.mark(Mark.POINTS, state.sides[side]))
    if board.options.secondary_objectives:
        warlords = filter(None, (warlord_of(board, other) for other in rivals(board, side)))
        points += any(not state.models[warlord].wounds for warlord in warlords)
        points += any(any(units_in_zone(board, side, other)) for other in rivals(board, side))
    return points


def award(board: Board, side: int, points: int, reason: str) -> Action[None]:
    name = board.state.sides[side]
    yield from mark(Mark.POINTS, [name], board.state.mark(Mark.POINTS, name) + points)
    yield Noted(f"{points} VP to {name}: {reason}.")


def counts_as(board: Board, model: str) -> str:
    """What its death counts toward: an Independent Character is a unit, wherever he stands."""
    alone = Trait.INDEPENDENT_CHARACTER in kit_of(board, model).traits
    return model if alone else board.state.models[model].unit


def destroyed(board: Board) -> dict[str, int]:
    """Each unit or Independent Character with no model left, and its side."""
    state = board.state
    dead = {counts_as(board, id): id for id, model in state.models.items() if not model.wounds}

    def stands(name: str, unit: str) -> bool:
        return any(counts_as(board, model.id) == name for model in state.survivors(unit))

    return {n: state.side_of(id) for n, id in dead.items() if not stands(n, state.models[id].unit)}


class Casualties(Extension):
    def interruption(self, board: Board) -> Action[None] | None:
        state = board.state
        gone = board.crowd.while_unhurt("destroyed", lambda: destroyed(board))
        for name, side in gone.items() if state.turn else ():
            if not state.mark(Mark.SLAIN, name):
                return _record(board, name, side)
        return None


def _record(board: Board, name: str, side: int) -> Action[None]:
    """Among more than two sides, the credit goes to the one that killed the most of it."""
    state, others = board.state, rivals(board, side)
    best = chief_killers(m for id, m in state.models.items() if counts_as(board, id) == name)
    slayer = others[0] if len(others) == 1 else next(iter(best), None)
    yield from mark(Mark.SLAIN, [name], state.turn)
    fled = [unit for unit in state.marks.get(Mark.FALLING_BACK, ()) if not state.survivors(unit)]
    yield from mark(Mark.FALLING_BACK, fled, 0)
    if slayer is not None:
        yield from mark(Mark.SLAYER, [name], slayer + 1)
        if board.options.secondary_objectives and not state.marks.get(Mark.SLAYER):
            yield from award(board, slayer, 1, "First Blood")
    yield from update_score(board)


def terms(board: Board) -> Iterator[str]:
    options = board.options
    if options.secondary_objectives:
        yield "1 point each for the first kill, the enemy Warlord, and ending in the enemy's zone."
    if count := options.tactical_objectives:
        yield f"Each side holds up to {counted(count, 'Tactical Objective')}, which earn points."
    if options.variable_length:
        yield "The last two turns are played only on a {} and then a {}.".format(*EXTRA_TURNS)


def plays_on(board: Board) -> Action[bool]:
    """Between turns. In a game of variable length the last two must be rolled for."""
    left = board.scenario.turns - board.state.turn
    if not board.options.variable_length or left > len(EXTRA_TURNS):
        return True
    if (yield from EXTRA_TURNS[-left].roll("for another turn")):
        return True
    yield ended_on_points(board.state, f"The roll for another turn fails, {ON_POINTS}")
    return False
