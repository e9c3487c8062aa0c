"""Who is under a blast marker or a template, in three dimensions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from engine.actions import Action, roll
from engine.board import Board
from engine.dice import Check
from engine.orders import IllegalOrder
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import STEP
from engine.table.solids import UP
from engine.templates import Template
from models.geometry import Bools, Floats, Point, as_points, bearing, lengths, rotation

CLOCK = 12  # a random direction is an hour on a clock's face
SCATTER_DIE_HITS = 2  # of its six faces, the first of them
PARTLY_UNDER = Check(4)
BURST_HEIGHT = 0.5  # above the surface that a blast lands on
MUZZLE_HEIGHT = 1.0
_BODY = np.array([0.3, 0.6, 0.9])  # a model is shielded only if all these heights of it are

Under = dict[str, float]
"""The chance that each model is hit."""


def random_facing(purpose: str) -> Action[float]:
    (hour,) = yield from roll(f"{purpose}, by the clock", sides=CLOCK)
    return hour % CLOCK * 360 / CLOCK


def scatter_die_hits() -> Action[bool]:
    """Whether the scatter die shows Hit. Its arrow is a `random_facing`."""
    (face,) = yield from roll(f"scatter die ({SCATTER_DIE_HITS} or less is a Hit)")
    return face <= SCATTER_DIE_HITS


def shifted(board: Board[Any], at: Point, facings: Floats, inches: Floats) -> tuple[Point, ...]:
    """Where something sent so far each way comes down: on the first surface below its height."""
    angles = np.radians(facings)
    points = at + np.stack([np.sin(angles), np.cos(angles), 0 * angles], 1) * inches[:, None]
    hits = board.table.solids.first_hits(points + UP * STEP, -UP)
    floors = np.where(hits.upness > 0, at[2] + STEP - hits.distance, -np.inf)
    points[:, 2] = np.maximum(floors, board.table.ground.height_at(points))
    return as_points(points)


def aiming_mark(board: Board[Any], at: Point) -> Point:
    """On the surface beneath a point that is shot at. Raises `IllegalOrder`."""
    if not board.table.on_table(np.array([at]))[0]:
        raise IllegalOrder("That point is off the table.")
    return shifted(board, at, np.zeros(1), np.zeros(1))[0]


def flame(board: Board[Any], firer: str, toward: Point, length: float, width: float) -> Template:
    """A teardrop whose point touches its firer's base."""
    model = board.state.models[firer]
    assert model.at
    facing = bearing(model.at, toward)
    (point,) = as_points((model.at + rotation(facing)[1] * model.body.radius * 0.98)[None])
    return Template(point, width / 2, length, facing)


def under(board: Board[Any], templates: Sequence[Template], spared: str = "") -> list[Under]:
    """A model wholly under is hit, and one partly under on a 4+. Walls and floors shield."""
    crowd, found = board.crowd, [Under() for _ in templates]
    origins = np.array([template.at for template in templates])
    radius, length, facing = np.array([(t.radius, t.length, t.facing) for t in templates]).T
    near = crowd.bodies.around(origins, float((radius + length).max())).nonzero()[0]
    bodies = crowd.bodies[near]
    offsets = bodies.at - origins[:, None]
    within = lengths(offsets) < (radius + length)[:, None] + bodies.radius + bodies.height
    which, model = np.nonzero(within)
    bodies, offsets, model = bodies[model], offsets[which, model], near[model]

    inset = _inset(offsets, radius[which], length[which], facing[which])
    touched = inset > -bodies.radius + TOLERANCE
    # A blast is a ball; a flame may be pointed up or down as far as it may be forward.
    air = np.maximum(offsets[:, 2], -offsets[:, 2] - bodies.height)
    touched &= air <= np.maximum(radius, length / 2)[which]
    sources = origins[which] + UP * np.where(length[which], MUZZLE_HEIGHT, BURST_HEIGHT)[:, None]
    touched[touched] = _exposed(board, sources[touched], bodies[touched])

    chances = np.where(inset >= bodies.radius - TOLERANCE, 1, PARTLY_UNDER.chance)
    caught = (each[touched].tolist() for each in (which, model, chances))
    for template, index, chance in zip(*caught, strict=True):
        if (id := crowd.ids[index]) != spared:
            found[template][id] = chance
    return found


def _inset(offsets: Floats, radius: Floats, length: Floats, facing: Floats) -> Floats:
    """How far inside its template's edge each point lies, seen from above."""
    if not length.any():
        return radius - np.hypot(offsets[:, 0], offsets[:, 1])
    sin, cos = np.sin(np.radians(facing)), np.cos(np.radians(facing))
    ahead = offsets[:, 0] * sin + offsets[:, 1] * cos
    aside = abs(offsets[:, 0] * cos - offsets[:, 1] * sin)
    middle = np.maximum(length - radius, 0)  # of the round end
    flare = np.where(length > 0, radius / np.maximum(middle, radius), 0)
    along_edge = ahead * np.sqrt(1 - flare**2) + aside * flare
    in_taper = ahead * flare - aside * np.sqrt(1 - flare**2)
    in_taper = np.where(along_edge < 0, -np.hypot(ahead, aside), in_taper)
    round_end = (length == 0) | (along_edge > middle * np.sqrt(1 - flare**2))
    return np.where(round_end, radius - np.hypot(ahead - middle, aside), in_taper)


def _exposed(board: Board[Any], sources: Floats, bodies: Bodies) -> Bools:
    ends = bodies.at[:, None] + UP * (bodies.height[:, None] * _BODY)[..., None]
    shielded = board.table.blocked(np.repeat(sources, len(_BODY), axis=0), ends.reshape(-1, 3))
    return ~shielded.reshape(-1, len(_BODY)).all(axis=1)


def is_hit(chance: float) -> Action[bool]:
    return chance >= 1 or (yield from PARTLY_UNDER.roll("partly under the marker"))
