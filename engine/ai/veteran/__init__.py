"""An AI worth playing. It knows no rule set: it reads offers, odds and the `RuleSet` interface.

docs/ai.md describes how it thinks. It has no memory and draws no lots, so it is a pure function
of its side's view, and its effort is fixed by counts of places and rays and never by a clock.
"""

from random import Random
from typing import Any

from engine.actions import Prompt
from engine.ai.veteran.command import Command, valued
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.readiness import Advice


def advise_as_veteran(board: Board[Any], prompt: Prompt[Any], chance: Random) -> Advice:
    if advice := board.rules.counsel(board, prompt):
        return advice
    if order := board.rules.advise(board, prompt, chance):
        return Advice(order, "The plain course is the best here.")
    situation = Situation(board, prompt.side)
    for unit in prompt.units:
        if advice := Command(situation, prompt, unit).advice():
            return advice
    nothing = f"{prompt.default_label}: nothing else would gain anything."
    return valued(board, None, prompt.offers(None)) or Advice(prompt.default, nothing)
