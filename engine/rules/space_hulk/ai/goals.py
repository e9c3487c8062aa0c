"""Where each side wants to be, and where danger comes from."""

from engine.mission.terms import CountReached
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.entries import entry_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.table.grid import beside
from models.hulk.plan import Square


def exits_wanted(board: Board, side: int) -> tuple[Square, ...]:
    """Its exits, if the mission counts those who leave."""

    def find() -> tuple[Square, ...]:
        name = board.state.sides[side]
        rules = (trigger.when for trigger in board.scenario.triggers)
        counted = [(when.of, when.side) for when in rules if isinstance(when, CountReached)]
        exits = grid_of(board).exits if ("escaped", name) in counted else []
        return tuple(way.square for way in exits if way.admits(name))

    return board.remember(("exits wanted", side), find)


def threats(board: Board, side: int) -> tuple[Square, ...]:
    """The squares of enemy models and blips, and the entries at which any lurk."""
    scene, state = scene_of(board), board.state
    lurking = (id for id in state.marks.get(Mark.LURKING, ()) if state.side_of(id) != side)
    doors = dict.fromkeys(entry.square for id in lurking if (entry := entry_of(board, id)))
    return (*(stand.square for stand in scene.stands.values() if stand.side != side), *doors)


def striking_squares(board: Board, side: int) -> tuple[Square, ...]:
    """Those from which an enemy can be assaulted."""
    scene = scene_of(board)
    foes = [stand for stand in scene.stands.values() if stand.side != side]
    around = (beside(at, turn) for stand in foes for at in stand.squares for turn in range(4))
    own = {at for stand in foes for at in stand.squares}
    return tuple(at for at in around if at in scene.grid.floor and at not in own)


def steps_to_goal(board: Board, side: int) -> dict[Square, int]:
    """From each square: to the way out if it wants one, and otherwise to the enemy."""
    scene = scene_of(board)
    if (key := ("goal", side)) not in scene.answers:
        goal = exits_wanted(board, side) or striking_squares(board, side) or threats(board, side)
        scene.answers[key] = scene.grid.steps_to(goal)
    return scene.answers[key]


def steps_left(board: Board, model: str) -> int:
    stand, steps = (
        scene_of(board).stands.get(model),
        steps_to_goal(board, board.state.side_of(model)),
    )
    if stand:
        return steps.get(stand.square, FAR)
    entry = entry_of(board, model)
    return steps.get(entry.square, FAR) + 1 if entry else FAR
