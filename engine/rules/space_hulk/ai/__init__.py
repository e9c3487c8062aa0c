"""How a plain soldier plays, from his own side's view.

He finishes with one model before he takes up the next, the foremost first.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.actions import Offer, Prompt, aimed
from engine.legality import first_legal
from engine.orders import Declare, Order
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import brawlers, duellists, goals, gunners, tasks
from engine.rules.space_hulk.codex import Board, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.shooting import guns_of
from engine.rules.space_hulk.specials import has, rules_with


def advise(board: Board, prompt: Prompt[Any]) -> Order:
    if not prompt.units:
        return next((order for _, order in worth_doing(prompt.offers(None))), prompt.default)
    if prompt.side != board.state.active:
        reactions = (o for unit in prompt.units for o in gunners.reactions(actor_of(board, unit)))
        return first_legal(prompt, reactions) or prompt.default
    for actor, fresh in next_to_act(board, prompt, goals.foremost):
        if order := first_legal(prompt, wishes(actor)):
            return order
        if fresh:
            return Declare(actor.unit, "finish")
    return prompt.default


def next_to_act(
    board: Board, prompt: Prompt[Any], foremost: Callable[[Board, list[str]], str]
) -> Iterator[tuple[Actor, bool]]:
    """Whoever is in the middle of his actions, and then the foremost who is still fresh."""
    state = board.state
    acting, done = state.marks.get(Mark.ACTING, ()), state.marks.get(Mark.DONE, ())
    waiting = [id for unit in prompt.units if (id := state.units[unit].models[0]) not in done]
    yield from ((actor_of(board, unit_of(board, id)), False) for id in waiting if id in acting)
    if fresh := [id for id in waiting if id not in acting]:
        yield actor_of(board, unit_of(board, foremost(board, fresh))), True


def wishes(actor: Actor, errand: goals.Errand | None = None) -> Iterator[Order]:
    """What a model would like to do next, best first."""
    yield from (order for _, order in worth_doing(special_offers(actor)))
    errand = errand or goals.errand_of(actor.board, actor.side, actor.model)
    yield from tasks.wishes(actor, errand)
    if actor.marked(Mark.PRONE):
        yield Declare(actor.unit, "stand")
    elif actor.troop.blip:
        yield from brawlers.blip_wishes(actor, errand)
    elif guns_of(actor.board, actor.model):
        if has(actor.board, actor.model, "duellist") and not goals.is_vital(
            actor.board, actor.model
        ):
            yield from duellists.wishes(actor)
        yield from gunners.wishes(actor, errand)
    else:
        yield from brawlers.wishes(actor, errand)


def special_offers(actor: Actor) -> list[Offer]:
    rules = rules_with(actor.board, Rule.deeds)
    return [deed.offer for rule in rules for deed in rule.deeds(actor)]


def worth_doing(offers: Iterable[Offer]) -> Iterator[tuple[Offer, Order]]:
    valued = [(round(offer.worth(), 6), offer) for offer in offers if offer.worth]
    for worth, offer in sorted(valued, key=lambda pair: -pair[0]):
        if worth > 0 and offer.order:
            yield offer, offer.order
        elif worth > 0 and offer.aim:
            yield from ((offer, order) for order in aimed(offer.aim, offer.goals))
