"""Core 1.1, 1.3 and 1.4: deployment zones, deploying, and who starts."""

from collections.abc import Mapping

import numpy as np

from engine.actions import Action, ask, choose, roll
from engine.events import FirstTurnWon, Marked, Noted, Wounded
from engine.mission.landing import Landing
from engine.mission.marks import MissionMark
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.set_up.infiltration import Infiltration, infiltrates
from engine.setup import Zone

MARGIN = 12  # inches from the centre line and from the short edges
NEAR, FAR = 1, 2


def zone(board: Board, side: int) -> Zone:
    """A side's own zone, or a standard one. Those shrink in proportion on a small table."""
    if own := board.scenario.sides[side].zone:
        return own
    width, depth = board.table.ground.size
    edge = int(board.state.mark(Mark.ZONE, board.state.sides[side])) or _usual_edge(board, side)
    deep, end = depth / 2 - min(MARGIN, depth / 4), min(MARGIN, width / 6)
    if edge <= FAR:
        at = (width / 2, deep / 2 if edge == NEAR else depth - deep / 2)
        return Zone(at=at, size=(width - 2 * end, deep))
    # A third and a fourth side take the short edges, between the other two.
    at = (end / 2 if edge % 2 else width - end / 2, depth / 2)
    return Zone(at=at, size=(end, depth - 2 * deep))


def _usual_edge(board: Board, side: int) -> int:
    """The edge where the side already has models, or the one that its opponent left."""
    if side >= 2:
        return side + 1
    for known in (0, 1):
        ys = board.crowd.bodies.at[board.crowd.sides == known, 1].tolist()
        if own := board.scenario.sides[known].zone if known < len(board.state.sides) else None:
            ys = [own.at[1]]
        if ys:
            near = np.mean(ys) < board.table.ground.size[1] / 2
            return NEAR if near == (known == side) else FAR
    return side + 1


def undeployed(board: Board) -> list[str]:
    """In order of ascending strategy rating."""
    state = board.state
    absent = (id for id in state.units if state.survivors(id) and not board.members(id))
    absent = (id for id in absent if not state.survivors(id)[0].aboard)
    later = (MissionMark.RESERVE, Mark.TELEPORTING)
    waiting = [id for id in absent if not any(state.mark(name, id) for name in later)]
    return sorted(waiting, key=lambda unit: (_rating(board, unit), board.side(unit)))


def _rating(board: Board, unit: str) -> int:
    army = troop_of(board, board.state.units[unit].models[0]).army
    return board.catalogue.charts.strategy_ratings.get(army, 0)


def settle_zones(board: Board) -> Action[None]:
    """The sides roll for the choice, unless the scenario has made it."""
    sides = board.scenario.sides
    edges = [_usual_edge(board, side) for side in range(len(sides))]
    if len(sides) == 2 and not board.crowd.ids and not any(side.zone for side in sides):
        winner = yield from _roll_off(board, "for the choice of zone", {0: 0, 1: 0})
        options = {"near": "The near edge", "far": "The far edge"}
        near = (yield from choose(winner, "Choose your deployment zone.", options)) == "near"
        edges = [NEAR, FAR] if near == (winner == 0) else [FAR, NEAR]
    yield Marked(Mark.ZONE, dict(zip(board.state.sides, edges, strict=True)))


def _roll_off(board: Board, purpose: str, bonuses: Mapping[int, int]) -> Action[int]:
    """The highest wins, and those who tie roll again."""
    tied = list(bonuses)
    while len(tied) > 1:
        scores = {}
        for side in tied:
            rating = f", +{bonuses[side]} for strategy" if bonuses[side] else ""
            (face,) = yield from roll(f"{board.state.sides[side]} {purpose}{rating}")
            scores[side] = face + bonuses[side]
        tied = [side for side in tied if scores[side] == max(scores.values())]
    return tied[0]


def decide_first_turn(board: Board) -> Action[None]:
    """A side that names no commander's strategy rating uses its army's."""
    state, bonuses = board.state, {}
    for index, side in enumerate(board.scenario.sides):
        army = max((_rating(board, unit) for unit in board.units_of(index)), default=0)
        bonuses[index] = army if side.strategy is None else side.strategy
    if board.scenario.first:
        first = state.sides.index(board.scenario.first)
    else:
        first = yield from _roll_off(board, "for the first turn", bonuses)
    yield FirstTurnWon(first)


def deploy_next(board: Board) -> Action[None]:
    """1.3.1: infiltrators come last, and the side that rolls lowest places its own first."""
    waiting = undeployed(board)
    if regulars := [unit for unit in waiting if not infiltrates(board, unit)]:
        side, rating = board.side(regulars[0]), _rating(board, regulars[0])
        units = [u for u in regulars if (board.side(u), _rating(board, u)) == (side, rating)]
        prompt = Landing(board, side, zone(board, side)).prompt(
            units, "Deploy your units in your zone."
        )
    else:
        if Mark.INFILTRATING not in board.state.marks:
            yield from _order_infiltrators(board, sorted({board.side(unit) for unit in waiting}))
        order = board.state.marks[Mark.INFILTRATING]
        side = min(map(board.side, waiting), key=lambda side: order[board.state.sides[side]])
        units = [unit for unit in waiting if board.side(unit) == side]
        prompt = Infiltration(board, side, zone(board, side)).prompt(
            units, "Place your infiltrators, out of the enemy's sight and zone."
        )
    if prompt:
        yield (yield from ask(prompt))
    else:
        yield Noted(f"{board.name(units[0])} finds no room to deploy, and is lost.", units[0])
        for model in board.state.survivors(units[0]):
            yield Wounded(model.id, 0, "no room")


def _order_infiltrators(board: Board, sides: list[int]) -> Action[None]:
    places = {}
    while sides:
        last = yield from _roll_off(board, "to infiltrate last", dict.fromkeys(sides, 0))
        places[board.state.sides[last]] = float(len(sides))
        sides.remove(last)
    yield Marked(Mark.INFILTRATING, places)
