"""Zones by name, and measuring against them."""

from typing import Any

import numpy as np

from engine.board import Board
from engine.mission.measures import written_zones
from engine.mission.references import references
from engine.mission.terms import EDGES, HOME, Zone
from engine.table.bodies import TOLERANCE
from models.geometry import Bools, Floats, Point, as_points

EDGE_DEPTH = 6.0  # inches


def zone_named(board: Board[Any], name: str, side: int) -> Zone:
    if name == HOME:
        return board.rules.zone(board, side)
    if name not in EDGES:
        return next(zone for zone in written_zones(board) if zone.id == name)
    width, depth = board.table.ground.size
    deep = min(EDGE_DEPTH, width, depth)
    strips = (
        Zone(at=(width / 2, deep / 2), size=(width, deep)),
        Zone(at=(width / 2, depth - deep / 2), size=(width, deep)),
        Zone(at=(deep / 2, depth / 2), size=(deep, depth)),
        Zone(at=(width - deep / 2, depth / 2), size=(deep, depth)),
    )
    return strips[EDGES.index(name)]


def zones_in_play(board: Board[Any]) -> dict[str, Zone]:
    """The scenario's own zones, and the table edges that its mission names."""
    named = [name for _, kind, name in references(board.scenario) if kind == "zone"]
    edges = {name: zone_named(board, name, 0) for name in EDGES if name in named}
    return edges | {zone.id: zone for zone in written_zones(board)}


def inside(zone: Zone, points: Floats, margin: float = 0) -> Bools:
    """Is each point at least `margin` inside the zone? A negative one reaches outside it."""
    return (abs(points[:, :2] - zone.at) + margin <= np.array(zone.size) / 2 + TOLERANCE).all(1)


def nearest_inside(board: Board[Any], zone: Zone, point: Floats, margin: float = 2) -> Point:
    """On the ground, and `margin` inside the zone if it is large enough."""
    half = np.maximum(np.array(zone.size) / 2 - margin, 0)
    spot = np.clip(np.clip(point[:2], zone.at - half, zone.at + half), 0, board.table.ground.size)
    return as_points(np.array([[*spot, float(board.table.ground.height_at(spot))]]))[0]
