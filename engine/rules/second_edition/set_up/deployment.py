"""Core 1.3 and 1.4: the order of deploying, and who starts."""

from engine.actions import Action
from engine.events import Marked
from engine.mission.landing import Landing
from engine.rules.classic.codex import all_have, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.common.deployment import (
    deploy_one,
    roll_for_first_turn,
    roll_off,
    yet_to_deploy,
    zone,
)
from engine.rules.common.infiltration import Infiltration
from engine.rules.second_edition.codex import Board


def undeployed(board: Board) -> list[str]:
    """In order of ascending strategy rating."""
    waiting = [id for id in yet_to_deploy(board) if not board.state.mark(Mark.TELEPORTING, id)]
    return sorted(waiting, key=lambda unit: (_rating(board, unit), board.side(unit)))


def _rating(board: Board, unit: str) -> int:
    army = troop_of(board, board.state.units[unit].models[0]).army
    return board.catalogue.charts.strategy_ratings.get(army, 0)


def decide_first_turn(board: Board) -> Action[None]:
    """A side that names no commander's strategy rating uses its army's."""
    bonuses = {}
    for index, side in enumerate(board.scenario.sides):
        army = max((_rating(board, unit) for unit in board.units_of(index)), default=0)
        bonuses[index] = army if side.strategy is None else side.strategy
    yield from roll_for_first_turn(board, bonuses)


def deploy_next(board: Board) -> Action[None]:
    """1.3.1: infiltrators come last, and the side that rolls lowest places its own first."""
    waiting = undeployed(board)
    if regulars := [unit for unit in waiting if not all_have(board, unit, Trait.INFILTRATE)]:
        side, rating = board.side(regulars[0]), _rating(board, regulars[0])
        units = [u for u in regulars if (board.side(u), _rating(board, u)) == (side, rating)]
        landing = Landing(board, side, zone(board, side))
        yield from deploy_one(landing, units, "Deploy your units in your zone.")
    else:
        if Mark.INFILTRATING not in board.state.marks:
            yield from _order_infiltrators(board, sorted({board.side(unit) for unit in waiting}))
        order = board.state.marks[Mark.INFILTRATING]
        side = min(map(board.side, waiting), key=lambda side: order[board.state.sides[side]])
        units = [unit for unit in waiting if board.side(unit) == side]
        question = "Place your infiltrators, out of the enemy's sight and zone."
        yield from deploy_one(Infiltration(board, side, zone(board, side)), units, question)


def _order_infiltrators(board: Board, sides: list[int]) -> Action[None]:
    places = {}
    while sides:
        last = yield from roll_off(board, "to infiltrate last", dict.fromkeys(sides, 0))
        places[board.state.sides[last]] = float(len(sides))
        sides.remove(last)
    yield Marked(Mark.INFILTRATING, places)
