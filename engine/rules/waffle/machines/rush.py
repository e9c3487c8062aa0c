"""The straight run of a Tank Shock or a ram: how far it gets, and whom it meets."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.rules.common.lookups import place_of
from engine.rules.common.roads import roads, settled
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import is_aloft
from engine.rules.waffle.machines import driving
from engine.rules.waffle.moving.paces import vortices
from engine.rules.waffle.units import STAND_OFF, is_vehicle, locked_with
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import STEP, can_stand
from models.geometry import Bools, Floats, Point, as_points, rotation
from models.heightfield import Going

PITCH = 0.25  # inches between the places at which a run is judged
RUN_UP = 6  # inches for each Initiative check


class Contact(NamedTuple):
    step: int
    tank: str
    foe: str  # a model


@dataclass(frozen=True, eq=False)
class Rush:
    """One tank's run. The rest of its squadron keep their places beside it."""

    model: str
    facing: float
    lanes: dict[str, Floats]  # by tank, a point for each step
    stands: Bools  # for each step, whether they could all stop there
    contacts: dict[str, list[Contact]]  # by enemy unit, the first first
    struck: str | None  # the enemy vehicle that stops it

    @property
    def inches(self) -> float:
        return (len(self.stands) - 1) * PITCH

    @property
    def ends(self) -> dict[str, Point]:
        return {tank: as_points(lane[-1:])[0] for tank, lane in self.lanes.items()}

    def checks(self, unit: str) -> int:
        return int((self.contacts[unit][0].step * PITCH + TOLERANCE) // RUN_UP)

    def short_of(self, unit: str) -> "Rush":
        return self.within(self.contacts[unit][0].step - round(STAND_OFF / PITCH))

    def within(self, steps: int) -> "Rush":
        """As far as the last of so many steps at which it could stop."""
        last = int(np.flatnonzero(self.stands[: max(steps, 0) + 1]).max(initial=0))
        met = {unit: [c for c in made if c.step <= last] for unit, made in self.contacts.items()}
        return replace(
            self,
            lanes={tank: lane[: last + 1] for tank, lane in self.lanes.items()},
            stands=self.stands[: last + 1],
            contacts={unit: made for unit, made in met.items() if made},
            struck=self.struck if last == len(self.lanes[self.model]) - 1 else None,
        )


class _Lane(NamedTuple):
    points: Floats
    contacts: list[Contact]
    struck: str | None


def _open_ground(board: Board, model: str, facing: float, inches: float) -> Floats:
    """The points ahead, up to any edge, impassable terrain or vortex, and 1" short of that."""
    table, body = board.table, board.state.models[model].body
    start, steps = place_of(board, model), np.arange(0, inches + STAND_OFF + PITCH / 2, PITCH)
    line = settled(table, body, start + rotation(facing)[1] * steps[:, None])
    line[0] = start
    known, at = roads(table, body), table.ground.nearest_sample(line)
    blocked = known.solid[at] | (known.going[at] == Going.IMPASSABLE)
    blocked[1:] |= abs(np.diff(line[:, 2])) > STEP
    free = (~blocked | (steps < 2 * PITCH)) & table.on_table(line, body.radius - TOLERANCE)
    for vortex in vortices(board, body):
        free &= ~vortex(line)
    return line[: max(int(np.logical_and.accumulate(free).sum() - STAND_OFF / PITCH), 1)]


def _lane(board: Board, model: str, facing: float, inches: float, abreast: list[str]) -> _Lane:
    """It stops 1" short of friends, vehicles and anyone locked in combat."""
    state, crowd, body = board.state, board.crowd, board.state.models[model].body
    line, others = (
        _open_ground(board, model, facing, inches),
        [m for m in crowd.ids if m not in abreast],
    )
    units = [state.models[other].unit for other in others]
    firm = {
        u: board.side(u) == state.side_of(model)
        or is_vehicle(board, u)
        or is_aloft(board, u)
        or bool(locked_with(board, u))
        for u in units
    }
    solid = np.array([firm[unit] for unit in units], bool)
    gaps = Bodies.alike(line, body).body_gaps(crowd.of(others))
    # Only what lies across its path stops it, and not what it merely passes.
    beyond = Bodies.alike(line + rotation(facing)[1] * STAND_OFF, body).overlaps(crowd.of(others))
    hostile = np.array([board.side(unit) != state.side_of(model) for unit in units], bool)
    closing = hostile & (gaps < np.minimum(STAND_OFF, gaps[0]) - TOLERANCE)
    stops = (beyond | closing | Bodies.alike(line, body).overlaps(crowd.of(others))) & solid
    stops[0] = False
    count, struck = len(line), None
    if stops.any():
        count = int(stops.any(axis=1).argmax())
        first = int(np.where(stops[count], gaps[count], np.inf).argmin())
        rammed = (
            hostile[first] and is_vehicle(board, units[first]) and not is_aloft(board, units[first])
        )
        struck = others[first] if rammed and not locked_with(board, units[first]) else None
    touching = (gaps[1:count] <= TOLERANCE) & ~solid
    contacts = [
        Contact(int(touching[:, other].argmax()) + 1, model, others[other])
        for other in np.flatnonzero(touching.any(axis=0)).tolist()
    ]
    return _Lane(line[:count], contacts, struck)


def plan_rush(board: Board, model: str, facing: float, inches: float) -> Rush:
    """Whatever stops one tank of a squadron stops them all."""
    models = board.state.models
    tanks = driving.movers(board, models[model].unit)
    lanes = {tank: _lane(board, tank, facing, inches, tanks) for tank in tanks}
    count = min(len(lane.points) for lane in lanes.values())
    footings = [can_stand(board.table, lanes[t].points[:count], models[t].body) for t in tanks]
    contacts: dict[str, list[Contact]] = {}
    for contact in sorted(each for lane in lanes.values() for each in lane.contacts):
        contacts.setdefault(models[contact.foe].unit, []).append(contact)
    points, stands = {tank: lane.points for tank, lane in lanes.items()}, np.all(footings, axis=0)
    return Rush(model, facing, points, stands, contacts, lanes[model].struck).within(count)
