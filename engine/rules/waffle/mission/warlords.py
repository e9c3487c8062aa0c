"""Warlords and their traits."""

from collections.abc import Iterator

from engine.actions import Action, choose, mark, roll
from engine.events import Noted
from engine.rules.common.deployment import yet_to_deploy
from engine.rules.waffle import nerve
from engine.rules.waffle.charts import WarlordTrait
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.options import SideOptions
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import is_character, is_vehicle, own_leadership
from engine.table.bodies import TOLERANCE

AURA = 12  # inches


def warlord_of(board: Board, side: int) -> str | None:
    """Living or dead."""
    appointed = board.state.marks.get(Mark.WARLORD, {})
    return next((model for model in appointed if board.state.side_of(model) == side), None)


def _lives(board: Board, side: int) -> bool:
    return bool((warlord := warlord_of(board, side)) and board.state.models[warlord].wounds)


def command(board: Board, side: int) -> int:
    """Its Warlord's Leadership. Once he is dead, the best that is left, vehicles apart."""
    state = board.state
    living = [
        id for id, model in state.models.items() if model.wounds and state.side_of(id) == side
    ]
    troops = [model for model in living if not troop_of(board, model).vehicle]
    leaders = [warlord_of(board, side) or ""] if _lives(board, side) else troops or living
    return max((own_leadership(board, model) for model in leaders), default=0)


def traits_of(board: Board, side: int, *, while_he_lives: bool = False) -> Iterator[WarlordTrait]:
    for bearer in board.state.marks.get(Mark.TRAIT, {}):
        owner, _, id = bearer.partition("/")
        if int(owner) == side and (not while_he_lives or _lives(board, side)):
            yield board.catalogue.warlord_traits[id]


def _appoint(board: Board, side: int, unit: str | None) -> str | None:
    def rank(model: str) -> tuple[bool, bool, bool, int]:
        troop = troop_of(board, model)
        return troop.is_commander, is_character(board, model), not troop.vehicle, troop.leadership

    state = board.state
    own = (
        id
        for id, model in state.models.items()
        if state.side_of(id) == side and unit in (None, model.unit)
    )
    return max(own, key=rank, default=None)


def _roll_for_a_trait(board: Board, side: int) -> Action[str]:
    """Once on every table, and then a choice among the results."""
    traits, rolled = board.catalogue.warlord_traits, []
    for table in dict.fromkeys(trait.table for trait in traits.values()):
        entries = [id for id, trait in traits.items() if trait.table == table]
        (face,) = yield from roll(f"{table} Warlord Trait", sides=len(entries))
        rolled.append(entries[face - 1])
    rolled.sort(key=lambda id: -_usefulness(board, traits[id]))
    options = {id: f"{traits[id].name}: {traits[id].text}" for id in rolled}
    return (yield from choose(side, "Choose your Warlord's trait from those rolled.", options))


def _usefulness(board: Board, trait: WarlordTrait) -> int:
    """Roughly, so that the default is never a trait that this battle has no use for."""
    if trait.rules_the_night:
        return 4 * (board.options.night_fighting != "none")
    if trait.infiltrators or trait.rerolls_reserves or trait.enemy_reserves:
        return 2 * bool(yet_to_deploy(board))
    return 3 if trait.army or trait.aura or trait.pins else 2 if trait.unit else 1


def _pick_units(
    board: Board, side: int, units: list[str], number: int, question: str
) -> Action[list[str]]:
    """The dearest are offered first."""
    left, picked = sorted(units, key=lambda unit: -board.state.units[unit].points), list[str]()
    if len(left) <= number:
        return left
    while len(picked) < number:
        options = {unit: board.name(unit) for unit in left if unit not in picked}
        picked.append(
            (yield from choose(side, f"{question} ({len(picked) + 1} of {number})", options))
        )
    return picked


class Warlords(Extension):
    def set_up(self, board: Board) -> Action[None]:
        for side, written in enumerate(board.scenario.sides):
            wishes = SideOptions.model_validate(written.options)
            if not (warlord := _appoint(board, side, wishes.warlord)):
                continue
            yield from mark(Mark.WARLORD, [warlord])
            if wishes.trait or (board.options.warlord_traits and is_character(board, warlord)):
                id = wishes.trait or (yield from _roll_for_a_trait(board, side))
                yield from self._take(board, side, warlord, id)

    def _take(self, board: Board, side: int, warlord: str, id: str) -> Action[None]:
        trait, unit = board.catalogue.warlord_traits[id], board.state.models[warlord].unit
        yield from mark(Mark.TRAIT, [f"{side}/{id}"])
        who = board.model_name(warlord)
        yield Noted(f"The Warlord, {who}, has {trait.name}. {trait.text}", unit)
        if trait.infiltrators:
            own = (u for u in yet_to_deploy(board) if board.side(u) == side and u != unit)
            on_foot, question = (
                [u for u in own if not is_vehicle(board, u)],
                "Which unit infiltrates?",
            )
            picked = yield from _pick_units(board, side, on_foot, trait.infiltrators, question)
            yield from mark(Mark.INFILTRATOR, [unit, *picked])

    def begin_turn(self, board: Board) -> Action[None]:
        for side in range(len(board.state.sides)) if board.state.turn == 1 else ():
            if pins := sum(trait.pins for trait in traits_of(board, side)):
                foes = [
                    u
                    for u in board.crowd.units
                    if board.side(u) != side and nerve.may_go_to_ground(board, u)
                ]
                question = "Which enemy unit takes a Pinning test?"
                for unit in (yield from _pick_units(board, side, foes, pins, question)):
                    yield Noted(f"{board.name(unit)} is deceived, and takes a Pinning test.", unit)
                    yield from nerve.pinning_test(board, unit)

    def gifts(self, board: Board) -> list[str]:
        held = (bearer.partition("/")[2] for bearer in board.state.marks.get(Mark.TRAIT, ()))
        gifts = [gift for id in held for gift in board.catalogue.warlord_traits[id].gifts]
        return [*gifts, Trait.INFILTRATE] if board.state.marks.get(Mark.INFILTRATOR) else gifts

    def grants(self, board: Board, model: str, trait: str) -> bool:
        state = board.state
        if trait == Trait.INFILTRATE and state.mark(Mark.INFILTRATOR, state.models[model].unit):
            return True
        held = traits_of(board, state.side_of(model))
        return any(_bestows(board, own, model, trait) for own in held)


def _bestows(board: Board, trait: WarlordTrait, model: str, rule: str) -> bool:
    models = board.state.models
    warlord = models[warlord_of(board, board.state.side_of(model)) or model]
    if rule in trait.army or (rule in trait.warlord and model == warlord.id):
        return True
    if rule in trait.unit and warlord.wounds and models[model].unit == warlord.unit:
        return True
    if rule not in trait.aura or not warlord.at or not models[model].at:
        return False
    return bool(
        board.crowd.of([warlord.id]).gaps(board.crowd.of([model]))[0, 0] <= AURA + TOLERANCE
    )
