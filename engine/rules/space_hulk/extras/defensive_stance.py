"""Defensive Stance, for Wyches and for Harlequins with the right weapons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, mark
from engine.activities import Deed
from engine.events import Noted
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.specials import has

STANCE = "defensive stance"
BADGES[STANCE] = "On guard"


@register(RULES, "defensive-stance")
class DefensiveStance(Rule):
    """It is the last thing that a model does before its next turn."""

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        state, model = board.state, fighter.model
        poised = state.mark(STANCE, model) and not state.mark(Mark.PRONE, model)
        if poised and state.side_of(model) != state.active:
            return replace(fighter, plus=fighter.plus + 1)
        return fighter

    def refusal(self, board: Board, model: str, action: str) -> str:
        """A psyker may still defend himself with cards."""
        poised = board.state.mark(STANCE, model) and action != "psychic"
        return "It is in Defensive Stance." if poised else ""

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, STANCE, in_play(board, side))

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, cost = actor.board, actor.model, actor.costs.get("stance")
        if actor.stand and cost is not None and has(board, model, "defensive-stance"):
            yield actor.deed(
                "stance",
                "Defensive Stance",
                cost,
                partial(_take_guard, board, model),
                Intent.OTHER,
                worth=lambda: float(actor.action_points == cost and _expects_blows(actor)),
                details=lambda: ["+1 in close assault during the enemy's turn."],
            )


def _take_guard(board: Board, model: str) -> Action[None]:
    yield Noted(f"{name_of(board, model)} takes a Defensive Stance.", unit_of(board, model))
    yield from mark(STANCE, [model])
    yield from mark(Mark.DONE, [model])


def _expects_blows(actor: Actor) -> bool:
    """From a foe with no gun who could reach it, but who is not yet at hand to be struck first."""
    if actor.marked(Mark.ON_WATCH):  # which it would be giving up
        return False
    board, scene = actor.board, actor.scene
    assert actor.stand
    steps = scene.grid.steps_to(actor.stand.squares)
    for foe in scene.foes(actor.side):
        armed = any(board.catalogue.weapons[id].kills for id in board.state.models[foe].weapons)
        gap = steps.get(scene.stands[foe].square, 0)
        if not armed and 2 < gap <= troop_of(board, foe).action_points:
            return True
    return False
