"""The chain fist, and the assault cannon's malfunction."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action
from engine.activities import Deed
from engine.events import Noted
from engine.rules.space_hulk import effects, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has, weapon_has


@register(RULES, "cuts-doors")
class CutsDoors(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        if actor.stand and has(board, model, "cuts-doors"):
            for door in map(actor.scene.interior.fittings.get, actor.scene.ahead_of(model)):
                if door and (door.rules.shuts or door.rules.breaks_on) and not door.open:
                    cut = partial(destroy, board, door.id, model, "cuts-doors")
                    yield actor.deed("cut", f"Cut the {door.kind}", 1, cut)


@register(RULES, "hot-cannons")
class HotCannons(Rule):
    """The side's guns may malfunction from their first shot."""


@register(RULES, "malfunction")
class Malfunction(Rule):
    """Once its first load is spent, the gun blows up when all of its dice are alike."""

    def after_roll(self, board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
        stand = scene_of(board).stands.get(shot.firer or "")
        prone_to_it = weapon_has(board, shot.weapon, "malfunction")
        if not (shot.firer and stand and prone_to_it and len(set(faces)) == 1):
            return
        bearer, source = shots.magazine(board, shot.firer, shot.weapon)
        hot = "hot-cannons" in options_of(board, stand.side).special
        if hot or board.state.mark(Mark.FIRED, bearer) > (source.ammunition or 0):
            text = f"The {source.name.lower()} of {name_of(board, shot.firer)} blows up."
            yield Noted(text, unit_of(board, shot.firer))
            blast = Shot(shot.firer, "assault-cannon-malfunction", stand.square)
            yield from effects.resolve(board, blast)
