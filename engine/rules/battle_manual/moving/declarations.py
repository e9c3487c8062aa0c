"""Declaring charges, overwatch and breaking off, and what fear and frenzy make of a charge."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Activity, Deed
from engine.orders import Declare, IllegalOrder
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import ready_firers
from engine.rules.battle_manual.firing.overwatch import screams, watchful
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.moving.routs import is_steady, passes, rout
from engine.rules.battle_manual.squads import able, movement
from engine.rules.classic.charges import charge_deed, would_meet
from engine.rules.classic.codex import all_have, has
from engine.rules.classic.declarations import overwatch_deed, undeclared
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.phases import declare
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.condition import Band, band_of, is_driven
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.rules.common.contact import in_combat
from engine.rules.common.marks import unmark


def _may_charge(board: Board, unit: str) -> bool:
    return (
        bool(able(board, unit)) and not is_driven(board, unit) and not guns_of_battery(board, unit)
    )


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not undeclared(board, unit):
        return
    if _may_charge(board, unit):
        yield charge_deed(board, unit, lambda: _declare_charge(board, unit))
    note = "It does nothing this turn, and each model may fire once in the enemy's, within its arc."
    yield overwatch_deed(board, unit, partial(_check_overwatch, board, unit), note)
    if in_combat(board, unit) and not is_driven(board, unit):
        cost = "It fights one more round with no Weapon Skill, and then runs at double rate."
        offer = Offer("Break off", Intent.OTHER, Declare(unit, "break off"), details=lambda: [cost])
        yield Deed(offer, lambda _: declare(board, unit, Mark.WITHDRAWING, "will break off"))


DECLARING = Activity(undeclared, _deeds)


def _check_overwatch(board: Board, unit: str) -> None:
    if is_driven(board, unit) and any(band_of(board, m) > Band.SLOW for m in board.members(unit)):
        raise IllegalOrder("It is going too fast to stop, and overwatch is kept standing still.")
    if not watchful(board, unit):
        ready_firers(board, unit)  # which raises the reason


def _fears(board: Board, unit: str, others: list[str]) -> bool:
    fearless = board.state.mark(Mark.FRENZIED, unit) or all_have(board, unit, Trait.FEAR)
    dreadful = any(has(board, model, Trait.FEAR) for model in others)
    return dreadful and not fearless and is_steady(board, unit)


def _declare_charge(board: Board, unit: str) -> Action[None]:
    afraid = _fears(board, unit, board.crowd.enemy_ids(board.side(unit)))  # saves planning a route
    afraid = afraid and _fears(board, unit, [foe for _, foe in would_meet(board, unit)])
    if afraid and not (yield from passes(board, unit, "to charge what it fears", cool=True)):
        yield from declare(board, unit, Mark.DAUNTED, "dares not charge")
    else:
        yield from declare(board, unit, Mark.CHARGING, "declares a charge")


def compel(board: Board, unit: str) -> Action[None]:
    """As its turn opens. With an enemy in reach, a frenzied or pursuing unit must charge."""
    state = board.state
    if not state.mark(Tag.PURSUING, unit) and not all_have(board, unit, Trait.FRENZY):
        return
    reach = Pace.CHARGE.rate * max(movement(board, model) for model in board.members(unit))
    near = [enemy for enemy, gap in board.enemy_distances(unit).items() if gap <= reach]
    if not any(state.mark(Mark.BROKEN, enemy) for enemy in near):
        yield from unmark(board, Tag.PURSUING, [unit])
    if not near:
        yield from unmark(board, Mark.FRENZIED, [unit])
    elif all_have(board, unit, Trait.FRENZY) and is_steady(board, unit):
        calm = not state.mark(Mark.FRENZIED, unit)
        if calm and not (yield from passes(board, unit, "to keep calm", cool=True)):
            yield from declare(board, unit, Mark.FRENZIED, "flies into a frenzy")
    driven = board.state.mark(Mark.FRENZIED, unit) or board.state.mark(Tag.PURSUING, unit)
    if driven and undeclared(board, unit) and _may_charge(board, unit):
        yield from declare(board, unit, Mark.CHARGING, "must charge")


def answer_a_charge(board: Board, unit: str) -> Action[bool]:
    """The next unit that it would meet stands or runs. Returns whether there was one to ask."""
    state = board.state
    met = (state.models[foe].unit for _, foe in would_meet(board, unit))
    if not (target := next((u for u in met if not state.mark(Tag.WARNED, u)), None)):
        return False
    yield from mark(Tag.WARNED, [target])
    if screams(board, unit) or in_combat(board, target) or not is_steady(board, target):
        return True
    runs = _fears(board, target, board.members(unit))
    runs = runs and not (yield from passes(board, target, "to stand against fear", cool=True))
    question = f"{board.name(unit)} is charging {board.name(target)}. To run away is to rout."
    options = {"stand": "Stand", "run": "Run away"}
    if runs or (yield from choose(board.side(target), question, options)) == "run":
        yield from rout(board, target)
    return True
