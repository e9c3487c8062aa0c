"""Pieces that hang in the air or over the edge, and things that lie off the table."""

from collections.abc import Iterator

import numpy as np

from engine.problems import Where
from engine.table.solids import UP, Solids
from engine.table.table import Table
from models.geometry import Floats, Point, rotation
from models.terrain.piece import Piece, Run
from scenarios.checks.finding import Finding, Fix, warning
from scenarios.checks.survey import Survey

PLAY = 0.25  # inches of air under a stacked piece that nobody would notice
PROBE_SPACING, MOST_PROBES = 0.25, 100  # along each side; finer than a wall is thick
LEDGE = 0.05  # how far beyond its footprint a piece is held, as a lintel is between two walls
OVERHANG = 0.5  # inches beyond the edge, which the rim of the table carries
INSET = 2.0  # from the edge, for what has no footprint


def outline(piece: Piece) -> Floats:
    """The four corners of its footprint, seen from above."""
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * piece.footprint() / 2
    return corners @ rotation(piece.facing)[:2, :2] + piece.at[:2]


def onto_the_table(survey: Survey, where: Where) -> tuple[Point, Fix]:
    """Where a stray piece, zone or objective is, and the fix that brings it back."""
    item = getattr(survey.scenario, str(where[0]))[where[1]]
    size = np.array(survey.table.ground.size)
    reach = np.ptp(outline(item), axis=0) / 2 if isinstance(item, Piece) else INSET
    margin = np.minimum(reach, size / 2)
    at = (*np.clip(item.at[:2], margin, size - margin).round(2).tolist(), *item.at[2:])
    return survey.point(item.at), Fix.changing("Bring it onto the table", where, at=at)


def overhanging(survey: Survey) -> Iterator[Finding]:
    """One whose centre is off the table is an error, and reported as that."""
    table = survey.table
    for index, (name, piece) in enumerate(table.pieces.items()):
        # A wall or a river may meet the edge at a slant, so only its middle line counts.
        corners = outline(piece)
        reach = (corners + corners[::-1]) / 2 if isinstance(piece, Run) else corners
        # A round piece does not fill the corners of its footprint.
        shape = table.shapes[name]
        drawn = np.concatenate([shape.solid.vertices, shape.ornament.vertices])
        inches = min(_beyond_the_edge(table, points) for points in (reach, drawn))
        if inches > OVERHANG and table.on_table(np.array([piece.at]))[0]:
            at, fix = onto_the_table(survey, ("terrain", index))
            fits = (np.ptp(reach, axis=0) <= np.add(table.ground.size, 2 * OVERHANG)).all()
            message = f"{name} overhangs the table's edge by {inches:.1f}\""
            yield warning(message, ("terrain", index, "at"), at, fix if fits else None)


def _beyond_the_edge(table: Table, points: Floats) -> float:
    return float(np.maximum(-points[:, :2], points[:, :2] - table.ground.size).max(initial=0))


def floating(survey: Survey) -> Iterator[Finding]:
    for index, (name, piece) in enumerate(survey.table.pieces.items()):
        if len(piece.at) < 3:
            continue
        ground, solid = _tops_beneath(survey.table, piece)
        if (air := piece.at[2] - max(ground, solid)) > PLAY:
            at = (*piece.at[:2], round(solid, 3)) if solid > ground else piece.at[:2]
            fix = Fix.changing("Lower it onto what is beneath", ("terrain", index), at=at)
            message = f'{name} floats {air:.1f}" above whatever is beneath it'
            yield warning(message, ("terrain", index, "at"), survey.point(piece.at), fix)


def _tops_beneath(table: Table, piece: Piece) -> tuple[float, float]:
    """The highest ground under a stacked piece, and the highest solid that is no higher than it."""
    z, halves = piece.at[2], np.array(piece.footprint()) / 2 + LEDGE
    counts = np.minimum(2 * halves / PROBE_SPACING, MOST_PROBES).astype(int) + 2
    x, y = np.meshgrid(*map(np.linspace, -halves, halves, counts))
    probes = np.c_[x.ravel(), y.ravel(), np.full(x.size, PLAY)] @ rotation(piece.facing) + piece.at

    # Only what starts lower can hold it, or two floating neighbours would hold each other.
    low, high = table.bounds[:, 0], table.bounds[:, 1]
    near = ((low <= probes.max(axis=0)) & (high >= probes.min(axis=0)))[:, :2].all(axis=1)
    lower = [table.names[index] for index in np.flatnonzero(near & (low[:, 2] < z - PLAY))]
    solids = [table.shapes[name].solid for name in lower if table.pieces[name] is not piece]
    solid = -np.inf
    if solids:
        hits = Solids(solids).first_hits(probes, -UP)
        solid = np.where(hits.upness < 0, z, z + PLAY - hits.distance).max()
    return float(table.ground.height_at(probes).max()), float(solid)
