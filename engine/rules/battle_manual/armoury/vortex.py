"""A vortex destroys whatever it touches, through any wall and with no save."""

import numpy as np

from engine.actions import Action
from engine.mission.wrecking import leave_scar
from engine.rules.battle_manual.armoury.effects import annihilate, hit_location, slay
from engine.rules.battle_manual.armoury.troops import share_covered
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.vehicles.armour import apply_damage
from engine.table.bodies import TOLERANCE
from models.geometry import Point
from models.terrain.scars import Void

CAUSE = "vortex"


def void(at: Point, radius: float, start: Point | None = None) -> Void:
    return Void(at=at[:2], height=at[2], radius=radius, start=start and (start[:2], start[2]))


def touched(board: Board, hole: Void) -> dict[str, bool]:
    """Each model that it touches, and whether that is the end of him."""
    bodies, found = board.crowd.bodies, {}
    offsets = hole.offsets(bodies.at)
    apart = np.hypot(offsets[:, 0], offsets[:, 1])
    air = np.maximum(np.maximum(offsets[:, 2], -offsets[:, 2] - bodies.height), 0)
    gaps = np.hypot(np.maximum(apart - bodies.radius, 0), air)
    for index in np.flatnonzero(gaps < hole.radius - TOLERANCE).tolist():
        id, hull = board.crowd.ids[index], float(bodies.radius[index])
        engulfed = apart[index] <= hull or share_covered(hull, hole.radius, apart[index]) >= 0.5
        found[id] = bool(engulfed) or not is_vehicle(board, board.state.models[id].unit)
    return found


def swallow(board: Board, victim: str) -> Action[None]:
    return annihilate(board, victim, CAUSE)


def devour(board: Board, hole: Void) -> Action[None]:
    for victim, wholly in touched(board, hole).items():
        x, y, z = hole.ends[1].tolist()
        yield from swallow(board, victim) if wholly else graze(board, victim, (x, y, z))
    if board.table.on_table(hole.ends, -hole.radius).any():
        yield from leave_scar(board, hole)


def graze(board: Board, vehicle: str, origin: Point) -> Action[None]:
    """One location suffers the worst on its table. Exposed crew are simply gone."""
    part = yield from hit_location(board, vehicle, origin)
    if part.location.table in board.catalogue.vehicle_charts.damage:
        yield from apply_damage(board, vehicle, part.location.table, 6, part.mounts, CAUSE)
    else:
        yield from slay(board, vehicle, CAUSE)
