"""Entry areas and exits: lurking, sealing and leaving the ship."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, mark
from engine.activities import Deed
from engine.events import Left, Noted, TokenChanged
from engine.orders import Declare
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import lose
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.state import Token
from engine.table.grid import Opening
from models.hulk.plan import Square

MOST_BLIPS = 3  # in one entry area
TOO_NEAR = 6  # squares from an enemy, within which new arrivals must lurk


def entry_of(board: Board, model: str) -> Opening | None:
    """The area in which a model lurks."""
    number = int(board.state.mark(Mark.LURKING, model))
    return grid_of(board).entries[number - 1] if number else None


def lurkers(board: Board, number: int) -> list[str]:
    return [id for id, area in board.state.marks.get(Mark.LURKING, {}).items() if area == number]


def open_entries(board: Board, side: int) -> dict[int, Opening]:
    """By number, from 1."""
    name, sealed = board.state.sides[side], board.state.marks.get(Mark.SEALED, ())
    ways = enumerate(grid_of(board).entries, 1)
    own = board.remember(("entries", side), lambda: {n: way for n, way in ways if way.admits(name)})
    return {n: way for n, way in own.items() if str(n) not in sealed} if sealed else own


def has_room(board: Board, number: int) -> bool:
    return sum(bool(troop_of(board, id).blip) for id in lurkers(board, number)) < MOST_BLIPS


def steps_to_foes(board: Board, side: int) -> dict[Square, int]:
    """From each square that has a way to one of a side's enemies. Blips do not count."""
    scene = scene_of(board)

    def search() -> dict[Square, int]:
        foes = (stand for stand in scene.stands.values() if stand.side != side and not stand.blip)
        return scene.grid.steps_to(tuple(square for stand in foes for square in stand.squares))

    return scene.about_foes(side, "steps", search)


def is_guarded(board: Board, side: int, square: Square) -> bool:
    return steps_to_foes(board, side).get(square, TOO_NEAR + 1) <= TOO_NEAR


def gate_deeds(actor: Actor) -> Iterator[Deed]:
    board, stand, costs, grid = actor.board, actor.stand, actor.costs, actor.scene.grid
    if not stand:
        return
    side = board.state.sides[actor.side]
    if "leave" in costs and any(e.square in stand.squares and e.admits(side) for e in grid.exits):
        leave = partial(_leave, board, actor.model)
        if reason := why_it_stays(board, actor.model):
            yield Deed.refused("Leave the ship", Intent.MOVE, Declare(actor.unit, "leave"), reason)
        else:
            yield actor.deed("leave", "Leave the ship", costs["leave"], leave, Intent.MOVE)
    for number, entry in enumerate(grid.entries, 1) if "seal" in costs else ():
        faces_out = (entry.square, entry.outward) == (stand.square, stand.turn)
        unsealed = not board.state.mark(Mark.SEALED, str(number)) and entry.side != side
        if faces_out and unsealed and options_of(board, actor.side).seals:
            seal = partial(_seal, board, actor.model, number)
            yield actor.deed("seal", "Seal the entry", costs["seal"], seal)


def carried_by(board: Board, model: str) -> list[str]:
    return [objective for objective, token in board.state.tokens.items() if token.bearer == model]


def why_it_stays(board: Board, model: str) -> str:
    """Why the mission bars a model from the exits, if it does."""
    options = options_of(board, side := board.state.side_of(model))
    if options.leaves == "carrying" and not carried_by(board, model):
        return "Only the bearer of an objective may leave."
    if options.retreats_at is not None and len(in_play(board, side)) > options.retreats_at:
        return f"Nobody may retreat while more than {options.retreats_at} are left."
    return ""


def lurking(board: Board, side: int) -> list[str]:
    return [id for id in board.state.marks.get(Mark.LURKING, ()) if board.state.side_of(id) == side]


def in_play(board: Board, side: int) -> list[str]:
    """A side's models and blips on the board, and then those that lurk."""
    return [*scene_of(board).friends(side), *lurking(board, side)]


def lose_stragglers(board: Board, side: int) -> Action[None]:
    """As a side ends its actions, those whom the mission wanted on the board by now."""
    state, options, left = board.state, options_of(board, side), lurking(board, side)
    entered = state.mark(Mark.QUEUED, state.sides[side]) - len(left)
    too_late = options.lurks_until is not None and state.turn >= options.lurks_until
    too_few = options.must_enter and entered < options.must_enter
    for model in left if too_late or too_few or options.blips.must_enter else ():
        yield Noted(f"{name_of(board, model)} has not come on in time, and is lost.")
        yield from lose(board, model)


def _leave(board: Board, model: str) -> Action[None]:
    for rule in rules_with(board, Rule.leaving):
        yield from rule.leaving(board, model)
    if not (at := board.state.models[model].at):
        return
    for objective in carried_by(board, model):
        yield Noted(f"{name_of(board, model)} escapes with {objective}.", unit_of(board, model))
        yield TokenChanged(objective, Token(at, won_by=board.state.side_of(model)))
    yield from mark(Mark.ESCAPED, [model])
    yield Left((model,))


def _seal(board: Board, model: str, number: int) -> Action[None]:
    entry = grid_of(board).entries[number - 1]
    yield Noted(f"{name_of(board, model)} seals {entry.name}.", unit_of(board, model))
    yield from mark(Mark.SEALED, [str(number)])
    for lurker in lurkers(board, number):
        yield from lose(board, lurker)
