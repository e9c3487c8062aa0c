"""Before the first turn: every model becomes a unit, takes its place, and blips arrive."""

from msgspec.structs import replace

from engine.actions import Action, choose, mark
from engine.events import Enlisted, FirstTurnWon, Moved, Split
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.activation import reveal
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import lose
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.state import Unit
from engine.table.grid import turn_towards
from models.hulk.plan import covered, span_of


def set_up(board: Board) -> Action[None]:
    for unit in list(board.state.units.values()):
        if len(unit.models) > 1:
            yield from _break_up(board, unit)
    for id, model in board.state.models.items():
        if troop_of(board, id).blip:
            yield from blips.deal(board, id)
        if not model.at:
            yield from _deploy(board, id)
    for side in range(len(board.state.sides)):
        yield from blips.bring_on(board, side, options_of(board, side).blips.start)
    for rule in rules_with(board, Rule.set_up):
        yield from rule.set_up(board)
    yield from reveal(board)
    first = board.scenario.first
    yield FirstTurnWon(board.state.sides.index(first) if first else 0)


def _break_up(board: Board, squad: Unit) -> Action[None]:
    """The first model keeps the squad's id. The others' units take their own."""
    for number, id in reversed(list(enumerate(squad.models, 1))):
        model = board.state.models[id]
        name, points = f"{squad.name} {number}", board.catalogue.cost(model.profile, model.weapons)
        if number == 1:
            yield Enlisted(replace(squad, name=name, models=(id,), points=points), model)
        else:
            yield Split(squad.id, Unit(id, name, squad.side, (id,), points))


def _deploy(board: Board, model: str) -> Action[None]:
    """In its side's starting sections while there is room, and otherwise in an entry area."""
    scene, side, name = scene_of(board), board.state.side_of(model), name_of(board, model)
    span, starts = (
        span_of(troop_of(board, model).radius),
        scene.grid.starts(board.state.sides[side]),
    )
    free = [at for at in starts if all(map(scene.is_free, covered(at, span)))]
    if free:
        outside = scene.grid.steps_to(tuple(at for at in scene.grid.floor if at not in starts))
        free.sort(key=lambda square: outside.get(square, 0))
        square = yield from pick_square(board, side, f"Place {name}.", free)
        onward = min(scene.grid.neighbours[square] or [square], key=lambda at: outside.get(at, 0))
        options = {"out": "Towards the way out"} | blips.FACINGS
        choice = yield from choose(side, "Which way does it face?", options)
        turn = turn_towards(square, onward) if choice == "out" else int(choice)
        path = (scene.grid.point(square, span),)
        yield Moved(unit_of(board, model), "deploy", {model: path}, {model: 90.0 * turn})
    elif span == 1 and (areas := entries.open_entries(board, side)):
        numbers = sorted(areas, key=lambda number: len(entries.lurkers(board, number)))
        options = {str(number): areas[number].name for number in numbers}
        choice = yield from choose(side, f"Where does {name} come aboard?", options)
        yield from mark(Mark.LURKING, [model], int(choice))
    else:
        yield from lose(board, model)
