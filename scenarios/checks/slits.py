"""Gaps between pieces that are too thin to notice, yet let a shot through."""

from collections.abc import Iterator

import numpy as np
import shapely

from engine.table.solids import UP
from engine.table.table import Table
from models.geometry import Floats, as_points, lengths, rotation
from models.terrain.piece import Piece, Run
from scenarios.checks.finding import Finding, Fix, warning
from scenarios.checks.pieces import outline
from scenarios.checks.survey import Survey

WIDEST = 0.35  # inches; a wider gap is plain to see
HEIGHTS = (0.55, 1.2)  # of a soldier's waist and eyes
BITE = 0.15  # how far inside its footprint a piece's solid may start
OVERLAP = 0.01  # by which a fix closes a gap


def slits(survey: Survey) -> Iterator[Finding]:
    """Footprints find the narrow gaps, and rays decide whether they are slits."""
    table = survey.table
    pieces = list(table.pieces.values())
    plans = shapely.polygons(np.array([outline(piece) for piece in pieces]).reshape(-1, 4, 2))
    pairs = shapely.STRtree(plans).query(plans, "dwithin", WIDEST).T
    pairs = pairs[pairs[:, 0] < pairs[:, 1]]
    pairs = pairs[shapely.distance(*plans[pairs.T]) > 0]
    for a, b in sorted(pairs.tolist()):
        ends = shapely.get_coordinates(shapely.shortest_line(plans[a], plans[b]))
        foot = max(pieces[index].origin(table.ground)[2] for index in (a, b))
        if all(len(pieces[index].at) == 2 for index in (a, b)):
            foot = float(table.ground.height_at(ends[0]))
        passage = plans[a].buffer(WIDEST).intersection(plans[b].buffer(WIDEST))
        if _is_slit(table, ends, foot, shapely.get_coordinates(passage)):
            gap = ends[1] - ends[0]
            names = f"{table.names[a]} and {table.names[b]}"
            message = f'sight slips through a slit {lengths(gap):.2g}" wide between {names}'
            (at,) = as_points(np.append(ends.mean(axis=0), foot + HEIGHTS[0])[None])
            fix = _closing(table, [(b, pieces[b], -gap), (a, pieces[a], gap)])
            yield warning(message, ("terrain", b, "at"), at, fix)


def _is_slit(table: Table, ends: Floats, foot: float, passage: Floats) -> bool:
    """At some height, does a ray pass right through the gap with something solid on each side?"""
    width, middle = float(lengths(ends[1] - ends[0])), ends.mean(axis=0)
    across = np.append(ends[1] - ends[0], 0) / width
    through = np.cross(across, UP)
    span = (passage - middle) @ through[:2]
    aside = across * (width / 2 + BITE)
    for height in HEIGHTS:
        lane = np.linspace(span.min(), span.max(), 9)[:, None] * through + (*middle, foot + height)
        walled = all(table.blocked(lane, lane + offset).any() for offset in (aside, -aside))
        if walled and not table.blocked(lane[:1], lane[-1:])[0]:
            return True
    return False


def _closing(table: Table, sides: list[tuple[int, Piece, Floats]]) -> Fix:
    """Lengthening a run opens no gap at its other end, so that comes before moving anything."""
    sides = sorted(sides, key=lambda side: (side[1].locked, np.prod(side[1].footprint())))
    for (index, piece, gap), (_, other, _) in zip(sides, sides[::-1], strict=True):
        longer = _lengthened(piece, gap) if isinstance(piece, Run) and not piece.locked else None
        if longer and shapely.Polygon(outline(longer)).intersects(shapely.Polygon(outline(other))):
            label = f"Lengthen {table.names[index]} to close it"
            return Fix.changing(label, ("terrain", index), at=longer.at, length=longer.length)
    index, piece, gap = sides[0]
    at = _shifted(piece, gap * (1 + OVERLAP / lengths(gap)))
    return Fix.changing(f"Move {table.names[index]} to close it", ("terrain", index), at=at)


def _lengthened(run: Run, gap: Floats) -> Run | None:
    along = rotation(run.facing)[0, :2]
    share = float(along @ gap / lengths(gap))
    if abs(share) < 0.5:
        return None
    extra = float(lengths(gap)) / abs(share) + OVERLAP
    at = _shifted(run, along * np.sign(share) * extra / 2)
    return run.but(at=at, length=round(run.length + extra, 3))


def _shifted(piece: Piece, offset: Floats) -> tuple[float, ...]:
    return (*np.round(offset + piece.at[:2], 3).tolist(), *piece.at[2:])
