"""Core 9.2.3: offering a psyker's powers, and using one from payment to effect."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Activity, Deed, phase_prompt, take_one
from engine.blame import owing_to
from engine.dice import Check
from engine.events import Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic import (
    counters,
    gates,
    influences,
    lasting,
    motions,
    strikes,
)
from engine.rules.second_edition.psychic.cards import discard, force_of, hand, spend_force
from engine.rules.second_edition.psychic.casts import Cast, Effect, Use
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.psychic.psykers import hindrance, powers_of, psykers, title
from engine.rules.second_edition.psychic.schema import Card

EFFECTS: Mapping[str, Effect] = {
    "assail": motions.assail,
    "blast": strikes.area,
    "bolt": strikes.one_model,
    "flame": strikes.area,
    "frenzy": influences.frenzy,
    "gate": gates.open_gate,
    "guide": influences.guide,
    "horror": influences.horror,
    "line": strikes.area,
    "paralyse": influences.paralyse,
    "scan": influences.scan,
    "scream": influences.scream,
    "slay": strikes.one_model,
    "teleport": motions.teleport,
    "ward": influences.ward,
}
NO_TARGET = "Nothing that it could affect is in range and in sight."


def _psykers_in(board: Board, unit: str) -> list[str]:
    return [psyker for psyker in psykers(board) if board.state.models[psyker].unit == unit]


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    """Every power that he knows is listed, with the reason if he cannot use it."""
    for psyker in _psykers_in(board, unit):
        for id in powers_of(board, psyker) if board.state.models[psyker].wounds else ():
            for force in board.catalogue.powers[id].costs:
                cast = Cast(board, psyker, id, force)
                reason = _why_not(cast)
                uses = [] if reason else list(EFFECTS[cast.power.effect](cast))
                yield from (_deed(cast, use, _use) for use in uses)
                if not uses:
                    yield Deed.refused(
                        _label(cast), Intent.OTHER, _order(cast), reason or NO_TARGET
                    )
                if reason:
                    break


CASTING = Activity(_psykers_in, _deeds)


def has_a_victim(board: Board, unit: str) -> bool:
    """It is a lone psyker, and given Force he could do harm from where he stands."""
    if len(members := board.members(unit)) != 1:
        return False
    (psyker,), powers = members, board.catalogue.powers
    casts = (Cast(board, psyker, id, powers[id].force) for id in powers_of(board, psyker))
    uses = (use for cast in casts for use in EFFECTS[cast.power.effect](cast))
    return any(use.odds and use.worth() > 0 for use in uses)


def _used(cast: Cast) -> str:
    return json.dumps([cast.caster, cast.id])


def _why_not(cast: Cast) -> str:
    board, force = cast.board, force_of(cast.board, cast.caster)
    if why := hindrance(board, cast.caster):
        return f"He is {why}."
    if any((each.caster, each.power) == (cast.caster, cast.id) for each in lasting.in_play(board)):
        return "It is in play."
    if board.state.mark(WarpMark.USED, _used(cast)):
        return "It has been used in this phase."
    if force < cast.force and Card.ULTIMATE_FORCE not in hand(board, cast.side):
        return f"He has {force or 'no'} Force."
    return ""


def _label(cast: Cast) -> str:
    several = _psykers_in(cast.board, cast.unit)
    who = f", psyker {several.index(cast.caster) + 1}" if len(several) > 1 else ""
    return f"{cast.power.name} ({cast.force} Force{who})"


def _order(cast: Cast, target: str | None = None) -> Declare:
    return Declare(cast.unit, f"{cast.id}/{cast.force}/{cast.caster}", target)


def _deed(cast: Cast, use: Use, act: Callable[[Cast, Use], Action[None]]) -> Deed:
    casting = Check(cast.power.casting)

    def odds() -> Odds:
        assert use.odds
        return use.odds().provided(casting.chance)

    notes = [cast.power.text, *use.notes]
    notes += [f"It works on a {casting}."] * (casting.chance < 1)
    notes += ["The odds suppose that the enemy does not stop it."] * bool(use.odds)
    offer = Offer(
        _label(cast),
        Intent.ATTACK if use.odds else Intent.OTHER,
        _order(cast, use.target),
        target=use.target,
        odds=odds if use.odds else None,
        worth=lambda: use.worth() * casting.chance,
        details=lambda: notes,
        templates=(lambda _: ([marker], list(use.affected))) if (marker := use.template) else None,
    )
    return Deed(offer, lambda _: act(cast, use))


def _use(cast: Cast, use: Use) -> Action[None]:
    ultimate = yield from _pay(cast)
    yield from mark(WarpMark.USED, [_used(cast)])
    paid = "Ultimate Force, which nothing can stop" if ultimate else f"{cast.force} Force"
    yield _proclaim(cast, use, paid, stand_in=ultimate)
    stopped = None if ultimate else (yield from counters.resist(cast, use))
    if not stopped:
        earlier = lasting.in_play(cast.board)
        yield from _work(cast, use)
        begun = [entry.key for entry in lasting.in_play(cast.board) if entry not in earlier]
        yield from mark(WarpMark.UNSTOPPABLE, begun * ultimate)
    elif stopped.reflector:
        yield from _reflect(Cast(cast.board, stopped.reflector, cast.id, cast.force))
    yield from counters.daemonic_attack(cast)


def _pay(cast: Cast) -> Action[bool]:
    """Returns whether it was with Ultimate Force."""
    board, options = cast.board, {}
    if force_of(board, cast.caster) >= cast.force:
        options[Card.FORCE.value] = f"{cast.force} Force"
    if Card.ULTIMATE_FORCE in hand(board, cast.side):
        options[Card.ULTIMATE_FORCE.value] = "Ultimate Force, which nothing can stop"
    question = f"Choose how to pay for {cast.power.name}."
    card = yield from choose(cast.side, question, options, advised=Card.ULTIMATE_FORCE)
    if card == Card.FORCE:
        yield from spend_force(board, cast.caster, cast.force)
    else:
        yield from discard(board, cast.side, Card.ULTIMATE_FORCE)
    return card != Card.FORCE


def _proclaim(cast: Cast, use: Use, paid: str, *, stand_in: bool) -> Noted:
    board, power = cast.board, cast.power
    target = f" on {board.name(use.target)}" if use.target else ""
    source = " (stand-in chart)" * (stand_in or power.stand_in)
    text = f"{title(board, cast.caster)} uses {power.name}{target}, with {paid}{source}."
    return Noted(text, cast.unit)


def _work(cast: Cast, use: Use) -> Action[None]:
    if (yield from Check(cast.power.casting).roll(f"to cast {cast.power.name}")):
        yield from owing_to(cast.unit, use.resolve())


def _reflect(cast: Cast) -> Action[None]:
    """It costs nothing, and cannot be answered."""

    def use_back(cast: Cast, use: Use) -> Action[None]:
        yield _proclaim(cast, use, "Reflection", stand_in=False)
        yield from _work(cast, use)

    def deeds(board: Board, unit: str) -> Iterator[Deed]:
        return map(partial(_deed, cast, act=use_back), EFFECTS[cast.power.effect](cast))

    board = cast.board
    if not any(each[:2] == (cast.caster, cast.id) for each in lasting.in_play(board)):
        question = f"{title(board, cast.caster)} may use {cast.power.name} back."
        reflecting = [Activity(_psykers_in, deeds)]
        yield from take_one(phase_prompt(board, [cast.unit], reflecting, question, "Let it go"))
