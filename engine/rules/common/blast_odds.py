"""Adding up the casualties of single shots, and then of blasts and flames."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any, Protocol

import numpy as np

from engine.board import Board
from engine.odds import Chances, Odds
from engine.rules.common.harm import Harm
from engine.rules.common.markers import Under
from models.geometry import Bools, Floats, Ints

MOST_CASES = 2000  # beyond which the ways that blasts can fall are sampled
SAMPLES = 400

Spread = dict[tuple[int, ...], float]
"""The chance of each state of some victims, as the wounds that each has left."""


class Marker(Protocol):
    @property
    def scatters(self) -> bool: ...

    @property
    def barrels(self) -> int:
        """The hits on each model that it catches."""

    def landings(self) -> tuple[list[float], list[Under]]:
        """Every way that it can fall: the chance of each, and who is then under it."""

    def harm_to(self, board: Board[Any], victim: str) -> Harm: ...


def casualties(
    board: Board[Any], side: int, victims: Sequence[str], spread: Spread, areas: Sequence[Marker]
) -> Odds:
    """`spread` is what single shots have left of the victims, before the markers land."""
    if areas:
        return _after_areas(board, side, victims, spread, areas)
    left, weights = np.array(list(spread)).reshape(len(spread), -1), list(spread.values())
    dead, friend = left == 0, _friends(board, side, victims)
    kills, losses = (
        np.bincount(dead[:, who].sum(1), weights, who.sum() + 1) for who in (~friend, friend)
    )
    full = [board.state.models[id].wounds for id in victims]
    lost = _wounds_lost(np.array(full), weights @ left, friend) if max(full or [1]) > 1 else None
    return Odds(tuple(kills.tolist()), tuple(losses.tolist()), wounds=lost)


def _wounds_lost(full: Ints, on_average: Floats, friend: Bools) -> float:
    return max(float((full - on_average)[~friend].sum()), 0)


def _friends(board: Board[Any], side: int, models: Sequence[str]) -> Bools:
    return np.array([board.state.side_of(model) == side for model in models], bool)


def _after_areas(
    board: Board[Any], side: int, victims: Sequence[str], spread: Spread, areas: Sequence[Marker]
) -> Odds:
    """Once it is known where each lands, every model lives or dies independently of the rest."""
    landings = [area.landings() for area in areas]
    reached = (model for _, found in landings for models in found for model in models)
    ids = list(dict.fromkeys([*victims, *reached]))
    rows = {id: row for row, id in enumerate(ids)}
    full = np.array([board.state.models[id].wounds for id in ids], int)
    scatters = any(area.scatters for area in areas)
    choices = [list(spread.values()), *(chances for chances, _ in landings)]
    cases, weights = _cases(choices, may_sample=scatters)

    left = np.tile(full, (len(cases), 1))
    left[:, : len(victims)] = np.array(list(spread)).reshape(len(spread), -1)[cases[:, 0]]
    levels = np.identity(full.max(initial=1) + 1)
    wounds = levels[left.T]  # (models, cases, wounds left)
    for column, (area, (_, found)) in enumerate(zip(areas, landings, strict=True), 1):
        hit = np.zeros((len(ids), len(found)))
        for landing, models in enumerate(found):
            for id, chance in models.items():
                hit[rows[id], landing] = chance
        if len(caught := np.flatnonzero(hit.any(axis=1))):
            harms = [area.harm_to(board, ids[row]) for row in caught.tolist()]
            changes = np.array([_change(harm, len(levels), area.barrels) for harm in harms])
            wounds[caught] += hit[caught][:, cases[:, column], None] * (wounds[caught] @ changes)

    friend = _friends(board, side, ids)
    kills, losses = (_count(wounds[who, :, 0], weights) for who in (~friend, friend))
    lost = None
    if len(levels) > 2:
        lost = _wounds_lost(full, weights @ wounds @ np.arange(len(levels)), friend)
    return Odds(kills, losses, exact=not scatters, wounds=lost)


def _cases(choices: list[list[float]], may_sample: bool) -> tuple[Ints, Floats]:
    """Combinations of one outcome from each choice, with their weights: all, if they are few."""
    possible = [np.flatnonzero(chances).tolist() for chances in choices]
    if not may_sample or math.prod(map(len, possible)) <= MOST_CASES:
        cases = np.array(list(product(*possible)))
        weights = np.prod([np.take(c, cases[:, i]) for i, c in enumerate(choices)], axis=0)
        return cases, weights
    drawn = zip(choices, _draws(len(choices)), strict=True)
    columns = [np.cumsum(chances).searchsorted(draws) for chances, draws in drawn]
    return np.stack(columns, axis=1), np.full(SAMPLES, 1 / SAMPLES)


@cache
def _draws(count: int) -> list[Floats]:
    """Evenly spaced draws, shuffled with a fixed seed, waste fewer samples than random ones."""
    draw, even = np.random.RandomState(0), (np.arange(SAMPLES) + 0.5) / SAMPLES
    return [draw.permutation(even) for _ in range(count)]


@lru_cache(maxsize=4096)
def _change(harm: Harm, levels: int, hits: int) -> Floats:
    """What some hits add to the chance of going from each number of wounds left to each other."""
    matrix = np.identity(levels)
    for left in range(1, levels):
        matrix[left, : left + 1] = harm.wounds(left)[::-1]
    return np.linalg.matrix_power(matrix, hits) - np.identity(levels)


def _count(deaths: Floats, weights: Floats) -> Chances:
    """From each model's chance of dying in each case, the chance of each number of dead."""
    deaths = deaths[deaths.any(axis=1)]
    counts = np.zeros((len(deaths) + 1, len(weights)))
    counts[0] = 1
    for death in deaths:
        dying = counts[:-1] * death
        counts[:-1] -= dying
        counts[1:] += dying
    return tuple((counts @ weights).tolist())
