"""Runs one action on a board, outside any battle."""

from engine.actions import Prompt, Roll
from engine.events import Rolled


def perform(board, action, *dice, answers=()):
    """Returns its events. It must roll exactly these dice. Prompts beyond `answers` default."""
    dice, answers, events, reply = list(dice), list(answers), [], None
    while True:
        try:
            step = action.send(reply)
        except StopIteration:
            assert not dice, f"{dice} were not rolled"
            return events
        reply = None
        if isinstance(step, Prompt):
            reply = step.accept(answers.pop(0) if answers else step.default)
        elif isinstance(step, Roll):
            assert len(dice) >= step.count, f"no dice are left for {step}"
            reply, dice = tuple(dice[: step.count]), dice[step.count :]
            assert max(reply) <= step.sides, f"{reply} cannot be rolled for {step}"
            events.append(Rolled(step.purpose, reply, step.sides, step.need))
        else:
            board.state = step.apply(board.state)
            events.append(step)
