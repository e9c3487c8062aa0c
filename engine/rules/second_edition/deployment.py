"""Core 1.1, 1.3 and 1.4: deployment zones, deploying, and who starts."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, aimed, ask, choose, roll
from engine.events import FirstTurnWon, Marked, Moved, Noted, Wounded
from engine.orders import Deploy, IllegalOrder, Order
from engine.rules.second_edition.codex import Board, troop_of
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.paces import COHERENCY, STAND_OFF
from engine.setup import Zone
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import can_stand
from engine.table.formation import lay_out
from models.geometry import Bools, Floats, Point, as_points, bearing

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
    waiting = [id for id in state.units if state.survivors(id) and not board.members(id)]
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
            scores[side] = bonuses[side] + sum(
                (yield from roll(f"{board.state.sides[side]} {purpose}"))
            )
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
    next_up, *later = undeployed(board)
    side, rating = board.side(next_up), _rating(board, next_up)
    units = [next_up, *(u for u in later if (board.side(u), _rating(board, u)) == (side, rating))]
    goals = _spread(board, side)
    default = next(aimed(partial(_laid_out, board, next_up), goals), None)
    if default is None:
        yield Noted(f"{board.name(next_up)} finds no room to deploy, and is lost.", next_up)
        for model in board.state.survivors(next_up):
            yield Wounded(model.id, 0, "no room")
        return

    def offers(unit: str | None) -> list[Offer]:
        if not unit or unit not in units:
            return []
        return [Offer("Deploy", Intent.DEPLOY, aim=partial(_laid_out, board, unit), goals=goals)]

    def accept(order: Order) -> Moved:
        if not isinstance(order, Deploy) or order.unit not in units:
            raise IllegalOrder("Choose a unit to deploy.")
        return _checked(board, order)

    question, label = "Deploy your units in your zone.", f"Place {board.name(next_up)} for me"
    yield (yield from ask(Prompt(side, question, accept, default, label, offers, units)))


def _spread(board: Board, side: int) -> list[Point]:
    """Points all over a zone: first those that are clear of friends and near the middle."""
    area, table = zone(board, side), board.table
    axes = [
        c + s * np.linspace(-0.5, 0.5, int(s // 3) + 3)[1:-1]
        for c, s in zip(area.at, area.size, strict=True)
    ]
    points = np.stack([*np.meshgrid(*axes), np.zeros((len(axes[1]), len(axes[0])))], -1).reshape(
        -1, 3
    )
    points[:, 2] = table.ground.height_at(points)
    friends = board.crowd.bodies.at[board.crowd.sides == side]
    room = np.linalg.norm(points[:, None] - friends, axis=2).min(axis=1, initial=6)
    inward = np.linalg.norm(points[:, :2] - np.array(table.ground.size) / 2, axis=1)
    return list(as_points(points[np.argsort(inward - 10 * room, kind="stable")]))


def _outside(board: Board, unit: str, points: Floats) -> Bools:
    """Is any of a base there outside the zone, or too near an enemy?"""
    area, side = zone(board, board.side(unit)), board.side(unit)
    body = max(model.body for model in board.state.survivors(unit))
    beyond = abs(points[:, :2] - area.at) + body.radius > np.array(area.size) / 2 + TOLERANCE
    near = Bodies.alike(points, body).gaps(board.crowd.enemies_of(side)) < STAND_OFF
    return beyond.any(axis=1) | near.any(axis=1)


def _laid_out(board: Board, unit: str, goal: Point) -> Deploy:
    (width, depth), area = board.table.ground.size, zone(board, board.side(unit))
    facing = round(bearing(area.at, (width / 2, depth / 2)) / 90) * 90.0 % 360
    bodies = [model.body for model in board.state.survivors(unit)]
    barred = partial(_outside, board, unit)
    places = lay_out(board.table, bodies, goal, facing, board.crowd.bodies, COHERENCY, barred)
    if not places:
        raise IllegalOrder(f"There is no room for {board.name(unit)} there, inside its zone.")
    return Deploy(unit, places, facing)


def _checked(board: Board, order: Deploy) -> Moved:
    models = board.state.survivors(order.unit)
    if len(order.places) != len(models) or not (np.abs(order.places) < 1000).all():
        raise IllegalOrder(f"Give a place on the table for each of the {len(models)} models.")
    if not np.isfinite(order.facing):
        raise IllegalOrder("A facing must be a number.")
    places = as_points(np.array(order.places, float))
    bodies = Bodies.of(places, [model.body for model in models])
    if _outside(board, order.unit, bodies.at).any():
        raise IllegalOrder(
            "Every model must be inside the deployment zone, and clear of the enemy."
        )
    if not all(can_stand(board.table, bodies.at[[i]], m.body)[0] for i, m in enumerate(models)):
        raise IllegalOrder("A model cannot stand there.")
    if np.triu(bodies.overlaps(bodies + board.crowd.bodies), 1).any():
        raise IllegalOrder("Two bases would overlap.")
    if len(bodies.groups(COHERENCY)) > 1:
        raise IllegalOrder(f'Each model must be within {COHERENCY:g}" of the rest of its squad.')
    paths = {model.id: (place,) for model, place in zip(models, places, strict=True)}
    return Moved(order.unit, "deploy", dict(paths), dict.fromkeys(paths, order.facing % 360))
