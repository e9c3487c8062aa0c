"""Devices that lie on the deck, each as a one-square marker: power fields and grenades."""

from engine.actions import Action, mark
from engine.events import CloudChanged
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.scene import grid_of
from engine.templates import Cloud
from models.hulk.plan import Square

THROWN_BY = "field of side"  # on devices: the side's number, from 1


def lying(board: Board, device: str) -> dict[Square, str]:
    clouds = board.state.clouds.items()
    return {grid_of(board).square(c.at): id for id, c in clouds if c.weapon == device}


def lay(actor: Actor, device: str, square: Square, radius: float) -> Action[str]:
    id, point = f"{device} at {square}", grid_of(actor.board).point(square)
    yield CloudChanged(id, Cloud("plasma", point, radius, device, spread=(point,), by=actor.unit))
    return id


def lift(id: str, *marks: str) -> Action[None]:
    yield CloudChanged(id, None)
    for name in marks:
        yield from mark(name, [id], 0)


def carries(actor: Actor, device: str) -> bool:
    carried = device in actor.board.state.models[actor.model].weapons
    return carried and bool(shots.shots_left(actor.board, actor.model, device))
