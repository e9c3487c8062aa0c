"""Moving blindly in a straight line, over an edge if there is one."""

from dataclasses import replace

import numpy as np
from msgspec import structs

from engine.table.footing import STEP, can_stand, raised_surfaces, surface_near
from engine.table.formation import Squad
from engine.table.walking import JUMP_REACH, Path, measure
from models.geometry import Floats, as_points, rotation

PACE = 0.25  # inches between the places tried


def blunder(squad: Squad, facing: float) -> list[Path]:
    """Each model goes as far as it can that way. The foremost goes first, to make room."""
    heading, paths, bodies = rotation(facing)[1], squad.standing_still(), squad.bodies
    for index in np.argsort(-(bodies.at @ heading).round(3), kind="stable").tolist():
        ends = bodies.moved_to(np.array([path[-1] for path in paths]))
        alone = replace(squad, others=squad.others + ends[np.arange(len(ends)) != index])
        paths[index] = _straight(alone, bodies.at[index], heading, squad.allowances[index])
    return paths


def _straight(squad: Squad, start: Floats, heading: Floats, inches: float) -> Path:
    terrain, gait = squad.lattice.terrain, structs.replace(squad.gait, jumps=True)
    trail = [start]
    while (trail[-1] - start) @ heading < inches - 1e-6:
        ahead = trail[-1] + heading * PACE
        footing = surface_near(terrain, ahead[None], STEP)[0]
        trail.append(_landing(squad, trail[-1], heading) if np.isnan(footing) else ahead)
        trail[-1][2] = trail[-1][2] if np.isnan(footing) else footing
    if len(trail) == 1:
        return as_points(start[None])
    (walk,) = measure(terrain, [as_points(np.array(trail))], gait)
    stopped = np.logical_or.accumulate(np.r_[False, squad.barred(walk.points[1:])])
    # Someone who has stepped off an edge lands, whatever movement he had left.
    within = (walk.spent <= inches + 1e-3) | (np.isfinite(walk.spent) & (walk.drops > 0))
    free = can_stand(terrain, walk.points, gait.body) & ~squad.taken(walk.points)
    return walk.path(0, int(np.flatnonzero(within & free & ~stopped).max(initial=0)))


def _landing(squad: Squad, brink: Floats, heading: Floats) -> Floats:
    """The highest surface below a point far enough out to clear the wall."""
    terrain, out = squad.lattice.terrain, (brink + heading * JUMP_REACH * 0.7).round(3)
    heights = np.append(raised_surfaces(terrain, out[None])[:, 2], terrain.ground.height_at(out))
    out[2] = heights[heights < brink[2]].max(initial=heights[-1])
    return out
