"""Core 9.2.1 and 9.2.2: the warp flux, the warp deck, and Force."""

from collections import Counter

from engine.actions import Action, choose, mark, roll
from engine.decks import draw
from engine.events import HandChanged, Noted
from engine.rules.classic.codex import kit_of
from engine.rules.classic.traits import WeaponTrait
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.psychic.psykers import able_psykers, title
from engine.rules.second_edition.psychic.schema import Card

HAND, SCANNED, UNDEALT = "warp-cards", "enemy-cards-that-were-scanned", "warp-deck"
NOBODY = -1  # the side that holds the deck, so that no player sees it


def hand(board: Board, side: int) -> tuple[str, ...]:
    return board.state.hand(HAND, side)


def deal_cards(board: Board) -> Action[None]:
    """One at a time to each side in turn, from the one whose turn it is."""
    state, warp = board.state, board.catalogue.warp
    flux = sum((yield from roll("warp flux", min(warp.flux_dice, len(able_psykers(board))))))
    sides = [(state.active + place) % len(state.sides) for place in range(len(state.sides))]
    hands, deck = (
        {side: list(hand(board, side)) for side in sides},
        list(state.hand(UNDEALT, NOBODY)),
    )
    for number in range(flux):
        if not deck:
            out = Counter(card for held in hands.values() for card in held)
            out[Card.FORCE] += int(sum(state.marks.get(WarpMark.STORED, {}).values()))
            deck = list((Counter(warp.cards) - out).elements())
        for card in (yield from draw(deck, 1)):
            deck.remove(card)
            hands[sides[number % len(sides)]].append(card)
    yield HandChanged(UNDEALT, NOBODY, tuple(deck))
    for side, held in hands.items():
        yield HandChanged(HAND, side, tuple(sorted(held, key=[*map(str, Card)].index)))
    counts = ", ".join(f"{state.sides[side]} {len(held)}" for side, held in hands.items())
    yield Noted(f"The warp flux is {flux}. Warp cards in hand: {counts} (stand-in chart).")


def discard(board: Board, side: int, card: Card, count: int = 1) -> Action[None]:
    held = list(hand(board, side))
    for _ in range(count):
        held.remove(card)
    if count:
        yield HandChanged(HAND, side, tuple(held))


def stored(board: Board, psyker: str) -> int:
    return int(board.state.mark(WarpMark.STORED, psyker))


def force_of(board: Board, psyker: str) -> int:
    """His player's Force cards, and those in his own weapon."""
    return hand(board, board.state.side_of(psyker)).count(Card.FORCE) + stored(board, psyker)


def spend_force(board: Board, psyker: str, force: int) -> Action[None]:
    """From the hand first, since what is stored will keep."""
    side = board.state.side_of(psyker)
    loose = min(force, hand(board, side).count(Card.FORCE))
    yield from discard(board, side, Card.FORCE, loose)
    if force > loose:
        yield from mark(WarpMark.STORED, [psyker], stored(board, psyker) - (force - loose))


def stake(board: Board, psyker: str, contest: str) -> Action[int]:
    """He spends what Force he likes, for +1 a card. Returns how much."""
    amounts = range(force_of(board, psyker) + 1)
    options = {str(n): f"Spend {n} Force" if n else "Spend none" for n in amounts}
    question = f"{contest}: each Force card adds 1 to the roll of {title(board, psyker)}."
    spent = int((yield from choose(board.state.side_of(psyker), question, options, "1")))
    yield from spend_force(board, psyker, spent)
    return spent


def store_force(board: Board) -> Action[None]:
    """As the phase ends, force weapons take in what unused Force they have room for."""
    stores = board.catalogue.warp.stores
    for psyker in able_psykers(board):
        model, side = board.state.models[psyker], board.state.side_of(psyker)
        weapons = zip(model.weapons, kit_of(board, psyker).carried, strict=True)
        room = sum(
            stores.get(id, 1) for id, weapon in weapons if WeaponTrait.FORCE in weapon.special
        )
        if (taken := min(room - stored(board, psyker), hand(board, side).count(Card.FORCE))) > 0:
            yield from discard(board, side, Card.FORCE, taken)
            yield from mark(WarpMark.STORED, [psyker], stored(board, psyker) + taken)
            yield Noted(f"{title(board, psyker)} stores {taken} Force in his weapon.", model.unit)


def discard_hands(board: Board, *keeping: Card) -> Action[None]:
    for side in range(len(board.state.sides)):
        yield HandChanged(HAND, side, tuple(card for card in hand(board, side) if card in keeping))
        if board.state.hand(SCANNED, side):
            yield HandChanged(SCANNED, side, ())
