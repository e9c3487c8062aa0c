"""Core 10.6: a skimmer that has not moved rises, shoots and drops back."""

from collections.abc import Iterator
from contextlib import suppress

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Moved, Noted
from engine.orders import Declare, IllegalOrder, Shoot
from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import offer_shot, watchers
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.condition import Token
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.contact import in_combat
from engine.rules.common.lookups import place_of
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.gunfire import fire
from engine.rules.second_edition.firing.overwatch import overwatch_shots
from engine.rules.second_edition.firing.shooting import plan
from engine.rules.second_edition.firing.volley import Volley
from engine.table.sight import eyes
from engine.table.solids import UP
from models.geometry import Point

PACE = "pop-up"
_GROUNDED = (Mark.SPEED, Token.POPPED_UP, Damage.IMMOBILE, Damage.DRIVER_DEAD)


def _may_rise(board: Board, unit: str) -> bool:
    if not condition.is_driven(board, unit) or not (models := board.members(unit)):
        return False
    cards = (troop_of(board, model).vehicle for model in models)
    held = any(board.state.mark(name, model) for name in _GROUNDED for model in models)
    skims = all(card and card.motive == "skimmer" for card in cards)
    return skims and not held and not in_combat(board, unit)


def _shift(board: Board, unit: str, places: dict[str, Point]) -> Moved:
    paths = {m: (place_of(board, m), places[m]) for m in board.members(unit)}
    return Moved(unit, PACE, dict(paths), {m: board.state.models[m].facing for m in paths})


def _raised(board: Board, unit: str, inches: float) -> Moved:
    places = {model: place_of(board, model) for model in board.members(unit)}
    return _shift(board, unit, {m: (x, y, round(z + inches, 3)) for m, (x, y, z) in places.items()})


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    """Each target is offered from the least height that brings it into view."""
    if not _may_rise(board, unit):
        return
    heads, waiting = eyes(board.crowd.of(board.members(unit))), list(board.enemy_distances(unit))
    for inches in board.catalogue.vehicle_charts.pop_up_heights:
        if board.table.blocked(heads, heads + UP * inches).any():
            return
        aloft = board.supposing(_raised(board, unit, inches))
        for target in list(waiting):
            with suppress(IllegalOrder):
                deed = _deed(board, inches, plan(aloft, Shoot(unit, target)))
                waiting.remove(target)
                yield deed


def _deed(board: Board, inches: float, volley: Volley) -> Deed:
    note = f'It rises {inches:g}", where overwatch may fire at it first, and drops back.'
    offer = Offer(
        "Pop-up attack",
        Intent.ATTACK,
        Declare(volley.unit, PACE, volley.target),
        target=volley.target,
        odds=lambda: volley.odds,
        details=lambda: [note, *volley.details()],
    )
    return Deed(offer, lambda _: _pop_up(board, inches, Shoot(volley.unit, volley.target)))


def _pop_up(board: Board, inches: float, order: Shoot) -> Action[None]:
    unit = order.unit
    below = {model: place_of(board, model) for model in board.members(unit)}
    yield from mark(Token.POPPED_UP, below)
    yield Noted(f"{board.name(unit)} makes a pop-up attack.", unit)
    yield _raised(board, unit, inches)
    for watcher in watchers(board, unit):
        if board.members(unit) and (shots := overwatch_shots(board, watcher, unit, None)):
            yield from offer_shot(board, watcher, shots, moving=False)
    with suppress(IllegalOrder):  # overwatch has left it nothing to fire
        yield from fire(board, plan(board, order), "shooting")
    if board.members(unit):
        yield _shift(board, unit, below)


POPPING_UP = Activity(_may_rise, _deeds)
