"""Two armies of nearly equal points, stood in their zones."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from random import Random
from statistics import median
from typing import Any

import numpy as np

from engine.armies import AnyCatalogue, cost_of, enlisted, is_large, kits
from engine.board import Board
from engine.events import Moved
from engine.mission.terms import Budget
from engine.problems import Invalid
from engine.quartermaster import choose_army
from engine.setup import Scenario, Side, UnitSetup, Zone
from engine.table.bodies import NOBODY, Bodies
from engine.table.layout import lay_out
from engine.table.pockets import boxed_in
from engine.table.solids import UP
from models.geometry import Floats, lengths
from models.spec import Spot
from models.words import counted
from scenarios.checks.survey import Survey

BALANCE = 0.9  # the weaker army's least share of the stronger's points
DRAFTS = 3  # of each army, among which the best-matched pair is looked for
SITES_TRIED = 40
# In inches that a unit would go out of its way: for cover, and for a small unit to be upstairs.
SHELTER_WORTH, HEIGHT_WORTH = 2.0, 5.0
INDOORS_COST = 12.0  # under a roof a unit sees little, and its player cannot see it
SMALL_UNIT = 5
RIFLE_RANGE = 24
ELBOW_ROOM = 0.75  # between units


def recruit(scenario: Scenario, catalogue: AnyCatalogue, points: int, chance: Random) -> Scenario:
    """With two sides, of different armies where that can be done. Raises `Invalid`."""
    armies = sorted({profile.army for profile in catalogue.profiles.values()})
    chance.shuffle(armies)
    for pair in [*combinations(armies, 2), *zip(armies, armies, strict=True)]:
        budgets = [Budget(points=points, army=army) for army in pair]
        drafts = [[choose_army(b, catalogue, chance) for _ in range(DRAFTS)] for b in budgets]
        best = max(product(*drafts), key=lambda forces: _balance(forces, catalogue))
        if _balance(best, catalogue) >= BALANCE:
            names = pair if pair[0] != pair[1] else (f"Loyal {pair[0]}", f"Renegade {pair[0]}")
            scenario = scenario.but(sides=tuple(Side(name=name) for name in names))
            for side, units in enumerate(best):
                scenario = enlisted(scenario, side, units)
            return scenario
    raise Invalid.because(f"{counted(points, 'point')} cannot buy two even armies; allow more.")


def _balance(forces: tuple[list[UnitSetup], ...], catalogue: AnyCatalogue) -> float:
    costs = [cost_of(units, catalogue) for units in forces]
    return min(costs) / max(*costs, 1)


def deploy(survey: Survey, chance: Random) -> Scenario | None:
    """In the rule set's zones, or else in larger ones. None if a unit still finds no room."""
    width, depth = survey.table.ground.size
    deep = round(depth / 3, 1)
    usual = [survey.zone(side) for side in (0, 1)]
    larger = [Zone(at=(width / 2, y), size=(width, deep)) for y in (deep / 2, depth - deep / 2)]
    for zones in (usual, larger):
        sides = [_line_up(survey, side, zone, chance) for side, zone in enumerate(zones)]
        if all(sides):
            return survey.scenario.but(sides=tuple(sides))
    return None


def _line_up(survey: Survey, number: int, zone: Zone, chance: Random) -> Side | None:
    """Along the front of the zone. The largest units choose first."""
    side, standing = survey.scenario.sides[number], NOBODY
    front = zone.at[1] + (zone.size[1] / 2 - 2) * (-1 if number else 1)
    across = (np.arange(len(side.units)) + 0.5) / len(side.units) - 0.5
    lanes = chance.sample((zone.at[0] + across * zone.size[0]).tolist(), len(across))
    stood = {}
    for unit, lane in zip(sorted(side.units, key=lambda u: -u.size), lanes, strict=True):
        found = _stand(survey, zone, unit.but(facing=180 * number), (lane, front), standing)
        if not found:
            return None
        stood[unit.id] = found[0]
        standing += found[1]
    return side.but(zone=zone, units=tuple(stood[unit.id] for unit in side.units))


def _stand(
    survey: Survey, zone: Zone, unit: UnitSetup, wanted: Spot, others: Bodies
) -> tuple[UnitSetup, Bodies] | None:
    """At the best site where the muster will lay it out on one level, and clear of the others."""
    catalogue, table = survey.board.catalogue, survey.table
    bodies = [catalogue.profiles[profile].body for profile, _ in kits(unit, catalogue)]
    for site in islice(_sites(survey, zone, unit, wanted, others), SITES_TRIED):
        at = survey.written(site)
        centre = survey.point(at)
        # Laid out as if alone, it will stand the same whichever unit the muster takes first.
        places = lay_out(table, bodies, centre, unit.facing, NOBODY, survey.rules.coherency)
        if not places:
            continue
        stood = Bodies.of(places, bodies)
        inside = abs(stood.at[:, :2] - zone.at) + stood.radius[:, None] <= np.divide(zone.size, 2)
        lift = stood.at[:, 2] - table.ground.height_at(stood.at)
        level = np.ptp(lift) < 0.5 and abs(stood.at[:, 2].mean() - centre[2]) < 0.75
        free = not boxed_in(table.lattice, max(bodies), stood.at).any()
        if inside.all() and level and free and stood.gaps(others).min(initial=np.inf) >= ELBOW_ROOM:
            # A lone model is stood on the very point that is written.
            return unit.but(at=survey.written(places[0]) if unit.size == 1 else at), stood
    return None


def _belongs_upstairs(board: Board[Any], unit: UnitSetup) -> bool:
    """A small squad that can shoot from there. Any other would spend the battle climbing down."""
    large = any(is_large(board.catalogue.profiles[id]) for id, _ in kits(unit, board.catalogue))
    if large or not 1 < unit.size <= SMALL_UNIT:
        return False
    models = board.state.units[unit.id].models
    anywhere = Moved(unit.id, "", dict.fromkeys(models, ((0, 0, 0),)), dict.fromkeys(models, 0))
    return median(board.rules.gun_ranges(board.supposing(anywhere), unit.id)) >= RIFLE_RANGE


def _sites(
    survey: Survey, zone: Zone, unit: UnitSetup, wanted: Spot, others: Bodies
) -> Iterator[Floats]:
    """Some of the places in the zone from which the enemy can be reached, best first."""
    places, profiles = survey.places, survey.board.catalogue.profiles
    largest = max(profiles[id].body for id, _ in kits(unit, survey.board.catalogue))
    spread = np.sqrt(unit.size) * np.array([1.1, 0.55])  # roughly half its ranks' size
    roomy = (abs(places.points[:, :2] - zone.at) + spread <= np.divide(zone.size, 2)).all(axis=1)
    roomy &= ~boxed_in(survey.table.lattice, largest, places.points)
    index = np.flatnonzero(roomy & places.mainland)[::3]
    points = places.points[index]
    upstairs = points[:, 2] - survey.table.ground.height_at(points) > 2
    cost = lengths((points[:, :2] - wanted) * (0.6, 1)) - SHELTER_WORTH * places.sheltered[index]
    cost[upstairs] += -HEIGHT_WORTH if _belongs_upstairs(survey.board, unit) else np.inf
    cost += INDOORS_COST * survey.table.blocked(points + UP, points + UP * 4)
    for batch in np.array_split(points[cost.argsort(kind="stable")], len(points) // 500 + 1):
        gaps = (abs(batch[:, None, :2] - others.at[:, :2]) - spread).max(axis=2)
        yield from batch[(gaps >= 2 * ELBOW_ROOM).all(axis=1)]
