"""A hive ship's living tiles: sphincters, acid blobs, and passages that swell for a Carnifex.

`Grid.section` sees to its small sections, and `Scene.view` to sight through its doorways.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import msgspec

from engine.actions import Action, Intent, choose, mark
from engine.activities import Deed
from engine.events import Enlisted, Noted, PieceChanged
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.activation import reveal
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, Hidden, name_of, unit_of
from engine.rules.space_hulk.harm import destroy, lose
from engine.rules.space_hulk.marks import Mark, clear, count_up
from engine.rules.space_hulk.options import race_of
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart
from models.hulk.plan import Square, covered, span_of

HELD = "held open"  # on sphincters, for a Tyranid's attack and the answer to it
BLOB, MOST_BLOBS = "acid-blob", 3
WIDE, NARROW = "carnifex", "hive-carnifex"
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
        yield from reveal(board)


@register(RULES, "hive-ship")
class HiveShip(Rule):
    """It is in play on any deck that has hive tiles."""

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


def _is_blob(board: Board, target: str) -> bool:
    return target in board.state.models and has(board, target, BLOB)


@register(RULES, BLOB)
class AcidBlob(Rule):
    def arrivals(self, board: Board, side: int, count: int) -> Action[int]:
        """One a turn, as with ambush blips."""
        scene, near = scene_of(board), entries.steps_to_foes(board, side)
        cells = [at for at in scene.grid.listed("acid_cells") if scene.is_free(at)]
        cells = [at for at in cells if near.get(at, FAR) > entries.TOO_NEAR]
        blobs = sum(_is_blob(board, id) for id in scene.stands)
        due = count and race_of(board, side).of_the_hive and blips.blips_left(board, side) != 0
        if not (due and cells and blobs < MOST_BLOBS):
            return count
        options = {"blip": "A blip", "blob": "An acid blob"}
        advised = "blob" if board.state.turn % 2 else None
        if (yield from choose(side, "What arrives first?", options, advised)) == "blip":
            return count
        cells.sort(key=lambda at: near.get(at, FAR))
        at = scene.grid.point((yield from pick_square(board, side, "Place the acid blob.", cells)))
        name = f"Acid blob {1 + sum(_is_blob(board, id) for id in board.state.models)}"
        yield blips.enlist(board, side, BLOB, name, BLOB, at=at)
        yield from count_up(board.state, Mark.DRAWN, board.state.sides[side])
        yield from work_sphincters(board)
        return count - 1

    def shuns(self, board: Board, model: str, square: Square) -> bool:
        return square not in grid_of(board).hive and _is_blob(board, model)

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        if not _is_blob(board, hit.target):
            return hit
        wide = board.catalogue.weapons[shot.weapon].area.endswith("section")
        return replace(hit, automatic=True) if wide else None

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        futile = _is_blob(board, foe) or _is_blob(board, fighter.model)
        return replace(fighter, can_kill=False) if futile else fighter

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, scene = actor.board, actor.scene
        if not (actor.stand and _is_blob(board, actor.model)):
            return
        around = (at for at in scene.grid.neighbours[actor.stand.square] if at in scene.grid.hive)
        for victim in dict.fromkeys(filter(None, map(scene.occupants.get, around))):
            unit, foe = unit_of(board, victim), scene.stands[victim].side != actor.side
            if not _is_blob(board, victim):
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
