"""Proximity grenades, which arm once nobody is near, and go off when anyone is."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, mark
from engine.activities import Deed
from engine.blame import owing_to
from engine.events import Landed, Noted
from engine.rules.space_hulk import effects, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.codex import Board, name_of
from engine.rules.space_hulk.extras.devices import THROWN_BY, carries, lay, lift, lying
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from engine.templates import Template
from models.geometry import Point
from models.hulk.plan import SQUARE, Square

GRENADE = "proximity-grenades"
ARMED = "grenade armed"  # on grenades


@register(RULES, "uses-grenades")
class UsesGrenades(Rule):
    """`ProximityGrenades` asks for it."""


@register(RULES, "proximity-grenades")
class ProximityGrenades(Rule):
    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        for square, id in lying(board, GRENADE).items():
            status = "armed" if board.state.mark(ARMED, id) else "not yet armed"
            yield grid_of(board).point(square), f"Proximity grenade: {status}"

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, stand = actor.board, actor.stand
        if stand and (id := lying(board, GRENADE).get(stand.square)):
            if has(board, actor.model, "uses-grenades"):
                hostile = partial(float, board.state.mark(THROWN_BY, id) != actor.side + 1)
                defuse = partial(lift, id, THROWN_BY)
                yield actor.deed("defuse", "Defuse the grenade", 1, defuse, worth=hostile)
        elif stand and carries(actor, GRENADE):
            place, worth = partial(_place, actor, stand.square), partial(_covers_the_rear, actor)
            yield actor.deed("place a grenade", "Place a proximity grenade", 1, place, worth=worth)

    def after_action(self, board: Board, model: str) -> Action[None]:
        return self.view_changed(board)

    def view_changed(self, board: Board) -> Action[None]:
        for square, id in lying(board, GRENADE).items():
            scene = scene_of(board)
            around = (square, *scene.grid.neighbours[square])
            near, armed = any(at in scene.occupants for at in around), board.state.mark(ARMED, id)
            if not near and not armed:
                yield from mark(ARMED, [id])
            elif armed and any(_sets_it_off(board, scene.occupants.get(at)) for at in around):
                by = board.state.clouds[id].by
                yield Noted("A proximity grenade goes off.")
                yield from lift(id, ARMED, THROWN_BY)
                yield Landed(Template(scene.grid.point(square), SQUARE))
                blast = Shot(None, "proximity-blast", square)
                yield from effects.land(board, blast)
                squares = [*(hit.square for hit in shots.hits_of(board, blast)), *around]
                yield from owing_to(by, effects.strike_squares(board, blast, squares))


def _sets_it_off(board: Board, model: str | None) -> bool:
    return model is not None and not has(board, model, "ghostly")


def _place(actor: Actor, square: Square) -> Action[None]:
    board = actor.board
    yield Noted(f"{name_of(board, actor.model)} places a proximity grenade.", actor.unit)
    yield from shooting.use_ammunition(board, actor.model, GRENADE)
    id = yield from lay(actor, GRENADE, square, SQUARE / 6)
    yield from mark(THROWN_BY, [id], actor.side + 1)


def _covers_the_rear(actor: Actor) -> float:
    """The last in line leaves one for a pursuer, if he has the points to walk away from it."""
    board, scene = actor.board, actor.scene
    left = {id: goals.steps_left(board, id) for id in scene.friends(actor.side)}
    steps, own = goals.steps_to_goal(board, actor.side), left.pop(actor.model)
    pursued = any(steps.get(scene.stands[foe].square, 0) > own for foe in scene.foes(actor.side))
    last = all(other < own for other in left.values())
    return 0.1 * (pursued and last and not actor.marked(Mark.SPENT))
