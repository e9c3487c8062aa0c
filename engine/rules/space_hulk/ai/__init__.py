"""How a plain soldier plays, from his own side's view.

He finishes with one model before he takes up the next, the foremost first.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from engine.actions import Offer, Prompt, aimed
from engine.orders import Declare, IllegalOrder, Order
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import brawlers, duellists, goals, gunners, tasks
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.shooting import guns_of
from engine.rules.space_hulk.specials import has, rules_with


def advise(board: Board, prompt: Prompt[Any], chance: Random) -> Order:
    if not prompt.units:
        return next(_worth_doing(prompt.offers(None)), prompt.default)
    state = board.state
    models = {unit: state.units[unit].models[0] for unit in prompt.units}
    if prompt.side != state.active:
        reactions = (o for unit in models for o in gunners.reactions(actor_of(board, unit)))
        return _first_legal(prompt, reactions) or prompt.default
    waiting = [unit for unit, model in models.items() if not state.mark(Mark.DONE, model)]
    for unit in [unit for unit in waiting if state.mark(Mark.ACTING, models[unit])]:
        if order := _first_legal(prompt, _wishes(actor_of(board, unit))):
            return order
        waiting.remove(unit)
    if not waiting:
        return prompt.default
    unit = min(waiting, key=lambda each: goals.precedence(board, models[each]))
    wishes = _wishes(actor_of(board, unit))
    return _first_legal(prompt, wishes) or Declare(unit, "finish")


def _wishes(actor: Actor) -> Iterator[Order]:
    """What a model would like to do next, best first."""
    for rule in rules_with(actor.board, Rule.deeds):
        yield from _worth_doing(deed.offer for deed in rule.deeds(actor))
    errand = goals.errand_of(actor.board, actor.side, actor.model)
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


def _worth_doing(offers: Iterable[Offer]) -> Iterator[Order]:
    valued = [(round(offer.worth(), 6), offer) for offer in offers if offer.worth]
    for worth, offer in sorted(valued, key=lambda pair: -pair[0]):
        if worth > 0 and offer.order:
            yield offer.order
        elif worth > 0 and offer.aim:
            yield from aimed(offer.aim, offer.goals)


def _first_legal(prompt: Prompt[Any], orders: Iterable[Order]) -> Order | None:
    for order in orders:
        try:
            prompt.accept(order)
        except IllegalOrder:
            continue
        return order
    return None
