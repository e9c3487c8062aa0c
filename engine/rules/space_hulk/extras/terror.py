"""Striking terror."""

from engine.actions import Action, mark
from engine.events import Noted
from engine.rules.space_hulk.activation import fire_on_the_move
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.points import exhaust
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import has, rules_with

HARDENED = "has known terror"


@register(RULES, "fearless")
class Fearless(Rule):
    """`terrifies` asks for it."""


@register(RULES, "terror")
class Terror(Rule):
    """Brings terror into a battle, for a race whose own rules say who causes it."""

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, Mark.TERRIFIED, in_play(board, side))

    def after_action(self, board: Board, model: str) -> Action[None]:
        if board.state.mark(Mark.STEPPED, model) and _horrors_seen(board, model):
            question = "Something terrible is in sight. One shot may kill it first."
            yield from fire_on_the_move(board, [model], question)
        yield from self.view_changed(board)

    def view_changed(self, board: Board) -> Action[None]:
        for victim in list(scene_of(board).stands):
            if sources := _horrors_seen(board, victim):
                yield from _strike(board, victim, sources)


@register(RULES, "strikes-terror")
class StrikesTerror(Rule):
    brings = ("terror",)


def can_be_terrified(board: Board, model: str) -> bool:
    return not (has(board, model, "fearless") or board.state.mark(HARDENED, model))


def terrifies(board: Board, source: str, victim: str) -> bool:
    does = has(board, source, "strikes-terror") and not has(board, victim, "fearless")
    for rule in rules_with(board, Rule.terrifies):
        does = rule.terrifies(board, source, victim, does)
    return does


def glimpse(board: Board, source: str, viewers: list[str]) -> Action[None]:
    """They have seen a model pass, though it may be out of their sight by now."""
    for victim in viewers:
        if terrifies(board, source, victim) and not board.state.mark(HARDENED, victim):
            yield from _strike(board, victim, [source])


def _strike(board: Board, victim: str, sources: list[str]) -> Action[None]:
    yield Noted(f"{name_of(board, victim)} is struck with terror.", unit_of(board, victim))
    yield from exhaust(board, victim)
    yield from mark(Mark.TERRIFIED, [victim])
    yield from mark(HARDENED, [victim])
    for rule in rules_with(board, Rule.after_terror):
        yield from rule.after_terror(board, victim, sources)


def _horrors_seen(board: Board, victim: str) -> list[str]:
    """Those in its sight that would strike terror into it now."""
    scene = scene_of(board)
    stand = scene.stands.get(victim)
    if not stand or stand.blip or board.state.mark(HARDENED, victim):
        return []
    return [foe for foe in scene.foes_seen(victim) if terrifies(board, foe, victim)]
