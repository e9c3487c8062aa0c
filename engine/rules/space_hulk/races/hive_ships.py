"""A hive ship's living tiles, and the sphincters that open for whoever comes near.

`Grid.section` sees to its small sections, and `Scene.view` to sight through its doorways.
"""

from engine.actions import Action, mark
from engine.events import PieceChanged
from engine.rules.space_hulk.blips import convert_seen
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.marks import clear
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Shot
from engine.table.grid import apart

HELD = "held open"  # on sphincters, for a Tyranid's attack and the answer to it
THROWS = range(3, 9)  # squares


def _flex(board: Board) -> Action[bool]:
    """Opens each sphincter that has a model in it or beside it, and shuts the rest."""
    scene, changed = scene_of(board), False
    for door in [each for each in scene.interior.fittings.values() if each.rules.living]:
        around = (door.square, *scene.grid.neighbours[door.square])
        wanted = any(at in scene.occupants for at in around) or board.state.mark(HELD, door.id) > 0
        if wanted != door.open:
            yield PieceChanged(door.id, {"open": wanted})
            changed = True
    return changed


def work_sphincters(board: Board) -> Action[None]:
    while (yield from _flex(board)):
        yield from convert_seen(board)


@register(RULES, "hive-ship")
class HiveShip(Rule):
    """It is in play on any deck that has hive tiles."""

    brings = ("acid-blob",)

    def set_up(self, board: Board) -> Action[None]:
        return work_sphincters(board)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, HELD)
        yield from work_sphincters(board)

    def after_action(self, board: Board, model: str) -> Action[None]:
        return work_sphincters(board)

    def after_reactions(self, board: Board, model: str) -> Action[None]:
        yield from clear(board.state, HELD)
        yield from work_sphincters(board)

    def shot_lands(self, board: Board, shot: Shot) -> Action[None]:
        scene = scene_of(board)
        if not (stand := scene.stands.get(shot.firer or "")) or not stand.of_the_hive:
            return
        line = scene.grid.lines(stand.square).get(shot.square, ())
        veils = [at for gap in line for at in gap if at in scene.interior.veils]
        yield from mark(HELD, [scene.interior.fittings[at].id for at in veils])
        yield from _flex(board)

    def obstacle(self, board: Board, shot: Shot) -> str:
        scene, gun = scene_of(board), board.catalogue.weapons[shot.weapon]
        if gun.area != "section" or shot.square not in scene.grid.hive or not shot.firer:
            return ""
        if shot.square in scene.interior.sphincters:
            return "Aim at an open square."
        thrown = "thrown" in gun.special
        if thrown and apart(scene.stands[shot.firer].square, shot.square) not in THROWS:
            return f"In a hive ship a grenade is thrown {THROWS[0]} to {THROWS[-1]} squares."
        return ""
