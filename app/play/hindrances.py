"""Why a planned move falls short of where it was aimed, when it is not for want of inches."""

from collections.abc import Iterable

import numpy as np

from app.play.drafts import Draft
from app.play.tools import Tool
from engine.table.formation import Squad
from models.geometry import Floats, Point, lengths

NEAR_ENOUGH = 1.5  # inches from the goal to the nearest base
MOSTLY_SPENT = 0.65  # of a move: what is left may be too little for the next step or wall
A_DROP = 1.0  # inches


def hindrance(draft: Draft, goal: Point, tools: Iterable[Tool]) -> str:
    """Empty if the unit gets there, or uses up its move on the way."""
    squad, forecast = draft.offer.squad, draft.forecast
    if not (squad and forecast and draft.stances):
        return ""
    if rooted := np.count_nonzero(squad.allowances == 0):
        return f"{rooted} of the {len(squad.bodies)} cannot move, and the rest must keep with them."
    ends = np.array([place for place, _ in draft.stances.values()])
    gaps = lengths(ends - goal)
    arrives = draft.in_cover or gaps.min() <= NEAR_ENOUGH + squad.gait.body.radius
    if arrives or forecast.cost >= MOSTLY_SPENT * squad.allowances.min():
        return ""
    return f"It stops short. {_cause(squad, ends[gaps.argmin()], np.array(goal), tools)}"


def _cause(squad: Squad, end: Floats, goal: Floats, tools: Iterable[Tool]) -> str:
    leaps = [t.label for t in tools if t.aimed and t.aimed.squad and t.aimed.squad.gait.jumps]
    if leaps and not squad.gait.jumps and goal[2] < end[2] - A_DROP:
        return f"To go over the edge, choose “{leaps[0]}”."
    ahead = end + (goal - end) / lengths(goal - end) * NEAR_ENOUGH
    if squad.barred(ahead[None])[0]:
        return "The rules keep it off the ground ahead, as they do beside an enemy."
    if squad.taken(ahead[None])[0]:
        return "Other models are in the way."
    return "This move has no way to get any nearer."
