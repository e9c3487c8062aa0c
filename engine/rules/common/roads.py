"""Where each motive type can go. Vehicles keep to the ground, bridges and ramps."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from engine.table.bodies import TOLERANCE, Body
from engine.table.footing import CLEAR, SKIN, STEP, surface_near, within_bounds
from engine.table.solids import UP
from engine.table.table import Table
from engine.table.walking import Gait, Walk
from models.geometry import Bools, Floats, Ints, lengths
from models.heightfield import Going

PITCH = 0.5  # inches between the points at which a route is judged
HIGHEST_DECK = 2.5  # above the ground
KERB = 0.4  # the rise between two points that any vehicle takes at speed
OFF_THE_TABLE = "It would leave the table."


@dataclass(frozen=True, eq=False)
class Roads:
    """What one size of hull meets at each of the ground's samples."""

    rise: Floats  # of the deck that it drives on, above the ground
    solid: Bools
    obstacle: Bools  # something of an inch or less
    going: Ints
    wood: Bools


_KNOWN = WeakKeyDictionary[Table, dict[Body, Roads]]()


def hull_gait(body: Body) -> Gait:
    """It takes no ladder, clambers over nothing and stops at very difficult ground."""
    return Gait(body, (1, 1, 1, np.inf, np.inf), obstacle=np.inf, ladder=np.inf)


def roads(table: Table, body: Body) -> Roads:
    known = _KNOWN.setdefault(table, {})
    if body not in known:
        known[body] = _survey(table, body)
    return known[body]


def _survey(table: Table, body: Body) -> Roads:
    lattice, count = table.lattice, table.ground.heights.size
    clearance, ground = lattice.clearance(body), lattice.points[:count]
    solid = clearance.steps.posture[:count] != CLEAR
    obstacle = ~clearance.stands[:count] & within_bounds(table, ground, body)

    decks = lattice.points[count:][clearance.stands[count:]]
    rise = np.full(count, np.inf)
    heights = decks[:, 2] - table.ground.height_at(decks)
    np.minimum.at(rise, table.ground.nearest_sample(decks), heights)
    decked = (rise <= HIGHEST_DECK) & ~clearance.stands[:count]

    wood = np.zeros(count, bool)
    for area in np.flatnonzero(table.areas.obscures).tolist():
        wood |= table.areas.holds(area, ground, at_any_height=True)
    going = np.where(decked, Going.OPEN, table.going)
    return Roads(np.where(decked, rise, 0), solid & ~decked, obstacle & ~decked, going, wood)


def lifted(table: Table, body: Body, spots: Floats) -> Floats:
    """(..., 2 or 3) spots, at about the height that a hull has there."""
    rise = roads(table, body).rise[table.ground.nearest_sample(spots)]
    heights = table.ground.height_at(spots) + rise
    return np.concatenate([spots[..., :2], heights[..., None]], axis=-1)


def settled(table: Table, body: Body, spots: Floats) -> Floats:
    """(n, 2 or 3) spots, rounded and exactly on the ground or the deck."""
    points = lifted(table, body, spots.round(3))
    if (decked := points[:, 2] > table.ground.height_at(points) + SKIN).any():
        exact = surface_near(table, points[decked], KERB)
        points[decked, 2] = np.where(np.isnan(exact), points[decked, 2], exact)
    return points.round(3)


def hindrances(
    table: Table, body: Body, lines: Floats, motive: str, *, slow: bool, flying: bool
) -> dict[str, Bools]:
    """For (lines, points, 3) routes from one start: each reason to stop, and where it holds."""
    known, at = roads(table, body), table.ground.nearest_sample(lines)
    inside = table.on_table(lines.reshape(-1, 3), body.radius - TOLERANCE).reshape(at.shape)
    found = {OFF_THE_TABLE: ~inside}
    if motive == "skimmer":
        leaving = np.logical_and.accumulate(known.wood[at], axis=1)
        found["A skimmer does not enter woods."] = known.wood[at] & ~leaving
    if flying:
        return found
    step, going = (
        abs(np.diff(known.rise[at], axis=1, prepend=known.rise[at[:, :1]])),
        known.going[at],
    )
    near = {"Something solid is in the way.": known.solid[at] | (step > STEP)}
    if motive != "skimmer":
        near["It cannot cross that ground."] = going >= Going.VERY_DIFFICULT
        if not slow:
            near["Difficult ground is crossed only at slow speed."] = going > Going.OPEN
        if not slow or motive != "tracked":
            reason = "Only a tracked vehicle at slow speed crosses an obstacle."
            near[reason] = known.obstacle[at] | (step > KERB)
    # The samples are coarser than its place, so it may always pull away from where it stands.
    for blocked in near.values():
        blocked[:, :2] = False
    return found | near


def as_walk(table: Table, points: Floats, corners: Bools, *, flying: bool = False) -> Walk:
    """What `travel` needs of a route. A skimmer rises over whatever is in its way."""
    if flying and len(points) > 2:
        sky = table.bounds[:, 1, 2].max(initial=0) + 1
        hits = table.solids.first_hits(np.c_[points[1:-1, :2], np.full(len(points) - 2, sky)], -UP)
        points = points.copy()
        points[1:-1, 2] = np.maximum(points[1:-1, 2], sky - hits.distance)
    aloft = points[:, 2] > table.ground.height_at(points) + SKIN
    spent = np.r_[0, np.cumsum(lengths(np.diff(points[:, :2], axis=0)))]
    waypoints = corners | aloft | np.roll(aloft, 1) | np.roll(aloft, -1)
    # Overwatch is offered at each point, so there is only about one an inch.
    kept = waypoints | (np.diff(np.floor(spent + 0.01), prepend=-1) > 0)
    return Walk(points[kept], spent[kept], np.zeros(kept.sum()), waypoints[kept])
