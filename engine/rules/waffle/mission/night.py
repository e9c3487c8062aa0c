"""Night Fighting. While it lasts every unit is Shrouded, which cover saves see to."""

from engine.actions import Action, choose, mark
from engine.dice import Check
from engine.events import Noted
from engine.rules.common.deployment import roll_off
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.marks import TABLE, Mark
from engine.rules.waffle.mission.warlords import traits_of
from models.ground import Light

CHANGE = Check(4)


def light(board: Board) -> Light:
    """The scenario's own until the hour is settled."""
    state, hour = board.state, board.options.night_fighting
    if state.mark(Mark.NIGHT, TABLE) or (hour == "daybreak" and not state.turn):
        return "night"
    return (
        "dusk"
        if Mark.DAYBREAK in state.marks or Mark.DUSK in state.marks
        else board.table.tabletop.light
    )


def _prevailing(board: Board, sides: list[int]) -> Action[int]:
    """A Night Attacker has the say. Between equals it is rolled for."""
    masters = [side for side in sides if _rules_the_night(board, side)]
    return roll_off(board, "for the say over the night", dict.fromkeys(masters or sides, 0))


def _rules_the_night(board: Board, side: int) -> bool:
    return any(trait.rules_the_night for trait in traits_of(board, side))


def _declare(board: Board) -> Action[str]:
    options = {"none": "By day", "daybreak": "Before daybreak", "dusk": "With night approaching"}
    wishes = {}
    for side in range(len(board.state.sides)):
        advised = "daybreak" if _rules_the_night(board, side) else None
        wishes[side] = yield from choose(side, "When would you fight?", options, advised)
    wishes = {side: wish for side, wish in wishes.items() if wish != "none"}
    if len(set(wishes.values())) > 1:
        return wishes[(yield from _prevailing(board, list(wishes)))]
    return next(iter(wishes.values()), "none")


class Night(Extension):
    def set_up(self, board: Board) -> Action[None]:
        if (hour := board.options.night_fighting) == "declared":
            hour = yield from _declare(board)
        if hour != "none":
            yield from mark(Mark(hour), [TABLE])
        if hour == "daybreak":
            yield from mark(Mark.NIGHT, [TABLE])
            yield Noted("It is night: every unit is Shrouded until day breaks.")

    def begin_turn(self, board: Board) -> Action[None]:
        state = board.state
        lifting = bool(state.mark(Mark.DAYBREAK, TABLE))
        if state.turn < 2 or not (lifting or state.mark(Mark.DUSK, TABLE)):
            return
        if (yield from _changes(board, "day to break" if lifting else "night to fall")):
            yield from mark(Mark.DAYBREAK if lifting else Mark.DUSK, [TABLE], 0)
            yield from mark(Mark.NIGHT, [TABLE], int(not lifting))
            yield Noted("Day breaks." if lifting else "Night falls: every unit is Shrouded.")


def _changes(board: Board, change: str) -> Action[bool]:
    masters = [side for side in range(len(board.state.sides)) if _rules_the_night(board, side)]
    if not masters:
        return (yield from CHANGE.roll(f"for {change}"))
    side, options = (yield from _prevailing(board, masters)), {"no": "Not yet", "yes": "Now"}
    advised = "yes" if change.startswith("night") else None
    return (yield from choose(side, f"Is it time for {change}?", options, advised)) == "yes"
