"""A brood has command points only while a Hybrid or its Patriarch is on the board."""

from engine.actions import Action
from engine.events import HandChanged
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.marks import COMMAND_POINTS
from engine.rules.space_hulk.points import roll_command_points
from engine.rules.space_hulk.registry import RULES, STEP_NEEDS, STEPS, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import has


@register(RULES, "commands-the-brood")
class CommandsTheBrood(Rule):
    """The step below asks for it."""


@register(STEPS, "brood command points")
def roll_for_the_brood(board: Board, side: int) -> Action[None]:
    own = scene_of(board).friends(side)
    if any(has(board, model, "commands-the-brood") for model in own):
        yield from roll_command_points(board, side)
    elif board.state.hand(COMMAND_POINTS, side):
        yield HandChanged(COMMAND_POINTS, side, ())


STEP_NEEDS["brood command points"] = "commands-the-brood"
