"""The passages of a hive ship swell to let a Carnifex through."""

from collections.abc import Iterator
from functools import partial

import msgspec

from engine.actions import Action
from engine.activities import Deed
from engine.events import Enlisted
from engine.orders import Declare
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.codex import Board, Hidden
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, scene_of
from models.hulk.plan import Square, covered, span_of

WIDE, NARROW = "carnifex", "hive-carnifex"


def _reshape(board: Board, model: str, profile: str, corner: Square) -> Action[None]:
    troop, was = board.catalogue.profiles[profile], board.state.models[model]
    at = grid_of(board).point(corner, span_of(troop.radius))
    changed = msgspec.structs.replace(was, profile=profile, body=troop.body, at=at)
    yield Enlisted(board.state.units[was.unit], changed)


@register(RULES, "swells-passages")
class SwellsPassages(Rule):
    """A Carnifex has two profiles, and changes between them at the edge of the hive."""

    def set_up(self, board: Board) -> Action[None]:
        for model in list(scene_of(board).stands):
            yield from self._shrink(board, model)

    def costs(self, board: Board, model: str, costs: dict[str, int]) -> dict[str, int]:
        """No ladder or pitfall swells for it."""
        if board.state.models[model].profile != NARROW:
            return costs
        return {action: cost for action, cost in costs.items() if action not in ("climb", "jump")}

    def after_reactions(self, board: Board, model: str) -> Action[None]:
        return self._shrink(board, model)

    def _shrink(self, board: Board, model: str) -> Action[None]:
        scene = scene_of(board)
        stand, wide = scene.stands.get(model), board.state.models[model].profile == WIDE
        if stand and wide and scene.grid.hive.issuperset(stand.squares):
            yield from _reshape(board, model, NARROW, stand.square)

    def revealed(self, board: Board, blip: str, hidden: list[Hidden]) -> Action[list[Hidden]]:
        """A blip has only the one square to give it."""
        yield from ()
        narrow = {"profile": NARROW}
        return [each.model_copy(update=narrow) if each.profile == WIDE else each for each in hidden]

    def shuns(self, board: Board, model: str, square: Square) -> bool:
        return board.state.models[model].profile == NARROW and square not in grid_of(board).hive

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, scene, stand = actor.board, actor.scene, actor.stand
        profile = board.state.models[actor.model].profile
        if not stand or profile not in (WIDE, NARROW):
            return
        ahead = scene.ahead_of(actor.model)
        if profile == WIDE:
            label, becomes, span = "Squeeze into the hive", NARROW, 1
            corners = [at for at in ahead if at in scene.grid.hive and scene.is_free(at)]
        else:
            label, becomes, span = "Heave out of the hive", WIDE, 2
            blocks = [(x - a, y - b, z) for x, y, z in ahead for a in (0, 1) for b in (0, 1)]
            corners = [at for at in blocks if _has_room(actor, covered(at, span))]
        steps = goals.steps_to_goal(board, actor.side)

        def left(squares: tuple[Square, ...]) -> int:
            return min(steps.get(at, FAR) for at in squares)

        if corners:
            corner = min(corners, key=lambda at: left(covered(at, span)))
            nearer = left(covered(corner, span)) < left(stand.squares)
            yield actor.deed(
                "move",
                label,
                actor.costs["forward"],
                partial(_reshape, board, actor.model, becomes, corner),
                order=Declare(actor.unit, "squeeze"),
                worth=partial(float, nearer),
            )


def _has_room(actor: Actor, squares: tuple[Square, ...]) -> bool:
    scene = actor.scene
    free = all(scene.is_free(at) or scene.occupants.get(at) == actor.model for at in squares)
    return free and not scene.grid.hive.issuperset(squares)
