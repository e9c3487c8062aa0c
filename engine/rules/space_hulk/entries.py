"""Entry areas and exits: lurking, sealing and leaving the ship."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, mark
from engine.activities import Deed
from engine.events import Left, Noted
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import lose
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.scene import grid_of, scene_of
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
    return {
        number: entry
        for number, entry in enumerate(grid_of(board).entries, 1)
        if entry.admits(board.state.sides[side]) and not board.state.mark(Mark.SEALED, str(number))
    }


def has_room(board: Board, number: int) -> bool:
    return sum(bool(troop_of(board, id).blip) for id in lurkers(board, number)) < MOST_BLIPS


def steps_to_foes(board: Board, side: int) -> dict[Square, int]:
    """From each square that has a way to one of a side's enemies. Blips do not count."""
    scene = scene_of(board)
    foes = (stand for stand in scene.stands.values() if stand.side != side and not stand.blip)
    return scene.grid.steps_to(tuple(square for stand in foes for square in stand.squares))


def is_guarded(board: Board, side: int, square: Square) -> bool:
    return steps_to_foes(board, side).get(square, TOO_NEAR + 1) <= TOO_NEAR


def gate_deeds(actor: Actor) -> Iterator[Deed]:
    board, stand, costs, grid = actor.board, actor.stand, actor.costs, actor.scene.grid
    if not stand:
        return
    side = board.state.sides[actor.side]
    if "leave" in costs and any(e.square in stand.squares and e.admits(side) for e in grid.exits):
        leave = partial(_leave, board, actor.model)
        yield actor.deed("leave", "Leave the ship", costs["leave"], leave, Intent.MOVE)
    for number, entry in enumerate(grid.entries, 1) if "seal" in costs else ():
        faces_out = (entry.square, entry.outward) == (stand.square, stand.turn)
        unsealed = not board.state.mark(Mark.SEALED, str(number)) and entry.side != side
        if faces_out and unsealed and options_of(board, actor.side).seals:
            seal = partial(_seal, board, actor.model, number)
            yield actor.deed("seal", "Seal the entry", costs["seal"], seal)


def _leave(board: Board, model: str) -> Action[None]:
    yield from mark(Mark.ESCAPED, [model])
    yield Left((model,))


def _seal(board: Board, model: str, number: int) -> Action[None]:
    entry = grid_of(board).entries[number - 1]
    yield Noted(f"{name_of(board, model)} seals {entry.name}.", unit_of(board, model))
    yield from mark(Mark.SEALED, [str(number)])
    for lurker in lurkers(board, number):
        yield from lose(board, lurker)
