"""Core 9.3.3: powers that stay in play, and the counters that they hold on others."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.actions import Action, mark
from engine.events import CloudChanged, Marked, Noted
from engine.rules.classic.marks import Mark
from engine.rules.common.marks import unmark
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic.casts import Cast
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.psychic.psykers import title
from engine.rules.second_edition.psychic.schema import Effect

_COUNTERS: dict[Effect, tuple[str, ...]] = {
    "frenzy": (WarpMark.CATALYSED, Mark.FRENZIED),
    "gate": (),
    "guide": (WarpMark.GUIDED,),
    "paralyse": (Mark.INCAPACITATED,),
    "scream": (WarpMark.STUNNED,),
    "ward": (WarpMark.WARDED,),
}


class InPlay(NamedTuple):
    caster: str
    power: str
    held: list[str]  # units, models or gate markers

    @property
    def key(self) -> str:
        return json.dumps(self)


def in_play(board: Board) -> list[InPlay]:
    return [InPlay(*json.loads(key)) for key in board.state.marks.get(WarpMark.IN_PLAY, {})]


def begin(cast: Cast, held: Sequence[str]) -> Action[None]:
    if not held:
        return
    entry = InPlay(cast.caster, cast.id, list(held))
    yield Marked(WarpMark.IN_PLAY, {entry.key: cast.board.state.active + 1})
    yield from _recount(cast.board, entry)


def end(board: Board, entry: InPlay, why: str) -> Action[None]:
    power = board.catalogue.powers[entry.power]
    yield Marked(WarpMark.IN_PLAY, {entry.key: 0})
    yield from unmark(board, WarpMark.UNSTOPPABLE, [entry.key])
    yield Noted(f"{power.name} {why}.", board.state.models[entry.caster].unit)
    yield from _recount(board, entry)
    if power.effect == "gate":
        yield from (CloudChanged(marker, None) for marker in entry.held)


def _recount(board: Board, changed: InPlay) -> Action[None]:
    """Two powers of one effect do not add up: the stronger counts, and outlives the other."""
    powers, entries = board.catalogue.powers, in_play(board)
    effect = powers[changed.power].effect
    alike = [entry for entry in entries if powers[entry.power].effect == effect]
    values: dict[str, float] = {
        bearer: max((powers[e.power].bonus for e in alike if bearer in e.held), default=0)
        for bearer in changed.held
    }
    for name in _COUNTERS[effect]:
        yield Marked(name, values)
    sustaining = any(entry.caster == changed.caster for entry in entries)
    yield Marked(WarpMark.SUSTAINING, {changed.caster: int(sustaining)})


def end_each(board: Board, why: str, which: Callable[[InPlay], bool]) -> Action[None]:
    for entry in filter(which, in_play(board)):
        yield from end(board, entry, why)


def expire(board: Board) -> Action[None]:
    """A power of one turn lasts until the same player's turn reaches its psychic phase again."""

    def spent(entry: InPlay) -> bool:
        due = board.state.mark(WarpMark.IN_PLAY, entry.key) == board.state.active + 1
        return due and board.catalogue.powers[entry.power].lasts == "turn"

    return end_each(board, "wears off", spent)


def next_upkeep(board: Board) -> Action[None] | None:
    """A dead psyker's powers end, and a stunned one neither moves nor shoots."""
    state = board.state
    for entry in in_play(board):
        if not state.models[entry.caster].wounds:
            return end(board, entry, f"ends with the death of {title(board, entry.caster)}")
    idle = [id for id in state.marks.get(WarpMark.STUNNED, {}) if not state.mark(Mark.BUSY, id)]
    return mark(Mark.BUSY, idle) if idle else None
