"""Turning the best course into an order, and saying why it is the best."""

from typing import Any

import numpy as np

from engine.actions import Offer, Prompt, aimed
from engine.ai.veteran.manoeuvre import Course, Manoeuvre
from engine.ai.veteran.posts import upstairs
from engine.legality import first_legal
from engine.orders import Move, Order
from engine.table.bodies import TOLERANCE
from engine.table.formation import Squad
from engine.table.routes import cut_short
from models.geometry import as_points, lengths


def order_for(prompt: Prompt[Any], plan: Manoeuvre, course: Course, offer: Offer) -> Order | None:
    """Each model walks to its own place. If the rules refuse that, they lay the squad out."""
    assert offer.aim and offer.squad
    middle = course.places[[lengths(course.places - course.places.mean(axis=0)).argmin()]]
    if not isinstance(laid_out := next(aimed(offer.aim, as_points(middle)), None), Move):
        return laid_out
    own = Move(plan.unit, laid_out.pace, _paths(plan, course, offer.squad))
    return first_legal(prompt, (own, laid_out))


def _paths(plan: Manoeuvre, course: Course, squad: Squad) -> dict[str, Any]:
    """As much of each model's way as the squad can go now."""
    assert course.squad
    movers = np.flatnonzero((course.places != squad.bodies.at).any(axis=1)).tolist()
    walks, ends, paths = (
        course.squad.reach().walks(movers, course.places[movers]),
        course.places.copy(),
        {},
    )
    for index, walk in zip(movers, walks, strict=True):
        path, allowance = walk.waypoints, float(squad.allowances[index])
        if walk.cost > allowance + TOLERANCE:
            taken = squad.alone(index, ends).taken
            short = cut_short(squad.lattice, walk, squad.gait, allowance, taken, squad.barred)
            path = short.waypoints if short else path[:1]
            ends[index] = path[-1]
        if len(path) > 1:
            paths[plan.models[index]] = path
    return paths


def why_stay(plan: Manoeuvre, staying: Course) -> str:
    name, duty = plan.situation.board.name(plan.unit), plan.duty
    if duty and duty.is_reached(plan.bodies):
        return f"{name} holds {duty.name}."
    if staying.fire > 0:
        return f"{name} stands still: it has a target, and shoots best unmoved."
    if staying.unseen:
        return f"{name} waits out of sight."
    return f"{name} stays {'in cover' if staying.covered else 'put'}: no move would gain anything."


def why_move(plan: Manoeuvre, course: Course, staying: Course, hurried: bool) -> str:
    situation, duty = plan.situation, plan.duty
    subject = f"{situation.board.name(plan.unit)} {'runs' if hurried else 'moves'}"
    gains = {
        "duty": course.duty - staying.duty,
        "fire": course.fire - staying.fire,
        "safety": staying.danger - course.danger,
        "vortex": staying.vortex - course.vortex,
        "future": course.future - staying.future,
    }
    chief = max(gains, key=gains.__getitem__)
    manner = ", through dead ground" if course.unseen else ", keeping to cover" * course.covered
    high = [upstairs(situation, each.places).sum() for each in (staying, course)]
    if duty and (chief == "duty" or (chief == "safety" and course.unseen and gains["duty"] > 0)):
        if not duty.is_reached(plan.bodies.moved_to(course.places)):
            return f"{subject} toward {duty.name}{manner}."
        return f"{subject} to take {duty.name}{' as time runs out' * (not situation.turns_after)}."
    if chief == "vortex":
        return f"{subject} away from a vortex, which may drift over it."
    if high[1] > high[0]:
        return f"{subject} up to a higher floor, for its field of fire."
    if chief == "fire":
        return f"{subject} to get a better shot{manner}."
    if chief == "safety":
        return (
            f"{subject} {'out of sight' if course.unseen else 'to where less fire can reach it'}."
        )
    return f"{subject} to be in place for next turn{manner}."
