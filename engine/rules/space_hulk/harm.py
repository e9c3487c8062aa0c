"""Killing models, knocking them down, and destroying fixtures."""

from engine.actions import Action, mark
from engine.events import Left, Noted, PieceChanged, Wounded
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.specials import has, rules_with


def destroy(board: Board, target: str, killer: str | None, cause: str) -> Action[None]:
    """`target` is a model's id or a fixture's."""
    if target not in board.state.models:
        yield PieceChanged(target, None, destroyed=True)
        return
    for rule in rules_with(board, Rule.saves):
        if (yield from rule.saves(board, target, killer, cause)):
            return
    yield Wounded(target, 0, cause)
    for rule in rules_with(board, Rule.after_death):
        yield from rule.after_death(board, target, killer, cause)


@register(RULES, "never-prone")
class NeverProne(Rule):
    """`knock_prone` asks for it."""


def knock_prone(board: Board, model: str) -> Action[None]:
    if has(board, model, "never-prone"):
        return
    yield Noted(f"{name_of(board, model)} is knocked prone.", unit_of(board, model))
    yield from clear(board.state, Mark.ON_WATCH, [model])
    yield from mark(Mark.PRONE, [model])


def lose(board: Board, model: str) -> Action[None]:
    """It is out of the battle, and nobody has killed it."""
    yield from clear(board.state, Mark.LURKING, [model])
    yield from mark(Mark.GONE, [model])
    yield Left((model,))
