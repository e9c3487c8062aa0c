"""Puts a figure or a vehicle together, sizes it and glues it to its base."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from models.miniatures.clay import NOTHING, Clay, frame, lump
from models.miniatures.figure import Figure, pose_figure
from models.miniatures.parts import BASES, HULLS, PACKS, WEAPONS, Hull, Look
from models.miniatures.shapes import sculpt_part

MM_PER_INCH = 25.4
BASE_RADIUS = 12.5  # millimetres, as bases are drawn
BASE_THICKNESS = 0.11  # inches
GRIME_HEIGHT = 22  # millimetres
TRIANGLE_BUDGETS = (5000, 950, 300)
LARGE_RADIUS = 0.75  # a look with a wider base is allowed more triangles
LARGE_ALLOWANCE = 2


class Build(NamedTuple):
    """All that decides a miniature's shape."""

    look: Look
    weapons: tuple[str, ...]
    radius: float
    height: float
    leader: bool
    variant: int
    detail: int


def triangle_budget(look: Look, detail: int) -> int:
    return TRIANGLE_BUDGETS[detail] * (LARGE_ALLOWANCE if look.radius > LARGE_RADIUS else 1)


def _grimy(hull: Clay) -> Clay:
    """Darker towards the ground."""
    lowness = np.maximum(1 - hull.vertices[:, 2] / GRIME_HEIGHT, 0)
    return replace(hull, relief=hull.relief - lowness)


def _vehicle(hull: Hull, build: Build) -> Figure:
    look, detail = build.look, build.detail
    names = [*build.weapons, *(mount.weapon for mount in hull.mounts[len(build.weapons) :])]
    body = [_grimy(sculpt_part(hull.shapes, detail))]
    gear = [
        mount.place(sculpt_part(WEAPONS[name].shapes, detail).anchored())
        for mount, name in zip(hull.mounts, names, strict=False)
    ]
    if look.body:
        rider = pose_figure(look, look.body, (), build.leader, build.variant, detail)
        body.append(rider.body.placed(frame(hull.seat)))
        gear.append(rider.gear.placed(frame(hull.seat)))
    elif build.leader:
        gear.append(sculpt_part(PACKS[look.regalia], detail).placed(frame(hull.mast, scale=1.3)))
    return Figure(lump(body), lump(gear))


def _model(build: Build) -> Figure:
    look = build.look
    if look.hull:
        return _vehicle(HULLS[look.hull], build)
    if look.body:
        return pose_figure(
            look, look.body, build.weapons, build.leader, build.variant, build.detail
        )
    return Figure(NOTHING, NOTHING)


def assemble(build: Build) -> Clay:
    """The whole miniature in inches, standing at the origin."""
    look, model = build.look, _model(build)
    base = sculpt_part(BASES[look.base], build.detail)
    floor = min(BASE_THICKNESS, build.height / 4) if len(base.faces) else 0
    up = (build.height - floor) / model.body.vertices[:, 2].max()
    # A figure keeps its proportions, but a vehicle must fill the room that the rules give it.
    across = build.radius / look.radius / MM_PER_INCH if look.hull else up
    spread = build.radius / BASE_RADIUS
    depth = (floor or BASE_THICKNESS) / BASE_THICKNESS / MM_PER_INCH
    return lump(
        [
            lump(model).placed(frame((0, 0, floor), scale=(across, across, up))),
            base.placed(frame(scale=(spread, spread, depth))),
        ]
    )
