"""A brood has command points only while a Hybrid or its Patriarch is on the board."""

from engine.actions import Action
from engine.events import HandChanged
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.marks import COMMAND_POINTS
from engine.rules.space_hulk.options import race_of
from engine.rules.space_hulk.points import roll_command_points
from engine.rules.space_hulk.registry import RULES, STEP_NEEDS, STEPS, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import has

STEP = "brood command points"


@register(RULES, "commands-the-brood")
class CommandsTheBrood(Rule):
    def may_command(self, board: Board, model: str, may: bool) -> bool:
        side = board.state.side_of(model)
        return may and (STEP not in race_of(board, side).turn or _is_led(board, side))


def _is_led(board: Board, side: int) -> bool:
    return any(has(board, id, "commands-the-brood") for id in scene_of(board).friends(side))


@register(STEPS, STEP)
def roll_for_the_brood(board: Board, side: int) -> Action[None]:
    if _is_led(board, side):
        yield from roll_command_points(board, side, max)  # one presence is all that it takes
    elif board.state.hand(COMMAND_POINTS, side):
        yield HandChanged(COMMAND_POINTS, side, ())


STEP_NEEDS[STEP] = "commands-the-brood"
