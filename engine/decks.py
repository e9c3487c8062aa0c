"""Cards, drawn in secret and held in hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.actions import Action, Roll
from engine.state import State

FACE_DOWN = "?"


class SecretRoll(Roll, frozen=True):
    """The driver answers it from a stream of its own, and logs nothing."""


def draw(deck: Sequence[str], count: int) -> Action[tuple[str, ...]]:
    """So many of the cards at random, or all of them if there are too few."""
    left, drawn = list(deck), list[str]()
    while left and len(drawn) < count:
        (face,) = yield SecretRoll("to draw a card", sides=len(left))
        drawn.append(left.pop(face - 1))
    return tuple(drawn)


def with_hands_hidden(state: State, viewer: int) -> State:
    if not state.hands:
        return state
    hands = {
        deck: {
            side: cards if side == viewer else (FACE_DOWN,) * len(cards)
            for side, cards in held.items()
        }
        for deck, held in state.hands.items()
    }
    return replace(state, hands=hands)
