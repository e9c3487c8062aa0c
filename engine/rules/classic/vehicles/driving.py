"""Core 10.1: what a driven vehicle may do in the movement phase."""

from collections.abc import Iterator

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.dice import Check
from engine.events import Marked, Noted
from engine.orders import IllegalOrder, Move
from engine.rules.classic.codex import Board
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.travel import travel
from engine.rules.classic.vehicles import condition, ramming, tactics
from engine.rules.classic.vehicles.collisions import plan_rush, rush, veer
from engine.rules.classic.vehicles.condition import STAND_IN, Band, Token, card_of, tell
from engine.rules.classic.vehicles.convoy import (
    BANDS,
    Convoy,
    as_order,
    checked,
    movers,
    speeds,
)
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.vehicles.steering import Drive
from engine.rules.common.marks import unmark
from models.geometry import Point, as_points, rotation

_TURNING = {
    Band.SLOW: "It turns and reverses freely.",
    Band.COMBAT: "It turns twice, by up to 45°, and must move again next turn.",
    Band.FAST: "It turns once, by up to 45°, fires at -1, and cannot slow below combat speed.",
}


def _why_it_cannot_drive(board: Board, unit: str) -> str:
    state, models = board.state, movers(board, unit)
    if state.mark(Mark.ACTED, unit):
        return f"{board.name(unit)} cannot move: it has moved."
    if not models:
        return f"{board.name(unit)} cannot move: it is immobile, or has run out of control."
    if state.mark(Mark.OVERWATCH, unit) and not all(card_of(board, m).has_gunners for m in models):
        return f"{board.name(unit)} cannot move: it is on overwatch, and has no separate gunners."
    return ""


def _may_drive(board: Board, unit: str) -> bool:
    return condition.is_driven(board, unit) and not _why_it_cannot_drive(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not board.members(unit) or not condition.is_driven(board, unit):
        return
    reason, models = _why_it_cannot_drive(board, unit), movers(board, unit)
    allowed = [] if reason else speeds(board, models)

    def act(order: Move) -> Action[None]:
        return _drive(board, order, checked(board, order))

    for band in (Band.SLOW, Band.COMBAT, Band.FAST, Band.STATIONARY):
        label, like = band.pace.capitalize() if band else "Halt", Move(unit, band.pace)
        intent = (Intent.HOLD, Intent.MOVE, Intent.MOVE, Intent.DASH)[band]
        if band not in allowed:
            yield Deed.refused(label, intent, like, reason or _why_not_at(board, models, band))
        elif band:
            yield Deed(_offer(board, label, intent, models, band), act, like)
        else:
            yield Deed(Offer(label, intent, like), act)
    if allowed:
        yield Deed(tactics.offer(board, unit, models, allowed), act)
        yield from ramming.deeds(board, unit, models, allowed[-1])


DRIVING = Activity(_may_drive, _deeds)


def _why_not_at(board: Board, models: list[str], wanted: Band) -> str:
    if any(board.state.mark(Damage.SLOWED, model) for model in models):
        return "Damage holds it to slow speed."
    band = min(condition.band_of(board, model) for model in models)
    now = f"at {band.pace}" if band else band.pace
    slowest, *_, fastest = speeds(board, models)
    limit = f"reach only {fastest.pace}" if wanted > band else f"slow only to {slowest.pace}"
    return f"It is {now}, and this turn can {limit}."


def _offer(board: Board, label: str, intent: Intent, models: list[str], band: Band) -> Offer:
    convoy, unit = Convoy.of(board, models, band), board.state.models[models[0]].unit
    lead, centre = convoy.courses[0], convoy.bodies.at.mean(axis=0)
    ways = np.array([rotation(lead.facing + turn)[1] for turn in (0, -40, 40, -90, 90, 180)])
    span = f'More than {lead.least:g}", and up' if lead.least else "Up"

    def aim(goal: Point) -> Move:
        return as_order(unit, band, convoy.drives(goal, skidding=True))

    return Offer(
        label,
        intent,
        aim=aim,
        goals=as_points(centre + ways * lead.most * 0.9),
        details=lambda: [f'{span} to {lead.most:g}".', _TURNING[band]],
        squad=convoy,
    )


def _drive(board: Board, order: Move, drives: dict[str, Drive]) -> Action[None]:
    band, unit = BANDS[order.pace], order.unit
    yield from mark(Mark.ACTED, [unit])
    yield from mark(Token.DRIVEN, drives)
    yield from condition.set_band(board, list(drives), band)
    skidding = []
    for model, drive in drives.items():
        if not (yield from _holds_its_skids(board, model, drive.skids)):
            skidding.append(model)
    if walks := {model: drive.walk for model, drive in drives.items() if model not in skidding}:
        stranded = board.crowd.of(skidding)
        ends = board.crowd.of(list(walks)).moved_to(
            np.array([w.points[-1] for w in walks.values()])
        )
        if ends.overlaps(stranded).any():
            # A bike that has lost control is where its mates meant to stop, so it goes first.
            yield from _run_wild(board, skidding)
            yield from _coast(board, unit, list(walks), band)
            return
        rate = max(card_of(board, model).speed[max(band - 1, 0)] for model in walks)
        facings = {model: drives[model].facing for model in walks}
        gone = yield from travel(board, unit, Pace.DRIVE, walks, facings, rate=rate)
        if band:  # a skimmer's hops over terrain are no part of its speed
            yield Marked(Mark.SPEED, {model: round(walk.cost, 2) for model, walk in gone.items()})
    yield from _run_wild(board, skidding)


def _holds_its_skids(board: Board, model: str, skids: int) -> Action[bool]:
    """10.5: a die for each turn too many."""
    held = Check(board.catalogue.vehicle_charts.skid_held_on)
    for _ in range(skids):
        if not (yield from held.roll("skid turn", model)):
            yield tell(board, model, f"it skids{STAND_IN}")
            return False
    return True


def _run_wild(board: Board, models: list[str]) -> Action[None]:
    for model in models:
        if board.state.models[model].at and condition.band_of(board, model):
            yield from rush(board, (yield from veer(board, model)))


def roll_on(board: Board) -> Action[None]:
    """Each vehicle that was given no order slows by one band."""
    for unit in board.units_of(board.state.active) if condition.machines(board) else ():
        if not condition.is_driven(board, unit) or not (models := movers(board, unit)):
            continue
        if not any(condition.band_of(board, model) for model in models):
            continue
        band = speeds(board, models)[0]
        yield from mark(Token.DRIVEN, models)
        yield from condition.set_band(board, models, band)
        if band:
            yield Noted(f"{board.name(unit)} cannot stop at once, and rolls on.", unit)
            if not all(card_of(board, model).has_gunners for model in models):
                yield from unmark(board, Mark.OVERWATCH, [unit])
            yield from _coast(board, unit, models, band)


def _coast(board: Board, unit: str, models: list[str], band: Band) -> Action[None]:
    """Each goes the least that it may, and straight into whatever is there if it has no way."""
    for model in (model for model in models if board.state.models[model].at):
        convoy = Convoy.of(board, [model], band)
        (own,) = convoy.courses
        (ahead,) = as_points((own.start + rotation(own.facing)[1] * (own.least + 0.5))[None])
        try:
            drive = convoy.drives(ahead)[model]
        except IllegalOrder:
            yield from rush(board, plan_rush(board, model, own.facing, own.least + 0.5, band))
        else:
            walks, facings = {model: drive.walk}, {model: drive.facing}
            yield from travel(board, unit, Pace.DRIVE, walks, facings, rate=own.most)
