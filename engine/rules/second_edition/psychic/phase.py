"""Core 9.2: the psychic phase, one step at a time."""

from collections import Counter

from engine.actions import Action, mark
from engine.activities import phase_prompt, take_one
from engine.events import Marked
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic import cards, lasting
from engine.rules.second_edition.psychic.casting import CASTING
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.psychic.plays import PLAYING_CARDS
from engine.rules.second_edition.psychic.psykers import able_psykers, psykers
from engine.rules.second_edition.psychic.schema import Card

_FOR_ONE_PHASE = (WarpMark.TO_PLAY, WarpMark.PASSED, WarpMark.DISPELLED, WarpMark.USED)


def psychic_phase(board: Board) -> Action[bool]:
    """Does one thing and returns True, or returns False when the phase is over."""
    if not psykers(board):
        return False
    state = board.state
    if not state.marks.get(WarpMark.TO_PLAY):
        return (yield from _open(board))
    (name,) = state.marks[WarpMark.TO_PLAY]
    first = state.sides.index(name)
    turns = ((first + step) % len(state.sides) for step in range(len(state.sides)))
    for side in (side for side in turns if not state.mark(WarpMark.PASSED, state.sides[side])):
        yield from _take_turn(board, side)
        return True
    yield from cards.store_force(board)
    yield from cards.discard_hands(board, Card.DESTROY_POWER)
    for counter in _FOR_ONE_PHASE:
        yield from mark(counter, state.marks.get(counter, {}), 0)
    return False


def _open(board: Board) -> Action[bool]:
    yield from lasting.expire(board)
    if not able_psykers(board):
        return False
    yield from cards.deal_cards(board)
    yield from mark(WarpMark.TO_PLAY, [board.state.sides[board.state.active]])
    return True


def _take_turn(board: Board, side: int) -> Action[None]:
    """9.2.3: one power or card, and then it is the next side's go. A side that passes is done."""
    state, held = board.state, Counter(cards.hand(board, side))
    counts = ", ".join(f"{count} {Card(card).label}" for card, count in held.items())
    stored = sum(cards.stored(board, psyker) for psyker in able_psykers(board, side))
    question = f"Use a power. In hand: {counts or 'no warp cards'}."
    question += f" In weapons: {stored} Force." * bool(stored)
    activities = [CASTING, PLAYING_CARDS]
    prompt = phase_prompt(board, board.units_of(side), activities, question, "Use no more powers")
    if not (yield from take_one(prompt)):
        yield from mark(WarpMark.PASSED, [state.sides[side]])
    following = state.sides[(side + 1) % len(state.sides)]
    yield Marked(WarpMark.TO_PLAY, dict.fromkeys(state.sides, 0.0) | {following: 1})
