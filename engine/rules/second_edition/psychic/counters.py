"""Core 9.2.2: the warp cards that answer a power."""

from dataclasses import dataclass

from engine.actions import Action, choose, roll
from engine.dice import Check
from engine.events import HandChanged, Noted, Wounded
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic.cards import discard, hand, stake
from engine.rules.second_edition.psychic.casts import Cast, Use
from engine.rules.second_edition.psychic.psykers import (
    able_psykers,
    mastery,
    powers_deck,
    powers_of,
    title,
)
from engine.rules.second_edition.psychic.schema import Card
from engine.state import whole_side
from engine.table.bodies import TOLERANCE

LET_IT_BE = "none"


@dataclass(frozen=True)
class Stopped:
    reflector: str | None = None  # the psyker who may now use the power himself


def nullify_check(board: Board, defender: str | None, caster: str) -> Check:
    """+1 against a psyker of a lower level, and -1 against one of a higher."""
    lead = mastery(board, defender) - mastery(board, caster)
    return Check(board.catalogue.warp.nullify - (lead > 0) + (lead < 0))


def try_nullify(board: Board, side: int, defender: str | None, caster: str) -> Action[bool]:
    yield from discard(board, side, Card.NULLIFY)
    yield _played(board, side, Card.NULLIFY)
    return (yield from nullify_check(board, defender, caster).roll("to nullify"))


def _played(board: Board, side: int, card: Card, then: str = "") -> Noted:
    return Noted(f"{card.label} is played by {board.state.sides[side]}{then}.")


def _rivals(cast: Cast) -> list[int]:
    count = len(cast.board.state.sides)
    return [(cast.side + step) % count for step in range(1, count)]


def resist(cast: Cast, use: Use) -> Action[Stopped | None]:
    """Each other side may answer, with each of its psykers once. One with none has one try."""
    board = cast.board
    for side in _rivals(cast):
        defenders: list[str | None] = [*able_psykers(board, side)]
        for defender in defenders or [None]:
            question = f"{title(board, cast.caster)} is using {cast.power.name}"
            question += f" on {board.name(use.target)}." if use.target else "."
            answers = _answers(cast, use, side, defender)
            if (card := (yield from choose(side, question, answers))) == LET_IT_BE:
                break
            if card == Card.NULLIFY:
                if (yield from try_nullify(board, side, defender, cast.caster)):
                    yield cast.note("it is nullified.")
                    return Stopped()
                del answers[card]  # he has had his one try, but may answer in another way
                if (card := (yield from choose(side, question, answers))) == LET_IT_BE:
                    continue
            assert defender
            yield from discard(board, side, Card(card))
            if card == Card.REFLECTION:
                yield _played(board, side, Card.REFLECTION, ", and turns it back (stand-in chart)")
                return Stopped(defender)
            yield _played(board, side, Card.DESTROY_POWER, ", and cancels it")
            yield from _destroy(cast, defender)
            return Stopped()
    return None


def _answers(cast: Cast, use: Use, side: int, defender: str | None) -> dict[str, str]:
    """The strongest first, which is what the AI plays."""
    board, held, options = cast.board, hand(cast.board, side), dict[str, str]()
    if defender and Card.DESTROY_POWER in held and _strikes_near_a_psyker(board, use, side):
        options[Card.DESTROY_POWER.value] = Card.DESTROY_POWER.label
    if defender and Card.REFLECTION in held:
        options[Card.REFLECTION.value] = Card.REFLECTION.label
    if Card.NULLIFY in held:
        options[Card.NULLIFY.value] = f"Nullify ({nullify_check(board, defender, cast.caster)})"
    return options | {LET_IT_BE: "Let it be"}


def _strikes_near_a_psyker(board: Board, use: Use, side: int) -> bool:
    gaps = board.crowd.of(use.affected).gaps(board.crowd.of(able_psykers(board, side)))
    return bool((gaps <= board.catalogue.warp.destroy_range + TOLERANCE).any())


def contest(board: Board, name: str, rivals: dict[str, int]) -> Action[list[int]]:
    """Each psyker in turn stakes Force. Then each adds it, and his own bonus, to a D6."""
    bonuses, scores = {}, []
    for psyker, bonus in rivals.items():
        bonuses[psyker] = bonus + (yield from stake(board, psyker, name))
    for psyker, bonus in bonuses.items():
        scores.append(bonus + sum((yield from roll(f"{title(board, psyker)}, adding {bonus}"))))
    return scores


def _destroy(cast: Cast, defender: str) -> Action[None]:
    board, name = cast.board, title(cast.board, cast.caster)
    ours, theirs = yield from contest(
        board, Card.DESTROY_POWER.label, {defender: 0, cast.caster: 0}
    )
    if ours > theirs:
        kept = tuple(id for id in powers_of(board, cast.caster) if id != cast.id)
        yield HandChanged(powers_deck(cast.caster), cast.side, kept)
    fate = "loses the power for good" if ours > theirs else "keeps the power"
    yield cast.note(f"{name} scores {theirs} against {ours}, and {fate}.")


def daemonic_attack(cast: Cast) -> Action[None]:
    """After a power, whether it worked or not. The more Force it took, the likelier he dies."""
    board, name = cast.board, title(cast.board, cast.caster)
    check, card = Check(cast.force + 1), Card.DAEMONIC_ATTACK
    for side in _rivals(cast):
        if card not in hand(board, side) or not board.state.models[cast.caster].wounds:
            continue
        options = {card.value: f"{card.label} (he survives on {check})", LET_IT_BE: "Let him be"}
        if (yield from choose(side, f"{name} has drawn on the warp.", options)) == card:
            yield from discard(board, side, card)
            yield _played(board, side, card, f" on {name} (stand-in chart)")
            if not (yield from check.roll("to fight off the daemon", cast.caster)):
                yield Wounded(cast.caster, 0, "daemonic attack", whole_side(side))
