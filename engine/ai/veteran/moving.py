"""Whether a unit walks, runs, leaps, drives, takes a lift or stays."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.actions import Intent, Offer, aimed
from engine.ai.lifts import RIDE_BEYOND
from engine.ai.positions import nearest_enemy_point
from engine.ai.veteran.command import Command
from engine.ai.veteran.manoeuvre import Course
from engine.ai.veteran.marching import order_for, why_move, why_stay
from engine.ai.veteran.proving import STILL
from engine.legality import first_legal
from engine.orders import Move
from engine.readiness import Advice
from models.geometry import Point, as_points, lengths

POOR_SHOT = 0.05  # of its own worth
WALKS_WITHIN = 3.0  # inches of its goal, within which a unit that could leap does not


def move(command: Command) -> Advice | None:
    return _ride(command) or _park(command) or _drive(command) or _walk(command)


def _goal(command: Command) -> Point | None:
    if command.duty:
        return as_points(command.duty.at[None])[0]
    return nearest_enemy_point(command.board, command.unit, command.situation.quarry)


def _lifts(command: Command) -> Iterator[Offer]:
    for offer in command.offered(Intent.OTHER):
        friend = offer.target in command.situation.own and not offer.worth
        if friend and offer.target and command.board.rules.gives_lifts(command.board, offer.target):
            yield offer


def _ride(command: Command) -> Advice | None:
    """A transport is worth boarding if there is far to go, and time to get out again."""
    situation, unit = command.situation, command.unit
    order = next((offer.order for offer in _lifts(command)), None)
    if not (order and situation.turns_after >= 2 and (goal := _goal(command))):
        return None
    march = lengths(situation.bodies(unit).at - goal).min()
    if min([march, *command.board.enemy_distances(unit).values()]) < RIDE_BEYOND:
        return None
    if command.here.fire_of_all(STILL).mean() > POOR_SHOT * situation.worth(unit):
        return None
    return Advice(order, f"{command.name} takes a lift: it has too far to walk.")


def _drive(command: Command) -> Advice | None:
    """The rule set finds the way, and a line of fire along it."""
    for offer in command.offered(Intent.MOVE):
        if offer.worth and offer.aim:
            goals = filter(None, (_goal(command), *offer.goals))
            aim = f"makes for {command.duty.name}" if command.duty else "looks for a line of fire"
            for order in aimed(offer.aim, goals):
                return Advice(order, f"{command.name} {aim}.")
    return None


def _park(command: Command) -> Advice | None:
    """As time runs out, a vehicle takes whichever speed ends nearest to its objective's flag."""
    situation, unit = command.situation, command.unit
    late = situation.turns_after <= 1 and situation.is_driven(unit) and not situation.carries(unit)
    if not (late and (duty := command.duty)):
        return None
    standing = dict(
        zip(command.board.members(unit), as_points(situation.bodies(unit).at), strict=True)
    )

    def gap(order: Move) -> float:
        """To the inch, so that it goes no faster than it must."""
        ends = standing | {model: path[-1] for model, path in order.paths.items()}
        return round(duty.gaps(situation.bodies(unit).moved_to(np.array([*ends.values()]))).min())

    aims = [offer.aim for offer in command.offered(Intent.MOVE, Intent.DASH) if offer.aim]
    orders = [offer.order for offer in command.offered(Intent.HOLD)]
    orders += [order for aim in aims for order in aimed(aim, as_points(duty.at[None]))]
    near = duty.radius + situation.turns_after * command.ready.hurry
    moves = [order for order in orders if isinstance(order, Move) and gap(order) <= near]
    if order := first_legal(command.prompt, sorted(moves, key=gap)):
        return Advice(order, f"{command.name} drives for {duty.name} as time runs out.")
    return None


def _paces(command: Command) -> list[Offer]:
    """From the slowest. Those of another kind, such as changing floor, count as walking."""
    own = (command.offered(intent) for intent in (Intent.MOVE, Intent.OTHER, Intent.DASH))
    squads = [(o, o.squad) for kind in own for o in kind if o.aim and o.squad]
    # One that moves only some of the unit is another matter, as is one that goes over an edge.
    whole = (pair for pair in squads if np.array_equal(pair[1].bodies.at, squads[0][1].bodies.at))
    return [offer for offer, squad in whole if not squad.gait.jumps]


def _walk(command: Command) -> Advice | None:
    if not (offers := _paces(command)):
        return None
    board, ready = command.board, command.ready
    hold = next((offer.order for offer in command.offered(Intent.HOLD)), None)
    settled = not command.duty and not _is_near_a_vortex(command)
    if hold and settled and board.rules.well_placed(board, command.unit):
        return Advice(hold, f"{command.name} stays where it can do most harm.")
    paces = [(offer.squad, offer) for offer in offers if offer.squad]
    walking = [offer.intent is not Intent.DASH for offer in offers]
    if all(walking) and (spare := command.spare):
        # A second move comes later in the turn, so the whole way is planned and half of it gone.
        walkers, offer = paces[0]
        paces.append((replace(walkers, allowances=walkers.allowances + spare), offer))
        walking.append(False)
    plan = command.plan([squad for squad, _ in paces], walking[0] and ready.may_shoot)
    staying = plan.staying()
    for course in sorted(plan.courses(walking), key=lambda course: -course.worth):
        squad, offer = next(pace for pace in paces if pace[0] is course.squad)
        if course.worth <= staying.worth:
            break
        if squad is paces[-1][0] and (leap := _leap(command, course)):
            return leap
        if order := order_for(command.prompt, plan, course, offer):
            return Advice(order, why_move(plan, course, staying, offer.intent is Intent.DASH))
    command.excuse = why_stay(plan, staying)
    return Advice(hold, command.excuse) if hold else None


def _is_near_a_vortex(command: Command) -> bool:
    board, unit = command.board, command.unit
    return bool(board.rules.vortex_risk(board, unit, command.situation.bodies(unit).at).any())


def _leap(command: Command, course: Course) -> Advice | None:
    """A unit that would go as fast as it can on foot, with nothing to shoot at, flies."""
    flights = [o.aim for o in command.offered(Intent.DASH) if o.aim and not o.squad]
    if not flights or course.fire or not (goal := _goal(command)):
        return None
    if np.min(lengths(course.places - goal)) < WALKS_WITHIN:
        return None
    whither = command.duty.name if command.duty else "the enemy"
    order = next(aimed(flights[0], [goal]), None)
    return Advice(order, f"{command.name} leaps toward {whither}.") if order else None
