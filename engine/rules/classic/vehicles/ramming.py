"""Core 10.1.5: driving at the enemy on purpose."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Deed
from engine.events import Moved, Noted
from engine.odds import Odds, total
from engine.orders import Declare
from engine.rules.classic.codex import Board
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.vehicles.collisions import Rush, plan_rush, rush
from engine.rules.classic.vehicles.condition import Band, card_of, set_band
from engine.rules.classic.vehicles.steering import TURNS, turns_between
from engine.rules.common.lookups import place_of
from models.geometry import bearing

Runs = list[tuple[Rush, Board]]
"""Each vehicle's run, and the board as that run would leave it."""


def deeds(board: Board, unit: str, models: Sequence[str], band: Band) -> Iterator[Deed]:
    reach = max(card_of(board, model).speed[band - 1] for model in models)
    for target, gap in board.enemy_distances(unit).items():
        if gap > reach:
            break
        order, runs = (
            Declare(unit, "ram", target),
            _runs(board, models, band, board.members(target)),
        )
        met = (id for run, _ in runs for id in (*run.in_the_way, run.struck))
        if not runs:
            yield Deed.refused(
                "Ram", Intent.CHARGE, order, f"It cannot turn so far at {band.pace}."
            )
        elif set(board.members(target)).isdisjoint(met):
            yield Deed.refused("Ram", Intent.CHARGE, order, "A straight run would not reach it.")
        else:
            yield _deed(board, order, band, runs)


def _flat_out(board: Board, model: str, facing: float, band: Band) -> Rush:
    """It brakes short of terrain and friendly vehicles, if it has gone far enough for its speed."""
    least, most = (0, *card_of(board, model).speed)[band - 1 : band + 1]
    run, state = plan_rush(board, model, facing, most, band), board.state
    mishap = run.crashes or (run.struck and state.side_of(run.struck) == state.side_of(model))
    if mishap and run.walk.cost > least:
        return replace(run, struck=None, crashes=False)
    return run


def _runs(board: Board, models: Sequence[str], band: Band, foes: Sequence[str]) -> Runs:
    """They go abreast toward the nearest foe, the foremost first, if all can turn so far."""
    gaps, runs = board.crowd.of(models).gaps(board.crowd.of(foes)).round(3), Runs()
    ours, theirs = divmod(int(gaps.argmin()), len(foes))
    facing = bearing(place_of(board, models[ours]), place_of(board, foes[theirs]))
    for index in gaps.min(axis=1).argsort(kind="stable").tolist():
        model = board.state.models[models[index]]
        if turns_between(model.facing, facing) > TURNS[band]:
            return []
        run = _flat_out(board, model.id, facing, band)
        moved = Moved(model.unit, Pace.DRIVE, {model.id: (run.end,)}, {model.id: facing})
        runs.append((run, board := board.supposing(moved)))
    return runs


def _odds(side: int, runs: Runs) -> Odds:
    """They are only close where two vehicles of a squadron would hit the same model."""
    lives, state = defaultdict[str, float](lambda: 1), runs[0][1].state
    deaths = [each for run, after in runs for each in run.deaths(after).items()]
    for id, death in deaths:
        lives[id] *= 1 - death
    kills, losses = (
        total((p, 1 - p) for id, p in lives.items() if (state.side_of(id) == side) == own)
        for own in (False, True)
    )
    return Odds(kills, losses, exact=len(deaths) == len(lives))


def _deed(board: Board, order: Declare, band: Band, runs: Runs) -> Deed:
    unit, plans = order.unit, [run for run, _ in runs]

    def act(_: Declare) -> Action[None]:
        yield from mark(Mark.ACTED, [unit])
        yield Noted(f"{board.name(unit)} rams {board.name(order.target or unit)}.", unit)
        yield from set_band(board, [plan.model for plan in plans], band)
        for plan in plans:
            if board.state.models[plan.model].at:
                yield from rush(board, _flat_out(board, plan.model, plan.facing, band))

    dodging = {id for plan in plans for id in plan.in_the_way}
    notes = [f'It goes {max(plan.walk.cost for plan in plans):.1f}" straight on, at {band.pace}.']
    notes += [f"{len(dodging)} on foot must dodge."] * bool(dodging)
    own = sum(board.state.side_of(id) == board.side(unit) for id in dodging)
    warnings = [f"It would drive through {own} of your own."] * bool(own)
    warnings += ["It takes a hit itself, and stops."] * any(p.struck or p.crashes for p in plans)
    odds = partial(_odds, board.side(unit), runs)
    offer = Offer(
        "Ram",
        Intent.CHARGE,
        order,
        target=order.target,
        odds=odds,
        details=lambda: notes,
        warnings=warnings,
        routes=[plan.walk.waypoints for plan in plans],
    )
    return Deed(offer, act)
