"""Whether there is a battle to fight, and whether each side has a chance in it."""

from collections.abc import Iterator
from random import Random

import numpy as np

from engine.quartermaster import choose_army
from models.geometry import lengths
from scenarios.checks.finding import Finding, Severity, warning
from scenarios.checks.survey import Survey

# All of these are suggested figures.
FAIR_POINTS = 0.8  # the weakest army's least share of the strongest's points
FAIR_COVER = 1 / 3  # the same, for the share of a side's ground that is sheltered
NOTICEABLE_COVER = 0.06  # of a side's ground; a smaller difference is a wall or two


def missing_opponents(survey: Survey) -> Iterator[Finding]:
    if len(survey.armed_sides) < 2:
        armed = survey.names(survey.armed_sides)
        has = f"only {armed} has any" if armed else "there are none yet"
        yield warning(f"a battle needs two sides with units, and {has}", ("sides",))


def useless_budgets(survey: Survey) -> Iterator[Finding]:
    for index, side in enumerate(survey.scenario.sides):
        if side.budget and not choose_army(side.budget, survey.board.catalogue, Random(0)):
            wanted = side.budget.least
            what = "all that it must take" if wanted else "a single unit"
            hopeless = side.must_buy and (wanted or not side.units)
            severity = Severity.ERROR if hopeless else Severity.WARNING
            message = f"the budget of {side.name} cannot buy {what}"
            yield Finding(severity, message, ("sides", index, "budget"))


def unlisted_armies(survey: Survey) -> Iterator[Finding]:
    scenario = survey.scenario
    for side in range(len(scenario.sides)) if scenario.decks else survey.armed_sides:
        for problem in survey.rules.army_warnings(scenario, survey.board.catalogue, side):
            yield warning(problem.message, problem.where)


def cramped_zones(survey: Survey) -> Iterator[Finding]:
    """Units that find no room when they deploy would be lost."""
    state = survey.board.state
    for side in survey.armed_sides:
        units = (unit.id for unit in survey.scenario.sides[side].units if not unit.reserve)
        models = (model for unit in units for model in state.survivors(unit))
        waiting = [model for model in models if not model.at and not model.aboard]
        if not survey.has_room(zone := survey.zone(side), waiting):
            count = f"{len(waiting)} models" if len(waiting) > 1 else "model"
            message = f"the zone of {survey.names([side])} has no room for its {count} to deploy"
            yield Finding(Severity.ERROR, message, ("sides", side, "zone"), survey.point(zone.at))


def uneven_points(survey: Survey) -> Iterator[Finding]:
    """A weaker side that has much the better ground is taken to be defending it."""
    points = _points(survey)
    weak, strong = _extremes(points)
    if points and points[weak] < FAIR_POINTS * points[strong]:
        shelter = _shelter(survey)
        if not _is_barer(shelter[strong], shelter[weak]):
            ours, theirs = (
                f"{survey.names([side])} has {points[side]:g}" for side in (weak, strong)
            )
            message = f"the points are uneven: {ours} and {theirs}"
            yield warning(message, ("sides", weak), survey.point(survey.zone(weak).at))


def uneven_cover(survey: Survey) -> Iterator[Finding]:
    """And a much stronger side on bare ground is taken to be attacking."""
    shelter, points = _shelter(survey), _points(survey)
    bare, snug = _extremes(shelter)
    if shelter and _is_barer(shelter[bare], shelter[snug]):
        if points[snug] < FAIR_POINTS * points[bare]:
            return
        message = (
            f"the cover is uneven: {survey.names([bare])} has it on {shelter[bare]:.0%} of its "
            f"side of the table, and {survey.names([snug])} on {shelter[snug]:.0%}"
        )
        yield warning(message, ("sides", bare), survey.point(survey.zone(bare).at))


def _extremes(figures: dict[int, float]) -> tuple[int, int]:
    """The sides with the least and the most."""
    order = sorted(figures, key=figures.__getitem__) or [0]
    return order[0], order[-1]


def _is_barer(ours: float, theirs: float) -> bool:
    return ours < FAIR_COVER * theirs and theirs - ours > NOTICEABLE_COVER


def _points(survey: Survey) -> dict[int, float]:
    """A budget counts in full: besides the side's units, or in place of ready-made ones."""
    units, points = survey.board.state.units.values(), dict[int, float]()
    for side in survey.armed_sides:
        budget = survey.scenario.sides[side].budget
        points[side] = sum(unit.points for unit in units if unit.side == side)
        if budget:
            besides = 0 if budget.ready_made else points[side]
            points[side] = max(points[side], besides + budget.points)
    return points


def _shelter(survey: Survey) -> dict[int, float]:
    """The sheltered share of the places that are nearer to each side's zone than to another's."""
    places, distances = survey.places, {}
    for side in survey.armed_sides:
        zone = survey.zone(side)
        outside = abs(places.points[:, :2] - zone.at) - np.array(zone.size) / 2
        distances[side] = lengths(np.maximum(outside, 0))
    nearest = np.min(list(distances.values()), axis=0, initial=np.inf)
    theirs = {side: places.sheltered[distance <= nearest] for side, distance in distances.items()}
    return {side: float(own.sum() / max(len(own), 1)) for side, own in theirs.items()}
