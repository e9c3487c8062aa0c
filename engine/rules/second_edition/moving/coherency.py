"""Core 2.1.2: squads that have come apart."""

from engine.actions import Action, mark
from engine.events import Noted, Split
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import close_ranks
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.rules.common.contact import engaged, in_combat
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.nerve.morale import breaks
from engine.rules.second_edition.squads import able, chains, parts
from engine.state import Unit

_LASTING = (Mark.FACED_TERROR, Mark.FRENZY_SPENT, Mark.SHORT_BURSTS)  # strays take these with them


def note_the_scattered(board: Board) -> Action[None]:
    """At the start of a side's turn. These have its movement phase in which to close ranks."""
    squads = (u for u in board.units_of(board.state.active) if not is_vehicle(board, u))
    squads = (unit for unit in squads if not guns_of_battery(board, unit))  # 2.4
    yield from mark(Mark.SCATTERED, (unit for unit in squads if len(parts(board, unit)) > 1))


def enforce(board: Board) -> Action[None]:
    """At the end of the movement phase. Stragglers who have not moved are moved first."""
    for unit in board.state.marks.get(Mark.SCATTERED, {}):
        if board.members(unit) and not board.state.mark(Mark.BROKEN, unit):
            yield from close_ranks(board, unit, parts(board, unit))
        if board.members(unit) and not board.state.mark(Mark.BROKEN, unit):
            yield from _break_apart(board, unit)
        yield from mark(Mark.SCATTERED, [unit], 0)


def _break_apart(board: Board, unit: str) -> Action[None]:
    """The smaller part breaks, or both if they are of a size. One who could not move is let off."""
    main, *rest = parts(board, unit)
    if board.state.mark(Mark.CHARGING, unit) and in_combat(board, unit):
        main, *rest = chains(board, unit)
        rest = [part for part in rest if engaged(board).isdisjoint(part)]
    free = able(board, unit)
    strays = [model for part in rest if any(model in free for model in part) for model in part]
    if not strays:
        return
    whole = board.state.units[unit]
    yield Noted(f"{whole.name} has lost its coherency.", unit)
    if len(rest[0]) == len(main) and not in_combat(board, unit):
        yield from breaks(board, unit)
        return
    id = f"{unit}/{strays[0].rpartition('.')[2]}"
    points = whole.points * len(strays) // len(whole.models)
    yield Split(unit, Unit(id, f"{whole.name} (strays)", whole.side, tuple(strays), points))
    for each in (unit, id):
        yield from mark(Mark.MUSTERED, [each], len(board.members(each)))
    for name in _LASTING:
        if value := board.state.mark(name, unit):
            yield from mark(name, [id], value)
    yield from breaks(board, id)
