"""How much of a deployment zone can see each place on the table."""

from dataclasses import dataclass

import numpy as np

from engine.setup import Scenario, Zone
from engine.table.bodies import NOBODY, Bodies
from engine.table.sight import sight_map
from engine.table.table import Table
from models.geometry import Floats, Ints, lengths
from models.heightfield import SAMPLES_PER_INCH
from models.terrain.piece import STOREY
from scenarios.checks.survey import SOLDIER, Places, Survey

VIEWERS = 24  # about so many stand for a zone
MOST_TARGETS = 24_000  # roughly


@dataclass(frozen=True, eq=False)
class Exposure:
    points: Floats  # (n, 3) every place where a soldier can stand
    shares: Floats  # (n,) of the zone, from which he would be seen there


def exposure(scenario: Scenario, side: int, table: Table | None = None) -> Exposure:
    """By the rules' own line of sight, with no models in the way. Raises `Invalid`."""
    survey = Survey(scenario, table or scenario.lazy_table())
    points = survey.places.points
    tested, stand_in = _thinned(points)
    targets = Bodies.alike(points[tested], SOLDIER)
    viewers, weights = _viewers(survey.places, survey.zone(side))
    shares = np.zeros(len(targets))
    for point, weight in zip(viewers, weights, strict=True):
        viewer = Bodies.alike(point[None], SOLDIER)
        shares += weight * sight_map(survey.table, viewer, targets, NOBODY)
    return Exposure(points, shares.round(6)[stand_in])


def _thinned(points: Floats) -> tuple[Ints, Ints]:
    """The places to test, and which of those answers for each. A standard table has all tested."""
    stride = np.ceil(np.sqrt(len(points) / MOST_TARGETS))
    if stride <= 1:
        return np.arange(len(points)), np.arange(len(points))
    side = stride / SAMPLES_PER_INCH
    cells = (points // (side, side, STOREY / 2)).astype(np.int64) @ (2**40, 2**20, 1)
    _, tested, stand_in = np.unique(cells, return_index=True, return_inverse=True)
    return tested, stand_in


def _viewers(places: Places, zone: Zone) -> tuple[Floats, Floats]:
    """One in each cell of a grid over the zone, and one on any floors above it.

    Each comes with the share of the zone's places that it stands for.
    """
    inside = places.within(zone)
    points, raised = places.points[inside], ~places.grounded[inside]
    if not len(points):
        return points, np.zeros(0)
    low, size = points[:, :2].min(axis=0), np.ptp(points[:, :2], axis=0) + 0.01
    counts = np.clip(np.round(size / np.sqrt(size.prod() / VIEWERS)), 1, VIEWERS)
    cells = np.c_[(points[:, :2] - low) / size * counts // 1, raised]
    _, cell, sizes = np.unique(cells, axis=0, return_inverse=True, return_counts=True)
    groups = [points[cell == index] for index in range(len(sizes))]
    middles = [group[lengths(group - group.mean(axis=0)).argmin()] for group in groups]
    return np.array(middles), sizes / len(points)
