"""Adding up a volley's chances. Single shots are resolved first, and then blasts and flames."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np

from engine.odds import Chances, Odds
from engine.rules.common.harm import Harm
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.shots import AreaShot, Burst, Shot
from engine.rules.second_edition.firing.victims import Victims, Wounds
from models.geometry import Bools, Floats, Ints

MOST_CASES = 2000  # beyond which the ways that blasts can fall are sampled
SAMPLES = 400

Spread = dict[Wounds, float]


def volley_odds(
    board: Board, side: int, victims: Victims, shots: Sequence[Shot], areas: Sequence[AreaShot]
) -> Odds:
    spread = _after_shots(victims, shots)
    if areas:
        return _after_areas(board, side, victims, spread, areas)
    dead, weights = np.array(list(spread)).reshape(len(spread), -1) == 0, list(spread.values())
    friend = _friends(board, side, victims.ids)
    kills, losses = (
        np.bincount(dead[:, who].sum(1), weights, who.sum() + 1) for who in (~friend, friend)
    )
    return Odds(tuple(kills.tolist()), tuple(losses.tolist()))


def _friends(board: Board, side: int, models: Sequence[str]) -> Bools:
    return np.array([board.state.side_of(model) == side for model in models], bool)


def _after_shots(victims: Victims, shots: Sequence[Shot]) -> Spread:
    """Firers with the same dice share their working, so a squad costs little more than one."""
    spread: Spread = {victims.wounds: 1.0}
    steps: dict[tuple[Burst, int, frozenset[int]], _Step] = {}
    for shot in shots:
        if (kind := (shot.burst, id(shot.harms), shot.harder)) not in steps:
            steps[kind] = _shared(_Step(victims, shot))
        step = steps[kind]
        jammed: Spread = defaultdict(float)
        for _ in range(shot.burst.shots):
            before, spread = spread, defaultdict(float)
            for left, chance in before.items():
                for (after, jams), then in step.from_wounds(left):
                    (jammed if jams else spread)[after] += chance * then
        for left, chance in jammed.items():
            spread[left] += chance
    return spread


class _Step:
    """What one shot makes of any state of the victims. A jam stops the firer's later shots."""

    def __init__(self, victims: Victims, shot: Shot) -> None:
        self._victims, self._shot = victims, shot
        self.from_wounds, self._results = cache(self._work_out), cache(self._possible_results)
        self._all_that_matters = (victims.layout(shot), shot.burst, shot.harms)

    def __hash__(self) -> int:
        return hash(self._all_that_matters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Step) and self._all_that_matters == other._all_that_matters

    def _work_out(self, left: Wounds) -> list[tuple[tuple[Wounds, bool], float]]:
        outcomes = self._shot.burst.outcomes()
        results: dict[tuple[Wounds, bool], float] = defaultdict(float)
        so_far: dict[tuple[Wounds, int | None], float] = {(left, None): 1.0}
        for hits in range(max(outcomes)[0] + 1):
            so_far = self._one_more_hit(so_far) if hits else so_far
            for jams in (False, True):
                for (after, _), chance in so_far.items() if (hits, jams) in outcomes else ():
                    results[after, jams] += chance * outcomes[hits, jams]
        return [(result, chance) for result, chance in results.items() if chance]

    def _possible_results(self, victim: int, wounds: int) -> list[tuple[int, float]]:
        chances = enumerate(self._shot.harms[victim].wounds(wounds))
        return [(wounds - lost, chance) for lost, chance in chances if chance]

    def _one_more_hit(
        self, before: dict[tuple[Wounds, int | None], float]
    ) -> dict[tuple[Wounds, int | None], float]:
        after: dict[tuple[Wounds, int | None], float] = defaultdict(float)
        for (left, first), chance in before.items():
            options = self._victims.next_hit(self._shot, left, first)
            shares = sum(share for _, share in options)
            if not options:
                after[left, first] += chance
            for victim, share in options:
                for remaining, then in self._results(victim, left[victim]):
                    now = (*left[:victim], remaining, *left[victim + 1 :])
                    after[now, victim if first is None else first] += chance * then * share / shares
        return after


@lru_cache(maxsize=512)
def _shared(step: _Step) -> _Step:
    """An equal step that has done its working already, as it has while a squad is dragged."""
    return step


def _after_areas(
    board: Board, side: int, victims: Victims, spread: Spread, areas: Sequence[AreaShot]
) -> Odds:
    """Once it is known where each lands, every model lives or dies independently of the rest."""
    landings = [area.landings() for area in areas]
    reached = (model for _, found in landings for models in found for model in models)
    ids = list(dict.fromkeys([*victims.ids, *reached]))
    full = np.array([board.state.models[id].wounds for id in ids], int)
    scatters = any(area.weapon.blast for area in areas)
    choices = [list(spread.values()), *(chances for chances, _ in landings)]
    cases, weights = _cases(choices, may_sample=scatters)

    left = np.tile(full, (len(cases), 1))
    left[:, : len(victims.ids)] = np.array(list(spread)).reshape(len(spread), -1)[cases[:, 0]]
    levels = np.identity(full.max(initial=1) + 1)
    wounds = levels[left.T]  # (models, cases, wounds left)
    for column, (area, (_, found)) in enumerate(zip(areas, landings, strict=True), 1):
        hit = np.array([[models.get(id, 0.0) for id in ids] for models in found]).T
        for row in np.flatnonzero(hit.any(axis=1)).tolist():
            one_hit = _transitions(area.harm_to(board, ids[row]), len(levels))
            change = np.linalg.matrix_power(one_hit, area.burst.barrels) - levels
            wounds[row] += hit[row, cases[:, column], None] * (wounds[row] @ change)

    friend = _friends(board, side, ids)
    kills, losses = (_count(wounds[who, :, 0], weights) for who in (~friend, friend))
    return Odds(kills, losses, exact=not scatters)


def _cases(choices: list[list[float]], may_sample: bool) -> tuple[Ints, Floats]:
    """Combinations of one outcome from each choice, with their weights: all, if they are few."""
    possible = [np.flatnonzero(chances).tolist() for chances in choices]
    if not may_sample or math.prod(map(len, possible)) <= MOST_CASES:
        cases = np.array(list(product(*possible)))
        weights = np.prod([np.take(c, cases[:, i]) for i, c in enumerate(choices)], axis=0)
        return cases, weights
    # Evenly spaced draws, shuffled with a fixed seed, waste fewer samples than random ones.
    draw, even = np.random.RandomState(0), (np.arange(SAMPLES) + 0.5) / SAMPLES
    columns = [np.searchsorted(np.cumsum(chances), draw.permutation(even)) for chances in choices]
    return np.stack(columns, axis=1), np.full(SAMPLES, 1 / SAMPLES)


@cache
def _transitions(harm: Harm, levels: int) -> Floats:
    """The chance that a hit takes a model from each number of wounds left to each other."""
    matrix = np.identity(levels)
    for left in range(1, levels):
        matrix[left, : left + 1] = harm.wounds(left)[::-1]
    return matrix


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
