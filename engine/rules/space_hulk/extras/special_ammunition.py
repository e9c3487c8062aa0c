"""Hellfire shells and the needler's darts."""

from engine.actions import Action
from engine.odds import CERTAINLY_NONE, Chances, Odds, total
from engine.rules.space_hulk import effects, shots
from engine.rules.space_hulk.codex import Board, Weapon, weapons_of
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import footprint, grid_of, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import weapon_has
from models.hulk.plan import Square

BURST = "needler-blast"


@register(RULES, "fires-hellfire")
class FiresHellfire(Rule):
    """`HellfireShell` asks for it."""


@register(RULES, "hellfire-shell")
class HellfireShell(Rule):
    def unready(self, board: Board, model: str, weapon: str) -> str:
        if weapon_has(board, weapon, "hellfire-shell"):
            return "It needs a heavy bolter or a shotgun." * (not _launchers(board, model))
        return ""

    def obstacle(self, board: Board, shot: Shot) -> str:
        if not shot.firer or not weapon_has(board, shot.weapon, "hellfire-shell"):
            return ""
        distance = scene_of(board).range_to(shot.firer, shot.square) or 0
        reaches = any(distance <= (gun.range or distance) for gun in _launchers(board, shot.firer))
        return "That is beyond the range of the gun that fires the shell." * (not reaches)


def _launchers(board: Board, model: str) -> list[Weapon]:
    return [gun for gun in weapons_of(board, model).values() if "fires-hellfire" in gun.special]


@register(RULES, "needler")
class Needler(Rule):
    """Its victim bursts."""

    def shot_odds(self, board: Board, shot: Shot, odds: Odds) -> Odds:
        scene, models = scene_of(board), board.state.models
        victim = scene.occupants.get(shot.square)
        if not (shot.firer and victim and weapon_has(board, shot.weapon, "needler")):
            return odds
        blast, side = Shot(shot.firer, BURST, shot.square), board.state.side_of(shot.firer)
        hits = (shots.hit_on(board, blast, at) for at in _around(board, victim))
        caught = {hit.target: hit.chance for hit in hits if hit and hit.target in models}
        chance = sum(hit.chance for hit in shots.hits_of(board, shot))

        def toll(own: bool) -> Chances:
            dead = (caught | {victim: 1}).items()
            parts = ((1 - p, p) for id, p in dead if (board.state.side_of(id) == side) == own)
            return shots.either(chance, total(parts), CERTAINLY_NONE)

        return Odds(toll(own=False), toll(own=True))

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        gun = board.catalogue.weapons.get(cause)
        if gun and "needler" in gun.special and (squares := footprint(board, model)):
            blast = Shot(killer, BURST, squares[0])
            yield from effects.strike_squares(board, blast, _around(board, model))


def _around(board: Board, model: str) -> list[Square]:
    own, neighbours = footprint(board, model), grid_of(board).neighbours
    return [at for square in own for at in neighbours[square] if at not in own]
