"""A support weapon that begins the movement phase beside a vehicle may follow it, crew and all."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Marked, Moved, Noted
from engine.mission.landing import near_enemy
from engine.orders import Declare
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.moving.movement import may_move
from engine.rules.battle_manual.squads import able
from engine.rules.classic.codex import edition
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import card_of, is_platform, machines
from engine.rules.classic.vehicles.squadrons import CREW_LEASH, guns_of_battery
from engine.rules.common.lookups import place_of
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import can_stand, set_down
from engine.table.layout import lay_out
from models.geometry import Point, as_points, rotation

_ROUND_THE_TAIL = (180, 150, 210, 120, 240, 90, 270)  # degrees from the vehicle's facing


def hitch(board: Board) -> Action[None]:
    """Each vehicle but a bike takes the nearest of its side's weapons that is within reach."""
    state = board.state
    own = [m for m in machines(board) if state.models[m].at and state.side_of(m) == state.active]
    guns = [model for model in own if is_platform(board, model)]
    for vehicle in own:
        if guns and (card := card_of(board, vehicle)).driven and not card.bike:
            gaps = board.crowd.of([vehicle]).gaps(board.crowd.of(guns))[0]
            if gaps.min() <= board.catalogue.charts.tow_reach + TOLERANCE:
                gun = guns.pop(int(gaps.argmin()))
                yield Marked(Tag.HITCHED, {gun: machines(board).index(vehicle) + 1})


def _tractor(board: Board, unit: str) -> str | None:
    """The vehicle that has set off with the battery's only weapon on its hook."""
    guns = guns_of_battery(board, unit)
    if len(guns) != 1 or not (number := int(board.state.mark(Tag.HITCHED, guns[0]))):
        return None
    vehicle = machines(board)[number - 1]
    gone = board.state.models[vehicle].at and board.state.mark(Mark.SPEED, vehicle)
    whole = may_move(board, unit) and able(board, unit) == board.members(unit)
    return vehicle if gone and whole else None


def _places(board: Board, unit: str, vehicle: str) -> dict[str, Point] | None:
    """The weapon on the hook, and its crew round it."""
    (gun,), models = guns_of_battery(board, unit), board.state.models
    crew, body = [model for model in board.members(unit) if model != gun], models[gun].body
    hull, others = models[vehicle], board.crowd.apart_from(board.members(unit))
    ways = np.array([rotation(hull.facing + turn)[1] for turn in _ROUND_THE_TAIL])
    hook = hull.body.radius + body.radius + board.catalogue.charts.tow_reach / 2
    spots = set_down(board.table, place_of(board, vehicle) + ways * hook, body)
    spots = spots[~np.isnan(spots[:, 2])]
    too_near = partial(near_enemy, board, board.side(unit))
    free = can_stand(board.table, spots, body) & ~too_near(body, spots)
    for at in as_points(spots[free & ~Bodies.alike(spots, body).overlaps(others).any(axis=1)]):
        bodies, taken = [models[model].body for model in crew], others + Bodies.of([at], [body])
        barred = partial(too_near, max(bodies))
        if places := lay_out(board.table, bodies, at, hull.facing, taken, CREW_LEASH, barred):
            return {gun: at} | dict(zip(crew, places, strict=True))
    return None


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not (vehicle := _tractor(board, unit)):
        return
    label, order = f"Be towed by {board.numbered(vehicle)}", Declare(unit, "be towed")
    if not (places := _places(board, unit, vehicle)):
        yield Deed.refused(label, Intent.OTHER, order, "There is no room behind the vehicle.")
        return

    def act(_: Declare) -> Action[None]:
        paths = {model: (place_of(board, model), at) for model, at in places.items()}
        facing = board.state.models[vehicle].facing
        yield from mark(Mark.ACTED, [unit])
        yield Noted(f"{board.name(unit)} is towed by {board.numbered(vehicle)}.", unit)
        yield Moved(unit, "tow", dict(paths), dict.fromkeys(paths, facing))
        yield from mark(Mark.SPEED, paths, board.state.mark(Mark.SPEED, vehicle))
        yield from edition(board).set_down(board, paths, {m: path[0] for m, path in paths.items()})

    note = "The weapon and its crew follow the vehicle, and count as having moved."
    yield Deed(Offer(label, Intent.OTHER, order, details=lambda: [note]), act)


TOWING = Activity(_tractor, _deeds)
