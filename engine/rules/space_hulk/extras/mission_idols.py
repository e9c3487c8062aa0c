"""The price that Chaos pays for each of its idols."""

from engine.actions import Action, choose
from engine.events import Noted
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.harm import slay
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import Fitting, scene_of


@register(RULES, "idol-bound")
class IdolBound(Rule):
    """A falling idol takes the side's nearest model, past any save. The last takes them all."""

    def after_breaking(self, board: Board, fixture: Fitting) -> Action[None]:
        for side in range(len(board.state.sides)) if fixture.kind == "idol" else ():
            if "idol-bound" in options_of(board, side).special:
                for model in (yield from _doomed(board, side, fixture)):
                    text = f"The idol drags {name_of(board, model)} into the fire."
                    yield Noted(text, unit_of(board, model))
                    yield from slay(board, model, None, "a fallen idol")


def _doomed(board: Board, side: int, idol: Fitting) -> Action[list[str]]:
    scene, steps = scene_of(board), scene_of(board).grid.steps_to((idol.square,))
    gaps = {
        id: min(steps.get(square, len(steps)) for square in stand.squares)
        for id, stand in scene.stands.items()
        if stand.side == side
    }
    if not gaps or all(each.kind != "idol" for each in scene.interior.fittings.values()):
        return list(gaps)
    nearest = [id for id in gaps if gaps[id] == min(gaps.values())]
    nearest.sort(key=lambda id: -board.state.units[unit_of(board, id)].points)
    active, options = board.state.active, {id: name_of(board, id) for id in nearest}
    enemy = active if active != side else (side + 1) % len(board.state.sides)
    return [(yield from choose(enemy, "Whom does the idol take with it?", options))]
