"""Strength and score by turn, as SVG that both a browser and Qt can draw."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.battle.progress import keeps_score
from app.report.templating import TEMPLATES
from engine.analysis import Analysis
from models.colours import darkened, legible

WIDTH, HEIGHT = 320, 150
LEFT, RIGHT, TOP, BOTTOM = 36, 276, 10, 128  # of the plot
MOST_TURN_LABELS = 8
DASHES = ("none", "7 3", "2 3", "9 3 2 3")


@dataclass(frozen=True)
class Inks:
    text: str
    grid: str
    side: Callable[[str], str]  # from the colour of a side's paint


DARK, PAPER = Inks("#a3a7ae", "#3a3f48", legible), Inks("#5b5346", "#d8cfbc", darkened)


def charts(analysis: Analysis, inks: Inks) -> dict[str, str]:
    """By title."""
    sides = range(len(analysis.state.sides))
    series = {"Points left standing": [analysis.strength(side) for side in sides]}
    if keeps_score(analysis.board.with_state(analysis.state)):
        series["Victory points"] = [analysis.score(side) for side in sides]
    return {title: _chart(analysis, each, inks) for title, each in series.items()}


def _chart(analysis: Analysis, series: Sequence[Sequence[int]], inks: Inks) -> str:
    scenario = analysis.board.scenario
    turns = max(len(series[0]) - 1, 1 if analysis.state.over else scenario.turns)
    levels = _levels(min(0, *map(min, series)), max(1, *map(max, series)))

    def x(turn: int) -> float:
        return LEFT + (RIGHT - LEFT) * turn / turns

    def y(value: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * (value - levels[0]) / (levels[-1] - levels[0])

    lines = [
        {
            "colour": inks.side(scenario.scheme(side).primary),
            "emblem": scenario.scheme(side).emblem,
            "dashes": DASHES[side % len(DASHES)],
            "points": [(x(turn), y(value)) for turn, value in enumerate(values)],
            "last": values[-1],
            "label_y": label_y,
        }
        for side, (values, label_y) in enumerate(
            zip(series, _spread([y(values[-1]) for values in series]), strict=True)
        )
    ]
    labelled = range(0, turns + 1, math.ceil(turns / MOST_TURN_LABELS))
    return TEMPLATES.get_template("chart.svg").render(
        size=(WIDTH, HEIGHT),
        plot=(LEFT, RIGHT),
        inks=inks,
        lines=lines,
        levels=[(level, y(level)) for level in levels],
        turns=[(f"T{turn}" if turn else "Start", x(turn)) for turn in labelled],
    )


def _levels(low: int, high: int) -> range:
    """A few round numbers that take in both."""
    power = 10 ** max(math.floor(math.log10((high - low) / 4)), 0)
    step = next(power * each for each in (1, 2, 5, 10) if power * each * 4 >= high - low)
    return range(low // step * step, high + step, step)


def _spread(heights: list[float], gap: float = 11) -> list[float]:
    """Nudged upwards until no two labels overlap."""
    floor = math.inf
    for index in sorted(range(len(heights)), key=lambda index: -heights[index]):
        floor = heights[index] = min(heights[index], floor - gap)
    overshoot = max(TOP - 3 - floor, 0)
    return [height + overshoot for height in heights]
