"""What follows an attack on a vehicle: staggering, explosions, wrecks and survivors."""

import numpy as np

from engine.actions import Action, mark
from engine.blame import owing_to, whoever_marked, whoever_wounded
from engine.dice import Dice
from engine.events import Landed, Noted, Wounded
from engine.rules.classic.codex import Board
from engine.rules.classic.damage import harm
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.collisions import blow_of, collide, veer
from engine.rules.classic.vehicles.condition import Token, tell
from engine.rules.classic.vehicles.datafax import Blast, Damage, Result
from engine.rules.classic.vehicles.squadrons import crew_of
from engine.rules.classic.vehicles.transport import bail_out
from engine.rules.classic.wandering import stagger
from engine.rules.common.hulls import leave_wreck
from engine.rules.common.markers import random_facing, under
from engine.rules.common.roads import settled
from engine.table.footing import can_stand
from engine.templates import Template
from models.geometry import Point, as_points, rotation
from models.words import counted

LEAST_WRECK = 1.1  # the radius below which too little is left to be terrain
_PLAIN = Result(text="destroyed", destroys=True)


def next_consequence(board: Board) -> Action[None] | None:
    state = board.state
    for id in condition.machines(board):
        model = state.models[id]
        if not model.wounds and not state.mark(Token.CLEARED, id):
            return owing_to(whoever_wounded(id), _clear_away(board, id))
        if model.at and state.mark(Damage.STAGGERING, id):
            return owing_to(whoever_marked(Damage.STAGGERING, id), _stagger(board, id))
        if model.at and condition.is_platform(board, id) and not crew_of(board, model.unit):
            return abandon(board, id, whoever_wounded(model.unit))
    return None


def abandon(board: Board, model: str, by: str) -> Action[None]:
    """2.3 d, and any other vehicle with nobody left to work it."""
    yield tell(board, model, "it has no crew left, and is lost")
    yield Wounded(model, 0, "abandoned", by)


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
    unsteered = result is _PLAIN and board.state.mark(Damage.OUT_OF_CONTROL, id)
    if (unsteered or Damage.OUT_OF_CONTROL in result.effects) and condition.band_of(board, id):
        run = yield from veer(board, id)
        yield from collide(board, run)
        facing, (at,) = run.facing, as_points(settled(board.table, model.body, np.array([run.end])))
    at = yield from _flung(board, id, at, result.thrown, "the wreck")
    if result.blast:
        centre = yield from _flung(board, id, at, result.debris, "the debris")
        yield from explode(board, centre, model.body.radius, result.blast)
    if model.body.radius >= LEAST_WRECK:
        left = yield from leave_wreck(board, id, at, facing, condition.machines(board))
        words = "its wreck is now hard cover" if left else "it breaks up, and leaves no wreck"
        yield tell(board, id, words)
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
    if caught := under(board, [template])[0]:
        yield Noted(f"The explosion catches {counted(len(caught), 'model')}.", afresh=True)
    yield Landed(template)
    for victim in caught:
        hit = harm(board, victim, blow_of(blast), at)
        for _ in range((yield from blast.hits.roll("hits from the wreck"))):
            if board.state.models[victim].wounds:
                yield from hit.inflict(board, victim, "explosion")
