"""Hits that nobody aims: explosions, sweeping advances and the like."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from engine.actions import Action, roll
from engine.dice import ONE, Dice
from engine.events import Landed
from engine.rules.common.markers import under
from engine.rules.waffle.attacks.cover import covers_from
from engine.rules.waffle.attacks.plan import Attack, Toll
from engine.rules.waffle.attacks.victims import Victims
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.extension import is_aloft
from engine.rules.waffle.terms import Blow
from engine.rules.waffle.units import living
from engine.templates import Template
from models.geometry import Point, lengths


def closest_first(board: Board, unit: str, origin: Point | None) -> list[str]:
    models = living(board, unit)
    if not origin or not board.members(unit):
        return models
    bodies = board.crowd.of(models)
    gaps = (lengths(bodies.at - origin) - bodies.radius).round(3)
    return [models[index] for index in np.argsort(gaps, kind="stable").tolist()]


def plan_hits(
    board: Board, unit: str, count: Dice, blow: Blow, *, from_above: bool = False
) -> tuple[Victims, Attack]:
    """On the models closest to the blow's origin, who have cover from what lies between."""
    victims = Victims(board, closest_first(board, unit, blow.origin))
    return victims, victims.attack(
        blow, count, covers=covers_from(board, victims.ids, blow, from_above)
    )


def hit_unit(
    board: Board, unit: str, count: Dice, blow: Blow, cause: str, *, from_above: bool = False
) -> Action[None]:
    if living(board, unit):
        victims, attack = plan_hits(board, unit, count, blow, from_above=from_above)
        yield from victims.suffer([attack], cause)


def hit_each(board: Board, models: Sequence[str], blow: Blow, cause: str) -> Action[None]:
    for model in models:
        victims = Victims(board, [model])
        yield from victims.suffer([victims.attack(blow, ONE)], cause, Toll())


def hit_at_random(board: Board, unit: str, blows: Sequence[Blow], cause: str) -> Action[None]:
    """Each blow falls on a model picked by lot."""
    for blow in blows:
        if not (models := living(board, unit)):
            return
        picks = yield from roll("to pick a model", int(len(models) > 1), sides=len(models))
        yield from hit_each(board, [models[sum(picks) - 1]], blow, cause)


def hits_by_unit(board: Board, caught: Collection[str]) -> Mapping[str, int]:
    """One for each model under a marker, or each rider of a bike. What is aloft is above it."""
    hits = Counter[str]()
    for model in caught:
        hits[board.state.models[model].unit] += troop_of(board, model).riders
    return {unit: number for unit, number in hits.items() if not is_aloft(board, unit)}


def explode(
    board: Board, at: Point, radius: float, blow: Blow, cause: str, spared: str = ""
) -> Action[None]:
    """Everyone wholly or partly under the marker is hit, from its centre."""
    template, blow = Template(at, radius), blow.but(area=True, origin=at)
    yield Landed(template)
    (caught,) = under(board, [template], spared)
    for unit, number in hits_by_unit(board, caught).items():
        yield from hit_unit(board, unit, Dice(plus=number), blow, cause, from_above=True)
