"""The acid blobs that ooze from a hive ship's cells."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, choose
from engine.activities import Deed
from engine.events import Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.harm import destroy, lose
from engine.rules.space_hulk.marks import Mark, count_up
from engine.rules.space_hulk.options import race_of
from engine.rules.space_hulk.races.hive_ships import work_sphincters
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has
from models.hulk.plan import Square

BLOB, MOST_BLOBS = "acid-blob", 3


@register(RULES, BLOB)
class AcidBlob(Rule):
    def arrivals(self, board: Board, side: int, count: int) -> Action[int]:
        """One a turn, as with ambush blips."""
        scene, near = scene_of(board), entries.steps_to_foes(board, side)
        cells = [at for at in scene.grid.listed("acid_cells") if scene.is_free(at)]
        cells = [at for at in cells if near.get(at, FAR) > entries.TOO_NEAR]
        blobs = sum(has(board, id, BLOB) for id in scene.stands)
        due = count and race_of(board, side).of_the_hive and blips.blips_left(board, side) != 0
        if not (due and cells and blobs < MOST_BLOBS):
            return count
        options = {"blip": "A blip", "blob": "An acid blob"}
        advised = "blob" if board.state.turn % 2 else None
        if (yield from choose(side, "What arrives first?", options, advised)) == "blip":
            return count
        cells.sort(key=lambda at: near.get(at, FAR))
        at = scene.grid.point((yield from pick_square(board, side, "Place the acid blob.", cells)))
        name = f"Acid blob {1 + sum(has(board, id, BLOB) for id in board.state.models)}"
        yield blips.enlist(board, side, BLOB, name, BLOB, at=at)
        yield from count_up(board.state, Mark.DRAWN, board.state.sides[side])
        yield from work_sphincters(board)
        return count - 1

    def shuns(self, board: Board, model: str, square: Square) -> bool:
        return square not in grid_of(board).hive and has(board, model, BLOB)

    def eludes(self, board: Board, model: str) -> bool:
        return has(board, model, BLOB)

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        if not has(board, hit.target, BLOB):
            return hit
        wide = board.catalogue.weapons[shot.weapon].fills_section
        return replace(hit, automatic=True) if wide else None

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        futile = has(board, foe, BLOB) or has(board, fighter.model, BLOB)
        return replace(fighter, can_kill=False) if futile else fighter

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, scene = actor.board, actor.scene
        if not (actor.stand and has(board, actor.model, BLOB)):
            return
        around = (at for at in scene.grid.neighbours[actor.stand.square] if at in scene.grid.hive)
        for victim in dict.fromkeys(filter(None, map(scene.occupants.get, around))):
            unit, foe = unit_of(board, victim), scene.stands[victim].side != actor.side
            if not has(board, victim, BLOB):
                yield actor.deed(
                    "move",
                    f"Dissolve {board.name(unit)}",
                    1,
                    partial(_dissolve, board, actor.model, victim),
                    Intent.CHARGE if foe else Intent.OTHER,
                    Declare(actor.unit, "dissolve", unit),
                    target=unit if foe else None,
                    odds=partial(Odds, *(((0, 1), (0, 1)) if foe else ((1,), (0, 0, 1)))),
                    worth=partial(float, foe),
                )


def _dissolve(board: Board, blob: str, victim: str) -> Action[None]:
    yield Noted(
        f"{name_of(board, blob)} flows over {name_of(board, victim)}.", unit_of(board, blob)
    )
    yield from destroy(board, victim, blob, "acid blob")
    yield from lose(board, blob)
