"""What follows an attack on a vehicle: staggering, explosions, wrecks and survivors."""

import numpy as np

from engine.actions import Action, mark
from engine.dice import Dice
from engine.events import Landed, Wounded
from engine.mission.wrecking import change_piece
from engine.rules.common.markers import random_facing, under
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.damage import harm
from engine.rules.second_edition.moving.wandering import stagger
from engine.rules.second_edition.vehicles import condition
from engine.rules.second_edition.vehicles.collisions import blow_of, collide, veer
from engine.rules.second_edition.vehicles.condition import Token, tell
from engine.rules.second_edition.vehicles.datafax import Blast, Damage, Result
from engine.rules.second_edition.vehicles.roads import settled
from engine.rules.second_edition.vehicles.squadrons import crew_of
from engine.rules.second_edition.vehicles.transport import bail_out
from engine.table.bodies import Bodies
from engine.table.footing import can_stand, on_ground
from engine.templates import Template
from models.geometry import Point, as_points, rotation

LEAST_WRECK = 1.1  # the radius below which too little is left to be terrain
WRECK_SHARES = (1.15, 1.6, 0.75)  # across and along of its radius, and up of its height
_PLAIN = Result(text="destroyed", destroys=True)


def next_consequence(board: Board) -> Action[None] | None:
    state = board.state
    for id in condition.machines(board):
        model = state.models[id]
        if not model.wounds and not state.mark(Token.CLEARED, id):
            return _clear_away(board, id)
        if model.at and state.mark(Damage.STAGGERING, id):
            return _stagger(board, id)
        if model.at and condition.is_platform(board, id) and not crew_of(board, model.unit):
            return abandon(board, id)
    return None


def abandon(board: Board, model: str) -> Action[None]:
    """2.3 d, and any other vehicle with nobody left to work it."""
    yield tell(board, model, "it has no crew left, and is lost")
    yield Wounded(model, 0, "abandoned")


def _stagger(board: Board, model: str) -> Action[None]:
    yield from mark(Damage.STAGGERING, [model], 0)
    inches = yield from board.catalogue.vehicle_charts.stumble.roll("inches staggered")
    yield from stagger(board, [model], (yield from random_facing("direction")), inches)


def _fatal_result(board: Board, model: str) -> Result:
    for name, table in board.catalogue.vehicle_charts.damage.items():
        if face := board.state.mark(Token.STRUCK, f"{model}/{name}"):
            return table.result(int(face))
    return _PLAIN


def _clear_away(board: Board, id: str) -> Action[None]:
    yield from mark(Token.CLEARED, [id])
    model, result = board.state.models[id], _fatal_result(board, id)
    if not (at := model.fell_at):
        yield from bail_out(board, id, None)
        return
    facing, (at,) = model.facing, as_points(settled(board.table, model.body, np.array([at])))
    if board.state.mark(Damage.OUT_OF_CONTROL, id) and condition.band_of(board, id):
        run = yield from veer(board, id)
        yield from collide(board, run)
        facing, (at,) = run.facing, as_points(settled(board.table, model.body, np.array([run.end])))
    at = yield from _flung(board, id, at, result.thrown, "the wreck")
    if result.blast:
        centre = yield from _flung(board, id, at, result.debris, "the debris")
        yield from explode(board, centre, model.body.radius, result.blast)
    if model.body.radius >= LEAST_WRECK:
        yield from _leave_wreck(board, id, at, facing)
    yield from bail_out(board, id, at)


def _flung(board: Board, model: str, at: Point, dice: Dice, what: str) -> Action[Point]:
    """So far at random, or as much of the way as brings it down where a hull could lie."""
    if not (inches := (yield from dice.roll(f"inches {what} goes"))):
        return at
    heading, body = (
        rotation((yield from random_facing("direction")))[1],
        board.state.models[model].body,
    )
    places = settled(board.table, body, at + np.linspace(inches, 0, 9)[:, None] * heading)
    fits = can_stand(board.table, places, body)
    return as_points(places[fits])[0] if fits.any() else at


def explode(board: Board, at: Point, hull: float, blast: Blast) -> Action[None]:
    """Walls and floors shield, as against any blast."""
    template = Template(at, hull + blast.radius)
    yield Landed(template)
    for victim in under(board, [template])[0]:
        hit = harm(board, victim, blow_of(blast), at)
        for _ in range((yield from blast.hits.roll("hits from the wreck"))):
            if board.state.models[victim].wounds:
                yield from hit.inflict(board, victim, "explosion")


def _leave_wreck(board: Board, id: str, at: Point, facing: float) -> Action[None]:
    """It lies within the hull's own disc. None is left inside a wall, or on another vehicle."""
    body, place = board.state.models[id].body, np.array([at])
    others = [m for m in condition.machines(board) if board.state.models[m].at]
    on_another = Bodies.alike(place, body).overlaps(board.crowd.of(others)).any()
    if on_another or not can_stand(board.table, place, body)[0]:
        yield tell(board, id, "it breaks up, and leaves no wreck")
        return
    size = np.array([body.radius, body.radius, body.height]) * WRECK_SHARES
    piece = {
        "kind": "wreck",
        "at": list(at[:2] if on_ground(board.table, place)[0] else at),
        "facing": facing,
        "size": size.round(2).tolist(),
        "seed": condition.machines(board).index(id),
    }
    yield from change_piece(board, f"wreck of {id}", piece)
    yield tell(board, id, "its wreck is now hard cover")
