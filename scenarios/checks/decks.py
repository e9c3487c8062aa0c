"""What is wrong with a scenario that is played on decks."""

from collections.abc import Iterator

from engine.table.grid import Grid
from scenarios.checks.finding import Finding, Severity, warning
from scenarios.checks.survey import Survey

SOLID = ("crate", "idol", "generator")
TABLE_KEYS = {"zone": "give a deck 'starts'", "strategy": "'first' says who begins"}


def misplaced(survey: Survey) -> Iterator[Finding]:
    return (Finding(Severity.ERROR, each.message, each.where) for each in survey.problems)


def idle_keys(survey: Survey) -> Iterator[Finding]:
    for index, side in enumerate(survey.scenario.sides):
        for key, instead in TABLE_KEYS.items():
            if getattr(side, key) is not None:
                message = f"the '{key}' of side {side.name} has no effect on decks: {instead}"
                yield warning(message, ("sides", index, key))


def cut_off(survey: Survey) -> Iterator[Finding]:
    """Each part of the ship from which there is no way to the part with most ways in and out."""
    grid, parts, met = Grid(survey.scenario.decks), [], set[object]()
    for square in grid.floor:
        if square not in met:
            parts.append(grid.steps_to((square,)))
            met.update(parts[-1])
    ways = [way.square for way in (*grid.entries, *grid.exits)]
    largest = max(parts, key=lambda part: (sum(way in part for way in ways), len(part)))
    for first in (next(iter(part)) for part in parts):
        if first not in largest:
            where = f"section '{grid.floor[first]}' at {list(first[:2])}"
            message = f"{where} is cut off from the rest of the ship"
            yield warning(message, ("decks", first[2], "plan"), grid.point(first))


def blocked_gates(survey: Survey) -> Iterator[Finding]:
    """An entry or an exit with a fixture on it that cannot be opened, or walked over."""
    grid = Grid(survey.scenario.decks)
    solid = {square: kind for kind, square in grid.fixtures() if kind in SOLID}
    for way in (*grid.entries, *grid.exits):
        if kind := solid.get(way.square):
            where = ("decks", way.square[2], "plan")
            yield warning(f"{way.name} is blocked by its {kind}", where, grid.point(way.square))
