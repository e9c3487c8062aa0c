"""Deep Strike, its mishaps, and Shock Tactics."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, aimed, ask, roll
from engine.dice import Dice
from engine.events import Moved, Noted
from engine.mission.landing import near_enemy
from engine.mission.objectives import all_objectives, place
from engine.orders import Deploy, IllegalOrder, Order
from engine.rules.common.hulls import facing_the_enemy
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.firing.markers import Scatter
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.moving.paces import any_of, vortices
from engine.rules.waffle.moving.travel import brave, footing
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import COHERENCY, STAND_OFF, destroy, living
from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.footing import set_down, within_bounds
from engine.table.layout import lay_out
from engine.table.solids import FAR
from models.geometry import Bools, Floats, Point, as_points, lengths

SCATTER = Scatter(Dice(2))
ACCIDENT, MISPLACED = 1, 3  # the highest rolls for those mishaps
SAFE_DISTANCE = 9  # inches from enemies and edges, for the places that are suggested


class ShockTactics(Extension):
    def gifts(self, board: Board) -> list[str]:
        return [Trait.DEEP_STRIKE] if board.options.shock_tactics else []

    def grants(self, board: Board, model: str, trait: str) -> bool:
        state = board.state
        kit = kit_of(board, model)
        skims = bool(kit.troop.vehicle and kit.troop.vehicle.is_a(Type.SKIMMER))
        attacks = state.sides[state.side_of(model)] == board.options.attacker
        return attacks and (kit.type.shock or skims)


def _circles(count: int, radius: float) -> Floats:
    """Offsets for one model, and then rings of as many as fit, each touching the last."""
    offsets, ring, pitch = [np.zeros((1, 3))], 0, 2 * radius + TOLERANCE
    while sum(map(len, offsets)) < count:
        ring += 1
        angles = np.linspace(
            0, 2 * np.pi, int(np.pi / np.arcsin(0.5 / ring) + 1e-6), endpoint=False
        )
        offsets.append(ring * pitch * np.stack([np.sin(angles), np.cos(angles), 0 * angles], 1))
    return np.concatenate(offsets)[:count]


def formation(board: Board, unit: str, centre: Point) -> tuple[Point, ...]:
    """On the ground floor of a ruin, and the roof of a building. Raises `IllegalOrder`: a mishap.

    Ranks take the place of rings that a wall or a tree would break.
    """
    table, crowd = board.table, board.crowd
    bodies = [model.body for model in board.state.survivors(unit)]
    body = Body(max(b.radius for b in bodies), max(b.height for b in bodies))
    wanted = _circles(len(bodies), body.radius) + centre
    if not table.on_table(wanted, body.radius).all():
        raise IllegalOrder("It would land off the table.")
    wanted[:, 2] = table.ground.height_at(wanted)
    barred = any_of([partial(near_enemy, board, board.side(unit), body), *vortices(board, body)])
    passable, whole = within_bounds(table, wanted, body), board.catalogue.army_list.fortifications
    for point, piece in zip(*table.footprints.holding(wanted), strict=True):
        wanted[point, 2] += FAR * (table.pieces[table.names[piece]].kind in whole)
    places = set_down(table, wanted, body, *bodies)
    if not (blocked := np.isnan(places[:, 2])).any():
        landed = Bodies.alike(places, body)
        if barred(places).any() or landed.overlaps(crowd.bodies).any():
            raise IllegalOrder(f'It would land on a model, or within {STAND_OFF:g}" of an enemy.')
        if len(landed.groups(COHERENCY)) == 1:
            return as_points(places)
    ground = (*centre[:2], float(table.ground.height_at(np.array(centre))))
    solid = not passable[blocked].all() or (wanted[blocked, 2] > FAR / 2).any()
    if solid or not (ranks := lay_out(table, bodies, ground, 0, crowd.bodies, COHERENCY, barred)):
        raise IllegalOrder("It would land in impassable terrain.")
    return ranks


class Tether(NamedTuple):
    """The first model is placed within so many inches of this body."""

    to: Bodies
    inches: float

    def holds(self, board: Board, unit: str, points: Floats) -> Bools:
        there = Bodies.alike(points, board.state.survivors(unit)[0].body)
        return there.level_gaps(self.to)[:, 0] <= self.inches + TOLERANCE


def _suggestions(
    board: Board, unit: str, tether: Tether | None = None, *, spiteful: bool = False
) -> Sequence[Point]:
    """Clear places near the enemy or an objective. A `spiteful` opponent wants the reverse."""
    table, crowd, side = board.table, board.crowd, board.side(unit)
    xs, ys = (np.linspace(0, size, max(int(size // 4), 4) + 2)[1:-1] for size in table.ground.size)
    points = np.stack([*np.meshgrid(xs, ys), np.zeros((len(ys), len(xs)))], -1).reshape(-1, 3)
    points[:, 2] = table.ground.height_at(points)
    points = points[tether.holds(board, unit, points)] if tether else points
    prizes = np.array(
        [*crowd.enemies_of(side).at, *(place(board, o) for o in all_objectives(board))]
    ).reshape(-1, 3)
    far = lengths(points[:, None] - prizes).min(axis=1, initial=100)
    room = np.minimum(points[:, :2], np.array(table.ground.size) - points[:, :2]).min(axis=1)
    room = np.minimum(room, lengths(points[:, None] - crowd.bodies.at).min(axis=1, initial=100))
    merit = -far if spiteful else far + 3 * np.maximum(SAFE_DISTANCE - room, 0)
    return as_points(points[merit.round(3).argsort(kind="stable")[:40]])


def _ask_where(
    board: Board,
    side: int,
    unit: str,
    question: str,
    goals: Sequence[Point],
    tether: Tether | None = None,
) -> Action[Deploy | None]:
    """None if none of the places suggested would do."""

    def check(first: Point) -> None:
        if tether and not tether.holds(board, unit, np.array([first]))[0]:
            raise IllegalOrder(f'It must appear within {tether.inches:g}" of the psyker.')
        formation(board, unit, first)

    def aim(goal: Point) -> Deploy:
        places = formation(board, unit, goal)
        check(places[0])
        return Deploy(unit, places, facing_the_enemy(board, unit, places[0]))

    def accept(order: Order) -> Deploy:
        if not isinstance(order, Deploy) or order.unit != unit or not order.places:
            raise IllegalOrder(question)
        if not (np.abs([*order.places[0], order.facing]) < 1000).all():
            raise IllegalOrder("Give a place on the table.")
        check(order.places[0])
        return order

    if (default := next(aimed(aim, goals), None)) is None:
        return None
    offers = [Offer("Deep Strike", Intent.DEPLOY, aim=aim, goals=goals[:8])]
    label = "Choose a place for me"
    return (
        yield from ask(
            Prompt(side, question, accept, default, label, lambda u: offers * (u == unit), [unit])
        )
    )


def deep_strike(board: Board, unit: str, tether: Tether | None = None) -> Action[bool]:
    """Whether it is now on the table."""
    name, side = board.name(unit), board.side(unit)
    question = f'{name} arrives by Deep Strike. It may scatter 2D6" from where you put it.'
    goals = _suggestions(board, unit, tether)
    if not (aim := (yield from _ask_where(board, side, unit, question, goals, tether))):
        return False
    try:
        places = formation(board, unit, (yield from SCATTER.drift(board, aim.places[0])))
    except IllegalOrder as mishap:
        yield Noted(f"{name} has a mishap. {mishap}", unit)
        if not (places := (yield from _mishap(board, unit))):
            return False
    models, facing = living(board, unit), round(aim.facing % 360, 1)
    paths = {model: (at,) for model, at in zip(models, places, strict=True)}
    yield Moved(unit, "deploy", dict(paths), dict.fromkeys(models, facing))
    underfoot = footing(
        board, {model: np.array(path) for model, path in paths.items()}, landing=True
    )
    yield from brave(board, underfoot.endangered)
    return True


def _mishap(board: Board, unit: str) -> Action[tuple[Point, ...]]:
    name, (face,) = board.name(unit), (yield from roll("Deep Strike mishap", about=unit))
    if face <= ACCIDENT:
        yield Noted(f"{name} meets with a Terrible Accident.", unit)
        yield from destroy(board, unit, "mishap")
        return ()
    if face <= MISPLACED:
        opponent, question = (
            (board.side(unit) + 1) % len(board.state.sides),
            f"{name} is Misplaced. Put it anywhere.",
        )
        goals = _suggestions(board, unit, spiteful=True)
        if at := (yield from _ask_where(board, opponent, unit, question, goals)):
            yield Noted(f"{name} is Misplaced, and the enemy sets it down.", unit)
            return formation(board, unit, at.places[0])
    yield Noted(f"{name} is Delayed.", unit)
    return ()
