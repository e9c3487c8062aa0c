"""Killing models, knocking them down, and destroying fixtures."""

from itertools import product

from engine.actions import Action, mark
from engine.events import Left, Noted, PieceChanged, TokenChanged, Wounded
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import has, rules_with
from engine.state import Token


def destroy(board: Board, target: str, killer: str | None, cause: str) -> Action[None]:
    """`target` is a model's id or a fixture's."""
    if target not in board.state.models:
        yield from _break(board, target)
        return
    for rule in rules_with(board, Rule.saves):
        if (yield from rule.saves(board, target, killer, cause)):
            return
    yield from slay(board, target, killer, cause)


def slay(board: Board, target: str, killer: str | None, cause: str) -> Action[None]:
    """Nothing saves it."""
    yield Wounded(target, 0, cause, unit_of(board, killer) if killer else "")
    for rule in rules_with(board, Rule.after_death):
        yield from rule.after_death(board, target, killer, cause)


def leaves_a_body(board: Board, killer: str | None, cause: str) -> bool:
    """To loot, or for an orb to mend."""
    slayer = board.state.models[killer].profile if killer else None
    return {cause, slayer}.isdisjoint(board.catalogue.no_repair.no_remains)


def _break(board: Board, id: str) -> Action[None]:
    fittings = [each for each in scene_of(board).interior.fittings.values() if each.id == id]
    ruin = next((each.rules.ruin for each in fittings), None)
    yield PieceChanged(id, {"kind": ruin} if ruin else None, destroyed=True)
    for fitting, rule in product(fittings, rules_with(board, Rule.after_breaking)):
        yield from rule.after_breaking(board, fitting)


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
    for objective, token in board.state.tokens.items():
        if token.bearer == model:
            yield TokenChanged(objective, Token(board.state.models[model].at))
    yield Left((model,))


def recover(board: Board, model: str, setback: Mark, words: str) -> Action[None]:
    """The log tells of it, since it is an action that may draw fire."""
    yield Noted(f"{name_of(board, model)} {words}.", unit_of(board, model))
    yield from mark(setback, [model], 0)
