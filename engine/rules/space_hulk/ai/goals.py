"""Where each model wants to be, and where danger comes from."""

from typing import Literal, NamedTuple

import numpy as np
import scipy

from engine.rules.common.lookups import rivals
from engine.rules.space_hulk import blips, shots
from engine.rules.space_hulk.ai.aims import aims_of
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.deploying import zone_squares
from engine.rules.space_hulk.entries import carried_by, entry_of, in_play, open_entries
from engine.rules.space_hulk.extras.mission_carrying import prizes
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import Fitting, grid_of, scene_of
from engine.rules.space_hulk.shooting import guns_of
from engine.table.grid import beside
from models.hulk.plan import Square

OUTNUMBERED = 2  # times over, at which a side that may retreat does


class Errand(NamedTuple):
    kind: Literal["leave", "carry", "fetch", "seal", "wreck", "occupy", "hunt", "guard", "fight"]
    steps: dict[Square, int]  # to where it is done, from each square

    @property
    def presses(self) -> bool:
        """Whether the mission needs the model to go on, whatever the enemy does."""
        return self.kind not in ("guard", "fight")


def errand_of(board: Board, side: int, model: str | None = None) -> Errand:
    """Without a model, that of the side as a whole."""
    scene, state = scene_of(board), board.state
    able = not (model and aims_of(board, side).wrecks) or bool(marks_for(board, model))
    sealed = state.marks.get(Mark.SEALED, ())
    key = "errand", side, able, state.turn, *state.tokens.values(), *sealed
    if key not in scene.answers:
        scene.answers[key] = _mission(board, side, able) or _combat(board, side)
    errand: Errand = scene.answers[key]
    if errand.kind == "wreck" and model and (mark := _own_mark(board, side, model)):
        return errand._replace(steps=scene.grid.steps_to((mark,)))
    if errand.kind == "carry" and model and not carried_by(board, model):
        return _combat(board, side)._replace(kind="guard")
    return errand._replace(kind="guard") if model and is_hunted(board, model) else errand


def is_hunted(board: Board, model: str) -> bool:
    """Its death would win the enemy the battle, so it lets him come to it."""
    aims = (aims_of(board, side) for side in range(len(board.state.sides)))
    return model in board.remember("hunted", lambda: {id for each in aims for id in each.quarry})


def _mission(board: Board, side: int, can_wreck: bool) -> Errand | None:
    aims, grid = aims_of(board, side), grid_of(board)
    if aims.escapes or _retreats(board, side):
        return Errand("leave", grid.steps_to(aims.exits))
    if aims.fetches and (errand := _fetching(board, side)):
        return errand
    if can_wreck and (marks := _standing(board, side)):
        return Errand("wreck", grid.steps_to(tuple(each.square for each in marks)))
    if aims.seals and (ways := foes_entries(board, side)):
        return Errand("seal", grid.steps_to(ways))
    stands = scene_of(board).stands
    if lairs := tuple(stands[id].square for id in sorted(aims.quarry) if id in stands):
        return Errand("hunt", grid.steps_to(lairs))
    return Errand("occupy", grid.steps_to(aims.ground)) if aims.ground else None


def _fetching(board: Board, side: int) -> Errand | None:
    """Once a friend has it he makes for home, and the others cover him."""
    state, grid, wanted = board.state, grid_of(board), prizes(board, side)
    for objective in wanted:
        if (bearer := state.token(objective.id).bearer) and state.side_of(bearer) == side:
            to = objective.to
            home = zone_squares(board, to, side) if to else aims_of(board, side).exits
            return Errand("carry", grid.steps_to(home)) if home else None
    return Errand("fetch", grid.steps_to(tuple(wanted.values()))) if wanted else None


def _retreats(board: Board, side: int) -> bool:
    if (few := options_of(board, side).retreats_at) is None or not aims_of(board, side).exits:
        return False
    left = len(in_play(board, side))
    return left <= few and len(scene_of(board).foes(side)) >= OUTNUMBERED * left


def _combat(board: Board, side: int) -> Errand:
    """A side guards its ground when the mission will bring the enemy to it."""
    steps = striking_steps(board, side) or grid_of(board).steps_to(threats(board, side))
    enemies = rivals(board, side)
    coming = any(_standing(board, each) or blips.more_to_come(board, each) for each in enemies)
    hunts = aims_of(board, side).attacks or race_of(board, side).blip
    return Errand("guard" if coming and not hunts else "fight", steps)


def _standing(board: Board, side: int) -> list[Fitting]:
    wrecks, gone = aims_of(board, side).wrecks, board.state.destroyed
    fittings = scene_of(board).interior.fittings.values() if wrecks else ()
    return [each for each in fittings if each.id in wrecks and each.id not in gone]


def marks_for(board: Board, model: str) -> list[Fitting]:
    """The fixtures that its side must destroy, and that it has the means to."""
    if not (standing := _standing(board, board.state.side_of(model))):
        return []
    guns = guns_of(board, model)
    columns = {c for id in guns if shots.shots_left(board, model, id) != 0 for c in guns[id].kills}
    return [each for each in standing if each.rules.breaks_on or each.rules.hit_as in columns]


def wreckers_of(board: Board, side: int) -> list[str]:
    """Those with the only weapons that can destroy what the mission wants destroyed."""
    own = in_play(board, side) if aims_of(board, side).wrecks else ()
    return [id for id in own if needed_for(board, id)]


def _own_mark(board: Board, side: int, model: str) -> Square | None:
    """Wreckers share out their targets, so that the longest walks are short."""
    if model not in (wreckers := wreckers_of(board, side)):
        return None
    grid, marks = grid_of(board), [mark.square for mark in marks_for(board, model)]
    steps = [[steps_from(board, id, grid.steps_to((at,))) for at in marks] for id in wreckers]
    matched = scipy.sparse.csgraph.min_weight_full_bipartite_matching(
        scipy.sparse.csr_array(np.square(steps) + 1)
    )
    shares = {wreckers[who]: marks[mark] for who, mark in zip(*matched, strict=True)}
    return shares.get(model)


def needed_for(board: Board, model: str) -> set[str | None]:
    """The weapons table's columns for what only its guns can destroy. It spares those guns."""
    return {mark.rules.hit_as for mark in marks_for(board, model) if not mark.rules.breaks_on}


def is_vital(board: Board, model: str) -> bool:
    """Whether it bears an objective, or a weapon that the mission cannot do without."""
    return bool(needed_for(board, model) or carried_by(board, model))


def foes_entries(board: Board, side: int) -> tuple[Square, ...]:
    """Those that are not yet sealed."""
    enemies = rivals(board, side)
    ways = (way for each in enemies for way in open_entries(board, each).values())
    return tuple(dict.fromkeys(way.square for way in ways))


def threats(board: Board, side: int) -> tuple[Square, ...]:
    """The squares of enemy models and blips, and the entries at which any lurk."""
    scene, state = scene_of(board), board.state
    lurking = (id for id in state.marks.get(Mark.LURKING, ()) if state.side_of(id) != side)
    doors = dict.fromkeys(entry.square for id in lurking if (entry := entry_of(board, id)))
    return (*(stand.square for stand in scene.stands.values() if stand.side != side), *doors)


def striking_steps(board: Board, side: int) -> dict[Square, int]:
    """To the squares from which an enemy can be assaulted."""
    scene = scene_of(board)

    def search() -> dict[Square, int]:
        own = dict.fromkeys(at for id in scene.foes(side) for at in scene.stands[id].squares)
        around = (beside(at, turn) for at in own for turn in range(4))
        free = tuple(at for at in around if at in scene.grid.floor and at not in own)
        return scene.grid.steps_to(free)

    return scene.about_foes(side, "striking steps", search)


def steps_to_goal(board: Board, side: int) -> dict[Square, int]:
    return errand_of(board, side).steps


def steps_left(board: Board, model: str) -> int:
    return steps_from(board, model, errand_of(board, board.state.side_of(model), model).steps)


def steps_to_foes(board: Board, model: str) -> int:
    """To a square from which it could assault one, whatever its errand."""
    return steps_from(board, model, striking_steps(board, board.state.side_of(model)))


def steps_from(board: Board, model: str, steps: dict[Square, int]) -> int:
    """From where it stands or lurks."""
    if stand := scene_of(board).stands.get(model):
        return steps.get(stand.square, FAR)
    return steps.get(place_of(board, model), FAR) + 1


def place_of(board: Board, model: str) -> Square:
    """Where it stands, or the entry at which it lurks."""
    place = scene_of(board).stands.get(model) or entry_of(board, model)
    assert place, f"{model} is not in play"
    return place.square


def foremost(board: Board, models: list[str]) -> str:
    """A bearer, or else the nearest to his goal. An escort clears the way for wreckers."""
    side = board.state.side_of(models[0])
    bearers = [id for id in models if carried_by(board, id)] if board.state.tokens else []
    if bearers or aims_of(board, side).wrecks:
        return min(bearers or models, key=lambda id: (is_vital(board, id), steps_left(board, id)))
    errand = errand_of(board, side)
    steps = _combat(board, side).steps if errand.kind == "carry" else errand.steps
    return min(models, key=lambda id: steps_from(board, id, steps))
