"""Core 1.2.1: strategy cards. A side may play its cards as its own rally phase begins."""

import math
from collections import Counter
from collections.abc import Callable

from engine.actions import Action, choose, mark
from engine.blame import owing_to
from engine.decks import draw
from engine.events import HandChanged, Left, Noted, Wounded
from engine.mission.marks import MissionMark
from engine.rules.classic.codex import is_vehicle, troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import Band, Token
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.contact import in_combat
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.nerve.morale import break_test
from engine.rules.second_edition.set_up.card_faces import StrategyCard
from engine.state import whole_side

DECK = "strategy"
POINTS_PER_CARD = 1000
KEEP = ""  # no unit has this id
# The counters that outlast a turn, which a squad that returns does not bring back with it.
_LEFT_BEHIND = (
    *(Mark.BROKEN, Mark.SHAKEN, Mark.MUST_TEST, Mark.MUSTERED, Mark.FRENZIED, Mark.FRENZY_SPENT),
    *(Mark.OVERWATCH, Mark.HIDDEN, Mark.DETECTED, Mark.LOCKED, Mark.BURNING),
    *(Mark.JAMMED, Mark.RECHARGING, Mark.MISFIRED, Mark.NO_GRENADES, Mark.INCAPACITATED),
    *(*Damage, *Token, *(band.pace for band in Band)),
)


def deal(board: Board) -> Action[None]:
    if not board.options.strategy_cards:
        return
    deck = list(board.catalogue.strategy_cards)
    for side, name in enumerate(board.state.sides):
        points = sum(unit.points for unit in board.state.units.values() if unit.side == side)
        cards = yield from draw(deck, math.ceil(points / POINTS_PER_CARD))
        deck = [card for card in deck if card not in cards]
        yield HandChanged(DECK, side, cards)
        yield Noted(f"Strategy cards dealt to {name}: {len(cards)}.")


def may_play(board: Board) -> bool:
    state = board.state
    asked = state.mark(Mark.ACTED, _bearer(board))
    return bool(state.hand(DECK, state.active)) and not asked


def play(board: Board) -> Action[None]:
    side = board.state.active
    yield from mark(Mark.ACTED, [_bearer(board)])
    for id in board.state.hand(DECK, side):
        card = board.catalogue.strategy_cards[id]
        options = {unit: f"Play it on {board.name(unit)}" for unit in _targets(board, card)}
        question = f"{card.name}: {card.text}"
        if unit := (yield from choose(side, question, options | {KEEP: "Keep it"})):
            yield HandChanged(DECK, side, tuple(c for c in board.state.hand(DECK, side) if c != id))
            played = f"{board.state.sides[side]} plays {card.name} on {board.name(unit)}."
            yield Noted(f"{played} {card.note}".strip(), unit)
            yield from owing_to(whole_side(side), _EFFECTS[card.effect](board, card, unit))


def _bearer(board: Board) -> str:
    """Not the side's name, which a unit might have too."""
    return f"hand of side {board.state.active}"


def _targets(board: Board, card: StrategyCard) -> list[str]:
    """The units that it can be played on, the costliest first."""
    state = board.state

    def suits(unit: str) -> bool:
        own, broken = board.side(unit) == state.active, state.mark(Mark.BROKEN, unit)
        if card.effect == "return":
            squad = len(state.units[unit].models) > 1
            return own and squad and not state.survivors(unit) and state.turn < board.scenario.turns
        if not board.members(unit):
            return False
        if card.effect == "rally":
            return own and bool(broken or state.mark(Mark.SHAKEN, unit))
        nerveless = card.effect == "break-test" and is_vehicle(board, unit)
        if broken or nerveless or in_combat(board, unit):
            return False
        return (
            own and not state.mark(Mark.OVERWATCH, unit) if card.effect == "overwatch" else not own
        )

    most = math.inf if card.most_points is None else card.most_points
    units = [id for id, unit in state.units.items() if unit.points <= most and suits(id)]
    return sorted(units, key=lambda unit: -state.units[unit].points)


def _hits(board: Board, card: StrategyCard, unit: str) -> Action[None]:
    """Each model takes one, the leaders last, before any takes a second."""
    taken = Counter[str]()
    for _ in range((yield from card.hits.roll("hits"))):
        if not (left := board.members(unit)):
            return
        model = min(left, key=lambda id: (taken[id], board.state.models[id].leader))
        taken[model] += 1
        blow = harm(board, model, Blow(card.strength, card.save_modifier))
        yield from blow.inflict(board, model, card.name)


def _break_test(board: Board, card: StrategyCard, unit: str) -> Action[None]:
    yield from break_test(board, unit)


def _rally(board: Board, card: StrategyCard, unit: str) -> Action[None]:
    for name in (Mark.BROKEN, Mark.SHAKEN):
        yield from mark(name, [unit], 0)


def _overwatch(board: Board, card: StrategyCard, unit: str) -> Action[None]:
    yield from mark(Mark.OVERWATCH, [unit])
    yield from mark(Mark.FIRED, board.members(unit), 0)


def _return(board: Board, card: StrategyCard, unit: str) -> Action[None]:
    models = board.state.units[unit].models
    for model in models:
        yield Wounded(model, troop_of(board, model).wounds, card.name)
    yield Left(models)
    own = {unit, *models}
    for name in _LEFT_BEHIND:
        bearers = board.state.marks.get(name, {})
        yield from mark(name, (b for b in bearers if b in own or b.rpartition("/")[0] in own), 0)
    yield from mark(MissionMark.RESERVE, [unit], board.state.turn + 1)


_EFFECTS: dict[str, Callable[[Board, StrategyCard, str], Action[None]]] = {
    "hits": _hits,
    "break-test": _break_test,
    "rally": _rally,
    "overwatch": _overwatch,
    "return": _return,
}
