"""Core 9.1: dealing powers, before either army deploys."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, groupby

from engine.actions import Action, Intent, Offer, Prompt, ask, choose, roll
from engine.decks import draw
from engine.events import HandChanged, Noted
from engine.orders import Choose, IllegalOrder, Order
from engine.rules.classic.codex import has, troop_of
from engine.rules.classic.traits import Trait
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic.psykers import (
    mastery,
    powers_deck,
    powers_of,
    psykers,
    title,
)
from engine.rules.second_edition.psychic.schema import DAEMONS, OTHER_PSYKERS

KEEP = ""  # no power has this id


def disciplines(board: Board, psyker: str) -> tuple[str, ...]:
    """His primary discipline, and then his tertiary ones."""
    known = board.catalogue.warp.disciplines
    keys = [board.state.models[psyker].profile, *[DAEMONS] * has(board, psyker, Trait.DAEMON)]
    keys += [troop_of(board, psyker).army, OTHER_PSYKERS]
    return next(known[key] for key in keys if key in known)


def deal_powers(board: Board) -> Action[None]:
    """9.1.2: every primary power is dealt before any tertiary one."""
    order = yield from _priority(board)
    tertiary = {}
    for psyker in order:
        tertiary[psyker] = yield from _choose_tertiary(board, psyker)
        count = mastery(board, psyker) - len(tertiary[psyker])
        yield from _deal(board, psyker, [disciplines(board, psyker)[0]] * count)
    for psyker in order:
        yield from _deal(board, psyker, tertiary[psyker])
    for psyker in order:
        dealt = f"Psychic powers dealt to {title(board, psyker)}: {len(powers_of(board, psyker))}."
        yield Noted(dealt, board.state.models[psyker].unit)


def _priority(board: Board) -> Action[list[str]]:
    """Equals roll off only if they have a discipline in common."""
    order = []
    for _, level in groupby(psykers(board), lambda psyker: mastery(board, psyker)):
        equals = list(level)
        wanted = [name for psyker in equals for name in disciplines(board, psyker)]
        order += (yield from _roll_off(board, equals)) if len(set(wanted)) < len(wanted) else equals
    return order


def _roll_off(board: Board, equals: list[str]) -> Action[list[str]]:
    if len(equals) < 2:
        return equals
    faces, order = {}, []
    for psyker in equals:
        (faces[psyker],) = yield from roll(
            f"roll-off to be dealt powers first ({title(board, psyker)})"
        )
    for face in range(6, 0, -1):
        order += yield from _roll_off(board, [each for each in equals if faces[each] == face])
    return order


def _choose_tertiary(board: Board, psyker: str) -> Action[tuple[str, ...]]:
    """9.1: the discipline of each card that is not to be primary. At least one must be."""
    (primary, *others), level = disciplines(board, psyker), mastery(board, psyker)
    mixes = [mix for count in range(level) for mix in combinations_with_replacement(others, count)]

    def label(mix: tuple[str, ...]) -> str:
        cards = [primary] * (level - len(mix)) + list(mix)
        return ", ".join(f"{cards.count(name)} {name}" for name in dict.fromkeys(cards))

    question = f"Choose the disciplines of {title(board, psyker)}."
    options = {str(index): label(mix) for index, mix in enumerate(mixes)}
    return mixes[int((yield from choose(board.state.side_of(psyker), question, options)))]


def _deal(board: Board, psyker: str, wanted: Sequence[str]) -> Action[None]:
    """9.1.1: he may exchange each of these cards once. Those he gives up go back afterwards."""
    fresh, returned = list[str](), list[str]()
    for discipline in wanted:
        fresh += yield from _take(board, psyker, _deck(board, psyker, discipline, []))
    while spare := {
        id: deck
        for id in fresh
        if (deck := _deck(board, psyker, board.catalogue.powers[id].discipline, returned))
    }:
        if not (unwanted := (yield from ask(_exchange(board, psyker, list(spare))))):
            return
        fresh.remove(unwanted)
        returned.append(unwanted)
        yield from _take(board, psyker, spare[unwanted], unwanted)


def _deck(board: Board, psyker: str, discipline: str, barred: Sequence[str]) -> list[str]:
    """9.1.2: when a discipline's cards run out, another set of them is opened."""
    held = [id for other in psykers(board) for id in powers_of(board, other)]
    cards = [id for id, power in board.catalogue.powers.items() if power.discipline == discipline]
    cards = [id for id in cards if id not in (*powers_of(board, psyker), *barred)]
    return [id for id in cards if held.count(id) == min(map(held.count, cards))]


def _take(board: Board, psyker: str, deck: list[str], instead_of: str = "") -> Action[list[str]]:
    drawn = yield from draw(deck, 1)
    kept = [id for id in powers_of(board, psyker) if id != instead_of]
    yield HandChanged(powers_deck(psyker), board.state.side_of(psyker), (*kept, *drawn))
    return list(drawn)


def _exchange(board: Board, psyker: str, exchangeable: list[str]) -> Prompt[str]:
    powers = board.catalogue.powers

    def accept(order: Order) -> str:
        if isinstance(order, Choose) and order.option in (KEEP, *exchangeable):
            return order.option
        raise IllegalOrder("Keep the powers, or choose one to exchange.")

    def offer(id: str) -> Offer:
        power = powers[id]
        notes = [f"Force {power.force}. {power.text}", "Its replacement must be kept."]
        return Offer(f"Exchange {power.name}", Intent.OTHER, Choose(id), details=lambda: notes)

    names = ", ".join(powers[id].name for id in powers_of(board, psyker))
    question, offers = f"{title(board, psyker)} knows {names}.", list(map(offer, exchangeable))
    side = board.state.side_of(psyker)
    return Prompt(side, question, accept, Choose(KEEP), "Keep them", lambda _: offers)
