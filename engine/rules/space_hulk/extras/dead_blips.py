"""What a blip that dies unconverted counts for, and when the enemy may know it."""

from engine.actions import Action, mark
from engine.events import Noted
from engine.mission.terms import CountReached
from engine.rules.space_hulk import blips
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.registry import RULES, Rule, register

HID = "creatures hidden"  # a mark on dead blips that have been turned over


@register(RULES, "dead-blips")
class DeadBlips(Rule):
    """One is turned over only if the mission counts it, since that tells of the rest of the set."""

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if not troop_of(board, model).blip or not _are_counted(board, board.state.side_of(model)):
            return
        hidden, heads = blips.hidden_by(board, model), heads_of(board, model)
        words = blips.in_words(board, hidden) if hidden or not heads else "it counts as one"
        yield from blips.give_up_secret(board, model, hidden)
        yield from mark(HID, [model], heads)
        yield Noted(f"{name_of(board, model)} is turned over: {words}.", unit_of(board, model))


def heads_of(board: Board, blip: str) -> int:
    """All that it hid, or one where the viewer cannot know or even its owner never did."""
    state = board.state
    if not state.hand(unit_of(board, blip), state.side_of(blip)):
        return int(state.mark(HID, blip))
    return 0 if blips.is_false_alarm(board, blip) else len(blips.hidden_by(board, blip)) or 1


def _are_counted(board: Board, side: int) -> bool:
    """Whether a side's dead score, or a when/then rule watches their number."""
    scenario, name = board.scenario, board.state.sides[side]
    clauses = (clause for rule in scenario.triggers for clause in (rule.when, rule.unless))
    counts = (clause for clause in clauses if isinstance(clause, CountReached))
    watched = any(each.of == ("losses" if each.side == name else "kills") for each in counts)
    return watched or scenario.victory.casualties
