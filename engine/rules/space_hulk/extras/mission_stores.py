"""Searching weapon stores, and picking up what turns up."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.actions import Action, Intent, mark, roll
from engine.activities import Deed
from engine.events import Enlisted, Noted
from engine.orders import Declare
from engine.rules.space_hulk import shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.marks import Mark, count_up
from engine.rules.space_hulk.options import Find
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.specials import has
from models.geometry import Point
from models.hulk.plan import Square

SEARCHING, TAKING = 4, 1  # action points
SEARCHED = "searched"  # a mark on stores, by their first square
LYING = "find lying"  # a mark on squares: the score that found it


@register(RULES, "stores")
class Stores(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, stand = actor.board, actor.stand
        if not stand or stand.blip:
            return
        for room in _unsearched(board):
            if stand.square in room and (reason := _why_no_search(actor, room)):
                yield Deed.refused("Search", Intent.OTHER, Declare(actor.unit, "search"), reason)
            elif stand.square in room:
                search, worth = partial(_search, board, actor.model, room), partial(_worth, actor)
                yield actor.deed("search", "Search the room", SEARCHING, search, worth=worth)
        for square in actor.scene.ahead_of(actor.model):
            if score := int(board.state.mark(LYING, str(square))):
                yield _taking(actor, square, board.options.finds[score])

    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        grid = grid_of(board)
        yield from ((grid.point(room[len(room) // 2]), "Store") for room in _unsearched(board))
        for square in (square for room in _rooms(board) for square in room):
            if score := int(board.state.mark(LYING, str(square))):
                yield grid.point(square), _in_words(board, board.options.finds[score])


def _rooms(board: Board) -> list[list[Square]]:
    def find() -> list[list[Square]]:
        grid, rooms = grid_of(board), list[list[Square]]()
        for square, letter in grid.floor.items():
            if letter in grid.decks[square[2]].stores and not any(square in r for r in rooms):
                rooms.append(sorted(grid.section(square)))
        return rooms

    return board.remember("stores", find)


def _unsearched(board: Board) -> list[list[Square]]:
    return [room for room in _rooms(board) if not board.state.mark(SEARCHED, str(room[0]))]


def _why_no_search(actor: Actor, room: list[Square]) -> str:
    scene, board = actor.scene, actor.board
    own = scene.stands[actor.model].squares
    for foe in scene.foes(actor.side):
        if scene.sees_model(actor.model, foe) or scene.stands[foe].square in room:
            return "There is an enemy in sight, or in the room."
        if shooting.watching_with(board, foe, own):
            return "He is under fire."
    hidden = (at in scene.interior.effects and at in scene.interior.opaque for at in room)
    return "He cannot see to search." if any(hidden) else ""


def _worth(actor: Actor) -> float:
    """A leader has better things to do, and nobody holds up a column to search."""
    scene = actor.scene
    around = scene.grid.neighbours[scene.stands[actor.model].square]
    alone = not any(square in scene.occupants for square in around)
    return float(alone and actor.action_points >= SEARCHING and not actor.troop.leader)


def _search(board: Board, model: str, room: list[Square]) -> Action[None]:
    (score,) = yield from roll("to search the room")
    yield from mark(SEARCHED, [str(room[0])])
    find = board.options.finds.get(score)
    found = _in_words(board, find).lower() if find else "nothing"
    yield Noted(f"{name_of(board, model)} finds: {found}.", unit_of(board, model))
    if find:
        scene, enemy = scene_of(board), (board.state.side_of(model) + 1) % len(board.state.sides)
        steps = scene.grid.steps_to((scene.stands[model].square,))
        free = [at for at in room if at not in scene.interior.shut]
        free.sort(key=lambda square: -steps[square])
        square = yield from pick_square(board, enemy, "Place what the enemy has found.", free)
        yield from mark(LYING, [str(square)], score)


def _in_words(board: Board, find: Find) -> str:
    return board.catalogue.weapons[find.weapon].name + " reload" * find.reload


def _taking(actor: Actor, square: Square, find: Find) -> Deed:
    board, model = actor.board, actor.model
    label, order = f"Take the {_in_words(board, find).lower()}", Declare(actor.unit, "take")
    if not find.reload and not has(board, model, "uses-grenades"):
        return Deed.refused(label, Intent.OTHER, order, "It has no use for such things.")
    if find.reload and find.weapon not in board.state.models[model].weapons:
        return Deed.refused(label, Intent.OTHER, order, "He has no such weapon.")
    if find.reload and shots.reloads_left(board, model, find.weapon):
        return Deed.refused(label, Intent.OTHER, order, "He has no room for another reload.")
    take = partial(_take, board, model, square, find)
    return actor.deed("take", label, TAKING, take, worth=lambda: 1)


def _take(board: Board, model: str, square: Square, find: Find) -> Action[None]:
    state, finder = board.state, board.state.models[model]
    yield Noted(f"{name_of(board, model)} takes the {_in_words(board, find).lower()}.", finder.unit)
    yield from mark(LYING, [str(square)], 0)
    if find.reload:
        yield from count_up(state, Mark.SPARE, f"{model}/{find.weapon}")
    else:
        armed = replace(finder, weapons=(*finder.weapons, find.weapon))
        yield Enlisted(state.units[finder.unit], armed)
