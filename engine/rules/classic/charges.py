"""Core 4.4: moving the chargers."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from statistics import mode

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Deed
from engine.events import Marked, Moved, Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.classic.codex import Board, edition, troop_of
from engine.rules.classic.combats import combats, odds_for
from engine.rules.classic.guessing import misjudgement
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.travel import travel
from engine.rules.common.closing import into_contact, nearest_of
from engine.rules.common.contact import OVER_OBSTACLE, contacts
from engine.rules.common.moves import face_the_enemy, walks_along
from engine.table.walking import Path
from models.words import at_least

FURTHEST_GUESS = 2  # times its reach: beyond that, a charge is not offered even unmeasured


def contact_paths(board: Board, unit: str, stretch: float = 1) -> dict[str, Path]:
    models, declared = edition(board).able(board, unit), _declared_targets(board, unit)

    def plan() -> dict[str, Path]:
        movers = squad(board, models, Pace.CHARGE)
        movers = replace(movers, allowances=movers.allowances * stretch)
        side = board.side(unit)
        spared = edition(board).beyond_a_charge(board, models, side)
        if declared:
            others = ~np.isin(board.crowd.enemy_ids(side), _members(board, declared))
            spared = others if spared is None else spared | others
        paths = into_contact(board, side, movers, spared)
        return {models[index]: path for index, path in sorted(paths.items())}

    question = ("charge", tuple(models), stretch, *declared)
    return board.crowd.remember(question, plan) if models else {}


def bind_to(unit: str, targets: Iterable[str]) -> Action[None]:
    """Its charge then goes at these units and no other, even if they run."""
    return mark(Mark.CHARGED_AT, (f"{unit}/{target}" for target in targets))


def _declared_targets(board: Board, unit: str) -> list[str]:
    bound = board.state.marks.get(Mark.CHARGED_AT)
    return [target for target in board.state.units if f"{unit}/{target}" in bound] if bound else []


def _members(board: Board, units: Iterable[str]) -> list[str]:
    return [model for unit in units for model in board.members(unit)]


def _arrived(board: Board, unit: str, paths: dict[str, Path]) -> Board:
    moved = Moved(unit, Pace.CHARGE, paths, dict.fromkeys(paths, 0.0))
    ran = Marked(Mark.SPEED, dict.fromkeys(paths, 1.0))
    return board.supposing(Marked(Mark.CHARGING, {unit: 1}), moved, ran)


def would_meet(board: Board, unit: str, stretch: float = 1) -> list[tuple[str, str]]:
    """Each charger who would make contact, with each enemy that he would touch."""
    paths = contact_paths(board, unit, stretch)
    pairs = contacts(_arrived(board, unit, paths))
    return [(a, b) if a in paths else (b, a) for a, b in pairs if a in paths or b in paths]


def nearest_foes(board: Board, unit: str) -> dict[str, float]:
    """The gap to each enemy unit from those who are free to charge, nearest first."""
    free, gaps = edition(board).able(board, unit), board.enemy_distances(unit)
    if not free or free == board.members(unit):
        return gaps
    ours = board.crowd.of(free)
    gaps = {foe: float(ours.gaps(board.crowd.of(board.members(foe))).min()) for foe in gaps}
    return dict(sorted(gaps.items(), key=lambda gap: round(gap[1], 3)))


def _chief_target(board: Board, unit: str, reach: float) -> str | None:
    """The unit that most of the chargers would meet, or if none would the nearest."""
    gaps, stretch = nearest_foes(board, unit), misjudgement(board, unit)
    in_reach = sum(gap <= reach * stretch + OVER_OBSTACLE for gap in gaps.values())
    if in_reach > 1 and (meetings := would_meet(board, unit, stretch)):  # or no route is needed
        return mode(board.state.models[foe].unit for _, foe in meetings)
    return next(iter(gaps), None)


def charge_odds(board: Board, unit: str) -> Odds:
    """The first round of combat, if no overwatch thins the chargers."""
    if not (paths := contact_paths(board, unit, misjudgement(board, unit))):
        return Odds(reason="Nobody would reach the enemy.")
    arrived = _arrived(board, unit, paths)
    return odds_for(arrived, unit, combats(arrived, contacts(arrived)))


def charge(board: Board, unit: str) -> Action[None]:
    """Those who can make contact do. The rest come on behind as far as they may."""
    yield from mark(Mark.ACTED, [unit])
    models = edition(board).able(board, unit)
    if not models or not board.enemy_distances(unit) or board.state.mark(Mark.BROKEN, unit):
        return
    paths = dict(contact_paths(board, unit))
    targets = [board.state.models[foe].unit for _, foe in would_meet(board, unit)]
    if not paths:
        yield Noted(f"{board.name(unit)} charges, and falls short.", unit)

    movers = squad(board, models, Pace.CHARGE)
    if behind := [model for model in models if model not in paths]:
        rest = squad(
            _arrived(board, unit, paths), behind, Pace.WALK, float(movers.allowances.min())
        )
        quarry = _members(board, _declared_targets(board, unit))
        goal = nearest_of(
            board.crowd.of(quarry or board.crowd.enemy_ids(board.side(unit))), rest.bodies
        )
        paths |= zip(behind, rest.plan(goal), strict=True)
    walks = walks_along(models, movers, [paths[model] for model in models])
    targets = [*targets, *_declared_targets(board, unit)] or [*nearest_foes(board, unit)][:1]
    yield from travel(board, unit, Pace.CHARGE, walks, face_the_enemy(board, unit, paths), targets)


def charge_deed(board: Board, unit: str, declare: Callable[[], Action[None]]) -> Deed:
    order, measuring = Declare(unit, "charge"), board.options.pre_measuring
    target, distance = next(iter(nearest_foes(board, unit).items()), (None, np.inf))
    reach = Pace.CHARGE.rate * max(troop_of(board, model).pace for model in board.members(unit))
    refusal = ""
    if board.state.mark(Mark.SHAKEN, unit):
        refusal = "A shaken unit will not charge."
    elif target and measuring and distance > reach + OVER_OBSTACLE:
        refusal = f'The nearest enemy is {at_least(distance)} away, and it charges {reach:g}".'
    elif distance > reach * FURTHEST_GUESS:
        refusal = "No enemy is anywhere near."
    if refusal:
        return Deed(Offer("Charge", Intent.CHARGE, target=target, refusal=refusal), None, order)

    def details() -> list[str]:
        able = len(edition(board).able(board, unit))
        arriving = f"{len(contact_paths(board, unit))} of {able} reach the enemy."
        return [arriving] * measuring + [
            "Each model must go for the nearest enemy, and may pass by those already in combat.",
            "A charging unit cannot shoot.",
        ]

    offer = Offer(
        "Charge",
        Intent.CHARGE,
        order,
        target=_chief_target(board, unit, reach),
        odds=lambda: charge_odds(board, unit),
        details=details,
    )
    return Deed(offer, lambda _: declare())
