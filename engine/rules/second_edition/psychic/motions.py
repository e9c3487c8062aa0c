"""Powers that move a model: throwing another, or teleporting oneself."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from engine.actions import Action, aimed, mark
from engine.dice import Check
from engine.events import Attacked, Moved
from engine.orders import IllegalOrder
from engine.rules.classic.codex import edition, is_vehicle
from engine.rules.classic.damage import fall_odds
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import STAND_OFF, Pace, squad
from engine.rules.classic.vehicles.condition import band_of, tell
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.wandering import stagger
from engine.rules.common.lookups import place_of, value_of
from engine.rules.common.markers import shifted
from engine.rules.common.marks import drop
from engine.rules.common.moves import face_the_enemy
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import reveal
from engine.rules.second_edition.psychic.casts import Cast, Use, total_value
from engine.rules.second_edition.psychic.psykers import title
from engine.table.blunder import blunder
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import set_down
from models.geometry import Point, as_points, bearing

LOSES_CONTROL = Check(4)
COMPASS = np.arange(8) * 45.0
# What each is reckoned at, as a share of the points of those that it affects.
DISTRACTED, ESCAPED = 0.15, 0.2
TOO_CLOSE = 8  # inches from the enemy


def assail(cast: Cast) -> Iterator[Use]:
    """Friend or foe. He goes blindly in a line: into combat, or over an edge."""
    board = cast.board
    for unit, models in (*cast.targets(friends=False), *cast.targets(friends=True, minds=True)):
        foe = board.side(unit) != cast.side
        if is_vehicle(board, unit):
            if moving := [model for model in models if band_of(board, model)]:
                worth = DISTRACTED * LOSES_CONTROL.chance * value_of(board, moving[0])
                yield Use(unit, moving, partial(_shove, cast, moving[0]), partial(float, worth))
        elif others := [model for model in models if model != cast.caster]:
            others.sort(key=lambda model: -round(_loss_by_falling(board, model), 6))
            watching = board.state.mark(Mark.OVERWATCH, unit) * total_value(
                board, board.members(unit)
            )
            worth = foe * (DISTRACTED * watching + _loss_by_falling(board, others[0]) / 2)
            yield Use(unit, others * foe, partial(_throw, cast, others), partial(float, worth))


def _loss_by_falling(board: Board, model: str) -> float:
    at = place_of(board, model)
    height = at[2] - float(board.table.ground.height_at(np.array(at)))
    return fall_odds(board, model, height).kills[-1] * value_of(board, model)


def _announce(cast: Cast, model: str) -> Action[None]:
    yield from reveal(cast.board, cast.unit)
    unit = cast.board.state.models[model].unit
    yield Attacked("psychic", cast.unit, unit, ((cast.caster, model),), 0)


def _shove(cast: Cast, vehicle: str) -> Action[None]:
    yield from _announce(cast, vehicle)
    if (yield from LOSES_CONTROL.roll("to send it out of control")):
        yield from mark(Damage.OUT_OF_CONTROL, [vehicle])
        yield tell(cast.board, vehicle, "it will be out of control in its next move")


def _throw(cast: Cast, models: Sequence[str]) -> Action[None]:
    board, model = cast.board, (yield from cast.pick(models))
    start, unit = place_of(board, model), board.state.models[model].unit
    inches = yield from cast.power.distance.roll("inches thrown")
    # Left to itself, the power throws him the way that ends lowest, and away from the caster.
    facings, thrown = COMPASS + bearing(cast.at, start), squad(board, [model], Pace.STAGGER, inches)
    ends = [blunder(thrown, facing)[0][-1][2] for facing in facings.tolist()]
    facing = facings[[np.round(ends).argmin()]]
    (usual,) = shifted(board, start, facing, np.array([float(inches)]))
    question = f'Choose where {title(board, model)} is thrown, up to {inches}".'
    goal = yield from cast.ask_point(question, lambda _: None, usual, "Choose for me")
    yield from _announce(cast, model)
    if board.state.mark(Mark.OVERWATCH, unit):
        yield from drop(board, unit, Mark.OVERWATCH)
        yield cast.note(f"{board.name(unit)} loses overwatch.", unit)
    far = min(round(math.dist(start[:2], goal[:2]), 2), inches)
    yield from stagger(board, [model], bearing(start, goal), far)


def teleport(cast: Cast) -> Iterator[Use]:
    """The AI uses it to get a lone psyker away from the enemy."""
    board = cast.board
    nearest = next(iter(board.enemy_distances(cast.unit).values()), np.inf)
    cornered = nearest < TOO_CLOSE and len(board.members(cast.unit)) == 1
    worth = ESCAPED * value_of(board, cast.caster) * cornered
    yield Use(None, (), partial(_leap, cast), partial(float, worth))


def _leap(cast: Cast) -> Action[None]:
    board, start, body = cast.board, cast.at, cast.board.state.models[cast.caster].body
    enemies, inches = (
        board.crowd.enemies_of(cast.side),
        (yield from cast.power.distance.roll("inches")),
    )

    def landing(goal: Point) -> Point:
        there = Bodies.alike(set_down(board.table, np.array([goal]), body), body)
        if np.isnan(there.at).any() or there.overlaps(board.crowd.apart_from([cast.caster])).any():
            raise IllegalOrder("He cannot stand there.")
        if math.dist(start, there.at[0]) > inches + TOLERANCE:
            raise IllegalOrder(f'That is more than {inches}" away.')
        if (there.gaps(enemies) < STAND_OFF).any():
            raise IllegalOrder(f'He must appear at least {STAND_OFF:g}" from the enemy.')
        return as_points(there.at)[0]

    def safety(at: Point) -> float:
        return round(float(Bodies.of([at], [body]).gaps(enemies).min(initial=1000)), 3)

    tries = shifted(board, start, np.tile(COMPASS, 2), np.repeat([0.95, 0.5], 8) * inches)
    usual = max([start, *aimed(landing, tries)], key=safety)
    question = f'Choose where {title(board, cast.caster)} appears, up to {inches}" away.'
    goal = yield from cast.ask_point(question, landing, usual, "Away from the enemy")
    if goal != start:
        paths = {cast.caster: (landing(goal),)}
        yield from drop(board, cast.unit, Mark.OVERWATCH)
        yield Moved(cast.unit, "teleport", dict(paths), face_the_enemy(board, cast.unit, paths))
        yield cast.note(
            f'{title(board, cast.caster)} reappears {math.dist(start, goal):.0f}" away.'
        )
        yield from reveal(board, cast.unit)
        yield from edition(board).set_down(board, paths)
