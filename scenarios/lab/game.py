"""What the lab keeps of one battle."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Any

from msgspec import Struct

from engine.analysis import Analysis, whereabouts, worth
from engine.board import Board
from engine.events import Attacked, Ended, FirstTurnWon, digest
from engine.state import Model
from engine.timeline import Timeline
from models.geometry import Point

SPOTS_PER_INCH = 4  # which keeps the middles of a deck's squares exact


class Spot(Struct, frozen=True, array_like=True):
    side: int
    at: Point
    count: int


class Service(Struct, array_like=True):
    """What became of one unit, or of all the troops of a kind that the scenario does not list."""

    side: int
    id: str
    name: str
    listed: bool
    models: int = 0
    survivors: int = 0
    points: int = 0
    points_lost: int = 0
    kills: int = 0
    points_killed: int = 0


class Game(Struct, frozen=True):
    number: int
    seed: int
    players: tuple[str, ...]
    first: int  # the side that started
    winner: int | None
    on_points: bool  # the score decided it, so that a start in points would have counted
    turns: int
    score: tuple[int, ...]
    casualties: tuple[int, ...]
    digest: str
    cpu_seconds: float
    services: tuple[Service, ...]
    deaths: tuple[Spot, ...]
    firing: tuple[Spot, ...]  # a count for each model each time that it fires


def summed_up(
    opening: Board[Any],
    timeline: Timeline,
    listed: Collection[str],
    **particulars: Any,
) -> Game:
    """`listed` are the ids of the units that every game has."""
    analysis, state = Analysis(opening, timeline), timeline.latest
    starters = (event.side for event in timeline.events if isinstance(event, FirstTurnWon))
    return Game(
        first=next(starters, state.first),
        winner=state.winner,
        on_points=any(isinstance(event, Ended) and event.on_points for event in timeline.events),
        turns=state.turn,
        score=state.score,
        casualties=tuple(map(state.casualties, range(len(state.sides)))),
        digest=digest(timeline.events),
        services=_services(analysis, listed),
        deaths=_spots((each.side, each.model.at) for each in analysis.casualties),
        firing=_spots(_firers(opening, timeline)),
        **particulars,
    )


def _services(analysis: Analysis, listed: Collection[str]) -> tuple[Service, ...]:
    """Squads that break up in play are counted with the unit that they began in."""
    board, state = analysis.board, analysis.state
    opening, troops = board.state, board.catalogue.profiles
    found: dict[tuple[int, str, bool], Service] = {}

    def as_fielded(model: Model) -> Model:
        """Its arms or its shape may have changed since. A revealed blip is something new."""
        was = opening.models.get(model.id, model)
        revealed = was.profile != model.profile and getattr(troops[was.profile], "blip", None)
        return model if revealed else was

    def service_of(model: Model) -> Service:
        side, troop, was = state.side_of(model.id), model.profile, as_fielded(model)
        if was is opening.models.get(model.id):
            unit = opening.units[was.unit]
            if unit.id in listed:
                own = Service(unit.side, unit.id, unit.name, listed=True)
                return found.setdefault((unit.side, unit.id, True), own)
            troop = Counter(opening.models[id].profile for id in unit.models).most_common(1)[0][0]
        pooled = Service(side, troop, troops[troop].name, listed=False)
        return found.setdefault((side, troop, False), pooled)

    members = defaultdict[str, list[Model]](list)
    for model in state.models.values():
        members[model.unit].append(model)
        service, points = service_of(model), worth(board, as_fielded(model))
        service.models += 1
        service.points += points
        service.survivors += model.wounds > 0
        service.points_lost += 0 if model.wounds else points
    for unit, deeds in analysis.deeds.items():
        # One that has been joined by a character still has its own deeds.
        founders = opening.units[unit].models if unit in opening.units else ()
        if first := next(chain(map(state.models.get, founders), members[unit]), None):
            service = service_of(first)
            service.kills += deeds.kills
            service.points_killed += deeds.points_killed
    return tuple(found.values())


def _firers(opening: Board[Any], timeline: Timeline) -> Iterator[tuple[int, Point | None]]:
    state = opening.state
    for event in timeline.events:
        if isinstance(event, Attacked) and event.kind != "hand-to-hand":
            unit = state.units[event.unit]
            named = {firer: state.models[firer] for firer, _ in event.lines}
            for model in named.values() or state.survivors(unit.id):
                yield unit.side, whereabouts(state, model)
        state = event.apply(state)


def _spots(places: Iterable[tuple[int, Point | None]]) -> tuple[Spot, ...]:
    counts = Counter(
        (side, *(round(along * SPOTS_PER_INCH) / SPOTS_PER_INCH for along in at))
        for side, at in places
        if at
    )
    return tuple(Spot(int(side), (x, y, z), count) for (side, x, y, z), count in counts.items())
