"""Assault results: who lost, Morale checks, Sweeping Advances and consolidation."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.actions import Action, choose, roll
from engine.dice import D3, D6
from engine.events import Noted
from engine.rules.common.contact import contacts
from engine.rules.common.heights import is_higher
from engine.rules.waffle import nerve
from engine.rules.waffle.assault import blows
from engine.rules.waffle.assault.closing import PILE_IN, pile_in
from engine.rules.waffle.attacks.hits import hit_at_random
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import forbidden
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.paces import Pace, mobile
from engine.rules.waffle.moving.retreat import fall_back
from engine.rules.waffle.moving.travel import offer_move
from engine.rules.waffle.terms import Act
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has, initiative, locked_with, wounds_of
from models.words import counted

WORST_PENALTY = 6


class Result:
    """A fight as it began, against which its end is measured."""

    def __init__(self, board: Board, foes: Mapping[str, Sequence[str]]) -> None:
        self._board, self.foes = board, foes
        self._wounds = {unit: wounds_of(board, unit) for unit in foes}
        self._lockable = [unit for unit in foes if not forbidden(board, unit, Act.BE_LOCKED)]
        self.uphill = _higher_sides(board, foes) if board.options.higher_ground else []

    def scores(self) -> dict[int, int]:
        """By side."""
        board, scores = self._board, Counter(self.uphill)
        for unit, foes in self.foes.items():
            lost = (
                self._wounds[unit]
                - wounds_of(board, unit)
                + int(board.state.mark(Mark.TALLY, unit))
            )
            scores.update(dict.fromkeys(map(board.side, foes), lost))
        return {side: scores[side] for side in sorted(set(map(board.side, self.foes)))}

    def __str__(self) -> str:
        return ", ".join(
            f"{self._board.state.sides[side]} {score}"
            + " (1 for higher ground)" * (side in self.uphill)
            for side, score in self.scores().items()
        )

    def holding(self, unit: str) -> list[str]:
        """The living foes that it was locked with."""
        foes = self.foes[unit] if unit in self._lockable else ()
        return [foe for foe in foes if foe in self._lockable and self._board.members(foe)]

    def opposing(self, unit: str) -> list[str]:
        """Every living enemy in the combat that it was locked in, in contact with it or not."""
        board = self._board
        others = (each for each in self._lockable if board.side(each) != board.side(unit))
        return [foe for foe in others if board.members(foe)] if self.was_locked(unit) else []

    def was_locked(self, unit: str) -> bool:
        return unit in self._lockable and any(foe in self._lockable for foe in self.foes[unit])


def _higher_sides(board: Board, foes: Mapping[str, Sequence[str]]) -> list[int]:
    """Any that has the higher ground in most of the fight's contacts."""
    by, models = board.catalogue.charts.higher_ground, board.state.models
    pairs = [pair for pair in contacts(board) if models[pair[0]].unit in foes]
    both_ways = (each for pair in pairs for each in (pair, pair[::-1]))
    above = Counter(board.state.side_of(a) for a, b in both_ways if is_higher(board, a, b, by))
    return [side for side, number in above.items() if 2 * number > len(pairs)]


def penalty(board: Board, won: int, lost: int) -> int:
    """By ratio, with a score of nothing taken as 1. Otherwise by difference."""
    if board.options.morale_thresholds:
        return min(max(won // max(lost, 1), 1), WORST_PENALTY)
    return won - lost


def _losers_break(
    board: Board, result: Result, styles: Mapping[str, blows.Style]
) -> Action[list[str]]:
    """The units that fail their Morale checks."""
    scores, broken = result.scores(), []
    contested = [unit for unit in result.foes if result.opposing(unit) and board.members(unit)]
    if contested:
        yield Noted(f"The fight's result: {result}.", afresh=True)
    for unit in contested:
        foes, own = result.opposing(unit), scores[board.side(unit)]
        if (best := max(scores[board.side(foe)] for foe in foes)) <= own:
            continue
        dread = penalty(board, best, own) + any(any_has(board, foe, Trait.TERROR) for foe in foes)
        gives_up = yield from _gives_up(board, unit, foes, styles)
        if gives_up or not (yield from nerve.morale_check(board, unit, dread)):
            broken.append(unit)
    return broken


def settle(board: Board, result: Result, styles: Mapping[str, blows.Style]) -> Action[None]:
    broken = yield from _losers_break(board, result, styles)
    held = yield from _sweep(board, result, broken)
    fled = [unit for unit in broken if unit not in held]
    for unit in fled:
        if board.members(unit):
            yield from fall_back(board, unit)
    staying = [unit for unit in result.foes if unit not in fled and result.was_locked(unit)]
    for unit in staying:
        foes = result.holding(unit) or _within_a_pile_in(board, unit, result.opposing(unit))
        yield from pile_in(board, unit, [foe for foe in foes if foe not in fled])
    for unit in staying:
        if mobile(board, unit) and not (
            locked_with(board, unit) or forbidden(board, unit, Act.FOLLOW)
        ):
            inches = yield from D6.roll("inches of consolidation", unit)
            question = f'{board.name(unit)} may consolidate {inches}".'
            yield from offer_move(board, unit, Pace.CONSOLIDATE, inches, question)


def _within_a_pile_in(board: Board, unit: str, foes: Sequence[str]) -> list[str]:
    gaps = board.enemy_distances(unit) if foes and board.members(unit) else {}
    return [foe for foe, gap in gaps.items() if foe in foes and gap <= PILE_IN]


def _gives_up(
    board: Board, unit: str, foes: Sequence[str], styles: Mapping[str, blows.Style]
) -> Action[bool]:
    """Our Weapons Are Useless: a unit that cannot hurt its foes may choose to fail."""
    if nerve.is_fearless(board, unit):
        return False
    for victims in (blows.in_harms_way(board, foe, unit) for foe in foes):
        armed = (model for model in board.members(unit) if model in styles)
        if any(blows.strike(board, m, styles[m], victims).promise(victims.wounds) for m in armed):
            return False
    options = {"fight": "Try to fight on", "flee": "Fall back"}
    question = f"{board.name(unit)} cannot hurt its foe."
    if flees := (yield from choose(board.side(unit), question, options, "flee")) == "flee":
        yield Noted(f"{board.name(unit)} cannot hurt its foe, and gives up the fight.", unit)
    return flees


def _sweep(board: Board, result: Result, broken: Sequence[str]) -> Action[list[str]]:
    """Returns the Courageous units that are caught, and so stay locked."""
    held, escapes = [], dict[str, int]()
    for unit in result.foes:
        foes = result.holding(unit)
        if unit in broken or not foes or not set(foes) <= set(broken) or not mobile(board, unit):
            continue
        if any_has(board, unit, Trait.SLOW_AND_PURPOSEFUL) or forbidden(board, unit, Act.FOLLOW):
            continue
        pursuit = yield from _dash(board, unit, "Sweeping Advance")
        if any_has(board, unit, Trait.FRENZY):
            pursuit += yield from D3.roll("Frenzy")
        for foe in foes:
            if foe not in escapes:
                escapes[foe] = yield from _dash(board, foe, "to get away")
            if pursuit < escapes[foe]:
                yield Noted(f"{board.name(foe)} gets away, {escapes[foe]} to {pursuit}.", foe)
            elif any_has(board, foe, Trait.COURAGEOUS):
                yield Noted(f"{board.name(foe)} is caught, and fights on.", foe)
                held.append(foe)
            else:
                yield from cut_down(board, unit, foe)
    return held


def _dash(board: Board, unit: str, purpose: str) -> Action[int]:
    (face,) = yield from roll(f"{purpose}, plus Initiative {initiative(board, unit)}", about=unit)
    return face + initiative(board, unit)


def cut_down(board: Board, unit: str, foe: str) -> Action[None]:
    """Each model scores automatic hits on a unit that it has caught fleeing."""
    hits = []
    for dice, blow in blows.sweeping_hits(board, board.members(unit), foe):
        hits += [blow] * (yield from dice.roll("hits"))
    toll = counted(len(hits), "hit")
    yield Noted(f"{board.name(unit)} catches {board.name(foe)}, for {toll}.", unit, afresh=True)
    yield from hit_at_random(board, foe, hits, "hand-to-hand")
