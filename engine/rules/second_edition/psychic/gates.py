"""The Gate: two linked markers, which infantry of any side may pass between."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import CloudChanged, Moved, Noted
from engine.mission.landing import near_enemy
from engine.orders import Declare, IllegalOrder
from engine.rules.classic.codex import edition, is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace, squad
from engine.rules.common.moves import face_the_enemy
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import is_large, reveal
from engine.rules.second_edition.moving.movement import may_move
from engine.rules.second_edition.psychic import lasting
from engine.rules.second_edition.psychic.casts import Cast, Use, total_value
from engine.rules.second_edition.squads import able, coherency
from engine.table.bodies import TOLERANCE, Body
from engine.table.footing import set_down
from engine.table.layout import lay_out
from engine.table.walking import Path
from engine.templates import Cloud
from models.geometry import Floats, Point, as_points, bearing, lengths

SHORT_CUT = 10  # inches that the AI must save, to open a gate or to use one
HURRIED = 0.03  # of the points of the unit that it is opened for
_ANYONE = Body()


def open_gate(cast: Cast) -> Iterator[Use]:
    """Left to itself, it runs from the friends furthest back to as near the enemy as it can."""
    board, here = cast.board, np.array(cast.at)
    friends = [unit for unit in cast.units(friends=True, minds=True) if _fits(board, unit)]
    served = [unit for unit in friends if cast.within(board.members(unit), cast.range - 3)]
    unit = max(served, key=lambda unit: _gap(board, cast.side, _centre(board, unit)), default=None)
    enemies = board.crowd.enemies_of(cast.side).at
    front = enemies[lengths(enemies - here).argmin()] if len(enemies) else here
    mouth = _clear_spot(cast, _centre(board, unit or cast.unit), here)
    span = max(float(lengths(front - here)), 1e-6)
    far = _clear_spot(cast, here + (front - here) * np.clip(span - 5, 0, cast.range) / span, here)
    saved = _gap(board, cast.side, np.array(mouth)) - _gap(board, cast.side, np.array(far))
    useful = unit and saved > SHORT_CUT and _wants_to_close(board, unit)
    worth = HURRIED * total_value(board, board.members(unit)) if unit and useful else 0

    def resolve() -> Action[None]:
        markers = {}
        for which, usual in (("first", mouth), ("second", far)):
            question = f'Place the {which} marker, within {cast.range:g}" of the psyker.'
            at = yield from cast.ask_point(question, partial(_spot, cast), usual, "Place it for me")
            markers[id := f"{cast.id}/{cast.caster}/{which}"] = (
                at if at == usual else _spot(cast, at)
            )
            yield CloudChanged(id, Cloud("warp light", markers[id], cast.power.radius, cast.id))
        yield from lasting.begin(cast, list(markers))
        yield cast.note(f'its markers stand {math.dist(*markers.values()):.0f}" apart.')

    yield Use(None, (), resolve, partial(float, worth))


def _spot(cast: Cast, at: Point) -> Point:
    found = set_down(cast.board.table, np.array([at]), _ANYONE)
    if np.isnan(found).any():
        raise IllegalOrder("A marker goes where a model could stand.")
    if math.dist(cast.at, found[0]) > cast.range + TOLERANCE:
        raise IllegalOrder(f'That is more than {cast.range:g}" from the psyker.')
    return as_points(found)[0]


def _clear_spot(cast: Cast, wanted: Floats, fallback: Floats) -> Point:
    """The first place for a marker on the way from one point to the other."""
    for at in as_points(np.linspace(wanted, fallback, 10)):
        try:
            return _spot(cast, at)
        except IllegalOrder:
            continue
    return cast.at


def _centre(board: Board, unit: str) -> Floats:
    return board.crowd.of(board.members(unit)).at.mean(axis=0)


def _gap(board: Board, side: int, at: Floats) -> float:
    return round(float(lengths(board.crowd.enemies_of(side).at - at).min(initial=1000)), 3)


def _wants_to_close(board: Board, unit: str) -> bool:
    """No gun of its own reaches the enemy."""
    gap = _gap(board, board.side(unit), _centre(board, unit))
    return gap > max(board.rules.gun_ranges(board, unit))


def _fits(board: Board, unit: str) -> bool:
    bulky = (is_large(board, m) or troop_of(board, m).mount for m in board.members(unit))
    return not is_vehicle(board, unit) and not any(bulky)


def _ways_through(board: Board) -> list[tuple[str, Cloud, Cloud]]:
    clouds, powers = board.state.clouds, board.catalogue.powers
    pairs = [each.held for each in lasting.in_play(board) if powers[each.power].effect == "gate"]
    return [(a, clouds[a], clouds[b]) for pair in pairs for a, b in (pair, pair[::-1])]


def _may_enter(board: Board, unit: str) -> bool:
    if not board.state.clouds or not _ways_through(board) or not may_move(board, unit):
        return False
    whole = able(board, unit) == board.members(unit)
    return whole and _fits(board, unit) and not board.state.mark(Mark.SHAKEN, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    """Every model must have a route to the marker within his Movement."""
    if not _may_enter(board, unit):
        return
    movers = squad(board, board.members(unit), Pace.WALK)
    for id, mouth, far in _ways_through(board):
        if lengths(movers.bodies.at - mouth.at).max() > movers.allowances.max() + 2 * mouth.radius:
            continue
        reach, touching = movers.reach(), mouth.radius + movers.bodies.radius.max()
        rim = lengths(reach.points - mouth.at) <= touching
        spare = (movers.allowances - reach.costs[:, rim].min(axis=1, initial=np.inf)).min()
        if spare >= 0:
            yield _passage(board, Declare(unit, f"enter {id}"), far, float(spare) + far.radius)


def _passage(board: Board, like: Declare, far: Cloud, inches: float) -> Deed:
    unit, side, models = like.unit, board.side(like.unit), board.members(like.unit)
    bodies = [board.state.models[model].body for model in models]
    barred = partial(near_enemy, board, side, max(bodies))

    def paths(at: Point | None) -> dict[str, Path]:
        if not at or not math.dist(at, far.at) <= inches + TOLERANCE:
            raise IllegalOrder(f'It has {inches:.1f}" of movement left, from the far marker.')
        if board.table.blocked(np.add([at], (0, 0, 1.1)), np.add([far.at], (0, 0, 1.1)))[0]:
            raise IllegalOrder("The way there from the far marker is blocked.")
        others, together = board.crowd.apart_from(models), coherency(board, unit)
        places = lay_out(board.table, bodies, at, bearing(far.at, at), others, together, barred)
        if not places:
            raise IllegalOrder("There is no room to come out there.")
        return {model: (place,) for model, place in zip(models, places, strict=True)}

    def aim(at: Point) -> Declare:
        paths(at)
        return Declare(unit, like.intention, at=at)

    saved = _gap(board, side, _centre(board, unit)) - _gap(board, side, np.array(far.at))
    worth = partial(float, saved) if saved > SHORT_CUT and _wants_to_close(board, unit) else None
    note = f'It forms up round a point within {inches:.1f}" of the far marker, safe from overwatch.'
    offer = Offer(
        "Through the Gate",
        Intent.MOVE,
        aim=aim,
        goals=[far.at],
        worth=worth,
        details=lambda: [note],
    )
    return Deed(offer, lambda order: _emerge(board, unit, paths(order.at)), like)


def _emerge(board: Board, unit: str, paths: dict[str, Path]) -> Action[None]:
    yield from mark(Mark.ACTED, [unit])
    yield from reveal(board, unit)
    yield Moved(unit, "teleport", paths, face_the_enemy(board, unit, paths))
    yield from mark(Mark.SPEED, paths, 1)
    yield Noted(f"{board.name(unit)} passes through the Gate.", unit)
    yield from edition(board).set_down(board, paths)


PASSING_THROUGH = Activity(_may_enter, _deeds)
