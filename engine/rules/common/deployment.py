"""Deployment zones, setting units down in them, and who starts."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.actions import Action, ask, choose, roll
from engine.board import Board
from engine.events import FirstTurnWon, Marked, Noted, Wounded
from engine.mission.landing import Landing
from engine.mission.marks import MissionMark
from engine.rules.common.marks import ZONE
from engine.setup import Zone

MARGIN = 12  # inches from the centre line and from the short edges
NEAR, FAR = 1, 2


def zone(board: Board[Any], side: int) -> Zone:
    """A side's own zone, or a standard one. Those shrink in proportion on a small table."""
    if own := board.scenario.sides[side].zone:
        return own
    width, depth = board.table.ground.size
    edge = int(board.state.mark(ZONE, board.state.sides[side])) or _usual_edge(board, side)
    deep, end = depth / 2 - min(MARGIN, depth / 4), min(MARGIN, width / 6)
    if edge <= FAR:
        at = (width / 2, deep / 2 if edge == NEAR else depth - deep / 2)
        return Zone(at=at, size=(width - 2 * end, deep))
    # A third and a fourth side take the short edges, between the other two.
    at = (end / 2 if edge % 2 else width - end / 2, depth / 2)
    return Zone(at=at, size=(end, depth - 2 * deep))


def _usual_edge(board: Board[Any], side: int) -> int:
    """Of the first two sides, the one that is further down the table has the near edge."""
    if side >= 2:
        return side + 1
    first_is_near = _depth_of(board, 0) <= _depth_of(board, 1)
    return NEAR if first_is_near == (side == 0) else FAR


def _depth_of(board: Board[Any], side: int) -> float:
    """How far up the table its own zone is, or its models. With neither, it is the middle."""
    if side < len(board.state.sides) and (own := board.scenario.sides[side].zone):
        return own.at[1]
    ys = board.crowd.bodies.at[board.crowd.sides == side, 1]
    return float(ys.mean()) if len(ys) else board.table.ground.size[1] / 2


def settle_zones(board: Board[Any]) -> Action[None]:
    """The sides roll for the choice, unless the scenario has made it."""
    sides = board.scenario.sides
    edges = [_usual_edge(board, side) for side in range(len(sides))]
    if len(sides) == 2 and not board.crowd.ids and not any(side.zone for side in sides):
        winner = yield from roll_off(board, "for the choice of zone", {0: 0, 1: 0})
        options = {"near": "The near edge", "far": "The far edge"}
        near = (yield from choose(winner, "Choose your deployment zone.", options)) == "near"
        edges = [NEAR, FAR] if near == (winner == 0) else [FAR, NEAR]
    yield Marked(ZONE, dict(zip(board.state.sides, edges, strict=True)))


def roll_off(
    board: Board[Any], purpose: str, bonuses: Mapping[int, int], named: str = "strategy"
) -> Action[int]:
    """The highest wins, and those who tie roll again."""
    tied = list(bonuses)
    while len(tied) > 1:
        scores = {}
        for side in tied:
            rating = f", +{bonuses[side]} for {named}" if bonuses[side] else ""
            (face,) = yield from roll(f"{board.state.sides[side]} {purpose}{rating}")
            scores[side] = face + bonuses[side]
        tied = [side for side in tied if scores[side] == max(scores.values())]
    return tied[0]


def roll_for_first_turn(board: Board[Any], bonuses: Mapping[int, int]) -> Action[None]:
    """Unless the scenario says who starts."""
    if board.scenario.first:
        first = board.state.sides.index(board.scenario.first)
    else:
        first = yield from roll_off(board, "for the first turn", bonuses)
    yield FirstTurnWon(first)


def yet_to_deploy(board: Board[Any]) -> list[str]:
    """The units off the table that are neither in reserve nor aboard a vehicle."""
    state = board.state
    absent = (id for id in state.units if state.survivors(id) and not board.members(id))
    absent = (id for id in absent if not state.survivors(id)[0].aboard)
    return [id for id in absent if not state.mark(MissionMark.RESERVE, id)]


def deploy_one(landing: Landing, units: Sequence[str], question: str) -> Action[None]:
    """The player places any one of the units. If the first finds no room, it is lost."""
    board = landing.board
    if prompt := landing.prompt(units, question):
        yield (yield from ask(prompt))
    else:
        yield Noted(f"{board.name(units[0])} finds no room to deploy, and is lost.", units[0])
        for model in board.state.survivors(units[0]):
            yield Wounded(model.id, 0, "no room")
