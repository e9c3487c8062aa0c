"""Counts at places on the table, as a heat map."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from app.view import overlays
from engine.board import Board
from models.geometry import Floats, Point
from models.heightfield import SAMPLES_PER_INCH, Heightfield

LAYER = "lab"
OPACITY = 0.78
BLUR = 0.8  # inches, as a standard deviation
FAINTEST = 0.004  # of the hottest place; anything less is left bare
ON_THE_GROUND = 0.6  # inches above it, at most
LEVEL = 1.5  # inches of height within which places above the ground run together

_QUARTERS = np.array([(-1, -1, 0), (-1, 1, 0), (1, -1, 0), (1, 1, 0)]) / (2 * SAMPLES_PER_INCH)
_REACH = round(2 * BLUR * SAMPLES_PER_INCH)
_SQUARE = np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1].reshape(2, -1).T
_AROUND = _SQUARE[np.hypot(*_SQUARE.T) <= _REACH + 0.3]
_WEIGHTS = np.exp(-0.5 * (np.hypot(*_AROUND.T) / (BLUR * SAMPLES_PER_INCH)) ** 2)


def heat_map(board: Board[Any], counts: Mapping[Point, int]) -> list[overlays.Overlay]:
    """Colour follows the square root of the count, or one busy place would wash out the rest."""
    if not counts:
        return []
    spread = _squares if board.scenario.decks else partial(_blurred, board.table.ground)
    points, weights = spread(np.array(list(counts)), np.array(list(counts.values()), float))
    shown = (shares := weights / weights.max()) >= FAINTEST
    return [overlays.Field(points[shown], values=np.sqrt(shares[shown]), opacity=OPACITY)]


def _blurred(ground: Heightfield, points: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Each count spreads along its own floor, or over the ground with its slopes."""
    raised = points[:, 2] - ground.height_at(points) > ON_THE_GROUND
    levels = np.where(raised, np.rint(points[:, 2] / LEVEL), np.inf).repeat(len(_AROUND))
    cells = (np.rint(points[:, None, :2] * SAMPLES_PER_INCH) + _AROUND).reshape(-1, 2)
    places, which = np.unique(np.c_[cells, levels], axis=0, return_inverse=True)
    spread = np.outer(weights, _WEIGHTS).ravel()
    totals = np.bincount(which, spread)
    floors = np.bincount(which, spread * points[:, 2].repeat(len(_AROUND))) / totals
    flat = places[:, :2] / SAMPLES_PER_INCH
    heights = np.where(np.isinf(places[:, 2]), ground.height_at(flat), floors)
    inside = ((flat >= 0) & (flat <= ground.size)).all(axis=1)
    return np.c_[flat, heights][inside], totals[inside]


def _squares(points: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """On decks a count fills its own square, and passes through no wall."""
    return (points[:, None] + _QUARTERS).reshape(-1, 3), weights.repeat(len(_QUARTERS))
