"""The Deathdance, and the Solitaire's Death Step."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Deed
from engine.events import Marked, Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import assault
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import duellists, goals
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.effects import burn
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.points import pay
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import moved, scene_of
from engine.rules.space_hulk.specials import has
from engine.table.grid import beside
from models.hulk.plan import Square

DANCING = "in a deathdance"
VICTORIOUS = "may death step"  # one more than the action points that he had spent by then
RISKY = 0.15  # a chance of dying, at which the AI pays for the dance's bonus


def _foes_beside(board: Board, model: str) -> dict[str, int]:
    """In the four squares that it could assault, each with the way that it must face."""
    stand = scene_of(board).stands[model]
    return duellists.foes_around(scene_of(board), stand.side, stand.square, stand.turn)


def _way_ahead(board: Board, model: str) -> Square | None:
    scene = scene_of(board)
    square = beside(scene.stands[model].square, scene.stands[model].turn)
    return square if scene.is_free(square) else None


def _step_ahead(board: Board, model: str) -> Action[None]:
    stand = scene_of(board).stands[model]
    yield moved(board, model, "follow-up", [stand.square, beside(stand.square, stand.turn)])
    yield from burn(board, model)


@register(RULES, "deathdance")
class Deathdance(Rule):
    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        dancing = board.state.mark(DANCING, fighter.model)
        return replace(fighter, plus=fighter.plus + 1) if dancing else fighter

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, cost = actor.board, actor.costs.get("deathdance")
        if not actor.stand or cost is None:
            return
        label, refusal = f"Deathdance ({cost} AP)", actor.refusal("assault", cost)
        for foe, turn in _foes_beside(board, actor.model).items():
            order = Declare(actor.unit, "deathdance", unit_of(board, foe))
            if refusal:
                yield Deed.refused(label, Intent.CHARGE, order, refusal)
                continue
            offer = Offer(
                label,
                Intent.CHARGE,
                order,
                target=order.target,
                odds=partial(_opening_odds, actor, foe, turn),
                worth=partial(_worth_dancing, actor, foe, turn),
                details=lambda: ["+1, and each kill leads to a free step and another assault."],
            )
            yield Deed(offer, partial(_dance, actor, foe, cost))


def _opening_odds(actor: Actor, foe: str, turn: int) -> Odds:
    assert actor.stand
    board = actor.known.supposing(Marked(DANCING, {actor.model: 1}))
    return duellists.odds_from(board, actor.model, actor.stand.square, turn, foe)


def _worth_dancing(actor: Actor, foe: str, turn: int) -> float:
    """It beats three plain assaults against a crowd, or against a foe who may hit back."""
    scene, odds = actor.scene, _opening_odds(actor, foe, turn)
    beyond = duellists.foes_around(scene, actor.side, scene.stands[foe].square)
    crowd = len({*_foes_beside(actor.board, actor.model), *beyond}) > 1
    win, loss = odds.kills[-1], odds.losses[-1]
    return win - loss if crowd or loss >= RISKY else 0


def _dance(actor: Actor, first: str, cost: int, _: object) -> Action[None]:
    """Each assault and each follow-up is an action to which the enemy may react."""
    board, model, foe = actor.board, actor.model, first
    yield from pay(board, model, cost)
    yield Noted(f"{name_of(board, model)} begins a Deathdance.", actor.unit)
    yield from mark(DANCING, [model])
    while foe:
        if (turn := _foes_beside(board, model)[foe]) != scene_of(board).stands[model].turn:
            yield from assault.turn(board, model, turn)
        yield from assault.assault(board, model, foe)
        yield from actor.aftermath(board, model)
        foe = "" if board.state.models[foe].wounds else (yield from _whirl_on(actor))
    yield from clear(board.state, DANCING)


def _whirl_on(actor: Actor) -> Action[str]:
    """After a kill: perhaps a follow-up, and then the next partner, if there is one."""
    board, model = actor.board, actor.model
    if _can_dance(actor) and (square := _way_ahead(board, model)):
        onward = duellists.foes_around(scene_of(board), actor.side, square)
        advised = "stay" if _foes_beside(board, model) and not onward else None
        options = {"follow": "Follow up", "stay": "Stay"}
        if (yield from choose(actor.side, "Follow up the kill?", options, advised)) == "follow":
            yield from _step_ahead(board, model)
            yield from actor.aftermath(board, model)
    foes = _foes_beside(board, model) if _can_dance(actor) else {}
    options = {id: f"Assault {name_of(board, id)}" for id in foes} | {"stop": "End the dance"}
    foe = yield from choose(actor.side, "Dance on?", options)
    return "" if foe == "stop" else foe


def _can_dance(actor: Actor) -> bool:
    now = Actor(actor.board, actor.model, actor.aftermath)
    return bool(now.stand) and not now.refusal("assault", 0)


@register(RULES, "death-step")
class DeathStep(Rule):
    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        state = board.state
        won = assault.was_cut_down(board, defender) and not state.mark(DANCING, attacker)
        if won and has(board, attacker, "death-step"):
            yield from mark(VICTORIOUS, [attacker], state.mark(Mark.SPENT, attacker) + 1)

    def actions_end(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, VICTORIOUS)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        """Any other action either costs a point or is a turn."""
        board, model = actor.board, actor.model
        at_once = actor.marked(VICTORIOUS) == actor.marked(Mark.SPENT) + 1
        if not (actor.stand and at_once) or actor.marked(Mark.TURNED) or actor.marked(Mark.DONE):
            return
        if square := _way_ahead(board, model):
            steps, here = goals.steps_to_goal(board, actor.side), actor.stand.square
            yield actor.deed(
                "death-step",
                "Death Step",
                0,
                partial(_death_step, board, model),
                worth=lambda: float(steps.get(square, FAR) < steps.get(here, FAR)),
            )


def _death_step(board: Board, model: str) -> Action[None]:
    yield from clear(board.state, VICTORIOUS)
    yield from _step_ahead(board, model)
