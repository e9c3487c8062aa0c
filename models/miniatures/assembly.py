"""Puts a figure or a vehicle together, sizes it and glues it to its base."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from models.miniatures.clay import NOTHING, Clay, frame, lump
from models.miniatures.figure import Figure, Fixed, pose_figure
from models.miniatures.parts import BASES, BODIES, HULLS, PACKS, WEAPONS, Hull, Look
from models.miniatures.shapes import sculpt_part

MM_PER_INCH = 25.4
BASE_RADIUS = 12.5  # millimetres, as bases are drawn
BASE_THICKNESS = 0.11  # inches
MAST_SCALE = 1.3  # of regalia on a vehicle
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


def _vehicle(hull: Hull, rider: Figure, build: Build) -> Figure:
    look, detail, seat = build.look, build.detail, frame(hull.seat)
    names = [*build.weapons, *(mount.weapon for mount in hull.mounts[len(build.weapons) :])]
    gear = [
        mount.place(sculpt_part(WEAPONS[name].shapes, detail).anchored())
        for mount, name in zip(hull.mounts, names, strict=False)
    ]
    if build.leader and not look.body:
        gear.append(Fixed(PACKS[look.regalia], frame(hull.mast, scale=MAST_SCALE)).clay(detail))
    body = _grimy(sculpt_part(hull.shapes, detail))
    return Figure(lump([body, rider.body.placed(seat)]), lump([*gear, rider.gear.placed(seat)]))


def _model(build: Build) -> Figure:
    look, figure = build.look, Figure(NOTHING, NOTHING)
    if look.body:
        held = () if look.hull else build.weapons
        figure = pose_figure(
            look, BODIES[look.body], held, build.leader, build.variant, build.detail
        )
    return _vehicle(HULLS[look.hull], figure, build) if look.hull else figure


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
