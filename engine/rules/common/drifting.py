"""The chance that a marker which drifts in a random direction passes over a model."""

from typing import Any

import numpy as np

from engine.board import Board
from engine.odds import Chances
from engine.templates import Cloud
from models.geometry import Floats, lengths


def distances(board: Board[Any], cloud: Cloud, unit: str, places: Floats) -> tuple[Floats, float]:
    """How far each place is from its middle, and the distance at which it touches a model."""
    base = float(board.crowd.of(board.members(unit)).radius.max())
    return lengths(places - cloud.at), cloud.radius + base


def swept_chance(apart: Floats, reach: float, inches: Chances) -> Floats:
    """For points so far from its start, with the chance of each number of inches that it goes."""
    apart = apart.clip(reach + 1e-6)[:, None]
    # The widest heading that still touches a point: at the end of the way, or else in passing.
    gone = np.arange(len(inches)).clip(1e-9, np.sqrt(apart**2 - reach**2))
    widest = np.arccos(((apart**2 + gone**2 - reach**2) / (2 * apart * gone)).clip(max=1))
    return widest / np.pi @ np.array(inches)
