"""Before the first turn: every model becomes a unit, takes its place, and blips arrive."""

from msgspec.structs import replace

from engine.actions import Action, choose, mark, roll
from engine.events import Enlisted, FirstTurnWon, Noted, Split
from engine.mission.marks import MissionMark
from engine.mission.terms import HOME
from engine.rules.space_hulk import blips, reinforcements
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.deploying import Deployment, start_areas, zone_squares
from engine.rules.space_hulk.harm import lose
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.specials import rules_with
from engine.state import Unit


def set_up(board: Board) -> Action[None]:
    """Sides that start on the board are placed first, so that the others can see where."""
    state, sides = board.state, range(len(board.state.sides))
    for side in sides:
        yield from blips.withhold(board, side)
    present = [u for u in state.units.values() if not state.mark(MissionMark.RESERVE, u.id)]
    for unit in present:
        yield from _muster(board, unit)
    for side in sorted(sides, key=lambda each: not start_areas(board, each)):
        models = [id for unit in present if unit.side == side for id in unit.models]
        yield from _give_up_casualties(board, side, models)
        waiting = [id for id in models if _is_unplaced(board, id)]
        if options_of(board, side).first_turn > 1:
            yield from mark(Mark.AWAITED, waiting)
        else:
            yield from Deployment(board, side, start_areas(board, side)).place(waiting)
    for side in sides:
        yield from reinforcements.bring_on(board, side, options_of(board, side).blips.start)
    for rule in rules_with(board, Rule.set_up):
        yield from rule.set_up(board)
    yield from blips.convert_seen(board)
    first = state.sides.index(board.scenario.first) if board.scenario.first else 0
    if board.options.first_by_lot and not board.scenario.first:
        first = (yield from roll("for the first move", sides=len(sides)))[0] - 1
    yield FirstTurnWon(first)


def bring_latecomers(board: Board) -> Action[None]:
    """A side that has sat out the first turns comes aboard before anyone plays the next."""
    state = board.state
    awaited = state.marks.get(Mark.AWAITED, ())
    for side in dict.fromkeys(map(state.side_of, awaited)):
        if options_of(board, side).first_turn <= state.turn:
            models = [id for id in awaited if state.side_of(id) == side]
            yield from Deployment(board, side, start_areas(board, side)).place(models)
            yield from clear(board.state, Mark.AWAITED, models)


def arrive(board: Board, id: str) -> Action[None]:
    """A unit from reserve comes to an entry area or its side's starts, or to a zone it names."""
    unit = board.state.units[id]
    zone = next(u.reserve.zone for _, u in board.scenario.units() if u.id == id and u.reserve)
    areas = (
        start_areas(board, unit.side) if zone == HOME else [zone_squares(board, zone, unit.side)]
    )
    yield from mark(MissionMark.RESERVE, [id], 0)
    yield Noted(f"{unit.name} arrives.", id)
    yield from _muster(board, unit)
    yield from Deployment(board, unit.side, areas).place(unit.models)
    yield from blips.convert_seen(board)


def _muster(board: Board, unit: Unit) -> Action[None]:
    if len(unit.models) > 1:
        yield from _break_up(board, unit)
    for id in unit.models:
        if troop_of(board, id).blip:
            yield from blips.deal(board, id)


def _break_up(board: Board, squad: Unit) -> Action[None]:
    """The first model keeps the squad's id. The others' units take their own."""
    for number, id in reversed(list(enumerate(squad.models, 1))):
        model = board.state.models[id]
        name = f"{squad.name.removesuffix(' squad')} {number}"
        points = board.catalogue.cost(model.profile, model.weapons)
        if number == 1:
            yield Enlisted(replace(squad, name=name, models=(id,), points=points), model)
        else:
            yield Split(squad.id, Unit(id, name, squad.side, (id,), points))


def _is_unplaced(board: Board, model: str) -> bool:
    return not board.state.models[model].at and not board.state.mark(Mark.GONE, model)


def _give_up_casualties(board: Board, side: int, models: list[str]) -> Action[None]:
    """The cheapest, unless its player says otherwise."""
    left = sorted(models, key=lambda id: -board.state.units[unit_of(board, id)].points)[::-1]
    for _ in range(min(options_of(board, side).casualties, len(left) - 1)):
        options = {id: name_of(board, id) for id in left}
        left.remove(model := (yield from choose(side, "Who fell before this battle?", options)))
        yield Noted(f"{name_of(board, model)} fell before this battle.")
        yield from lose(board, model)
