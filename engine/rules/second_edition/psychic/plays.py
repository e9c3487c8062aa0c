"""Core 9.2.2: the warp cards that are played in place of a power."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Noted, Wounded
from engine.orders import Declare
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic import lasting
from engine.rules.second_edition.psychic.cards import discard, discard_hands, force_of, hand
from engine.rules.second_edition.psychic.counters import contest, nullify_check, try_nullify
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.psychic.psykers import able_psykers, mastery, title
from engine.rules.second_edition.psychic.schema import Card

A_CARD, A_POWER = 2, 10  # what the AI reckons them at, in points


def _leads(board: Board, unit: str) -> bool:
    """The cards are played through the side's best psyker, or failing one through any unit."""
    side = board.side(unit)
    leaders = [board.state.models[psyker].unit for psyker in able_psykers(board, side)]
    return bool(hand(board, side)) and [unit] == (leaders or board.units_of(side))[:1]


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _leads(board, unit):
        return
    state, side = board.state, board.side(unit)
    held, best = hand(board, side), next(iter(able_psykers(board, side)), None)
    hostile = [entry for entry in lasting.in_play(board) if state.side_of(entry.caster) != side]
    if Card.NULLIFY in held and not state.mark(WarpMark.DISPELLED, state.sides[side]):
        for entry in (each for each in hostile if not state.mark(WarpMark.UNSTOPPABLE, each.key)):
            check = nullify_check(board, best, entry.caster)
            power = board.catalogue.powers[entry.power]
            order = Declare(unit, f"nullify/{entry.power}/{entry.caster}")
            note = f"{title(board, entry.caster)} keeps it in play. There is one try a phase."
            act = partial(_dispel, board, side, best, entry)
            yield _deed(f"Nullify {power.name} ({check})", order, note, A_POWER * check.chance, act)
    if best and Card.ENERGY_DRAIN in held:
        note = "It ends the phase and every power in play, and all warp cards are discarded."
        worth = _advantage_drained(board, side, len(hostile))
        order = Declare(unit, Card.ENERGY_DRAIN.value)
        yield _deed(Card.ENERGY_DRAIN.label, order, note, worth, partial(_drain, board, side))
    if best and Card.PSYCHIC_DUEL in held:
        yield from _duels(board, unit, best)


PLAYING_CARDS = Activity(_leads, _deeds)


def _deed(
    label: str, order: Declare, note: str, worth: float, act: Callable[[], Action[None]]
) -> Deed:
    offer = Offer(
        label, Intent.OTHER, order, target=order.target, worth=lambda: worth, details=lambda: [note]
    )
    return Deed(offer, lambda _: act())


def _dispel(board: Board, side: int, psyker: str | None, entry: lasting.InPlay) -> Action[None]:
    yield from mark(WarpMark.DISPELLED, [board.state.sides[side]])
    if (yield from try_nullify(board, side, psyker, entry.caster)):
        yield from lasting.end(board, entry, "is nullified")


def _advantage_drained(board: Board, side: int, hostile: int) -> float:
    """It goes by how many cards the enemy holds, which is no secret."""
    state, own = board.state, len(lasting.in_play(board)) - hostile
    waiting = (
        each for each, name in enumerate(state.sides) if not state.mark(WarpMark.PASSED, name)
    )
    theirs = sum(len(hand(board, each)) for each in waiting if each != side)
    return A_POWER * (hostile - own) + A_CARD * (theirs - len(hand(board, side)) + 1)


def _drain(board: Board, side: int) -> Action[None]:
    yield Noted(f"Energy Drain is played by {board.state.sides[side]}, and ends the phase.")
    yield from discard_hands(board)
    yield from mark(WarpMark.STORED, board.state.marks.get(WarpMark.STORED, {}), 0)
    yield from lasting.end_each(board, "is nullified", lambda _: True)
    yield from mark(WarpMark.PASSED, board.state.sides)


def _duels(board: Board, unit: str, challenger: str) -> Iterator[Deed]:
    """At any range, against the best psyker of an enemy unit."""
    rivals: dict[str, str] = {}
    for rival in able_psykers(board):
        if board.state.side_of(rival) != board.side(unit):
            rivals.setdefault(board.state.models[rival].unit, rival)
    note = "Each adds his mastery and any Force he spends to a D6. The loser takes a wound."
    for target, rival in rivals.items():
        lead = mastery(board, challenger) - mastery(board, rival)
        worth = A_CARD * (lead + min(force_of(board, challenger), 1) - 0.5)
        order, act = (
            Declare(unit, Card.PSYCHIC_DUEL.value, target),
            partial(_duel, board, challenger, rival),
        )
        yield _deed(Card.PSYCHIC_DUEL.label, order, note, worth, act)


def _duel(board: Board, challenger: str, rival: str) -> Action[None]:
    card, names = Card.PSYCHIC_DUEL, {id: title(board, id) for id in (challenger, rival)}
    yield from discard(board, board.state.side_of(challenger), card)
    text = f"{names[challenger]} meets {names[rival]} in a {card.label} (stand-in chart)."
    yield Noted(text, board.state.models[challenger].unit)
    ours, theirs = yield from contest(board, card.label, {id: mastery(board, id) for id in names})
    if ours == theirs:
        yield Noted(f"The duel is drawn at {ours}.")
        return
    ranked = (challenger, rival) if ours > theirs else (rival, challenger)
    winner, loser = (board.state.models[id] for id in ranked)
    yield Noted(f"{names[loser.id]} loses, {min(ours, theirs)} to {max(ours, theirs)}.", loser.unit)
    yield Wounded(loser.id, loser.wounds - 1, "psychic duel", winner.unit)
