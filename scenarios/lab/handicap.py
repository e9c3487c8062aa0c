"""What would level an uneven scenario: more army points, or a start in victory points."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.geometry import Floats
from models.words import counted
from scenarios.lab.game import Game
from scenarios.lab.rates import Rate
from scenarios.lab.trial import Trial

ROUND_TO = 5  # army points
MOST_GROWTH = 3  # times an army's size, past which the losses say too little of what it needs
RESAMPLES = 400


@dataclass(frozen=True)
class Handicap:
    advice: str
    side: str | None = None  # the one to help
    points: int | None = None  # to add to its army
    interval: tuple[int, int] | None = None  # of those, from the luck of these games alone
    victory_points: int | None = None  # to give it instead


def suggest(trial: Trial, games: Sequence[Game]) -> Handicap:
    if len(trial.sides) != 2:
        return Handicap("A handicap is worked out for two sides only.")
    if len(set(trial.players)) > 1 and not trial.swap:
        return Handicap("A handicap needs equal players, or players who swap sides.")
    wins = [sum(game.winner == side for game in games) for side in (0, 1)]
    if Rate(max(wins), sum(wins)).interval[0] <= 0.5:
        return Handicap("None: in these games neither side leads by more than chance explains.")

    weaker = wins.index(min(wins))
    name, start = trial.sides[weaker], _head_start(games, weaker)
    points, interval = _reinforcement(games, weaker) or (None, None)
    cures = [f"about {points} more army points ({interval[0]}–{interval[1]})"] if interval else []
    cures += [f"a start of {counted(start, 'victory point')}"] if start else []
    advice = f"Give {name} {', or '.join(cures)}."
    if not cures:
        advice = f"Points would not level this. Make the mission easier for {name}."
    return Handicap(advice, name, points, interval, start)


def _reinforcement(games: Sequence[Game], weaker: int) -> tuple[int, tuple[int, int]] | None:
    """With a bootstrap interval. None unless that side clearly loses the fighting."""
    forces = np.zeros((len(games), 2, 2))  # by game, the weaker side first: fielded and lost
    for row, game in zip(forces, games, strict=True):
        for service in game.services:
            row[int(service.side != weaker)] += (service.points, service.points_lost)
    mean = forces.mean(axis=0)
    if not mean[:, 0].all() or not ROUND_TO <= _shortfall(mean) < (MOST_GROWTH - 1) * mean[0, 0]:
        return None
    chance = np.random.default_rng(0)
    again = [_shortfall(chance.choice(forces, len(forces)).mean(axis=0)) for _ in range(RESAMPLES)]
    points, low, high = (
        max(round(each / ROUND_TO) * ROUND_TO, 0)
        for each in (_shortfall(mean), *np.quantile(again, (0.025, 0.975)).tolist())
    )
    return (points, (low, high)) if low else None


def _shortfall(forces: Floats) -> float:
    """Lanchester's square law: each side's strength squared falls in step with the other's.

    So armies that keep shares w and s of their points are matched if the first grows by
    a factor of √((1 − w²) / (1 − s²)).
    """
    fielded, lost = forces.T
    weaker, stronger = 1 - (1 - lost / np.maximum(fielded, 1)) ** 2
    growth = min((weaker / max(stronger, 1e-9)) ** 0.5, MOST_GROWTH)
    return float((growth - 1) * fielded[0])


def _head_start(games: Sequence[Game], weaker: int) -> int | None:
    """The least that would have left the wins nearest to level, if that is level enough."""
    behind = np.array([g.score[1 - weaker] - g.score[weaker] for g in games if g.on_points], int)
    others = [g.winner == weaker for g in games if not g.on_points and g.winner is not None]

    def recount(start: int) -> Rate:
        won = sum(others) + int((behind < start).sum())
        return Rate(won, len(others) + int((behind != start).sum()))

    starts = sorted({start for gap in behind.tolist() for start in (gap, gap + 1) if start > 0})
    level = [n for n in starts if recount(n).interval[0] <= 0.5 <= recount(n).interval[1]]
    return min(level, key=lambda n: abs(2 * recount(n).count - recount(n).of), default=None)
