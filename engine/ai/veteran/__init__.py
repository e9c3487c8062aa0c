"""An AI worth playing. It knows no rule set: it reads offers, odds and the `RuleSet` interface.

docs/ai.md describes how it thinks. It has no memory and draws no lots, so it is a pure function
of its side's view, and its effort is fixed by counts of places and rays and never by a clock.
"""

from functools import partial
from random import Random
from typing import Any

from engine.actions import Intent, Prompt
from engine.ai.veteran import fighting, moving
from engine.ai.veteran.attacks import valued
from engine.ai.veteran.command import Command
from engine.ai.veteran.deploying import deploy
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.readiness import Advice


def advise_as_veteran(board: Board[Any], prompt: Prompt[Any], chance: Random) -> Advice:
    if advice := board.rules.counsel(board, prompt):
        return advice
    situation, excuse = Situation(board, prompt.side), ""
    for unit in sorted(prompt.units, key=partial(_awaits_passengers, situation)):
        if advice := _orders(command := Command(situation, prompt, unit)):
            return advice
        excuse = excuse or command.excuse
    why = "nothing else would gain anything" if prompt.units else "no other answer is better"
    usual = excuse or f"“{prompt.default_label}”: {why}."
    return valued(situation, None, prompt.offers(None)) or Advice(prompt.default, usual)


def _awaits_passengers(situation: Situation, unit: str) -> bool:
    """An empty transport goes last, so that whoever wants a lift can board it."""
    return bool(situation.seats(unit)) and not situation.carries(unit)


def _orders(command: Command) -> Advice | None:
    advice = None
    if placing := command.offered(Intent.DEPLOY):
        advice = deploy(command.board, command.prompt, command.unit, placing[0])
    elif command.offers and command.board.members(command.unit):
        advice = fighting.strike(command) or fighting.watch(command) or moving.move(command)
    return advice or valued(command.situation, command.unit, command.offers)
