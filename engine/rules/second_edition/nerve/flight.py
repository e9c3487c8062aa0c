"""Core 8.1 and 6.4: what a broken unit does."""

from engine.actions import Action, mark
from engine.dice import Dice
from engine.events import Moved, Noted
from engine.rules.classic.combats import combats
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out_plan
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.vehicles.squadrons import crew_in_combat, crew_of
from engine.rules.common.contact import contacts
from engine.rules.common.fleeing import flight_in_words, refuge
from engine.rules.common.marks import drop
from engine.rules.second_edition.buildings.indoors import way_out
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.fighting.melee import fight
from engine.rules.second_edition.moving.hiding import hide, is_large, why_it_cannot_hide
from engine.rules.second_edition.nerve.morale import in_cover
from engine.rules.second_edition.nerve.psychology import frightful_near
from engine.table.walking import Path

FLIGHT = Dice(2)


def take_flight(board: Board, unit: str, *, may_hide: bool = False) -> Action[None]:
    """It fights its way out of any combat, stays put if it is in cover, and otherwise flees."""
    panicked = bool(board.state.mark(Mark.PANICKED, unit))
    yield from drop(board, unit, Mark.ROUTING, Mark.PANICKED)
    if not board.members(unit) or not board.enemy_distances(unit):
        return
    disengaging = crew_in_combat(board, unit)
    if disengaging:
        yield from _fight_free(board, unit)
    elif not panicked and not way_out(board, board.members(unit)) and in_cover(board, unit):
        yield Noted(f"{board.name(unit)} cowers in cover.", unit)
        unhidden = not board.state.mark(Mark.HIDDEN, unit)
        if may_hide and unhidden and not why_it_cannot_hide(board, unit):
            yield from hide(board, unit)
        return

    helpless = board.state.marks.get(Mark.INCAPACITATED, {})
    models = [model for model in crew_of(board, unit) if model not in helpless]
    if models and board.enemy_distances(unit):
        inches = yield from FLIGHT.roll("inches fled", unit)
        yield from mark(Mark.FLED, [unit])
        movers = squad(board, models, Pace.FLEE, inches)
        dreaded = frightful_near(board, unit) if panicked else []
        enemies = board.crowd.of(dreaded or board.crowd.enemy_ids(board.side(unit)))
        door, blindly = way_out(board, models), disengaging or panicked
        paths = movers.plan(door or refuge(board, enemies, movers, blindly))
        if not (door or blindly or _ends_in_cover(board, models, paths)):
            paths = movers.plan(refuge(board, enemies, movers, blindly, beyond=inches))
        yield Noted(f"{board.name(unit)} {flight_in_words(paths, inches)}.", unit)
        yield from carry_out_plan(board, Pace.FLEE, models, movers, paths)


def _ends_in_cover(board: Board, models: list[str], paths: list[Path]) -> bool:
    """What shelters it from one enemy may leave it in the open to another."""
    unit = board.state.models[models[0]].unit
    ends = dict(zip(models, paths, strict=True))
    return in_cover(board.supposing(Moved(unit, Pace.FLEE, ends, dict.fromkeys(models, 0))), unit)


def _fight_free(board: Board, unit: str) -> Action[None]:
    """6.4: large models simply push past."""
    ours = {model for model in board.members(unit) if not is_large(board, model)}
    if held := {pair: across for pair, across in contacts(board).items() if ours & set(pair)}:
        yield Noted(f"{board.name(unit)} fights to get away.", unit)
    for combat in combats(board, held):
        yield from fight(board, combat, breaking_away=unit)
