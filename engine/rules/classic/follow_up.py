"""Core 6.3: those who struck down their last opponent may move 2 inches, even into contact."""

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, ask, mark
from engine.orders import IllegalOrder, Move, Order, Pass
from engine.rules.classic.codex import Board, edition, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out, carry_out_plan, checked, move_offer
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.temper import hated_by
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.common.closing import into_contact, nearest_of
from engine.rules.common.marks import unmark
from engine.rules.common.moves import as_order


def follow_up(board: Board, unit: str) -> Action[None]:
    state = board.state
    victors = [model for model in state.units[unit].models if state.mark(Mark.VICTOR, model)]
    yield from mark(Mark.VICTOR, victors, 0)
    yield from unmark(board, Mark.LOCKED, victors)  # whoever they meet next, it is a new combat
    models = [model for model in edition(board).able(board, unit) if model in victors]
    if not models or state.mark(Mark.BROKEN, unit) or is_driven(board, unit):
        return
    if quarry := _compelled_toward(board, unit, models):
        yield from _press_on(board, unit, models, quarry)
    elif move := (yield from ask(_prompt(board, unit, models))):
        yield from move


def _prompt(board: Board, unit: str, models: list[str]) -> Prompt[Action[None] | None]:
    side = board.side(unit)
    offers = [move_offer(board, "Follow up", Intent.MOVE, models, Pace.FOLLOW_UP)]
    if paths := into_contact(board, side, squad(board, models, Pace.FOLLOW_UP)):
        engage = as_order(unit, Pace.FOLLOW_UP, [models[i] for i in paths], list(paths.values()))
        offers.append(Offer("Engage the next enemy", Intent.CHARGE, engage))

    def accept(order: Order) -> Action[None] | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Move) or (order.unit, order.pace) != (unit, Pace.FOLLOW_UP):
            raise IllegalOrder(f"{board.name(unit)} may follow up, or stay.")
        return carry_out(board, order, checked(board, order, models))

    question = f'{board.name(unit)}: {len(models)} may follow up 2".'
    return Prompt(side, question, accept, Pass(), "Stay", lambda u: offers if u else [], [unit])


def _press_on(board: Board, unit: str, models: list[str], quarry: list[str]) -> Action[None]:
    """Those who can engage one of the quarry do. The rest move toward the nearest."""
    side, movers = board.side(unit), squad(board, models, Pace.FOLLOW_UP)
    enemies = board.crowd.of(quarry)
    spared = ~np.isin(board.crowd.enemy_ids(side), quarry)
    if paths := into_contact(board, side, movers, spared):
        engaging = [models[index] for index in paths]
        yield from carry_out_plan(board, Pace.FOLLOW_UP, engaging, movers, list(paths.values()))
    if rest := [model for index, model in enumerate(models) if index not in paths]:
        movers = squad(board, rest, Pace.FOLLOW_UP)
        nearest = nearest_of(enemies, movers.bodies)
        yield from carry_out_plan(board, Pace.FOLLOW_UP, rest, movers, movers.plan(nearest))


def _compelled_toward(board: Board, unit: str, models: list[str]) -> list[str]:
    """8.5 d and 8.6: frenzy drives them at any enemy, and hatred at those that they hate."""
    enemies = board.crowd.enemy_ids(board.side(unit))
    if board.state.mark(Mark.FRENZIED, unit):
        return enemies
    hated = hated_by(board, unit, models)
    return [enemy for enemy in enemies if troop_of(board, enemy).army in hated]
