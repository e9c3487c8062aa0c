"""Models that cannot stand where they are written, or that have strayed from their squads."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from engine.problems import Problem, Where
from engine.rules.common.roads import HIGHEST_DECK
from engine.setup import ModelSetup, UnitSetup
from engine.table.bodies import NOBODY, Bodies, Body
from engine.table.footing import set_down
from engine.table.layout import lay_out
from models.geometry import Floats, Point, as_points, lengths
from scenarios.checks.finding import Finding, Fix, Severity, warning
from scenarios.checks.pieces import onto_the_table
from scenarios.checks.survey import Survey

FALL = 1.0  # a model written further than this above its footing was meant to stand on something
SEARCH_RADII = (1.5, 4, 12)  # inches, tried in turn for a free place
MOST_FIXED = 100  # misplaced models; finding a place for each of thousands would take seconds

_STEPS = np.linspace(-1, 1, 13)
_GRID = np.array([(x, y, 0) for x in _STEPS for y in _STEPS])


def misplaced(survey: Survey) -> Iterator[Finding]:
    """Whatever stops the muster. A model that overlaps several is reported once."""
    firsts: dict[Where, Problem] = {}
    for problem in survey.problems:
        firsts.setdefault(problem.where, problem)
    units = dict(survey.scenario.units())
    for number, (where, problem) in enumerate(firsts.items()):
        at, fix = None, None
        if where[-1:] == ("at",) and (unit := units.get(where[:4])):
            squad = _Squad(survey, where[:4], unit)
            at = squad.point_of(where)
            fix = squad.rescue(where) if number < MOST_FIXED else None
        elif where[2:] == ("at",):
            at, fix = onto_the_table(survey, where[:2])
        yield Finding(Severity.ERROR, problem.message, where, at, fix)


def unsupported(survey: Survey) -> Iterator[Finding]:
    """The muster drops a model to the nearest surface, and says nothing."""
    for where, unit in survey.scenario.units():
        squad = _Squad(survey, where, unit)
        for inner, ids in squad.placed_by.items():
            at = unit.models[int(inner[1])].at if inner else unit.at
            if at and len(at) == 3 and (standing := squad.standing(ids)):
                top = max(standing.values(), key=lambda point: point[2])
                if at[2] - top[2] > FALL:
                    who = f"model {ids[0]}" if len(ids) == 1 else f"unit {unit.id}"
                    trouble = f'has nothing to stand on {at[2]:g}" up, and starts'
                    message = f'{who} {trouble} {at[2] - top[2]:.1f}" lower'
                    fix = squad.moving("Put it where it lands", standing)
                    yield warning(message, (*where, *inner, "at"), top, fix)


def stranded(survey: Survey) -> Iterator[Finding]:
    """The muster stands a vehicle on any floor that has room for it."""
    board = survey.board
    for where, unit in survey.scenario.units():
        for model in board.state.survivors(unit.id):
            profile = board.catalogue.profiles[model.profile]
            if model.at and profile.vehicle_summary and not profile.skims:
                rise = model.at[2] - survey.point(model.at[:2])[2]
                if rise > HIGHEST_DECK and not survey.rules.walkers(board, unit.id):
                    message = f'vehicle {model.id} is {rise:.1f}" up, where it cannot be driven'
                    yield warning(message, where, model.at)


def incoherent(survey: Survey) -> Iterator[Finding]:
    board = survey.board
    blamed = {problem.where[:4] for problem in survey.problems}
    for where, unit in survey.scenario.units():
        ids, coherency = board.members(unit.id), survey.rules.coherency_of(board, unit.id)
        if where in blamed or len(groups := board.crowd.of(ids).groups(coherency)) < 2:
            continue
        squad = _Squad(survey, where, unit)
        strays = [ids[index] for group in groups[1:] for index in group]
        who = f"{strays[0]} is" if len(strays) == 1 else f"{len(strays)} of its models are"
        message = f'unit {unit.id} is out of coherency: {who} over {coherency:g}" from the rest'
        moves = squad.free_places(strays, [ids[index] for index in groups[0]])
        fix = squad.moving("Close the ranks", moves) if moves else None
        yield warning(message, where, board.state.models[strays[0]].at, fix)


class _Squad:
    """One unit, both as it is written and as it was mustered."""

    def __init__(self, survey: Survey, where: Where, unit: UnitSetup) -> None:
        self.survey, self.where, self.unit = survey, where, unit
        self.ids = survey.board.state.units[unit.id].models
        self.entries = dict(zip(self.ids, unit.roster(), strict=True))
        # The models that each `at` places: a model's own, or the unit's, whose key is ().
        self.placed_by: dict[Where, list[str]] = {}
        for id, (inner, entry) in self.entries.items():
            self.placed_by.setdefault(inner if entry.at else (), []).append(id)

    def standing(self, ids: Sequence[str]) -> dict[str, Point]:
        models = self.survey.board.state.models
        return {id: at for id in ids if (at := models[id].at)}

    def point_of(self, where: Where) -> Point | None:
        return next(iter(self.standing(self._blamed(where)).values()), None)

    def rescue(self, where: Where) -> Fix | None:
        """Moves what is blamed to the nearest free place, within its squad if that can be done."""
        ids = list(self.standing(self._blamed(where)))
        if len(ids) == 1:
            mates = list(self.standing([id for id in self.ids if id not in ids]))
            moves = self.free_places(ids, mates) or self.free_places(ids, [])
            return self.moving("Move it to the nearest free place", moves) if moves else None
        centre = self._free_centre(ids) if ids else None
        return Fix.changing("Move it to where it fits", self.where, at=centre) if centre else None

    def free_places(self, movers: list[str], mates: list[str]) -> dict[str, Point] | None:
        """For each mover the nearest place that is free, and in coherency with one of any mates."""
        crowd, moves = self.survey.board.crowd, {}
        others, squad = crowd.apart_from(movers), crowd.of(mates)
        for id, start in self.standing(movers).items():
            body = crowd.models[id].body
            if not (place := self._free_place(np.array(start), body, others, squad)):
                return None
            moves[id], arrived = place, Bodies.of([place], [body])
            others, squad = others + arrived, squad + arrived if mates else NOBODY
        return moves

    def moving(self, label: str, moves: Mapping[str, Point]) -> Fix:
        """Models that shared the unit's place get their own, so that only the movers move."""
        places = {id: self.survey.written(at) for id, at in moves.items()}
        if len(self.ids) == 1 and () in self.placed_by:
            return Fix.changing(label, self.where, at=places[self.ids[0]])
        shared = self.standing(self.placed_by.get((), []))
        places = {id: self.survey.written(at) for id, at in shared.items()} | places
        models = []
        for id, (inner, _) in self.entries.items():
            entry = self.unit.models[int(inner[1])] if inner else ModelSetup()
            if id in places:
                entry = entry.but(at=places[id], **({"count": 1} if entry.count > 1 else {}))
            models.append(entry)
        return Fix.changing(label, self.where, models=tuple(models), count=None, at=None)

    def _blamed(self, where: Where) -> list[str]:
        return self.placed_by.get(where[4:-1]) or self.placed_by.get((), [])

    def _free_place(self, start: Floats, body: Body, others: Bodies, squad: Bodies) -> Point | None:
        survey = self.survey
        centre = self._on_table(start, body.radius)
        if len(squad):
            mate = squad.at[lengths(squad.at - start).argmin()]
            centre = mate if lengths(mate - centre) > SEARCH_RADII[0] * 2 else centre
        for radius in SEARCH_RADII:
            places = set_down(survey.table, np.round(centre + _GRID * radius, 2), body)
            spots = Bodies.alike(places[~np.isnan(places[:, 2])], body)
            free = ~spots.overlaps(others).any(axis=1)
            if len(squad):
                free &= spots.body_gaps(squad).min(axis=1) <= survey.rules.coherency
            if free.any():
                # A change of floor counts for more than a step aside.
                distance = lengths((spots.at[free] - start) * (1, 1, 3))
                return as_points(spots.at[free][[distance.argmin()]])[0]
        return None

    def _free_centre(self, ids: list[str]) -> tuple[float, ...] | None:
        survey, crowd = self.survey, self.survey.board.crowd
        bodies, others = [crowd.models[id].body for id in ids], crowd.apart_from(ids)
        start = self._on_table(crowd.of(ids).at[0], float(np.sqrt(len(ids))))
        offsets = _GRID[::7] * SEARCH_RADII[-1]
        for x, y, _ in np.round(start + offsets[lengths(offsets).argsort()], 1).tolist():
            centre, facing = survey.point((x, y)), self.unit.facing
            if survey.table.on_table(np.array([centre]))[0] and lay_out(
                survey.table, bodies, centre, facing, others, survey.rules.coherency
            ):
                return x, y
        return None

    def _on_table(self, point: Floats, margin: float) -> Floats:
        far = np.array(self.survey.table.ground.size) - margin
        return np.append(np.clip(point[:2], margin, far), point[2])
