"""What a generated battle is fought for: its objectives, its name and its briefing."""

import math

import numpy as np

from engine.mission.terms import Objective
from engine.setup import Scenario
from models.geometry import lengths
from models.spec import Spot
from scenarios.checks.survey import Survey
from scenarios.generator.country import FLANK
from scenarios.generator.draft import Draft
from scenarios.generator.scenery import Scenery

MAIN_POINTS, FLANK_POINTS = 5, 3
NEAR_ENOUGH = 7.0  # inches from a landmark within which an objective takes its name

_TITLES = (
    "{place}",
    "{place}",
    "The Fight for {place}",
    "Clash at {place}",
    "The Race for {place}",
)
_OPENINGS = (
    "Patrols of the {south} and the {north} reached {place} within the same hour.",
    "{place} commands the only route through this sector, and the {north} mean to deny it to "
    "the {south}.",
    "Both commands have reported {place} taken. The {south} and the {north} must now make it true.",
    "The {south} were ordered to hold {place}, and have arrived to find the {north} closing in.",
)
_AFTER_THE = {"Chaos": "forces of Chaos"}


def objectives(draft: Draft, survey: Survey) -> tuple[Objective, ...]:
    """One in the middle, and a pair on the flanks that are equally far from their own sides."""
    width, depth = draft.size
    goal = (width * FLANK, depth / 2)
    named = [each for each in draft.scenery if each.name and each.middle[0] < width * 0.36]
    flank = min(named, key=lambda each: _awkwardness(each, goal), default=None)
    west = flank.middle if flank and abs(flank.middle[1] - goal[1]) < depth / 6 else goal
    east = draft.opposite(west)
    places = [_footing(survey, site) for site in (draft.centre, west, east)]
    if draft.symmetric:
        places[0] = (*draft.centre, *places[0][2:])
        x, y, *height = places[1]
        places[2] = (round(width - x, 3), round(depth - y, 3), *height)
    west_id, east_id = (_name_near(draft, site, "flank") for site in (west, east))
    return (
        Objective(id=_name_near(draft, draft.centre, "centre"), at=places[0], points=MAIN_POINTS),
        Objective(id=f"west-{west_id}", at=places[1], points=FLANK_POINTS),
        Objective(id=f"east-{east_id}", at=places[2], points=FLANK_POINTS),
    )


def _awkwardness(landmark: Scenery, goal: Spot) -> float:
    """Straying from the centre line favours a side, which is worse than straying along it."""
    return math.hypot(landmark.middle[0] - goal[0], 2 * (landmark.middle[1] - goal[1]))


def _name_near(draft: Draft, site: Spot, otherwise: str) -> str:
    named = [(math.dist(each.middle, site), each.name) for each in draft.scenery if each.name]
    return min([*named, (NEAR_ENOUGH, otherwise)])[1]


def _footing(survey: Survey, site: Spot) -> tuple[float, ...]:
    """The nearest firm place that can be walked to: on a first floor for choice, no higher."""
    points = survey.places.points[survey.places.mainland]
    lift = points[:, 2] - survey.table.ground.height_at(points)
    cost = lengths(points[:, :2] - site) + 0.5 * abs(lift - 3)
    heavy = (survey.table.going[survey.table.ground.nearest_sample(points)] > 0) & (lift < 0.1)
    return survey.written(points[np.where((lift < 4) & ~heavy, cost, np.inf).argmin()])


def told(draft: Draft, scenario: Scenario, seed: int) -> Scenario:
    """With a name and a briefing."""
    kit, (main, west, east) = draft.kit, scenario.objectives
    feature = _name_near(draft, draft.centre, "crossing" if draft.waters else "line")
    place = f"{kit.choice(draft.style.names)} {feature.title()}"
    south, north = (_AFTER_THE.get(side.name, side.name) for side in scenario.sides)
    flanks = " and the ".join(each.id.replace("-", " ") for each in (west, east))
    sentences = [
        kit.choice(_OPENINGS).format(place=place, south=south, north=north),
        f"After {scenario.turns} turns the {main.id} is worth {MAIN_POINTS} victory points to "
        f"whoever holds it, and the {flanks} {FLANK_POINTS} each.",
        *(["The water can be waded, but slowly."] if draft.waters else []),
        f"(Generated from seed {seed}.)",
    ]
    return scenario.but(name=kit.choice(_TITLES).format(place=place), briefing=" ".join(sentences))
