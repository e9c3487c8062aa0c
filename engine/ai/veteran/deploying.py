"""Setting a unit down: in cover, with a field of fire, and with a short march to its objective."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.actions import Offer, Prompt, aimed
from engine.ai.positions import has_long_guns
from engine.ai.veteran.journeys import ways_to
from engine.ai.veteran.outlook import Outlook
from engine.ai.veteran.placing import Stands, thinned
from engine.ai.veteran.posts import upstairs, worth_each_turn
from engine.ai.veteran.proving import MOVED, STILL
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.events import Moved
from engine.legality import first_legal
from engine.mission.marks import MissionMark
from engine.mission.zones import inside
from engine.orders import Deploy
from engine.readiness import Advice
from models.geometry import Floats, as_points, lengths

PITCH = 1.5
MOST_PLACES = 350
TRIES = 6  # of the best goals, where the rules lay the squad out
MARCH = 0.012  # of an objective's worth, for each inch from it
SHELTER = 0.03  # of a unit's worth


def deploy(board: Board[Any], prompt: Prompt[Any], unit: str, offer: Offer) -> Advice | None:
    assert offer.aim
    if not isinstance(rough := next(aimed(offer.aim, offer.goals), None), Deploy):
        return None
    situation = Situation(_imagined(board, rough), prompt.side)
    places = np.array(offer.goals)
    free = _places_in_zone(situation, unit)
    worth, aim = _worth(situation, unit, np.vstack([places, free]))

    def orders() -> Iterator[Any]:
        bodies = [model.body for model in board.state.survivors(unit)]
        each = np.tile(worth[len(places) :], (len(bodies), 1))
        chosen = Stands(free, bodies).best(each, board.rules.coherency - 0.02)
        # An infiltrator may have something better than its own zone.
        elsewhere = worth[: len(places)].max() - SHELTER * situation.worth(unit)
        if chosen is not None and each[0, chosen].mean() >= elsewhere:
            yield replace(rough, places=as_points(free[chosen]))
        assert offer.aim
        best = np.argsort(-worth[: len(places)].round(6), kind="stable")[:TRIES]
        yield from aimed(offer.aim, as_points(places[best]))

    order = first_legal(prompt, orders()) or rough
    assert isinstance(order, Deploy)
    high = upstairs(situation, np.array(order.places)).mean() > 0.5
    where = "on an upper floor" if high else "with what cover there is"
    return Advice(order, f"{board.name(unit)} deploys {where}, {aim}.")


def _imagined(board: Board[Any], rough: Deploy) -> Board[Any]:
    """With the unit set down, and the enemies still to come spread over their zones."""
    state, side = board.state, board.side(rough.unit)
    ids = [model.id for model in state.survivors(rough.unit)]
    paths = {id: (place,) for id, place in zip(ids, rough.places, strict=True)}
    events = [Moved(rough.unit, "", dict(paths), dict.fromkeys(ids, rough.facing))]
    absent = [u for u in state.units if board.side(u) != side and not board.members(u)]
    absent = [u for u in absent if state.survivors(u) and not state.mark(MissionMark.RESERVE, u)]
    absent = [u for u in absent if not state.survivors(u)[0].aboard and not state.turn]
    for number, enemy in enumerate(absent):
        zone = board.rules.zone(board, board.side(enemy))
        ids = [model.id for model in state.survivors(enemy)]
        along = (number + (np.arange(len(ids)) + 0.5) / len(ids)) / len(absent) - 0.5
        line = np.eye(2)[int(zone.size[1] > zone.size[0])] * zone.size
        at = np.c_[zone.at + along[:, None] * line, np.zeros(len(ids))]
        at[:, 2] = board.table.ground.height_at(at)
        paths = {id: (place,) for id, place in zip(ids, as_points(at), strict=True)}
        events.append(Moved(enemy, "", dict(paths), dict.fromkeys(ids, 0.0)))
    return board.supposing(*events)


def _places_in_zone(situation: Situation, unit: str) -> Floats:
    """On every floor that has a way down. None for a vehicle, or for a unit that comes on late."""
    board, walkers = situation.board, situation.board.rules.walkers(situation.board, unit)
    if not walkers or board.state.turn:
        return np.zeros((0, 3))
    lattice, body = walkers.lattice, walkers.gait.body
    clearance, zone = lattice.clearance(body), board.rules.zone(board, situation.side)
    middle = np.r_[np.divide(board.table.ground.size, 2), 0]
    connected = np.isfinite(ways_to(board, walkers.gait, middle, 8, span=middle.max()))
    nodes = np.flatnonzero(clearance.stands & connected & inside(zone, lattice.points, body.radius))
    nodes = nodes[~walkers.taken(lattice.points[nodes])]
    pitch = max(PITCH, 2.2 * body.radius, min(np.sqrt(len(nodes) / 4 / MOST_PLACES), 2))
    return lattice.points[thinned(lattice, nodes, pitch, clearance.sheltered[nodes] * 1.0)]


def _worth(situation: Situation, unit: str, places: Floats) -> tuple[Floats, str]:
    """And what the unit is there for, in words."""
    outlook = Outlook(situation, unit, places, places)
    worth = 2 * worth_each_turn(outlook) + outlook.prospect(2) - outlook.assault
    worth += SHELTER * situation.worth(unit) * outlook.covered
    still, moved = (outlook.fire_of_all(stance).max() for stance in (STILL, MOVED))
    if not situation.objectives or (moved < 0.6 * still and has_long_guns(situation.board, unit)):
        return worth, "where it has a field of fire" if still else "ready to advance"
    # It takes the objective that has the most points for each friend who is nearest to it.
    flags = situation.flags
    friends = [situation.bodies(other).at.mean(axis=0) for other in situation.own if other != unit]
    taken = np.array([lengths(flags - at).argmin() for at in friends], int)
    served = np.bincount(taken, minlength=len(flags))
    nearest = lengths(places[:, None] - flags).min(axis=0)
    points = np.array([objective.points for objective, _ in situation.objectives])
    best = (points / (1 + served) ** 1.5 / (12 + nearest)).round(6).argmax()
    march = MARCH * points[best] * situation.per_victory_point * lengths(places - flags[best])
    return worth - march, f"within reach of “{situation.objectives[best][0].id}”"
